// Package steps makes the requests that the user wrote down: sample calls, scenarios and single requests.
package steps

import (
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// Probes returns the probes that make the sample calls and run the scenarios, as
// far as there are any. Call it before the run connects.
func Probes(run *probe.Run, samples []evidence.Sample, scenarios []evidence.Scenario) []probe.Probe {
	var probes []probe.Probe
	samples = slices.DeleteFunc(slices.Clone(samples), func(c evidence.Sample) bool { return c.Unreviewed })
	if len(samples)+len(scenarios) == 0 {
		return nil
	}
	end := PostponeEnd(run)
	if len(samples) > 0 {
		probes = append(probes, each(spec.ProbeSample, "sample call", samples,
			func(s *probe.Session, call evidence.Sample) { makeSample(s, call, end) }))
	}
	if len(scenarios) > 0 {
		probes = append(probes, each(spec.ProbeScenario, "scenario", scenarios,
			func(s *probe.Session, one evidence.Scenario) { runScenario(s, one, end) }))
	}
	return probes
}

// each returns a probe that does something for each item. That may change data, so
// none is repeated when the probe is cut short and runs again in the other era.
func each[T any](id spec.Probe, noun string, pending []T, do func(*probe.Session, T)) probe.Probe {
	return probe.Probe{
		ID: id, Effect: evidence.EffectSample, Phase: probe.Calls, Once: true,
		Run: func(s *probe.Session) {
			for ; len(pending) > 0; pending = pending[1:] {
				if s.Ctx.Err() != nil || !s.EnsureConnected() {
					s.Abort("the server was lost before the last " + noun)
					return
				}
				do(s, pending[0])
			}
		},
	}
}

func makeSample(s *probe.Session, call evidence.Sample, end *Ending) {
	s.Note(spec.NoteSample, scenario.SampleKey(call))
	(&Client{Session: s}).Make(scenario.OfSample(call), end)
}

func runScenario(s *probe.Session, one evidence.Scenario, end *Ending) {
	defer end.hold()()
	s.Note(spec.NoteScenario, scenario.Key(one.Name))
	keys := scenario.StepKeys(one)
	c := &Client{Session: s, stop: end.asked,
		values: scenario.Values{Saved: map[string]wire.Value{}, Sandbox: s.Sandbox}}
	run := func(step evidence.Step, key string) (goOn bool) {
		if c.stop.Err() != nil || c.values.Lacks(scenario.Needs(step)) != "" || !s.EnsureConnected() {
			return false
		}
		s.Note(spec.NoteStep, key)
		answer := c.perform(step)
		return !scenario.Stops(step, answer) && len(c.values.Save(step.Save, answer)) == 0
	}
	for i, step := range one.Steps {
		// A server that was started again has lost the state that the steps have built.
		if i > 0 && (s.Lost() || s.Conn.Broken() != nil) || !run(step, keys[i]) {
			break
		}
	}
	if c.stop = s.Ctx; end.asked.Err() != nil && len(one.Cleanup) > 0 && s.Progress != nil {
		s.Progress("running the scenario's clean-up before the end")
	}
	for i, step := range one.Cleanup {
		run(step, keys[len(one.Steps)+i])
	}
}
