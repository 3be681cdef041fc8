package schema

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Bounds of one sample. Steps count subschemas read and bytes written.
const (
	maxSampleSteps = 200_000
	maxSampleDepth = 32
	// sampleVariants is how many branches of an anyOf or oneOf are tried.
	sampleVariants = 4
)

// ErrNoSample means that a schema is too large or too deep to sample, or that
// its smallest instance is.
var ErrNoSample = errors.New("the schema exceeds the limits for building an input")

// Field is a place in a sample where a string goes.
type Field struct {
	// Name is the property's name. The items of an array have the array's.
	Name string
	// Pointer is the place in the sample.
	Pointer string
	// Schema has the keywords that apply there, gathered through $ref and the
	// combinators. The items of an array inherit its description.
	Schema wire.Value
	// Value is what stands there unless the caller supplies another: the
	// schema's const, default, example or first enum value, or a made-up text.
	Value string
	// Preset is set when Value comes from the schema, and Fixed when the
	// schema allows only the values that it lists.
	Preset, Fixed bool
	// Optional is set when the field, or something that holds it, may be left out.
	Optional bool
}

// SampleOptions steer Sample.
type SampleOptions struct {
	// Text may supply the string for a field. It is asked once about every
	// string, also those of optional properties and those inside an object or
	// array that is a default. An optional property is sent when Text supplied
	// anything in it, so that the server's own default does not take effect.
	Text func(Field) (text string, supplied bool)
	// Optional sends every optional property too.
	Optional bool
}

// Sample builds the arguments of a call from a tool's input schema. They are a
// best effort: Validate tells whether they fit.
func Sample(root wire.Value, options SampleOptions) (wire.Map, error) {
	refs := NewResolver(root)
	s := sampler{refs: refs, options: options, variant: bestVariant(root, refs, options.Optional)}
	return s.arguments(root)
}

// bestVariant finds a choice of branches whose sample is not invalid.
func bestVariant(root wire.Value, refs *Resolver, optional bool) int {
	var validator *Validator
	for variant := range sampleVariants {
		s := sampler{refs: refs, options: SampleOptions{Optional: optional}, variant: variant}
		arguments, err := s.arguments(root)
		if !s.branched {
			break
		}
		if validator == nil {
			validator = Compile(root)
		}
		if err == nil && validator.Validate(wire.JSON(wire.Encode(arguments))).Outcome != Invalid {
			return variant
		}
	}
	return 0
}

type sampler struct {
	refs    *Resolver
	options SampleOptions
	variant int

	steps, supplied int
	branched        bool
	// open holds the subschemas that enclose the value being built.
	open []wire.Value
}

// place is where a value goes, and what is known of it from further out.
type place struct {
	name, pointer string
	schemas       []wire.Value
	// preset is this place's part of a default further out.
	preset, description wire.Value
	optional, fixed     bool
	// spare is set when the value itself may be left out.
	spare bool
	// index tells the items of an array apart.
	index, depth int
}

func (p place) inner(token string, schemas []wire.Value, preset wire.Value) place {
	return place{
		name: p.name, pointer: wire.Pointer(p.pointer, wire.Brief(token)), schemas: schemas, preset: preset,
		optional: p.optional, fixed: p.fixed && preset.Exists(), depth: p.depth + 1,
	}
}

func (s *sampler) spend(steps int) bool {
	s.steps += steps
	return s.steps <= maxSampleSteps
}

func (s *sampler) arguments(root wire.Value) (wire.Map, error) {
	m := s.merge([]wire.Value{root}, "object")
	s.open = m.parts
	arguments := s.object(m, place{preset: m.keywords["default"]})
	if !s.spend(0) {
		return nil, ErrNoSample
	}
	return arguments, nil
}

// value builds the value for a place. It builds none where a schema that
// holds itself may end.
func (s *sampler) value(p place) (v any, built bool) {
	if p.depth > maxSampleDepth {
		s.spend(maxSampleSteps)
	}
	m := s.merge(p.schemas, TypeOf(p.preset))
	if !p.preset.Exists() {
		p.preset, p.fixed = m.preset(p.index)
	}
	recursive := slices.ContainsFunc(m.parts, func(part wire.Value) bool { return slices.Contains(s.open, part) })
	switch {
	case !s.spend(1):
		return nil, false
	case p.preset.Exists():
	case p.spare && (recursive || m.impossible):
		return nil, false
	case recursive && m.nullable:
		return nil, true
	}
	outer := s.open
	s.open = append(s.open, m.parts...)
	defer func() { s.open = outer }()
	if !m.keywords["description"].Exists() && p.description.Exists() {
		m.keywords["description"] = p.description
	}
	switch t := m.kind(p.preset); {
	case t == "object":
		return s.object(m, p), true
	case t == "array":
		return s.array(m, p), true
	case t == "string":
		return s.text(m, p), true
	case p.preset.Exists():
		return p.preset.Decode(), true
	case t == "boolean":
		return p.index%2 == 1, true
	case t == "null":
		return nil, true
	default:
		return sampleNumber(m.keywords, t == "integer", p.index), true
	}
}

func (s *sampler) object(m merged, p place) wire.Map {
	given, object, spares := members(p.preset), wire.Map{}, wire.Map{}
	names := slices.Concat(slices.Collect(maps.Keys(m.properties)), slices.Collect(maps.Keys(m.required)),
		slices.Collect(maps.Keys(given)))
	least := count(m.keywords["minProperties"], 0)
	for i := len(m.properties); i < least && s.spend(1); i++ {
		names = append(names, "key"+strconv.Itoa(i))
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		schemas, declared := m.properties[name]
		if !declared {
			schemas = []wire.Value{m.keywords["additionalProperties"]}
		}
		at := p.inner(name, schemas, given[name])
		at.name, at.spare = name, !m.required[name] && !given[name].Exists()
		at.optional = at.optional || at.spare
		if at.spare && (p.fixed || s.options.Text == nil && !s.options.Optional && least == 0) {
			continue
		}
		before := s.supplied
		if v, built := s.value(at); built && (!at.spare || s.options.Optional || s.supplied > before) {
			object[name] = v
		} else if built {
			spares[name] = v
		}
	}
	for _, name := range slices.Sorted(maps.Keys(spares)) {
		if len(object) < least {
			object[name] = spares[name]
		}
	}
	return object
}

func (s *sampler) array(m merged, p place) []any {
	tuple, rest := m.keywords["prefixItems"], m.keywords["items"]
	if rest.Is(wire.Array) {
		tuple, rest = rest, m.keywords["additionalItems"]
	}
	leading, given := elements(tuple), elements(p.preset)
	least := count(m.keywords["minItems"], 0)
	length := min(max(least, len(leading), 1), count(m.keywords["maxItems"], maxSampleSteps))
	if len(given) > 0 || p.fixed {
		length = len(given)
	}
	items := []any{}
	for i := 0; i < length && s.spend(1); i++ {
		at := p.inner(strconv.Itoa(i), []wire.Value{rest, m.keywords["contains"]}, wire.Value{})
		if i < len(leading) {
			at.schemas = leading[i : i+1]
		}
		if i < len(given) {
			at.preset, at.fixed = given[i], p.fixed
		}
		if m.keywords["uniqueItems"].True() {
			at.index = i
		}
		at.description, at.spare = m.keywords["description"], i >= least
		item, built := s.value(at)
		if !built {
			break
		}
		items = append(items, item)
	}
	return items
}

func (s *sampler) text(m merged, p place) string {
	text := p.preset.Str()
	if !p.preset.Exists() {
		text = sampleText(m.keywords, p.index)
	}
	if !s.spend(len(text)) || s.options.Text == nil {
		return text
	}
	described := wire.Encode(m.keywords)
	if !s.spend(len(described) / 64) {
		return text
	}
	supplied, ok := s.options.Text(Field{
		Name: p.name, Pointer: p.pointer, Schema: wire.JSON(described),
		Value: text, Preset: p.preset.Exists(), Fixed: p.fixed, Optional: p.optional,
	})
	if !ok {
		return text
	}
	s.supplied++
	return supplied
}

// count reads a keyword that counts things, and keeps it within reach of the step limit.
func count(v wire.Value, absent int) int {
	n, ok := v.Float()
	if !ok {
		return absent
	}
	return int(min(max(n, 0), maxSampleSteps+1))
}

func elements(array wire.Value) []wire.Value {
	var all []wire.Value
	for _, item := range array.Items() {
		all = append(all, item)
	}
	return all
}
