package analyzers

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/diff"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

// Comparison says what changed for clients between two captures of a server.
type Comparison struct {
	// Changes are in order of impact, the gravest first.
	Changes []Change `json:"changes"`
	// NotCompared lists what the evidence leaves open. It may have changed too.
	NotCompared []Gap `json:"notCompared"`
}

// Change is one difference. Its text may quote the server, so escape it for
// wherever it is shown.
type Change struct {
	Impact Impact `json:"impact"`
	// Subject says what changed, such as "tool:search inputSchema/limit".
	Subject string `json:"subject"`
	Summary string `json:"summary"`
	// Era is "modern" or "legacy" when only that era has the change.
	Era string `json:"era,omitempty"`
	// Old and New hold a text that changed. Diff has its changed lines and a few
	// around them, each beginning with "-", "+" or a space, and "@@" at a jump.
	Old  string   `json:"old,omitempty"`
	New  string   `json:"new,omitempty"`
	Diff []string `json:"diff,omitempty"`
	// OfResult is set for a change in the result of a call, a read or a prompt.
	OfResult bool `json:"ofResult,omitempty"`
}

// Gap is something that could not be compared.
type Gap struct {
	Subject string `json:"subject"`
	Reason  string `json:"reason"`
}

// Impact says what a change means for a client that worked before it.
type Impact string

// The impacts.
const (
	ImpactBreaking Impact = "breaking" // it can fail now; or there is a new error
	// a text that models or users trust changed; or there is a new security warning
	ImpactReview     Impact = "review"
	ImpactUnknown    Impact = "unknown"    // the evidence does not tell
	ImpactWarning    Impact = "warning"    // there is any other new warning
	ImpactCompatible Impact = "compatible" // it goes on working
)

// Diff compares two captures of a server, and the results of the requests that both
// made. The policy chooses the rules whose findings are compared, and its snapshots
// say what may change in a result. Diff fails only when it is not valid.
func Diff(before, after *evidence.ProbeEvidence, policy Policy) (*Comparison, error) {
	c, err := compare(view.New(before), view.New(after), policy)
	if err != nil {
		return nil, err
	}
	c.Answers(policy.Contract.Samples, policy.Contract.Scenarios)
	if policy.Pinned {
		c.Pin()
	}
	result := &Comparison{Changes: []Change{}, NotCompared: []Gap{}}
	slices.SortStableFunc(c.Changes, func(a, b diff.Change) int {
		return slices.Index(diff.Impacts, a.Impact) - slices.Index(diff.Impacts, b.Impact)
	})
	for _, d := range c.Changes {
		result.Changes = append(result.Changes,
			Change{Impact(d.Impact), d.Subject, d.Summary, d.Era, d.Old, d.New,
				diff.Lines(d.Old, d.New), d.OfResult})
	}
	for _, gap := range c.Gaps {
		result.NotCompared = append(result.NotCompared, Gap(gap))
	}
	return result, nil
}

// Equivalent reports whether two complete captures differ in nothing but noise:
// ports, times, ids, temporary paths and order. Unlike Diff, it also holds the
// target, the consent, every answer and the server's stderr to be the same.
func Equivalent(a, b *evidence.ProbeEvidence) bool {
	old, now := view.New(a), view.New(b)
	if !diff.SameFacts(old, now) {
		return false
	}
	c, err := compare(old, now, Policy{})
	return err == nil && len(c.Changes) == 0
}

func compare(old, now *view.Traffic, policy Policy) (*diff.Comparison, error) {
	choice, err := policy.resolve()
	if err != nil {
		return nil, err
	}
	c := diff.Compare(old, now)
	if old.Evidence.Outcome == evidence.Unreachable || now.Evidence.Outcome == evidence.Unreachable {
		return c, nil
	}
	own := policy.forRules()
	oldRunner, newRunner := rule.NewRunner(old, own), rule.NewRunner(now, own)
	var all []diff.Judged
	for _, r := range choice.rules {
		// What a recorded client did wrong is no change of the server's.
		if Owner(r.Owner) == OwnerClient {
			continue
		}
		j := diff.Judged{Rule: r, Old: oldRunner.Run(r), New: newRunner.Run(r)}
		if severity := choice.severities[r.ID]; severity != "" {
			for _, findings := range [][]rule.Finding{j.Old.Findings, j.New.Findings} {
				for i := range findings {
					findings[i].Severity = rule.Severity(severity)
				}
			}
		}
		all = append(all, j)
	}
	c.Findings(all)
	return c, nil
}
