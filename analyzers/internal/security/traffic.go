package security

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// everyRevision is for a defect that is one wherever it shows, also in the
// revisions that lack the rule's requirement.
var everyRevision = rule.Scope{Since: spec.Rev20241105}

// ifBinding returns the requirement, or none for a revision that it does not bind.
func ifBinding(r spec.Requirement, revision spec.Revision) spec.Requirement {
	if r.Binds(revision) {
		return r
	}
	return rule.NoRequirement
}

func toolName(x *view.Exchange) string { return x.Request.Params.Get("name").Str() }

// subject names an exchange by the item that it is about, or else by its method.
func subject(x *view.Exchange) string {
	uri := x.Request.Params.Get("uri").Str()
	switch name := toolName(x); {
	case x.Probe == spec.ProbeUnknownItem:
	case x.Method == "tools/call" && name != "":
		return "tool:" + name
	case x.Method == "prompts/get" && name != "":
		return "prompt:" + name
	case x.Method == "resources/read" && uri != "" && x.Probe != spec.ProbeFileEscape:
		return "resource:" + uri
	}
	return cmp.Or(x.Method, x.HTTP.Method, "malformed message")
}

// topic names what a message answers, or else the message's own method.
func topic(m *view.Message) string {
	if m.To != nil {
		return subject(m.To.Origin())
	}
	return cmp.Or(m.Method, "response")
}

// answerText joins the strings of an answer.
func answerText(m wire.Message) string {
	var all strings.Builder
	for _, part := range []wire.Value{m.Error, m.Result.Get("content"), m.Result.Get("structuredContent")} {
		for text := range part.Texts() {
			all.WriteString(text.Str() + "\n")
		}
	}
	return all.String()
}

func mentions(text string, words ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// tools maps each name to its definition.
var tools = rule.Shared(func(t *view.Traffic) map[string]wire.Value {
	byName := map[string]wire.Value{}
	for _, it := range t.Catalog(spec.Tools) {
		byName[it.Name] = it.JSON
	}
	return byName
})

// callsOf returns the tool calls that some probes made, but for those that only look values up.
func callsOf(p *rule.Pass, probes ...spec.Probe) []*view.ToolCall {
	return slices.DeleteFunc(slices.Clone(toolCalls(p)), func(c *view.ToolCall) bool {
		return !slices.Contains(probes, c.First.Probe) || c.First.Step == spec.StepLookup
	})
}

var toolCalls = rule.Shared((*view.Traffic).ToolCalls)

// inputRequest is a request of the server, on its own or inside an input_required result.
type inputRequest struct {
	*view.Message
	params wire.Value
}

func inputRequests(p *rule.Pass, method string) []inputRequest {
	var all []inputRequest
	for _, m := range p.Messages() {
		if m.Method == method {
			all = append(all, inputRequest{m, m.Params})
		}
		for _, request := range m.Result.Get("inputRequests").Members() {
			if request.Get("method").Str() == method {
				all = append(all, inputRequest{m, request.Get("params")})
			}
		}
	}
	return all
}

// cause returns the call during which the server asked, or nil if it asked unprompted.
func (a inputRequest) cause() *view.Exchange {
	const lookBack = 16
	if a.To != nil {
		return a.To.Origin()
	}
	end := a.Conn.SentBefore(a.Seq)
	for _, x := range slices.Backward(a.Conn.Exchanges[max(0, end-lookBack):end]) {
		if x.Method == "tools/call" && (!x.Answered() || x.Answers[0].Seq > a.Seq) {
			return x
		}
	}
	return nil
}

// subject names the tool that asked, where that is known.
func (a inputRequest) subject() string {
	if x := a.cause(); x != nil {
		return subject(x)
	}
	return topic(a.Message)
}
