package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

const (
	// shownFindings is how many findings of one rule a plain report spells out.
	shownFindings = 3
	labelWidth    = 10
)

var (
	severities = []analyzers.Severity{analyzers.Error, analyzers.Warning, analyzers.Info}
	inks       = map[analyzers.Severity]ink{analyzers.Error: red, analyzers.Warning: yellow, analyzers.Info: blue}
	owners     = []analyzers.Owner{analyzers.OwnerAuthor, analyzers.OwnerSDK, analyzers.OwnerClient}
	ownerNames = map[analyzers.Owner]string{
		analyzers.OwnerAuthor: "in the server's own code",
		analyzers.OwnerSDK:    "in the SDK or transport layer",
		analyzers.OwnerClient: "in the client",
	}
	sectionNames = map[analyzers.Severity]string{analyzers.Error: "Errors", analyzers.Warning: "Warnings",
		analyzers.Info: "Notes"}
)

// failure is one cause: a failed rule, or several with one remedy.
type failure struct {
	severity analyzers.Severity
	results  []analyzers.Result
}

// failuresOf groups the open findings by cause, and orders them by severity and owner.
func failuresOf(s Server) []*failure {
	var all []*failure
	byCause := map[string]*failure{}
	for _, r := range s.Results {
		if r.Findings = openFindings(r); len(r.Findings) == 0 {
			continue
		}
		cause := cmp.Or(r.Cause, r.Rule)
		if byCause[cause] == nil {
			byCause[cause] = &failure{severity: analyzers.Info}
			all = append(all, byCause[cause])
		}
		f := byCause[cause]
		if f.results = append(f.results, r); r.Findings[0].Severity.AtLeast(f.severity) {
			f.severity = r.Findings[0].Severity
		}
	}
	slices.SortStableFunc(all, func(a, b *failure) int {
		return cmp.Or(rank(a.severity)-rank(b.severity),
			slices.Index(owners, a.results[0].Owner)-slices.Index(owners, b.results[0].Owner))
	})
	return all
}

// section is the heading that a failure stands under.
func (f *failure) section() string {
	if f.severity == analyzers.Info {
		return sectionNames[f.severity]
	}
	return sectionNames[f.severity] + " " + ownerNames[f.results[0].Owner]
}

// openFindings returns those that no baseline accepts, the worst first.
func openFindings(r analyzers.Result) []analyzers.Finding {
	open := slices.DeleteFunc(slices.Clone(r.Findings), func(f analyzers.Finding) bool { return f.Accepted })
	slices.SortStableFunc(open, func(a, b analyzers.Finding) int { return rank(a.Severity) - rank(b.Severity) })
	return open
}

func rank(s analyzers.Severity) int { return slices.Index(severities, s) }

func (p page) failures(s Server, verbose bool) {
	section := ""
	for _, f := range failuresOf(s) {
		first := f.results[0]
		if name := f.section(); name != section {
			section = name
			p.line()
			p.text(0, inks[f.severity], name)
		}
		p.line()
		if first.Cause == "" {
			p.failedRule(s, first, inks[f.severity], verbose)
			continue
		}
		p.text(2, bold, first.Cause)
		p.field(4, labelWidth, "why", plain, first.Why)
		p.field(4, labelWidth, "fix", plain, first.Fix)
		p.field(4, labelWidth, "spec", dim, first.Findings[0].Link)
		for _, r := range f.results {
			p.text(4, inks[r.Findings[0].Severity], r.Rule)
			p.findings(s, 6, r.Findings, verbose)
		}
	}
}

func (p page) failedRule(s Server, r analyzers.Result, color ink, verbose bool) {
	p.line("  ", p.paint(color, r.Rule))
	p.field(4, labelWidth, "rule", bold, r.Title)
	p.findings(s, 4, r.Findings, verbose)
	if color == blue && !verbose {
		return
	}
	p.field(4, labelWidth, "why", plain, r.Why)
	p.field(4, labelWidth, "fix", plain, r.Fix)
	label := "spec"
	if r.Findings[0].Requirement == "" {
		label = "source"
	}
	p.field(4, labelWidth, label, dim, r.Findings[0].Link)
}

func (p page) findings(s Server, indent int, findings []analyzers.Finding, verbose bool) {
	shown := findings
	if !verbose {
		shown = findings[:min(len(findings), shownFindings)]
	}
	for i, f := range shown {
		where := f.Subject
		if f.Severity != findings[0].Severity {
			where += " (" + string(f.Severity) + ")"
		}
		p.field(indent, labelWidth, "at", plain, strings.TrimPrefix(where+eventList(f.Events), " · "))
		p.field(indent, labelWidth, "observed", plain, f.Observed)
		if i+1 == len(shown) || shown[i+1].Expected != f.Expected {
			p.field(indent, labelWidth, "expected", plain, f.Expected)
		}
		if verbose && s.Evidence != nil {
			for _, seq := range f.Events {
				events := s.Evidence.Events
				if at, found := slices.BinarySearchFunc(events, seq, func(e evidence.Event, seq int) int {
					return e.Seq - seq
				}); found {
					p.event(indent, events[at], false)
				}
			}
		}
	}
	if more := len(findings) - len(shown); more > 0 {
		p.text(indent+labelWidth, dim, fmt.Sprintf("and %d more, which --verbose shows", more))
	}
}

func eventList(events []int) string {
	var numbers []string
	for _, seq := range events {
		numbers = append(numbers, strconv.Itoa(seq))
	}
	switch len(numbers) {
	case 0:
		return ""
	case 1:
		return " · event " + numbers[0]
	}
	return " · events " + strings.Join(numbers, ",")
}
