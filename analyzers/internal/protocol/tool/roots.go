package tool

import (
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var inputObject = &rule.Rule{
	ID:      "protocol/input-schema-object",
	Title:   `Every tool has an inputSchema of type "object"`,
	Problem: `A tool's inputSchema is missing, or not of type "object"`,
	Why: "A client that validates results rejects tools/list as a whole, so one such tool hides all of the " +
		"server's tools.",
	Fix: `Put "type": "object" at the root. A tool without arguments has {"type": ` +
		`"object", "properties": {}}.`,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tools-input-schema-object"},
	Aliases:      []string{"tools-002"},
	Scope:        ofTools,
	Needs:        published.ToolList,
	Check: func(p *rule.Pass) {
		for _, tool := range published.Tools(p) {
			expectObject(p, tool, published.Input)
		}
	},
}

var outputObject = &rule.Rule{
	ID:      "protocol/output-schema-object",
	Title:   `Before revision 2026-07-28, an outputSchema is of type "object"`,
	Problem: `A tool's outputSchema is not of type "object"`,
	Why: "A client of those revisions that validates results rejects tools/list as a whole, so one such tool hides " +
		"all of the server's tools.",
	Fix: `Wrap the result in an object, such as {"items": [...]}, or leave outputSchema out ` +
		`for those revisions.`,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tools-output-schema-object"},
	Scope:        ofTools,
	Needs:        published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Output) {
			expectObject(p, s.Tool, published.Output)
		}
	},
}

func expectObject(p *rule.Pass, tool *view.Item, field string) {
	root := tool.JSON.Get(field)
	if root.Get("type").Str() == "object" {
		p.OK(tool)
		return
	}
	observed := "the " + field + " is " + root.String()
	if root.Is(wire.Object) {
		observed = "the type of the " + field + " is " + root.Get("type").String()
	}
	p.Fail(tool, rule.Finding{Subject: tool.Subject() + " " + field, Observed: observed, Fold: observed,
		Expected: `a schema with "type": "object"`})
}
