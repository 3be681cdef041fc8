package contract

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var sampleCall = &rule.Rule{
	ID:    "contract/sample-call",
	Title: "Each sample call ends as expected",
	Why: "A server can list a clean catalog and still fail real calls, for want of a permission, a setting or " +
		"a service behind it.",
	Fix: "Read the answer with `probetape show`. Repair the tool or its credential, or state the " +
		"status that is expected.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Check: func(p *rule.Pass) {
		judgeEach(p, "sample calls", func(evidence.Sample) bool { return true }, func(c SampleResult) string {
			f := rule.Finding{Subject: c.subject(), Observed: c.last().Describe(), Expected: "a result"}
			if len(c.Attempts) > 1 {
				f.Observed += fmt.Sprintf(", on the last of %d attempts", len(c.Attempts))
			}
			switch status := c.last().Status(c.Expect.WarnCodes); {
			case c.Status == evidence.SampleFail && len(c.Assertions) == 0 && absent(p.Traffic, c.Tool):
				f.Observed, f.Expected = c.Reason, "a listed tool"
			case status == c.Expect.Status, status == evidence.SamplePass && c.Expect.Status == "":
				return ""
			case c.Expect.Status != "":
				f.Observed, f.Expected = fmt.Sprintf("status %s: %s", status, f.Observed),
					"status "+string(c.Expect.Status)
			case status == evidence.SampleWarn:
				f.Severity, f.Observed = rule.Warning, "the call was refused with "+f.Observed
			}
			p.Fail(c.last(), f)
			return ""
		})
	},
}

var sampleAssertions = &rule.Rule{
	ID:       "contract/assertions",
	Title:    "The answers to sample calls meet their assertions",
	Why:      "Agents depend on an answer's fields, size and codes, and whatever leaks into it reaches the model.",
	Fix:      "Repair the tool. If the assertion is what is wrong, edit it and run `probetape analyze` again.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Check: func(p *rule.Pass) {
		judgeEach(p, "assertions on an answer", assertsOnAnswer, func(c SampleResult) (undecided string) {
			if len(c.Assertions) == 0 {
				return c.Reason
			}
			for _, a := range c.Assertions {
				if a.Status == rule.Inconclusive {
					undecided = a.Observed
				} else if a.Status == rule.Failed && a.Name != "status" {
					p.Fail(c.last(), rule.Finding{Subject: strings.TrimSpace(c.subject() + " " + a.Name + " " +
						wire.Brief(a.Value)), Observed: a.Observed, Expected: a.Expected})
				}
			}
			return undecided
		})
	},
}

func assertsOnAnswer(s evidence.Sample) bool {
	e := s.Expect
	return len(e.RequiredFields)+len(e.Contains)+len(e.NotContains) > 0 || e.MaxRows != nil || e.ErrorCode != "" ||
		e.Schema != ""
}

// judgeEach shows a rule each call that is its business and was answered or timed
// out. look may return why it cannot decide. The rule passes only when every
// such call is decided: a sample that was not measured is no pass.
func judgeEach(p *rule.Pass, what string, concerns func(evidence.Sample) bool,
	look func(SampleResult) (undecided string)) {
	var last view.Witness
	whole := true
	for _, c := range Judge(p.Traffic, p.Policy.Contract.Samples) {
		switch {
		case !concerns(c.Sample):
		case c.Status == notMeasured:
			whole = false
			p.NotMeasured(c.Reason)
		default:
			undecided := c.last().unfinished(p.Traffic.Evidence)
			if last = c.last(); undecided == "" {
				undecided = look(c)
			}
			if undecided != "" {
				whole = false
				p.Undecided(undecided)
			}
		}
	}
	if p.NotApplicable("the config has no " + what); whole && last != nil {
		p.OK(last)
	}
}
