package wire

import (
	"bufio"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

func TestValuesKeepTheirSpelling(t *testing.T) {
	v := JSON(` {"id": 0.0, "a/b": [1, {"k": "caf\u00e9"}], "id": 1e0} `)
	inner := v.Get("a/b").Index(1).Get("k")
	if id := v.Get("id"); id.Raw() != "1e0" || !id.Equal(JSON("1")) || id.Equal(JSON(`"1"`)) {
		t.Errorf("the id is %s", id)
	}
	if inner.Str() != "café" || v.PointerTo(inner) != "/a~1b/1/k" || v.Len() != 3 || v.Get("a/b", "x").Exists() {
		t.Errorf("got %q at %s", inner.Str(), v.PointerTo(inner))
	}
	if IDKey(JSON("9007199254740993")) == IDKey(JSON("9007199254740992")) ||
		LooseIDKey(JSON(`"7"`)) != LooseIDKey(JSON("7.0")) {
		t.Error("ids are told apart wrongly")
	}
	if _, err := Parse(strings.Repeat("[", MaxDepth+1) + strings.Repeat("]", MaxDepth+1)); !errors.Is(err, ErrTooDeep) {
		t.Errorf("deep nesting gave %v", err)
	}
}

// Each text differs from a valid one in one byte.
func TestParseAgreesWithTheStandardLibrary(t *testing.T) {
	const valid = ` {"a":[0,-10.25e+3,1E-2,true,false,null,{},[]], "\u00e9\n":"\"\\/"} `
	for at := range len(valid) {
		texts := []string{valid[:at], valid[at:], valid[:at] + valid[at+1:]}
		for c := range 256 {
			other := string([]byte{byte(c)})
			texts = append(texts, valid[:at]+other+valid[at+1:], valid[:at]+other+valid[at:])
		}
		for _, text := range texts {
			if _, err := Parse(text); (err == nil) != json.Valid([]byte(text)) {
				t.Fatalf("%q: %v", text, err)
			}
		}
	}
	escaped := JSON(`{"\u0061b":1,"c\u0064":2,"":3}`)
	if got := escaped.Get("ab").Raw() + escaped.Get("cd").Raw() + escaped.Get("").Raw(); got != "123" {
		t.Errorf("names with escapes give %q", got)
	}
}

// FuzzParse holds the index to the standard library's reading.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{`{"a":[1,-2.5e3,true,null,{}],"a":"\"\\"}`, `[`, `"\ud800"`, `{"a":1,}`, `1 2`, ``} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, err := Parse(text)
		if errors.Is(err, ErrTooDeep) || !utf8.ValidString(text) {
			return
		}
		var want any
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		if valid := json.Valid([]byte(text)); valid != (err == nil) ||
			valid && (decoder.Decode(&want) != nil || !reflect.DeepEqual(v.Decode(), want)) {
			t.Fatalf("got %#v, %v; want %#v", v.Decode(), err, want)
		}
		if err == nil && !JSON(v.Canonical()).Equal(v) {
			t.Fatalf("the canonical form %s means something else", v.Canonical())
		}
	})
}

func framesOf(stream string) (frames []Frame) {
	var lines Lines
	for line := range strings.Lines(stream) {
		frames = append(frames, lines.Add(line)...)
	}
	return append(frames, lines.Flush()...)
}

const answer = `{"jsonrpc":"2.0","id":1,"result":{}}`

var streams = map[string][]Flaw{
	answer + "\r\n":                        {Sound},
	"ready\n" + answer + "\n":              {Noise, Sound},
	`{"level":"info","id":3}` + "\n":       {Noise},
	"got " + answer + " from the client\n": {Noise},
	"loading..." + answer + "\n":           {Noise, SharedLine},
	"[\n {\n \"jsonrpc\": \"2.0\", \"id\": 1, \"result\": {}\n }\n]\n": {Multiline},
	"[\nready\n":           {Noise, Noise},
	answer + answer + "\n": {SharedLine, SharedLine},
	"{\n \"jsonrpc\": \"2.0\",\n \"id\": 1,\n \"result\": {}\n}\n": {Multiline},
	`{"jsonrpc":"2.0","id":1,"result":{"n":NaN}}` + "\n":           {Garbled},
	`{"jsonrpc":"2.0","id":1,"result":{"t":"cut` + "\n" + answer:   {Garbled, Sound},
}

func TestLinesNameEachFlawOnce(t *testing.T) {
	for stream, want := range streams {
		var got []Flaw
		for _, f := range framesOf(stream) {
			if got = append(got, f.Flaw); f.Flaw == Garbled && f.ID.Raw() != "1" {
				t.Errorf("%q: the id is %s", stream, f.ID)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", stream, got, want)
		}
	}
}

func TestTooManyMessagesInOneAreNotRead(t *testing.T) {
	for count, read := range map[int]bool{MaxBatch: true, MaxBatch + 1: false} {
		for _, line := range []string{"[" + strings.Repeat(answer+",", count-1) + answer + "]",
			strings.Repeat(answer, count)} {
			if f := framesOf(line + "\n")[0]; f.JSON.Exists() != read || (f.Limit == nil) != read {
				t.Errorf("%d messages as %.50s have the flaw %d", count, line, f.Flaw)
			}
		}
	}
}

func FuzzLines(f *testing.F) {
	for stream := range streams {
		f.Add(stream)
	}
	f.Fuzz(func(t *testing.T, stream string) {
		var lines Lines
		seen := 0
		check := func(frames []Frame) {
			for _, frame := range frames {
				if frame.Back < 0 || frame.Back >= seen || !strings.Contains(stream, frame.Text) {
					t.Fatalf("after %d lines, the frame %q began %d lines back", seen, frame.Text, frame.Back)
				}
			}
		}
		for line := range strings.Lines(stream) {
			seen++
			check(lines.Add(line))
		}
		check(lines.Flush())
	})
}

func TestSSEBlocks(t *testing.T) {
	e := ReadSSE("\ufeff: hello\r\nid: 7\revent: message\ndata: a\ndata:b\nwhat\n\n")
	if e.Data != "a\nb" || e.ID != "7" || !e.IsMessage() || !e.Finished || !slices.Equal(e.Stray, []string{"what"}) {
		t.Errorf("got %+v", e)
	}
	if ReadSSE("data: a\n").Finished {
		t.Error("a block with no blank line is finished")
	}
}

// FuzzSSE requires the same events, and every byte, however the stream is cut.
func FuzzSSE(f *testing.F) {
	for _, seed := range []string{"data: a\n\ndata: b\r\n\r\ndata: c\r\rdata", "\n\n: c\n\nid\n\n",
		"event: x\ndata: " + answer + "\n\n" + answer + "\n\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, stream string) {
		var data [2][]string
		for i, blocks := range []*bufio.Scanner{bufio.NewScanner(strings.NewReader(stream)),
			bufio.NewScanner(iotest.OneByteReader(strings.NewReader(stream)))} {
			blocks.Buffer(nil, len(stream)+2)
			blocks.Split(new(SSESplitter).Split)
			var joined strings.Builder
			for blocks.Scan() {
				joined.Write(blocks.Bytes())
				if frame, ok := ReadSSE(blocks.Text()).Frame(); ok && frame.JSON.Exists() != (frame.Flaw == Sound) {
					t.Fatalf("the frame %q has the flaw %d", frame.Text, frame.Flaw)
				}
				if e := ReadSSE(blocks.Text()); e.HasData && !strings.Contains(stream, "\ufeff") {
					data[i] = append(data[i], e.Data)
				}
			}
			if joined.String() != stream {
				t.Fatalf("the blocks make %q", joined.String())
			}
		}
		if !slices.Equal(data[0], data[1]) {
			t.Fatalf("whole: %q; byte by byte: %q", data[0], data[1])
		}
	})
}
