package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/cassettes"
)

func TestBaselineFailsOnNewFindingsOnly(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	const gate = "analyze --only contract --baseline known.json"
	w.forbid(url, "echo")
	w.run(0, "check --only contract --write-baseline known.json").says("wrote known.json (accepted findings: 1)")
	w.run(0, gate).says("accepted  1 finding")

	w.forbid(url, "echo, count_words")
	if got := w.run(1, gate).says("tool:count_words"); strings.Contains(got.stdout, "tool:echo") {
		t.Errorf("an accepted finding is shown:\n%s", got.stdout)
	}
	w.forbid(url, "absent")
	w.run(0, gate).says("fixed     contract/forbidden-tools tool:echo")
	w.run(0, "analyze --only contract --write-baseline known.json").says("fixed ", "(accepted findings: 0)")
	w.forbid(url, "echo")
	w.run(1, gate)

	w.write("known.json")
	w.run(2, gate).says("it is empty")
	w.run(0, "analyze --write-baseline known.json")
	w.write("known.json", "my notes")
	if w.run(2, "analyze --write-baseline known.json").says("known.json"); w.read("known.json") != "my notes" {
		t.Error("a file that is no baseline was replaced")
	}
}

func TestNewerRuleFailsNoRun(t *testing.T) {
	w := newWorkspace(t)
	w.forbid(w.serve(nil), "echo")
	const gate = " --only contract,security/file-escape --strict --baseline known.json"
	w.write("known.json", `{"schema": 1, "rules": ["contract/stderr"]}`)
	w.run(0, "check"+gate).says("new rule  contract/forbidden-tools has 1 finding")
	for _, known := range []string{"contract/forbidden-tools", "security/file-escape"} {
		w.write("known.json", `{"schema": 1, "rules": ["`, known, `"]}`)
		w.run(1, "analyze"+gate)
	}
}

func TestMaxAge(t *testing.T) {
	w := newWorkspace(t)
	w.run(0, "check --max-age 1h --only contract --cassette c.yaml "+w.serve(nil))
	ev, err := cassettes.Load("c.yaml")
	if err != nil {
		t.Fatal(err)
	}
	ev.CapturedAt = time.Now().Add(-60 * time.Hour)
	if err := cassettes.Save("c.yaml", ev); err != nil {
		t.Fatal(err)
	}
	const analyze = "analyze c.yaml --only contract --fail-on never --max-age="
	for age, code := range map[string]int{"3d": 0, "61h": 0, "2d": 1, "2.4d": 1, "59h": 1, "0d": 2, "-1h": 2, "1w": 2,
		"200000d": 2} {
		w.run(code, analyze+age)
	}
	w.run(1, analyze+"2d").says("STALE", "--max-age 2d", "FAIL ", "the cassette is too old")
}
