package report

import (
	"cmp"
	"strings"

	"github.com/probetape/probetape/analyzers"
)

// verdict is what a test runner can say of a rule.
type verdict int

const (
	skip      verdict = iota // no verdict, which is never a pass
	pass                     // the rule passed
	tolerated                // it failed, with findings that fail no run
	fail                     // it failed
	broken                   // the run itself went wrong
)

// testCase is a rule's result as TAP and JUnit see it. Its text is printable.
type testCase struct {
	name    string
	verdict verdict
	message string
	// details each begin with a label of ours, so none can pass for syntax.
	details []string
}

func (c *testCase) detail(label, text string) {
	if text != "" {
		c.details = append(c.details, label+": "+Printable(text))
	}
}

func testCases(s Server, opts Options) []testCase {
	run := testCase{name: "capture", verdict: pass}
	if run.message = s.trouble(); run.message != "" {
		if run.verdict = broken; s.Diagnosis != nil {
			run.detail("reason", s.Diagnosis.Reason)
			run.detail("hint", s.Diagnosis.Hint)
			for _, line := range s.Diagnosis.Stderr {
				run.detail("stderr", shorten(line, stderrWidth))
			}
		}
	}
	var cases []testCase
	if s.Fleet == nil {
		cases = append(cases, run)
	}
	for _, t := range testsOf(s) {
		cases = append(cases, t.testCase(s, opts))
	}
	if opts.Tests {
		s = s.withoutTestRules()
	}
	for _, r := range s.Results {
		cases = append(cases, ruleCase(r, opts))
	}
	for _, skipped := range s.Skipped {
		cases = append(cases,
			testCase{name: skipped.Rule, message: "skipped: " + cmp.Or(skipped.Reason, "by the policy")})
	}
	for i, c := range cases {
		cases[i].message = Printable(c.message)
	}
	return cases
}

func ruleCase(r analyzers.Result, opts Options) testCase {
	c := testCase{name: r.Rule, message: strings.ReplaceAll(string(r.Status), "-", " ") + ": " + r.Reason}
	switch open := openFindings(r); {
	case r.Status == analyzers.Passed:
		c.verdict, c.message = pass, ""
	case r.Status == analyzers.Crashed:
		c.verdict = broken
	case r.Status != analyzers.Failed:
	case len(open) == 0:
		c.verdict, c.message = tolerated, "accepted by the baseline"
	default:
		c.verdict, c.message = tolerated, string(open[0].Severity)+": "+sentence(open[0])
		if open[0].Severity == analyzers.Error || open[0].Severity == analyzers.Warning && opts.FailWarnings {
			c.verdict = fail
		}
		for _, f := range open {
			c.detail(string(f.Severity), sentence(f)+eventList(f.Events))
		}
		c.detail("why", r.Why)
		c.detail("fix", r.Fix)
		c.detail("source", open[0].Link)
	}
	return c
}
