package analyzers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/analyzers/internal/client"
	"github.com/probetape/probetape/analyzers/internal/compat"
	"github.com/probetape/probetape/analyzers/internal/contract"
	"github.com/probetape/probetape/analyzers/internal/deployment"
	"github.com/probetape/probetape/analyzers/internal/fleet"
	"github.com/probetape/probetape/analyzers/internal/oauth"
	"github.com/probetape/probetape/analyzers/internal/protocol/apps"
	"github.com/probetape/probetape/analyzers/internal/protocol/call"
	"github.com/probetape/probetape/analyzers/internal/protocol/exchange"
	"github.com/probetape/probetape/analyzers/internal/protocol/message"
	"github.com/probetape/probetape/analyzers/internal/protocol/tasks"
	"github.com/probetape/probetape/analyzers/internal/protocol/tool"
	"github.com/probetape/probetape/analyzers/internal/protocol/transport"
	"github.com/probetape/probetape/analyzers/internal/readiness"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/security"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// families is the order in which reports and the catalogue show rules.
var families = []string{"protocol", "readiness", "compat", "security", "contract", "client", fleet.Family}

var allRules = sync.OnceValue(func() []*rule.Rule {
	all := slices.Concat(
		message.Rules(), exchange.Rules(), tool.Rules(), call.Rules(), transport.Rules(), oauth.Rules(),
		deployment.Rules(), apps.Rules(), tasks.Rules(),
		readiness.Rules(), compat.Rules(), security.Rules(), contract.Rules(), client.Rules(), fleet.Rules(),
	)
	slices.SortStableFunc(all, func(a, b *rule.Rule) int {
		return slices.Index(families, a.Family()) - slices.Index(families, b.Family())
	})
	return all
})

// Rule describes one rule.
type Rule struct {
	ID string `json:"id"`
	// Title states what holds when the rule passes, and Problem what is wrong when it fails.
	Title   string `json:"title"`
	Problem string `json:"problem"`
	// Severity is the worst that its findings can have.
	Severity Severity `json:"severity"`
	Owner    Owner    `json:"owner"`
	// Aliases are other tools' ids for the same check.
	Aliases []string `json:"aliases"`
	// Requirements are the ids of the specification's requirements that it checks.
	Requirements []string `json:"requirements"`
	Why          string   `json:"why"`
	Fix          string   `json:"fix"`
	// Clients says which known clients its faults harm, and how that is known. It may be empty.
	Clients string `json:"clients,omitempty"`
	// Links lead to the specification and to the rule's other sources.
	Links []string `json:"links"`
	// Probes are those whose evidence it reads. A rule with none reads any traffic.
	Probes []string `json:"probes"`
}

// Rules describes every rule, or those with one of the given ids, aliases,
// requirements or families. An unknown name is an error.
func Rules(names ...string) ([]Rule, error) {
	c, err := Policy{Only: names}.resolve()
	if err != nil {
		return nil, err
	}
	chosen := slices.Concat(c.rules, c.fleetRules)
	described := make([]Rule, len(chosen))
	for i, r := range chosen {
		d := Rule{
			ID: r.ID, Title: r.Title, Problem: cmp.Or(r.Problem, r.Title), Severity: Severity(r.Severity),
			Owner: Owner(r.Owner), Why: r.Why, Fix: r.Fix, Clients: clients.Summary(r.ID),
			Aliases: append([]string{}, r.Aliases...), Requirements: []string{}, Links: []string{}, Probes: []string{},
		}
		for _, requirement := range r.Requirements {
			d.Requirements = append(d.Requirements, string(requirement))
			if link := requirement.Link(); !slices.Contains(d.Links, link) {
				d.Links = append(d.Links, link)
			}
		}
		for _, probe := range r.Needs.Probes {
			d.Probes = append(d.Probes, string(probe))
		}
		d.Links = append(d.Links, r.Sources...)
		described[i] = d
	}
	return described, nil
}

func lookUp(name string) ([]*rule.Rule, error) {
	named := func(s string) bool { return strings.EqualFold(s, name) }
	var found []*rule.Rule
	var similar []string
	for _, r := range allRules() {
		if named(r.ID) || named(r.Family()) || slices.ContainsFunc(r.Aliases, named) ||
			slices.Contains(r.Requirements, spec.Requirement(name)) {
			found = append(found, r)
		} else if name != "" && len(similar) < 3 && strings.Contains(r.ID, strings.ToLower(name)) {
			similar = append(similar, r.ID)
		}
	}
	switch {
	case found != nil:
		return found, nil
	case similar != nil:
		return nil, fmt.Errorf("unknown rule %q: did you mean %s?", name, strings.Join(similar, " or "))
	}
	return nil, fmt.Errorf("unknown rule %q: `probetape rules` lists them", name)
}
