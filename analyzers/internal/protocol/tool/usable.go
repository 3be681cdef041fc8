package tool

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var references = &rule.Rule{
	ID:      "protocol/schema-references",
	Title:   "Every $ref leads to a schema in the same document",
	Problem: "A $ref does not lead to a schema in the same document",
	Why: "The TypeScript SDK compiles each outputSchema while it lists, and is reported to lose all of the " +
		"server's tools on a reference that leads nowhere. No client may fetch one from the network. In an " +
		"inputSchema, the model is not told what the argument is.",
	Fix: "Keep the definitions under $defs at the root of each schema that refers to them. They do not carry " +
		"over from one schema to another, or from a nested model.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources: []string{
		"https://modelcontextprotocol.io/specification/2026-07-28/basic#ref-resolution",
		"https://github.com/google-labs-code/stitch-sdk/issues/367",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input, published.Output) {
			s.Inspect(p, func(n *schema.Node) rule.Finding { return judgeReference(s, n) })
		}
	},
}

func judgeReference(s published.Schema, n *schema.Node) (f rule.Finding) {
	ref := n.Schema.Get("$ref")
	// Validators have the metaschemas built in.
	if !ref.Is(wire.String) || strings.Contains(ref.Str(), "://json-schema.org/") {
		return f
	}
	switch target, external := s.Refs.Target(n.Schema); {
	case external:
		f.Observed = "the $ref " + ref.String() + " names another document"
	case !schema.IsSchema(target):
		f.Observed = "the $ref " + ref.String() + " leads to no schema"
	default:
		return f
	}
	// A definition may be unused, and is then never compiled.
	if s.Field == published.Input || published.InDefinitions(n.Pointer()) {
		f.Severity = rule.Warning
	}
	f.Expected = "a reference to a part of this " + s.Field
	return f
}

var satisfiable = &rule.Rule{
	ID:      "protocol/schema-satisfiable",
	Title:   "No tool schema contradicts itself",
	Problem: "No value can fit a tool's schema",
	Why:     "Validation then refuses every call, or every result, that uses this part of the schema.",
	Fix: "Define each required name under properties, give an enum its values, and keep each minimum at " +
		"or below its maximum.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/basic#json-schema-usage"},
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input, published.Output) {
			s.Inspect(p, func(n *schema.Node) rule.Finding {
				return rule.Finding{Observed: contradiction(n), Expected: "a schema that some value fits"}
			})
		}
	},
}

func contradiction(n *schema.Node) string {
	if n.Refines() {
		return ""
	}
	if n.Schema.Get("additionalProperties").Raw() == "false" {
		if name, found := published.Undefined(n); found {
			return wire.Quote(name) + " is required, is not among the properties, and no other is allowed"
		}
	}
	if values := n.Schema.Get("enum"); values.Is(wire.Array) {
		if values.Len() == 0 {
			return "the enum is empty"
		}
		types, fits := schema.Types(n.Schema), false
		for _, value := range values.Items() {
			fits = fits || types == nil || schema.Admits(types, schema.TypeOf(value))
		}
		if !fits {
			return fmt.Sprintf("the enum %s has no value of the type %s", values, n.Schema.Get("type"))
		}
	}
	for _, bound := range [][2]string{{"minimum", "maximum"}, {"minLength", "maxLength"}, {"minItems", "maxItems"}} {
		if low, bounded := n.Schema.Get(bound[0]).Float(); bounded {
			if high, bounded := n.Schema.Get(bound[1]).Float(); bounded && low > high {
				return fmt.Sprintf("%s is %v and %s is %v", bound[0], low, bound[1], high)
			}
		}
	}
	return ""
}
