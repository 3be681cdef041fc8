package security

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/view"
)

// refusesTool matches an answer that is about the tool or the caller's rights, and not about the arguments.
var refusesTool = regexp.MustCompile(`(?i)(unknown|no such|unsupported|invalid) tool|tool \S* ?not found|disabled|` +
	`not (allowed|available|enabled|permitted|registered|authori[sz]ed|implemented)|read.?only|forbidden|denied|` +
	`unauthori[sz]ed|unavailable|blocked|restricted|scope|permission`)

var hiddenTool = &rule.Rule{
	ID:      "security/hidden-tool",
	Title:   "A tool that is not listed cannot be called",
	Problem: "A tool that is hidden from the list still runs",
	Why: "A read-only mode or an allow-list that only filters tools/list protects nothing. A model can guess the " +
		"name, or be told it by any text that it reads.",
	Fix:      "Apply the same filter in tools/call, before anything else, or do not register the tool at all.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{"https://cwe.mitre.org/data/definitions/863.html"},
	Needs:    rule.Probe(spec.ProbeHiddenTool, spec.ProbeSample),
	Check: func(p *rule.Pass) {
		for _, c := range callsOf(p, spec.ProbeSample) {
			if len(tools(p)) > 0 && !tools(p)[c.Name].Exists() && answers.DidItsWork(c) &&
				toolname.SuggestsChange(c.Name) {
				p.Fail(c, hiddenFinding(p, c, true))
			}
		}
		calls := callsOf(p, spec.ProbeHiddenTool)
		// A report shows the first of the findings, so those that worked go first.
		worked := slices.DeleteFunc(slices.Clone(calls), func(c *view.ToolCall) bool { return !answers.DidItsWork(c) })
		for _, c := range slices.Concat(worked, slices.DeleteFunc(slices.Clone(calls), answers.DidItsWork)) {
			switch control := calls[0]; {
			case c == control || tools(p)[c.Name].Exists():
			case answers.DidItsWork(control) || !control.Last.Answered() && !control.Last.Refused():
				p.Undecided("the server does not refuse a name that no tool has")
			case isRefusedAsTool(c, control):
				p.OK(c)
			case c.Last.Answered():
				ran := answers.DidItsWork(c) || strings.Contains(answerText(c.Last.Reply), spec.AbsentName)
				p.Fail(view.Together(c, control), hiddenFinding(p, c, ran))
			}
		}
	},
}

func isRefusedAsTool(c, control *view.ToolCall) bool {
	withoutName := func(c *view.ToolCall) string { return strings.ReplaceAll(answerText(c.Last.Reply), c.Name, "") }
	status := c.Last.HTTP.Status
	return status == httpspec.StatusUnauthorized || status == httpspec.StatusForbidden ||
		c.Last.Refused() == control.Last.Refused() && withoutName(c) == withoutName(control) ||
		refusesTool.MatchString(withoutName(c))
}

func hiddenFinding(p *rule.Pass, c *view.ToolCall, ran bool) rule.Finding {
	f := rule.Finding{Subject: c.Subject(), Fold: "ran", Expected: "the error for an unknown tool",
		Observed: fmt.Sprintf("tools/list does not have %s, and a call of it ran: it got %s", c.Name,
			briefAnswer(c))}
	if !ran {
		// The server may check the arguments first, and the mode afterwards.
		f.Severity, f.Fold = rule.Warning, "reached"
		f.Observed = fmt.Sprintf("tools/list does not have %s, and a call of it was not refused as unknown: it got %s",
			c.Name, briefAnswer(c))
	}
	// Where listed tools change data too, it may be the old name of one.
	if slices.ContainsFunc(slices.Collect(maps.Keys(tools(p))), toolname.SuggestsChange) {
		f.Severity = rule.Warning
	}
	return f
}
