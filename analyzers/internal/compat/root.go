package compat

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
)

var rootCombinator = &rule.Rule{
	ID:      "compat/root-combinator",
	Title:   "No inputSchema has oneOf, anyOf or allOf at its root",
	Problem: "An inputSchema has a combinator at its root",
	Why: "Some model providers refuse such a schema. Current clients rewrite it first, and may drop the rule " +
		"that it states.",
	Fix: "List all arguments under properties, and state the rule between them in the description. Or move the " +
		"alternatives into one property.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/makenotion/notion-mcp-server/issues/341",
		"https://github.com/anthropics/claude-code/issues/95504",
		"https://github.com/langchain-ai/langchainjs/issues/9804",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input) {
			p.OK(s.Tool)
			for _, keyword := range []string{"oneOf", "anyOf", "allOf", "enum", "not"} {
				f := rule.Finding{Subject: s.Subject("/" + keyword), Observed: "the root has " + keyword,
					Expected: "a plain object with properties"}
				if !strings.HasSuffix(keyword, "Of") {
					f.Fault = "not"
				}
				if s.Root.Has(keyword) {
					p.Fail(s.Tool, f)
				}
			}
		}
	},
}

var rootProperties = &rule.Rule{
	ID:      "compat/root-properties",
	Title:   "Every inputSchema has properties, even if there are none",
	Problem: "An inputSchema has no properties",
	Why: "Some model providers refuse such a schema. Current clients add the member, and one that does not fails" +
		" every request.",
	Fix:      `Add "properties": {} to the schema of a tool without arguments.`,
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/github/copilot-cli/issues/1825",
		"https://github.com/github/copilot-cli/issues/2223",
		"https://github.com/github/github-mcp-server/issues/1548",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input) {
			if s.Root.Get("type").Str() == "object" {
				p.Expect(s.Root.Has("properties"), s.Tool, rule.Finding{Subject: s.Subject(""),
					Observed: "the schema has no properties", Expected: `"properties": {}`})
			}
		}
	},
}

const maxKeyLength = 64

var propertyKeys = &rule.Rule{
	ID:      "compat/property-keys",
	Title:   "Argument names have 1 to 64 letters, digits, underscores, dots and hyphens",
	Problem: "An argument's name is one that clients refuse",
	Why: "Some model providers refuse such a name, so a client leaves the tool out or fails every request. " +
		"Clients check only the top level, so a deeper name is only noted.",
	Fix: "Rename the argument, and map it back inside the tool. Names such as filter[id], $top and date< " +
		"usually come from an OpenAPI description.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/twilio-labs/mcp/issues/56",
		"https://github.com/decocms/studio/pull/6874",
		"https://github.com/pydantic/logfire/issues/2191",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inSubschemas(func(_ published.Schema, n *schema.Node) rule.Finding {
		f := rule.Finding{Expected: "a match for ^[a-zA-Z0-9_.-]{1,64}$"}
		switch odd := published.Outside(n.Name, "_.-"); {
		case n.Keyword != "properties":
			return f
		case odd != "":
			f.Observed = "the name has " + odd
		case n.Name == "" || len(n.Name) > maxKeyLength:
			f.Observed = fmt.Sprintf("the name has %d characters", len(n.Name))
		}
		if n.Parent.Parent != nil {
			f.Severity, f.Fault = rule.Info, "nested-property-key"
		}
		return f
	}, published.Input),
}
