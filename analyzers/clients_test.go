package analyzers_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/testing/golden"
	"github.com/probetape/probetape/internal/testing/transcript"
)

// TestClients runs testdata/clients/*.txtar. Each section is a transcript, whose lines
// that begin with "=" hold the clients that do not simply work, and the findings that harm one.
func TestClients(t *testing.T) {
	pieces := map[string]string{}
	for _, path := range glob(t, "testdata/pieces/*.txtar") {
		addPieces(t, pieces, parse(t, path))
	}
	for _, path := range glob(t, "testdata/clients/*.txtar") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			archive := parse(t, path)
			for i, section := range archive.Files {
				text, _, _ := strings.Cut(strings.TrimSpace(string(section.Data)), "\n=")
				read, err := transcript.Read(text+"\n", pieces)
				if err != nil {
					t.Fatalf("%s: %v", section.Name, err)
				}
				report, err := analyzers.Analyze(read.Evidence, read.Policy)
				if err != nil {
					t.Fatalf("%s: %v", section.Name, err)
				}
				archive.Files[i].Data = []byte(text + "\n" + saidOfClients(report) + "\n")
			}
			golden.File(t, path, string(txtar.Format(archive)))
		})
	}
}

func saidOfClients(report *analyzers.ServerReport) string {
	var order []string
	alike := map[string][]string{}
	for _, c := range report.Clients {
		said := fmt.Sprintf("%s, %s\n", c.Verdict, c.Summary)
		for _, loss := range c.Losses {
			said += fmt.Sprintf("=   %s %.20q: %s (%s)\n", loss.Effect, loss.Tools, loss.Fault, loss.Rule)
		}
		if alike[said] == nil && (c.Verdict != analyzers.Works || c.Losses != nil) {
			order = append(order, said)
		}
		alike[said] = append(alike[said], c.ID)
	}
	text := strings.TrimSpace("= covers: "+report.ClientsCover) + "\n"
	for _, said := range order {
		text += "= " + strings.Join(alike[said], " ") + ": " + said
	}
	for _, r := range report.Results {
		for _, f := range r.Findings {
			var harmed []string
			for _, harm := range f.Harms {
				harmed = append(harmed, harm.Client)
			}
			if harmed != nil {
				text += fmt.Sprintf("= %s %s %.50q harms %s\n", f.Severity, r.Rule, f.Subject,
					strings.Join(harmed, " "))
			}
		}
	}
	return text
}

func TestUnknownClientIsRefused(t *testing.T) {
	err := analyzers.Policy{Clients: []string{"Codex", "gemini"}}.Validate()
	if err == nil || !strings.Contains(err.Error(), `unknown client "gemini": the known ones are claude-code, codex`) ||
		strings.Contains(err.Error(), `"Codex"`) {
		t.Errorf("the error is %v", err)
	}
}
