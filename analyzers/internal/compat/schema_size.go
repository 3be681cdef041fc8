package compat

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/harm"
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/view"
)

// maxSchemaBytes is where clients begin to shorten an inputSchema.
const maxSchemaBytes = 5000

var schemaSize = &rule.Rule{
	ID:      "compat/schema-size",
	Title:   "An inputSchema with descriptions has at most 5,000 bytes",
	Problem: "An inputSchema is so large that clients remove its descriptions",
	Why: "Some clients shorten a larger schema by removing the description of every argument, so the model has " +
		"only their names to go by.",
	Fix:      "Shorten the arguments' descriptions, move what matters into the tool's description, or split the tool.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  measuredInLab,
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input) {
			size := keptSize(s)
			described := slices.ContainsFunc(s.Nodes, func(n *schema.Node) bool { return n.Schema.Has("description") })
			p.Expect(size <= maxSchemaBytes || !described, s.Tool, rule.Finding{Subject: s.Subject(""),
				Fault: "5100-bytes", Fold: "size",
				Observed: fmt.Sprintf("the types, names and descriptions in use come to %d bytes", size),
				Expected: "at most 5,000"})
		}
	},
}

// countedKeywords are those that such a client keeps.
var countedKeywords = []string{"type", "description", "enum", "items", "properties", "required",
	"additionalProperties", "anyOf", "oneOf", "allOf", "$ref", "$defs", "definitions"}

// keptSize measures a schema as compact JSON, without other keywords and without definitions that are not in use.
func keptSize(s published.Schema) int {
	size, counted := view.CompactSize(s.Root), map[*schema.Node]bool{nil: true}
	used := harm.InUse(s.Nodes)
	for _, n := range s.Nodes {
		switch {
		case !counted[n.Parent],
			n.Parent != nil && (n.Keyword == "$ref" || !slices.Contains(countedKeywords, n.Keyword)):
		case !used[n]:
			size -= len(n.Name) + len(`"":,`) + view.CompactSize(n.Schema)
		default:
			counted[n] = true
			for keyword, value := range n.Schema.Members() {
				if !slices.Contains(countedKeywords, keyword) {
					size -= len(keyword) + len(`"":,`) + view.CompactSize(value)
				}
			}
		}
	}
	return size
}
