package format1

import (
	"bytes"
	"flag"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
	"pgregory.net/rapid"

	"github.com/probetape/probetape/cassettes/internal/specimen"
	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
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
	got, err := Read(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("read: %v\n%.3000s", err, file)
	}
	if got.Seal = ""; !reflect.DeepEqual(got, want) {
		t.Fatalf("the evidence changed:\n%.3000s", file)
	}
}

func TestAnyBytesSurvive(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		_ = seed.Value.Set("1")
	}
	awkward := rapid.SampledFrom([]string{
		"\n", "\n\n", "\r\n", "\r", " ", "\t", "- ", "#", ": ", "'", `"`, `\`, "|", "...", "---", "null", "~", "<<",
		"*a", "1e3", "true",
		"\x00", "\xff", "\u0085", "\u2028", "\u2029", "\ufeff", "é", "events:", "evidence:", "  seal: x", `{"id":0.0}`,
	})
	pieces := rapid.SliceOfN(rapid.OneOf(awkward, awkward,
		rapid.Map(rapid.SliceOfN(rapid.Byte(), 0, 4), func(b []byte) string { return string(b) })), 0, 5)
	rapid.Check(t, func(t *rapid.T) {
		ev := specimen.With(func() string { return strings.Join(pieces.Draw(t, "text"), "") })
		file := encoded(t, ev)
		mustRead(t, file, ev)
		mustRead(t, append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...), ev)
	})
}

func TestLongListsAndBulkyTextSurvive(t *testing.T) {
	ev := specimen.Plain()
	ev.Events[3].Data, ev.Events[4].Data = strings.Repeat(",", storage.MaxPunctuation+1),
		strings.Repeat(",", storage.MaxPunctuation+1)
	for seq := 10; seq < 40; seq += 3 {
		text := strings.Repeat("x", storage.BatchBytes/3) + "\n\n"
		ev.Events = append(ev.Events,
			evidence.Event{Seq: seq, Conn: 1, Kind: evidence.Send, Data: text, HTTP: ev.Events[0].HTTP},
			evidence.Event{Seq: seq + 1, Conn: 1, Kind: evidence.Response, Ref: seq, HTTP: ev.Events[2].HTTP},
			evidence.Event{Seq: seq + 2, Conn: 1, Kind: evidence.Stderr, Data: text})
	}
	file := encoded(t, ev)
	mustRead(t, file, ev)
	if err := yaml.Unmarshal(file, &cassette.Cassette{}); err != nil {
		t.Errorf("the parts make no single document: %v", err)
	}
}

func TestAFormatterDoesNoHarm(t *testing.T) {
	ev := specimen.Plain()
	var root yaml.Node
	if err := yaml.Unmarshal(encoded(t, ev), &root); err != nil {
		t.Fatal(err)
	}
	indented, err := yaml.Dump(&root, yaml.WithV3Defaults(), yaml.WithIndent(4))
	if err != nil {
		t.Fatal(err)
	}
	mustRead(t, append([]byte("---\n# a note\n"),
		bytes.ReplaceAll(indented, []byte("events:\n"), []byte("events: # all\n\n# more\n"))...), ev)
}
