package format1

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/probetape/probetape/cassettes/internal/specimen"
	"github.com/probetape/probetape/cassettes/internal/storage"
)

func TestEveryTruncationIsRefused(t *testing.T) {
	file := encoded(t, specimen.Plain())
	for size := range len(file) - 1 { // The last byte is a newline.
		_, err := Read(bytes.NewReader(file[:size]))
		if err == nil || size >= len(storage.Preamble) && !strings.Contains(err.Error(), "truncated") {
			t.Fatalf("%d of %d bytes: %v", size, len(file), err)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	file := string(encoded(t, specimen.Plain()))
	edit := func(old, replacement string) string {
		if !strings.Contains(file, old) {
			t.Fatalf("the cassette has no %q", old)
		}
		return strings.Replace(file, old, replacement, 1)
	}
	var wide, bomb strings.Builder
	for i := range storage.MaxKeys + 1 {
		fmt.Fprintf(&wide, "      k%d: [v]\n", i)
	}
	bomb.WriteString("a0: &a0 [x, x, x, x]\n")
	for i := 1; i < 30; i++ {
		fmt.Fprintf(&bomb, "a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i, i-1)
	}
	for name, c := range map[string]struct{ file, want string }{
		"empty":           {"", "empty"},
		"other YAML":      {"servers: []\n", "not a probetape cassette"},
		"binary":          {"\x00\x01\xff", "not a probetape cassette"},
		"plain go-vcr":    {"---\nversion: 2\ninteractions: []\n", "plain go-vcr"},
		"newer schema":    {edit("schema: 1", "schema: 3\n  novel: [") + "]", "upgrade probetape"},
		"other version":   {edit("version: 2", "version: 3"), "version or schema"},
		"edited text":     {edit("some text", "same text"), "does not match its seal"},
		"edited flag":     {edit("  trimmed: true\n", ""), "does not match its seal"},
		"edited status":   {edit("code: 200", "code: 404"), "does not match its seal"},
		"added key":       {edit("  outcome:", "  suppress: all\n  outcome:"), "suppress"},
		"repeated key":    {edit("  outcome:", "  outcome: complete\n  outcome:"), "outcome"},
		"null event":      {edit("  - seq: 2\n", "  - null\n  - seq: 2\n"), "null"},
		"null exchange":   {edit("interactions:\n", "interactions:\n-\n"), "null"},
		"merge conflict":  {edit("  - seq: 2\n", "<<<<<<< HEAD\n  - seq: 2\n"), "merge conflict"},
		"two in one file": {file + "---\n" + file, "damaged"},
		"alias bomb":      {bomb.String() + file, "alias"},
		"wide map":        {edit("    headers:\n", "    headers:\n"+wide.String()), "2000 keys"},
		"long list":       {file + "x: [" + strings.Repeat("a,", storage.MaxPunctuation) + "]\n", "punctuation"},
		"deep nesting":    {file + "x: " + strings.Repeat("[", 100_000), "damaged"},
	} {
		if _, err := Read(strings.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		} else if foreign := errors.Is(err, storage.ErrNotCassette); foreign != strings.Contains(err.Error(),
			storage.ErrNotCassette.Error()) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// resealed is what a forger could write.
func resealed(t failer, d *document) []byte {
	d.Evidence.Seal = d.seal()
	file, err := yaml.Marshal(d)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return file
}

func TestDanglingReferencesAreRefused(t *testing.T) {
	missing := 5
	for want, forge := range map[string]func(b *body){
		"connection 9":        func(b *body) { b.Events[0].Conn = 9 },
		"used twice":          func(b *body) { b.Connections = append(b.Connections, b.Connections[0]) },
		"no earlier send":     func(b *body) { b.Events[3].Ref = 3 },
		"out of order":        func(b *body) { b.Events[4].Seq = 2 },
		"interaction 5":       func(b *body) { b.Events[0].Interaction = &missing },
		"another event's":     func(b *body) { b.Events[1].Interaction = b.Events[0].Interaction },
		"no response has":     func(b *body) { b.Events[3].Bytes = 1000 },
		"a mark outside":      func(b *body) { b.Events[4].Marks = []mark{{Label: "home", Offset: 5, Length: 50}} },
		"outcome is not comp": func(b *body) { b.Outcome = "perfect" },
	} {
		d := pack(specimen.Plain())
		forge(d.Evidence)
		if _, err := Read(bytes.NewReader(resealed(t, d))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzRead seals whatever decodes, so that the checks behind the seal are reached too.
func FuzzRead(f *testing.F) {
	f.Add(encoded(f, specimen.Plain()))
	f.Add([]byte("version: 2\nevidence:\n  schema: 1\n  events:\n  - {seq: 1, kind: send, " +
		"interaction: 0, bytes: -1}\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		_, _ = Read(bytes.NewReader(file))
		d, err := scan(bytes.NewReader(file))
		if err != nil || d.Evidence == nil {
			return
		}
		if ev, err := unpack(d); err == nil {
			if _, err := Read(bytes.NewReader(encoded(t, ev))); err != nil {
				t.Fatalf("what was accepted cannot be saved and loaded: %v", err)
			}
		}
	})
}
