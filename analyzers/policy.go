package analyzers

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers/internal/fleet"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Policy is the user's say in an analysis. The zero value runs every rule.
// Wherever it names a rule, an id, an alias, a requirement or a family will do.
type Policy struct {
	// Only, unless empty, selects the rules to run.
	Only []string
	Skip []Skip
	// Severities replaces the severity of rules' findings. An entry for a rule
	// wins over one for its family.
	Severities map[string]Severity
	// Clients are the IDs of those that the server has to work in. Whatever breaks or
	// degrades one of them is an error, unless Severities says otherwise.
	Clients []string
	// Profile chooses what sets the severity of a finding. Severities wins over it.
	Profile Profile
	// RequireRevision is a protocol revision that the server has to serve.
	RequireRevision string
	Bounds          Bounds
	Contract        Contract
	// Pinned is for Diff, when the earlier capture is the one that the user approved. Every change
	// then needs review at the least, and the command or URL is compared too.
	Pinned bool
}

// Profile is a way to set the severity of findings.
type Profile string

// The profiles. The empty one is ProfileDefault.
const (
	// ProfileDefault goes by who is harmed, and by whether the server's author can change it.
	ProfileDefault Profile = "default"
	// ProfileSpec, for authors of SDKs, also makes every broken MUST an error and every broken SHOULD a warning.
	ProfileSpec Profile = "spec"
)

// Skip leaves a rule out.
type Skip struct {
	Rule   string `json:"rule"`
	Reason string `json:"reason,omitempty"`
}

// Bounds are limits that the user sets where the specification has none. A
// zero field sets no limit.
type Bounds struct {
	// ResponseBytes bounds the size of one response.
	ResponseBytes int
	// CatalogBytes bounds the size of all tool definitions together.
	CatalogBytes int
	// Attestation is the key under which the handshake has to carry an
	// attestation, in its _meta or among its extensions or experimental capabilities.
	Attestation string
}

func (p Policy) forRules() rule.Policy {
	return rule.Policy{RequireRevision: spec.Revision(p.RequireRevision), Bounds: rule.Bounds(p.Bounds),
		Contract: rule.Contract(p.Contract), BySpec: p.Profile == ProfileSpec}
}

// Validate reports everything that is wrong with the policy.
func (p Policy) Validate() error {
	_, err := p.resolve()
	return err
}

// choice is a policy with its names looked up.
type choice struct {
	// rules and skipped are about one server, and fleetRules and fleetSkipped about a set.
	rules, fleetRules     []*rule.Rule
	skipped, fleetSkipped []Skip
	severities            map[string]Severity
	// clients are those that the server has to work in, by ID.
	clients map[string]bool
}

func (p Policy) resolve() (choice, error) {
	var errs *multierror.Error
	find := func(name string) []*rule.Rule {
		found, err := lookUp(name)
		errs = multierror.Append(errs, err)
		return found
	}
	c := choice{severities: map[string]Severity{}, clients: map[string]bool{}}
	only, skipped := map[string]bool{}, map[string]string{}
	for _, name := range p.Only {
		for _, r := range find(name) {
			only[r.ID] = true
		}
	}
	for _, skip := range p.Skip {
		for _, r := range find(skip.Rule) {
			skipped[r.ID] = skip.Reason
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Severities)) {
		severity := p.Severities[name]
		if !slices.Contains([]Severity{Error, Warning, Info}, severity) {
			errs = multierror.Append(errs,
				fmt.Errorf("the severity %q of %s is not error, warning or info", severity, name))
		}
		for _, r := range find(name) {
			if c.severities[r.ID] == "" || name != r.Family() {
				c.severities[r.ID] = severity
			}
		}
	}
	for _, id := range p.Clients {
		client, err := clients.Find(id)
		errs, c.clients[client.ID] = multierror.Append(errs, err), true
	}
	if !slices.Contains([]Profile{"", ProfileDefault, ProfileSpec}, p.Profile) {
		errs = multierror.Append(errs, fmt.Errorf("the profile %q is not default or spec", p.Profile))
	}
	if p.RequireRevision != "" && !spec.Revision(p.RequireRevision).Known() {
		errs = multierror.Append(errs,
			fmt.Errorf("unknown revision %q: the known ones are %s", p.RequireRevision, spec.Join(spec.Revisions)))
	}
	for _, r := range allRules() {
		switch reason, skip := skipped[r.ID]; {
		case len(p.Only) > 0 && !only[r.ID]:
		case skip && r.Family() == fleet.Family:
			c.fleetSkipped = append(c.fleetSkipped, Skip{r.ID, reason})
		case r.Family() == fleet.Family:
			c.fleetRules = append(c.fleetRules, r)
		case skip:
			c.skipped = append(c.skipped, Skip{r.ID, reason})
		default:
			c.rules = append(c.rules, r)
		}
	}
	if len(c.rules)+len(c.fleetRules) == 0 && errs.ErrorOrNil() == nil {
		errs = multierror.Append(errs, fmt.Errorf("the policy leaves no rule to run"))
	}
	return c, errs.ErrorOrNil()
}
