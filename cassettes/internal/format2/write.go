package format2

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

// Write writes a sealed cassette.
func Write(out io.Writer, ev *evidence.ProbeEvidence) error {
	for i := 1; i < len(ev.Events); i++ {
		if ev.Events[i].Seq <= ev.Events[i-1].Seq {
			return fmt.Errorf("event %d is out of order", ev.Events[i].Seq)
		}
	}
	return write(out, pack(ev))
}

// comments explain a key of the evidence, on the line above it.
var comments = map[string]string{
	"texts":      "What several events share. Line breaks and indentation inside a text are only layout.",
	"heads":      "HTTP requests and responses without their bodies.",
	"events":     "The log. `probetape show` prints it with every placeholder filled in.",
	"capturedAt": "From here on: what differs between two captures of an unchanged server.",
}

// write puts the schema first, where the first release finds it whatever follows, and the seal last.
func write(out io.Writer, d *document) error {
	seal := make(chan string, 1)
	go func() { seal <- d.seal() }()
	w := writer{bufio.NewWriterSize(out, 64<<10)}
	w.put(storage.Preamble, "version: ", strconv.Itoa(d.Version), "\nevidence:\n")
	for _, m := range membersOf(reflect.ValueOf(d.Evidence)) {
		if comment := comments[m.key]; comment != "" {
			w.put("  # ", comment, "\n")
		}
		w.put("  ")
		w.member(m, "  ")
	}
	if len(d.Interactions) > 0 {
		w.put("# The exchanges that go-vcr plays.\ninteractions:\n")
	}
	for _, x := range d.Interactions {
		w.put("- id: ", strconv.Itoa(x.ID), "\n")
		for _, side := range []member{{"request", reflect.ValueOf(x.Request)},
			{"response", reflect.ValueOf(x.Response)}} {
			w.interactionSide(side)
		}
	}
	w.put("seal: ", <-seal, "\n")
	return w.Flush()
}

// writer writes YAML by hand, since the library cannot be told where to break lines.
type writer struct{ *bufio.Writer }

func (w writer) put(texts ...string) {
	for _, text := range texts {
		_, _ = w.WriteString(text) // Flush returns the error.
	}
}

type member struct {
	key   string
	value reflect.Value
}

// membersOf returns a struct's stored fields that are not empty, or a map's entries by key.
func membersOf(v reflect.Value) (all []member) {
	if v.Kind() == reflect.Map {
		for key, value := range v.Seq2() {
			all = append(all, member{key.String(), value})
		}
		slices.SortFunc(all, func(a, b member) int { return strings.Compare(a.key, b.key) })
		return all
	}
	for i := range v.NumField() {
		if !storage.Empty(v.Field(i)) {
			all = append(all, member{storage.Key(v.Type().Field(i)), v.Field(i)})
		}
	}
	return all
}

func isLaidOut(m member) bool {
	return m.value.Kind() == reflect.String && strings.Contains(m.value.String(), "\n")
}

// member writes a key and its value in block style. The line's indentation is already written.
func (w writer) member(m member, indent string) {
	v := m.value
	switch w.put(m.key, ":"); {
	case isLaidOut(m):
		w.put(" |-\n")
		for l := range strings.SplitSeq(v.String(), "\n") {
			w.put(indent, "  ", l, "\n")
		}
	case v.Kind() == reflect.Struct && v.Type() != reflect.TypeFor[time.Time]():
		w.put("\n", indent, "  ")
		w.block(membersOf(v), indent+"  ")
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() != reflect.String:
		w.put("\n")
		for _, item := range v.Seq2() {
			if w.put(indent, "- "); slices.ContainsFunc(membersOf(item), isLaidOut) {
				w.block(membersOf(item), indent+"  ")
			} else {
				w.flow(item)
				w.put("\n")
			}
		}
	default:
		w.put(" ")
		w.flow(v)
		w.put("\n")
	}
}

func (w writer) block(members []member, indent string) {
	if len(members) == 0 {
		w.put("{}\n")
	}
	for i, m := range members {
		if i > 0 {
			w.put(indent)
		}
		w.member(m, indent)
	}
}

// interactionSide writes a request or a response, whose body must be there as it is.
func (w writer) interactionSide(side member) {
	members := membersOf(side.value)
	if len(members) > 0 {
		w.put("  ", side.key, ":\n")
	}
	for _, m := range members {
		w.put("    ", m.key, ": ")
		if body := m.value.String(); m.key == "body" && len(body) > 2*eventWidth && !needsBase64(body) {
			w.longBody(body)
		} else {
			w.flow(m.value)
		}
		w.put("\n")
	}
}

// longBody writes a string on several lines. In double quotes, YAML drops a line break after a backslash.
func (w writer) longBody(body string) {
	lines := breakLines(body)
	if len(lines) == 1 {
		w.put(scalar(body))
		return
	}
	w.put(`"`)
	for i, l := range lines {
		if i > 0 {
			w.put("\\\n      ", strings.Repeat(" ", l.depth))
		}
		if strings.HasPrefix(l.text, " ") {
			w.put(`\`)
		}
		w.escaped(l.text)
	}
	w.put(`"`)
}

// escaped writes a text as it stands between double quotes.
func (w writer) escaped(text string) {
	for i := range len(text) {
		switch c := text[i]; {
		case c < ' ' || c > '~':
			quoted := strconv.Quote(text[i:])
			w.put(quoted[1 : len(quoted)-1])
			return
		case c == '"' || c == '\\':
			_ = w.WriteByte('\\')
		}
		_ = w.WriteByte(text[i]) // Flush returns the error.
	}
}

// flow writes a value on one line.
func (w writer) flow(v reflect.Value) {
	if t, ok := reflect.TypeAssert[time.Time](v); ok {
		w.put(t.Format(time.RFC3339Nano))
		return
	}
	switch v.Kind() {
	case reflect.String:
		w.put(scalar(v.String()))
	case reflect.Pointer:
		w.flow(v.Elem())
	case reflect.Slice:
		w.put("[")
		for i := range v.Len() {
			w.put(separator(i))
			w.flow(v.Index(i))
		}
		w.put("]")
	case reflect.Struct, reflect.Map:
		w.put("{")
		for i, m := range membersOf(v) {
			key := scalar(m.key)
			if w.put(separator(i)); len(key) > maxWord {
				w.put("? ") // YAML takes no long key without it.
			}
			w.put(key, ": ")
			w.flow(m.value)
		}
		w.put("}")
	default:
		w.put(fmt.Sprint(v.Interface()))
	}
}

func separator(i int) string {
	if i == 0 {
		return ""
	}
	return ", "
}

// needsBase64 reports whether a string cannot be quoted, or would put its entry past what the reader takes.
func needsBase64(s string) bool {
	return !utf8.ValidString(s) || len(s) > maxEntryBytes && storage.Punctuation(s) > maxEntryBytes
}

// notStrings are the words that some YAML reader takes for another type.
var notStrings = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}

// scalar writes any string on one line, in the plainest style that keeps it.
func scalar(s string) string {
	unusual := func(r rune) bool { return r >= utf8.RuneSelf || r == ':' || !inWord(byte(r)) && r != '/' && r != '_' }
	switch {
	case s != "" && s[0] >= 'A' && !strings.ContainsFunc(s, unusual) && s[0] != '_' &&
		!slices.Contains(notStrings, strings.ToLower(s)):
		return s
	case needsBase64(s):
		return "!!binary '" + base64.StdEncoding.EncodeToString([]byte(s)) + "'"
	case strings.ContainsFunc(s, func(r rune) bool { return !strconv.IsPrint(r) }):
		return strconv.Quote(s) // YAML has every escape that Go writes for valid UTF-8.
	}
	return "'" + strings.ReplaceAll(s, "'", "''") + "'"
}
