package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/spelling"
)

// maxParts bounds the subschemas that describe one value.
const maxParts = 200

// parts returns the schemas and all that they lead to for the same value.
func parts(resolver *schema.Resolver, schemas ...wire.Value) []wire.Value {
	all := slices.Clone(schemas)
	for i := 0; i < len(all) && len(all) < maxParts; i++ {
		target, _ := resolver.Target(all[i])
		more := []wire.Value{target, all[i].Get("then"), all[i].Get("else")}
		for _, keyword := range []string{"allOf", "anyOf", "oneOf"} {
			for _, item := range all[i].Get(keyword).Items() {
				more = append(more, item)
			}
		}
		for _, dependent := range all[i].Get("dependentSchemas").Members() {
			more = append(more, dependent)
		}
		for _, part := range more {
			if part.Exists() && len(all) < maxParts && !slices.Contains(all, part) {
				all = append(all, part)
			}
		}
	}
	return all
}

// Properties returns the schemas of each property that a schema declares, also
// through references and alternatives.
func Properties(root wire.Value) map[string][]wire.Value {
	resolver := schema.NewResolver(root)
	declared, _ := properties(parts(resolver, root))
	for name, schemas := range declared {
		declared[name] = parts(resolver, schemas...)
	}
	return declared
}

// properties also reports whether the parts invite other names, or list none at all.
func properties(parts []wire.Value) (declared map[string][]wire.Value, open bool) {
	declared, listed := map[string][]wire.Value{}, false
	for _, part := range parts {
		for name, property := range part.Get("properties").Members() {
			declared[name] = append(declared[name], property)
		}
		others := part.Get("additionalProperties")
		listed = listed || part.Has("properties")
		open = open || others.True() || others.Is(wire.Object) || part.Has("patternProperties")
	}
	return declared, open || !listed || len(parts) == maxParts
}

// SchemaOf returns the schema of the arguments of a tool or a prompt, given its definition.
func SchemaOf(definition wire.Value) wire.Value {
	if !definition.Get("arguments").Is(wire.Array) {
		return definition.Get("inputSchema")
	}
	declared := wire.Map{}
	for _, argument := range definition.Get("arguments").Items() {
		declared[argument.Get("name").Str()] = wire.Map{"type": "string"}
	}
	return wire.JSON(wire.Encode(wire.Map{"properties": declared}))
}

// Unknown is an argument that a schema does not declare.
type Unknown struct {
	// Name has the names of the objects around it, as in "filter.stauts".
	Name string
	// Meant is the declared name that it is close to, if that one was not sent too.
	Meant    string
	Declared []string
}

// Hint says what could stand in its place.
func (u Unknown) Hint() string {
	switch {
	case u.Meant != "":
		return "did you mean " + wire.Quote(u.Meant) + "?"
	case len(u.Declared) == 0:
		return "there are none"
	}
	return "there are " + wire.Brief(strings.Join(u.Declared, ", "))
}

// UnknownArguments returns the arguments, at any depth, that a server would ignore
// or refuse. Where the schema invites other names, only misspellings count.
func UnknownArguments(root, arguments wire.Value) []Unknown {
	resolver := schema.NewResolver(root)
	var found []Unknown
	var visit func(prefix string, v wire.Value, schemas []wire.Value)
	visit = func(prefix string, v wire.Value, schemas []wire.Value) {
		if len(schemas) == 0 || !v.Is(wire.Object) && !v.Is(wire.Array) {
			return
		}
		all := parts(resolver, schemas...)
		items := itemSchemas(all)
		for _, item := range v.Items() {
			visit(prefix, item, items)
		}
		declared, open := properties(all)
		names := slices.Sorted(maps.Keys(declared))
		for name, member := range v.Members() {
			if declared[name] != nil {
				visit(prefix+name+".", member, declared[name])
				continue
			}
			unsent := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return v.Has(name) })
			meant := spelling.Nearest(name, unsent)
			// An empty list of properties below the top is how some SDKs write a free-form object.
			if freeForm := prefix != "" && len(names) == 0; meant != "" || !open && !freeForm {
				found = append(found, Unknown{prefix + name, meant, names})
			}
		}
	}
	visit("", arguments, []wire.Value{root})
	return found
}

// Items returns the schemas of the items of a list that some schemas describe.
func Items(root wire.Value, schemas []wire.Value) []wire.Value {
	return parts(schema.NewResolver(root), itemSchemas(schemas)...)
}

func itemSchemas(schemas []wire.Value) []wire.Value {
	var items []wire.Value
	for _, s := range schemas {
		if item := s.Get("items"); item.Is(wire.Object) {
			items = append(items, item)
		}
	}
	return items
}
