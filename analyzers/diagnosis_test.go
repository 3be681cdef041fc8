package analyzers_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/testing/golden"
	"github.com/probetape/probetape/internal/testing/transcript"
)

// TestDiagnoses runs testdata/diagnoses.txtar. A section named "PHRASE: what it
// shows" is a transcript whose hint must hold that phrase, or for "nothing" be
// empty. Its lines that begin with "=" hold the diagnosis, and UPDATE=1 writes them.
func TestDiagnoses(t *testing.T) {
	const path = "testdata/diagnoses.txtar"
	archive, pieces := parse(t, path), map[string]string{}
	for _, shared := range glob(t, "testdata/pieces/*.txtar") {
		addPieces(t, pieces, parse(t, shared))
	}
	addPieces(t, pieces, archive)
	for i, section := range archive.Files {
		if strings.HasPrefix(section.Name, "piece ") {
			continue
		}
		text, _, _ := strings.Cut(string(section.Data), "\n=")
		read, err := transcript.Read(text, pieces)
		if err != nil {
			t.Fatalf("%s: %v", section.Name, err)
		}
		report, err := analyzers.Analyze(read.Evidence, analyzers.Policy{Only: []string{"security/plaintext"}})
		if err != nil || report.Diagnosis == nil {
			t.Fatalf("%s: no diagnosis: %v", section.Name, err)
		}
		d := report.Diagnosis
		phrase, _, _ := strings.Cut(section.Name, ": ")
		if phrase == "nothing" && d.Hint != "" || phrase != "nothing" && !strings.Contains(d.Hint, phrase) {
			t.Errorf("%s: the hint is %q", section.Name, d.Hint)
		}
		said := strings.TrimSpace("= " + d.Hint)
		if d.AsksFor != "" {
			said += "\n= asks for " + string(d.AsksFor)
		}
		if len(d.Stderr) > 0 {
			said += fmt.Sprintf("\n= stderr: %d lines from %q", len(d.Stderr), d.Stderr[0])
		}
		archive.Files[i].Data = []byte(strings.TrimSpace(text) + "\n" + said + "\n\n")
	}
	golden.File(t, path, string(txtar.Format(archive)))
}
