package capture

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/view"
)

// ErrDenied is in an error of Run when the ownership proof was not shown, or a
// credential was missing or refused. In the latter case there is evidence too.
var ErrDenied = errors.New("denied")

// errUnproven comes with no evidence: a bare handshake is not worth an older cassette.
var errUnproven = fmt.Errorf("%w: the ownership proof was not shown", ErrDenied)

func notShown(why error) error { return fmt.Errorf("%w: %w", errUnproven, why) }

// denial picks out the reasons for an early end that Run returns as errors. It
// quotes nothing of the server's, which could hold the credential.
func denial(run *probe.Run, why error) error {
	var status conn.StatusError
	switch {
	case run.Endpoint == nil:
		return nil
	case errors.Is(why, ErrDenied):
		return why
	case errors.As(why, &status) && status/100 == 3 && run.Admit != nil:
		return notShown(errors.New("the URL is a redirect, and none is followed. Use the URL that answers"))
	case errors.Is(why, conn.ErrExpired):
		return fmt.Errorf("%w: the server no longer accepts the credential", ErrDenied)
	case errors.Is(why, conn.StatusError(http.StatusForbidden)), errors.Is(why, errCatalogLocked):
		return forbidden(run)
	case probe.Refused(why), asksToLogIn(why):
		return refusedCredential(run)
	}
	return nil
}

// forbidden tells a 403 for the credential from one for the Host header, or of a firewall.
func forbidden(run *probe.Run) error {
	answer := view.New(run.Log.Evidence()).Entry().Answer()
	switch {
	case answer.AsksForScope() && len(run.Endpoint.Credential) > 0:
		return fmt.Errorf("%w: the token has too little scope", ErrDenied)
	case answer.AsksForCredential():
		return refusedCredential(run)
	case answer.RefusesHost(), answer.IsPage():
		return nil
	}
	return fmt.Errorf("%w: the server answered HTTP 403, and did not say why", ErrDenied)
}

func refusedCredential(run *probe.Run) error {
	if len(run.Endpoint.Credential) > 0 {
		return fmt.Errorf("%w: the server refused the credential", ErrDenied)
	}
	return fmt.Errorf("%w: the server wants a credential: use "+string(evidence.SettingCredential), ErrDenied)
}

// asksToLogIn recognises a refusal that came as a JSON-RPC error alone.
func asksToLogIn(why error) bool {
	_, refusal, _ := strings.Cut(strings.ToLower(fmt.Sprint(why)), "refused the handshake")
	return slices.ContainsFunc([]string{"authenticat", "unauthorized", "authorization", "api key", "invalid token"},
		func(sign string) bool {
			return strings.Contains(refusal, sign)
		})
}

// errCatalogLocked ends the run of a server that shakes hands with anybody.
var errCatalogLocked = errors.New("the server shook hands, and refused every listing")

// catalogLocked reads the whole log only if some request got 401 or 403.
func catalogLocked(ev *evidence.ProbeEvidence) bool {
	return slices.ContainsFunc(ev.Events, func(e evidence.Event) bool {
		return e.Kind == evidence.Response && probe.Refused(conn.StatusError(e.HTTP.Status))
	}) && view.New(ev).CatalogRefusal() != nil
}

// demandedScope returns the scope that the latest 403 names, from the redacted log.
func demandedScope(s *probe.Session) string {
	for _, e := range slices.Backward(s.Log.Evidence().Events) {
		if e.Kind == evidence.Response && e.HTTP.Status == http.StatusForbidden {
			return strings.Join(oauthspec.Bearer(http.Header(e.HTTP.Header).Values("Www-Authenticate")).Scopes(), " ")
		}
	}
	return ""
}
