package format1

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

// seal digests a document's content, so that layout, comments and line ends do
// not matter. docs/cassette.md states the encoding, which can never change.
func (d *document) seal() string {
	unsealed, content := *d, *d.Evidence
	unsealed.Evidence, content.Seal = &content, ""
	sum := sha256.New()
	w := digest{bufio.NewWriter(sum)}
	w.value(reflect.ValueOf(unsealed))
	w.Flush()
	return fmt.Sprintf("sha256:%x", sum.Sum(nil))
}

type digest struct{ *bufio.Writer }

func (w digest) text(s string) {
	_, _ = w.WriteString(strconv.Itoa(len(s)) + ":") // A hash takes every write.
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
	case reflect.Map, reflect.Struct:
		if t, ok := reflect.TypeAssert[time.Time](v); ok {
			w.text(t.UTC().Format(time.RFC3339Nano))
			return
		}
		_ = w.WriteByte('{')
		for _, m := range members(v) {
			w.text(m.key)
			w.value(m.value)
		}
		_ = w.WriteByte('}')
	default:
		w.text(strconv.FormatInt(v.Int(), 10))
	}
}

type member struct {
	key   string
	value reflect.Value
}

// members returns a map's entries, or a struct's stored fields that are not empty, by key.
func members(v reflect.Value) (all []member) {
	if v.Kind() == reflect.Map {
		for key, value := range v.Seq2() {
			all = append(all, member{key.String(), value})
		}
	} else {
		for i := range v.NumField() {
			field := v.Field(i)
			if field.IsZero() || (field.Kind() == reflect.Slice || field.Kind() == reflect.Map) && field.Len() == 0 {
				continue
			}
			if key, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("yaml"), ","); key != "-" {
				all = append(all, member{key, field})
			}
		}
	}
	slices.SortFunc(all, func(a, b member) int { return strings.Compare(a.key, b.key) })
	return all
}
