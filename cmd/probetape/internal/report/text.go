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

const (
	// stderrWidth is how much of one line of stderr a diagnosis shows.
	stderrWidth = 400
	// nameWidth is the widest that the overview's column of names gets.
	nameWidth = 24
)

var verdictInks = map[Verdict]ink{Pass: green, Fail: red, Unknown: yellow}

func (v Verdict) word() string { return strings.ToUpper(string(v)) }

func textLayout(out *bufio.Writer, opts Options) layout {
	body := &heldBack{out: out, limit: maxBehindOverview}
	p := newPage(body, opts.Style)
	var servers overview
	var fleet Server
	add := func(s Server) error {
		if servers.add(s); s.Fleet != nil {
			fleet = s
			return nil
		}
		if len(servers) > 1 {
			p.divider()
		}
		if opts.Tests {
			p.testRun(s, opts.Verbose)
		} else {
			p.server(s, opts.Verbose)
		}
		return p.out.Flush()
	}
	return layout{add: add, end: func() error {
		opening := newPage(out, opts.Style)
		if len(servers) > 1 {
			opening.overview(servers)
		}
		if fleet.Fleet != nil {
			opening.server(fleet, opts.Verbose)
			opening.divider()
		}
		return body.release()
	}}
}

func (p page) divider() {
	p.line()
	p.line(p.paint(dim, strings.Repeat("─", p.style.Width)))
}

func (p page) overview(servers overview) {
	verdict, counts := servers.summary()
	p.labelled(verdictInks[verdict], verdict.word()+"  ", bold, counts)
	p.line()
	width := 0
	for _, row := range servers {
		width = max(width, columnWidth(row.Name))
	}
	// A row is never wrapped, so that it can be searched.
	for _, row := range servers.worstFirst() {
		p.line(p.paint(verdictInks[row.Verdict], fmt.Sprintf("%-8s", row.Verdict.word())),
			p.paint(bold, fmt.Sprintf("%-*s", width, Printable(row.Name))),
			p.paint(dim, fmt.Sprintf(" %9s %8s  ", row.Tools, row.Size)), Printable(row.worst()))
	}
	p.divider()
}

func (p page) server(s Server, verbose bool) {
	p.labelled(verdictInks[s.Verdict], s.Verdict.word()+"  ", bold, s.title()+": "+s.headline())
	p.text(0, dim, s.facts())
	if s.Outcome != evidence.Unreachable {
		p.text(0, plain, s.clientSummary())
	}
	p.diagnosis(s)
	p.failures(s, verbose)
	p.calls(s.Calls, verbose)
	p.scenarios(s, verbose)
	p.baseline(s)
	switch {
	case s.judgedAtLogin() && !verbose:
		p.text(0, dim, s.score()+"; --verbose lists them")
	case s.Outcome == evidence.Unreachable && (!verbose || !s.AsksForCredential()):
	case verbose:
		p.clients(s)
		p.everyRule(s)
	default:
		p.remainder(s)
	}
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
	if d == nil || s.judgedAtLogin() {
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

// calls lists the sample calls. Without verbose, those that passed at the first attempt are only counted.
func (p page) calls(calls []analyzers.Call, verbose bool) {
	if len(calls) == 0 {
		return
	}
	p.line()
	p.text(0, bold, "Sample calls: "+callCounts(calls))
	for _, c := range calls {
		if !verbose && c.Status == "pass" && len(c.Attempts) == 1 {
			continue
		}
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

// remainder gives a line to each kind of thing that only --verbose lists.
func (p page) remainder(s Server) {
	p.line()
	for _, line := range s.remainder() {
		p.labelled(bold, line.Label+": ", plain, line.Text)
	}
	if text, command := s.unmeasured(); command != "" {
		// It is not wrapped, so that the command can be copied.
		p.line(p.paint(bold, "Not measured: "), Printable(text+" "+command))
	} else if text != "" {
		p.labelled(bold, "Not measured: ", plain, text)
	}
	more := "--verbose lists everything."
	if len(failuresOf(s, false)) > 0 && s.Fleet == nil {
		more += " For the traffic: probetape show CASSETTE --event N"
	}
	p.text(0, dim, more)
}

func (p page) everyRule(s Server) {
	p.line()
	p.text(0, bold, s.score())
	p.text(0, dim, s.largestTools())
	title := ""
	for _, g := range s.groups() {
		if g.Title != title {
			title = g.Title
			p.line()
			p.text(0, bold, title)
		}
		p.field(2, labelWidth, count(len(g.Rules), "rule"), plain, g.Reason)
		p.text(2+labelWidth, dim, strings.Join(g.Rules, ", "))
	}
}
