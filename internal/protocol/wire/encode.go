package wire

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Map is a JSON object to be sent. Its values may be Values.
type Map = map[string]any

// Encode writes foreign JSON on one line, with sorted keys. It panics on what
// JSON cannot hold, which only a bug can hand it.
func Encode(v any) string {
	var b strings.Builder
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(v); err != nil {
		panic(fmt.Sprintf("wire: cannot encode %T: %v", v, err))
	}
	return strings.TrimSuffix(b.String(), "\n")
}

// MarshalJSON writes the value as it was read, and Missing as null.
func (v Value) MarshalJSON() ([]byte, error) {
	if !v.Exists() {
		return []byte("null"), nil
	}
	return []byte(v.Raw()), nil
}

// Decode returns the value as maps, slices, strings, booleans, nil and json.Number.
func (v Value) Decode() any { return v.decode(Value.Raw) }

func (v Value) decode(number func(Value) string) any {
	switch v.Kind() {
	case Object:
		m := Map{}
		for key, member := range v.Members() {
			m[key] = member.decode(number)
		}
		return m
	case Array:
		items := []any{}
		for _, item := range v.Items() {
			items = append(items, item.decode(number))
		}
		return items
	case String:
		return v.Str()
	case Number:
		return json.Number(number(v))
	case Bool:
		return v.True()
	default:
		return nil
	}
}

// Canonical returns a text that is the same for equal values, whatever their
// key order, spacing, escapes and spelling of numbers. Missing gives "".
func (v Value) Canonical() string {
	switch v.Kind() {
	case Missing:
		return ""
	case Number:
		return canonicalNumber(v)
	default:
		return Encode(v.decode(canonicalNumber))
	}
}

func canonicalNumber(v Value) string {
	if !strings.ContainsAny(v.Raw(), ".eE") {
		return v.Raw()
	}
	if n, ok := v.Int(); ok {
		return strconv.FormatInt(n, 10)
	}
	if f, ok := v.Float(); ok {
		return strconv.FormatFloat(f, 'g', -1, 64)
	}
	return v.Raw()
}

// Equal reports whether two values mean the same.
func (v Value) Equal(w Value) bool { return v.Raw() == w.Raw() || v.Canonical() == w.Canonical() }

// briefLength keeps a quotation within about two lines of a terminal.
const briefLength = 120

// String returns the value as written, shortened to fit a sentence.
func (v Value) String() string {
	if !v.Exists() {
		return "absent"
	}
	return Brief(v.Raw())
}

// Brief shortens a text to fit a sentence.
func Brief(text string) string {
	if len(text) <= briefLength {
		return text
	}
	cut := briefLength
	for cut > briefLength-utf8.UTFMax && !utf8.RuneStart(text[cut]) {
		cut--
	}
	return text[:cut] + "…"
}

// Quote shortens a text and puts it in quotes, with unprintable bytes escaped.
func Quote(text string) string { return strconv.Quote(Brief(text)) }
