package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

func (s Server) title() string { return strings.TrimSpace(s.Name + " " + s.Version) }

// facts says how the server was reached and what it offers.
func (s Server) facts() string {
	facts := []string{string(s.Transport)}
	if s.Outcome != evidence.Unreachable {
		facts = append(facts, strings.Join([]string{count(s.Catalog.Tools, "tool"),
			count(s.Catalog.Resources, "resource"), count(s.Catalog.Prompts, "prompt")}, ", "))
	}
	if len(s.Revisions) > 0 {
		facts = append(facts, strings.Join(s.Revisions, ", "))
	}
	if largest := s.Catalog.LargestTools; len(largest) > 0 {
		var sizes []string
		for _, tool := range largest {
			sizes = append(sizes, fmt.Sprintf("%s %d", tool.Name, tool.Bytes))
		}
		facts = append(facts, fmt.Sprintf("a model gets %d bytes of tools (largest: %s)", s.Catalog.ToolBytes,
			strings.Join(sizes, ", ")))
	}
	return strings.Join(facts, " · ")
}

// tally counts the findings that no baseline accepts.
func tally(s Server) map[analyzers.Severity]int {
	counts := map[analyzers.Severity]int{}
	for _, r := range s.Results {
		for _, f := range r.Findings {
			if !f.Accepted {
				counts[f.Severity]++
			}
		}
	}
	return counts
}

// headline gives the score. It has no text of the server's in it.
func (s Server) headline() string {
	if s.Outcome == evidence.Unreachable {
		return "UNREACHABLE"
	}
	counts, partial := tally(s), ""
	if s.Outcome == evidence.Incomplete {
		partial = " (INCOMPLETE)"
	} else if s.Score.Partial {
		partial = " (PARTIAL)"
	}
	return fmt.Sprintf("%d of %d rules passed%s: %s, %s, %s", s.Score.Passed, s.Score.Passed+s.Score.Failed, partial,
		count(counts[analyzers.Error], "error"), count(counts[analyzers.Warning], "warning"),
		count(counts[analyzers.Info], "note"))
}

func (s Server) ink() ink {
	switch counts := tally(s); {
	case counts[analyzers.Error] > 0 || s.trouble() != "":
		return red
	case counts[analyzers.Warning] > 0:
		return yellow
	}
	return green
}

// trouble says why the run fails whatever its findings are, without quoting
// the server or its command.
func (s Server) trouble() string {
	switch {
	case s.Outcome == evidence.Unreachable:
		return "the server was unreachable"
	case s.Outcome != evidence.Complete:
		return "the capture is incomplete"
	case slices.ContainsFunc(s.Results, func(r analyzers.Result) bool { return r.Status == analyzers.Crashed }):
		return "a rule crashed"
	}
	return s.Stale
}

// group is some rules that did not fail, with one status and one reason.
type group struct {
	Title, Reason string
	Rules         []string
}

// groups lists what has no verdict, and with all also what passed or does not apply.
func (s Server) groups(all bool) (groups []group) {
	const skipped analyzers.Status = "skipped"
	results := slices.Clone(s.Results)
	for i, r := range results {
		// Such a cassette lacks most evidence, and the reasons would bury the findings.
		if r.Status == analyzers.NotMeasured && !all && (s.Cassette.Recorded || s.Cassette.Trimmed) {
			results[i].Reason = "need what only probetape check or a longer session would show; --verbose says what"
		}
	}
	for _, skip := range s.Skipped {
		results = append(results, analyzers.Result{Rule: skip.Rule, Status: skipped, Reason: skip.Reason})
	}
	for _, kind := range []struct {
		status analyzers.Status
		title  string
		shown  bool
	}{
		{analyzers.Crashed, "Crashed (a bug in probetape)", true}, {analyzers.NotMeasured, "Not measured", true},
		{analyzers.Inconclusive, "Inconclusive", true}, {skipped, "Skipped", true},
		{analyzers.NotApplicable, "Not applicable", all}, {analyzers.Passed, "Passed", all},
	} {
		byReason := map[string][]string{}
		for _, r := range results {
			if r.Status == kind.status && kind.shown {
				byReason[r.Reason] = append(byReason[r.Reason], r.Rule)
			}
		}
		for _, reason := range slices.Sorted(maps.Keys(byReason)) {
			groups = append(groups, group{kind.title, reason, byReason[reason]})
		}
	}
	return groups
}

func callFacts(c analyzers.Call) string {
	return cmp.Or(c.Reason, count(len(c.Attempts), "attempt")+", "+count(len(c.Assertions), "assertion"))
}

// sentence states a finding on one line.
func sentence(f analyzers.Finding) string {
	return strings.TrimPrefix(fmt.Sprintf("%s: %s; expected %s", f.Subject, f.Observed, f.Expected), ": ")
}
