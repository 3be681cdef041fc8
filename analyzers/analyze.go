// Package analyzers judges evidence. A report depends on the evidence, the
// policy and the rule set alone: nothing here touches network, disk, clock or
// randomness.
package analyzers

import (
	"cmp"

	"github.com/probetape/probetape/analyzers/internal/client"
	"github.com/probetape/probetape/analyzers/internal/compat"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/setting"
	"github.com/probetape/probetape/internal/view"
)

// Analyze applies the rules that the policy selects. It fails only on a policy
// that is not valid.
func Analyze(ev *evidence.ProbeEvidence, policy Policy) (*ServerReport, error) {
	choice, err := policy.resolve()
	if err != nil {
		return nil, err
	}
	traffic := client.Read(ev)
	report := describe(traffic)
	judge := newClientJudge(traffic, rule.NewRunner(traffic, policy.forRules()))
	for _, r := range choice.rules {
		result := judge.result(r, choice)
		report.Results = append(report.Results, result)
		report.Score.count(result)
	}
	judge.describe(report, choice)
	report.Skipped = choice.skipped
	report.Score.Partial = report.Score.Partial || report.Outcome != evidence.Complete
	report.Calls = sampleCalls(traffic, policy.Contract)
	report.Scenarios = scenarioResults(traffic, policy.Contract)
	return report, nil
}

func describe(traffic *view.Traffic) *ServerReport {
	ev := traffic.Evidence
	name, version := traffic.ServerInfo()
	report := &ServerReport{
		Name: cmp.Or(ev.Target.Name, name, "server"), Version: version, Transport: ev.Target.Transport,
		Outcome: cmp.Or(ev.Outcome, evidence.Incomplete), Diagnosis: diagnose(traffic), Revisions: []string{},
		Results: []Result{},
		Cassette: Receipt{Seal: ev.Seal, CapturedAt: ev.CapturedAt, Commit: ev.Commit, CapturedBy: ev.Version,
			Recorded: ev.Recorded, Trimmed: ev.Trimmed},
		Catalog: Catalog{
			Tools: len(traffic.Catalog(spec.Tools)), Resources: len(traffic.Catalog(spec.Resources)),
			Templates: len(traffic.Catalog(spec.Templates)), Prompts: len(traffic.Catalog(spec.Prompts)),
		},
	}
	total, largest := compat.Weigh(traffic.Catalog(spec.Tools))
	report.Catalog.ToolBytes, report.Catalog.LargestTools = total, []ToolSize{}
	for _, tool := range largest {
		report.Catalog.LargestTools = append(report.Catalog.LargestTools, ToolSize(tool))
	}
	for _, revision := range traffic.Revisions {
		report.Revisions = append(report.Revisions, string(revision))
	}
	return report
}

func newResult(r *rule.Rule, v rule.Verdict, override Severity) Result {
	result := Result{
		Rule: r.ID, Title: r.Title, Aliases: append([]string{}, r.Aliases...), Owner: Owner(r.Owner),
		Status: Status(v.Status), Reason: v.Reason, Events: v.Events, Findings: []Finding{},
	}
	if v.Status == rule.Failed {
		result.Problem, result.Why, result.Fix, result.Cause = cmp.Or(r.Problem, r.Title), r.Why, r.Fix, r.Cause
	}
	texts := []string{v.Reason}
	findings, repeats := rule.Fold(v.Findings)
	if len(findings) > 0 {
		result.Owner = Owner(rule.Worst(findings).Owner)
	}
	for i, f := range findings {
		texts = append(texts, f.Observed)
		link := f.Requirement.Link()
		if link == "" && len(r.Sources) > 0 {
			link = r.Sources[0]
		}
		result.Findings = append(result.Findings, Finding{
			Severity: cmp.Or(override, Severity(f.Severity)), Subject: f.Subject, Requirement: string(f.Requirement),
			Revision: string(f.Revision), Observed: f.Observed, Expected: f.Expected, Link: link,
			Events: append([]int{}, f.Events...), Owner: Owner(f.Owner), Repeats: repeats[i],
		})
	}
	result.Settings = setting.In(texts...)
	return result
}

func (s *Score) count(r Result) {
	switch r.Status {
	case Passed:
		s.Passed++
	case Failed:
		s.Failed++
	case Inconclusive, NotMeasured, Crashed:
		s.Partial = true
	}
}
