package schema

import (
	"slices"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// merged is the sum of the subschemas that apply to one value, with one branch
// taken of each anyOf and oneOf. Of a repeated keyword it has the outermost.
type merged struct {
	parts      []wire.Value
	keywords   map[string]wire.Value
	properties map[string][]wire.Value
	required   map[string]bool
	// nullable is set when null is among the choices, and impossible when a part is false.
	nullable, impossible bool
}

// merge gathers the schemas. Where they branch, it prefers the wanted type, if one is given.
func (s *sampler) merge(schemas []wire.Value, wanted string) merged {
	m := merged{keywords: map[string]wire.Value{}, properties: map[string][]wire.Value{}, required: map[string]bool{}}
	seen := map[wire.Value]bool{}
	for queue := slices.Clone(schemas); len(queue) > 0; queue = queue[1:] {
		part := queue[0]
		m.impossible = m.impossible || part.Raw() == "false"
		if !part.Is(wire.Object) || seen[part] || !s.spend(1+part.Len()/8) {
			continue
		}
		seen[part] = true
		m.parts = append(m.parts, part)
		for keyword, value := range part.Members() {
			s.spend(value.Len() / 8)
			switch keyword {
			case "$ref":
				target, _ := s.refs.Target(part)
				queue = append(queue, target)
			case "allOf":
				queue = append(queue, elements(value)...)
			case "anyOf", "oneOf":
				queue = append(queue, s.branch(value, wanted, &m))
			case "properties":
				for name, property := range value.Members() {
					m.properties[name] = append(m.properties[name], property)
				}
			case "required":
				for _, name := range value.Strings() {
					m.required[name] = true
				}
			case "$defs", "definitions":
			default:
				if !m.keywords[keyword].Exists() {
					m.keywords[keyword] = value
				}
			}
		}
	}
	m.nullable = m.nullable || slices.Contains(m.keywords["type"].Strings(), "null")
	return m
}

func (s *sampler) branch(branches wire.Value, wanted string, m *merged) wire.Value {
	var useful, fitting []wire.Value
	for _, branch := range branches.Items() {
		s.spend(1 + branch.Len()/8)
		types := Types(branch)
		if slices.Equal(types, []string{"null"}) {
			m.nullable = true
		} else if branch.Get("not").Raw() != "{}" { // which is how Zod writes "undefined"
			useful = append(useful, branch)
		}
		if Admits(types, wanted) {
			fitting = append(fitting, branch)
		}
	}
	if len(fitting) > 0 {
		useful = fitting
	}
	if len(useful) == 0 {
		return branches.Index(0)
	}
	s.branched = s.branched || len(useful) > 1
	return useful[s.variant%len(useful)]
}

func (m merged) types() []string {
	if t := m.keywords["type"]; t.Is(wire.String) {
		return []string{t.Str()}
	}
	return m.keywords["type"].Strings()
}

// preset returns a value that the schema itself offers, and whether it allows
// no others than those that it lists. Each index gets another value, if there is one.
func (m merged) preset(index int) (preset wire.Value, fixed bool) {
	if constant := m.keywords["const"]; constant.Exists() {
		return constant, true
	}
	listed := elements(m.keywords["enum"])
	offers := slices.Concat([]wire.Value{m.keywords["default"]}, elements(m.keywords["examples"]),
		[]wire.Value{m.keywords["example"]})
	if index > 0 {
		offers = nil
	}
	for _, offer := range offers[:min(len(offers), 4)] {
		typed := m.types() == nil || Admits(m.types(), TypeOf(offer))
		if offer.Exists() && !offer.Is(wire.Null) && typed &&
			(listed == nil || slices.ContainsFunc(listed, offer.Equal)) {
			if offer.Raw() != `""` || listed != nil {
				return offer, listed != nil
			}
		}
	}
	if len(listed) > 1 {
		listed = slices.DeleteFunc(listed, func(v wire.Value) bool { return v.Is(wire.Null) })
	}
	if len(listed) == 0 {
		return wire.Value{}, false
	}
	return listed[index%len(listed)], true
}

// kind returns the type to build: the preset's, the declared one, or the one
// that the other keywords imply.
func (m merged) kind(preset wire.Value) string {
	if preset.Exists() {
		return TypeOf(preset)
	}
	for _, t := range m.types() {
		if t != "null" {
			return t
		}
	}
	switch has := func(keyword string) bool { return m.keywords[keyword].Exists() }; {
	case m.types() != nil:
		return "null"
	case len(m.properties)+len(m.required) > 0 || has("additionalProperties"):
		return "object"
	case has("items") || has("prefixItems"):
		return "array"
	case has("minimum") || has("maximum"):
		return "number"
	}
	return "string"
}
