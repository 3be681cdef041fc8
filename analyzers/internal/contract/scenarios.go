package contract

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/scenario/recorded"
	"github.com/probetape/probetape/internal/view"
)

var scenarios = &rule.Rule{
	ID:      "contract/scenario",
	Title:   "Each scenario runs as written",
	Problem: "A step of a scenario failed",
	Why: "An agent chains calls, and relies on what one changed when it makes the next. Each call can look " +
		"right by itself while the chain is broken.",
	Fix: "Repair the server. If the expectation is what is wrong, edit it: `probetape analyze` judges it " +
		"again from the cassette.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Needs:    ownCalls,
	Check: func(p *rule.Pass) {
		p.NotApplicable("the config has no scenarios")
		var last view.Witness
		whole := true
		for _, s := range JudgeScenarios(p.Traffic, p.Policy.Contract.Scenarios) {
			switch s.Status {
			case notMeasured:
				whole = false
				p.NotMeasured(s.Reason)
			case inconclusive:
				whole = false
				p.Undecided(s.Reason)
			case evidence.SamplePass:
				last = s.Steps[0].last()
			default:
				s.report(p)
			}
		}
		if whole && last != nil {
			p.OK(last)
		}
	},
}

// skipped is the status of a step that was not sent because of an earlier one.
const skipped evidence.SampleStatus = "skipped"

// ScenarioResult is a scenario, judged.
type ScenarioResult struct {
	Name   string
	Status evidence.SampleStatus
	// Reason explains any status but pass.
	Reason         string
	Steps, Cleanup []*StepResult
}

// label names the step at an index of the steps and then the clean-up.
func (s *ScenarioResult) label(i int) string {
	if i < len(s.Steps) {
		return fmt.Sprint("step ", i+1)
	}
	return fmt.Sprint("cleanup ", i-len(s.Steps)+1)
}

func (s *ScenarioResult) report(p *rule.Pass) {
	for i, step := range slices.Concat(s.Steps, s.Cleanup) {
		// A name outlasts the insertion of a step, and so keeps a baseline's entry valid.
		subject := fmt.Sprintf("scenario:%s %s %s", s.Name, cmp.Or(step.Name, s.label(i)), wire.Brief(step.Target))
		for _, a := range step.Failures() {
			p.Fail(step.last(), step.finding(about(subject, a), a))
		}
	}
}

// Failures returns a step's broken assertions. Where it ended badly, that is the cause of all others.
func (r *StepResult) Failures() []Assertion {
	if at := slices.IndexFunc(r.Assertions, Assertion.endedBadly); at >= 0 {
		return r.Assertions[at : at+1]
	}
	return slices.DeleteFunc(slices.Clone(r.Assertions), func(a Assertion) bool { return a.Verdict != scenario.Broken })
}

// JudgeScenarios holds each scenario against the recorded one with its name.
func JudgeScenarios(t *view.Traffic, written []evidence.Scenario) []*ScenarioResult {
	if len(written) == 0 {
		return nil
	}
	_, made := recorded.Steps(t)
	var all []*ScenarioResult
	for _, one := range written {
		var steps []*recorded.Step
		key := scenario.Key(one.Name)
		if at := slices.IndexFunc(made, func(s *recorded.Scenario) bool { return s.Key == key }); at >= 0 {
			steps = made[at].Steps
			made = slices.Delete(made, at, at+1)
		}
		all = append(all, judgeScenario(t, one, steps))
	}
	return all
}

func judgeScenario(t *view.Traffic, written evidence.Scenario, made []*recorded.Step) *ScenarioResult {
	values := scenario.Values{Saved: map[string]wire.Value{}, Sandbox: t.Evidence.Target.Sandbox}
	keys := scenario.StepKeys(written)
	var all []*StepResult
	stopped, steps := false, slices.Concat(written.Steps, written.Cleanup)
	for i, step := range steps {
		r := &StepResult{Step: step, Status: skipped}
		lacks := values.Lacks(scenario.Needs(step))
		switch at := slices.IndexFunc(made, func(s *recorded.Step) bool { return s.Key == keys[i] }); {
		case at >= 0:
			r.judge(t, made[at], values, steps)
			stopped = stopped || r.stops()
		case i < len(written.Steps) && stopped:
			r.Reason = "an earlier step failed"
		case i < len(written.Steps) && i > 0 && all[i-1].endedServer():
			all[i-1].failForExit()
			r.Reason, stopped = "the server had exited", true
		case lacks != "" && stopped:
			r.Reason = "{{" + lacks + "}} was not saved"
		default:
			r.Status, r.Reason = notMeasured, "the cassette does not have it as it is written now: capture again"
			if t.Evidence.Outcome != evidence.Complete {
				r.Reason = "the capture ended before it"
			}
		}
		all = append(all, r)
	}
	s := &ScenarioResult{Name: written.Name, Steps: all[:len(written.Steps)], Cleanup: all[len(written.Steps):]}
	s.conclude()
	return s
}

// stops reports whether capture went no further than this step.
func (r *StepResult) stops() bool {
	return r.Status != evidence.SamplePass && (scenario.Stops(r.Step, r.last().Answer) ||
		slices.ContainsFunc(r.Assertions, func(a Assertion) bool { return a.Name == "save" }))
}

// endedServer reports whether the server exited by itself with this step as the last that it answered.
func (r *StepResult) endedServer() bool {
	return len(r.Attempts) > 0 && r.last().Last.Conn.Ending.Died && !r.last().Last.Outlived()
}

func (r *StepResult) failForExit() {
	r.Status, r.Reason = evidence.SampleFail, "the server "+r.last().Last.Conn.Ending.How()+" after this step"
	r.broke(aboutStatus, "", r.Reason, "a server that goes on running")
}

// conclude gives the scenario the gravest status of its steps.
func (s *ScenarioResult) conclude() {
	all := slices.Concat(s.Steps, s.Cleanup)
	for _, status := range []evidence.SampleStatus{evidence.SampleFail, inconclusive, notMeasured} {
		if at := slices.IndexFunc(all, func(r *StepResult) bool { return r.Status == status }); at >= 0 {
			s.Status, s.Reason = status, fmt.Sprintf("%s of %s: %s", s.label(at), wire.Quote(s.Name), all[at].Reason)
			return
		}
	}
	if s.Status = evidence.SamplePass; len(s.Steps) == 0 {
		s.Status, s.Reason = notMeasured, wire.Quote(s.Name)+" has no steps"
	}
}
