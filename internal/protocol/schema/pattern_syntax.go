package schema

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Syntax is what a pattern's text shows. Nothing is matched to learn it.
type Syntax struct {
	// Fault, unless empty, says why JavaScript refuses the pattern under the u
	// flag, with which validators compile it. Not every refusal is foreseen.
	Fault string
	// Lookaround and Property tell that it has (?=…) or one of its kin, and \p{…}.
	Lookaround, Property bool
	// NotPython, unless empty, names the first thing in it that JavaScript has and Python's re module lacks.
	NotPython string
}

// Patterns returns a subschema's pattern and the keys of its patternProperties.
func Patterns(s wire.Value) (sources []string) {
	if pattern := s.Get("pattern"); pattern.Is(wire.String) {
		sources = append(sources, pattern.Str())
	}
	for key := range s.Get("patternProperties").Members() {
		sources = append(sources, key)
	}
	return sources
}

// SyntaxOf reads an ECMA-262 pattern in linear time.
func SyntaxOf(source string) Syntax {
	r := &patternReader{rest: source, names: map[string]bool{}}
	for r.rest != "" && r.Fault == "" {
		r.term()
	}
	if len(r.open) > 0 {
		r.fail("a group is not closed")
	}
	// A reference may come before its group, so they are compared at the end.
	if r.highestReference > r.groups {
		r.fail(`\` + strconv.Itoa(r.highestReference) + " refers to no group")
	}
	for _, name := range r.referredNames {
		if !r.names[name] {
			r.fail(`\k<` + name + "> refers to no group")
		}
	}
	return r.Syntax
}

type patternReader struct {
	Syntax
	rest string
	// open tells of each open group whether it may be repeated once it closes.
	open       []bool
	repeatable bool

	groups, highestReference int
	names                    map[string]bool
	referredNames            []string
}

func (r *patternReader) notPython(what string) { r.NotPython = cmp.Or(r.NotPython, what) }

// upTo consumes the text up to a closing character, and that character.
func (r *patternReader) upTo(closing string) string {
	text, rest, closed := strings.Cut(r.rest, closing)
	if r.rest = rest; !closed {
		r.fail("a " + closing + " is missing")
	}
	return text
}

func (r *patternReader) fail(why string) { r.Fault = cmp.Or(r.Fault, why) }

func (r *patternReader) next() rune {
	c, size := utf8.DecodeRuneInString(r.rest)
	r.rest = r.rest[size:]
	return c
}

// take consumes the first of the prefixes that is there.
func (r *patternReader) take(prefixes ...string) (found bool) {
	for _, prefix := range prefixes {
		if r.rest, found = strings.CutPrefix(r.rest, prefix); found {
			break
		}
	}
	return found
}

// span consumes a run of the given characters.
func (r *patternReader) span(characters string) string {
	before := r.rest
	r.rest = strings.TrimLeft(r.rest, characters)
	return before[:len(before)-len(r.rest)]
}

func (r *patternReader) term() {
	repeatable := r.repeatable
	r.repeatable = false
	switch c := r.next(); c {
	case '^', '$', '|':
	case '*', '+', '?', '{':
		if c == '{' {
			r.count()
		}
		if r.take("?"); !repeatable {
			r.fail(string(c) + " has nothing to repeat")
		}
	case '(':
		r.group()
	case ')':
		if len(r.open) == 0 {
			r.fail(") closes no group")
			return
		}
		r.repeatable, r.open = r.open[len(r.open)-1], r.open[:len(r.open)-1]
	case ']', '}':
		r.fail(string(c) + " is not escaped")
	case '[':
		r.class()
		r.repeatable = true
	case '\\':
		if r.repeatable = !r.take("b", "B"); r.repeatable && !r.reference() {
			r.escape(`^$\.*+?()[]{}|/`)
		}
	default:
		r.repeatable = true
	}
}

const digits = "0123456789"

// reference reads what follows a backslash if that refers to a group, by number or by name.
func (r *patternReader) reference() bool {
	if r.take("k<") {
		r.referredNames = append(r.referredNames, r.upTo(">"))
		return true
	}
	if strings.HasPrefix(r.rest, "0") {
		return false
	}
	// A number too large to parse gives the largest int.
	number, _ := strconv.Atoi(r.span(digits))
	r.highestReference = max(r.highestReference, number)
	return number > 0
}

// count reads the rest of {n}, {n,} or {n,m}.
func (r *patternReader) count() {
	least, most := r.span(digits), ""
	if r.take(",") {
		most = r.span(digits)
	}
	low, _ := strconv.Atoi(least)
	if high, err := strconv.Atoi(most); least == "" || !r.take("}") || err == nil && high < low {
		r.fail("{ begins no valid count")
	}
}

func (r *patternReader) group() {
	lookaround := r.take("?=", "?!", "?<=", "?<!")
	r.Lookaround, r.open = r.Lookaround || lookaround, append(r.open, !lookaround)
	switch {
	case lookaround:
	case r.take("?<"):
		r.names[r.upTo(">")] = true
		r.groups++
		r.notPython("a group that begins (?<")
	case r.take("?"):
		if flags := r.span("ims-"); !r.take(":") {
			r.fail("JavaScript has no group that begins (?" + flags + string(r.next()))
		}
	default:
		r.groups++
	}
}

// What an escape stands for when it is a set, or its value is not worked out.
const (
	aSet         rune = -1
	anyCharacter rune = -2
)

func (r *patternReader) class() {
	r.take("^")
	member := func() rune {
		if c := r.next(); c != '\\' {
			return c
		}
		return r.escape(`^$\.*+?()[]{}|/-`)
	}
	for !r.take("]") {
		if r.rest == "" {
			r.fail("a class is not closed")
			return
		}
		if low := member(); !strings.HasPrefix(r.rest, "-]") && r.rest != "-" && r.take("-") {
			if high := member(); low == aSet || high == aSet || high >= 0 && high < low {
				r.fail("a class has a range that is not valid")
			}
		}
	}
}

// escape reads what follows a backslash. plain lists what stands for itself there.
func (r *patternReader) escape(plain string) rune {
	if r.rest == "" {
		r.fail(`it ends in \`)
		return anyCharacter
	}
	switch c := r.next(); {
	case strings.ContainsRune(plain, c):
		return c
	case strings.ContainsRune("dDsSwW", c):
		return aSet
	case (c == 'p' || c == 'P') && r.take("{"):
		if name := r.upTo("}"); !isProperty(name) {
			r.fail(`JavaScript has no property \p{` + name + "}" + propertyHint(name))
		}
		r.Property = true
		r.notPython(`\p{...}`)
		return aSet
	case c == 'u' && r.take("{"):
		if code, err := strconv.ParseUint(r.upTo("}"), 16, 32); err != nil || code > utf8.MaxRune {
			r.fail(`\u{...} holds no code point`)
		}
		r.notPython(`\u{...}`)
	case c == '0' && r.span(digits) != "":
		r.fail("an octal escape is not allowed")
	case c == 'x' || c == 'u':
		size := map[rune]int{'x': 2, 'u': 4}[c]
		hex := r.rest[:min(size, len(r.rest))]
		if _, err := strconv.ParseUint(hex, 16, 32); err != nil || len(hex) < size {
			r.fail(`\` + string(c) + " lacks its hexadecimal digits")
		}
		r.rest = r.rest[len(hex):]
	case c == 'c':
		if letter := r.next() | ('a' - 'A'); letter < 'a' || letter > 'z' {
			r.fail(`\c lacks its letter`)
		}
		r.notPython(`\c`)
	case !strings.ContainsRune("bfnrtv0", c):
		r.fail(`\` + string(c) + " is no valid escape there")
	}
	return anyCharacter
}
