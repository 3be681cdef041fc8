package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// stderrWidth is how much of one line of stderr a diagnosis shows.
const stderrWidth = 400

func textLayout(out *bufio.Writer, opts Options) layout {
	p := newPage(out, opts.Style)
	rule := func() {
		p.line()
		p.line(p.paint(dim, strings.Repeat("─", p.style.Width)))
	}
	type closingLine struct {
		ink  ink
		text string
	}
	var closing []closingLine
	add := func(s Server) error {
		if len(closing) > 0 {
			rule()
		}
		p.text(0, bold, s.title())
		p.text(0, dim, s.facts())
		p.diagnosis(s)
		p.failures(s, opts.Verbose)
		p.calls(s.Calls, opts.Verbose)
		p.baseline(s)
		if s.Outcome != evidence.Unreachable {
			p.summary(s, opts.Verbose)
		}
		closing = append(closing, closingLine{s.ink(), s.Name + ": " + s.headline()})
		return p.out.Flush()
	}
	return layout{add, func() error {
		if len(closing) > 1 {
			rule()
			for _, line := range closing {
				p.text(0, line.ink, line.text)
			}
		}
		return p.out.Flush()
	}}
}

// WriteDiagnosis says why a capture is not complete.
func (s Server) WriteDiagnosis(w io.Writer, style Style) {
	p := newPage(w, style)
	p.diagnosis(s)
	p.out.Flush()
}

func (p page) diagnosis(s Server) {
	if s.Stale != "" {
		p.line()
		p.text(0, red, "STALE")
		p.text(2, plain, s.Stale)
	}
	d := s.Diagnosis
	if d == nil {
		return
	}
	p.line()
	p.text(0, red, strings.ToUpper(string(s.Outcome)))
	p.field(2, 8, "reason", plain, d.Reason)
	p.field(2, 8, "hint", plain, d.Hint)
	label := "stderr"
	for _, line := range d.Stderr {
		p.line("  ", p.paint(dim, fmt.Sprintf("%-8s│ ", label)), Printable(shorten(line, stderrWidth)))
		label = ""
	}
}

func (p page) calls(calls []analyzers.Call, verbose bool) {
	if len(calls) > 0 {
		p.line()
		p.text(0, bold, "Sample calls")
	}
	for _, c := range calls {
		p.field(2, 14, c.Status, plain, strings.TrimSpace(c.Tool+" "+c.Name)+" · "+callFacts(c))
		for i, a := range c.Attempts {
			if verbose || len(c.Attempts) > 1 {
				p.text(16, dim, fmt.Sprintf("attempt %d: %s%s", i+1, a.Observed, eventList(a.Events)))
			}
		}
	}
}

func (p page) baseline(s Server) {
	if s.Baseline == nil {
		return
	}
	p.line()
	p.text(0, bold, "Baseline")
	p.field(2, labelWidth, "accepted", plain, count(s.Baseline.Accepted, "finding"))
	for _, fixed := range s.Baseline.Fixed {
		p.field(2, labelWidth, "fixed", green, fixed.Rule+" "+fixed.Subject)
	}
	for _, r := range s.Results {
		if len(r.Findings) > 0 && slices.Contains(s.Baseline.NewRules, r.Rule) {
			p.field(2, labelWidth, "new rule", yellow, fmt.Sprintf("%s has %s, accepted until the "+
				"baseline is written again", r.Rule, count(len(r.Findings), "finding")))
		}
	}
}

func (p page) summary(s Server, verbose bool) {
	p.line()
	p.text(0, s.ink(), s.headline())
	title := ""
	for _, g := range s.groups(verbose) {
		if g.Title != title {
			title = g.Title
			p.line()
			p.text(0, bold, title)
		}
		p.field(2, labelWidth, count(len(g.Rules), "rule"), plain, g.Reason)
		if verbose || len(g.Rules) <= 2 || g.Reason == "" {
			p.text(2+labelWidth, dim, strings.Join(g.Rules, ", "))
		}
	}
	if !verbose && len(failuresOf(s)) > 0 {
		p.line()
		p.text(0, dim, "See the traffic with: probetape show CASSETTE --event N")
	}
}

func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return fmt.Sprintf("%s… (%d bytes)", strings.ToValidUTF8(text[:limit], ""), len(text))
}
