package cli

import (
	"errors"
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
)

// beforeLoginFlag lets a deploy be gated with no credential.
type beforeLoginFlag struct {
	BeforeLogin bool `group:"Policy" help:"Use no credential, and give a verdict on what a client meets before it logs in."`
}

// check refuses the flags that contradict it.
func (f beforeLoginFlag) check(reach reachFlags) error {
	if f.BeforeLogin && (reach.BearerEnv != "" || len(reach.HeaderEnv) > 0) {
		return errors.New("--before-login sends no credential: leave out --bearer-env and --header-env")
	}
	return nil
}

// loginRules follow a client from its first request to the login page. Each needs a verdict.
var loginRules = []string{"protocol/unauthorized-status", "protocol/auth-challenge", "protocol/resource-metadata",
	"protocol/resource-identifier", "protocol/authorization-server", "protocol/pkce"}

// verdictAtLogin is for a server that asked a run with no credential for one. It fits the hint to the verdict.
func (f *verdictFlags) verdictAtLogin(s report.Server, failing bool) (verdict report.Verdict, reason string) {
	const judged = "only what a client meets before login was judged"
	// Unless the user says so, a server that publishes nothing of OAuth may take a fixed key.
	hasLogin := f.beforeLogin || s.Diagnosis.AsksFor == analyzers.AccessOAuth
	switch {
	case hasLogin && failing:
		s.Diagnosis.Hint = ""
		return report.Fail, judged
	case !hasLogin:
		return report.Unknown, "the server wants a credential"
	case !f.beforeLogin:
		return report.Unknown, "the server wants a login; --before-login gives a verdict without one"
	}
	for _, r := range s.Results {
		if slices.Contains(loginRules, r.Rule) &&
			(r.Status == analyzers.Inconclusive || r.Status == analyzers.NotMeasured) {
			s.Diagnosis.Hint = r.Rule + " has no verdict: " + r.Reason
			return report.Unknown, "not all that comes before the login could be judged"
		}
	}
	s.Diagnosis.Hint = ""
	return report.Pass, judged
}
