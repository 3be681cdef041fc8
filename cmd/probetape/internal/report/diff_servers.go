package report

import (
	"slices"

	"github.com/probetape/probetape/analyzers"
)

// ServerComparison is what changed in one server. Name is empty when two single cassettes were compared.
type ServerComparison struct {
	Name string
	*analyzers.Comparison
}

// joinComparisons puts each server's name before the subjects of its changes.
func joinComparisons(servers []ServerComparison) *analyzers.Comparison {
	all := &analyzers.Comparison{}
	for _, s := range servers {
		prefix := ""
		if s.Name != "" {
			prefix = s.Name + ": "
		}
		for _, change := range s.Changes {
			change.Subject = prefix + change.Subject
			all.Changes = append(all.Changes, change)
		}
		for _, gap := range s.NotCompared {
			gap.Subject = prefix + gap.Subject
			all.NotCompared = append(all.NotCompared, gap)
		}
	}
	return all
}

type serverChange struct {
	Server string `json:"server,omitempty"`
	analyzers.Change
}

type serverGap struct {
	Server string `json:"server,omitempty"`
	analyzers.Gap
}

type comparisonDocument struct {
	Schema      int            `json:"schema"`
	Changes     []serverChange `json:"changes"`
	NotCompared []serverGap    `json:"notCompared"`
}

func comparisonJSON(servers []ServerComparison) comparisonDocument {
	d := comparisonDocument{jsonSchema, []serverChange{}, []serverGap{}}
	for _, s := range servers {
		for _, change := range s.Changes {
			d.Changes = append(d.Changes, serverChange{s.Name, change})
		}
		for _, gap := range s.NotCompared {
			d.NotCompared = append(d.NotCompared, serverGap{s.Name, gap})
		}
	}
	rank := func(c serverChange) int {
		return slices.IndexFunc(impactSections, func(s impactSection) bool { return s.impact == c.Impact })
	}
	slices.SortStableFunc(d.Changes, func(a, b serverChange) int { return rank(a) - rank(b) })
	return d
}
