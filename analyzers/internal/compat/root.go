package compat

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
)

var rootCombinator = &rule.Rule{
	ID:    "compat/root-combinator",
	Title: "No inputSchema has oneOf, anyOf or allOf at its root",
	Why: "Anthropic's and OpenAI's APIs refuse every request that carries such a tool, and OpenAI's refuses " +
		"enum and not there too. Claude Code drops the tool without a word.",
	Fix: "List all arguments under properties, and state the rule between them in the description. Or move the " +
		"alternatives into one property.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/makenotion/notion-mcp-server/issues/341",
		"https://github.com/anthropics/claude-code/issues/95504",
		"https://github.com/langchain-ai/langchainjs/issues/9804",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input) {
			for _, keyword := range []string{"oneOf", "anyOf", "allOf", "enum", "not"} {
				if p.OK(s.Tool); s.Root.Has(keyword) {
					p.Fail(s.Tool, rule.Finding{Subject: s.Subject("/" + keyword), Observed: "the root has " + keyword,
						Expected: "a plain object with properties"})
				}
			}
		}
	},
}

var rootProperties = &rule.Rule{
	ID:    "compat/root-properties",
	Title: "Every inputSchema has properties, even if there are none",
	Why: "OpenAI's API refuses every request that carries a tool without them, so clients that pass schemas on, " +
		"such as GitHub Copilot CLI, lose all tools with its models.",
	Fix:      `Add "properties": {} to the schema of a tool without arguments.`,
	Owner:    rule.Author,
	Severity: rule.Warning,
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
	ID:    "compat/property-keys",
	Title: "Argument names have 1 to 64 letters, digits, underscores, dots and hyphens",
	Why: "Anthropic's API refuses every request that carries a tool with another name among its arguments, so " +
		"Claude Code cannot answer at all. Deeper down the reports are fewer: there, Kimi's API refuses the whole " +
		"request over the name $ref.",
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
	Check: inSchemas("a match for ^[a-zA-Z0-9_.-]{1,64}$", func(n *schema.Node) string {
		switch odd := published.Outside(n.Name, "_.-"); {
		case n.Keyword != "properties":
		case odd != "":
			return "the name has " + odd
		case n.Name == "" || len(n.Name) > maxKeyLength:
			return fmt.Sprintf("the name has %d characters", len(n.Name))
		}
		return ""
	}, published.Input),
}
