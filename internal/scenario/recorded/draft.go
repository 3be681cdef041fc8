package recorded

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/view"
)

// DraftName is the name of a scenario that is made from a recording.
const DraftName = "recorded session"

// MaxDraftSteps bounds such a scenario.
const MaxDraftSteps = 500

// Draft is a client's recorded session as a scenario.
type Draft struct {
	evidence.Scenario
	// Attempts holds the recorded request of each step.
	Attempts []Attempt
	// Notes tell of what the user has to look at, or what was left out.
	Notes []string
}

// DraftOf turns a recording's calls, reads and prompts into steps. A value that the
// server made up and the client sent back is saved, and the rest of each result is expected.
func DraftOf(t *view.Traffic) Draft {
	d := Draft{Scenario: evidence.Scenario{Name: DraftName}}
	definitions := map[string]wire.Value{}
	for action, list := range map[evidence.Action]spec.List{
		evidence.ActionCall: spec.Tools, evidence.ActionPrompt: spec.Prompts} {
		for _, it := range t.Catalog(list) {
			definitions[string(action)+it.Name] = it.JSON
		}
	}
	flows := newFlows(scenario.MaskerOf(t.Evidence))
	for _, a := range Attempts(t, "") {
		definition := definitions[string(a.Action)+a.Target()]
		switch what := fmt.Sprintf("the %s of %s", a.Action, wire.Quote(a.Target())); {
		case a.Unanswered() || spec.AsksForInput(a.Result) || a.Result.Has("task", "taskId") || a.Target() == "":
			d.note(what + " is left out: it has no result")
			continue
		case a.Action == evidence.ActionCall && a.Failed() && !definition.Exists() && len(t.Catalog(spec.Tools)) > 0:
			d.note(what + " is left out: the server lists no such tool")
			continue
		case len(d.Steps) == MaxDraftSteps:
			d.note(fmt.Sprintf("only the first %d requests are taken, which is the limit", MaxDraftSteps))
			continue
		}
		step := flows.step(len(d.Steps), a)
		step.ExtraArguments = len(scenario.UnknownArguments(scenario.SchemaOf(definition),
			a.Params.Get("arguments"))) > 0
		d.Steps, d.Attempts = append(d.Steps, step), append(d.Attempts, a)
		if SendsRedacted(step) {
			d.note(fmt.Sprintf("step %d (%s) sends a value that was redacted from the recording", len(d.Steps),
				wire.Quote(a.Target())))
		}
	}
	for _, v := range flows.saved {
		d.Steps[v.step].Save = append(d.Steps[v.step].Save, v.Save)
	}
	flows.masker = flows.masker.Knowing(flows.ids())
	for i, a := range d.Attempts {
		d.Steps[i].Expect = flows.expect(i, a)
	}
	return d
}

// SendsRedacted reports whether a drafted step has a stand-in where the client sent a secret.
func SendsRedacted(step evidence.Step) bool {
	return strings.Contains(fmt.Sprint(step.Target, step.Input, step.Answers), evidence.Redacted)
}

// IDs returns the values that went from the results of some requests into later ones.
func IDs(masker scenario.Masker, attempts []Attempt) []scenario.ID {
	flows := newFlows(masker)
	for i, a := range attempts[:min(len(attempts), MaxDraftSteps)] {
		flows.step(i, a)
	}
	return flows.ids()
}

func (f *flows) ids() (ids []scenario.ID) {
	for _, v := range f.saved {
		ids = append(ids, scenario.ID{Key: v.key, Text: plain(v.value)})
	}
	return ids
}

func (d *Draft) note(text string) {
	if len(d.Notes) < MaxDraftSteps && !slices.Contains(d.Notes, text) {
		d.Notes = append(d.Notes, text)
	}
}

func (f *flows) step(index int, a Attempt) evidence.Step {
	step := evidence.Step{Action: a.Action, Target: literal(a.Target())}
	if a.Action == evidence.ActionRead {
		step.Target = f.uri(a.Target())
	} else if arguments := a.Params.Get("arguments"); arguments.Is(wire.Object) && arguments.Len() > 0 {
		step.Input = f.input("", arguments)
	}
	for _, request := range a.Requests() {
		switch result := request.Result; {
		case request.Method == scenario.Elicitation && result.Has("action"):
			answer := wire.Map{"action": result.Get("action")}
			if content := result.Get("content"); content.Is(wire.Object) {
				answer["content"] = wire.JSON(f.input("", content))
			}
			step.Answers.Elicitation = append(step.Answers.Elicitation, wire.Encode(answer))
		case request.Method == scenario.Sampling && result.Has("content"):
			step.Answers.Sampling = append(step.Answers.Sampling, f.input("", result))
		}
	}
	if !a.Failed() {
		f.learn(index, a.Data())
	}
	return step
}

// literal writes a text so that a scenario takes nothing in it for a reference.
func literal(text string) string { return strings.ReplaceAll(text, "{{", scenario.LiteralBraces) }

// Bounds on the expectations of one step, which a person has to read.
const (
	maxChecks   = 20
	maxItems    = 2
	maxSnippets = 3
	longText    = 100
	shortText   = 4
)

// expect drafts what the answer to a step must be again.
func (f *flows) expect(index int, a Attempt) evidence.Expect {
	var e evidence.Expect
	if a.Failed() {
		e.Status = a.Status(nil)
	}
	if data := a.Data(); data.Is(wire.String) {
		e.Contains = f.stableParts(data.Str())
	} else if data.Exists() {
		e.Checks = f.checks(index, data)
	}
	return e
}

// checks describes data from the top down, so that the bound cuts off details.
func (f *flows) checks(index int, data wire.Value) []evidence.Check {
	var all []evidence.Check
	for queue := []leaf{{"$", "", data}}; len(queue) > 0 && len(all) < maxChecks; queue = queue[1:] {
		l := queue[0]
		check := evidence.Check{Predicate: evidence.Equals, Path: literal(l.path), Value: l.value.Raw()}
		switch v := f.savedBefore(index, l); {
		case l.value.Is(wire.Object) && l.value.Len() > 0:
			for key, member := range l.value.Members() {
				if f.masker.Text(key) == key {
					queue = append(queue, leaf{scenario.Member(l.path, key), key, member})
				}
			}
			continue
		case l.value.Is(wire.Array) && l.value.Len() > 0:
			for i := range min(l.value.Len(), maxItems) {
				queue = append(queue, leaf{fmt.Sprintf("%s[%d]", l.path, i), l.key, l.value.Index(i)})
			}
			check.Predicate, check.Value = evidence.HasLength, wire.Encode(l.value.Len())
		case v != nil:
			check.Value = wire.Encode("{{" + v.Name + "}}")
		case f.varies(l):
			kind := map[wire.Kind]string{wire.String: "string", wire.Number: "number"}[l.value.Kind()]
			check.Predicate, check.Value = evidence.HasType, wire.Encode(kind)
		case l.value.Is(wire.String):
			check.Value = wire.Encode(literal(l.value.Str()))
		}
		all = append(all, check)
	}
	return all
}

// varies reports whether a value is likely to be another in the next run, or is too long to read.
func (f *flows) varies(l leaf) bool {
	text := plain(l.value)
	switch {
	case !l.value.Is(wire.String) && !l.value.Is(wire.Number):
		return false
	case len(text) > longText || strings.Contains(text, evidence.Redacted):
		return true
	case f.sent[text]:
		return false
	}
	return identifies(l.key) && strings.ContainsAny(text, digits) || f.holdsSaved(l.value.Str()) ||
		slices.ContainsFunc(f.saved, func(v *variable) bool { return v.key == l.key && v.value.Equal(l.value) }) ||
		wire.Encode(f.masker.Scalar(l.key, l.value)) != wire.Encode(l.value.Decode())
}

func (f *flows) holdsSaved(text string) bool {
	return slices.ContainsFunc(token().FindAllString(text, -1), f.isSaved)
}

func (f *flows) isSaved(text string) bool {
	return slices.ContainsFunc(f.saved, func(v *variable) bool { return plain(v.value) == text })
}

// stableParts returns the first runs of words in a text that have no id, time or saved value in them.
func (f *flows) stableParts(text string) []string {
	const gap = "\n"
	text = token().ReplaceAllStringFunc(f.masker.Text(text[:min(len(text), maxText)]), func(word string) string {
		if f.isSaved(word) || strings.Contains(word, evidence.Redacted) {
			return gap
		}
		return word
	})
	var parts []string
	for part := range strings.SplitSeq(placeholder().ReplaceAllString(text, gap), gap) {
		part = strings.TrimSpace(strings.ToValidUTF8(part[:min(len(part), longText)], ""))
		if len(part) >= shortText && len(parts) < maxSnippets && !slices.Contains(parts, literal(part)) {
			parts = append(parts, literal(part))
		}
	}
	return parts
}

func plain(v wire.Value) string { return cmp.Or(v.Str(), strings.Trim(v.Raw(), `"`)) }
