package compat

import (
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var enumValues = &rule.Rule{
	ID:      "compat/enum-values",
	Title:   "An enum in an inputSchema holds only strings, and no empty one",
	Problem: "An enum has an empty string, or a value that is no string",
	Why: "Some model providers refuse such an enum. A client that passes the schema on to such a provider fails " +
		"every request while the server is enabled.",
	Fix: "Leave the empty value out and make the argument optional. For numbers, use minimum and " +
		"maximum, or strings.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/sbroenne/mcp-server-excel/issues/607",
		"https://github.com/microsoft/azure-devops-mcp/issues/139",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inInputs("strings that are not empty", func(n *schema.Node) string {
		for _, value := range n.Schema.Get("enum").Items() {
			if value.Str() == "" {
				return "the enum holds " + value.String()
			}
		}
		return ""
	}),
}

var requiredUndefined = &rule.Rule{
	ID:       "compat/required-undefined",
	Title:    "Every required argument is among the properties",
	Problem:  "A required argument is not among the properties",
	Why:      "The model is not told what to send, and some model providers refuse such a schema.",
	Fix:      "Define the name under properties, or take it out of required.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources:  []string{"https://github.com/iBUHub/AIStudioToAPI/issues/154"},
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: inInputs("a property for each required name", func(n *schema.Node) string {
		if name, found := published.Undefined(n); found {
			return wire.Quote(name) + " is required, and is no property"
		}
		return ""
	}),
}

var typeList = &rule.Rule{
	ID:      "compat/type-list",
	Title:   "No type in an inputSchema is a list",
	Problem: "A type is a list",
	Why: "Some model providers take only one type. A client that passes the schema on to such a provider fails " +
		"every request while the server is enabled.",
	Fix:      "Give one type and leave the argument out of required, or list the types under anyOf.",
	Owner:    rule.SDK,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/aoci-spec/aoci-code/issues/61",
		"https://github.com/anomalyco/opencode/issues/48073",
		"https://github.com/microsoft/copilot-for-eclipse/issues/325",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: acrossTools(published.Input, func(n *schema.Node, report func(rule.Finding)) {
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
	ID:      "compat/gemini-keywords",
	Title:   "Input schemas keep to the keywords of Gemini's function declarations",
	Problem: "An inputSchema has a keyword that Gemini's function declarations lack",
	Why: "These declarations take a subset of JSON Schema. A client that passes the schema on to such a provider" +
		" fails every request while the server is enabled.",
	Fix:      "Use the substitute that the finding names, and go on checking the exact rule inside the tool.",
	Owner:    rule.SDK,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/taylorwilsdon/google_workspace_mcp/issues/1099",
		"https://github.com/modelcontextprotocol/servers/issues/1624",
		"https://github.com/liuw1535/antigravity2api-nodejs/issues/115",
		"https://github.com/zed-industries/zed/issues/60162",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: acrossTools(published.Input, func(n *schema.Node, report func(rule.Finding)) {
		for keyword := range n.Schema.Members() {
			if substitute := geminiSubstitutes[keyword]; substitute != "" {
				report(rule.Finding{Subject: keyword, Observed: "has " + keyword, Expected: substitute})
			}
		}
	}),
}
