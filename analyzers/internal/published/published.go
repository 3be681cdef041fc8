// Package published gives rules the schemas in a server's tool definitions,
// each walked once however many rules read it.
package published

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// The members of a tool that hold schemas.
const (
	Input  = "inputSchema"
	Output = "outputSchema"
)

// maxPlaces bounds what one rule reports of one schema.
const maxPlaces = 20

// ToolList is the Need of a rule about tool definitions.
var ToolList = rule.Need{Methods: []string{spec.Tools.Method}, Enough: []spec.Probe{spec.ProbeCatalog}}

// Schema is a schema of a tool. Only objects count as such.
type Schema struct {
	Tool  *view.Item
	Field string
	Root  wire.Value
	// Nodes holds the root and every subschema.
	Nodes []*schema.Node
	Refs  *schema.Resolver
}

var walked = rule.Shared(func(*view.Traffic) map[wire.Value]Schema { return map[wire.Value]Schema{} })

// Tools returns the definitions in the rule's scope. An entry that is no
// object is a fault of the listing's shape, and is left out.
func Tools(p *rule.Pass) []*view.Item {
	if len(p.Listings(spec.Tools)) == 0 {
		p.NotApplicable("the server lists no tool")
	}
	return slices.DeleteFunc(p.Items(spec.Tools), func(it *view.Item) bool { return !it.JSON.Is(wire.Object) })
}

// Schemas returns those under the given members of each tool in the rule's scope.
func Schemas(p *rule.Pass, fields ...string) []Schema {
	var all []Schema
	known := walked(p)
	for _, tool := range Tools(p) {
		for _, field := range fields {
			root := tool.JSON.Get(field)
			if !root.Is(wire.Object) {
				continue
			}
			s, done := known[root]
			if !done {
				s = Schema{Field: field, Root: root, Nodes: slices.Collect(schema.Walk(root)),
					Refs: schema.NewResolver(root)}
				known[root] = s
			}
			s.Tool = tool
			all = append(all, s)
		}
	}
	if all == nil {
		p.NotApplicable("no tool has an " + strings.Join(fields, " or an "))
	}
	return all
}

// Subject names a place in the schema, given as a JSON Pointer. Input schemas
// are the usual case, and go unnamed.
func (s Schema) Subject(pointer string) string {
	if s.Field != Input || pointer == "" {
		pointer = s.Field + pointer
	}
	return s.Tool.Subject() + " " + pointer
}

// Inspect judges each subschema. A finding with nothing observed is none.
func (s Schema) Inspect(p *rule.Pass, judge func(*schema.Node) rule.Finding) {
	p.OK(s.Tool)
	found := 0
	for _, n := range s.Nodes {
		f := judge(n)
		if f.Observed == "" {
			continue
		}
		// Generators copy the definitions that tools share into each tool's schema.
		if pointer := n.Pointer(); f.Fold == "" && InDefinitions(pointer) {
			f.Fold = pointer + " " + f.Observed
		}
		if found++; found == maxPlaces {
			f.Observed += fmt.Sprintf("; the rest of this schema is past the limit of %d findings", maxPlaces)
		}
		f.Subject = s.Subject(n.Pointer())
		if p.Fail(s.Tool, f); found == maxPlaces {
			return
		}
	}
}

// InDefinitions reports whether a pointer leads into a schema's $defs or definitions.
func InDefinitions(pointer string) bool {
	return strings.HasPrefix(pointer, "/$defs/") || strings.HasPrefix(pointer, "/definitions/")
}

// Causes that a protocol rule and a compatibility rule share.
const (
	OlderDialect = "Tool schemas declare a dialect other than 2020-12"
	UnusualNames = "Tool names that clients refuse"
)

// Undefined returns a name that a subschema requires and has no property for.
// It passes over subschemas whose properties may be written somewhere else.
func Undefined(n *schema.Node) (name string, found bool) {
	required := n.Schema.Get("required")
	if required.Len() == 0 || n.Refines() {
		return "", false
	}
	defined := map[string]bool{}
	for keyword, value := range n.Schema.Members() {
		switch keyword {
		case "$ref", "allOf", "anyOf", "oneOf", "if", "patternProperties":
			return "", false
		case "properties":
			if !value.Is(wire.Object) {
				return "", false
			}
			for key := range value.Members() {
				defined[key] = true
			}
		}
	}
	for _, name := range required.Strings() {
		if !defined[name] {
			return name, true
		}
	}
	return "", false
}

// Outside returns, in quotes, the first character of a name that is no ASCII
// letter, no digit and none of the others given. It is empty when there is none.
func Outside(name, others string) string {
	for _, c := range name {
		if (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (c < '0' || c > '9') && !strings.ContainsRune(others, c) {
			return wire.Quote(string(c))
		}
	}
	return ""
}
