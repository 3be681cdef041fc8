package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

const badgeSVG = `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="20" role="img"
  aria-label="probetape: %[2]s">
  <title>probetape: %[2]s</title>
  <clipPath id="round"><rect width="%[1]d" height="20" rx="3"/></clipPath>
  <g clip-path="url(#round)"><rect width="%[1]d" height="20" fill="%[3]s"/><rect width="70"
    height="20" fill="#444"/></g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    <text x="6" y="14" textLength="58">probetape</text>
    <text x="76" y="14" textLength="%[4]d">%[2]s</text>
  </g>
</svg>
`

// badge holds counts only, so no text of a server's is in it.
type badge struct {
	score    analyzers.Score
	findings map[analyzers.Severity]int
	trouble  string
}

func badgeLayout(out *bufio.Writer, _ Options) layout {
	b := &badge{findings: map[analyzers.Severity]int{}}
	return layout{b.add, func() error { return b.draw(out) }}
}

func (b *badge) add(s Server) error {
	b.score = analyzers.Score{Passed: b.score.Passed + s.Score.Passed, Failed: b.score.Failed + s.Score.Failed,
		Partial: b.score.Partial || s.Score.Partial}
	for severity, n := range tally(s) {
		b.findings[severity] += n
	}
	switch {
	case s.Outcome == evidence.Unreachable && !s.judgedAtLogin():
		b.trouble = "unreachable"
	case s.Stale != "":
		b.trouble = "stale"
	case s.trouble() != "":
		b.trouble = "incomplete"
	}
	return nil
}

func (b *badge) draw(w io.Writer) error {
	const good, middling, bad, unknown = "#2e7d32", "#9a6700", "#c62828", "#6e7781"
	score, counts, color := b.score, b.findings, good
	parts := []string{fmt.Sprintf("%d/%d passed", score.Passed, score.Passed+score.Failed)}
	switch {
	case counts[analyzers.Error] > 0:
		parts, color = append(parts, count(counts[analyzers.Error], "error")), bad
	case counts[analyzers.Warning] > 0:
		parts, color = append(parts, count(counts[analyzers.Warning], "warning")), middling
	case score.Passed == 0:
		color = unknown
	}
	if b.trouble != "" {
		parts, color = []string{b.trouble}, bad
	} else if score.Partial {
		parts = append(parts, "partial")
	}
	message := strings.Join(parts, ", ")
	width := len(message) * 13 / 2
	_, err := fmt.Fprintf(w, badgeSVG, 82+width, message, color, width)
	return err
}
