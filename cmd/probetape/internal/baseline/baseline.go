// Package baseline accepts known findings, so that a gate fails on new ones only.
package baseline

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

// schema is the version of the file's layout.
const schema = 1

// Baseline is the content of a baseline file.
type Baseline struct {
	Schema   int     `json:"schema"`
	Accepted []Entry `json:"accepted"`
	// Rules are all that there were when it was written.
	Rules []string `json:"rules"`

	// admitted is what the servers given to Admit have shown.
	admitted seen
}

// Entry is one accepted finding.
type Entry struct {
	Server  string `json:"server"`
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	// Note is the user's own. It stays when the baseline is written again.
	Note string `json:"note,omitempty"`
}

func (e Entry) key() Entry { return Entry{Server: e.Server, Rule: e.Rule, Subject: e.Subject} }

// entry spells invalid UTF-8 as JSON will, so that it matches once it is stored.
func entry(s report.Server, rule, subject string) Entry {
	return Entry{Server: string([]rune(s.Name)), Rule: rule, Subject: string([]rune(subject))}
}

// seen is what some analyses show.
type seen struct {
	found map[Entry]bool
	// decided holds each server and rule whose findings are all known.
	decided map[Entry]bool
}

func (all *seen) add(s report.Server) {
	if all.found == nil {
		all.found, all.decided = map[Entry]bool{}, map[Entry]bool{}
	}
	whole := s.Outcome == evidence.Complete && !s.Cassette.Trimmed && (s.Fleet == nil || !s.Fleet.Subset)
	for _, r := range s.Results {
		if whole && slices.Contains([]analyzers.Status{analyzers.Passed, analyzers.Failed, analyzers.NotApplicable},
			r.Status) {
			all.decided[entry(s, r.Rule, "")] = true
		}
		for _, f := range r.Findings {
			for _, subject := range subjects(f) {
				all.found[entry(s, r.Rule, subject)] = true
			}
		}
	}
}

func subjects(f analyzers.Finding) []string { return append([]string{f.Subject}, f.Repeats...) }

// mark returns a finding as the baseline sees it. One that is accepted under
// only some of its subjects comes apart, so that the report names the new ones.
func mark(f analyzers.Finding, accepts func(subject string) bool) (parts []analyzers.Finding) {
	for _, accepted := range []bool{false, true} {
		part := slices.DeleteFunc(subjects(f), func(subject string) bool { return accepts(subject) != accepted })
		if len(part) > 0 {
			marked := f
			marked.Subject, marked.Repeats, marked.Accepted = part[0], part[1:], accepted
			parts = append(parts, marked)
		}
	}
	return parts
}

// fixed is never true for lack of evidence.
func (all *seen) fixed(e Entry) bool {
	return all.decided[Entry{Server: e.Server, Rule: e.Rule}] && !all.found[e.key()]
}

// fixedIn lists the accepted findings that an analysis shows to be gone.
func (b *Baseline) fixedIn(s report.Server) []report.Known {
	fixed, shown := []report.Known{}, seen{}
	shown.add(s)
	for _, e := range b.Accepted {
		if shown.fixed(e) {
			fixed = append(fixed, report.Known{Rule: e.Rule, Subject: e.Subject})
		}
	}
	return fixed
}

// Apply marks the findings that the baseline accepts, and says what it did.
func (b *Baseline) Apply(s report.Server) *report.Baseline {
	applied, accepted := &report.Baseline{Fixed: b.fixedIn(s), NewRules: []string{}}, map[Entry]bool{}
	for _, e := range b.Accepted {
		accepted[e.key()] = true
	}
	for i, r := range s.Results {
		isNew := !slices.Contains(b.Rules, r.Rule)
		if isNew {
			applied.NewRules = append(applied.NewRules, r.Rule)
		}
		accepts := func(subject string) bool { return isNew || accepted[entry(s, r.Rule, subject)] }
		s.Results[i].Findings = []analyzers.Finding{}
		for _, f := range r.Findings {
			for _, part := range mark(f, accepts) {
				s.Results[i].Findings = append(s.Results[i].Findings, part)
				if part.Accepted {
					applied.Accepted++
				}
			}
		}
	}
	return applied
}

// Admit marks all of a server's findings as accepted, and keeps them for Save.
func (b *Baseline) Admit(s report.Server) *report.Baseline {
	b.admitted.add(s)
	applied := &report.Baseline{Fixed: b.fixedIn(s), NewRules: []string{}}
	for _, r := range s.Results {
		for i := range r.Findings {
			r.Findings[i].Accepted = true
			applied.Accepted++
		}
	}
	return applied
}

// update adds what was admitted and drops what that shows to be fixed. Entries
// that the run could not judge, such as another shard's, stay.
func (b *Baseline) update() error {
	rules, err := analyzers.Rules()
	if err != nil {
		return err
	}
	b.Schema, b.Rules = schema, nil
	for _, r := range rules {
		b.Rules = append(b.Rules, r.ID)
	}
	slices.Sort(b.Rules)

	shown := b.admitted
	b.admitted = seen{}
	b.Accepted = slices.DeleteFunc(append([]Entry{}, b.Accepted...), shown.fixed)
	for _, e := range b.Accepted {
		delete(shown.found, e.key())
	}
	for e := range shown.found {
		b.Accepted = append(b.Accepted, e)
	}
	slices.SortStableFunc(b.Accepted, func(x, y Entry) int {
		return cmp.Or(cmp.Compare(x.Server, y.Server), cmp.Compare(x.Rule, y.Rule), cmp.Compare(x.Subject, y.Subject))
	})
	return nil
}
