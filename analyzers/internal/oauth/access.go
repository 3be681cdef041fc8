package oauth

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// access is how the server treated requests that lacked the user's credential.
type access struct {
	// attempts holds the last request that was made with each such credential, by step.
	attempts map[string]*view.Exchange
	// challenged is the 401 for a request with no credential, or else any 401.
	challenged *view.Exchange
	// lastServed holds the latest correct request of each method that succeeded.
	lastServed map[string]*view.Exchange
}

var accessOf = rule.Shared(readAccess)

func readAccess(t *view.Traffic) access {
	a := access{attempts: map[string]*view.Exchange{}, lastServed: map[string]*view.Exchange{}}
	for _, x := range t.Exchanges {
		attempt := x.Probe == spec.ProbeAccess || x.Probe == spec.ProbeForeignToken || x.Probe == spec.ProbeForgedToken
		switch {
		case attempt && x.Step != spec.StepTidy && !x.Request.IsNotification():
			a.attempts[x.Step] = x
		case !x.Irregular && served(x) && x.Conn.Transport != evidence.Fetch:
			a.lastServed[x.Method] = x
		}
		first := a.challenged == nil && x.Conn.Transport != evidence.Fetch
		if x.HTTP.Status == httpspec.StatusUnauthorized && (first || attempt && x.Step == spec.StepNoCredential) {
			a.challenged = x
		}
	}
	return a
}

// served reports whether a request was served, or a stream opened.
func served(x *view.Exchange) bool {
	return x != nil && (x.Succeeded() || x.HTTP.Method == httpspec.MethodGet && x.HTTP.Status == httpspec.StatusOK &&
		x.HTTP.IsStream())
}

// hasOwnStatus reports whether an HTTP status is the server's own answer, and not a limiter's or a gateway's.
func hasOwnStatus(x *view.Exchange) bool {
	return x != nil && x.HTTP.Status != 0 && x.Timeout == nil && !x.Throttled() &&
		x.HTTP.Status <= httpspec.StatusNotImplemented
}

// refusedCredential reports whether a request failed for its credential. Any status but
// 401 shows that only if the same request later succeeded with the user's.
func (a access) refusedCredential(x *view.Exchange) bool {
	if !hasOwnStatus(x) || served(x) {
		return false
	}
	control := a.lastServed[x.Method]
	return x.HTTP.Status == httpspec.StatusUnauthorized || control != nil && control.Seq > x.Seq
}

// anonymous returns the request that shows what a client with no credential gets.
func (a access) anonymous() *view.Exchange { return a.attempts[spec.StepNoCredential] }

// protected reports whether the server asks for a credential for anything.
func (a access) protected() bool {
	x := a.anonymous()
	return a.challenged != nil || a.refusedCredential(x) || x != nil && x.HTTP.Status == httpspec.StatusForbidden
}

// challenge returns the Bearer challenge, or nil.
func (a access) challenge() oauthspec.Challenge {
	if a.challenged == nil {
		return nil
	}
	return challengeOf(a.challenged)
}

func challengeOf(x *view.Exchange) oauthspec.Challenge {
	return oauthspec.Bearer(x.HTTP.Header.Values("Www-Authenticate"))
}

// needProtection reports whether the server asks for a credential, and else says why
// there is nothing to judge.
func needProtection(p *rule.Pass) bool {
	a := accessOf(p)
	switch x := a.anonymous(); {
	case a.protected():
		return true
	case x != nil && !served(x):
		p.Undecided("a request with no credential got " + x.Outcome() + ", which may have another cause")
	default:
		p.NotApplicable(noAuthorization)
	}
	return false
}

// hasControl reports whether the user's own credential was accepted, without
// which a refusal of others shows nothing.
func hasControl(p *rule.Pass) bool {
	if len(p.Traffic.Evidence.Target.Credentials) > 0 && len(accessOf(p).lastServed) > 0 {
		return true
	}
	p.NotMeasured(needsCredential)
	return false
}

// mustLogIn reports whether clients depend on OAuth to get in, as far as the run
// shows: it was given no credential and needed one, or its credential is a JWT.
func mustLogIn(p *rule.Pass) bool {
	return p.Traffic.AsksForCredential() || accessOf(p).attempts[spec.StepUnsigned] != nil && sentBearer(p)
}

// sentBearer reports whether the user's credential is in the header that OAuth uses.
func sentBearer(p *rule.Pass) bool {
	return slices.Contains(p.Traffic.Evidence.Target.Credentials, "Authorization")
}
