package harm

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const resultShape = "protocol/tool-result-shape"

func (s *session) readCall(call *view.ToolCall) {
	tool, result := s.byName[call.Name], call.Result()
	s.readAnswer(call.Last, tool)
	if !result.Exists() {
		return
	}
	p, content, structured := s.at(call, tool), result.Get("content"), result.Get("structuredContent")
	p.readMembers("tools/call", result, "")
	p.seeIf(s.modern && s.inEra(call.Last) && !result.Has("resultType"), "protocol/result-type",
		"call-without-result-type")
	if structured.Is(wire.Object) {
		p.seeIf(!content.Exists(), resultShape, "structured-without-content")
		p.seeIf(content.Is(wire.Array) && content.Len() == 0, "protocol/structured-text-copy", "empty-content")
	}
	for _, block := range content.Items() {
		p.readBlock(block)
	}
	if declared := tool.JSON.Get("outputSchema"); declared.Is(wire.Object) {
		p.readOutput(declared, call)
	}
}

func (p place) readBlock(block wire.Value) {
	const annotations = "protocol/content-annotations"
	kind := block.Get("type")
	p.seeIf(!block.Is(wire.Object), resultShape, "string-as-block")
	p.seeIf(kind.Is(wire.String) &&
		!slices.Contains([]string{"text", "image", "audio", "resource", "resource_link"}, kind.Str()),
		resultShape, "unknown-block")
	for _, data := range []wire.Value{block.Get("data"), block.Get("resource", "blob")} {
		_, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(data.Str(), "="))
		p.seeIf(err != nil && kind.Str() != "text", "protocol/binary-content", "not-base64")
	}
	for _, uri := range []wire.Value{block.Get("uri"), block.Get("resource", "uri")} {
		parsed, err := url.Parse(uri.Str())
		p.seeIf(uri.Is(wire.String) && err == nil && parsed.Scheme == "", "protocol/resource-uri",
			"link-without-scheme")
	}
	priority, _ := block.Get("annotations", "priority").Float()
	p.seeIf(priority < 0 || priority > 1, annotations, "priority-past-1")
	p.seeIf(slices.ContainsFunc(block.Get("annotations", "audience").Strings(), func(role string) bool {
		return role != "user" && role != "assistant"
	}), annotations, "unknown-audience")
	p.seeIf(hasBadTime(block), annotations, "modified-without-zone")
}

func hasBadTime(annotated wire.Value) bool {
	modified := annotated.Get("annotations", "lastModified")
	_, err := time.Parse(time.RFC3339, modified.Str())
	return modified.Is(wire.String) && err != nil
}

// readOutput validates a result as clients do: some in the schema's own dialect, and some always as draft-07.
func (p place) readOutput(declared wire.Value, call *view.ToolCall) {
	const rule = "protocol/output-schema"
	structured, own := call.Result().Get("structuredContent"), p.schemas.validators(declared)
	if !structured.Exists() || structured.Is(wire.Null) {
		data := wire.JSON(call.Result().Get("content").Index(0).Get("text").Str())
		if call.Worked() && !p.seeIf(data.Is(wire.Object) && own.Fits(data), rule, "json-only-as-text") {
			p.seeIf(true, rule, "no-structured-content")
		}
		return
	}
	fits, fitsDraft7 := own.Fits(structured), own.FitsDraft7(structured)
	switch {
	case !call.Worked():
		p.seeIf(!fits, "compat/structured-error", "error-that-does-not-fit")
	case !fits && own.FitsWithNullable(structured):
		p.seeIf(true, rule, "null-for-nullable")
	case !fits:
		p.seeIf(!fitsDraft7, rule, "mismatch")
		p.seeIf(fitsDraft7, rule, "mismatch-in-2020-12")
	case !p.seeIf(!fitsDraft7, "compat/declared-dialect", "mismatch-in-draft-07"):
		if format, _ := own.BrokenFormat(structured); format != "" {
			p.see(clients.FormatFault(format))
		}
	}
	// Ajv keeps one compiled schema for each $id.
	if id := declared.Get("$id"); id.Is(wire.String) && call.Worked() {
		first := p.tools[slices.IndexFunc(p.tools, func(tool *view.Item) bool {
			return tool.JSON.Get("outputSchema", "$id").Equal(id)
		})]
		p.seeIf(fits && !p.schemas.validators(first.JSON.Get("outputSchema")).Fits(structured), "compat/schema-id",
			"shared-in-output")
	}
}

// readTaskDemands looks for tools that refuse a client without the tasks extension.
func (s *session) readTaskDemands() {
	for _, x := range s.traffic.Exchanges {
		if x.Method != "tools/call" || x.Reply.Code() != spec.CodeMissingCapability || !s.inEra(x) {
			continue
		}
		tool := s.byName[x.Request.Params.Get("name").Str()]
		s.at(x, tool).seeIf(tool != nil && x.Reply.Error.Has("data", "requiredCapabilities", "extensions",
			string(spec.Tasks)), "protocol/task-support", "needs-tasks-extension")
	}
}
