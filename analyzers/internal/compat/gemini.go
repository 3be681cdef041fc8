package compat

import (
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var enumValues = &rule.Rule{
	ID:    "compat/enum-values",
	Title: "An enum in an inputSchema holds only strings, and no empty one",
	Why:   "Gemini's API refuses every request that carries such a tool.",
	Fix: "Leave the empty value out and make the argument optional. For numbers, use minimum and " +
		"maximum, or strings.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/sbroenne/mcp-server-excel/issues/607",
		"https://github.com/microsoft/azure-devops-mcp/issues/139",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inSchemas("strings that are not empty", func(n *schema.Node) string {
		for _, value := range n.Schema.Get("enum").Items() {
			if value.Str() == "" {
				return "the enum holds " + value.String()
			}
		}
		return ""
	}, published.Input),
}

var requiredUndefined = &rule.Rule{
	ID:       "compat/required-undefined",
	Title:    "Every required argument is among the properties",
	Why:      "Gemini's API refuses every request that carries such a tool, and no model is told what to send.",
	Fix:      "Define the name under properties, or take it out of required.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/iBUHub/AIStudioToAPI/issues/154"},
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: inSchemas("a property for each required name", func(n *schema.Node) string {
		if name, found := published.Undefined(n); found {
			return wire.Quote(name) + " is required, and is no property"
		}
		return ""
	}, published.Input),
}

var typeList = &rule.Rule{
	ID:    "compat/type-list",
	Title: "No type in an inputSchema is a list",
	Why: "Gemini's function declarations take one type. Through a client that passes schemas on, every request " +
		"that carries the tool is refused. Copilot for Eclipse drops all of the server's tools.",
	Fix:      "Give one type and leave the argument out of required, or list the types under anyOf.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/aoci-spec/aoci-code/issues/61",
		"https://github.com/anomalyco/opencode/issues/48073",
		"https://github.com/microsoft/copilot-for-eclipse/issues/325",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: habitsOfInputs(func(n *schema.Node, report func(rule.Finding)) {
		if types := n.Schema.Get("type"); types.Is(wire.Array) {
			report(rule.Finding{Subject: "type", Observed: "has the type " + types.String(), Expected: "one type"})
		}
	}),
}

// geminiSubstitutes has the keywords that Gemini's schema lacks, each with what
// can stand for it. Nearly all clients strip $schema and additionalProperties.
var geminiSubstitutes = map[string]string{
	"const":            "an enum of one string",
	"exclusiveMinimum": "minimum",
	"exclusiveMaximum": "maximum",
	"propertyNames":    "a description of the names",
	"$ref":             "the definition written in place",
}

var geminiKeywords = &rule.Rule{
	ID:    "compat/gemini-keywords",
	Title: "Input schemas keep to the keywords of Gemini's function declarations",
	Why: "Through a client that passes schemas on, such as n8n or LangChain, Gemini refuses every request that " +
		"carries a tool with const, exclusiveMinimum, exclusiveMaximum or propertyNames. Versions of Zed drop a " +
		"tool with $ref for it.",
	Fix:      "Use the substitute that the finding names, and go on checking the exact rule inside the tool.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/taylorwilsdon/google_workspace_mcp/issues/1099",
		"https://github.com/modelcontextprotocol/servers/issues/1624",
		"https://github.com/liuw1535/antigravity2api-nodejs/issues/115",
		"https://github.com/zed-industries/zed/issues/60162",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: habitsOfInputs(func(n *schema.Node, report func(rule.Finding)) {
		for keyword := range n.Schema.Members() {
			if substitute := geminiSubstitutes[keyword]; substitute != "" {
				report(rule.Finding{Subject: keyword, Observed: "has " + keyword, Expected: substitute})
			}
		}
	}),
}
