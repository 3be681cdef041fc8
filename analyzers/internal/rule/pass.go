package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// maxCited bounds the events of one finding, however often it was seen.
const maxCited = 8

// maxFindings bounds the findings of one rule. One more counts the rest.
const maxFindings = 1000

// NoRequirement marks a finding that rests on none of its rule's requirements.
const NoRequirement spec.Requirement = "-"

// levels are the severities of broken requirements under Policy.BySpec.
var levels = map[string]Severity{"MUST": Error, "SHOULD": Warning}

// Finding is one thing that is wrong. Findings with the same subject and
// requirement are one: the first is kept, with the events of all.
type Finding struct {
	// Severity defaults to the rule's.
	Severity Severity
	// Owner defaults to the rule's.
	Owner Owner
	// Subject says what it is about, such as "tool:search /properties/tags" or
	// "resources/read". Baselines store it, so it has no port, id or time.
	Subject string
	// Requirement defaults to the first of the rule's that binds the revision.
	// A finding whose requirement does not bind the revision is dropped.
	Requirement spec.Requirement
	// Revision defaults to that of the witness.
	Revision spec.Revision
	// Observed and Expected are phrases with no full stop.
	Observed, Expected string
	// Fold, unless empty, names a mistake that shows under several subjects and
	// takes one edit to fix. A report has one finding for all that share it.
	Fold string
	// Suspected says that the evidence suggests a breach of the requirement and
	// does not prove one. Policy.BySpec then leaves the severity as it is.
	Suspected bool
	// Fault is the finding's name in the client data, where one rule has faults that clients treat differently.
	Fault string
	// Tools are those that it is about, where the Subject names none.
	Tools []string
	// Events are filled in from the witness.
	Events []int
}

// Pass is one rule's look at one capture.
type Pass struct {
	// Traffic is all the evidence, for context. The Pass's own methods return only
	// what is in the rule's scope.
	Traffic *view.Traffic
	Policy  Policy

	runner *Runner
	rule   *Rule
	scope  Scope

	right    int
	basis    []int
	findings []Finding
	unlisted int
	index    map[[2]string]int
	reasons  map[Status]string
}

// Severity returns the rule's own.
func (p *Pass) Severity() Severity { return p.rule.Severity }

// OK notes that an observation is right. The first few are what a pass cites.
func (p *Pass) OK(at view.Witness) {
	if p.right++; len(p.basis) < maxCited {
		p.basis = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.basis, at.Cite().Events))))
	}
}

// Fail notes that an observation is wrong.
func (p *Pass) Fail(at view.Witness, f Finding) {
	cited := at.Cite()
	f.Severity, f.Revision = cmp.Or(f.Severity, p.rule.Severity), cmp.Or(f.Revision, cited.Revision)
	f.Owner = cmp.Or(f.Owner, p.rule.Owner)
	binds := func(r spec.Requirement) bool { return r.Binds(f.Revision) || (f.Revision == "" && p.scope.Locked) }
	switch candidates := p.rule.Requirements; {
	case f.Requirement == NoRequirement || (f.Requirement == "" && len(candidates) == 0):
		f.Requirement = ""
	case f.Requirement == "":
		first := slices.IndexFunc(candidates, binds)
		if first < 0 {
			return
		}
		f.Requirement = candidates[first]
	case !slices.Contains(candidates, f.Requirement):
		panic(fmt.Sprintf("a finding names %s, which the rule does not list", f.Requirement))
	case !binds(f.Requirement):
		return
	}
	if level := levels[f.Requirement.Clause().Level]; p.Policy.BySpec && !f.Suspected && level != "" &&
		level.Above(f.Severity) {
		f.Severity = level
	}
	key := [2]string{f.Subject, string(f.Requirement)}
	place, seen := p.index[key]
	if !seen && len(p.findings) >= maxFindings {
		p.count(f, cited)
		return
	}
	if !seen {
		place, p.index[key], p.findings = len(p.findings), len(p.findings), append(p.findings, f)
	}
	kept := &p.findings[place]
	if f.Severity.Above(kept.Severity) {
		*kept = f
	}
	if len(kept.Events) == 0 || len(kept.Events)+len(cited.Events) <= maxCited {
		kept.Events = slices.Compact(slices.Sorted(slices.Values(slices.Concat(kept.Events, cited.Events))))
	}
}

// count notes a finding past the limit. The number is in the subject, so that
// a baseline does not accept more of them unseen.
func (p *Pass) count(f Finding, cited view.Citation) {
	if p.unlisted++; p.unlisted == 1 {
		f.Observed, f.Events = fmt.Sprintf("more findings than the limit of %d for one rule", maxFindings), cited.Events
		f.Fold = ""
		p.findings = append(p.findings, f)
	}
	rest := &p.findings[maxFindings]
	rest.Subject = strconv.Itoa(p.unlisted) + " more"
	if f.Severity.Above(rest.Severity) {
		rest.Severity = f.Severity
	}
}

// Expect is OK when the condition holds, and Fail when it does not.
func (p *Pass) Expect(holds bool, at view.Witness, f Finding) {
	if holds {
		p.OK(at)
	} else {
		p.Fail(at, f)
	}
}

func (p *Pass) explain(status Status, reason string) {
	p.reasons[status] = cmp.Or(p.reasons[status], reason)
}

// Undecided says why an observation is neither right nor wrong. This and the
// next two decide the status only when nothing was found right or wrong.
func (p *Pass) Undecided(reason string) { p.explain(Inconclusive, reason) }

// NotMeasured says which evidence is missing, and which flag would bring it.
func (p *Pass) NotMeasured(reason string) { p.explain(NotMeasured, reason) }

// NotApplicable says what in the evidence puts the server out of scope.
func (p *Pass) NotApplicable(reason string) { p.explain(NotApplicable, reason) }

// NeverSeen is for a passive rule, about something that a server may never
// send, such as "progress notification". Call it first and unconditionally:
// it counts only when the rule finds nothing right or wrong.
func (p *Pass) NeverSeen(what string) {
	ev := p.Traffic.Evidence
	switch {
	case !p.whole():
		p.NotMeasured("the traffic holds no " + what)
	case len(p.Traffic.Items(spec.Tools)) > 0 && !slices.Contains(ev.Consent, evidence.EffectCall):
		p.NotMeasured(NeedsCalls)
	default:
		p.NotApplicable("the server sent no " + what)
	}
}

// NeedsCalls is the reason of a rule that only tool calls would measure.
const NeedsCalls = "needs " + string(evidence.SettingCalls)

// Shared returns a function that derives something from a capture once, for
// all the rules that call it. Keep its result in a package-level variable.
func Shared[T any](derive func(*view.Traffic) T) func(*Pass) T {
	key := new(byte)
	return func(p *Pass) T {
		if _, done := p.runner.shared[key]; !done {
			p.runner.shared[key] = derive(p.Traffic)
		}
		return p.runner.shared[key].(T)
	}
}
