package report

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// sarifSchema is the standard's schema, read from go-sarif's source. Its own
// Validate would judge its structs, with their empty defaults, and not our text.
var sarifSchema = sync.OnceValues(func() (*jsonschema.Schema, error) {
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", reflect.TypeFor[sarif.Report]().PkgPath()).Output()
	if err != nil {
		return nil, err
	}
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "schema.go"))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("sarif.json",
		wire.JSON(strings.Split(string(source), "`")[1]).Decode()); err != nil {
		return nil, err
	}
	return compiler.Compile("sarif.json")
})

type wholeRun struct {
	sarifRun
	Results []sarifResult `json:"results"`
}

// readSARIF validates a report, and returns its run.
func readSARIF(t *testing.T, opts Options, servers ...Server) wholeRun {
	t.Helper()
	text := render(t, "sarif", opts, servers...)
	standard, err := sarifSchema()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := sarif.FromString(text); err != nil {
		t.Fatal(err)
	}
	if err := standard.Validate(wire.JSON(text).Decode()); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	var ours struct{ Runs []wholeRun }
	if err := json.Unmarshal([]byte(text), &ours); err != nil {
		t.Fatal(err)
	}
	return ours.Runs[0]
}

func TestSARIFHoldsEachFinding(t *testing.T) {
	run := readSARIF(t, Options{Anchor: func(Server) string {
		return "my src/a#1.js"
	}}, everyStatus(), quoting(strings.Join(hostile, "")))
	var got []string
	for _, r := range run.Results {
		if run.Tool.Driver.Rules[r.RuleIndex].ID != r.RuleID ||
			r.Locations[0].Physical.Artifact.URI != "my%20src/a%231.js" {
			t.Errorf("the rule or the place is wrong in %+v", r)
		}
		got = append(got, r.RuleID+" "+r.Level+strings.Repeat(" suppressed", len(r.Suppressions)))
	}
	if want := []string{"a/error note", "a/error error", "a/warning warning", "a/info note",
		"a/accepted error suppressed", "a/error error", "a/shared error"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := run.Properties.Servers[0].NotRun; !slices.Equal(got,
		[]string{"a/not-measured", "a/inconclusive", "a/skipped"}) {
		t.Errorf("not run: %q", got)
	}
	if run := readSARIF(t, Options{}); len(run.Results) > 0 || !run.Invocations[0].ExecutionSuccessful {
		t.Errorf("with no server: %+v", run)
	}
}

func TestSARIFMessagesHoldNoLink(t *testing.T) {
	got := render(t, "sarif", Options{}, quoting(`[x](1) {0} \`))
	if want := `\\[x\\](1) {{0}} \\\\`; !strings.Contains(got, want) {
		t.Errorf("%s is not in %s", want, got)
	}
}

func TestFingerprintsFollowTheFindingAlone(t *testing.T) {
	fingerprints := func(change func(*Server, *analyzers.Finding)) map[string]string {
		s := server(result("a/error", analyzers.Failed, finding(analyzers.Error)))
		change(&s, &s.Results[0].Findings[0])
		return readSARIF(t, Options{}, s).Results[0].Fingerprints
	}
	// A change of this value would close and reopen every alert that users have.
	const pinned = "e85a130ce43adadacf26b27595515075"
	first := map[string]string{"primaryLocationLineHash": pinned, "probetape/v1": pinned}
	if later := fingerprints(func(s *Server, f *analyzers.Finding) {
		s.Version, s.Cassette.Seal = "2", "another"
		f.Observed, f.Expected, f.Events, f.Severity, f.Revision = "new", "words", []int{9}, analyzers.Warning,
			"2026-07-28"
	}); !maps.Equal(first, later) {
		t.Errorf("got %v", later)
	}
	for part, change := range map[string]func(*Server, *analyzers.Finding){
		"server":      func(s *Server, _ *analyzers.Finding) { s.Name = "other" },
		"rule":        func(s *Server, _ *analyzers.Finding) { s.Results[0].Rule = "a/other" },
		"subject":     func(_ *Server, f *analyzers.Finding) { f.Subject = "tool:other" },
		"requirement": func(_ *Server, f *analyzers.Finding) { f.Requirement = "other" },
	} {
		if maps.Equal(first, fingerprints(change)) {
			t.Errorf("the %s is no part of the fingerprint", part)
		}
	}
}

func TestSARIFHoldsNoCommandLine(t *testing.T) {
	const key = "hunter2"
	aboutLaunch := analyzers.Finding{Severity: analyzers.Warning, Subject: "--key " + key,
		Observed: "the command has " + key}
	s := server(result("a/launch", analyzers.Failed, aboutLaunch))
	s.Command, s.Outcome = []string{"node", "--key", key}, "incomplete"
	s.Diagnosis = &analyzers.Diagnosis{Reason: "node --key " + key + " ended", Stderr: []string{key}}
	if text := render(t, "sarif", Options{}, s); strings.Contains(text, key) || !strings.Contains(text, "a/launch") {
		t.Errorf("got %s", text)
	}
}
