//go:build external

package message

import (
	"iter"
	"maps"
	"path"
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// sampler makes valid instances from an official schema, so that a member
// which our own description forgot is still tried.
type sampler struct{ definitions wire.Value }

// Texts for strings whose syntax the schemas give by format, or leave to the prose.
var (
	textByFormat = map[string]string{"uri": "https://example.com/a", "uri-template": "notes:///{id}",
		"byte": "R0lGODlh"}
	textByKey = map[string]string{"mimeType": "image/gif", "lastModified": "2026-01-12T15:00:58Z",
		"resultType": spec.Complete}
)

// samples returns instances that have every member, and together take every branch.
func (s sampler) samples(key string, schema wire.Value) (all []any) {
	switch ref := schema.Get("$ref").Str(); {
	case path.Base(ref) == "JSONValue":
		return []any{"a"}
	case ref != "":
		return s.samples(key, s.definitions.Get(path.Base(ref)))
	case schema.Has("const"):
		return []any{schema.Get("const").Decode()}
	case schema.Has("enum"):
		return schema.Get("enum").Decode().([]any)
	case schema.Has("anyOf"):
		for _, branch := range schema.Get("anyOf").Items() {
			all = append(all, s.samples(key, branch)...)
		}
		return all
	case schema.Has("allOf"):
		merged := wire.Map{}
		for _, part := range schema.Get("allOf").Items() {
			maps.Copy(merged, s.samples(key, part)[0].(wire.Map))
		}
		return []any{merged}
	}
	switch schema.Get("type").Str() {
	case "object":
		return s.objects(schema)
	case "array":
		for _, item := range s.samples(key, schema.Get("items")) {
			all = append(all, []any{item})
		}
		return all
	case "integer", "number":
		return []any{1}
	case "boolean":
		return []any{true}
	}
	for _, text := range []string{textByFormat[schema.Get("format").Str()], textByKey[key]} {
		if text != "" {
			return []any{text}
		}
	}
	return []any{"a"}
}

func (s sampler) objects(schema wire.Value) []any {
	members, first := map[string][]any{}, wire.Map{}
	for key, member := range schema.Get("properties").Members() {
		members[key] = s.samples(key, member)
	}
	if rest := schema.Get("additionalProperties"); rest.Len() > 0 {
		members["com.example/a"] = s.samples("", rest)
	}
	for key, values := range members {
		first[key] = values[0]
	}
	all := []any{first}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		for _, value := range members[key][1:] {
			all = append(all, with(first, key, value))
		}
	}
	return all
}

// removed stands for a member that is taken out.
type removed struct{}

func with(object wire.Map, key string, value any) wire.Map {
	changed := maps.Clone(object)
	if changed[key] = value; value == (removed{}) {
		delete(changed, key)
	}
	return changed
}

var replacements = []any{
	nil, true, 0, 2, -1, 0.5, "", "x y", "https://example.com/b", "text", "url",
	[]any{}, []any{1}, slices.Repeat([]any{"user"}, 101), wire.Map{}, wire.Map{"x": 1}, wire.Map{"x": nil},
}

// mutation is one change to a message.
type mutation struct {
	// place is a pointer with * for each index.
	place string
	// to is the JSON that was put there, and is empty for a removal.
	to string
	// within is the outline of the object that was changed. Samples share most
	// of their parts, and each part is worth trying once.
	within string
}

// outline keeps an object's keys and strings, which are what tells variants apart.
func outline(v any) map[string]string {
	object, _ := v.(wire.Map)
	kept := map[string]string{}
	for key, member := range object {
		kept[key], _ = member.(string)
	}
	return kept
}

// mutants yields each value that differs from v in one place.
func mutants(place string, v any) iter.Seq2[mutation, any] {
	return func(yield func(mutation, any) bool) {
		within := wire.Encode(outline(v))
		change := func(place string, old any, put func(any) any) {
			for _, value := range replacements {
				yield(mutation{place, wire.Encode(value), within}, put(value))
			}
			for m, value := range mutants(place, old) {
				yield(m, put(value))
			}
		}
		switch v := v.(type) {
		case []any:
			change(place+"/*", v[0], func(item any) any { return []any{item} })
		case wire.Map:
			yield(mutation{place + "/unknown", "1", within}, with(v, "unknown", 1))
			for _, key := range slices.Sorted(maps.Keys(v)) {
				yield(mutation{place + "/" + key, "", within}, with(v, key, removed{}))
				change(place+"/"+key, v[key], func(value any) any { return with(v, key, value) })
			}
		}
	}
}
