package format2

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v4"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
	"pgregory.net/rapid"

	"github.com/probetape/probetape/cassettes/internal/specimen"
	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

type failer interface{ Fatalf(string, ...any) }

func encoded(t failer, ev *evidence.ProbeEvidence) []byte {
	var file bytes.Buffer
	if err := Write(&file, ev); err != nil {
		t.Fatalf("write: %v", err)
	}
	return file.Bytes()
}

func mustRead(t failer, file []byte, want *evidence.ProbeEvidence) {
	r := bufio.NewReader(bytes.NewReader(file))
	if !Is(r) {
		t.Fatalf("it is not taken for this format:\n%.300s", file)
	}
	got, err := Read(r)
	if err != nil {
		t.Fatalf("read: %v\n%.6000s", err, file)
	}
	if got.Seal = ""; !reflect.DeepEqual(got, want) {
		t.Fatalf("the evidence changed to\n%+.3000v\nfrom\n%+.3000v\nin\n%.6000s", got, want, file)
	}
}

func seeded() {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		_ = seed.Value.Set("1")
	}
}

// awkwardText has what YAML, the notation or the layout could mistake.
func awkwardText() *rapid.Generator[string] {
	awkward := rapid.SampledFrom([]string{
		"\n", "\n\n", "\r\n", "\r", " ", "\t", "- ", "#", ": ", "'", `"`, `\`, "|", "...", "---", "null", "~", "<<",
		"*a", "1e3", "true", "\x00", "\xff", "\u0085", "\u2028", "\ufeff", "\ufffd", "\U000e0041", "é", "events:",
		"  seal: x", "$", "{", "}", "[", ",", "${", "${~port}", "${response 0}", "3*", `\n`, ". ", ":4321",
		"2026-08-01T12:00:01.5Z", "0b1c2d3e-0000-4000-8000-123456789abc", "(node:4711)", "A sentence that goes on. ",
	})
	piece := rapid.OneOf(awkward, awkward,
		rapid.Map(rapid.SliceOfN(rapid.Byte(), 0, 4), func(b []byte) string { return string(b) }))
	return rapid.Custom(func(t *rapid.T) string {
		var b strings.Builder
		for _, p := range rapid.SliceOfN(piece, 0, 8).Draw(t, "pieces") {
			b.WriteString(strings.Repeat(p, rapid.SampledFrom([]int{1, 1, 1, 1, 2, 9, 300}).Draw(t, "times")))
		}
		return b.String()
	})
}

func TestAnyBytesSurvive(t *testing.T) {
	seeded()
	rapid.Check(t, func(t *rapid.T) {
		ev := specimen.With(func() string { return awkwardText().Draw(t, "text") })
		ev.Recorded, ev.Events[0].Irregular = rapid.Bool().Draw(t, "recorded"), false
		for i := range ev.Events {
			ev.Events[i].At = time.Duration(rapid.Int64().Draw(t, "at"))
		}
		file := encoded(t, ev)
		mustRead(t, file, ev)
		mustRead(t, append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...), ev)
		if bytes.Contains(file, []byte(" \n")) {
			t.Fatalf("a line ends in a space, which an editor would remove:\n%s", file)
		}
	})
}

// The messages are built from a few values, so that they share parts at every depth.
func TestSharedPartsSurvive(t *testing.T) {
	seeded()
	rapid.Check(t, func(t *rapid.T) {
		values := []string{wire.Encode(awkwardText().Draw(t, "text") + strings.Repeat("words ", 14))}
		for range 8 {
			inner := rapid.SliceOfN(rapid.SampledFrom(values), 1, 2).Draw(t, "inner")
			form := rapid.SampledFrom([]string{`[%s, %s]`, `{"name":%s,"b":%s}`, "{\n\"}\":%s,\"\":[%s]}"}).Draw(t,
				"form")
			values = append(values, fmt.Sprintf(form, inner[0], inner[len(inner)-1]))
		}
		message := func() string {
			form := rapid.SampledFrom([]string{"%s", "%s\n", "id: [\ndata: %s\n\n", "data: %s\n\n"}).Draw(t, "framing")
			return fmt.Sprintf(form, rapid.SampledFrom(values).Draw(t, "value"))
		}
		ev := specimen.Plain()
		ev.Recorded, ev.Events, ev.Target.URL = rapid.Bool().Draw(t, "recorded"), nil, "http://127.0.0.1:4321/mcp"
		sends := []int{0}
		for seq := range rapid.IntRange(1, 25).Draw(t, "events") {
			kinds := []evidence.Kind{evidence.Send, evidence.Response, evidence.Receive, evidence.Stderr}
			e := evidence.Event{Seq: seq + 1, Conn: 1, Kind: rapid.SampledFrom(kinds).Draw(t, "kind"), Data: message(),
				Ref: rapid.SampledFrom(sends).Draw(t, "ref")}
			if e.Kind == evidence.Send || e.Kind == evidence.Response {
				e.HTTP = &evidence.HTTPHead{URL: ev.Target.URL,
					Header: map[string][]string{"Date": {awkwardText().Draw(t, "date")}}}
				for _, name := range rapid.SliceOfN(rapid.SampledFrom([]string{"A", "B", "C"}), 0, 3).Draw(t, "names") {
					e.HTTP.Header[name] = rapid.SampledFrom([][]string{nil, {"1"}, {":4321", ""}}).Draw(t, "values")
				}
				e.HTTP.Method = rapid.SampledFrom([]string{"", "GET"}).Draw(t, "method")
			}
			if ev.Events = append(ev.Events, e); e.Kind == evidence.Send {
				sends = append(sends, e.Seq)
			}
		}
		mustRead(t, encoded(t, ev), ev)
	})
}

func TestEveryFieldOfTheEvidenceIsStored(t *testing.T) {
	ev := specimen.Full()
	mustRead(t, encoded(t, ev), ev)
}

func TestEmptyEvidenceSurvives(t *testing.T) {
	ev := &evidence.ProbeEvidence{}
	mustRead(t, encoded(t, ev), ev)
	ev.Events = []evidence.Event{{Seq: math.MaxInt, HTTP: &evidence.HTTPHead{}, At: math.MinInt64}}
	mustRead(t, encoded(t, ev), ev)
}

// numbers returns a JSON array with that many commas, and no repetition.
func TestARequestWithAnEmptyHeadSurvives(t *testing.T) {
	ev := &evidence.ProbeEvidence{Events: []evidence.Event{
		{Seq: 1, Kind: evidence.Send, HTTP: &evidence.HTTPHead{}},
		{Seq: 2, Kind: evidence.Response, Ref: 1, HTTP: &evidence.HTTPHead{Status: 200}},
	}}
	mustRead(t, encoded(t, ev), ev)
}

func numbers(count int) string {
	var b strings.Builder
	for n := range count {
		fmt.Fprint(&b, n%997, ",")
	}
	return "[" + b.String() + "0]"
}

func TestLongListsAndLargeTextsSurvive(t *testing.T) {
	ev := specimen.Plain()
	large := numbers(storage.MaxPunctuation + 1)
	ev.Events[3].Data, ev.Events[4].Data = large, large[1:]
	for seq := 10; seq < 3*maxVaryingEntry+30; seq += 3 {
		response := &evidence.HTTPHead{Status: 200, Header: map[string][]string{"X-Request-Id": {fmt.Sprint(seq)}}}
		ev.Events = append(ev.Events,
			evidence.Event{Seq: seq, Conn: 1, Kind: evidence.Send, Data: numbers(seq % 150), HTTP: ev.Events[0].HTTP},
			evidence.Event{Seq: seq + 1, Conn: 1, Kind: evidence.Response, Ref: seq, HTTP: response})
	}
	file := encoded(t, ev)
	mustRead(t, file, ev)
	var stock cassette.Cassette
	if err := yaml.Unmarshal(file, &stock); err != nil || stock.Interactions[0].Response.Body != large+"some text" {
		t.Errorf("go-vcr does not read the same: %v", err)
	}
}

func TestWhatWouldExpandTooFarIsStoredInFull(t *testing.T) {
	ev := specimen.Plain()
	ev.Events[4].Data = strings.Repeat("x", 1<<20)
	if size := len(encoded(t, ev)); size > 10_000 {
		t.Errorf("1 MiB of padding takes %d bytes", size)
	}
	for seq := 10; seq < 11+freeExpansion>>20; seq++ {
		ev.Events = append(ev.Events, evidence.Event{Seq: seq, Kind: evidence.Stderr, Data: ev.Events[4].Data})
	}
	mustRead(t, encoded(t, ev), ev)
}

func TestAFormatterDoesNoHarm(t *testing.T) {
	ev := specimen.With(func() string { return numbers(200) })
	var root yaml.Node
	if err := yaml.Unmarshal(encoded(t, ev), &root); err != nil {
		t.Fatal(err)
	}
	var toBlocks func(n *yaml.Node)
	toBlocks = func(n *yaml.Node) {
		n.Style &^= yaml.FlowStyle
		for inner := range slices.Values(n.Content) {
			toBlocks(inner)
		}
	}
	toBlocks(&root)
	indented, err := yaml.Dump(&root, yaml.WithV3Defaults(), yaml.WithIndent(4))
	if err != nil {
		t.Fatal(err)
	}
	mustRead(t, append([]byte("---\n# a note\n"),
		bytes.ReplaceAll(indented, []byte("evidence:\n"), []byte("evidence: # all\n\n# more\n"))...), ev)
}

func TestARaceOnStdioChangesOnlyTheOrder(t *testing.T) {
	const ask = `{"jsonrpc":"2.0","id":%d,"method":"ping"}` + "\n"
	const answer = `{"jsonrpc":"2.0","id":%d,"result":{}}` + "\n"
	events := func(lines ...string) string {
		ev := &evidence.ProbeEvidence{Target: evidence.Target{Transport: evidence.Stdio}}
		for i, line := range lines {
			kind := map[bool]evidence.Kind{true: evidence.Send, false: evidence.Receive}[strings.Contains(line, "ping")]
			ev.Events = append(ev.Events, evidence.Event{Seq: i + 1, Kind: kind, Data: line})
		}
		file := encoded(t, ev)
		mustRead(t, file, ev)
		before, _, _ := strings.Cut(string(file), "order:")
		return before
	}
	ask1, ask2 := fmt.Sprintf(ask, 1), fmt.Sprintf(ask, 2)
	answer1, answer2 := fmt.Sprintf(answer, 1), fmt.Sprintf(answer, 2)
	if a, b := events(ask1, answer1, ask2, answer2), events(ask1, ask2, answer2, answer1); a != b {
		t.Errorf("the events are\n%s\nor\n%s", a, b)
	}
}
