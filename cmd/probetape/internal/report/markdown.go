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

// markdown writes the server's text in code spans only, and never in a table.
type markdown struct{ *bufio.Writer }

func (m markdown) say(format string, args ...any) { fmt.Fprintf(m, format+"\n", args...) }

func markdownLayout(out *bufio.Writer, opts Options) layout {
	m := markdown{out}
	m.say("# probetape")
	add := func(s Server) error {
		m.say("\n## %s\n\n**%s**\n\n%s, captured %s", Code(s.title()), s.headline(), Code(s.facts()),
			s.Cassette.CapturedAt.UTC().Format(time.DateTime+" MST"))
		m.diagnosis(s)
		section := ""
		for _, f := range failuresOf(s) {
			if name := f.section(); name != section {
				section = name
				m.say("\n### %s", name)
			}
			m.failure(f, opts.Verbose)
		}
		m.calls(s.Calls)
		m.baseline(s.Baseline)
		if s.Outcome != evidence.Unreachable {
			m.groups(s.groups(opts.Verbose))
		}
		return nil
	}
	return layout{add, m.Flush}
}

func (m markdown) diagnosis(s Server) {
	if s.Stale != "" {
		m.say("\n**STALE:** %s", s.Stale)
	}
	if d := s.Diagnosis; d != nil {
		if m.say("\n- Reason: %s", Code(d.Reason)); d.Hint != "" {
			m.say("- Hint: %s", Code(d.Hint))
		}
		for _, line := range d.Stderr {
			m.say("- stderr: %s", Code(shorten(line, stderrWidth)))
		}
	}
}

func (m markdown) failure(f *failure, verbose bool) {
	first := f.results[0]
	if first.Cause == "" {
		m.say("\n#### `%s`: %s\n", first.Rule, prose(first.Title))
	} else {
		m.say("\n#### %s\n", prose(first.Cause))
	}
	for _, r := range f.results {
		for i, found := range r.Findings {
			if i == markdownFindings && !verbose {
				m.say("- and %d more, which `--verbose` shows", len(r.Findings)-i)
				break
			}
			where := Code(found.Subject)
			if first.Cause != "" {
				where = "`" + r.Rule + "` " + where
			}
			m.say("- **%s** %s%s\n  - Observed: %s\n  - Expected: %s", found.Severity, where, eventList(found.Events),
				Code(found.Observed), Code(found.Expected))
		}
	}
	if m.say("\n%s **Fix:** %s", prose(first.Why), prose(first.Fix)); first.Findings[0].Link != "" {
		m.say("[Source](%s)", first.Findings[0].Link)
	}
}

func (m markdown) calls(calls []analyzers.Call) {
	if len(calls) > 0 {
		m.say("\n### Sample calls\n")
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
	title := ""
	for _, g := range groups {
		if g.Title != title {
			title = g.Title
			m.say("\n### %s\n", title)
		}
		m.say("- %s %s\n  - %s", count(len(g.Rules), "rule"), Code(g.Reason), Code(strings.Join(g.Rules, ", ")))
	}
}
