package baseline

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

const rule, otherRule = "contract/forbidden-tools", "contract/allowed-tools"

func result(rule string, status analyzers.Status, subjects ...string) analyzers.Result {
	r := analyzers.Result{Rule: rule, Status: status}
	for _, subject := range subjects {
		r.Findings = append(r.Findings, analyzers.Finding{Subject: subject})
	}
	return r
}

func server(name string, results ...analyzers.Result) report.Server {
	return report.Server{ServerReport: &analyzers.ServerReport{Name: name, Outcome: evidence.Complete,
		Results: results}}
}

// rewrite admits some servers, and returns the baseline as its file then has it.
func rewrite(t *testing.T, b *Baseline, servers ...report.Server) *Baseline {
	t.Helper()
	for _, s := range servers {
		b.Admit(s)
	}
	path := filepath.Join(t.TempDir(), "known.json")
	if err := b.Save(path); err != nil {
		t.Fatal(err)
	}
	stored, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return stored
}

// stillOpen applies a baseline, and lists what it does not accept.
func stillOpen(b *Baseline, s report.Server) (open []string) {
	b.Apply(s)
	for _, r := range s.Results {
		for _, f := range r.Findings {
			if !f.Accepted {
				open = append(open, r.Rule+" "+f.Subject)
			}
		}
	}
	return open
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAcceptsByServerRuleAndSubject(t *testing.T) {
	const odd = "tool:é\xff\u202e\"\n// ##["
	b := rewrite(t, &Baseline{}, server("a", result(rule, analyzers.Failed, "tool:x", odd)))
	later := server("a", result(rule, analyzers.Failed, "tool:x", "tool:y", odd),
		result(otherRule, analyzers.Failed, "tool:x"))
	later.Results[0].Findings[0].Observed = "other words"
	same(t, stillOpen(b, later), []string{rule + " tool:y", otherRule + " tool:x"})
	same(t, b.Apply(later).Accepted, 2)
	same(t, stillOpen(b, server("b", result(rule, analyzers.Failed, "tool:x"))), []string{rule + " tool:x"})
}

func TestOnlyEvidenceFixesAnEntry(t *testing.T) {
	trimmed, cut := server("a", result(rule, analyzers.Passed)), server("a", result(rule, analyzers.Passed))
	trimmed.Cassette.Trimmed, cut.Outcome = true, evidence.Incomplete
	for name, c := range map[string]struct {
		later report.Server
		fixed bool
	}{
		"passed":          {server("a", result(rule, analyzers.Passed)), true},
		"not applicable":  {server("a", result(rule, analyzers.NotApplicable)), true},
		"another subject": {server("a", result(rule, analyzers.Failed, "tool:y")), true},
		"still there":     {server("a", result(rule, analyzers.Failed, "tool:x")), false},
		"not measured":    {server("a", result(rule, analyzers.NotMeasured)), false},
		"inconclusive":    {server("a", result(rule, analyzers.Inconclusive)), false},
		"skipped":         {server("a", result(otherRule, analyzers.Passed)), false},
		"another server":  {server("b", result(rule, analyzers.Passed)), false},
		"trimmed":         {trimmed, false},
		"incomplete":      {cut, false},
	} {
		b := rewrite(t, &Baseline{}, server("a", result(rule, analyzers.Failed, "tool:x")))
		reported := slices.Equal(b.Apply(c.later).Fixed, []report.Known{{Rule: rule, Subject: "tool:x"}})
		dropped := !slices.Contains(rewrite(t, b, c.later).Accepted, Entry{Server: "a", Rule: rule, Subject: "tool:x"})
		if reported != c.fixed || dropped != c.fixed {
			t.Errorf("%s: reported as fixed: %t, dropped: %t", name, reported, dropped)
		}
	}
}

func TestNewerRuleWaitsForTheNextWriting(t *testing.T) {
	found := func(subjects ...string) report.Server {
		return server("a", result(rule, analyzers.Failed, subjects...))
	}
	b := &Baseline{Schema: schema, Rules: []string{otherRule}}
	same(t, stillOpen(b, found("tool:x")), nil)
	same(t, b.Apply(found("tool:x")).NewRules, []string{rule})
	same(t, stillOpen(rewrite(t, b, found("tool:x")), found("tool:x", "tool:y")), []string{rule + " tool:y"})
}

func TestRewritingKeepsNotesInOrder(t *testing.T) {
	b := &Baseline{Accepted: []Entry{{"z", rule, "tool:x", "until May"}}}
	b = rewrite(t, b, server("z", result(rule, analyzers.Failed, "tool:x", "tool:a", "tool:a")),
		server("z", result(rule, analyzers.Passed)), server("a", result(rule, analyzers.Failed, "")))
	same(t, b.Accepted, []Entry{{"a", rule, "", ""}, {"z", rule, "tool:a", ""}, {"z", rule, "tool:x", "until May"}})
}

const sample = `{
  "schema": 1, // the layout
  "accepted": [{"server": "café", "rule": "a/b", "subject": "tool:x"},],
  "rules": ["a/b"]
} // end`

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	for _, text := range []string{sample, "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"), utf16} {
		b, err := read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		same(t, b.Accepted, []Entry{{Server: "café", Rule: "a/b", Subject: "tool:x"}})
	}
}

func TestBadFilesAreRefusedByCause(t *testing.T) {
	changed := func(from, to string) string { return strings.Replace(sample, from, to, 1) }
	for want, text := range map[string]string{
		"not UTF-8":                              changed("é", "\xe9"),
		`unknown field "subjet"`:                 changed("subject", "subjet"),
		"upgrade probetape":                      changed(`"schema": 1,`, `"schema": 2, "more": 1,`),
		`lacks "schema" or "rules"`:              changed(`["a/b"]`, "[]"),
		"entry 1":                                changed("café", ""),
		"line 4":                                 changed("},],", "},]"),
		"it is empty":                            " \n",
		"merge conflict":                         changed("\n", "\n<<<<<<< HEAD\n"),
		"line 2: schema cannot be a JSON string": changed("1", `"1"`),
		"past the limit":                         strings.Repeat("[", maxBrackets+1),
	} {
		path := filepath.Join(t.TempDir(), "known.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(path); !strings.Contains(fmt.Sprint(err), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFoldedFindings(t *testing.T) {
	folded := func(subjects ...string) report.Server {
		r := result(rule, analyzers.Failed, subjects[0])
		r.Findings[0].Repeats = subjects[1:]
		return server("s", r)
	}
	apart := rewrite(t, &Baseline{}, server("s", result(rule, analyzers.Failed, "a", "b", "c")))
	same(t, rewrite(t, &Baseline{}, folded("a", "b", "c")).Accepted, apart.Accepted)
	same(t, apart.Apply(folded("a", "b", "c")), &report.Baseline{Accepted: 1, Fixed: []report.Known{},
		NewRules: []string{}})
	same(t, apart.Apply(folded("b", "c")).Fixed, []report.Known{{Rule: rule, Subject: "a"}})

	grown := folded("a", "d", "b", "e")
	apart.Apply(grown)
	same(t, grown.Results[0].Findings, []analyzers.Finding{
		{Subject: "d", Repeats: []string{"e"}}, {Subject: "a", Repeats: []string{"b"}, Accepted: true},
	})
}
