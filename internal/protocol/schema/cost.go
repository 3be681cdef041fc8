package schema

import (
	"cmp"
	"maps"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// A validation may take stepsPerByte steps for each byte of schema and
// instance, up to maxSteps, and may apply maxChain subschemas in a row to one value.
const (
	stepsPerByte = 50
	maxSteps     = 2_000_000
	maxChain     = 64
)

// costEstimate counts the steps that a validation could take, with every branch
// tried. The library cannot be stopped once it runs, and a few references can
// make it run for ever, so it is started only when the count is low enough.
type costEstimate struct {
	left int
	// refusal says why the validation must not run.
	refusal string
	// opaque is a pattern that the validation would need and cannot match.
	opaque string
}

func estimateCost(s *jsonschema.Schema, instance any, size int) costEstimate {
	r := costEstimate{left: min(stepsPerByte*size, maxSteps)}
	r.apply(s, instance, 0, 0)
	return r
}

func (r *costEstimate) spend(steps int) bool {
	if r.left -= steps; r.left < 0 && r.refusal == "" {
		r.refusal = "validation would take more steps than the limit allows"
	}
	return r.refusal == ""
}

// apply rehearses one subschema on a value that lies depth levels into the instance.
func (r *costEstimate) apply(s *jsonschema.Schema, v any, depth, chain int) {
	// An error holds a copy of its location, so depth has a price.
	if s == nil || !r.spend(1+depth/8+len(s.Required)/8) {
		return
	}
	switch {
	case chain > maxChain:
		r.refusal = "the schema's references go round in a circle, or through more steps than the limit allows"
	case s.DynamicRef != nil || s.RecursiveRef != nil:
		r.refusal = "the schema has a dynamic reference"
	case s.Enum != nil:
		r.spend(len(s.Enum.Values) / 8)
	}
	same := slices.Concat(s.AllOf, s.AnyOf, s.OneOf, []*jsonschema.Schema{s.Ref, s.Not, s.If, s.Then, s.Else})
	switch v := v.(type) {
	case string:
		r.spend(len(v) / 256)
		r.match(s.Pattern, v)
	case []any:
		r.items(s, v, depth+1)
	case map[string]any:
		same = append(same, r.properties(s, v, depth+1)...)
	}
	for _, sub := range same {
		r.apply(sub, v, depth, chain+1)
	}
}

func (r *costEstimate) match(re jsonschema.Regexp, text string) {
	p, ok := re.(*pattern)
	if !ok {
		return
	}
	if p.tree == nil && r.opaque == "" {
		r.opaque = p.source
	}
	r.spend(1 + p.size*(1+len(text))/256)
}

func (r *costEstimate) items(s *jsonschema.Schema, items []any, depth int) {
	tuple, _ := s.Items.([]*jsonschema.Schema)
	every, _ := s.Items.(*jsonschema.Schema)
	additional, _ := s.AdditionalItems.(*jsonschema.Schema)
	tuple = slices.Concat(tuple, s.PrefixItems)
	for i, item := range items {
		if !r.spend(1) {
			return
		}
		if i < len(tuple) {
			r.apply(tuple[i], item, depth, 0)
		}
		for _, sub := range []*jsonschema.Schema{every, additional, s.Items2020, s.Contains, s.UnevaluatedItems} {
			r.apply(sub, item, depth, 0)
		}
	}
}

// properties rehearses an object's members, and returns the subschemas that
// their presence applies to the object itself.
func (r *costEstimate) properties(s *jsonschema.Schema, object map[string]any,
	depth int) (dependent []*jsonschema.Schema) {
	if !r.spend(len(object)*(1+len(s.PatternProperties)) + len(s.Dependencies) + len(s.DependentSchemas) +
		len(s.DependentRequired)) {
		return nil
	}
	additional, _ := s.AdditionalProperties.(*jsonschema.Schema)
	patterns := slices.SortedFunc(maps.Keys(s.PatternProperties), func(a, b jsonschema.Regexp) int {
		return cmp.Compare(a.String(), b.String())
	})
	for _, name := range slices.Sorted(maps.Keys(object)) {
		member := object[name]
		if declared := s.Properties[name]; declared != nil {
			r.apply(declared, member, depth, 0)
		} else {
			r.apply(additional, member, depth, 0)
			r.apply(s.UnevaluatedProperties, member, depth, 0)
		}
		for _, re := range patterns {
			r.match(re, name)
			r.apply(s.PatternProperties[re], member, depth, 0)
		}
		r.apply(s.PropertyNames, name, depth, 0)
		legacy, _ := s.Dependencies[name].(*jsonschema.Schema)
		dependent = append(dependent, legacy, s.DependentSchemas[name])
	}
	return dependent
}
