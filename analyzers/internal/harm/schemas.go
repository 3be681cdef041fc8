package harm

import (
	"net/url"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// schemaReader looks for what keeps a client's validator from compiling a schema.
// Both eras share one.
type schemaReader struct {
	checker  schema.Checker
	compiled map[wire.Value]*Validators
}

func (r *schemaReader) validators(declared wire.Value) *Validators {
	if r.compiled[declared] == nil {
		r.compiled[declared] = NewValidators(declared)
	}
	return r.compiled[declared]
}

const validSchema = "protocol/schema-valid"

// read takes the "input" or the "output" schema of the place's tool.
func (r *schemaReader) read(p place, side string) {
	root := p.tool.JSON.Get(side + "Schema")
	if !root.Is(wire.Object) {
		return
	}
	see := func(holds bool, rule, name string) bool { return p.seeIf(holds, rule, name+"-in-"+side) }
	kind := root.Get("type")
	p.seeIf(kind.Is(wire.String) && kind.Str() != "object", "protocol/"+side+"-schema-object", "other-type")
	for _, property := range root.Get("properties").Members() {
		see(property.Is(wire.Bool), "compat/boolean-schema", "top-level")
		see(!schema.IsSchema(property), validSchema, "property-as-string")
	}
	dialect, refs := schema.DialectOf(root), schema.NewResolver(root)
	if fault := DialectFault(root); fault != "" {
		see(true, "compat/declared-dialect", fault)
	}
	if dialect != schema.UnknownDialect {
		for _, problem := range r.checker.Check(root, dialect) {
			place := url.URL{Fragment: problem.Pointer}
			value, _ := refs.Target(wire.JSON(wire.Encode(wire.Map{"$ref": place.String()})))
			if fault := invalidity(problem.Pointer, value); fault != "" {
				see(true, validSchema, fault)
			}
		}
	}
	nodes := slices.Collect(schema.Walk(root))
	used := InUse(nodes)
	for _, n := range nodes {
		if !used[n] {
			continue
		}
		target, outside := refs.Target(n.Schema)
		see(outside, "protocol/schema-references", "outside-reference")
		see(n.Schema.Get("$ref").Is(wire.String) && !target.Exists() && !outside, "protocol/schema-references",
			"dangling-reference")
		see(n.Schema.Has("nullable") && !n.Schema.Has("type"), "compat/untyped-nullable", "nullable")
		see(n.Schema.Get("enum").Is(wire.Array) && n.Schema.Get("enum").Len() == 0, "protocol/schema-satisfiable",
			"empty-enum")
		see(n.Schema.Has("id"), validSchema, "id-keyword")
		if n.Schema.Get("items").Is(wire.Array) && dialect != schema.Draft2020 {
			p.seeIf(true, "compat/older-syntax",
				map[string]string{"input": "plain-tuple", "output": "tuple-in-output"}[side])
		}
		for _, pattern := range schema.Patterns(n.Schema) {
			if fault := PatternFault(schema.SyntaxOf(pattern)); fault != "" {
				see(true, "compat/pattern-syntax", fault)
			}
		}
	}
}

// InUse tells which subschemas a client compiles: all but the definitions that no reference in use names.
func InUse(nodes []*schema.Node) map[*schema.Node]bool {
	children, definitions := map[*schema.Node][]*schema.Node{}, map[string][]*schema.Node{}
	for _, n := range nodes {
		if n.Keyword == "$defs" || n.Keyword == "definitions" {
			definitions[n.Name] = append(definitions[n.Name], n)
		} else {
			children[n.Parent] = append(children[n.Parent], n)
		}
	}
	used := map[*schema.Node]bool{}
	for next := children[nil]; len(next) > 0; next = next[1:] {
		n := next[0]
		used[n], next = true, append(next, children[n]...)
		for token := range strings.SplitSeq(n.Schema.Get("$ref").Str(), "/") {
			next = append(next, definitions[token]...)
			delete(definitions, token)
		}
	}
	return used
}

// PatternFault names the fault of a pattern by the languages that refuse it. It is empty when none does.
func PatternFault(s schema.Syntax) string {
	switch {
	case s.Fault != "" && s.NotPython != "":
		return "unknown-property"
	case s.Fault != "":
		return "needless-escape"
	case s.NotPython != "":
		return "unicode-property"
	}
	return ""
}

// DialectFault names the fault of a schema's $schema. It is empty for a dialect that every client knows.
func DialectFault(root wire.Value) string {
	switch declared, dialect := root.Get("$schema"), schema.DialectOf(root); {
	case !declared.Is(wire.String):
		return ""
	case dialect == schema.UnknownDialect:
		return "unknown"
	case strings.TrimSuffix(declared.Str(), "#") != strings.TrimSuffix(dialect.URL(), "#"):
		return "inexact"
	default:
		return map[schema.Dialect]string{schema.Draft4: "draft-04", schema.Draft2019: "2019-09"}[dialect]
	}
}

// invalidity names the fault of a place that breaks the metaschema. It is empty
// for the places that clients check before they compile, which have faults of their own.
func invalidity(pointer string, value wire.Value) string {
	keys := strings.Split(pointer, "/")[1:]
	last := len(keys) - 1
	switch {
	case last >= 0 && keys[last] == "required" && value.Is(wire.Array) && len(value.Strings()) == value.Len():
		return "repeated-required"
	case last < 0, last == 0 && slices.Contains([]string{"type", "properties", "required"}, keys[0]),
		last == 1 && keys[0] == "properties":
		return ""
	case keys[last] == "description" && !value.Is(wire.Null):
		return "numeric-description"
	case last > 0 && keys[last-1] == "properties",
		slices.Contains([]string{"description", "title", "examples", "deprecated"}, keys[last]):
		return "null-description"
	case keys[last] == "items":
		return "undeclared-tuple"
	case keys[last] == "type" || last > 0 && keys[last-1] == "type":
		return "unknown-type"
	case strings.HasPrefix(keys[last], "exclusiveM"):
		return "boolean-bound"
	case slices.Contains([]string{"required", "enum", "properties", "anyOf", "oneOf", "allOf"}, keys[last]):
		return "required-as-boolean"
	}
	return "bound-as-string"
}
