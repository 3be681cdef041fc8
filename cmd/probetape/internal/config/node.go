package config

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/spelling"
)

// source is one file while it is being read.
type source struct {
	path string
	doc  *document
	// borrowed is set for a client's file, whose other keys are not ours to judge.
	borrowed bool
	*loader
}

// node is a value in a source. Its readers report what is wrong with it and
// return a zero value, so that one pass finds every problem. None quotes a value
// that could be a credential.
type node struct {
	wire.Value
	key string
	in  *source
}

func (n node) problem(format string, args ...any) *problem {
	return &problem{n.in.path, n.in.doc.line(n.Value), n.key, fmt.Sprintf(format, args...)}
}

// place gives the file and the line as editors and terminals link them.
func (n node) place() string {
	return filepath.ToSlash(n.in.path) + ":" + strconv.Itoa(n.in.doc.line(n.Value))
}

func (n node) fail(format string, args ...any) { n.in.errors.add(n.problem(format, args...)) }

func (n node) notice(format string, args ...any) { n.in.notices.add(n.problem(format, args...)) }

func (n node) mustBe(what string) {
	kind := map[wire.Kind]string{wire.Null: "empty", wire.String: "text", wire.Array: "a list",
		wire.Object: "a map"}[n.Kind()]
	if kind == "" {
		kind = n.Kind().String()
	}
	n.fail("must be %s, not %s", what, kind)
}

func (n node) child(name string, v wire.Value) node {
	if quoted := wire.Quote(name); quoted != `"`+name+`"` || name == "" {
		name = quoted
	}
	if n.key != "" {
		name = n.key + "." + name
	}
	return node{v, name, n.in}
}

// members visits a map, and reports whether the node is one.
func (n node) members(visit func(name string, member node)) bool {
	if !n.Is(wire.Object) {
		n.mustBe("a map")
		return false
	}
	seen := map[string]wire.Value{}
	for name, v := range n.Members() {
		member := n.child(name, v)
		if first, ok := seen[name]; ok {
			member.fail("is set twice, first on line %d", n.in.doc.line(first))
			continue
		}
		seen[name] = v
		visit(name, member)
	}
	return true
}

// fields maps the keys of a map to their readers.
type fields map[string]func(node)

// consentKeys are what people try in order to put a consent flag into a config.
var consentKeys = []string{"iownthisserver", "calltools", "allowmutating", "allowfuzzing", "allowburst", "consent"}

// object reads a map of our own keys. A key with no value counts as absent.
func (n node) object(known fields) bool { return n.readFields(known, false) }

func (n node) readFields(known fields, othersAllowed bool) bool {
	return n.members(func(name string, member node) {
		if read := known[name]; read != nil {
			if !member.Is(wire.Null) {
				read(member)
			}
			return
		}
		if othersAllowed {
			if near := misspelt(name, known); near != "" {
				member.notice("is ignored; did you mean %q?", near)
			}
			return
		}
		switch near := spelling.Nearest(name, slices.Sorted(maps.Keys(known))); {
		case slices.Contains(consentKeys, spelling.Fold(name)):
			member.fail("a config cannot give this consent: use the command line's flags")
		case near != "":
			member.fail("unknown key; did you mean %q?", near)
		default:
			member.fail("unknown key; the keys here are %s", strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		}
	})
}

// misspelt returns the key of ours that one in a client's file is all but sure to mean, or "".
func misspelt(name string, known fields) string {
	near := spelling.Nearest(name, slices.Sorted(maps.Keys(known)))
	if spelling.Distance(spelling.Fold(name), spelling.Fold(near)) > len(near)/6 {
		return ""
	}
	return near
}

// list reads a list. The result is nil only where the node is not one.
func list[T any](n node, read func(node) T) []T {
	if !n.Is(wire.Array) {
		n.mustBe("a list")
		return nil
	}
	all := []T{}
	for i, item := range n.Items() {
		all = append(all, read(node{item, n.key + "[" + strconv.Itoa(i) + "]", n.in}))
	}
	return all
}

// word reads any scalar as it was written: nobody quotes a port or a code.
func (n node) word() string {
	switch n.Kind() {
	case wire.String:
		return n.Str()
	case wire.Number, wire.Bool:
		return n.Raw()
	default:
		n.mustBe("text")
		return ""
	}
}

// text reads a word that is not empty.
func (n node) text() string {
	if n.Raw() == `""` {
		n.fail("must not be empty")
	}
	return n.word()
}

func (n node) texts() []string { return list(n, node.text) }

// toolNames tells of characters that do not show, since a forbidden name with
// one of them would never match.
func (n node) toolNames() []string {
	return list(n, func(n node) string {
		name := n.text()
		if name != strings.TrimSpace(name) || strings.ContainsFunc(name, func(r rune) bool {
			return !unicode.IsPrint(r)
		}) {
			n.notice("%+q has a space or a character that does not show, and matches only that very name",
				wire.Brief(name))
		}
		return name
	})
}

// path reads a path, which is relative to the file that holds it.
func (n node) path() string { return resolve(filepath.Dir(n.in.path), n.text()) }

func resolve(dir, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

func (n node) flag() bool {
	if !n.Is(wire.Bool) {
		n.mustBe("true or false")
	}
	return n.True()
}

func (n node) oneOf(choices ...string) string {
	choice := strings.ToLower(strings.TrimSpace(n.Str()))
	if !slices.Contains(choices, choice) {
		n.fail("must be one of %s, not %s", strings.Join(choices, ", "), n.Value)
		return ""
	}
	return choice
}

// integer reads a whole number, also one in quotes.
func (n node) integer(least, most int) int {
	i, ok := n.Int()
	if n.Is(wire.String) {
		i, ok = wire.JSON(n.Str()).Int()
	}
	if !ok || i < int64(least) || i > int64(most) {
		n.fail("must be a whole number from %d to %d, not %s", least, most, n.Value)
		return 0
	}
	return int(i)
}

// json reads foreign JSON, such as a tool's arguments, onto one line.
func (n node) json() string {
	start, end := n.Span()
	if i, _ := slices.BinarySearch(n.in.doc.unclear, start); i < len(n.in.doc.unclear) && n.in.doc.unclear[i] < end {
		for text := range n.Texts() {
			at, _ := text.Span()
			if _, unclear := slices.BinarySearch(n.in.doc.unclear, at); unclear {
				node{text, n.key, n.in}.fail("%s could be text or a number: quote it, or write the number as in JSON",
					wire.Brief(text.Str()))
			}
		}
	}
	return wire.Encode(n.Value)
}
