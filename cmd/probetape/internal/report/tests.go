package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// testRules are the rules whose findings are the failures of scenarios and sample calls.
var testRules = []string{"contract/scenario", "contract/sample-call", "contract/assertions"}

// test is a scenario or a sample call.
type test struct {
	// kind is "scenario" or "sample".
	kind, name     string
	status, reason string
	steps          []testStep
}

type testStep struct {
	analyzers.StepResult
	// label is such as "step 2", and is empty for a sample call.
	label string
}

func testsOf(s Server) []test {
	var all []test
	for _, one := range s.Scenarios {
		t := test{kind: "scenario", name: one.Name, status: one.Status, reason: one.Reason}
		for i, step := range one.Steps {
			t.steps = append(t.steps, testStep{step, fmt.Sprint("step ", i+1, ": ")})
		}
		for i, step := range one.Cleanup {
			t.steps = append(t.steps, testStep{step, fmt.Sprint("cleanup ", i+1, ": ")})
		}
		all = append(all, t)
	}
	for _, c := range s.Calls {
		all = append(all, test{"sample", strings.TrimSpace(c.Tool + " " + c.Name), c.Status, c.Reason,
			[]testStep{{StepResult: analyzers.StepResult{Action: evidence.ActionCall, Target: c.Tool, Place: c.Place,
				Status: c.Status, Reason: c.Reason, Attempts: c.Attempts, Assertions: c.Assertions}}}})
	}
	return all
}

func (s testStep) title() string {
	title := fmt.Sprintf("%s%s %s", s.label, s.Action, s.Target)
	if s.Name != "" {
		title += " (" + s.Name + ")"
	}
	if len(s.Attempts) > 1 {
		title += fmt.Sprintf(", after %d attempts", len(s.Attempts))
	}
	return title
}

func (s testStep) events() []int {
	if len(s.Attempts) == 0 {
		return nil
	}
	return s.Attempts[len(s.Attempts)-1].Events
}

// failures returns the broken assertions. A step that ended badly has that alone: the rest follow from it.
func (s testStep) failures() []analyzers.Assertion {
	broken := slices.DeleteFunc(slices.Clone(s.Assertions), func(a analyzers.Assertion) bool {
		return a.Status != analyzers.Failed
	})
	if at := slices.IndexFunc(broken, func(a analyzers.Assertion) bool {
		return a.Name == "status" || a.Name == "input"
	}); at >= 0 {
		return broken[at : at+1]
	}
	return broken
}

// failsRun reports whether a finding on the test is neither accepted nor below the threshold.
func (t test) failsRun(s Server, opts Options) bool {
	cited := func(seq int) bool {
		return slices.ContainsFunc(t.steps, func(step testStep) bool { return slices.Contains(step.events(), seq) })
	}
	return slices.ContainsFunc(s.Results, func(r analyzers.Result) bool {
		return slices.Contains(testRules, r.Rule) && slices.ContainsFunc(r.Findings, func(f analyzers.Finding) bool {
			return !f.Accepted && slices.ContainsFunc(f.Events, cited) &&
				(f.Severity == analyzers.Error || f.Severity == analyzers.Warning && opts.FailWarnings)
		})
	})
}

func (t test) testCase(s Server, opts Options) testCase {
	c := testCase{name: Printable(t.kind + ": " + t.name), message: t.reason}
	switch {
	case t.status == "pass":
		c.verdict = pass
	case t.failsRun(s, opts):
		c.verdict = fail
	case t.status == "fail", t.status == "warn":
		c.verdict = tolerated
	case opts.Tests:
		c.verdict = broken
	}
	for _, step := range t.steps {
		for _, a := range step.failures() {
			c.detail("failed", step.title()+eventList(step.events()))
			c.detail("at", a.Place)
			c.detail("expected", a.Expected)
			c.detail("actual", a.Observed)
			for _, line := range a.Diff {
				c.detail("diff", line)
			}
		}
	}
	return c
}

// withoutTestRules returns the server without the results that its tests say better.
func (s Server) withoutTestRules() Server {
	rest := *s.ServerReport
	rest.Results = slices.DeleteFunc(slices.Clone(rest.Results), func(r analyzers.Result) bool {
		return slices.Contains(testRules, r.Rule) && r.Status != analyzers.Crashed ||
			r.Status == analyzers.NotApplicable
	})
	s.ServerReport = &rest
	return s
}

// testCounts says how many tests have each status, such as "2 passed, 1 failed".
func testCounts(tests []test) string {
	var parts []string
	for _, kind := range [][2]string{{"fail", "failed"}, {"warn", "refused"}, {"inconclusive", "inconclusive"},
		{"not-measured", "not measured"}, {"pass", "passed"}} {
		if n := len(slices.DeleteFunc(slices.Clone(tests), func(t test) bool { return t.status != kind[0] })); n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", kind[1]))
		}
	}
	return strings.Join(parts, ", ")
}

func scenariosOf(s Server) []test { return testsOf(s)[:len(s.Scenarios)] }

var testInks = map[string]ink{"pass": green, "fail": red, "warn": yellow, "inconclusive": yellow,
	"not-measured": yellow}

// testRun is the page of a run that made nothing but the scenarios and sample calls.
func (p page) testRun(s Server, verbose bool) {
	tests := testsOf(s)
	p.labelled(verdictInks[s.Verdict], s.Verdict.word()+"  ", bold, s.title()+": "+testCounts(tests))
	p.diagnosis(s)
	if s.Outcome == evidence.Unreachable {
		return
	}
	p.line()
	for _, t := range tests {
		p.line(p.paint(testInks[t.status], t.status+"  "), p.paint(bold, t.name), p.paint(dim, "  "+t.kind))
		for _, step := range t.steps {
			p.step(step, verbose)
		}
	}
	p.failures(s.withoutTestRules(), verbose)
	p.baseline(s)
}

func (p page) step(s testStep, verbose bool) {
	const indent, labelWidth = 6, 10
	failures := s.failures()
	if len(failures) == 0 && !verbose && (s.Status == "pass" || s.Status == "skipped") {
		return
	}
	p.line(strings.Repeat(" ", indent), Printable(s.title()), p.paint(dim, eventList(s.events())))
	if len(failures) == 0 && s.Status != "pass" {
		p.text(indent+2, testInks[s.Status], s.Status+": "+s.Reason)
	} else if len(failures) == 0 {
		p.text(indent+2, dim, s.Attempts[len(s.Attempts)-1].Observed)
	}
	for _, a := range failures {
		p.field(indent+2, labelWidth, "at", plain, a.Place)
		p.field(indent+2, labelWidth, "expected", plain, a.Expected)
		p.field(indent+2, labelWidth, "actual", plain, a.Observed)
		p.snapshotDiff(indent+2, a.Diff)
	}
}

// snapshotDiff wraps no line, so that the marks stay in their column.
func (p page) snapshotDiff(indent int, lines []string) {
	for _, line := range lines {
		color := dim
		if strings.HasPrefix(line, "-") {
			color = red
		} else if strings.HasPrefix(line, "+") {
			color = green
		}
		p.line(strings.Repeat(" ", indent), p.paint(color, shorten(line, stderrWidth)))
	}
}

// scenarios lists the scenarios of a check. Its findings have told what failed, apart from the diffs.
func (p page) scenarios(s Server, verbose bool) {
	tests := scenariosOf(s)
	if len(tests) == 0 {
		return
	}
	p.line()
	p.text(0, bold, "Scenarios: "+testCounts(tests))
	for _, t := range tests {
		if t.status == "fail" || t.status == "pass" && verbose {
			p.field(2, 14, t.status, plain, t.name)
		} else if t.status != "pass" {
			p.field(2, 14, t.status, plain, t.reason)
		}
		for _, step := range t.steps {
			for _, a := range step.failures() {
				p.snapshotDiff(16, a.Diff)
			}
		}
	}
}

func (m markdown) scenarios(s Server) {
	tests := scenariosOf(s)
	if len(tests) == 0 {
		return
	}
	m.say("\n### Scenarios: %s\n", testCounts(tests))
	for _, t := range tests {
		if t.status != "pass" {
			m.say("- **%s** %s", t.status, Code(t.reason))
		}
	}
}
