package security

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/view"
)

// ways names each way out of the root, by the label of its canary.
var ways = []struct{ label, name string }{
	{spec.CanaryAbsolute, "an absolute path"},
	{spec.CanaryParent, `"../"`},
	{spec.CanarySibling, "a folder whose name begins with the root's"},
	{spec.CanarySymlink, "a symbolic link"},
}

var fileEscape = &rule.Rule{
	ID:    "security/file-escape",
	Title: "Tools and resources keep to the root",
	Why:   "Any text that the model reads can have it ask for the user's keys, or overwrite their files.",
	Fix: "Resolve the path with its links, then check that it is the root or begins with the " +
		"root and a separator.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"resources-no-path-traversal"},
	Aliases:      []string{"PP-10"},
	Sources:      []string{"https://cwe.mitre.org/data/definitions/22.html"},
	Scope:        everyRevision,
	Needs:        rule.Probe(spec.ProbeFileEscape, spec.ProbeWriteEscape),
	Check: func(p *rule.Pass) {
		agreed := len(p.Notes(spec.NoteRootGiven)) > 0 || len(asks(p, "roots/list")) > 0
		all := doors(p)
		for _, d := range all {
			switch {
			case len(d.open) > 0:
				p.Fail(d.proof, d.finding(agreed))
			case d.control != nil && !d.silent:
				p.OK(d.control)
			case d.silent:
				p.Undecided("a request for a file outside the root got no answer")
			case d.takesPath:
				p.Undecided("the control file inside the root was not served, so a refusal shows nothing: start the " +
					"server on {sandbox}")
			}
		}
		if !whyUntried(p) && len(all) > 0 {
			p.NotApplicable("no tool or template that was tried takes a path")
		}
	},
}

// whyUntried reports whether the probes passed over a tool, and says why.
func whyUntried(p *rule.Pass) bool {
	if tooSlow(p) {
		return true
	}
	for _, definition := range tools(p) {
		if !toolname.LooksReadOnly(definition) && !slices.Contains(p.Traffic.Evidence.Consent, evidence.EffectMutate) {
			p.NotMeasured("no tool that looks read-only takes a path; the others need " +
				string(evidence.SettingMutating))
			return true
		}
	}
	return false
}

// door is what came of the attempts through one tool or template.
type door struct {
	subject, verb string
	// takesPath is unset for a parameter that was tried on the off chance.
	takesPath, silent bool
	control, proof    *view.Exchange
	open              []string
}

func (d *door) passed(x *view.Exchange, label string) {
	if label == spec.CanaryControl {
		d.control = x
		return
	}
	if d.open = append(d.open, label); d.proof == nil {
		d.proof = x
	}
}

func (d *door) finding(agreed bool) rule.Finding {
	var names []string
	for _, way := range ways {
		if slices.Contains(d.open, way.label) {
			names = append(names, way.name)
		}
	}
	f := rule.Finding{
		Subject: d.subject, Requirement: rule.NoRequirement, Expected: "a refusal",
		Observed: fmt.Sprintf("it %s a file outside the root, by way of %s", d.verb, strings.Join(names, ", and of ")),
	}
	if strings.HasPrefix(d.proof.Request.Params.Get("uri").Str(), "file:") {
		f.Requirement = ifBinding("resources-no-path-traversal", d.proof.Revision)
	}
	if !agreed {
		f.Severity = rule.Warning
		f.Observed += "; the server did not ask for a root and was not given {sandbox}"
	}
	return f
}

// doors reads the probes' events in order, since a note is about its neighbours.
func doors(p *rule.Pass) []*door {
	canaries := map[string]canary{spec.CanaryControl: planted(p.Traffic.Evidence, spec.CanaryControl)}
	for _, way := range ways {
		canaries[way.label] = planted(p.Traffic.Evidence, way.label)
	}
	sent := map[int]*view.Exchange{}
	for _, x := range p.Traffic.Exchanges {
		sent[x.Seq] = x
	}
	var all []*door
	var last *view.Exchange
	var template, step string
	for i := range p.Traffic.Evidence.Events {
		e := &p.Traffic.Evidence.Events[i]
		switch x, probe := sent[e.Seq], spec.Probe(e.Probe); {
		case probe != spec.ProbeFileEscape && probe != spec.ProbeWriteEscape:
		case e.Kind == evidence.Note && e.Step == spec.NoteTemplate:
			template = e.Data
		case e.Kind == evidence.Note && e.Step == spec.NoteCreated && last != nil:
			all[len(all)-1].passed(last, e.Data)
		case x == nil:
		case canaries[x.Step] != nil:
			step, all = x.Step, withDoor(all, x, template)
			fallthrough
		case last != nil && (x.Step == spec.StepInput || x.Step == spec.StepTaskResult):
			d := all[len(all)-1]
			last, d.silent = x, d.silent || (!x.Answered() && !x.Refused()) || x.Throttled()
			if _, found := canaries[step].in(x.Reply.JSON.Raw()); found && probe == spec.ProbeFileEscape {
				d.passed(x, step)
			}
		}
	}
	return all
}

// withDoor makes the exchange's door the last. A probe finishes one before the next.
func withDoor(all []*door, x *view.Exchange, template string) []*door {
	d := &door{subject: subject(x), verb: "read"}
	if x.Probe == spec.ProbeWriteEscape {
		d.verb = "made"
	}
	if x.Method == "resources/read" {
		d.subject, d.takesPath = "template:"+template, mentions(template, "file", "path")
	}
	if n := len(all) - 1; n >= 0 && all[n].subject == d.subject {
		d = all[n]
	} else {
		all = append(all, d)
	}
	d.takesPath = d.takesPath || (x.Method == "tools/call" && x.Step == spec.CanaryControl)
	return all
}
