package report

import (
	"bufio"
	"strings"

	"github.com/probetape/probetape/analyzers"
)

// briefLayout gives each server a line for its verdict, and one for each error or warning. No line is wrapped.
func briefLayout(out *bufio.Writer, opts Options) layout {
	p := newPage(out, Style{})
	add := func(s Server) error {
		parts := []string{s.Verdict.word() + " " + s.name() + ": " + s.headline() + "."}
		if d := s.Diagnosis; d != nil {
			parts = append(parts, "Reason: "+d.Reason+".", d.Hint)
			if len(d.Stderr) > 0 {
				parts = append(parts, "stderr: "+shorten(strings.Join(d.Stderr, " | "), 2*stderrWidth))
			}
		} else if n := len(s.withStatus(analyzers.NotMeasured, analyzers.Inconclusive)); n > 0 {
			parts = append(parts, "Not measured: "+count(n, "rule")+".")
		}
		p.line(Printable(strings.Join(parts, " ")))
		for _, f := range failuresOf(s, opts.Verbose) {
			fix := ". Fix: " + f.results[0].Fix
			for _, r := range f.results {
				for _, found := range r.Findings {
					p.line(Printable(severityNames[found.Severity] + " " + r.Rule + " " + sentence(found) + fix))
					fix = ""
				}
			}
		}
		return nil
	}
	return layout{add: add, end: out.Flush}
}
