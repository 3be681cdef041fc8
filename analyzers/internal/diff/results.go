package diff

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/scenario/recorded"
)

// result is the answer to one request that both captures may have made.
type result struct {
	recorded.Attempt
	// step is the same for the same sample call, or for the same step of a scenario.
	// request is the same for requests that differ only in ids and times.
	step, request string
	// generated is set where capture, and no person, chose the arguments.
	generated bool
	masker    scenario.Masker
}

func (s side) results() []*result {
	var all []*result
	plain := scenario.MaskerOf(s.Evidence)
	add := func(a recorded.Attempt, step string, masker scenario.Masker) {
		generated := a.First.Probe == spec.ProbeCall
		all = append(all, &result{Attempt: a, step: step, generated: generated, masker: masker,
			request: fmt.Sprint(generated, a.Action, " ", masker.Text(a.Target()), " ",
				masker.Value(a.Params.Get("arguments")).Canonical())})
	}
	samples, scenarios := recorded.Steps(s.Traffic)
	for _, made := range samples {
		add(made.Last(), made.Key, plain)
	}
	for _, one := range scenarios {
		var attempts []recorded.Attempt
		for _, made := range one.Steps {
			attempts = append(attempts, made.Last())
		}
		masker := plain.Knowing(recorded.IDs(plain, attempts))
		for i, made := range one.Steps {
			add(attempts[i], one.Key+made.Key, masker)
		}
	}
	if s.Evidence.Recorded { // Sending its calls again makes this scenario.
		draft := recorded.DraftOf(s.Traffic)
		masker := plain.Knowing(recorded.IDs(plain, draft.Attempts))
		for i, key := range scenario.StepKeys(draft.Scenario) {
			add(draft.Attempts[i], scenario.Key(draft.Name)+key, masker)
		}
	}
	for _, a := range recorded.Attempts(s.Traffic, spec.ProbeCall) {
		if a.First.Step == "" {
			add(a, "", plain)
		}
	}
	return all
}

// Answers compares the answers to the requests that both captures made. What the
// snapshots of the given samples and scenarios ignore is ignored here too.
func (c *Comparison) Answers(samples []evidence.Sample, scenarios []evidence.Scenario) {
	if c.old.Evidence.Outcome == evidence.Unreachable || c.now.Evidence.Outcome == evidence.Unreachable {
		return
	}
	steps := scenario.Steps(samples, scenarios)
	old, now := c.old.results(), c.now.results()
	pairs := map[*result]*result{}
	for _, key := range []func(*result) string{
		func(r *result) string { return r.step }, func(r *result) string { return r.request },
	} {
		waiting := map[string][]*result{}
		for _, r := range now {
			waiting[key(r)] = append(waiting[key(r)], r)
		}
		taken := map[*result]bool{}
		for _, r := range old {
			if k := key(r); k != "" && pairs[r] == nil && len(waiting[k]) > 0 {
				pairs[r], taken[waiting[k][0]], waiting[k] = waiting[k][0], true, waiting[k][1:]
			}
		}
		now = slices.DeleteFunc(now, func(r *result) bool { return taken[r] })
	}
	told := map[[2]string]bool{}
	for _, r := range old {
		noun := map[evidence.Action]string{evidence.ActionCall: spec.Tools.Noun,
			evidence.ActionRead:   spec.Resources.Noun,
			evidence.ActionPrompt: spec.Prompts.Noun}[r.Action]
		subject := noun + ":" + r.masker.Text(r.Target()) + " result"
		switch other := pairs[r]; {
		case other != nil:
			change := changedResult(r, other, ignoredOf(steps, r))
			if key := [2]string{subject, change.Summary}; change.Summary != "" && !told[key] {
				told[key], change.Subject = true, subject
				c.Changes = append(c.Changes, change)
			}
		case r.generated:
		case c.old.Evidence.Recorded && !c.now.Evidence.Recorded && len(pairs) == 0:
			c.gap("results", "the recording's calls were not sent again")
		default:
			c.gap(subject, "the new capture did not make this request")
		}
	}
}

func ignoredOf(steps []evidence.Step, r *result) (ignored evidence.Snapshot) {
	for _, step := range steps {
		// A resource's URI may have a saved value in it.
		same := step.Target == r.Target() || len(scenario.References(step.Target)) > 0
		if s := step.Expect.Snapshot; s != nil && step.Action == r.Action && same {
			ignored.Ignore = append(ignored.Ignore, s.Ignore...)
			ignored.IgnoreText = append(ignored.IgnoreText, s.IgnoreText...)
		}
	}
	return ignored
}

// changedResult has no Summary when the answers are the same.
func changedResult(old, now *result, ignored evidence.Snapshot) Change {
	if old.Unanswered() && now.Unanswered() {
		return Change{}
	}
	snapshot := func(r *result) wire.Value {
		v, _ := scenario.Ignoring(r.masker.Snapshot(r.Answer), ignored) // The step's assertion tells of a bad path.
		return v
	}
	before, after := snapshot(old), snapshot(now)
	found, impact := Results(before, after), Compatible
	switch {
	case old.generated:
		// Nobody chose these calls for a steady answer, so only what a result loses counts.
		found, impact = ResultChanges{Lost: found.Lost}, Warning
	case len(found.Lost) > 0:
		impact = Breaking
	case len(found.Changed) > 0:
		impact = Review
	}
	return Change{Impact: impact, Summary: found.Summary(), Old: scenario.Indented(before),
		New: scenario.Indented(after), OfResult: true}
}
