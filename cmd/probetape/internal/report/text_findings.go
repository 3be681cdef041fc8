package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

const (
	// explainedLines is how many lines explained failures may take before further warnings get a short form.
	explainedLines = 36
	// shortFinding is how much of a finding that form shows, in bytes.
	shortFinding = 150
	// shownFindings is how many findings of one rule are spelled out without --verbose.
	shownFindings = 2
	// namedFindings is how many more are named by their subject.
	namedFindings = 4
	labelWidth    = 10
)

var inks = map[analyzers.Severity]ink{analyzers.Error: red, analyzers.Warning: yellow, analyzers.Info: blue}

func (p page) failures(s Server, verbose bool) {
	all, lines := failuresOf(s, verbose), 0
	for i, f := range all {
		var text strings.Builder
		block := newPage(&text, p.style)
		block.explain(s, f, verbose)
		block.out.Flush()
		lines += strings.Count(text.String(), "\n")
		if lines > explainedLines && i > 0 && !verbose && f.severity() != analyzers.Error {
			p.line()
			for _, later := range all[i:] {
				p.mention(later)
			}
			return
		}
		fmt.Fprint(p.out, text.String())
	}
}

func (p page) heading(f *failure) {
	p.labelled(inks[f.severity()], severityNames[f.severity()]+": ", bold, f.heading())
}

func (p page) explain(s Server, f *failure, verbose bool) {
	p.line()
	p.heading(f)
	for i, r := range f.results {
		if i > 0 {
			p.field(2, labelWidth, "also", bold, r.Rule)
		}
		p.findings(s, r.Findings, verbose)
	}
	first := f.results[0]
	worst := first.Findings[0]
	p.field(2, labelWidth, "why", plain, first.Why)
	p.field(2, labelWidth, "fix", plain, first.Fix)
	if worst.Owner != analyzers.OwnerAuthor || verbose {
		p.field(2, labelWidth, "cause", plain, "probably "+ownerNames[worst.Owner])
	}
	label := "spec"
	if worst.Requirement == "" {
		label = "source"
	}
	p.field(2, labelWidth, label, dim, worst.Link)
}

// mention is the short form of a failure: its heading and its worst finding.
func (p page) mention(f *failure) {
	p.heading(f)
	worst, others := f.results[0].Findings[0], -1
	for _, r := range f.results {
		for _, found := range r.Findings {
			others += 1 + len(found.Repeats)
		}
	}
	text := strings.TrimPrefix(worst.Subject+": "+worst.Observed, ": ")
	if len(text) > shortFinding {
		text = strings.ToValidUTF8(text[:shortFinding], "") + "…"
	}
	if others > 0 {
		text += fmt.Sprintf(" (and %d more)", others)
	}
	p.text(2, plain, text)
}

func (p page) findings(s Server, findings []analyzers.Finding, verbose bool) {
	shown := findings
	if !verbose {
		shown = findings[:min(len(findings), shownFindings)]
	}
	for i, f := range shown {
		where := f.Subject
		if f.Severity != findings[0].Severity {
			where += " (" + severityNames[f.Severity] + ")"
		}
		p.field(2, labelWidth, "at", plain, strings.TrimPrefix(where+eventList(f.Events), " · "))
		if verbose {
			p.field(2, labelWidth, "also at", plain, strings.Join(f.Repeats, ", "))
		} else {
			p.text(2+labelWidth, dim, repeats(f, ""))
		}
		p.field(2, labelWidth, "observed", plain, f.Observed)
		last := i+1 == len(shown)
		if last || shown[i+1].Expected != f.Expected {
			p.field(2, labelWidth, "expected", plain, f.Expected)
		}
		if last || !slices.Equal(shown[i+1].Harms, f.Harms) {
			p.field(2, labelWidth, "clients", plain, s.harms(f, 4))
		}
		if verbose && s.Evidence != nil {
			for _, seq := range f.Events {
				if e := eventAt(s.Evidence, seq); e != nil {
					p.event(2, *e, false)
				}
			}
		}
	}
	var subjects []string
	for _, f := range findings[len(shown):] {
		subjects = append(subjects, f.Subject)
	}
	if len(subjects) > 0 {
		p.text(2+labelWidth, dim, fmt.Sprintf("and %d more: %s", len(subjects), some(subjects, namedFindings, ", ")))
	}
}

func eventAt(ev *evidence.ProbeEvidence, seq int) *evidence.Event {
	at, found := slices.BinarySearchFunc(ev.Events, seq, func(e evidence.Event, seq int) int { return e.Seq - seq })
	if !found {
		return nil
	}
	return &ev.Events[at]
}
