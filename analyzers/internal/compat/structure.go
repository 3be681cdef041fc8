package compat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var nestedCombinator = &rule.Rule{
	ID:      "compat/nested-combinator",
	Title:   "No argument's schema has oneOf or allOf",
	Problem: "An argument's schema has oneOf or allOf",
	Why: "Some model providers refuse these keywords. A client that passes the schema on to such a provider " +
		"fails every request while the server is enabled.",
	Fix:      "Write anyOf for oneOf, and merge the parts of an allOf into one schema.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/makenotion/notion-mcp-server/issues/102",
		"https://github.com/can1357/oh-my-pi/issues/920",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: acrossTools(published.Input, func(n *schema.Node, report func(rule.Finding)) {
		for _, pair := range [][2]string{{"oneOf", "anyOf"}, {"allOf", "one merged schema"}} {
			if n.Parent != nil && n.Schema.Has(pair[0]) {
				report(rule.Finding{Subject: pair[0], Observed: "has " + pair[0], Expected: pair[1]})
			}
		}
	}),
}

var anyOfSiblings = &rule.Rule{
	ID:      "compat/anyof-siblings",
	Title:   "An argument's schema has no keyword beside anyOf",
	Problem: "An argument's schema has a keyword beside anyOf",
	Why: "Some model providers refuse even a description there. A client that passes the schema on to such a " +
		"provider fails every request while the server is enabled.",
	Fix: "For an optional argument, give one type and leave it out of required; Pydantic writes anyOf for X | " +
		"None. Else move the other keywords into the alternatives.",
	Owner:    rule.SDK,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/anomalyco/opencode/issues/15795",
		"https://github.com/BerriAI/litellm/issues/11164",
		"https://github.com/google/adk-go/pull/1085",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: acrossTools(published.Input, func(n *schema.Node, report func(rule.Finding)) {
		if n.Parent == nil || !n.Schema.Has("anyOf") {
			return
		}
		for keyword := range n.Schema.Members() {
			if keyword != "anyOf" {
				report(rule.Finding{Subject: "anyOf", Observed: "has " + wire.Quote(keyword) + " beside anyOf",
					Expected: "anyOf alone"})
				return
			}
		}
	}),
}

var objectProperties = &rule.Rule{
	ID:      "compat/object-properties",
	Title:   "An argument has properties exactly when it is an object",
	Problem: "An object names no property, or another type has properties",
	Why: "Some model providers refuse such a schema. A client that passes the schema on to such a provider fails" +
		" every request while the server is enabled.",
	Fix: "Name the object's properties. Take free-form data as an array of keys and values, or " +
		"as JSON in a string.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/MarkusPfundstein/mcp-obsidian/issues/21",
		"https://github.com/anomalyco/opencode/issues/11889",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: acrossTools(published.Input, func(n *schema.Node, report func(rule.Finding)) {
		has := func(keyword string) bool { return n.Schema.Has(keyword) }
		switch types := schema.Types(n.Schema); {
		case n.Parent == nil || n.Refines() || len(types) == 0:
		case !slices.Contains(types, "object"):
			if has("properties") || n.Schema.Get("required").Is(wire.Array) {
				report(rule.Finding{Subject: "no object", Observed: "has properties or required, and the type " +
					n.Schema.Get("type").String(), Expected: "those only on an object"})
			}
		case n.Schema.Get("properties").Len() == 0 &&
			!slices.ContainsFunc([]string{"$ref", "anyOf", "oneOf", "allOf"}, has):
			report(rule.Finding{Subject: "free-form object", Observed: "is an object that names no property",
				Expected: "at least one"})
		}
	}),
}

var untypedNullable = &rule.Rule{
	ID:      "compat/untyped-nullable",
	Title:   "nullable is used only beside a type",
	Problem: "A schema has nullable and no type",
	Why: "The validator Ajv cannot compile such a schema. In an outputSchema, that costs some clients the tool's" +
		" results, and others the whole server.",
	Fix:      `Leave nullable out: it belongs to OpenAPI. To allow null, list {"type": "null"} under anyOf.`,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/neomjs/neo/issues/17220"},
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: inSubschemas(func(s published.Schema, n *schema.Node) rule.Finding {
		if !n.Schema.Has("nullable") || n.Schema.Has("type") {
			return rule.Finding{}
		}
		return rule.Finding{Severity: warnIf(s.Field == published.Output), Fault: faultIn(s, "nullable"),
			Observed: "the schema has nullable and no type", Expected: "a type, or no nullable"}
	}, published.Input, published.Output),
}

const maxSchemaLevels = 10

var schemaDepth = &rule.Rule{
	ID:      "compat/schema-depth",
	Title:   "No inputSchema is nested more than 10 levels deep",
	Problem: "An inputSchema is nested too deeply",
	Why: "Some model providers limit the depth. A client that passes the schema on to such a provider fails " +
		"every request while the server is enabled.",
	Fix:      "Flatten the arguments, split the tool, or take the deep part as JSON in a string.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/anomalyco/opencode/pull/50320",
		"https://github.com/google-gemini/gemini-cli/issues/5923",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input) {
			levels, deepest := map[*schema.Node]int{}, s.Nodes[0]
			for _, n := range s.Nodes {
				// "additionalProperties": false holds nothing.
				if levels[n] = levels[n.Parent] + 1; levels[n] > levels[deepest] && n.Schema.Is(wire.Object) {
					deepest = n
				}
			}
			p.Expect(levels[deepest] <= maxSchemaLevels, s.Tool, rule.Finding{
				Subject: s.Subject(""), Observed: fmt.Sprintf("%s is at level %d", wire.Brief(deepest.Pointer()),
					levels[deepest]), Expected: "at most 10 levels",
			})
		}
	},
}

var schemaID = &rule.Rule{
	ID:      "compat/schema-id",
	Title:   "A schema's $id has no space, and no other schema has it",
	Problem: "A schema's $id has a space, or is shared with another schema",
	Why: "Some clients keep one validator for each $id, and so check a tool's results against another tool's " +
		"outputSchema. Some model providers refuse an $id with a space.",
	Fix:      "Leave $id out.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/griptape-ai/griptape/issues/2150",
		"https://github.com/QwenLM/qwen-code/pull/10080",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		first := map[string]published.Schema{}
		for _, s := range published.Schemas(p, published.Input, published.Output) {
			id := s.Root.Get("$id").Str()
			f := rule.Finding{Severity: rule.Info, Subject: s.Subject("/$id"), Expected: "no $id"}
			switch other, taken := first[s.Field+id]; {
			case id == "":
			case strings.Contains(id, " ") && s.Field == published.Input:
				f.Observed = "the $id " + wire.Quote(id) + " has a space"
			case !taken:
				first[s.Field+id] = s
			case other.Tool.Name != s.Tool.Name && !other.Root.Equal(s.Root):
				f.Observed = "the $id " + wire.Quote(id) + " also names another schema, of the tool " +
					wire.Quote(other.Tool.Name)
				f.Fault = faultIn(s, "shared")
				f.Severity = warnIf(s.Field == published.Output)
			}
			p.Expect(f.Observed == "", s.Tool, f)
		}
	},
}
