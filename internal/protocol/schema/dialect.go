// Package schema reads the JSON Schemas that servers publish. It is pure and
// deterministic: it loads nothing, and bounds its work by counting steps, never
// by a clock. What it cannot settle within those bounds, it calls undecided.
package schema

import (
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Dialect is a release of JSON Schema. Later releases are greater.
type Dialect int

// The dialects.
const (
	UnknownDialect Dialect = iota
	Draft4
	Draft6
	Draft7
	Draft2019
	Draft2020
)

var dialects = [...]struct{ name, path string }{
	UnknownDialect: {"an unknown dialect", ""},
	Draft4:         {"draft-04", "json-schema.org/draft-04/schema"},
	Draft6:         {"draft-06", "json-schema.org/draft-06/schema"},
	Draft7:         {"draft-07", "json-schema.org/draft-07/schema"},
	Draft2019:      {"2019-09", "json-schema.org/draft/2019-09/schema"},
	Draft2020:      {"2020-12", "json-schema.org/draft/2020-12/schema"},
}

// String returns the dialect's usual name.
func (d Dialect) String() string { return dialects[d].name }

// URL returns the dialect's identifier, as its metaschema spells it.
func (d Dialect) URL() string {
	if d < Draft2019 {
		return "http://" + dialects[d].path + "#"
	}
	return "https://" + dialects[d].path
}

// DialectOf returns the dialect that a schema declares. One that declares none
// is 2020-12, as the protocol prescribes.
func DialectOf(root wire.Value) Dialect {
	declared := root.Get("$schema")
	if !declared.Is(wire.String) {
		return Draft2020
	}
	_, path, _ := strings.Cut(strings.TrimSuffix(declared.Str(), "#"), "://")
	for d := Draft4; d <= Draft2020; d++ {
		if dialects[d].path == path {
			return d
		}
	}
	return UnknownDialect
}

// holding says how a keyword holds subschemas.
type holding int

const (
	holdsNone  holding = iota
	holdsOne           // its value is a schema
	holdsList          // its value is an array of schemas
	holdsNamed         // its value is an object of schemas
)

// holds returns how a keyword with this value holds subschemas, and the first
// dialect that has the keyword.
func holds(keyword string, value wire.Value) (holding, Dialect) {
	switch keyword {
	case "items":
		if value.Is(wire.Array) {
			return holdsList, Draft4
		}
		return holdsOne, Draft4
	case "additionalProperties", "additionalItems", "not":
		return holdsOne, Draft4
	case "contains", "propertyNames":
		return holdsOne, Draft6
	case "if", "then", "else":
		return holdsOne, Draft7
	case "unevaluatedProperties", "unevaluatedItems", "contentSchema":
		return holdsOne, Draft2019
	case "allOf", "anyOf", "oneOf":
		return holdsList, Draft4
	case "prefixItems":
		return holdsList, Draft2020
	case "properties", "patternProperties", "definitions", "dependencies":
		return holdsNamed, Draft4
	case "$defs", "dependentSchemas":
		return holdsNamed, Draft2019
	}
	return holdsNone, UnknownDialect
}

// IsSchema reports whether a value has the form of a schema: an object or a boolean.
func IsSchema(v wire.Value) bool { return v.Is(wire.Object) || v.Is(wire.Bool) }

// Types returns the names under a schema's "type", whether it has one or a list.
func Types(s wire.Value) []string {
	t := s.Get("type")
	if t.Is(wire.String) {
		return []string{t.Str()}
	}
	return t.Strings()
}

// typeNames is indexed by wire.Kind.
var typeNames = [...]string{"", "null", "boolean", "number", "string", "array", "object"}

// TypeOf returns the narrowest type name that a value has.
func TypeOf(v wire.Value) string {
	if v.IsInteger() {
		return "integer"
	}
	return typeNames[v.Kind()]
}

// Admits reports whether one of the type names covers the type t.
func Admits(types []string, t string) bool {
	for _, name := range types {
		if name == t || name == "number" && t == "integer" {
			return true
		}
	}
	return false
}
