package compat

import (
	"math"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var arrayItems = &rule.Rule{
	ID:      "compat/array-items",
	Title:   "Every array in an inputSchema has items",
	Problem: "An array has no items",
	Why: "Some clients and model providers fail every request while such a tool is enabled. Those " +
		"clients do not look into $defs, so an array there is only noted.",
	Fix:      `Say what the array holds, such as "items": {"type": "string"}. A tuple needs items beside prefixItems.`,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/microsoft/vscode/issues/246119",
		"https://github.com/anomalyco/opencode/issues/48073",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inSubschemas(func(_ published.Schema, n *schema.Node) rule.Finding {
		items := n.Schema.Get("items")
		if !slices.Contains(schema.Types(n.Schema), "array") || items.Exists() && items.Raw() != "false" {
			return rule.Finding{}
		}
		f := rule.Finding{Observed: "the type is array, and items is " + items.String(),
			Expected: "items, with the schema of the elements"}
		if published.InDefinitions(n.Pointer()) {
			f.Severity, f.Fault = rule.Info, "items-through-ref"
		}
		return f
	}, published.Input),
}

var booleanSchema = &rule.Rule{
	ID:      "compat/boolean-schema",
	Title:   "No property's schema is a bare true or false",
	Problem: "A property's schema is a bare true or false",
	Why: "Some clients refuse the whole tool list over one at the top level of either schema. One that is deeper" +
		" in an inputSchema is only noted.",
	Fix: "Write a schema object with the types that the property takes. Generators write true for a field of " +
		"any type, such as Go's any.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/anthropics/claude-code/issues/92900",
		"https://github.com/modelcontextprotocol/python-sdk/issues/3353",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inSubschemas(func(s published.Schema, n *schema.Node) rule.Finding {
		if n.Keyword != "properties" || !n.Schema.Is(wire.Bool) {
			return rule.Finding{}
		}
		f := rule.Finding{Fault: faultIn(s, "top-level"), Observed: "the schema is " + n.Schema.Raw(),
			Expected: "a schema object"}
		switch {
		case n.Parent.Parent == nil:
		case s.Field == published.Output || n.Refines():
			return rule.Finding{}
		default:
			f.Severity, f.Fault = rule.Info, faultIn(s, "nested")
		}
		return f
	}, published.Input, published.Output),
}

var untypedProperty = &rule.Rule{
	ID:       "compat/untyped-property",
	Title:    "Every argument has a type",
	Problem:  "An argument has no type",
	Why:      "Some model providers refuse such a schema, and a model may send a number or a boolean as a string.",
	Fix:      "Add a type, also beside an enum. For an argument of several types, list them under anyOf.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/google-gemini/gemini-cli/issues/4400",
		"https://github.com/arben-adm/mcp-sequential-thinking/issues/12",
		"https://github.com/webstudio-is/webstudio/issues/6009",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inInputs("a type", func(n *schema.Node) string {
		typed := []string{"type", "$ref", "$dynamicRef", "anyOf", "oneOf", "allOf"}
		if n.Keyword != "properties" || !n.Schema.Is(wire.Object) || n.Refines() ||
			slices.ContainsFunc(typed, func(keyword string) bool { return n.Schema.Has(keyword) }) {
			return ""
		}
		return "the schema " + n.Schema.String() + " has no type"
	}),
}

var hugeInteger = &rule.Rule{
	ID:      "compat/huge-integer",
	Title:   "No bound in an inputSchema is at the edge of 64 bits, or past it",
	Problem: "A bound is at the edge of 64 bits, or past it",
	Why: "Some model providers cannot read the number. A client that passes the schema on to such a provider " +
		"fails every request while the server is enabled.",
	Fix:      "Leave the bound out, or keep it within 9007199254740991 either way.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/RevenueCat/ai-toolkit/issues/26",
		"https://github.com/ansible/aap-mcp-server/pull/170",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inInputs("a number within 2^53, or no bound", func(n *schema.Node) string {
		for keyword, value := range n.Schema.Members() {
			// A JavaScript client rounds to a double, and writes that out in digits below 1e21.
			if f, _ := value.Float(); math.Abs(f) >= 1<<63 && math.Abs(f) < 1e21 {
				return wire.Brief(keyword) + " is " + value.String()
			}
		}
		return ""
	}),
}
