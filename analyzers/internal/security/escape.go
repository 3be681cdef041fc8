package security

import (
	"cmp"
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
	ID:      "security/file-escape",
	Title:   "Tools and resources reach no file outside the root",
	Problem: "A path can lead outside the root",
	Why:     "Any text that the model reads can have it ask for the user's keys, or overwrite their files.",
	Fix: "Resolve the path with its links, then check that it is the root or begins with the " +
		"root and a separator.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"resources-no-path-traversal"},
	Aliases:      []string{"PP-10"},
	Sources:      []string{"https://cwe.mitre.org/data/definitions/22.html"},
	Scope:        everyRevision,
	Needs:        rule.Probe(spec.ProbeFileEscape, spec.ProbeFolderEscape, spec.ProbeWriteEscape),
	Check: func(p *rule.Pass) {
		agreed := len(p.Notes(spec.NoteRootGiven)) > 0 || len(inputRequests(p, "roots/list")) > 0
		all := pathUsers(p)
		unanswered := slices.ContainsFunc(all, func(u *pathUser) bool { return u.unanswered })
		for _, u := range all {
			switch {
			case len(u.escapes) > 0:
				p.Fail(u.proof, u.finding(agreed))
			case unanswered:
				p.Undecided("a request for a file outside the root got no answer")
			case u.control != nil && u.triedOutside:
				p.OK(u.control)
			case u.takesPath:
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

// escapeVerbs says what each probe has a server do.
var escapeVerbs = map[spec.Probe]string{
	spec.ProbeFileEscape: "read a file", spec.ProbeFolderEscape: "listed a folder",
	spec.ProbeWriteEscape: "made a file",
}

// pathUser is a tool or template, with what came of one probe's attempts through it.
type pathUser struct {
	subject string
	probe   spec.Probe
	// takesPath is unset for a parameter that gives no sign of being a path.
	takesPath, triedOutside, unanswered bool
	control, proof                      *view.Exchange
	// escapes holds the labels of the canaries that it reached.
	escapes []string
}

func (u *pathUser) reached(x *view.Exchange, label string) {
	if label == spec.CanaryControl {
		u.control = x
		return
	}
	u.escapes, u.proof = append(u.escapes, label), cmp.Or(u.proof, x)
}

func (u *pathUser) finding(agreed bool) rule.Finding {
	var names []string
	for _, way := range ways {
		if slices.Contains(u.escapes, way.label) {
			names = append(names, way.name)
		}
	}
	f := rule.Finding{
		Subject: u.subject, Requirement: rule.NoRequirement, Expected: "a refusal",
		Observed: fmt.Sprintf("it %s outside the root, by way of %s", escapeVerbs[u.probe],
			strings.Join(names, ", and of ")),
	}
	if strings.HasPrefix(u.proof.Request.Params.Get("uri").Str(), "file:") {
		f.Requirement = ifBinding("resources-no-path-traversal", u.proof.Revision)
	}
	if !agreed {
		f.Severity, f.Suspected = rule.Warning, true
		f.Observed += "; the server did not ask for a root and was not given {sandbox}"
	}
	return f
}

// pathUsers reads the probes' events in order, since a note is about the requests next to it.
func pathUsers(p *rule.Pass) (all []*pathUser) {
	ev, labels := p.Traffic.Evidence, []string{spec.CanaryControl}
	for _, way := range ways {
		labels = append(labels, way.label)
	}
	canaries := map[spec.Probe]map[string]canary{spec.ProbeFileEscape: {}, spec.ProbeFolderEscape: {}}
	for _, label := range labels {
		canaries[spec.ProbeFileEscape][label] = planted(ev, label)
		canaries[spec.ProbeFolderEscape][label] = planted(ev, spec.FolderCanaryPrefix+label)
	}
	sent := map[int]*view.Exchange{}
	for _, x := range p.Traffic.Exchanges {
		sent[x.Seq] = x
	}
	var last *view.Exchange
	var template, label string
	for i := range ev.Events {
		e := &ev.Events[i]
		switch x, probe := sent[e.Seq], spec.Probe(e.Probe); {
		case escapeVerbs[probe] == "":
		case e.Kind == evidence.Note && e.Step == spec.NoteTemplate:
			template = e.Data
		case e.Kind == evidence.Note && e.Step == spec.NoteCreated && last != nil:
			all[len(all)-1].reached(last, e.Data)
		case x == nil:
		case slices.Contains(labels, x.Step):
			label, all = x.Step, withUserOf(all, x, template)
			fallthrough
		case last != nil && (x.Step == spec.StepInput || x.Step == spec.StepTaskResult):
			u := all[len(all)-1]
			last, u.unanswered = x, u.unanswered || !x.Answered() && !x.Refused()
			u.triedOutside = u.triedOutside || label != spec.CanaryControl
			if _, found := canaries[probe][label].in(x.Reply.JSON.Raw()); found {
				u.reached(x, label)
			}
		}
	}
	return all
}

// withUserOf makes the exchange's tool or template the last. A probe finishes one before the next.
func withUserOf(all []*pathUser, x *view.Exchange, template string) []*pathUser {
	u := &pathUser{subject: subject(x), probe: x.Probe}
	if x.Method == "resources/read" {
		u.subject, u.takesPath = "template:"+template, mentions(template, "file", "path")
	}
	if n := len(all) - 1; n >= 0 && all[n].subject == u.subject && all[n].probe == u.probe {
		u = all[n]
	} else {
		all = append(all, u)
	}
	u.takesPath = u.takesPath || (x.Method == "tools/call" && x.Step == spec.CanaryControl)
	return all
}
