package call

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var structuredObject = &rule.Rule{
	ID:           "protocol/structured-object",
	Title:        "Until 2025-11-25, structuredContent is an object",
	Problem:      "structuredContent is not an object",
	Why:          "A client of those revisions that validates results rejects the whole result.",
	Fix:          `Wrap the value, as in {"result": ...}, and leave structuredContent out where there is none.`,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tools-structured-is-object"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Method("tools/call"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("structuredContent")
		for _, c := range allCalls(p) {
			if structured := c.Result().Get("structuredContent"); structured.Exists() && p.InScope(c.First.Revision) {
				p.Expect(structured.Is(wire.Object), c, rule.Finding{Subject: c.Subject(),
					Observed: "structuredContent is " + structured.String(), Expected: "an object"})
			}
		}
	},
}

var outputSchema = &rule.Rule{
	ID:      "protocol/output-schema",
	Title:   "A tool's result fits its outputSchema",
	Problem: "A tool's result does not fit its outputSchema",
	Why:     "A client that validates structuredContent turns a result that lacks it, or does not fit, into an error.",
	Fix: "Return structuredContent that fits the schema in every result without isError, or " +
		"correct the schema.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tools-structured-matches-schema"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Method("tools/call"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("result of a tool with an outputSchema")
		validators := map[wire.Value]*schema.Validator{}
		for _, c := range allCalls(p) {
			declared := definition(p, c).Get("outputSchema")
			switch {
			case !declared.Is(wire.Object) || !p.InScope(c.First.Revision) || c.First.Irregular || c.Last.Irregular:
			case !c.Worked() || saysUnknown(c):
				p.Undecided("no call of a tool with an outputSchema worked")
			default:
				if validators[declared] == nil {
					validators[declared] = schema.Compile(declared)
				}
				judgeOutput(p, c, validators[declared])
			}
		}
	},
}

func judgeOutput(p *rule.Pass, c *view.ToolCall, validator *schema.Validator) {
	structured := c.Result().Get("structuredContent")
	f := rule.Finding{Subject: c.Subject(), Observed: "the result has no structuredContent",
		Expected: "structuredContent that fits the outputSchema"}
	if !structured.Exists() {
		p.Fail(c, f)
		return
	}
	switch verdict := validator.Validate(structured); {
	case !structured.Is(wire.Object) && !c.First.Revision.IsModern():
		p.Undecided("structuredContent is not an object")
	case verdict.Outcome == schema.Undecided:
		p.Undecided(verdict.Reason)
	case verdict.Outcome == schema.Invalid && redactedAt(structured, verdict.Pointer):
		p.Undecided("redaction changed the value that does not fit")
	default:
		f.Observed = "structuredContent does not fit: " + verdict.String()
		p.Expect(verdict.Outcome == schema.Valid, c, f)
	}
}

// redactedAt reports whether the string at a pointer is not as the server sent it.
func redactedAt(root wire.Value, pointer string) bool {
	var find func(v wire.Value, at string) bool
	find = func(v wire.Value, at string) bool {
		if !strings.HasPrefix(pointer+"/", at+"/") {
			return false
		}
		for key, member := range v.Members() {
			if find(member, wire.Pointer(at, key)) {
				return true
			}
		}
		for i, item := range v.Items() {
			if find(item, at+"/"+wire.Encode(i)) {
				return true
			}
		}
		return at == pointer && strings.Contains(v.Str(), evidence.Redacted)
	}
	return find(root, "")
}

var structuredCopy = &rule.Rule{
	ID:      "protocol/structured-text-copy",
	Title:   "structuredContent is repeated as text",
	Problem: "structuredContent is not repeated as text",
	Why: "Some clients show the model only the content blocks. Data that is only in structuredContent then never " +
		"reaches the model.",
	Fix:          "Add a text block that holds the same JSON.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tools-structured-text-copy"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Method("tools/call"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("structuredContent")
		// In an MCP App it is the page's data, and another rule judges the text.
		ofApp := map[string]bool{}
		for _, it := range p.Traffic.Items(spec.Tools) {
			ofApp[it.Name] = ofApp[it.Name] || spec.UsesApps(it.JSON)
		}
		for _, c := range workedCalls(p) {
			structured, content := c.Result().Get("structuredContent"), c.Result().Get("content")
			if !structured.Exists() || structured.Is(wire.Null) || !content.Is(wire.Array) || ofApp[c.Name] {
				continue
			}
			want, blocks := structured.Canonical(), answers.Texts(c.Result())
			f := rule.Finding{Subject: c.Subject(), Observed: "structuredContent is " + structured.String() +
				", and content is " + content.String(), Expected: "a text block with the same JSON"}
			if wraps(structured, content) {
				f.Severity, f.Owner, f.Fold = rule.Info, rule.SDK, "wrapped"
			} else if strings.Join(blocks, "") != "" {
				f.Severity = rule.Info // compat/result-parts-differ judges whether the text leaves anything out.
			}
			p.Expect(slices.ContainsFunc(blocks, func(text string) bool {
				return wire.JSON(text).Canonical() == want || wire.Encode(text) == want
			}), c, f)
		}
	},
}

// wraps reports whether structuredContent is the content under one key, as
// SDKs make it of a value that is no object. The model then misses nothing.
func wraps(structured, content wire.Value) bool {
	for _, inner := range structured.Members() {
		text := content.Index(0).Get("text")
		return structured.Len() == 1 && (inner.Equal(text) || inner.Equal(wire.JSON(text.Str())) ||
			(inner.Is(wire.Array) && inner.Len() == content.Len()))
	}
	return false
}
