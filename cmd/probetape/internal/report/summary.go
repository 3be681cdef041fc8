package report

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

func (s Server) name() string { return cmp.Or(s.Label, s.Name) }

func (s Server) title() string { return strings.TrimSpace(s.name() + " " + s.Version) }

// facts says how the server was reached and what it offers.
func (s Server) facts() string {
	if s.Fleet != nil {
		return s.Fleet.facts()
	}
	facts := []string{string(s.Transport)}
	if c := s.Catalog; s.knowsCatalog() {
		offers := []string{count(c.Tools, "tool")}
		if c.Tools > 0 {
			offers[0] += " (" + size(c.ToolBytes) + ")"
		}
		if c.Resources > 0 {
			offers = append(offers, count(c.Resources, "resource"))
		}
		if c.Prompts > 0 {
			offers = append(offers, count(c.Prompts, "prompt"))
		}
		facts = append(facts, strings.Join(offers, ", "))
	}
	if len(s.Revisions) > 0 {
		facts = append(facts, revisionList(s.Revisions))
	}
	return strings.Join(facts, " · ")
}

// knowsCatalog is false where the counts may lack what was cut out or never listed.
func (s Server) knowsCatalog() bool {
	c := s.Catalog
	return !s.Cassette.Trimmed &&
		(c.Tools+c.Resources+c.Prompts > 0 || s.Outcome == evidence.Complete && !s.Cassette.Recorded)
}

func revisionList(newestFirst []string) string {
	const named = 2
	if older := len(newestFirst) - named; older > 1 {
		return fmt.Sprintf("%s and %d older", strings.Join(newestFirst[:named], ", "), older)
	}
	return strings.Join(newestFirst, ", ")
}

func (s Server) largestTools() string {
	var sizes []string
	for _, tool := range s.Catalog.LargestTools {
		sizes = append(sizes, fmt.Sprintf("%s %d", tool.Name, tool.Bytes))
	}
	if sizes == nil {
		return ""
	}
	return fmt.Sprintf("A model gets %d bytes of tools (largest: %s)", s.Catalog.ToolBytes, strings.Join(sizes, ", "))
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

// headline says what the verdict rests on. It has no text of the server's in it.
func (s Server) headline() string {
	counts := tally(s)
	var parts []string
	for _, severity := range []analyzers.Severity{analyzers.Error, analyzers.Warning} {
		if counts[severity] > 0 {
			parts = append(parts, count(counts[severity], severityNames[severity]))
		}
	}
	found, reason := strings.Join(parts, ", "), cmp.Or(s.trouble(), s.VerdictReason)
	if reason != "" && reason == s.Stale {
		reason = "the cassette is too old"
	}
	switch {
	case found == "" && reason == "" && s.Baseline != nil && s.Baseline.Accepted > 0:
		return "no new errors or warnings"
	case found == "" || reason == "":
		return cmp.Or(found, reason, "no errors or warnings")
	}
	return found + "; " + reason
}

// score counts the rules that passed. It has no text of the server's in it.
func (s Server) score() string {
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

// trouble says why the run fails whatever its findings are, without quoting
// the server or its command.
func (s Server) trouble() string {
	switch {
	case s.judgedAtLogin():
	case s.AsksForCredential():
		return cmp.Or(s.VerdictReason, "the server wants a credential")
	case s.Outcome == evidence.Unreachable:
		return "the server was unreachable"
	case s.Outcome != evidence.Complete && s.Fleet != nil:
		return "not every server was captured whole"
	case s.Outcome != evidence.Complete:
		return "the capture is incomplete"
	case len(s.withStatus(analyzers.Crashed)) > 0:
		return "a rule crashed"
	}
	return s.Stale
}

// AsksForCredential reports whether the run had no credential, and was refused for that.
func (s Server) AsksForCredential() bool { return s.Diagnosis != nil && s.Diagnosis.AsksFor != "" }

// judgedAtLogin reports whether the verdict rests on what comes before a login alone.
func (s Server) judgedAtLogin() bool {
	return s.AsksForCredential() && (s.Verdict == Pass || s.Verdict == Fail)
}

func (s Server) withStatus(statuses ...analyzers.Status) []analyzers.Result {
	found := []analyzers.Result{}
	for _, r := range s.Results {
		if slices.Contains(statuses, r.Status) {
			found = append(found, r)
		}
	}
	return found
}

// summaryLine stands for a list that a short report leaves out. Its label is the product's own text.
type summaryLine struct{ Label, Text string }

// remainder sums up the notes, and the rules that crashed or that the policy skips.
func (s Server) remainder() (lines []summaryLine) {
	for _, r := range s.withStatus(analyzers.Crashed) {
		lines = append(lines, summaryLine{"Crashed (a bug in probetape)", r.Rule + ": " + r.Reason})
	}
	var advice, ofSDK []string
	adviceNotes, sdkNotes := 0, 0
	for _, f := range failuresOf(s, true) {
		for _, r := range f.results {
			for _, found := range r.Findings {
				switch {
				case isSDKNote(found):
					sdkNotes, ofSDK = sdkNotes+1, append(ofSDK, path.Base(r.Rule))
				case found.Severity == analyzers.Info:
					adviceNotes, advice = adviceNotes+1, append(advice, f.problem())
				}
			}
		}
	}
	if adviceNotes > 0 {
		lines = append(lines, summaryLine{count(adviceNotes, "note"), some(slices.Compact(advice), 3, "; ")})
	}
	if sdkNotes > 0 {
		lines = append(lines, summaryLine{count(sdkNotes, "note") + " on behaviour that SDKs bring",
			some(slices.Compact(ofSDK), 2, ", ")})
	}
	var skipped []string
	for _, skip := range s.Skipped {
		if skip.Reason != "" {
			skip.Rule += " (" + skip.Reason + ")"
		}
		skipped = append(skipped, skip.Rule)
	}
	if skipped != nil {
		lines = append(lines, summaryLine{count(len(skipped), "rule") + " skipped", some(skipped, 3, ", ")})
	}
	return lines
}

// unmeasured counts the rules that have no verdict, and returns the command that measures most of them.
func (s Server) unmeasured() (text, command string) {
	open := s.withStatus(analyzers.NotMeasured, analyzers.Inconclusive)
	if len(open) == 0 {
		return "", ""
	}
	text = count(len(open), "rule")
	switch c := s.Commands; {
	case c.Next != "" && c.NextRules == 1:
		return text + ". Measure 1 with:", c.complete(c.Next)
	case c.Next != "": // Some of them may turn out to need more.
		return fmt.Sprintf("%s. Measure up to %d with:", text, c.NextRules), c.complete(c.Next)
	case len(open) == 1:
		return open[0].Rule + ": " + open[0].Reason, ""
	}
	var rules []string
	for _, r := range open {
		rules = append(rules, r.Rule)
	}
	return text + " (" + some(rules, 2, ", ") + ")", ""
}

// group is some rules that did not fail, with one status and one reason.
type group struct {
	Title, Reason string
	Rules         []string
}

// groups lists the rules that did not fail.
func (s Server) groups() (groups []group) {
	var skipped []analyzers.Result
	for _, skip := range s.Skipped {
		skipped = append(skipped, analyzers.Result{Rule: skip.Rule, Reason: skip.Reason})
	}
	for _, kind := range []struct {
		title   string
		results []analyzers.Result
	}{
		{"Crashed (a bug in probetape)", s.withStatus(analyzers.Crashed)},
		{"Not measured", s.withStatus(analyzers.NotMeasured)},
		{"Inconclusive", s.withStatus(analyzers.Inconclusive)},
		{"Skipped", skipped},
		{"Not applicable", s.withStatus(analyzers.NotApplicable)},
		{"Passed", s.withStatus(analyzers.Passed)},
	} {
		byReason := map[string][]string{}
		for _, r := range kind.results {
			byReason[r.Reason] = append(byReason[r.Reason], r.Rule)
		}
		for _, reason := range slices.Sorted(maps.Keys(byReason)) {
			groups = append(groups, group{kind.title, reason, byReason[reason]})
		}
	}
	return groups
}

func callCounts(calls []analyzers.Call) string {
	passed := 0
	for _, c := range calls {
		if c.Status == "pass" {
			passed++
		}
	}
	return fmt.Sprintf("%d of %d passed", passed, len(calls))
}

func callFacts(c analyzers.Call) string {
	return cmp.Or(c.Reason, count(len(c.Attempts), "attempt")+", "+count(len(c.Assertions), "assertion"))
}
