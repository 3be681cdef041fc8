package project

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
)

// TestRealServers shows a new rule's false alarms as a diff.
func TestRealServers(t *testing.T) {
	for _, path := range glob(t, "testdata/real/*.yaml") {
		var found []string
		for _, r := range must(analyzers.Analyze(must(cassettes.Load(path)), analyzers.Policy{})).Results {
			if r.Status == analyzers.Crashed {
				t.Errorf("%s: %s crashed: %s", path, r.Rule, r.Reason)
			}
			for _, f := range r.Findings {
				found = append(found, strings.TrimSpace(fmt.Sprintf("%-7s %s %s", f.Severity, r.Rule, f.Subject)))
			}
		}
		generated(t, "testdata/real/"+strings.TrimSuffix(filepath.Base(path), ".yaml")+".txt", lines(found))
	}
}

// TestReleasedFilesOpen reads what released versions stored. Nothing of it is lost
// when it is saved again in the newest format.
func TestReleasedFilesOpen(t *testing.T) {
	for _, path := range glob(t, "testdata/compat/cassette-*.yaml") {
		ev, again := must(cassettes.Load(path)), filepath.Join(t.TempDir(), "again.yaml")
		if err := cassettes.Save(again, ev); err != nil {
			t.Fatal(err)
		}
		saved := must(cassettes.Load(again))
		if saved.Seal = ev.Seal; !reflect.DeepEqual(saved, ev) {
			t.Errorf("%s changes when it is saved again", path)
		}
	}
	compat := filepath.Join(root, "testdata/compat")
	report := probetape(t, "analyze", "--config", filepath.Join(compat, "config-1.yaml"), "--baseline",
		filepath.Join(compat, "baseline-1.json"))
	if !strings.HasPrefix(report, "PASS") {
		t.Errorf("the baseline no longer accepts the demo's faults:\n%s", report)
	}
}

// TestStoredTestsGiveTheSameResults holds the keys by which a cassette's calls are
// found again, and a snapshot's placeholders, to what earlier releases stored.
func TestStoredTestsGiveTheSameResults(t *testing.T) {
	compat := filepath.Join(root, "testdata/compat")
	report := probetape(t, "analyze", "--only", "contract", "--strict", "--config",
		filepath.Join(compat, "config-1-scenarios.yaml"))
	if !strings.Contains(report, "Sample calls: 1 of 1 passed") || !strings.Contains(report, "Scenarios: 2 passed") {
		t.Errorf("the stored scenarios no longer pass:\n%s", report)
	}
	report = probetape(t, "analyze", filepath.Join(compat, "cassette-1-demo.yaml"), "--only", "contract", "--format",
		"json", "--fail-on", "never", "--tools-file", filepath.Join(compat, "tools-1.json"))
	var broken []string
	for _, m := range regexp.MustCompile(`"subject": "tool:search_notes (.*)"`).FindAllStringSubmatch(report, -1) {
		broken = append(broken, m[1])
	}
	const want = "errorCode, requiredFields id, maxRows, contains invoice, notContains there are"
	if got := strings.Join(broken, ", "); got != want {
		t.Errorf("the stored sample call breaks %s, want %s", got, want)
	}
}

// TestEachProbeRanOnARealServer keeps a new probe from being tried on our own fixtures alone.
func TestEachProbeRanOnARealServer(t *testing.T) {
	const reasonsFile = "testdata/real/unused-probes.tsv"
	ran, reasons := map[string]bool{}, map[string]string{}
	for _, path := range glob(t, "testdata/real/*.yaml") {
		for _, e := range must(cassettes.Load(path)).Events {
			ran[e.Probe] = ran[e.Probe] || e.Kind == evidence.Send
		}
	}
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(root, reasonsFile))))) {
		probe, reason, _ := strings.Cut(strings.TrimSpace(line), "\t")
		reasons[probe] = reason
	}
	declaration := regexp.MustCompile(`\bProbe = "([^"]+)"`)
	for _, path := range glob(t, "internal/protocol/spec/probes*.go") {
		for _, m := range declaration.FindAllStringSubmatch(string(must(os.ReadFile(path))), -1) {
			switch probe := m[1]; {
			case !ran[probe] && reasons[probe] == "":
				t.Errorf("%s sent nothing in any real cassette: run make real-cassettes, or say why in %s", probe,
					reasonsFile)
			case ran[probe] && reasons[probe] != "":
				t.Errorf("%s is in a real cassette: take it out of %s", probe, reasonsFile)
			}
		}
	}
}
