package contract

import (
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/scenario/recorded"
	"github.com/probetape/probetape/internal/view"
)

var sampleCall = &rule.Rule{
	ID:      "contract/sample-call",
	Title:   "Each sample call ends as expected",
	Problem: "A sample call did not end as expected",
	Why: "A server can list a clean catalog and still fail real calls, because a permission, a setting or " +
		"a service behind it is missing.",
	Fix: "Read the answer with `probetape show`. Repair the tool or its credential, correct the call's " +
		"input, or state the status that you expect.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Needs:    ownCalls,
	Check: func(p *rule.Pass) {
		judgeEach(p, "sample calls", func(evidence.Step) bool { return true }, func(c *StepResult) string {
			if at := slices.IndexFunc(c.Assertions, Assertion.endedBadly); at >= 0 {
				p.Fail(c.last(), c.finding(sampleSubject(c), c.Assertions[at]))
			} else if c.statedStatus() == "" && c.last().Failed() {
				f := c.finding(sampleSubject(c), Assertion{Assertion: scenario.Assertion{Place: c.Place,
					Observed: "the call was refused with " + c.last().Describe(), Expected: "a result"}})
				f.Severity = rule.Warning
				p.Fail(c.last(), f)
			}
			return ""
		})
	},
}

var sampleAssertions = &rule.Rule{
	ID:       "contract/assertions",
	Title:    "The answers to sample calls meet their assertions",
	Problem:  "The answer to a sample call breaks an assertion",
	Why:      "Agents depend on an answer's fields, size and codes, and whatever leaks into it reaches the model.",
	Fix:      "Repair the tool. If the assertion is what is wrong, edit it and run `probetape analyze` again.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Needs:    ownCalls,
	Check: func(p *rule.Pass) {
		judgeEach(p, "assertions on an answer", assertsOnAnswer, func(c *StepResult) (undecided string) {
			if slices.ContainsFunc(c.Assertions, Assertion.endedBadly) {
				undecided = "a sample call did not end as expected"
			}
			for _, a := range c.Assertions {
				if a.Verdict == scenario.Undecided {
					undecided = a.Observed
				} else if a.Verdict == scenario.Broken && !a.isAboutEnding() {
					p.Fail(c.last(), c.finding(about(sampleSubject(c), a), a))
				}
			}
			return undecided
		})
	},
}

func sampleSubject(c *StepResult) string { return strings.TrimSpace("tool:" + c.Target + " " + c.Name) }

func assertsOnAnswer(s evidence.Step) bool {
	e := s.Expect
	return len(e.RequiredFields)+len(e.Contains)+len(e.NotContains)+len(e.Checks)+len(e.Notifications) > 0 ||
		len(s.Answers.Elicitation)+len(s.Answers.Sampling) > 0 || e.ErrorCode+e.Schema != "" ||
		e.MaxRows != nil || e.MaxTime > 0 || e.Snapshot != nil || s.Retry.Until != nil
}

// judgeEach shows a rule each call that it is about and that was answered or timed
// out. look may return why it cannot decide. The rule passes only when every
// such call is decided: a sample that was not measured is no pass.
func judgeEach(p *rule.Pass, what string, concerns func(evidence.Step) bool,
	look func(*StepResult) (undecided string)) {
	var last view.Witness
	whole := true
	for _, c := range JudgeSamples(p.Traffic, p.Policy.Contract.Samples) {
		switch {
		case !concerns(c.Step):
		case c.Status == notMeasured:
			whole = false
			p.NotMeasured(c.Reason)
		case c.Status == inconclusive && len(c.Assertions) == 0:
			whole = false
			p.Undecided(c.Reason)
		default:
			last = c.last()
			if undecided := look(c); undecided != "" {
				whole = false
				p.Undecided(undecided)
			}
		}
	}
	p.NotApplicable("the config has no " + what)
	if whole && last != nil {
		p.OK(last)
	}
}

// JudgeSamples holds each sample against the recorded call with its tool and input.
// Samples that share both take those calls in turn.
func JudgeSamples(t *view.Traffic, samples []evidence.Sample) []*StepResult {
	if len(samples) == 0 {
		return nil
	}
	made, _ := recorded.Steps(t)
	total, seen := map[string]int{}, map[string]int{}
	for _, s := range samples {
		total[s.Tool]++
	}
	var calls []*StepResult
	for _, s := range samples {
		c, key := &StepResult{Step: scenario.OfSample(s), Status: notMeasured}, scenario.SampleKey(s)
		seen[s.Tool]++
		if s.Name == "" && total[s.Tool] > 1 {
			c.Name = "#" + strconv.Itoa(seen[s.Tool])
		}
		switch at := slices.IndexFunc(made, func(step *recorded.Step) bool { return step.Key == key }); {
		case s.Unreviewed:
			c.Reason = "a sample is marked for review: read it, and remove its key `review`"
		case at < 0:
			c.Reason = "the cassette has no call with a sample's input: capture again"
		default:
			c.judge(t, made[at], scenario.Values{Sandbox: t.Evidence.Target.Sandbox}, nil)
			made = slices.Delete(made, at, at+1)
		}
		calls = append(calls, c)
	}
	return calls
}
