package oauth

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	issuerSubject          = "authorization server metadata"
	clientIDMetadataMember = "client_id_metadata_document_supported"
)

var issuerMetadata = &rule.Rule{
	ID:      "protocol/authorization-server",
	Title:   "Each authorization server publishes the metadata that a login needs",
	Problem: "The authorization server's metadata is missing, wrong or incomplete",
	Why: "Clients take the endpoints from this document, and must refuse one whose issuer is not exactly " +
		"what they looked up.",
	Fix: "Serve RFC 8414 or OpenID Connect metadata at the issuer's well-known URL, and list that issuer, " +
		"exactly, in authorization_servers.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{overviewPage + "/authorization-server-discovery#authorization-server-metadata-discovery"},
	Scope:    overHTTP,
	Needs:    rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		for _, i := range discoveryOf(p).listed {
			if !i.found() && conclusive(p, i.lookups) {
				fail(p, i.lookups[0], rule.Finding{
					Subject: issuerSubject, Expected: "RFC 8414 or OpenID Connect metadata",
					Observed: "no well-known URL of " + wire.Quote(i.id) + " has metadata; the first got " +
						i.lookups[0].Outcome(),
				})
			}
		}
		for _, i := range needIssuers(p) {
			// Clients forgive a trailing slash, and a server that is its own issuer was given no identifier.
			claimed, listed := i.JSON.Get("issuer"), i.Step == spec.StepIssuerMetadata
			near := strings.TrimSuffix(claimed.Str(), "/") == strings.TrimSuffix(i.id, "/")
			expect(p, claimed.Str() == i.id || near && !listed, i, rule.Finding{
				Severity: errorIf(listed && !near), Subject: issuerSubject + " /issuer",
				Observed: "issuer is " + claimed.String(), Expected: wire.Quote(i.id),
			})
			judgeMembers(p, i)
		}
	},
}

// judgeMembers looks for what the TypeScript SDK's client does not log in without.
func judgeMembers(p *rule.Pass, i issuer) {
	need := func(member string, present bool, expected string) {
		expect(p, present, i, rule.Finding{Subject: issuerSubject + " /" + member,
			Observed: member + " is " + i.JSON.Get(member).String(), Expected: expected})
	}
	needURL := func(member string) { need(member, i.JSON.Get(member).Str() != "", "a URL") }
	needURL("token_endpoint")
	if !i.grantsCodes() {
		return
	}
	needURL("authorization_endpoint")
	need("response_types_supported", slices.Contains(i.JSON.Get("response_types_supported").Strings(), "code"),
		`an array with "code"`)
	if strings.Contains(i.HTTP.URL, oauthspec.OpenIDPath) {
		needURL("jwks_uri")
		for _, member := range []string{"subject_types_supported", "id_token_signing_alg_values_supported"} {
			need(member, i.JSON.Get(member).Is(wire.Array), "an array, as OpenID Connect requires")
		}
	}
	// For a server that is its own authorization server, that is protocol/oauth-base-url's finding.
	if i.Step == spec.StepIssuerMetadata && i.JSON.Get("registration_endpoint").Str() == "" &&
		!i.JSON.Get(clientIDMetadataMember).True() {
		fail(p, i, rule.Finding{Severity: rule.Warning, Subject: issuerSubject + " registration",
			Observed: "a client cannot register itself, so each user has to enter a client id",
			Expected: "a registration_endpoint, or " + clientIDMetadataMember})
	}
}

// grantsCodes reports whether users log in here, as opposed to machines alone.
func (i issuer) grantsCodes() bool {
	grants := i.JSON.Get("grant_types_supported").Strings()
	return len(grants) == 0 || slices.Contains(grants, "authorization_code")
}

// forLogins visits the authorization servers at which users log in.
func forLogins(p *rule.Pass, visit func(issuer)) {
	for _, i := range needIssuers(p) {
		if i.grantsCodes() {
			visit(i)
		}
	}
	p.NotApplicable("no authorization server has the authorization code grant")
}

var pkce = &rule.Rule{
	ID:      "protocol/pkce",
	Title:   "The authorization server advertises PKCE with S256",
	Problem: "The authorization server does not advertise PKCE with S256",
	Why: "From 2025-11-25 clients must refuse to log in where the metadata does not show PKCE, and without it a " +
		"stolen code is as good as a token.",
	Fix:      `Support PKCE, and publish "code_challenge_methods_supported": ["S256"].`,
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{securityPage + "#authorization-code-protection"},
	Scope:    overHTTP,
	Needs:    rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		forLogins(p, func(i issuer) {
			methods := i.JSON.Get("code_challenge_methods_supported")
			expect(p, slices.Contains(methods.Strings(), "S256"), i, rule.Finding{
				Severity: errorIf(methods.Exists() || revision(p) == "" || revision(p) >= spec.Rev20251125),
				Subject:  issuerSubject + " /code_challenge_methods_supported",
				Observed: "code_challenge_methods_supported is " + methods.String(), Expected: `an array with "S256"`,
			})
		})
	},
}

var issParameter = &rule.Rule{
	ID:      "readiness/oauth-iss",
	Title:   "The authorization server names itself in its responses (RFC 9207)",
	Problem: "The authorization server does not name itself in its responses",
	Why: "Revision 2026-07-28 recommends the iss parameter, with which a client notices a code that comes from " +
		"another authorization server, and expects to require it.",
	Fix:      `Add iss to authorization responses, and publish "authorization_response_iss_parameter_supported": true.`,
	Owner:    rule.Author,
	Severity: rule.Info,
	Aliases:  []string{"MCP019"},
	Sources:  []string{overviewPage + "#authorization-response-validation"},
	Scope:    overHTTP,
	Needs:    rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		forLogins(p, func(i issuer) { expectTrue(p, i, "authorization_response_iss_parameter_supported") })
	},
}

var clientIDMetadata = &rule.Rule{
	ID:      "readiness/client-id-metadata",
	Title:   "An authorization server that registers clients also takes client ID metadata documents",
	Problem: "The authorization server takes no client ID metadata documents",
	Why:     "Revision 2026-07-28 deprecates dynamic client registration in favour of client ids that are URLs.",
	Fix: `Accept an https URL as client_id, and publish "client_id_metadata_document_supported": true. Keep ` +
		`registration for older clients.`,
	Owner:    rule.Author,
	Severity: rule.Info,
	Aliases:  []string{"MCP020"},
	Sources:  []string{overviewPage + "/client-registration#client-id-metadata-documents"},
	Scope:    overHTTP,
	Needs:    rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		forLogins(p, func(i issuer) {
			p.NotApplicable("clients are registered by hand")
			if i.JSON.Get("registration_endpoint").Str() != "" || i.JSON.Get(clientIDMetadataMember).True() {
				expectTrue(p, i, clientIDMetadataMember)
			}
		})
	},
}

func expectTrue(p *rule.Pass, i issuer, member string) {
	expect(p, i.JSON.Get(member).True(), i, rule.Finding{Subject: issuerSubject + " /" + member,
		Observed: member + " is " + i.JSON.Get(member).String(), Expected: "true"})
}

var ownIssuer = &rule.Rule{
	ID:      "protocol/oauth-base-url",
	Title:   "A 2025-03-26 server has its OAuth endpoints at the root of its origin",
	Problem: "The OAuth endpoints are not where clients of 2025-03-26 look",
	Why: "Clients of that revision look nowhere else: first for metadata, then at /authorize, " +
		"/token and /register.",
	Fix: "Serve RFC 8414 metadata with a registration_endpoint at /.well-known/oauth-authorization-server, " +
		"or move to a newer revision and RFC 9728.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"auth-as-metadata", "auth-as-metadata-at-root", "auth-as-fallback-paths",
		"auth-as-registration"},
	Scope: overHTTP,
	Needs: rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		d := discoveryOf(p)
		misplaced := newIssuer("", d.lookups[spec.StepMisplacedMetadata])
		switch {
		case revision(p) != spec.Rev20250326 || len(d.listed) > 0:
			p.NotApplicable("only for a server whose newest revision is 2025-03-26, and that names no other " +
				"authorization server")
		case d.root.found():
			expect(p, d.root.JSON.Get("registration_endpoint").Str() != "", d.root, rule.Finding{
				Severity: rule.Warning, Requirement: "auth-as-registration",
				Subject:  issuerSubject + " /registration_endpoint",
				Observed: "the metadata has no registration_endpoint", Expected: "RFC 7591 client registration",
			})
		case !conclusive(p, d.root.lookups):
			p.NotApplicable(noAuthorization)
		case misplaced.found():
			fail(p, misplaced, rule.Finding{
				Requirement: "auth-as-metadata-at-root", Subject: issuerSubject,
				Observed: "the metadata is only at " + wire.Quote(misplaced.HTTP.URL),
				Expected: wire.Quote(d.root.lookups[0].HTTP.URL),
			})
		case accessOf(p).challenge() == nil:
			p.NotApplicable(noOAuth)
		default:
			// These are warnings, since the server may take a fixed key and mean no OAuth.
			x := d.root.lookups[0]
			fail(p, x, rule.Finding{Severity: rule.Warning, Requirement: "auth-as-metadata", Subject: issuerSubject,
				Observed: "the well-known path got " + x.Outcome(), Expected: "RFC 8414 metadata"})
			for _, x := range d.lookups[spec.StepDefaultEndpoint] {
				if path := strings.TrimPrefix(x.HTTP.URL, d.root.id); x.HTTP.Status == httpspec.StatusNotFound {
					fail(p, x, rule.Finding{Severity: rule.Warning, Requirement: "auth-as-fallback-paths",
						Subject: path, Observed: "there is no metadata, and " + path + " got 404",
						Expected: "the default endpoint"})
				}
			}
		}
	},
}
