// Package diff says what changed for clients between two captures of a server.
package diff

import (
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/noise"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// Impact says what a change means for a client that worked before it.
type Impact string

// The impacts.
const (
	Breaking   Impact = "breaking"
	Review     Impact = "review"
	Unknown    Impact = "unknown"
	Warning    Impact = "warning"
	Compatible Impact = "compatible"
)

// Impacts lists them, the gravest first.
var Impacts = []Impact{Breaking, Review, Unknown, Warning, Compatible}

// Change is one difference.
type Change struct {
	Impact           Impact
	Subject, Summary string
	// Old and New are set when a text changed.
	Old, New string
	// Era is "modern" or "legacy" when both were compared and only one has the change.
	Era string
	// OfResult is set when what changed is the result of a request.
	OfResult bool
}

// Gap is something that the evidence does not let us compare.
type Gap struct{ Subject, Reason string }

// side is one of the two captures.
type side struct {
	*view.Traffic
	// label is "old" or "new".
	label string
	noise noise.Filter
}

func sideOf(t *view.Traffic, label string) side { return side{t, label, noise.Of(t.Evidence)} }

// Comparison gathers the differences between two captures.
type Comparison struct {
	Changes []Change
	Gaps    []Gap

	old, now side
}

// Compare finds the differences in revisions, capabilities and catalog.
func Compare(old, now *view.Traffic) *Comparison {
	c := &Comparison{old: sideOf(old, "old"), now: sideOf(now, "new")}
	for _, s := range []side{c.old, c.now} {
		switch {
		case s.Evidence.Outcome != evidence.Complete:
			c.add(Unknown, "capture", "the "+s.label+" capture did not finish: "+s.Evidence.Reason)
		case s.Evidence.Trimmed:
			c.add(Unknown, "capture",
				"the "+s.label+" cassette was trimmed, and anything that it left out may have changed")
		case s.Evidence.Recorded:
			c.gap("capture", "the "+s.label+" cassette is a recording, and holds only what its client asked")
		}
	}
	if old.Evidence.Outcome == evidence.Unreachable || now.Evidence.Outcome == evidence.Unreachable {
		return c
	}
	if from, to := old.Evidence.Target.Transport, now.Evidence.Target.Transport; from != to {
		c.gap("transport", "the old capture is over "+string(from)+" and the new one over "+string(to))
	}
	c.revisions()
	c.eras()
	return c
}

func (c *Comparison) add(impact Impact, subject, summary string) {
	c.Changes = append(c.Changes, Change{Impact: impact, Subject: subject, Summary: summary})
}

func (c *Comparison) gap(subject, reason string) {
	if g := (Gap{subject, reason}); !slices.Contains(c.Gaps, g) {
		c.Gaps = append(c.Gaps, g)
	}
}

// era is the traffic of one side in the modern revisions, or in the others.
type era struct {
	side
	modern bool
}

func (e era) has(r spec.Revision) bool { return r.IsModern() == e.modern }

// eras compares the two eras apart, since a server may offer each something
// else, and tells a change that both have once.
func (c *Comparison) eras() {
	if !c.old.Modern() || !c.old.Legacy() || !c.now.Modern() || !c.now.Legacy() {
		legacy := c.old.Legacy() && c.now.Legacy()
		c.offers(era{c.old, !legacy && c.old.Modern()}, era{c.now, !legacy && c.now.Modern()})
		return
	}
	before := len(c.Changes)
	c.offers(era{c.old, true}, era{c.now, true})
	modern := map[Change]int{}
	for i := before; i < len(c.Changes); i++ {
		modern[c.Changes[i]], c.Changes[i].Era = i, "modern"
	}
	legacy := Comparison{Gaps: c.Gaps}
	legacy.offers(era{c.old, false}, era{c.now, false})
	for _, change := range legacy.Changes {
		if i, both := modern[change]; both {
			c.Changes[i].Era = ""
		} else {
			change.Era = "legacy"
			c.Changes = append(c.Changes, change)
		}
	}
	c.Gaps = legacy.Gaps
}

func (c *Comparison) offers(old, now era) {
	c.hello(old, now)
	for _, list := range spec.Lists {
		c.catalog(list, old, now)
	}
}
