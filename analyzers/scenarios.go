package analyzers

import (
	"github.com/probetape/probetape/analyzers/internal/contract"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

// ScenarioResult is what came of one scenario.
type ScenarioResult struct {
	Name string `json:"name"`
	// Status is pass, fail, inconclusive or not-measured. Reason explains any but pass.
	Status  string       `json:"status"`
	Reason  string       `json:"reason,omitempty"`
	Steps   []StepResult `json:"steps"`
	Cleanup []StepResult `json:"cleanup,omitempty"`
}

// StepResult is what came of one step of a scenario.
type StepResult struct {
	Action evidence.Action `json:"action"`
	Target string          `json:"target"`
	Name   string          `json:"name,omitempty"`
	// Place is where the user wrote it.
	Place string `json:"place,omitempty"`
	// Status is that of a scenario, or skipped when an earlier step kept it from being sent.
	Status string `json:"status"`
	Reason string `json:"reason,omitempty"`
	// Attempts are in order. The last is the one that was judged.
	Attempts   []Attempt   `json:"attempts"`
	Assertions []Assertion `json:"assertions"`
}

func scenarioResults(traffic *view.Traffic, c Contract) []ScenarioResult {
	steps := func(judged []*contract.StepResult) []StepResult {
		all := []StepResult{}
		for _, r := range judged {
			all = append(all, StepResult{r.Action, r.Target, r.Name, r.Place, string(r.Status), r.Reason,
				attempts(r), assertions(r)})
		}
		return all
	}
	var all []ScenarioResult
	for _, s := range contract.JudgeScenarios(traffic, c.Scenarios) {
		all = append(all, ScenarioResult{s.Name, string(s.Status), s.Reason, steps(s.Steps), steps(s.Cleanup)})
	}
	return all
}

func attempts(r *contract.StepResult) []Attempt {
	all := []Attempt{}
	for _, a := range r.Attempts {
		all = append(all, Attempt{string(a.Status(r.Expect.WarnCodes)), a.Describe(), a.Cite().Events})
	}
	return all
}

func assertions(r *contract.StepResult) []Assertion {
	all := []Assertion{}
	for _, a := range r.Assertions {
		all = append(all, Assertion{Name: a.Name, Value: a.Value, Status: Status(a.Verdict), Observed: a.Observed,
			Expected: a.Expected, Place: a.Place, Diff: a.Diff})
		if a.Name == "snapshot" && r.Snapshot != "" {
			actual := *r.Expect.Snapshot
			actual.Text, all[len(all)-1].Snapshot = r.Snapshot, &actual
		}
	}
	return all
}
