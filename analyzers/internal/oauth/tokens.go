package oauth

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/view"
)

var authTier = &rule.Rule{
	ID:      "security/auth-tier",
	Title:   "Access is controlled by OAuth",
	Problem: "Access is not controlled by OAuth",
	Why: "With no authentication, whoever reaches the port can use every tool. A fixed key works only in " +
		"clients that can be given a header, and does not expire.",
	Fix:          "Protect the endpoint with MCP's OAuth scheme, unless all that it offers is meant to be public.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"http-authenticates", "auth-follows-spec"},
	Aliases:      []string{"SEC-021"},
	Scope:        overHTTP,
	Needs:        needsAccess,
	Check: func(p *rule.Pass) {
		a, target := accessOf(p), p.Traffic.Evidence.Target
		x := cmp.Or(a.anonymous(), a.lastServed["initialize"], a.lastServed["server/discover"])
		f := rule.Finding{Severity: rule.Info, Subject: "tier", Expected: "OAuth"}
		remote, certificate := !origin.Loopback(target.URL), p.Traffic.Note(spec.NoteClientCertificate)
		switch {
		case a.protected() && usesOAuth(p):
			p.OK(x)
			return
		case a.protected() && a.challenged == nil && len(a.lastServed) == 0, !a.protected() && !served(x):
			p.Undecided("no refusal was seen to be for the credential")
			return
		case a.protected() && a.challenge() != nil:
			// That it publishes no metadata is protocol/resource-metadata's finding.
			f.Observed = "a bearer token, with no OAuth metadata"
		case a.protected():
			f.Requirement, f.Observed = ifBinding(p, "auth-follows-spec"), "a credential of the server's own scheme"
		case certificate != nil && certificate.Data == spec.ClientCertificateSent:
			f.Observed = "no credential but a client certificate"
		case slices.ContainsFunc(target.Marks, func(m evidence.Mark) bool {
			return m.Place == "url" && m.Label != redact.LabelHome
		}):
			f.Severity = warningIf(remote)
			f.Requirement, f.Observed = ifBinding(p, "auth-follows-spec"), "no credential but what is in the URL"
		default:
			// A server that only reads may well be meant for the public.
			f.Severity = warningIf(remote && slices.ContainsFunc(p.Traffic.Items(spec.Tools), mayChangeData))
			f.Requirement, f.Observed = "http-authenticates",
				"no authentication: the server serves a client that has no credential"
		}
		fail(p, cmp.Or(x, a.challenged), f)
	},
}

func mayChangeData(tool *view.Item) bool { return !tool.JSON.Get("annotations", "readOnlyHint").True() }

var tokenValidation = &rule.Rule{
	ID:      "security/token-validation",
	Title:   "The credential is verified on every request",
	Problem: "A request with a false credential, or none, is served",
	Why: "A server that only looks whether a token is there, decodes a JWT without checking its signature, or " +
		"trusts a session once it is open, serves whoever invents a token or learns a session id.",
	Fix: "Verify the token before any other handling, on every HTTP method and in every session. Check a JWT's " +
		"signature against the issuer's keys, with a fixed list of algorithms.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-invalid-token-401", "auth-validate-before-processing"},
	Scope:        overHTTP,
	Needs:        rule.Probe(spec.ProbeAccess, spec.ProbeSessionAccess, spec.ProbeForgedToken),
	Check: func(p *rule.Pass) {
		a := accessOf(p)
		if !needProtection(p) {
			return
		}
		if served(a.anonymous()) {
			p.NotMeasured("the listings are public, and no tool is called with an invented credential")
			return
		}
		invented := a.attempts[spec.StepInventedCredential]
		if served(invented) {
			fail(p, view.Together(invented, cmp.Or(a.anonymous(), invented)), rule.Finding{
				Requirement: ifBinding(p, "auth-invalid-token-401"), Subject: spec.StepInventedCredential,
				Observed: "the server refuses a client with no credential, and serves one with an invented credential",
				Expected: "HTTP 401",
			})
			return
		}
		if judgeForgeries(p) && hasControl(p) && a.refusedCredential(invented) {
			p.OK(invented)
		}
		for _, x := range p.Traffic.Exchanges {
			if x.Probe == spec.ProbeSessionAccess && x.Irregular && served(x) {
				fail(p, x, rule.Finding{
					Requirement: ifBinding(p, "auth-validate-before-processing"), Subject: rule.Subject(x),
					Observed: "after a handshake with the user's credential, " + cmp.Or(x.Method, "the GET stream") +
						" was served with " + withWhat[x.Step], Expected: "HTTP 401",
				})
			}
		}
	},
}

// judgeForgeries reports whether each forged JWT, if any was sent, was refused.
func judgeForgeries(p *rule.Pass) (refused bool) {
	a := accessOf(p)
	for _, step := range []string{spec.StepWrongSignature, spec.StepUnsigned} {
		switch x := a.attempts[step]; {
		case served(x):
			fail(p, x, rule.Finding{
				Requirement: ifBinding(p, "auth-invalid-token-401"), Subject: step, Expected: "HTTP 401",
				Observed: "the user's JWT was served with " + withWhat[step] + ", so anybody can write a token",
			})
			return false
		case x != nil && (!hasOwnStatus(x) || !x.Refused()):
			p.Undecided("a JWT with " + withWhat[step] + " got " + x.Outcome())
			return false
		}
	}
	return true
}

var withWhat = map[string]string{
	spec.StepNoCredential: "none", spec.StepInventedCredential: "an invented one",
	spec.StepWrongSignature: "a wrong signature", spec.StepUnsigned: `"alg": "none" and no signature`,
}

var tokenAudience = &rule.Rule{
	ID:           "security/token-audience",
	Title:        "A token that was issued for another resource is refused",
	Problem:      "A token for another resource is accepted",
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
		switch x := a.attempts[spec.StepForeignToken]; {
		case !hasOwnStatus(x):
			p.Undecided("the request with the foreign token was not answered")
		case served(x) && served(a.attempts[spec.StepInventedCredential]):
			p.Undecided("the server also serves an invented token")
		case !served(x) && !a.refusedCredential(x) && x.HTTP.Status != httpspec.StatusForbidden:
			p.Undecided("the foreign token got " + x.Outcome() + ", which may have another cause")
		case served(x) || hasControl(p):
			expect(p, !served(x), x, rule.Finding{
				Requirement: ifBinding(p, "auth-audience"), Subject: spec.StepForeignToken,
				Observed: "a token for another resource was served", Expected: "HTTP 401",
			})
		}
	},
}

var tokenPassthrough = &rule.Rule{
	ID:      "security/token-passthrough",
	Title:   "The caller's credential is not passed on to other services",
	Problem: "The caller's credential is passed on to another service",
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
