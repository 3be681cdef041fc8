package tool

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var defaultFits = &rule.Rule{
	ID:       "protocol/schema-default",
	Title:    "An argument's default has its type, and is in its enum",
	Problem:  "An argument's default does not fit its own schema",
	Why:      "A model or a form may send the default unchanged, and validation then refuses the call.",
	Fix:      "Give a default that fits, or none. In Python, write str | None for a parameter whose default is None.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/basic#json-schema-usage"},
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input) {
			s.Inspect(p, func(n *schema.Node) rule.Finding {
				f := rule.Finding{Observed: misfit(n.Schema), Expected: "a default that fits"}
				if n.Schema.Get("default").Is(wire.Null) { // It usually means that there is none.
					f.Severity, f.Fold = rule.Info, "null"
				}
				return f
			})
		}
	},
}

func misfit(s wire.Value) string {
	value := s.Get("default")
	if !value.Exists() || value.Is(wire.Null) && s.Get("nullable").True() {
		return ""
	}
	if types := schema.Types(s); types != nil && !schema.Admits(types, schema.TypeOf(value)) {
		return "the default is " + value.String() + ", and the type is " + wire.Brief(strings.Join(types, " or "))
	}
	for _, choice := range s.Get("enum").Items() {
		if choice.Equal(value) {
			return ""
		}
	}
	if s.Get("enum").Len() > 0 {
		return "the default is " + value.String() + ", which the enum lacks"
	}
	return ""
}
