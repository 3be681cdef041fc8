package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

const (
	// explainedFailures is how many failures are explained before further warnings get a short form.
	explainedFailures = 3
	// shownFindings is how many findings of one rule are spelled out without --verbose.
	shownFindings = 2
	// namedFindings is how many more are named by their subject.
	namedFindings = 4
	labelWidth    = 10
)

var inks = map[analyzers.Severity]ink{analyzers.Error: red, analyzers.Warning: yellow, analyzers.Info: blue}

func (p page) failures(s Server, verbose bool) {
	for i, f := range failuresOf(s, verbose) {
		first, explained := f.results[0], verbose || i < explainedFailures || f.severity() == analyzers.Error
		if explained || i == explainedFailures {
			p.line()
		}
		p.labelled(inks[f.severity()], severityNames[f.severity()]+": ", bold, f.heading())
		if !explained {
			found := first.Findings[0]
			p.text(2, plain, strings.TrimPrefix(found.Subject+": "+found.Observed+repeats(found, "; "), ": "))
			p.otherSubjects(2, first.Findings[1:])
			continue
		}
		for j, r := range f.results {
			if j > 0 {
				p.field(2, labelWidth, "also", bold, r.Rule)
			}
			p.findings(s, r.Findings, verbose)
		}
		p.field(2, labelWidth, "why", plain, first.Why)
		p.field(2, labelWidth, "fix", plain, first.Fix)
		if first.Owner != analyzers.OwnerAuthor || verbose {
			p.field(2, labelWidth, "cause", plain, "probably "+ownerNames[first.Owner])
		}
		label := "spec"
		if first.Findings[0].Requirement == "" {
			label = "source"
		}
		p.field(2, labelWidth, label, dim, first.Findings[0].Link)
	}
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
	p.otherSubjects(2+labelWidth, findings[len(shown):])
}

// otherSubjects says where else a rule found something.
func (p page) otherSubjects(indent int, findings []analyzers.Finding) {
	var subjects []string
	for _, f := range findings {
		subjects = append(subjects, f.Subject)
	}
	if len(subjects) > 0 {
		p.text(indent, dim, fmt.Sprintf("and %d more: %s", len(subjects), some(subjects, namedFindings, ", ")))
	}
}

func eventAt(ev *evidence.ProbeEvidence, seq int) *evidence.Event {
	at, found := slices.BinarySearchFunc(ev.Events, seq, func(e evidence.Event, seq int) int { return e.Seq - seq })
	if !found {
		return nil
	}
	return &ev.Events[at]
}
