package faults

import (
	"net/http"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func resourceEnding(suffix string) func(*site) {
	return func(s *site) {
		s.auth.EditResource = func(doc wire.Map) { doc["resource"] = doc["resource"].(string) + suffix }
	}
}

func metadataFaults() []fault {
	const (
		metadata   = "protocol/resource-metadata"
		identifier = "protocol/resource-identifier"
		addresses  = "security/private-addresses"
	)
	gone := unserved(oauthspec.ResourcePath + "/mcp")
	icon := func(src string) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) { s.Tools[0].Definition["icons"] = []wire.Map{{"src": src}} }
	}
	return []fault{
		{rule: metadata, breaks: "auth-prm-served", severity: analyzers.Error, tune: guarded(gone)},
		{name: "auth-prm-served-locked", rule: metadata, breaks: "auth-prm-served", outcome: evidence.Unreachable,
			tune: guarded(gone, lockedOut)},
		{name: "auth-no-discovery-locked", rule: metadata, breaks: "auth-prm-discoverable", severity: analyzers.Error,
			outcome: evidence.Unreachable, tune: guarded(func(s *site) {
				withoutParameter("resource_metadata")(s)
				gone(s)
			}, lockedOut, issuerApart)},
		{name: "auth-prm-relative", rule: metadata, breaks: "auth-prm-served", also: []string{"security/oauth-urls"},
			tune: guarded(refusing(func(r *fakeauth.Refusal) {
				r.Params["resource_metadata"] = oauthspec.ResourcePath + "/mcp"
			}))},
		{rule: metadata, breaks: "auth-prm-authorization-servers",
			tune: guarded(resourceWith("authorization_servers", []string{}))},

		{rule: identifier, breaks: "auth-prm-resource", severity: analyzers.Error,
			tune: guarded(resourceWith("resource", "https://other.invalid/mcp"))},
		{name: "auth-prm-fragment", rule: identifier, breaks: "auth-prm-resource",
			tune: guarded(resourceEnding("#top"))},
		{rule: identifier, breaks: "auth-resource-uri-no-slash", severity: analyzers.Error,
			tune: guarded(resourceEnding("/"))},
		{rule: "security/resource-indicators", also: []string{identifier},
			tune: guarded(resourceWith("resource", nil))},
		{rule: "security/resource-indicators", breaks: "auth-resource-uri-any-case",
			tune: guarded(flawed(fakeauth.ExactResource), registering)},

		{rule: "protocol/offline-access", breaks: "auth-no-offline-access",
			tune: guarded(resourceWith("scopes_supported", []string{"notes:read", "offline_access"}))},
		{rule: "security/scope-minimization", tune: guarded(resourceWith("scopes_supported", []string{"notes:*"}))},
		{name: "auth-omnibus-scope", rule: "security/scope-minimization",
			tune: guarded(refusing(func(r *fakeauth.Refusal) { r.Params["scope"] = "read admin" }))},

		{rule: "security/oauth-urls", breaks: "auth-https-endpoints",
			tune: guarded(issuerWith("token_endpoint", "http://login.invalid/token"),
				issuerWith("jwks_uri", wire.JSON("null")))},
		{name: "auth-script-url", rule: "security/oauth-urls", breaks: "auth-https-endpoints",
			tune: guarded(issuerWith("authorization_endpoint", "javascript:void(0)"))},
		// The addresses below are only ever judged: no probe follows jwks_uri or an icon.
		{rule: addresses, severity: analyzers.Error, tune: guarded(issuerWith("jwks_uri", "https://169.254.7.7/keys"))},
		{name: "auth-private-icon", rule: addresses, severity: analyzers.Warning,
			setup: icon("https://icons.invalid/a.png"), inject: icon("https://10.1.2.3/a.png")},
	}
}

// ownAuthority makes a server of 2025-03-26, which knows no resource metadata.
func ownAuthority(s *site) {
	speaking(spec.Rev20250326)(s)
	withoutParameter("resource_metadata")(s)
	unserved(oauthspec.ResourcePath + "/mcp")(s)
}

func issuerFaults() []fault {
	const (
		server    = "protocol/authorization-server"
		baseURL   = "protocol/oauth-base-url"
		redirects = "security/redirect-uris"
		consent   = "security/client-consent"
	)
	moved := func(to string) func(*site) {
		return func(s *site) {
			s.auth.Routes[oauthspec.IssuerPath], s.auth.Routes[to] = http.NotFound, s.auth.ServeMetadata
		}
	}
	return []fault{
		{rule: server, tune: guarded(unserved(oauthspec.IssuerPath), issuerApart)},
		{name: "auth-issuer-mismatch", rule: server, severity: analyzers.Error,
			tune: guarded(issuerWith("issuer", "https://other.invalid"), issuerApart,
				moved("/.well-known/openid-configuration"))},
		{name: "auth-no-token-endpoint", rule: server, tune: guarded(issuerWith("token_endpoint", nil))},
		{rule: "protocol/pkce", severity: analyzers.Error,
			tune: guarded(issuerWith("code_challenge_methods_supported", []string{"plain"}))},
		{name: "auth-pkce-locked", rule: "protocol/pkce", outcome: evidence.Unreachable,
			tune: guarded(issuerWith("code_challenge_methods_supported", nil), lockedOut, issuerApart)},
		{rule: "readiness/oauth-iss", tune: guarded(issuerWith("authorization_response_iss_parameter_supported", nil))},
		{rule: "readiness/client-id-metadata",
			tune: guarded(issuerWith("client_id_metadata_document_supported", false))},

		{rule: baseURL, breaks: "auth-as-metadata", tune: guarded(unserved(oauthspec.IssuerPath), ownAuthority)},
		{rule: baseURL, breaks: "auth-as-metadata-at-root",
			tune: guarded(moved("/mcp"+oauthspec.IssuerPath), ownAuthority)},
		{rule: baseURL, breaks: "auth-as-fallback-paths",
			tune: guarded(unserved(oauthspec.IssuerPath, "/token"), ownAuthority)},
		{rule: baseURL, breaks: "auth-as-registration",
			tune: guarded(issuerWith("registration_endpoint", nil), ownAuthority)},

		{rule: redirects, breaks: "auth-as-redirect-uris", severity: analyzers.Warning,
			tune: guarded(flawed(fakeauth.PlainRedirect), ownAuthority, registering)},
		{name: "auth-open-redirect", rule: redirects, severity: analyzers.Error,
			tune: guarded(flawed(fakeauth.AnyRedirect), flawed(fakeauth.NoConsent), registering, issuerApart)},
		{name: "auth-prefix-redirect", rule: redirects, severity: analyzers.Error,
			tune: guarded(flawed(fakeauth.PrefixRedirect), registering)},
		{rule: consent, breaks: "auth-proxy-consent", tune: guarded(flawed(fakeauth.Deputy), registering)},
		{name: "auth-no-consent-locked", rule: consent, outcome: evidence.Unreachable,
			tune: guarded(flawed(fakeauth.NoConsent), registering, lockedOut)},
	}
}
