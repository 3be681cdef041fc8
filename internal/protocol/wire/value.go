// Package wire reads what servers really send. It keeps the bytes, since the
// spelling of a number, the order of keys and a repeated key are all evidence.
package wire

import (
	"encoding/json"
	"iter"
	"math"
	"strconv"
	"strings"
)

// Kind is the JSON type of a Value.
type Kind uint8

// The kinds. Missing is the kind of the zero Value.
const (
	Missing Kind = iota
	Null
	Bool
	Number
	String
	Array
	Object
)

// String names the kind as it reads in a sentence.
func (k Kind) String() string {
	return [...]string{"absent", "null", "a boolean", "a number", "a string", "an array", "an object"}[k]
}

// Value is a read-only place in a JSON text. The zero Value is Missing, and
// every method is safe on every kind, so look-ups chain without checks.
// Two Values are == when they are the same place in the same parsed text.
type Value struct {
	doc *document
	at  uint32
}

// Raw returns the value as it was written.
func (v Value) Raw() string {
	if v.doc == nil {
		return ""
	}
	start, end := v.Span()
	return v.doc.text[start:end]
}

// Span returns the value's byte offsets in the text that was parsed.
func (v Value) Span() (start, end int) {
	if v.doc == nil {
		return 0, 0
	}
	n := v.doc.nodes[v.at]
	return int(n.start), int(n.end)
}

// Kind returns the value's JSON type.
func (v Value) Kind() Kind {
	if v.doc == nil {
		return Missing
	}
	switch v.doc.text[v.doc.nodes[v.at].start] {
	case '{':
		return Object
	case '[':
		return Array
	case '"':
		return String
	case 't', 'f':
		return Bool
	case 'n':
		return Null
	}
	return Number
}

// Exists reports whether the value is present, even as null.
func (v Value) Exists() bool { return v.doc != nil }

// Is reports whether the value is of kind k.
func (v Value) Is(k Kind) bool { return v.Kind() == k }

// True reports whether the value is the literal true.
func (v Value) True() bool { return v.Raw() == "true" }

// Str returns the text of a string, and "" for any other kind.
func (v Value) Str() string {
	if !v.Is(String) {
		return ""
	}
	raw := v.Raw()
	if strings.IndexByte(raw, '\\') < 0 {
		return raw[1 : len(raw)-1]
	}
	v.doc.mu.Lock()
	defer v.doc.mu.Unlock()
	text, known := v.doc.unescaped[v.at]
	if !known {
		_ = json.Unmarshal([]byte(raw), &text) // Parse has validated it.
		if v.doc.unescaped == nil {
			v.doc.unescaped = map[uint32]string{}
		}
		v.doc.unescaped[v.at] = text
	}
	return text
}

// Float returns the value of a number.
func (v Value) Float() (float64, bool) {
	if !v.Is(Number) {
		return 0, false
	}
	f, err := strconv.ParseFloat(v.Raw(), 64)
	return f, err == nil
}

// IsInteger reports whether the value is a whole number, however it is written.
func (v Value) IsInteger() bool {
	f, ok := v.Float()
	return ok && f == math.Trunc(f)
}

// Int returns the value of a whole number that fits 64 bits.
func (v Value) Int() (int64, bool) {
	if n, err := strconv.ParseInt(v.Raw(), 10, 64); err == nil {
		return n, true
	}
	if f, ok := v.Float(); ok && f == math.Trunc(f) && math.Abs(f) < math.MaxInt64 {
		return int64(f), true
	}
	return 0, false
}

// Get follows object keys. Of a repeated key it takes the last, as clients do.
// Each step scans the object: index a wide one through Members instead.
func (v Value) Get(keys ...string) Value {
	for _, key := range keys {
		if !v.Is(Object) {
			return Value{}
		}
		found, nodes := Value{}, v.doc.nodes
		for name := v.at + 1; name < nodes[v.at].next; name = nodes[name+1].next {
			// Most names are told apart by their length or their first byte, without being decoded.
			raw := v.doc.text[nodes[name].start+1 : nodes[name].end-1]
			if len(raw) >= len(key) && (key == "" || raw[0] == key[0] || raw[0] == '\\') &&
				(Value{v.doc, name}).Str() == key {
				found = Value{v.doc, name + 1}
			}
		}
		v = found
	}
	return v
}

// Has reports whether Get finds anything, even null.
func (v Value) Has(keys ...string) bool { return v.Get(keys...).Exists() }

// Members yields an object's members in written order, repeated keys included.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if !v.Is(Object) {
			return
		}
		nodes := v.doc.nodes
		for key := v.at + 1; key < nodes[v.at].next; key = nodes[key+1].next {
			if !yield(Value{v.doc, key}.Str(), Value{v.doc, key + 1}) {
				return
			}
		}
	}
}

// Items yields an array's elements.
func (v Value) Items() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		if !v.Is(Array) {
			return
		}
		nodes := v.doc.nodes
		for i, at := 0, v.at+1; at < nodes[v.at].next; i, at = i+1, nodes[at].next {
			if !yield(i, Value{v.doc, at}) {
				return
			}
		}
	}
}

// Index returns an array's element i.
func (v Value) Index(i int) Value {
	for n, item := range v.Items() {
		if n == i {
			return item
		}
	}
	return Value{}
}

// Len counts an array's elements or an object's members.
func (v Value) Len() int {
	n := 0
	for range v.Items() {
		n++
	}
	for range v.Members() {
		n++
	}
	return n
}

// Strings returns the strings among an array's elements.
func (v Value) Strings() []string {
	var all []string
	for _, item := range v.Items() {
		if item.Is(String) {
			all = append(all, item.Str())
		}
	}
	return all
}

// Texts yields every string at or below the value, object keys included.
func (v Value) Texts() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if v.doc == nil {
			return
		}
		for at := v.at; at < v.doc.nodes[v.at].next; at++ {
			if s := (Value{v.doc, at}); s.Is(String) && !yield(s) {
				return
			}
		}
	}
}

// PointerTo returns the JSON Pointer from v to a value or key below it.
func (v Value) PointerTo(inner Value) string {
	for key, member := range v.Members() {
		if inner.at > v.at && inner.at < v.doc.nodes[member.at].next {
			return Pointer("", key) + member.PointerTo(inner)
		}
	}
	for i, item := range v.Items() {
		if inner.at > v.at && inner.at < v.doc.nodes[item.at].next {
			return "/" + strconv.Itoa(i) + item.PointerTo(inner)
		}
	}
	return ""
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// Pointer extends a JSON Pointer by one key.
func Pointer(base, key string) string { return base + "/" + pointerEscapes.Replace(key) }

// RepeatedKey returns a key, at or below the value, that its object has already had.
func (v Value) RepeatedKey() Value {
	if v.doc == nil {
		return Value{}
	}
	nodes, lastIn := v.doc.nodes, map[string]uint32{}
	for at := v.at; at < nodes[v.at].next; at++ {
		if !(Value{v.doc, at}).Is(Object) {
			continue
		}
		for key := at + 1; key < nodes[at].next; key = nodes[key+1].next {
			name := Value{v.doc, key}.Str()
			if object, seen := lastIn[name]; seen && object == at {
				return Value{v.doc, key}
			}
			lastIn[name] = at
		}
	}
	return Value{}
}
