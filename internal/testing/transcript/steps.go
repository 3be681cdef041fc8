package transcript

import (
	"errors"
	"slices"
	"strconv"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

func (r *reader) sample(text string) error {
	var s evidence.Sample
	if err := decode(text, &s); err != nil {
		return err
	}
	r.Policy.Contract.Samples = append(r.Policy.Contract.Samples, s)
	r.announce(spec.ProbeSample, spec.NoteSample, scenario.SampleKey(s))
	r.ask(scenario.OfSample(s))
	return nil
}

func (r *reader) scenario(text string) error {
	var s evidence.Scenario
	if err := decode(text, &s); err != nil {
		return err
	}
	r.Policy.Contract.Scenarios = append(r.Policy.Contract.Scenarios, s)
	r.announce(spec.ProbeScenario, spec.NoteScenario, scenario.Key(s.Name))
	return nil
}

// take sends a step of the latest scenario.
func (r *reader) take(number string) error {
	var latest evidence.Scenario
	if all := r.Policy.Contract.Scenarios; len(all) > 0 {
		latest = all[len(all)-1]
	}
	steps := slices.Concat(latest.Steps, latest.Cleanup)
	n, _ := strconv.Atoi(number)
	if n < 1 || n > len(steps) {
		return errors.New("there is no such step")
	}
	r.announce(spec.ProbeScenario, spec.NoteStep, scenario.StepKeys(latest)[n-1])
	r.ask(steps[n-1])
	return nil
}

// announce begins a probe with the note by which an analysis finds the user's request.
func (r *reader) announce(probe spec.Probe, note, key string) {
	r.probe, r.step = string(probe), ""
	r.add(evidence.Event{Kind: evidence.Note, Probe: r.probe, Step: note, Data: key})
	r.ran(r.probe, evidence.ProbeDone, "")
}

// ask sends a step's request as it is written, without filling in saved values.
func (r *reader) ask(s evidence.Step) {
	params := wire.Map{"name": s.Target, "arguments": wire.JSON(scenario.Input(s))}
	if s.Action == evidence.ActionRead {
		params = wire.Map{"uri": s.Target}
	}
	r.send(wire.Encode(wire.Map{"jsonrpc": "2.0", "id": 9, "method": scenario.Methods[s.Action], "params": params}),
		false)
}
