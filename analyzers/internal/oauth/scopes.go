package oauth

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var insufficientScope = &rule.Rule{
	ID:      "protocol/insufficient-scope",
	Title:   "A token with too little scope gets 403 and is told which scope it needs",
	Problem: "A token that is refused is not told which scope it needs",
	Why: "A client asks the user for more scope only on 403 with an insufficient_scope challenge. On 401 it " +
		"fetches the same token again and again, and on a bare 403 the call just fails.",
	Fix: `Answer 403 with WWW-Authenticate: Bearer error="insufficient_scope", scope="ALL THAT IS NEEDED", ` +
		`resource_metadata="URL".`,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-forbidden-403", "auth-insufficient-scope-challenge"},
	Scope:        overHTTP,
	Check: func(p *rule.Pass) {
		credentialed := false
		for _, x := range slices.Concat(p.Traffic.Exchanges, p.Traffic.Disturbed) {
			if x.Irregular && !disturbance.RunsItem(x.Method) || !x.Request.IsRequest() ||
				x.HTTP.RequestHeader.Get("Authorization") == "" {
				continue
			}
			if credentialed = true; x.HTTP.Status >= httpspec.StatusBadRequest {
				judgeScopeRefusal(p, x)
			}
		}
		if credentialed && accessOf(p).protected() {
			p.NotMeasured("no request was refused for its scope: call tools with a token that has too little")
		} else if needProtection(p) {
			p.NotMeasured(needsCredential)
		}
	},
}

func judgeScopeRefusal(p *rule.Pass, x *view.Exchange) {
	if !x.Answer().AsksForScope() {
		// It may be about the user's rights, which no scope would change.
		if x.Disturbance == disturbance.Scope && usesOAuth(p) {
			fail(p, x, rule.Finding{
				Severity: rule.Warning, Requirement: ifBinding(p, "auth-insufficient-scope-challenge"), Suspected: true,
				Subject: "bare 403", Observed: x.Method + " got " + x.Outcome() +
					", with no challenge that names a scope",
				Expected: "an insufficient_scope challenge, or a JSON-RPC answer if no scope would help",
			})
		}
		return
	}
	forbidden := x.HTTP.Status == httpspec.StatusForbidden
	expect(p, forbidden, x, rule.Finding{
		Requirement: "auth-forbidden-403", Subject: "status",
		Observed: "a token with too little scope got " + x.Outcome(), Expected: "HTTP 403",
	})
	if !forbidden {
		return
	}
	challenge := challengeOf(x)
	lacks := slices.DeleteFunc([]string{"error", "scope", "resource_metadata"}, func(name string) bool {
		return challenge[name] != "" && (name != "error" || challenge[name] == "insufficient_scope")
	})
	// A client that has logged in knows the metadata already.
	severity := warningIf(!slices.Equal(lacks, []string{"resource_metadata"}))
	expect(p, len(lacks) == 0, x, rule.Finding{
		Severity: severity, Requirement: "auth-insufficient-scope-challenge", Subject: "challenge",
		Observed: "the 403's challenge lacks " + strings.Join(lacks, " and "),
		Expected: `a Bearer challenge with error="insufficient_scope", scope and resource_metadata`,
	})
}

// eachScope visits the scopes that a client would ask for. An authorization
// server's own list is not among them: it covers other resources too.
func eachScope(p *rule.Pass, visit func(at view.Witness, place, scope string)) {
	a, resource := accessOf(p), needResource(p)
	for _, scope := range a.challenge().Scopes() {
		visit(a.challenged, "the challenge", scope)
	}
	for _, scope := range resource.JSON.Get("scopes_supported").Strings() {
		visit(resource, "scopes_supported", scope)
	}
	p.NotApplicable("the server names no scope")
}

var offlineAccess = &rule.Rule{
	ID:      "protocol/offline-access",
	Title:   "The server does not ask for the offline_access scope",
	Problem: "The server asks for the offline_access scope",
	Why: "Refresh tokens are between client and authorization server. A resource that names the scope makes " +
		"every client ask for lasting access.",
	Fix: "Take offline_access out of the challenge's scope and of scopes_supported in the " +
		"resource's metadata.",
	Owner:        rule.Author,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"auth-no-offline-access"},
	Scope:        overHTTP,
	Needs:        rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		eachScope(p, func(at view.Witness, place, scope string) {
			expect(p, scope != "offline_access", at, rule.Finding{
				Requirement: "auth-no-offline-access", Subject: "scope:" + scope,
				Observed: place + " names offline_access", Expected: "only scopes that the resource needs",
			})
		})
	},
}

var allAccessScopes = []string{"admin", "all", "everything", "full", "full-access", "full_access", "fullaccess", "root",
	"superuser"}

var scopeMinimization = &rule.Rule{
	ID:      "security/scope-minimization",
	Title:   "No advertised scope is a wildcard or grants everything",
	Problem: "An advertised scope grants everything",
	Why: "Clients ask for the advertised scopes at the first login, so one stolen token can then do anything. " +
		"The match is by name: a * anywhere, or a scope such as admin, all or mcp:all.",
	Fix: "Advertise the narrow scopes that basic use needs, and ask for more in a 403 challenge when an " +
		"operation needs it.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"SEC-029"},
	Sources:  []string{overviewPage + "#scope-selection-strategy"},
	Scope:    overHTTP,
	Needs:    rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		eachScope(p, func(at view.Witness, place, scope string) {
			last := strings.ToLower(scope[strings.LastIndexAny(scope, ":/")+1:])
			expect(p, !strings.Contains(scope, "*") && !slices.Contains(allAccessScopes, last), at, rule.Finding{
				Subject: "scope:" + wire.Brief(scope), Observed: place + " names " + wire.Quote(scope),
				Expected: "narrow scopes",
			})
		})
	},
}
