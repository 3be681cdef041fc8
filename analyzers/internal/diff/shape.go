package diff

import (
	"maps"
	"math"
	"slices"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// classes are the JSON types. A schema is compared one class at a time, so that
// a list of types, anyOf and an enum of mixed values all read alike.
var classes = []string{"object", "array", "string", "number", "boolean", "null"}

// assertions has the keywords that are compared as a whole, each with the class
// that it is about, or "" for all. Adding one can only narrow a schema, unless
// it is in entangled.
var assertions = map[string]string{
	"pattern": "string", "format": "", "multipleOf": "number",
	"uniqueItems": "array", "contains": "array", "minContains": "array", "maxContains": "array", "prefixItems": "array",
	"additionalItems": "array", "unevaluatedItems": "array",
	"patternProperties": "object", "propertyNames": "object", "dependencies": "object", "dependentRequired": "object",
	"dependentSchemas": "object", "unevaluatedProperties": "object",
	"not": "", "if": "", "then": "", "else": "", "$ref": "", "$dynamicRef": "", "$recursiveRef": "",
}

// entangled are the assertions that change what other keywords mean, or whose meaning is elsewhere.
var entangled = []string{"patternProperties", "prefixItems", "minContains", "if", "$ref", "$dynamicRef",
	"$recursiveRef"}

// limits has the keywords for the lower and the upper bound of each class.
var limits = map[string][2]string{
	"number": {"minimum", "maximum"}, "string": {"minLength", "maxLength"},
	"array": {"minItems", "maxItems"}, "object": {"minProperties", "maxProperties"},
}

// bound is a lower bound. An upper one is kept negated, so tighter is always greater.
type bound struct {
	value     float64
	exclusive bool
}

func (b bound) tighter(than bound) bool {
	return b.value > than.value || b.value == than.value && b.exclusive && !than.exclusive
}

// shape is what one branch asks of the values of one class.
type shape struct {
	branch
	// values, unless nil, holds all that are allowed, in canonical form.
	values  map[string]bool
	integer bool
	bounds  [2]bound
	// properties, others and items hold the schemas that all apply in their place.
	properties    map[string][]wire.Value
	others, items []wire.Value
	required      map[string]bool
	asserted      map[string][]wire.Value
}

// shapeOf returns nil when the branch takes no value of the class.
func (d document) shapeOf(b branch, class string) *shape {
	none := bound{value: math.Inf(-1)}
	s := &shape{branch: b, bounds: [2]bound{none, none}, properties: map[string][]wire.Value{},
		required: map[string]bool{}, asserted: map[string][]wire.Value{}}
	switch class {
	case "boolean":
		s.values = map[string]bool{"true": true, "false": true}
	case "null":
		s.values = map[string]bool{"null": true}
	case "string", "array", "object":
		s.bounds[0].value = 0
	}
	for _, part := range b.parts {
		types := schema.Types(part)
		whole := class == "number" && !slices.Contains(types, class) && slices.Contains(types, "integer")
		if part.Has("type") && !whole && !slices.Contains(types, class) &&
			(class != "null" || !part.Get("nullable").True()) {
			return nil
		}
		s.integer = s.integer || whole
		for keyword, value := range part.Members() {
			if !d.spend(1 + value.Len()) {
				return nil
			}
			d.absorb(s, class, part, keyword, value)
		}
	}
	if s.values != nil && len(s.values) == 0 {
		return nil
	}
	for i, b := range s.bounds {
		if s.integer && b.exclusive {
			s.bounds[i] = bound{value: math.Floor(b.value) + 1}
		}
	}
	return s
}

func (d document) absorb(s *shape, class string, part wire.Value, keyword string, value wire.Value) {
	if about, found := assertions[keyword]; found {
		resolved := false
		if keyword == "$ref" {
			target, _ := d.refs.Target(part)
			resolved = target.Exists()
		}
		applies := about == class || about == "" && (keyword != "format" || class == "string")
		if applies && !resolved && (keyword != "uniqueItems" || value.True()) {
			s.asserted[keyword] = append(s.asserted[keyword], value)
		}
		return
	}
	switch class + " " + keyword {
	case class + " const":
		s.allow(class, []wire.Value{value})
	case class + " enum":
		var listed []wire.Value
		for _, item := range value.Items() {
			listed = append(listed, item)
		}
		s.allow(class, listed)
	case class + " " + limits[class][0]:
		s.limit(0, value, class == "number" && part.Get("exclusiveMinimum").True())
	case class + " " + limits[class][1]:
		s.limit(1, value, class == "number" && part.Get("exclusiveMaximum").True())
	case "number exclusiveMinimum":
		s.limit(0, value, true)
	case "number exclusiveMaximum":
		s.limit(1, value, true)
	case "object properties":
		for name, property := range value.Members() {
			s.properties[name] = append(s.properties[name], property)
		}
	case "object required":
		for _, name := range value.Strings() {
			s.required[name] = true
		}
	case "object additionalProperties":
		s.others = append(s.others, value)
	case "array items":
		if value.Is(wire.Array) {
			s.asserted["prefixItems"] = append(s.asserted["prefixItems"], value)
		} else {
			s.items = append(s.items, value)
		}
	}
}

// allow keeps only the listed values of the class.
func (s *shape) allow(class string, listed []wire.Value) {
	kept := map[string]bool{}
	for _, v := range listed {
		if text := v.Canonical(); schema.Admits([]string{class}, schema.TypeOf(v)) &&
			(s.values == nil || s.values[text]) {
			kept[text] = true
		}
	}
	s.values = kept
}

func (s *shape) limit(side int, number wire.Value, exclusive bool) {
	value, isNumber := number.Float()
	if side == 1 {
		value = -value
	}
	if b := (bound{value, exclusive}); isNumber && b.tighter(s.bounds[side]) {
		s.bounds[side] = b
	}
}

// plain reports whether the shape asks nothing beyond its type and its values.
func (s *shape) plain(class string) bool {
	open := math.IsInf(s.bounds[1].value, -1) &&
		(math.IsInf(s.bounds[0].value, -1) || class != "number" && s.bounds[0].value == 0)
	return open && len(s.asserted)+len(s.properties)+len(s.required)+len(s.others)+len(s.items) == 0
}

// shapes returns the ways in which branches take a class. Those that only list
// values are joined, and one that takes the whole class stands for all.
func (d document) shapes(branches []branch, class string) (all []*shape) {
	var listed, whole *shape
	for _, b := range branches {
		s := d.shapeOf(b, class)
		switch {
		case s == nil:
		case s.plain(class) && s.values != nil && listed != nil:
			maps.Copy(listed.values, s.values)
		case s.plain(class) && s.values != nil:
			listed, all = s, append(all, s)
		default:
			if all = append(all, s); s.plain(class) && !s.integer && s.oneOfs == nil && class != "object" &&
				class != "array" {
				whole = s
			}
		}
	}
	if whole != nil {
		return []*shape{whole}
	}
	return all
}
