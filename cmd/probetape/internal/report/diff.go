package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
)

// impactSection is how the changes of one impact are shown.
type impactSection struct {
	impact       analyzers.Impact
	title, tally string
	color        ink
}

var impactSections = []impactSection{
	{analyzers.ImpactBreaking, "Breaking", "breaking", red},
	{analyzers.ImpactReview, "Needs review", "to review", yellow},
	{analyzers.ImpactUnknown, "Cannot tell", "unknown", yellow},
	{analyzers.ImpactWarning, "New warnings", "with a warning", blue},
	{analyzers.ImpactCompatible, "Compatible", "compatible", green},
}

func (s impactSection) of(c *analyzers.Comparison) []analyzers.Change {
	return slices.DeleteFunc(slices.Clone(c.Changes), func(change analyzers.Change) bool {
		return change.Impact != s.impact
	})
}

// WriteComparison renders the comparisons of some servers as text, json or markdown.
func WriteComparison(w io.Writer, format string, servers []ServerComparison, style Style) error {
	c := joinComparisons(servers)
	switch format {
	case "json":
		return WriteJSON(w, comparisonJSON(servers))
	case "markdown":
		_, err := io.WriteString(w, comparisonMarkdown(c))
		return err
	}
	p := newPage(w, style)
	for _, section := range impactSections {
		if changes := section.of(c); len(changes) > 0 {
			p.text(0, section.color, section.title)
			for _, change := range changes {
				p.change(change)
			}
			p.line()
		}
	}
	if len(c.NotCompared) > 0 {
		p.text(0, bold, "Not compared")
		for _, gap := range c.NotCompared {
			p.text(2, bold, gap.Subject)
			p.text(4, plain, gap.Reason)
		}
		p.line()
	}
	p.text(0, bold, comparisonSummary(c))
	return p.out.Flush()
}

func (p page) change(c analyzers.Change) {
	p.text(2, bold, c.Subject)
	p.text(4, plain, c.Summary+eraNote(c))
	// A line is never wrapped, so that each keeps its sign and can be searched.
	for _, line := range c.Diff {
		p.line("    ", p.paint(map[byte]ink{'-': red, '+': green, ' ': dim, '@': dim}[line[0]], line[:1]+" "+line[1:]))
	}
}

func eraNote(c analyzers.Change) string {
	if c.Era == "" {
		return ""
	}
	return " (" + c.Era + " era only)"
}

func comparisonSummary(c *analyzers.Comparison) string {
	var tallies []string
	for _, section := range impactSections {
		if n := len(section.of(c)); n > 0 {
			tallies = append(tallies, fmt.Sprint(n, " ", section.tally))
		}
	}
	switch partial := len(c.NotCompared) > 0; {
	case tallies == nil && partial:
		return "PARTIAL: what could be compared is the same"
	case tallies == nil:
		return "No changes"
	case partial:
		return count(len(c.Changes), "change") + " (PARTIAL): " + strings.Join(tallies, ", ")
	}
	return count(len(c.Changes), "change") + ": " + strings.Join(tallies, ", ")
}
