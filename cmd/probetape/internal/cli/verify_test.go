package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func withoutEcho(s *fakemcp.Server) { s.Tools = s.Tools[1:] }

// configure writes a config whose servers are given as a name and a URL each.
func (w *workspace) configure(servers ...string) {
	config := "cassettes: tapes\nservers:\n"
	for pair := range slices.Chunk(servers, 2) {
		config += fmt.Sprintf("- {name: %s, url: %q}\n", pair[0], pair[1])
	}
	w.write("probetape.yaml", config)
}

// wantBreaking compares the breaking changes of a JSON report, apart from findings.
func (p printed) wantBreaking(want ...string) {
	p.Helper()
	var report struct {
		Changes []struct{ Server, Impact, Subject string }
	}
	if err := json.Unmarshal([]byte(p.stdout), &report); err != nil {
		p.Fatal(err)
	}
	var got []string
	for _, c := range report.Changes {
		if c.Impact == "breaking" && !strings.HasPrefix(c.Subject, "finding:") {
			got = append(got, strings.TrimSpace(c.Server+" "+c.Subject))
		}
	}
	if !slices.Equal(got, want) {
		p.Errorf("the breaking changes are %q, want %q", got, want)
	}
}

func TestVerifyAndDiffTakeFolders(t *testing.T) {
	w := newWorkspace(t)
	same, changed := w.serve(nil), w.serveChanged(withoutEcho)
	w.configure("a", same, "b", same, "gone", same)
	w.run(2, "verify").says("there is no folder", "tapes")
	w.run(0, "capture")
	w.run(0, "verify --server a").says("No changes")

	w.configure("a", same, "b", changed, "new", same)
	w.run(1, "verify --format json").wantBreaking("b tool:echo", "gone server")
	w.run(1, "verify tapes --server a --server b").says("b: tool:echo")
	w.run(2, "verify --server new").says("has no cassette new.yaml")
	w.run(1, "verify --server a --format json "+changed).wantBreaking("a tool:echo")

	w.run(0, "capture --cassette later/")
	w.run(1, "diff tapes later --format json").wantBreaking("b tool:echo", "gone server")
	w.run(1, "diff later").says("new: server", "removed", "gone: server", "added", "PARTIAL")
	w.run(0, "diff tapes later --server a").says("No changes")
	w.run(0, "diff later/a.yaml --server a").says("No changes")
	w.run(2, "diff tapes later/a.yaml").says("only one is a folder")

	w.write("later/b.yaml", w.read("later/b.yaml")[:500])
	w.run(2, "diff tapes later --server a --server b").says("truncated", "PARTIAL")
}

func (w *workspace) commit() {
	w.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		w.Skip("git is not installed")
	}
	for _, line := range []string{"init", "add .", "-c user.name=test -c user.email=test@example.test commit -m all"} {
		if out, err := exec.CommandContext(w.Context(), "git", strings.Fields(line)...).CombinedOutput(); err != nil {
			w.Fatalf("git %s: %v\n%s", line, err, out)
		}
	}
}

func TestARewrittenCassetteHidesNoChangeFromACommit(t *testing.T) {
	w := newWorkspace(t)
	w.configure("notes", w.serve(nil))
	w.commit()
	w.run(0, "capture")
	w.run(0, "verify --against HEAD").says("no earlier cassette", "PARTIAL")
	w.run(1, "diff --strict")
	w.commit()
	w.run(0, "diff").says("No changes")

	changed := w.serveChanged(withoutEcho)
	w.configure("notes", changed)
	w.run(0, "check --fail-on never").says("what clients see has changed", "breaking: tool:echo")
	if again := w.run(0, "check --fail-on never"); strings.Contains(again.stderr, "has changed") {
		t.Errorf("an unchanged server gives:\n%s", again.stderr)
	}
	w.run(0, "verify")
	w.run(1, "diff --format json").wantBreaking("notes tool:echo")
	w.run(1, "diff tapes/notes.yaml --against HEAD --format json").wantBreaking("tool:echo")
	if err := os.RemoveAll("tapes"); err != nil {
		t.Fatal(err)
	}
	w.run(1, "verify --against HEAD --format json").wantBreaking("notes tool:echo")
	w.run(1, "verify tapes/notes.yaml --against HEAD --format json "+changed).wantBreaking("tool:echo")
	w.run(2, "verify --against nowhere").says("cannot find the commit nowhere")
	w.run(2, "verify typo.yaml --against HEAD").says("there is no cassette in typo.yaml at HEAD")
}
