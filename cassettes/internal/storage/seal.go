package storage

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Seal digests the content of a document that has no seal yet, so that layout, comments and
// line ends do not matter. docs/cassette.md states the encoding, which can never change.
func Seal[D any](unsealed D) string {
	sum := sha256.New()
	w := digest{bufio.NewWriter(sum), map[reflect.Type][]field{}}
	w.value(reflect.ValueOf(unsealed))
	w.Flush()
	return fmt.Sprintf("sha256:%x", sum.Sum(nil))
}

type digest struct {
	*bufio.Writer
	fields map[reflect.Type][]field
}

func (w digest) text(s string) {
	_, _ = w.Write(append(strconv.AppendInt(w.AvailableBuffer(), int64(len(s)), 10), ':')) // A hash takes every write.
	_, _ = w.WriteString(s)
}

func (w digest) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		w.value(v.Elem())
	case reflect.String:
		w.text(v.String())
	case reflect.Bool:
		w.text(strconv.FormatBool(v.Bool()))
	case reflect.Slice:
		_ = w.WriteByte('[')
		for i := range v.Len() {
			w.value(v.Index(i))
		}
		_ = w.WriteByte(']')
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		_ = w.WriteByte('{')
		for _, key := range keys {
			w.text(key.String())
			w.value(v.MapIndex(key))
		}
		_ = w.WriteByte('}')
	case reflect.Struct:
		w.structure(v)
	default:
		w.text(strconv.FormatInt(v.Int(), 10))
	}
}

func (w digest) structure(v reflect.Value) {
	if t, ok := reflect.TypeAssert[time.Time](v); ok {
		w.text(t.UTC().Format(time.RFC3339Nano))
		return
	}
	if w.fields[v.Type()] == nil {
		w.fields[v.Type()] = sortedFields(v.Type())
	}
	_ = w.WriteByte('{')
	for _, f := range w.fields[v.Type()] {
		if value := v.Field(f.index); !Empty(value) {
			w.text(f.key)
			w.value(value)
		}
	}
	_ = w.WriteByte('}')
}

// field is a stored field of a struct.
type field struct {
	key   string
	index int
}

func sortedFields(t reflect.Type) (all []field) {
	for i := range t.NumField() {
		if key := Key(t.Field(i)); key != "-" {
			all = append(all, field{key, i})
		}
	}
	slices.SortFunc(all, func(a, b field) int { return strings.Compare(a.key, b.key) })
	return all
}

// Key returns a field's key in YAML, which is "-" for one that is not stored.
func Key(f reflect.StructField) string {
	key, _, _ := strings.Cut(f.Tag.Get("yaml"), ",")
	return key
}

// Empty reports whether a field is left out of a cassette and its seal.
func Empty(v reflect.Value) bool {
	return v.IsZero() || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0
}
