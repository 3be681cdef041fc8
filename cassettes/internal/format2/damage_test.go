package format2

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/probetape/probetape/cassettes/internal/specimen"
	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

// withEveryKey returns a capture whose cassette has every key and every kind of placeholder.
func withEveryKey() *evidence.ProbeEvidence {
	ev := specimen.Plain()
	ev.Recorded, ev.Events[0].Irregular, ev.Events[2].HTTP.Header["Date"] = false, false, []string{"today"}
	ev.Events[3].Data, ev.Events[4].Data = `{"a":`+numbers(120)+"}", `{"b":`+numbers(120)+"}\n"
	ev.Events[6].Data = "\x00" + strings.Repeat(".", 300) + strings.Repeat("A sentence. ", 12) + numbers(70)
	ev.Events[7].Data = strings.Repeat("\xffa", 60)
	return ev
}

func TestEveryTruncationIsRefused(t *testing.T) {
	file := encoded(t, withEveryKey())
	for size := range len(file) - 1 { // The last byte is a newline.
		_, err := Read(bytes.NewReader(file[:size]))
		if err == nil || size >= len(storage.Preamble) && !strings.Contains(err.Error(), "truncated") {
			t.Fatalf("%d of %d bytes: %v", size, len(file), err)
		}
	}
}

func TestEveryEditIsRefused(t *testing.T) {
	file, at := encoded(t, withEveryKey()), 0
	for line := range bytes.Lines(bytes.Clone(file)) {
		start := at
		if at += len(line); bytes.HasPrefix(bytes.TrimSpace(line), []byte("#")) {
			continue
		}
		if _, err := Read(bytes.NewReader(append(bytes.Clone(file[:start]), file[at:]...))); err == nil {
			t.Errorf("it opens without the line %q", line)
		}
		for i, c := range line {
			if !inWord(c) {
				continue
			}
			file[start+i] ^= 1
			if _, err := Read(bytes.NewReader(file)); err == nil {
				t.Errorf("it opens with byte %d of %q changed", i, line)
			}
			file[start+i] = c
		}
	}
}

// Anyone can compute a seal, so the references are checked too.
func TestWrongReferencesAreRefused(t *testing.T) {
	data := func(encoded string) func(*body) { return func(b *body) { b.Events[0].Data = encoded } }
	doubling := func(b *body) {
		b.Texts = append(b.Texts, text{"t0", "x"})
		for i := 1; i < 40; i++ {
			b.Texts = append(b.Texts, text{fmt.Sprint("t", i), fmt.Sprintf("${t%d}${t%[1]d}", i-1)})
		}
	}
	emptyHeaders := func(b *body) {
		b.Heads = []head{{Name: "wide", Headers: map[string][]string{"A": make([]string, 20_000)}}}
		b.Order = "1..5000"
		for b.Events = nil; len(b.Events) < 5000; {
			b.Events = append(b.Events, event{Head: b.Heads[0].Name})
		}
	}
	for _, c := range []struct {
		want  string
		forge func(*body)
	}{
		{"stands for nothing", data("${absent}")},
		{"stands for nothing", data("${response 9}")},
		{"stands for nothing", data("${request 0 5 5}")},
		{"stands for nothing", data("${request 0 -1 0}")},
		{"stands for nothing", data("${~port}")},
		{"stands for nothing", data(`${\q}`)},
		{"stands for nothing", data("${base64 !}")},
		{"stands for nothing", func(b *body) { b.Texts = append(b.Texts, text{"self", "${self}"}) }},
		{"has no end", data("${absent")},
		{"used twice", func(b *body) { b.Texts = append(b.Texts, b.Texts[0]) }},
		{"is empty", func(b *body) { b.Texts[0].Name = "" }},
		{"100 times its size", data("${2000000000*x}")},
		{"100 times its size", doubling},
		{"100 times its size", emptyHeaders},
		{"refers to the head", func(b *body) { b.Events[0].Head = "absent" }},
		{"is like", func(b *body) { b.Heads[0].Like = b.Heads[0].Name }},
		{"each event one number", func(b *body) { b.Order = "1..9000000000" }},
		{"each event one number", func(b *body) { b.Order = "1..7" }},
		{"out of order", func(b *body) { b.Order = "1..7 7" }},
		{"each event one time", func(b *body) { b.Times += " 1" }},
		{"each event one time", func(b *body) { b.Times = "1" }},
		{"connection 9", func(b *body) { b.Events[0].Conn = 9 }},
		{"no earlier send", func(b *body) { b.Events[0].Ref = 2 }},
		{"a mark outside", func(b *body) { b.Events[0].Marks = []mark{{Label: "home", Offset: 5, Length: 50}} }},
		{"outcome is not", func(b *body) { b.About.Outcome = "perfect" }},
		{"upgrade probetape", func(b *body) { b.Schema = storage.NewestSchema + 1 }},
	} {
		d, file := pack(withEveryKey()), &bytes.Buffer{}
		c.forge(&d.Evidence)
		if err := write(file, d); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// FuzzRead passes over the seal, so that the checks behind it are reached too.
func FuzzRead(f *testing.F) {
	f.Add(encoded(f, withEveryKey()))
	f.Add([]byte("evidence:\n  schema: 2\n  texts:\n  - {name: a, text: '${3*\\n}'}\n  events:\n" +
		"  - {kind: send, line: '${a}${~b}'}\n  order: '2'\n  times: '1.5'\n  varying:\n  - {b: ['2*c']}\n" +
		"seal: sha256:" + strings.Repeat("0", 64)))
	f.Fuzz(func(t *testing.T, file []byte) {
		d, size, err := scan(bytes.NewReader(file))
		if err != nil {
			return
		}
		d.seal()
		if ev, err := unpack(d, size); err == nil {
			ev.Seal, ev.CapturedAt = "", ev.CapturedAt.UTC()
			mustRead(t, encoded(t, ev), ev)
		}
	})
}

// FuzzData tries the writer on one event's data.
func FuzzData(f *testing.F) {
	f.Add(`{"tools":[`+numbers(80)+`,"A. B\n ${c} "]}`+"\n", true)
	f.Fuzz(func(t *testing.T, data string, recorded bool) {
		ev := withEveryKey()
		ev.Recorded, ev.Events[3].Data, ev.Events[4].Data, ev.Events[6].Data = recorded, data, data+"\n", "["+data+"]"
		mustRead(t, encoded(t, ev), ev)
	})
}
