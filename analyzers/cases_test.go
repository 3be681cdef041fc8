package analyzers_test

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/testing/golden"
	"github.com/probetape/probetape/internal/testing/transcript"
)

// TestCases runs testdata/cases/FAMILY/RULE.txtar. A section named
// "STATUS: what it shows" is a transcript on which the rule must have that
// status. Its lines that begin with "=" hold what the rule says, those with
// "==" the report's Calls and Scenarios, and UPDATE=1 writes both. A section named
// "piece NAME", there or in testdata/pieces, is for use lines.
func TestCases(t *testing.T) {
	shared := map[string]string{}
	for _, path := range glob(t, "testdata/pieces/*.txtar") {
		addPieces(t, shared, parse(t, path))
	}
	for _, path := range glob(t, "testdata/cases/*/*.txtar") {
		id := filepath.Base(filepath.Dir(path)) + "/" + strings.TrimSuffix(filepath.Base(path), ".txtar")
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			archive, pieces := parse(t, path), maps.Clone(shared)
			addPieces(t, pieces, archive)
			for i, section := range archive.Files {
				if !strings.HasPrefix(section.Name, "piece ") {
					archive.Files[i].Data = []byte(runCase(t, id, section, pieces))
				}
			}
			golden.File(t, path, string(txtar.Format(archive)))
		})
	}
}

// runCase returns the section with what the rule says now.
func runCase(t *testing.T, id string, section txtar.File, pieces map[string]string) string {
	var text strings.Builder
	for line := range strings.Lines(string(section.Data)) {
		if !strings.HasPrefix(line, "=") && line != "\n" {
			text.WriteString(line)
		}
	}
	read, err := transcript.Read(text.String(), pieces)
	if err != nil {
		t.Fatalf("%s: %v", section.Name, err)
	}
	read.Policy.Only = []string{id}
	report, err := analyzers.Analyze(read.Evidence, read.Policy)
	if err != nil {
		t.Fatalf("%s: %v", section.Name, err)
	}
	result := report.Results[0]
	if status, _, _ := strings.Cut(section.Name, ":"); status != string(result.Status) {
		t.Errorf("%s: the rule said\n%s", section.Name, golden.Result(result))
	}
	for line := range strings.Lines(golden.Result(result)) {
		if result.Status != analyzers.Passed {
			text.WriteString("= " + line)
		}
	}
	for line := range strings.Lines(callsOf(report)) {
		text.WriteString("== " + line)
	}
	return text.String() + "\n"
}

func addPieces(t *testing.T, pieces map[string]string, archive *txtar.Archive) {
	for _, section := range archive.Files {
		if name, isPiece := strings.CutPrefix(section.Name, "piece "); isPiece {
			if _, taken := pieces[name]; taken {
				t.Fatalf("there are two pieces named %s", name)
			}
			pieces[name] = string(section.Data)
		}
	}
}

func glob(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return paths
}

func parse(t *testing.T, path string) *txtar.Archive {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return archive
}
