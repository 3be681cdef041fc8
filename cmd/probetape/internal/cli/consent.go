package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/credential"
	"github.com/probetape/probetape/evidence"
)

// consentFlags allow probes that do more than read.
type consentFlags struct {
	IOwnThisServer    bool `group:"Consent" name:"i-own-this-server" help:"State that the server is yours to test. --call-tools and the --allow flags need it."`
	CallTools         bool `group:"Consent" help:"Call the tools that look read-only."`
	AllowMutating     bool `group:"Consent" help:"Also call tools that may change data."`
	AllowFuzzing      bool `group:"Consent" help:"Call tools with wrong, oversized and missing input."`
	AllowBurst        bool `group:"Consent" help:"Send a short burst of requests."`
	AllowRegistration bool `group:"Consent" help:"Register OAuth clients, and begin authorization requests for them."`

	RequireProof      bool     `group:"Consent" help:"Require the ownership proof for every URL, even a loopback one."`
	NewProof          bool     `group:"Consent" help:"Discard the URL's pending ownership proof, and issue another."`
	AuthOrigin        []string `group:"Consent" placeholder:"ORIGIN" help:"Let the OAuth probes contact this origin as well as the server's own."`
	ForeignTokenEnv   string   `group:"Consent" placeholder:"VAR" help:"The variable with a valid token for another resource, which the server should refuse."`
	OtherUserTokenEnv string   `group:"Consent" placeholder:"VAR" help:"The variable with a second user's token, which should not reach this run's tasks."`
}

func (f consentFlags) apply(_ *app, _ *capture.Target, opts *capture.Options) error {
	var errs *multierror.Error
	for _, c := range []struct {
		given  bool
		flag   string
		effect evidence.Effect
	}{
		{f.CallTools, "--call-tools", evidence.EffectCall},
		{f.AllowMutating, "--allow-mutating", evidence.EffectMutate},
		{f.AllowFuzzing, "--allow-fuzzing", evidence.EffectFuzz},
		{f.AllowBurst, "--allow-burst", evidence.EffectBurst},
		{f.AllowRegistration, "--allow-registration", evidence.EffectRegister},
	} {
		if c.given && !f.IOwnThisServer {
			errs = multierror.Append(errs, fmt.Errorf("%s needs --i-own-this-server", c.flag))
		} else if c.given {
			opts.Consent = append(opts.Consent, c.effect)
		}
	}
	token := func(flag, variable string) string {
		if variable == "" {
			return ""
		}
		value, err := credential.Environment(os.LookupEnv).Token(variable)
		if err != nil {
			errs = multierror.Append(errs, fmt.Errorf("%s: %w", flag, err))
		}
		return value
	}
	opts.Authorization = capture.Authorization{
		RequireProof: f.RequireProof, NewProof: f.NewProof, Origins: f.AuthOrigin,
		ForeignToken:   token("--foreign-token-env", f.ForeignTokenEnv),
		OtherUserToken: token("--other-user-token-env", f.OtherUserTokenEnv),
	}
	return errs.ErrorOrNil()
}

// captureError gives an error of capture.Run its exit code.
func captureError(err error) error {
	var issued *capture.ProofIssuedError
	switch {
	case errors.As(err, &issued):
		return exitError{exitProof, err}
	case errors.Is(err, capture.ErrDenied):
		return exitError{exitDenied, errorWithFlags(err)}
	}
	return errorWithFlags(err)
}
