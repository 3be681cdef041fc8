package analyzers

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/fleet"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

// Summary is the little that AnalyzeFleet needs of one capture. It does not keep the evidence in memory.
type Summary struct{ server *fleet.Server }

// Summarize reads a capture for AnalyzeFleet. offered, unless it is nil, says
// which of the server's tools the client passes on to the model.
func Summarize(ev *evidence.ProbeEvidence, offered func(tool string) bool) *Summary {
	if offered == nil {
		offered = func(string) bool { return true }
	}
	return &Summary{fleet.Summarize(view.New(ev), offered)}
}

// FleetReport is the verdict on servers that one client uses together.
type FleetReport struct {
	// Tools and ToolBytes are the sums of those of each server's Catalog, less the tools that are not offered.
	Tools     int   `json:"tools"`
	ToolBytes int   `json:"toolBytes"`
	Score     Score `json:"score"`
	// Results has one entry for each rule of the family "fleet" that the policy selects.
	Results []Result `json:"results"`
	Skipped []Skip   `json:"skipped,omitempty"`
}

// AnalyzeFleet applies the rules about what lies between servers. It fails only on a policy that is not valid.
func AnalyzeFleet(summaries []*Summary, policy Policy) (*FleetReport, error) {
	choice, err := policy.resolve()
	if err != nil {
		return nil, err
	}
	report := &FleetReport{Results: []Result{}, Skipped: choice.fleetSkipped}
	var servers []*fleet.Server
	for _, s := range summaries {
		servers = append(servers, s.server)
		for _, tool := range s.server.Tools {
			report.Tools, report.ToolBytes = report.Tools+1, report.ToolBytes+tool.Bytes
		}
	}
	set := fleet.NewSet(servers, policy.Clients)
	for _, r := range choice.fleetRules {
		status, reason, findings := set.Run(r)
		verdict := rule.Verdict{Status: status, Reason: reason}
		for _, f := range findings {
			f.Owner = r.Owner
			verdict.Findings = append(verdict.Findings, f.Finding)
		}
		result := newResult(r, verdict, choice.severities[r.ID])
		for i, f := range findings {
			result.Findings[i].Servers, result.Findings[i].Tools = f.Servers, f.Tools
			result.Findings[i].Repeats = f.Repeats
		}
		report.Results = append(report.Results, result)
		report.Score.count(result)
	}
	return report, nil
}

// DiffFleet lists the errors and warnings between servers that are new in the later set. It
// fails only on a policy that is not valid.
func DiffFleet(before, after []*Summary, policy Policy) (*Comparison, error) {
	old, oldErr := AnalyzeFleet(before, policy)
	now, err := AnalyzeFleet(after, policy)
	if err := cmp.Or(oldErr, err); err != nil {
		return nil, err
	}
	c := &Comparison{Changes: []Change{}, NotCompared: []Gap{}}
	for i, r := range now.Results {
		known := map[string]bool{}
		for _, f := range old.Results[i].Findings {
			for _, subject := range append([]string{f.Subject}, f.Repeats...) {
				known[subject] = f.Severity != Info
			}
		}
		for _, f := range r.Findings {
			subjects := append([]string{f.Subject}, f.Repeats...)
			added := slices.DeleteFunc(subjects, func(subject string) bool { return known[subject] })
			impact := map[Severity]Impact{Error: ImpactBreaking, Warning: ImpactReview}[f.Severity]
			if impact != "" && len(added) > 0 {
				c.Changes = append(c.Changes, Change{Impact: impact, Subject: added[0],
					Summary: fmt.Sprintf("new %s of %s: %s", f.Severity, r.Rule, f.Observed)})
			}
		}
	}
	return c, nil
}
