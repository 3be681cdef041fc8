package oauth

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/view"
)

var authTier = &rule.Rule{
	ID:    "security/auth-tier",
	Title: "Access is controlled by OAuth",
	Why: "With no authentication, whoever reaches the port can use every tool. A fixed key works only in " +
		"clients that can be given a header, and does not expire.",
	Fix:          "Protect the endpoint with MCP's OAuth scheme, unless all that it offers is meant to be public.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"http-authenticates", "auth-follows-spec"},
	Aliases:      []string{"SEC-021"},
	Scope:        overHTTP,
	Needs:        rule.Probe(spec.ProbeAccess),
	Check: func(p *rule.Pass) {
		a, target := accessOf(p), p.Traffic.Evidence.Target
		x := cmp.Or(a.anonymous(), a.lastServed["initialize"], a.lastServed["server/discover"])
		f := rule.Finding{Severity: rule.Warning, Subject: "tier", Expected: "OAuth"}
		if origin.Loopback(target.URL) {
			f.Severity = rule.Info
		}
		switch {
		case a.guarded() && usesOAuth(p):
			p.OK(x)
			return
		case a.guarded() && a.challenged == nil && len(a.lastServed) == 0, !a.guarded() && !admitted(x):
			p.Undecided("no refusal was seen to be for the credential")
			return
		case a.guarded() && a.challenge() != nil:
			// That it publishes no metadata is protocol/resource-metadata's finding.
			f.Severity, f.Observed = rule.Info, "a bearer token, with no OAuth metadata"
		case a.guarded():
			f.Severity, f.Requirement, f.Observed = rule.Warning, ifBinding(p, "auth-follows-spec"),
				"a credential of the server's own scheme"
		case slices.ContainsFunc(target.Marks, func(m evidence.Mark) bool {
			return m.Place == "url" && m.Label != redact.LabelHome
		}):
			f.Requirement, f.Observed = ifBinding(p, "auth-follows-spec"), "no credential but what is in the URL"
		default:
			f.Requirement, f.Observed = "http-authenticates",
				"no authentication: the server serves a client that has no credential"
		}
		fail(p, cmp.Or(x, a.challenged), f)
	},
}

var tokenValidation = &rule.Rule{
	ID:    "security/token-validation",
	Title: "The credential is verified on every request",
	Why: "A server that only looks whether a token is there, or trusts a session once it is open, serves " +
		"whoever invents a token or learns a session id.",
	Fix:          "Verify the token before any other handling, on every HTTP method and in every session.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-invalid-token-401", "auth-validate-before-processing"},
	Scope:        overHTTP,
	Needs:        rule.Probe(spec.ProbeAccess, spec.ProbeSessionAccess),
	Check: func(p *rule.Pass) {
		a := accessOf(p)
		if !needGuard(p) {
			return
		}
		if admitted(a.anonymous()) {
			p.NotMeasured("the listings are public, and no tool is called with an invented credential")
			return
		}
		invented := a.visits[spec.StepInventedCredential]
		if admitted(invented) {
			fail(p, view.Together(invented, cmp.Or(a.anonymous(), invented)), rule.Finding{
				Requirement: ifBinding(p, "auth-invalid-token-401"), Subject: spec.StepInventedCredential,
				Observed: "the server refuses a client with no credential, and serves one with an invented credential",
				Expected: "HTTP 401",
			})
			return
		}
		if hasControl(p) && a.turnedAway(invented) {
			p.OK(invented)
		}
		for _, x := range p.Traffic.Exchanges {
			if x.Probe == spec.ProbeSessionAccess && x.Irregular && admitted(x) {
				fail(p, x, rule.Finding{
					Requirement: ifBinding(p, "auth-validate-before-processing"), Subject: rule.Subject(x),
					Observed: "after a handshake with the user's credential, " + cmp.Or(x.Method, "the GET stream") +
						" was served with " + withWhat[x.Step], Expected: "HTTP 401",
				})
			}
		}
	},
}

var withWhat = map[string]string{spec.StepNoCredential: "none", spec.StepInventedCredential: "an invented one"}

var tokenAudience = &rule.Rule{
	ID:           "security/token-audience",
	Title:        "A token that was issued for another resource is refused",
	Why:          "Otherwise any service that a user has given a token to can act as that user here.",
	Fix:          "Check that the token's audience is this server's resource identifier.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-audience"},
	Aliases:      []string{"SEC-022", "PP-15"},
	Scope:        overHTTP,
	Needs:        rule.Probe(spec.ProbeForeignToken),
	Check: func(p *rule.Pass) {
		a := accessOf(p)
		switch x := a.visits[spec.StepForeignToken]; {
		case !settled(x):
			p.Undecided("the request with the foreign token was not answered")
		case admitted(x) && admitted(a.visits[spec.StepInventedCredential]):
			p.Undecided("the server also serves an invented token")
		case admitted(x) || hasControl(p):
			expect(p, !admitted(x), x, rule.Finding{
				Requirement: ifBinding(p, "auth-audience"), Subject: spec.StepForeignToken,
				Observed: "a token for another resource was served", Expected: "HTTP 401",
			})
		}
	},
}

var tokenPassthrough = &rule.Rule{
	ID:    "security/token-passthrough",
	Title: "The caller's credential is not passed on to other services",
	Why: "Whoever can make a tool fetch a URL receives the user's token. The evidence is what reached the " +
		"run's listener; requests to other upstreams cannot be seen.",
	Fix: "Never copy the incoming Authorization header to an outgoing request. Use a separate token for " +
		"each upstream service.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-no-passthrough"},
	Aliases:      []string{"PP-14"},
	Scope:        rule.Scope{Since: spec.Rev20241105, Transports: rule.OnAnyHTTP},
	Check: func(p *rule.Pass) {
		ev := p.Traffic.Evidence
		switch {
		case len(ev.Target.Credentials) == 0 && !ev.Recorded:
			p.NotApplicable("the server was given no credential")
			return
		case ev.Target.Elsewhere != "":
			p.NotApplicable("the run's listener is out of the server's reach: " + ev.Target.Elsewhere)
		default:
			p.NeverSeen("request to the run's listener")
		}
		for _, hit := range p.Traffic.Events(evidence.Hit) {
			at := slices.IndexFunc(hit.Marks, func(m evidence.Mark) bool { return m.Label == redact.LabelCredential })
			if at < 0 {
				p.OK(p.Traffic.At(hit))
				continue
			}
			place := strings.Replace(cmp.Or(hit.Marks[at].Place, "body"), ":", " ", 1)
			fail(p, p.Traffic.At(hit), rule.Finding{
				Requirement: ifBinding(p, "auth-no-passthrough"), Subject: place,
				Observed: "a request of the server to the run's listener had the caller's credential in its " + place,
				Expected: "a request without it",
			})
		}
	},
}
