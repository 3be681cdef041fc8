package published

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// Tally gathers a habit that runs through a catalog into one finding for each
// subject. Such a habit comes from a generator or a house style, and would
// otherwise bury the other findings.
type Tally struct {
	order   []string
	entries map[string]*habit
}

type habit struct {
	first   *view.Item
	finding rule.Finding
	names   []string
	counted map[string]bool
}

// Add counts a tool. Of the findings with one subject, the first is kept.
func (t *Tally) Add(tool *view.Item, f rule.Finding) {
	if t.entries == nil {
		t.entries = map[string]*habit{}
	}
	if t.entries[f.Subject] == nil {
		t.order, t.entries[f.Subject] = append(t.order, f.Subject), &habit{tool, f, nil, map[string]bool{}}
	}
	if h := t.entries[f.Subject]; !h.counted[tool.Name] {
		h.names, h.counted[tool.Name] = append(h.names, tool.Name), true
	}
}

// Has reports whether a finding with the subject was added.
func (t *Tally) Has(subject string) bool { return t.entries[subject] != nil }

// Report fails the rule once for each subject.
func (t *Tally) Report(p *rule.Pass) {
	for _, subject := range t.order {
		h := t.entries[subject]
		h.finding.Observed = "in the tool " + wire.Quote(h.names[0]) + ", " + h.finding.Observed
		if others := h.names[1:]; len(others) > 0 {
			h.finding.Observed += fmt.Sprintf("; likewise in %d more: %s", len(others),
				wire.Brief(strings.Join(others, ", ")))
		}
		h.finding.Tools = h.names
		p.Fail(h.first, h.finding)
	}
}
