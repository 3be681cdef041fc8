package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
)

// policyFlags choose the rules.
type policyFlags struct {
	Only            []string `group:"Policy" placeholder:"RULE" help:"Run only these rules: ids, aliases or families."`
	Skip            []string `group:"Policy" placeholder:"RULE" help:"Leave these rules out."`
	Client          []string `group:"Policy" placeholder:"CLIENT" help:"Make whatever breaks or degrades this client an error. probetape clients lists them."`
	Profile         string   `group:"Policy" enum:",default,spec" default:"" placeholder:"default|spec" help:"With spec, every broken MUST is an error and every broken SHOULD a warning."`
	RequireRevision string   `group:"Policy" placeholder:"DATE" help:"Fail a server that does not serve this protocol revision."`
}

// check finds what is wrong with the flags alone.
func (f policyFlags) check() error { return f.over(&config.Server{}).Validate() }

// over returns the policy for a server of a config, with the flags on top.
func (f policyFlags) over(s *config.Server) analyzers.Policy {
	policy := analyzers.Policy{
		Only: f.Only, RequireRevision: cmp.Or(f.RequireRevision, s.Policy.RequireRevision),
		Profile:    analyzers.Profile(cmp.Or(f.Profile, s.Policy.Profile)),
		Clients:    slices.Concat(s.Policy.Clients, f.Client),
		Severities: map[string]analyzers.Severity{},
		Bounds: analyzers.Bounds{ResponseBytes: s.Policy.MaxResponseBytes, CatalogBytes: s.Policy.MaxCatalogBytes,
			Attestation: s.Policy.AttestationKey},
		Contract: analyzers.Contract{
			ExpectedTools: s.ExpectedTools, AllowedTools: s.AllowedTools, ForbiddenTools: s.ForbiddenTools,
			Unsampled: s.Samples.Exempt, StderrFatal: s.StderrFatal, StderrAllow: s.StderrAllow,
			Scenarios: s.Scenarios,
		},
	}
	if s.Samples.Given {
		policy.Contract.Samples = append([]analyzers.Sample{}, s.Samples.Calls...)
	}
	for name, severity := range s.Policy.Severities {
		policy.Severities[name] = analyzers.Severity(severity)
	}
	for _, name := range f.Skip {
		policy.Skip = append(policy.Skip, analyzers.Skip{Rule: name})
	}
	for _, name := range slices.Sorted(maps.Keys(s.Policy.Skip)) {
		policy.Skip = append(policy.Skip, analyzers.Skip{Rule: name, Reason: s.Policy.Skip[name]})
	}
	return policy
}

// prepare fills what the flags leave open from the config, and reports all that
// would stop the analysis or its report. p is nil when the config is bad.
func prepare(p *project, flags policyFlags, output *outputFlags) error {
	err := flags.check()
	if p == nil {
		return multierror.Append(err, output.check()).ErrorOrNil()
	}
	if err == nil && len(flags.Only)+len(flags.Skip) > 0 {
		servers, _ := p.Select(p.flags.Server) // Whoever needs a server reports that there is none.
		for _, s := range servers {
			if invalid := flags.over(s).Validate(); invalid != nil {
				err = multierror.Append(err,
					multierror.Prefix(invalid, fmt.Sprintf("%s, with the skips of %s:", s.Name, p.Path)))
			}
		}
	}
	output.configPath = p.Path
	verdict := &output.Verdict
	verdict.FailOn = cmp.Or(verdict.FailOn, p.Gate.FailOn)
	verdict.Baseline = cmp.Or(verdict.Baseline, p.Gate.Baseline)
	output.inputs = append(p.ownFiles(), verdict.Baseline)
	verdict.Strict = verdict.Strict || p.Gate.Strict
	return multierror.Append(err, output.check()).ErrorOrNil()
}
