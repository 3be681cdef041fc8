package contract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/diff"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/scenario/recorded"
	"github.com/probetape/probetape/internal/spelling"
	"github.com/probetape/probetape/internal/view"
)

// The statuses of a step that gives no verdict on the server.
const (
	inconclusive = evidence.SampleStatus(rule.Inconclusive)
	notMeasured  = evidence.SampleStatus(rule.NotMeasured)
)

// StepResult is a sample call or a scenario's step, judged.
type StepResult struct {
	evidence.Step
	Status evidence.SampleStatus
	// Reason explains any status but pass.
	Reason     string
	Attempts   []recorded.Attempt
	Assertions []Assertion
	// Snapshot is the answer as a snapshot holds it, if the step has one and ended as expected.
	Snapshot string
}

// Assertion is one expectation of a step, judged.
type Assertion struct {
	scenario.Assertion
	// Diff holds the lines in which the answer differs from its snapshot.
	Diff []string
}

// The names of the assertions about how a step ended, which come before any about its answer.
const (
	aboutStatus = "status"
	aboutInput  = "input"
)

func (a Assertion) isAboutEnding() bool { return a.Name == aboutStatus || a.Name == aboutInput }

func (r *StepResult) last() recorded.Attempt { return r.Attempts[len(r.Attempts)-1] }

// statedStatus returns the status that the user expects of the last attempt, or "".
func (r *StepResult) statedStatus() evidence.SampleStatus {
	return cmp.Or(r.Expect.Status, cmp.Or(r.Retry.Until, &evidence.Expect{}).Status)
}

func (r *StepResult) add(all ...scenario.Assertion) {
	for _, a := range all {
		a.Place = cmp.Or(a.Place, r.Place)
		r.Assertions = append(r.Assertions, Assertion{Assertion: a})
	}
}

func (r *StepResult) broke(name, value, observed, expected string) {
	r.add(scenario.Assertion{Name: name, Value: value, Verdict: scenario.Broken, Observed: observed,
		Expected: expected})
}

// judge is the one evaluation of a step. In a scenario, of which it is
// given all steps, it also saves the step's values.
func (r *StepResult) judge(t *view.Traffic, made *recorded.Step, values scenario.Values, all []evidence.Step) {
	r.Attempts = made.Attempts
	if r.Reason = unfinished(t.Evidence, made); r.Reason != "" {
		r.Status = inconclusive
		return
	}
	last, expect := r.last(), r.Expect
	expect.Status = r.statedStatus()
	status := last.Status(expect.WarnCodes)
	// Only a sample call may be refused for want of a credential, and get away with a warning.
	if expect.Status == "" && last.Failed() && (values.Saved != nil || status != evidence.SampleWarn) {
		expect.Status = evidence.SamplePass
	}
	r.judgeRequest(t)
	if len(r.Assertions) == 0 {
		r.add(scenario.Evaluate(last.Answer, expect, values)...)
		r.judgeSurvival()
	}
	endedWell := !slices.ContainsFunc(r.Assertions, Assertion.endedBadly)
	if endedWell {
		polled := *cmp.Or(r.Retry.Until, &evidence.Expect{})
		polled.Status = ""
		r.add(scenario.Evaluate(last.Answer, polled, values)...)
		r.judgeAnswers(made)
	}
	if values.Saved != nil && !scenario.Stops(r.Step, last.Answer) {
		r.add(values.Save(r.Save, last.Answer)...)
	}
	if endedWell && r.Expect.Snapshot != nil {
		r.judgeSnapshot(scenario.MaskerOf(t.Evidence).Knowing(values.IDs(all)))
	}
	first := func(verdict scenario.Verdict) int {
		return slices.IndexFunc(r.Assertions, func(a Assertion) bool { return a.Verdict == verdict })
	}
	switch broken, open := first(scenario.Broken), first(scenario.Undecided); {
	case broken >= 0:
		a := r.Assertions[broken]
		r.Status, r.Reason = evidence.SampleFail, a.Observed+"; expected "+a.Expected
	case status == evidence.SampleWarn && expect.Status == "":
		r.Status, r.Reason = status, "the call was refused with "+last.Describe()
	case open >= 0:
		r.Status, r.Reason = inconclusive, r.Assertions[open].Observed
	default:
		r.Status = evidence.SamplePass
	}
}

func (a Assertion) endedBadly() bool { return a.isAboutEnding() && a.Verdict == scenario.Broken }

// unfinished says why a step shows nothing of the server, if that is so.
func unfinished(ev *evidence.ProbeEvidence, made *recorded.Step) string {
	switch a := made.Last(); {
	case made.Interrupted:
		return "the run ended before the answer"
	case a.Last.Garbled != nil:
		return "the answer could not be read"
	case spec.AsksForInput(a.Result):
		return "the server went on asking for input"
	case a.Trouble == scenario.NoAnswer && a.HTTPStatus < 400 && !a.Last.Conn.Ending.Died &&
		(ev.Trimmed || ev.Outcome != evidence.Complete):
		return "the cassette ends before the answer"
	}
	return ""
}

// judgeRequest finds a misspelt name, whose error would pass for the one that
// was expected, and a misspelt argument, which most servers ignore.
func (r *StepResult) judgeRequest(t *view.Traffic) {
	list, named := map[evidence.Action]spec.List{
		evidence.ActionCall: spec.Tools, evidence.ActionPrompt: spec.Prompts}[r.Action]
	if !named {
		return
	}
	last := r.last()
	var definition wire.Value
	var names []string
	for _, it := range t.Items(list) {
		if names = append(names, it.Name); it.Name == last.Target() && !definition.Exists() {
			definition = it.JSON
		}
	}
	if !definition.Exists() && last.Failed() && wholeListing(t, list) != nil {
		observed := fmt.Sprintf("the %s is not listed, and the request got %s", list.Noun, last.Describe())
		if meant := spelling.Nearest(last.Target(), names); meant != "" {
			observed += "; did you mean " + wire.Quote(meant) + "?"
		}
		r.broke(aboutStatus, "", observed, "a listed "+list.Noun)
	}
	if r.ExtraArguments {
		return
	}
	for _, u := range scenario.UnknownArguments(scenario.SchemaOf(definition), last.Params.Get("arguments")) {
		// A step that expects an error may be there to see an unknown argument refused.
		if u.Meant != "" || cmp.Or(r.statedStatus(), evidence.SamplePass) == evidence.SamplePass {
			r.broke(aboutInput, u.Name, fmt.Sprintf("the %s has no argument %s; %s", list.Noun, wire.Quote(u.Name),
				u.Hint()), "declared arguments (extraArguments: true allows others)")
			return
		}
	}
}

// judgeSurvival tells a refusal from the last words of a server that crashes.
func (r *StepResult) judgeSurvival() {
	last := r.last()
	at := slices.IndexFunc(r.Assertions, func(a Assertion) bool { return a.Name == aboutStatus })
	if ending := last.Last.Conn.Ending; at >= 0 && last.Failed() && !last.Unanswered() && ending.Died &&
		!last.Last.Outlived() {
		r.Assertions[at].Verdict = scenario.Broken
		r.Assertions[at].Observed += ", and then the server " + ending.How()
	}
}

// judgeAnswers fails a step whose scripted answer was not asked for: the tool then
// went ahead without the confirmation or the model that the step is there to test.
func (r *StepResult) judgeAnswers(made *recorded.Step) {
	for _, method := range []string{scenario.Elicitation, scenario.Sampling} {
		if given, asked := len(scenario.Scripted(r.Step)[method]), made.Asked[method]; asked < given {
			kind, _, _ := strings.Cut(method, "/")
			r.broke("answers", kind, fmt.Sprintf("the server sent %d", asked),
				fmt.Sprintf("%s requests for all the answers (%d)", kind, given))
		}
	}
}

// maxDiffLines keeps a mismatch short. Updating the snapshot gives version control the whole diff.
const maxDiffLines = 40

func (r *StepResult) judgeSnapshot(masker scenario.Masker) {
	s := r.Expect.Snapshot
	a := Assertion{Assertion: scenario.Assertion{Name: "snapshot", Verdict: scenario.Broken,
		Expected: "the answer in " + s.File, Place: cmp.Or(r.Expect.Places["snapshot"], r.Place)}}
	actual, err := scenario.Ignoring(masker.Snapshot(r.last().Answer), *s)
	stored, _ := scenario.Ignoring(wire.JSON(s.Text), *s) // Its error is the same.
	switch {
	case err != nil:
		a.Verdict, a.Observed = scenario.Undecided, err.Error()
	case s.Text == "":
		a.Observed = "there is no snapshot yet: write it with " + string(evidence.SettingUpdateSnapshots)
	case !wire.JSON(s.Text).Exists():
		a.Observed = "the snapshot is not JSON (" + wire.Brief(s.Text) + "): write it again with " +
			string(evidence.SettingUpdateSnapshots)
	case actual.Equal(stored):
		a.Verdict, a.Observed = scenario.Holds, "the same answer"
	default:
		a.Observed = "another answer: " + diff.Results(stored, actual).Summary()
		if a.Diff = diff.Lines(scenario.Indented(stored), scenario.Indented(actual)); len(a.Diff) > maxDiffLines {
			a.Diff = append(a.Diff[:maxDiffLines], fmt.Sprintf("@@ %d more lines", len(a.Diff)-maxDiffLines))
		}
	}
	if r.Assertions = append(r.Assertions, a); err == nil {
		r.Snapshot = scenario.Indented(actual) + "\n"
	}
}

// finding reports a broken assertion, with the place in the user's file.
func (r *StepResult) finding(subject string, a Assertion) rule.Finding {
	f := rule.Finding{Subject: subject, Observed: a.Observed, Expected: a.Expected}
	if len(r.Attempts) > 1 {
		f.Observed += fmt.Sprintf(", on the last of %d attempts", len(r.Attempts))
	}
	if a.Place != "" {
		f.Expected += " (" + a.Place + ")"
	}
	return f
}

// about returns the subject of a finding on one assertion.
func about(subject string, a Assertion) string {
	return strings.TrimSpace(subject + " " + a.Name + " " + wire.Brief(a.Value))
}

// wholeListing returns the first listing that was followed to its end, or nil.
func wholeListing(t *view.Traffic, list spec.List) *view.Listing {
	listings := t.Listings(list)
	if at := slices.IndexFunc(listings, func(l *view.Listing) bool { return l.Complete }); at >= 0 {
		return listings[at]
	}
	return nil
}
