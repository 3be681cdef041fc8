package report

import (
	"bufio"
	"fmt"
	"strings"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// markdownFindings keeps a rule's list short enough for a job summary or a comment.
const markdownFindings = 20

// markdown writes the server's text in code spans only.
type markdown struct{ *bufio.Writer }

func (m markdown) say(format string, args ...any) { fmt.Fprintf(m, format+"\n", args...) }

// cell is Code for a table, in which a bar ends the cell even inside a code span.
func cell(text string) string { return Code(strings.ReplaceAll(text, "|", `\x7c`)) }

func markdownLayout(out *bufio.Writer, opts Options) layout {
	body := &heldBack{out: out, limit: maxBehindOverview}
	m := markdown{bufio.NewWriter(body)}
	markdown{out}.say("# probetape")
	var servers overview
	var fleet Server
	add := func(s Server) error {
		if servers.add(s); s.Fleet != nil {
			fleet = s
		} else {
			m.server(s, opts.Verbose)
		}
		return m.Flush()
	}
	return layout{add: add, end: func() error {
		if len(servers) > 1 {
			markdown{out}.overview(servers)
		}
		if fleet.Fleet != nil {
			markdown{out}.server(fleet, opts.Verbose)
		}
		return body.release()
	}}
}

func (m markdown) overview(servers overview) {
	verdict, counts := servers.summary()
	m.say("\n**%s** %s\n\n| Verdict | Server | Tools | Size | Worst finding |\n|---|---|---|---|---|", verdict.word(),
		counts)
	for _, row := range servers.worstFirst() {
		m.say("| **%s** | %s | %s | %s | %s |", row.Verdict.word(), cell(row.Name), row.Tools, row.Size,
			cell(row.worst()))
	}
}

func (m markdown) server(s Server, verbose bool) {
	m.say("\n## %s %s: %s\n\n%s, captured %s", s.Verdict.word(), Code(s.title()), s.headline(), Code(s.facts()),
		s.Cassette.CapturedAt.UTC().Format(time.DateTime+" MST"))
	if clients := s.clientSummary(); clients != "" && s.Outcome != evidence.Unreachable {
		m.say("\n%s", prose(Printable(clients)))
	}
	if s.Stale != "" {
		m.say("\n**STALE:** %s", s.Stale)
	}
	m.diagnosis(s.Diagnosis)
	for _, f := range failuresOf(s, verbose) {
		m.failure(s, f, verbose)
	}
	m.calls(s.Calls)
	m.scenarios(s)
	m.baseline(s.Baseline)
	if s.Outcome == evidence.Unreachable {
		return
	}
	m.clients(s)
	if m.say("\n### Rules\n\n%s\n", s.score()); verbose {
		m.groups(s.groups())
		return
	}
	for _, line := range s.remainder() {
		m.say("- %s: %s", line.Label, Code(line.Text))
	}
	// A summary is often public, so it does not show the target.
	s.Commands.Target = ""
	if text, command := s.unmeasured(); command != "" {
		m.say("- Not measured: %s %s", text, Code(command))
	} else if text != "" {
		m.say("- Not measured: %s", Code(text))
	}
}

func (m markdown) diagnosis(d *analyzers.Diagnosis) {
	if d == nil {
		return
	}
	if m.say("\n- Reason: %s", Code(d.Reason)); d.Hint != "" {
		m.say("- Hint: %s", Code(d.Hint))
	}
	for _, line := range d.Stderr {
		m.say("- stderr: %s", Code(shorten(line, stderrWidth)))
	}
}

func (m markdown) failure(s Server, f *failure, verbose bool) {
	first := f.results[0]
	m.say("\n### %s: %s\n", severityNames[f.severity()], prose(f.problem()))
	for _, r := range f.results {
		for i, found := range r.Findings {
			if i == markdownFindings && !verbose {
				m.say("- and %d more, which `--verbose` shows", len(r.Findings)-i)
				break
			}
			m.say("- **%s** `%s` %s%s\n  - Observed: %s\n  - Expected: %s", severityNames[found.Severity], r.Rule,
				Code(found.Subject), eventList(found.Events), Code(found.Observed), Code(found.Expected))
			if len(found.Repeats) > 0 {
				m.say("  - The same in %s: %s", count(len(found.Repeats), "more place"),
					Code(some(found.Repeats, markdownFindings, ", ")))
			}
			if len(found.Harms) > 0 {
				m.say("  - Clients: %s", prose(s.harms(found, len(found.Harms))))
			}
		}
	}
	m.say("\n%s The cause is probably %s. **Fix:** %s", prose(first.Why), ownerNames[first.Owner], prose(first.Fix))
	if link := first.Findings[0].Link; link != "" {
		m.say("[Source](%s)", link)
	}
}

func (m markdown) calls(calls []analyzers.Call) {
	if len(calls) > 0 {
		m.say("\n### Sample calls: %s\n", callCounts(calls))
	}
	for _, c := range calls {
		m.say("- **%s** %s: %s", c.Status, Code(strings.TrimSpace(c.Tool+" "+c.Name)), Code(callFacts(c)))
		for i, a := range c.Attempts {
			if len(c.Attempts) > 1 {
				m.say("  - Attempt %d: %s%s", i+1, Code(a.Observed), eventList(a.Events))
			}
		}
	}
}

func (m markdown) baseline(b *Baseline) {
	if b == nil {
		return
	}
	m.say("\n### Baseline\n\n- Accepted: %s", count(b.Accepted, "finding"))
	for _, fixed := range b.Fixed {
		m.say("- Fixed: %s %s", Code(fixed.Rule), Code(fixed.Subject))
	}
	if len(b.NewRules) > 0 {
		m.say("- Newer than the baseline, and so not enforced: %s", Code(strings.Join(b.NewRules, ", ")))
	}
}

func (m markdown) groups(groups []group) {
	for _, g := range groups {
		m.say("- **%s**: %s %s\n  - %s", g.Title, count(len(g.Rules), "rule"), Code(g.Reason),
			Code(strings.Join(g.Rules, ", ")))
	}
}
