package capture

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/gate"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/probe/auth"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/system/launch"
)

// Authorization holds the settings of the ownership proof and of OAuth probes.
type Authorization struct {
	// RequireProof demands the ownership proof of any URL. Otherwise it is needed
	// for Consent to a URL that is not loopback.
	RequireProof bool
	// NewProof discards the URL's pending proof and issues another.
	NewProof bool
	// StateDir holds pending proofs. It defaults to $PROBETAPE_STATE_DIR, and
	// else to the user's state folder.
	StateDir string

	// Origins are those that OAuth probes may contact beside the server's own,
	// such as "https://login.example.com".
	Origins []string
	// ForeignToken is a valid access token for another resource, which the server
	// should refuse. It is never recorded.
	ForeignToken string
	// OtherUserToken is a valid access token of a second user of this server, who
	// should not see the run's tasks. It is never recorded.
	OtherUserToken string
}

// ProofIssuedError is what Run returns, without connecting, when the ownership
// proof is needed and none is pending.
type ProofIssuedError struct {
	// Line has to be in the server's instructions when Run is called again.
	Line string
}

func (e *ProofIssuedError) Error() string {
	return fmt.Sprintf("show that the server is yours. Put this on a line of its own in its instructions, deploy, "+
		"and run again within %.0f minutes:\n\n%s\n\nIt works once, and for this exact URL.",
		gate.ProofLife.Minutes(), e.Line)
}

// authorize refuses a run before it connects, or sets the run's Admit.
func authorize(run *probe.Run, target Target, opts Options) error {
	settings, intrusive := opts.Authorization, slices.ContainsFunc(opts.Consent, needsOwnership)
	if target.URL == "" {
		proxy, remote := launch.Read(target.Command).Proxy(),
			launch.RemoteHost(slices.Concat(target.Command, target.Env))
		if intrusive && proxy != "" && remote != "" {
			return fmt.Errorf("%s leads to %s, whose ownership cannot be proved through a proxy: give the server's "+
				"URL, or give no consent", proxy, remote)
		}
		return nil
	}
	url := run.Endpoint.URL.String()
	switch {
	case origin.Secure(url):
	case len(run.Endpoint.Credential) > 0 || settings.ForeignToken+settings.OtherUserToken != "":
		return errors.New("a credential goes over plain http to loopback only: use https")
	case intrusive:
		return errors.New("the probes that need consent go over plain http to loopback only: use https")
	}
	for _, o := range settings.Origins {
		if _, path := oauthspec.Split(o); !origin.Secure(o) || path != "" {
			return errors.New(string(evidence.SettingAuthOrigin) +
				" takes an origin with no path, such as https://login.example.com; plain http is for loopback only")
		}
	}
	for _, token := range []string{settings.ForeignToken, settings.OtherUserToken} {
		if token != "" && target.Credential.Get("Authorization") == "Bearer "+token {
			return errors.New(string(evidence.SettingForeignToken) + " and " + string(evidence.SettingOtherUserToken) +
				" take another token than the run's own credential")
		}
		run.Log.Redactor.Secret(redact.LabelCredential, token)
	}
	if settings.RequireProof || settings.NewProof || (intrusive && !origin.Loopback(url)) {
		return demandProof(run, settings)
	}
	return nil
}

func needsOwnership(effect evidence.Effect) bool {
	return effect != evidence.EffectRead && effect != evidence.EffectSample
}

func demandProof(run *probe.Run, settings Authorization) error {
	proof, err := gate.ProofFor(settings.StateDir, run.Endpoint.URL.String())
	pending := false
	if err == nil && !settings.NewProof {
		pending, err = proof.Pending(time.Now())
	}
	switch {
	case errors.Is(err, gate.ErrExpired):
		return notShown(err)
	case err != nil:
		return err
	case !pending:
		line, err := proof.Issue(time.Now())
		if err != nil {
			return err
		}
		return &ProofIssuedError{line}
	}
	// Some probes run where the handshake is refused, and so without Admit.
	// Consent therefore takes effect only once the proof is seen.
	consent := run.Consent
	run.Consent, run.Admit = nil, func(s *probe.Session) error {
		if err := proof.Spend(s.Hello.Get("instructions").Str(), time.Now()); err != nil {
			return notShown(err)
		}
		run.Consent, run.Admit = consent, nil
		return nil
	}
	return nil
}

func authProbes(opts Options) []probe.Probe {
	settings := auth.Settings{ForeignToken: opts.Authorization.ForeignToken,
		OtherUserToken: opts.Authorization.OtherUserToken}
	for _, o := range opts.Authorization.Origins {
		settings.Origins = append(settings.Origins, origin.Of(o))
	}
	return auth.Probes(settings)
}
