package faults

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func examineSite(t *testing.T, setups ...func(*site)) examined {
	return fault{tune: guarded(nil, setups...)}.examine(t, -1, false)
}

// publicListings asks for a token only when a tool is called.
func publicListings(s *site) {
	fakemcp.Modern(s.mcp)
	s.wrap = func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get(spec.HeaderMethod) != "tools/call" {
				r.Header.Set("Authorization", "Bearer "+fakeauth.Token)
			}
			next.ServeHTTP(w, r)
		})
	}
}

// oneSession is open, and refuses every handshake but the first.
func oneSession(s *site) {
	s.open = true
	fakemcp.Legacy(s.mcp)
	var used atomic.Bool
	s.mcp.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
		if r.Method == "initialize" && used.Swap(true) {
			return r.Fail(spec.CodeInvalidRequest, "Server already initialized")
		}
		return next(r)
	})
}

// TestAuthorizationRaisesNoFalseAlarm holds the rules that have a fixture here
// to servers that are unusual and break none of them.
func TestAuthorizationRaisesNoFalseAlarm(t *testing.T) {
	movedMetadata := func(s *site) {
		s.auth.Routes[oauthspec.IssuerPath] = http.RedirectHandler("/moved", http.StatusFound).ServeHTTP
		s.auth.Routes["/moved"] = s.auth.ServeMetadata
	}
	machinesOnly := func(s *site) {
		s.auth.EditIssuer = func(doc wire.Map) {
			issuer := doc["issuer"]
			clear(doc)
			doc["issuer"], doc["token_endpoint"], doc["grant_types_supported"] = issuer, issuer.(string)+"/token",
				[]string{"client_credentials"}
		}
	}
	for name, setups := range map[string][]func(*site){
		"every flag":             {issuerApart, registering, withForeign},
		"JWT":                    {withJWT},
		"JWT over SSE":           {withJWT, overSSE},
		"locked":                 {lockedOut, registering, withForeign},
		"SSE":                    {overSSE, registering, withForeign},
		"SSE, locked":            {overSSE, lockedOut},
		"2025-03-26":             {ownAuthority, registering},
		"well-known path alone":  {withoutParameter("resource_metadata")},
		"401 for a bad header":   {statusFor("invalid_request", http.StatusUnauthorized)},
		"redirected metadata":    {movedMetadata},
		"client credentials":     {machinesOnly, registering},
		"public listings":        {publicListings, lockedOut},
		"open, given a token":    {func(s *site) { s.open = true }},
		"open, with one session": {oneSession},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			results := examineSite(t, setups...).results
			for _, f := range authFaults() {
				if found := results[f.rule].Findings; slices.ContainsFunc(found, func(f analyzers.Finding) bool {
					return f.Severity != analyzers.Info
				}) {
					t.Fatalf("%s: %+v", f.rule, found)
				}
			}
		})
	}
}

// TestVerdictsThatDependOnTheHost moves a capture to another host afterwards.
func TestVerdictsThatDependOnTheHost(t *testing.T) {
	ev := examineSite(t, lockedOut, func(s *site) {
		delete(s.mcp.Tools[0].Definition, "annotations")
		s.open, s.mcp.Tools[0].Definition["icons"] = true, []wire.Map{{"src": "https://10.1.2.3/a.png"}}
	}).evidence
	for _, c := range []struct {
		url, rule string
		want      analyzers.Severity
	}{
		{"http://localhost/mcp", "security/auth-tier", analyzers.Info},
		{"https://mcp.invalid/mcp", "security/auth-tier", analyzers.Warning},
		{"https://mcp.invalid/mcp", "security/private-addresses", analyzers.Warning},
		{"https://10.9.9.9/mcp", "security/private-addresses", ""},
	} {
		ev.Target.URL = c.url
		var got analyzers.Severity
		for _, f := range analyze(t, ev, analyzers.Policy{Only: []string{c.rule}})[c.rule].Findings {
			got = f.Severity
		}
		if got != c.want {
			t.Errorf("%s at %s: %q", c.rule, c.url, got)
		}
	}
}

// A refusal for the token's scope says nothing of how the server treats the request.
func TestTooLittleScopeIsNoFault(t *testing.T) {
	results := examineSite(t, underScoped, func(s *site) {
		s.opts.Consent = []evidence.Effect{evidence.EffectCall}
	}).results
	for id, r := range results {
		if slices.ContainsFunc(r.Findings, func(f analyzers.Finding) bool {
			return f.Severity != analyzers.Info || strings.Contains(f.Observed, "403")
		}) {
			t.Errorf("%s: %+v", id, r.Findings)
		}
	}
	if r := results["protocol/insufficient-scope"]; r.Status != analyzers.Passed {
		t.Errorf("the challenge is %s: %s", r.Status, r.Reason)
	}
}

func TestAnotherOriginIsNotMeasuredUntilAllowed(t *testing.T) {
	hidden := func(s *site) { s.auth.Issuer = "https://localhost:1" }
	results := examineSite(t, hidden, registering).results
	for _, id := range []string{"protocol/authorization-server", "protocol/pkce", "security/oauth-urls",
		"security/redirect-uris"} {
		if r := results[id]; r.Status != analyzers.NotMeasured ||
			!strings.Contains(r.Reason, string(evidence.SettingAuthOrigin)+" https://localhost:1") {
			t.Errorf("%s is %s: %s", id, r.Status, r.Reason)
		}
	}
}
