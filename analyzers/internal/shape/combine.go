package shape

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func is(expected string, holds func(wire.Value) bool) shape {
	return func(w *walk, v wire.Value) {
		if !holds(v) {
			w.wrong(v, expected)
		}
	}
}

func kind(k wire.Kind) shape { return is(k.String(), func(v wire.Value) bool { return v.Is(k) }) }

// The plain shapes. Each rejects a value that is absent.
var (
	anything  = is("any value", wire.Value.Exists)
	text      = kind(wire.String)
	boolean   = kind(wire.Bool)
	number    = kind(wire.Number)
	anyObject = kind(wire.Object)
	integer   = is("an integer", wire.Value.IsInteger)
	texts     = arrayOf(text)
	id        = is("a string or an integer", func(v wire.Value) bool { return v.Is(wire.String) || v.IsInteger() })
	fraction  = is("a number from 0 to 1", func(v wire.Value) bool {
		f, ok := v.Float()
		return ok && f >= 0 && f <= 1
	})
)

// word is one of some strings.
func word(words ...string) shape {
	return func(w *walk, v wire.Value) {
		if !slices.Contains(words, v.Str()) {
			w.wrong(v, alternatives(words))
		}
	}
}

func alternatives(words []string) string {
	quoted := make([]string, len(words))
	for i, s := range words {
		quoted[i] = strconv.Quote(s)
	}
	return strings.Join(quoted, " or ")
}

func arrayOf(item shape) shape {
	return func(w *walk, v wire.Value) {
		if !v.Is(wire.Array) {
			w.wrong(v, "an array")
		}
		for i, member := range v.Items() {
			w.into(step{index: i, inArray: true}, item, member)
		}
	}
}

func mapOf(value shape) shape {
	return object(func(w *walk, v wire.Value) {
		for key, member := range v.Members() {
			w.into(step{key: key}, value, member)
		}
	})
}

// object applies its parts, most of which are members, to a value that is an object.
func object(parts ...shape) shape {
	members := all(parts...)
	return func(w *walk, v wire.Value) {
		if v.Is(wire.Object) {
			members(w, v)
		} else {
			w.wrong(v, "an object")
		}
	}
}

func all(parts ...shape) shape {
	return func(w *walk, v wire.Value) {
		for _, part := range parts {
			part(w, v)
		}
	}
}

// must is a member that has to be there.
func must(key string, s shape) shape {
	return func(w *walk, v wire.Value) { w.into(step{key: key}, s, v.Get(key)) }
}

// may is a member that can be left out, which null does not do.
func may(key string, s shape) shape {
	snake := snakeCase(key)
	return func(w *walk, v wire.Value) {
		member, before := v.Get(key), len(w.Problems)
		if member.Exists() {
			w.into(step{key: key}, s, member)
		} else if snake != key && v.Has(snake) && !v.Get(snake).Is(wire.Null) {
			w.into(step{key: snake}, func(w *walk, _ wire.Value) {
				w.report(Problem{Grade: Legal, Observed: "is a member that clients ignore",
					Expected: "the name " + key})
			}, member)
			return
		}
		if member.Is(wire.Null) && len(w.Problems) > before {
			w.Problems[before].Expected += ", or no such member"
		}
	}
}

// snakeCase spells a key as serializers in Python and Rust do unless told otherwise.
func snakeCase(key string) string {
	var b strings.Builder
	for _, c := range key {
		if unicode.IsUpper(c) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(c))
	}
	return b.String()
}

// added is for optional members that came with a revision.
func added(revision spec.Revision, members ...shape) shape {
	return from(revision, all(members...), atWorst(Legal, all(members...)))
}

// from picks one shape from a revision on, and another before it.
func from(revision spec.Revision, later, earlier shape) shape {
	return func(w *walk, v wire.Value) {
		if w.revision >= revision {
			later(w, v)
		} else {
			earlier(w, v)
		}
	}
}

func since(revision spec.Revision, parts ...shape) shape { return from(revision, all(parts...), all()) }

// legacy and modern are for what only one era has.
func legacy(parts ...shape) shape { return from(spec.Modern, all(), all(parts...)) }
func modern(parts ...shape) shape { return since(spec.Modern, parts...) }

// variant is one of the shapes that a tag tells apart.
type variant struct {
	tag   string
	since spec.Revision
	shape shape
}

// tagged is an object whose shape depends on the string under a key.
func tagged(key string, variants ...variant) shape {
	return object(func(w *walk, v wire.Value) {
		tag := v.Get(key).Str()
		at := slices.IndexFunc(variants, func(c variant) bool { return c.tag == tag })
		if at >= 0 && variants[at].since <= w.revision {
			variants[at].shape(w, v)
			return
		}
		var known []string
		for _, c := range variants {
			if c.since <= w.revision {
				known = append(known, c.tag)
			}
		}
		if refusal := must(key, word(known...)); at < 0 {
			refusal(w, v)
		} else {
			all(premature(refusal), atWorst(Legal, variants[at].shape))(w, v)
		}
	})
}

// premature is for the use of something that only a later revision has.
// Official SDKs do that, since they send a handler's result as it is.
func premature(s shape) shape {
	s = atWorst(Tolerated, s)
	return from(spec.Rev20250618, under("negotiated-version-respected", s),
		under("negotiated-version-respected-should", s))
}

// anyOf is met by any of its shapes. If none fits, the problems are the first one's.
func anyOf(shapes ...shape) shape {
	return func(w *walk, v wire.Value) {
		for _, s := range shapes[1:] {
			trial := walk{revision: w.revision, counts: map[spec.Requirement]int{}, setting: setting{worst: Breaking}}
			if s(&trial, v); len(trial.Problems) == 0 {
				return
			}
		}
		shapes[0](w, v)
	}
}
