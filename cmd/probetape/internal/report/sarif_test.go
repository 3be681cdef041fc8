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
	"github.com/probetape/probetape/evidence"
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
		got = append(got, r.RuleID+" "+r.Level)
	}
	if want := []string{"a/error error", "a/error note", "a/warning warning", "a/info note",
		"probetape/not-checked error", "a/error error", "a/shared error"}; !slices.Equal(got, want) {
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

func TestSARIFResultsHaveALocationWithoutAnAnchor(t *testing.T) {
	for _, opts := range []Options{{}, {Anchor: func(Server) string { return "" }}} {
		for _, r := range readSARIF(t, opts, everyStatus()).Results {
			if len(r.Locations) != 1 || r.Locations[0].Physical.Artifact.URI != "mcp-server" {
				t.Errorf("the locations are %+v", r.Locations)
			}
		}
	}
}

func TestSARIFIsUnsuccessfulOnlyIfNoServerWasChecked(t *testing.T) {
	gone, stale := server(), server()
	gone.Outcome, stale.Stale = evidence.Unreachable, "old"
	for name, c := range map[string]struct {
		servers    []Server
		successful bool
	}{"alone": {[]Server{gone}, false}, "one of two": {[]Server{gone, server()}, true},
		"stale": {[]Server{stale}, true}} {
		run := readSARIF(t, Options{}, c.servers...)
		if got := run.Invocations[0]; got.ExecutionSuccessful != c.successful || len(got.Notifications) != 1 {
			t.Errorf("%s: got %+v", name, got)
		}
		if len(run.Results) != 1 || !strings.Contains(run.Results[0].Message.Text, c.servers[0].trouble()) {
			t.Errorf("%s: the results are %+v", name, run.Results)
		}
	}
}

func TestSARIFRanksARuleByItsWorstResult(t *testing.T) {
	found := func(severity analyzers.Severity) Server {
		return server(result("security/leak", analyzers.Failed, finding(severity)),
			result("compat/shape", analyzers.Failed, finding(analyzers.Info)))
	}
	rules := readSARIF(t, Options{}, found(analyzers.Warning), found(analyzers.Error), found(analyzers.Info)).
		Tool.Driver.Rules
	var got []string
	for _, r := range rules {
		got = append(got, strings.Join([]string{r.Short.Text, r.Properties.Tags[0], r.Default.Level,
			r.Properties.SecuritySeverity, r.Properties.ProblemSeverity}, ","))
	}
	if want := []string{"A problem,security,error,8.0,", "A problem,compat,note,,recommendation"}; !slices.Equal(got,
		want) {
		t.Errorf("got %q", got)
	}
}

func TestSARIFHasAnSDKsNotesOnlyWhenVerbose(t *testing.T) {
	stock := finding(analyzers.Info)
	stock.Owner = analyzers.OwnerSDK
	s := server(result("a/stock", analyzers.Failed, stock))
	if short, all := readSARIF(t, Options{}, s), readSARIF(t, Options{Verbose: true}, s); len(short.Results) != 0 ||
		len(all.Results) != 1 {
		t.Errorf("got %+v, and verbose %+v", short.Results, all.Results)
	}
}

func TestSARIFKeepsToGitHubsLimits(t *testing.T) {
	many := slices.Repeat([]analyzers.Finding{finding(analyzers.Error)}, maxSARIFResults+2)
	text := render(t, "sarif", Options{}, server(result("a/error", analyzers.Failed, many...)))
	if got := strings.Count(text, `"ruleId"`); got != 25_000 || !strings.Contains(text, "lacks 2 findings") {
		t.Errorf("there are %d results, or no notice of the rest", got)
	}
	rules, err := analyzers.Rules()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range rules {
		if r.Why == "" || r.Fix == "" || len(r.Why) > 1024 {
			t.Errorf("%s: GitHub needs a help text, and a description of 1 to 1024 characters", r.ID)
		}
	}
}
