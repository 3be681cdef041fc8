package oauth

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var unauthorizedStatus = &rule.Rule{
	ID:      "protocol/unauthorized-status",
	Title:   "A missing or bad credential is answered with 401",
	Problem: "A missing or bad credential is not answered with 401",
	Why: "Clients log in, or refresh their token, only on 401. On any other answer the user sees a failure " +
		"and is never asked to sign in.",
	Fix: "Answer 401 when the token is absent, unknown or expired, also when the verifier throws. Answer " +
		"400 or 401 to a malformed Authorization header.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-missing-token-401", "auth-invalid-token-401", "auth-malformed-400"},
	Scope:        overHTTP,
	Needs:        needsAccess,
	Check: func(p *rule.Pass) {
		a, oauth := accessOf(p), usesOAuth(p)
		if oauth && !a.protected() && served(a.anonymous()) && served(a.attempts[spec.StepInventedCredential]) {
			// Tools may still be guarded one by one, so this is no error.
			fail(p, a.anonymous(), rule.Finding{
				Severity: rule.Warning, Requirement: "auth-missing-token-401", Subject: spec.StepNoCredential,
				Observed: "the server publishes OAuth metadata, and served " + rule.Subject(a.anonymous()) +
					" and the same with an invented token", Expected: "HTTP 401",
			})
		}
		if !needProtection(p) {
			return
		}
		for _, c := range []struct {
			step, what  string
			requirement spec.Requirement
		}{
			{spec.StepNoCredential, "no credential", "auth-missing-token-401"},
			{spec.StepInventedCredential, "an invented credential", "auth-invalid-token-401"},
			{spec.StepMalformedCredential, "a malformed Authorization header", "auth-malformed-400"},
		} {
			x, malformed := a.attempts[c.step], c.step == spec.StepMalformedCredential
			if !a.refusedCredential(x) && (!oauth || !hasOwnStatus(x) || x.HTTP.Status < httpspec.StatusBadRequest ||
				a.challenged == nil && x.HTTP.Status != httpspec.StatusForbidden) {
				p.Undecided("no refusal was seen to be for the credential")
				continue
			}
			// The official SDKs read a malformed header as no valid token, which serves clients as well.
			right, expected := x.HTTP.Status == httpspec.StatusUnauthorized, "HTTP 401"
			if malformed {
				if invented := a.attempts[spec.StepInventedCredential]; !right && invented != nil &&
					invented.HTTP.Status == x.HTTP.Status {
					continue // It is the same fault.
				}
				right, expected = right || x.HTTP.Status == httpspec.StatusBadRequest, "HTTP 400, or 401"
			}
			// With a fixed key there is no login to begin, and only a broken client sends a malformed header.
			severity := rule.Info
			if oauth && !malformed {
				severity = rule.Error
			}
			expect(p, right, x, rule.Finding{
				Severity: severity, Requirement: c.requirement, Subject: c.step,
				Observed: "a request with " + c.what + " got " + x.Outcome(), Expected: expected,
			})
		}
	},
}

var authChallenge = &rule.Rule{
	ID:      "protocol/auth-challenge",
	Title:   "A 401 tells the client how to get a token",
	Problem: "The 401 does not tell the client how to get a token",
	Why: "Without a Bearer challenge a client has to guess where the metadata is, and without a scope in it " +
		"the client asks the user for every scope there is.",
	Fix:          `Send WWW-Authenticate: Bearer resource_metadata="URL", scope="WHAT IS NEEDED" with each 401.`,
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"auth-401-challenge", "auth-prm-in-challenge", "auth-challenge-scope"},
	Scope:        overHTTP,
	Needs:        needsAccess,
	Check: func(p *rule.Pass) {
		x, challenge := accessOf(p).challenged, accessOf(p).challenge()
		if !needProtection(p) || x == nil {
			p.NotApplicable("the server sent no 401")
			return
		}
		header := x.HTTP.Header.Get("Www-Authenticate")
		observed := "the challenge is " + wire.Quote(header)
		if header == "" {
			observed = "the 401 has no WWW-Authenticate header"
		}
		if challenge == nil && !usesOAuth(p) &&
			(header != "" || len(p.Traffic.Evidence.Target.Credentials) > 0 && !sentBearer(p)) {
			p.NotApplicable("the server has a scheme of its own")
			return
		}
		expect(p, challenge != nil, x, rule.Finding{Severity: warningIf(usesOAuth(p)),
			Requirement: "auth-401-challenge", Subject: "challenge", Observed: observed,
			Expected: "a challenge with the Bearer scheme"})
		resource := discoveryOf(p).resource
		if challenge == nil || !resource.found() {
			return
		}
		expect(p, challenge.Metadata() != "", x, rule.Finding{Requirement: "auth-prm-in-challenge",
			Subject: "challenge resource_metadata", Observed: "the challenge does not point to the metadata",
			Expected: "a resource_metadata parameter"})
		// Of one scope or none, a client cannot ask for too many.
		severity := warningIf(resource.JSON.Get("scopes_supported").Len() > 1)
		expect(p, len(challenge.Scopes()) > 0, x, rule.Finding{Severity: severity, Requirement: "auth-challenge-scope",
			Subject: "challenge scope", Observed: "the challenge names no scope", Expected: "a scope parameter"})
	},
}
