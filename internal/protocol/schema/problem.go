package schema

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Problem is one place where a document breaks its schema.
type Problem struct {
	// Pointer is the JSON Pointer of the place. It is empty for the root.
	Pointer string
	Reason  string
}

// String gives the problem as a phrase.
func (p Problem) String() string {
	if p.Pointer == "" {
		return p.Reason
	}
	return "at " + p.Pointer + ": " + p.Reason
}

// problems flattens the library's error, whose order follows Go's maps, into
// a sorted list with one problem for each place.
func problems(err error) []Problem {
	var tree *jsonschema.ValidationError
	if !errors.As(err, &tree) {
		return nil
	}
	return flatten(tree)
}

func flatten(e *jsonschema.ValidationError) []Problem {
	switch k := e.ErrorKind.(type) {
	case *kind.Schema, *kind.Group, *kind.Reference, *kind.AllOf:
		var all []Problem
		for _, cause := range e.Causes {
			all = append(all, flatten(cause)...)
		}
		slices.SortFunc(all, func(a, b Problem) int {
			return cmp.Or(cmp.Compare(a.Pointer, b.Pointer), cmp.Compare(a.Reason, b.Reason))
		})
		return slices.CompactFunc(all, func(a, b Problem) bool { return a.Pointer == b.Pointer })
	case *kind.AnyOf, *kind.OneOf:
		if len(e.Causes) > 0 {
			return nearestAlternative(e)
		}
	case *kind.AdditionalProperties:
		slices.Sort(k.Properties)
	case *kind.PropertyNames:
		// The library goes on writing to this error's location, so only the name can be trusted.
		return []Problem{{Reason: "the property name " + wire.Quote(k.Property) + " is not allowed"}}
	}
	var pointer strings.Builder
	for _, token := range e.InstanceLocation {
		pointer.WriteString(wire.Pointer("", wire.Brief(token)))
	}
	return []Problem{{pointer.String(), reason(e.ErrorKind)}}
}

// nearestAlternative explains a failed anyOf or oneOf by the branch that got
// furthest into the value, which is most likely the one that was meant.
func nearestAlternative(e *jsonschema.ValidationError) []Problem {
	var nearest []Problem
	for _, cause := range e.Causes {
		branch := flatten(cause)
		if nearest == nil || strings.Count(branch[0].Pointer, "/") > strings.Count(nearest[0].Pointer, "/") {
			nearest = branch
		}
	}
	return nearest
}

func reason(k jsonschema.ErrorKind) string {
	switch k := k.(type) {
	case *kind.Enum:
		return fmt.Sprintf("got %s, want one of %s", wire.Brief(wire.Encode(k.Got)),
			wire.Brief(wire.Encode(k.Want[:min(len(k.Want), 20)])))
	case *kind.FalseSchema:
		return "no value is allowed here"
	}
	// A lone error prints as "at '': REASON". That saves importing a message printer.
	text := (&jsonschema.ValidationError{ErrorKind: k}).Error()
	return wire.Brief(strings.TrimPrefix(text, "at '': "))
}
