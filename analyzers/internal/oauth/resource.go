package oauth

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var resourceMetadata = &rule.Rule{
	ID:      "protocol/resource-metadata",
	Title:   "A protected server publishes metadata that names its authorization server",
	Problem: "Clients cannot find out where to log in",
	Why: "This document is how a client finds out where to log in. Without it only clients that are given a " +
		"token by hand can connect.",
	Fix: "Serve RFC 9728 metadata with resource and authorization_servers, to anybody, at " +
		"/.well-known/oauth-protected-resource, and name its URL in the 401's challenge.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-prm-served", "auth-prm-discoverable", "auth-prm-authorization-servers"},
	Scope:        overHTTP,
	Needs:        rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		a := accessOf(p)
		// A 401 that names another scheme has said that there is no OAuth.
		bare401 := a.challenged != nil && a.challenged.HTTP.Header.Get("Www-Authenticate") == "" && mustLogIn(p)
		if a.challenge() == nil && !bare401 && !needOAuth(p) || !judgeLocation(p) {
			return
		}
		resource := discoveryOf(p).resource
		contentType := resource.HTTP.Header.Get("Content-Type")
		expect(p, wire.MediaType(contentType) == "application/json", resource, rule.Finding{
			Severity: rule.Info, Requirement: "auth-prm-served", Subject: "resource metadata Content-Type",
			Observed: "the metadata is served as " + wire.Quote(contentType), Expected: "application/json",
		})
		servers := resource.JSON.Get("authorization_servers")
		ids := servers.Strings()
		expect(p, len(ids) > 0 && len(ids) == servers.Len() && !slices.Contains(ids, ""), resource, rule.Finding{
			Requirement: "auth-prm-authorization-servers", Subject: "resource metadata /authorization_servers",
			Observed: "authorization_servers is " + servers.String(), Expected: "an array of one or more issuer URLs",
		})
	},
}

// judgeLocation reports whether the metadata is where a client looks for it.
func judgeLocation(p *rule.Pass) bool {
	a, d := accessOf(p), discoveryOf(p)
	missing := rule.Finding{Requirement: "auth-prm-served", Subject: "resource metadata",
		Expected: "HTTP 200 with the metadata as a JSON object"}
	named, lookups := a.challenge().Metadata(), d.lookups[spec.StepNamedMetadata]
	switch {
	case named != "" && origin.Of(named) == "":
		missing.Observed, missing.Expected = "the challenge's resource_metadata is "+wire.Quote(named),
			"an absolute http or https URL"
		fail(p, a.challenged, missing)
	case named != "" && len(lookups) == 0:
		needsOrigin(p, named)
	case d.resource.found() && (named == "" || d.resource.Step == spec.StepNamedMetadata):
		return true
	case named != "":
		if conclusive(p, lookups) {
			missing.Observed = "the URL in the challenge got " + lookups[0].Outcome()
			fail(p, lookups[0], missing)
		}
	case conclusive(p, d.lookups[spec.StepResourceMetadata]):
		x := d.lookups[spec.StepResourceMetadata][0]
		if x.HTTP.Status != httpspec.StatusOK && binds(p, "auth-prm-discoverable") {
			missing.Requirement = "auth-prm-discoverable"
		}
		// The server may take a fixed key, and clients still find one that is its own authorization server.
		missing.Severity = errorIf(mustLogIn(p) && !d.root.found())
		missing.Observed = "the challenge names no metadata, and the well-known path got " + x.Outcome()
		fail(p, x, missing)
	}
	return false
}

var resourceIdentifier = &rule.Rule{
	ID:      "protocol/resource-identifier",
	Title:   "The metadata's resource is the URL that clients connect to",
	Problem: "The metadata's resource is not the server's URL",
	Why: "Clients compare the two and refuse to log in when they differ, since the token would be " +
		"issued for another server.",
	Fix: "Set resource to the server's public URL as clients write it: same scheme, host, port and path, " +
		"with no fragment and no needless trailing slash.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-prm-resource", "auth-resource-uri-no-slash"},
	Scope:        overHTTP,
	Needs:        rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		doc := needResource(p)
		if !doc.found() {
			return
		}
		endpoint, resource := p.Traffic.Evidence.Target.URL, doc.JSON.Get("resource")
		base, path := oauthspec.Split(endpoint)
		_, ownPath := oauthspec.Split(resource.Str())
		covers := oauthspec.Covers(resource.Str(), endpoint) && !strings.Contains(resource.Str(), "#")
		// The document at the root may describe the whole origin.
		exact := ownPath == path || ownPath == "" && doc.HTTP.URL == base+oauthspec.ResourcePath
		f := rule.Finding{
			Severity: errorIf(!covers), Requirement: "auth-prm-resource", Subject: "resource metadata /resource",
			Observed: "resource is " + resource.String() + proxyTrace(resource.Str(), endpoint),
			Expected: wire.Quote(base + path),
		}
		if expect(p, covers && exact, doc, f); covers && exact {
			given, _, _ := strings.Cut(endpoint, "?")
			f.Severity, f.Requirement, f.Expected = rule.Info, "auth-resource-uri-no-slash", wire.Quote(base+ownPath)
			// After a bare origin, URL libraries add the slash themselves.
			if ownPath != "" {
				f.Severity = rule.Error
				f.Observed += ", and for its trailing slash the TypeScript SDK's client refuses to log in"
			}
			expect(p, !strings.HasSuffix(resource.Str(), "/") || path != "" && strings.HasSuffix(given, "/"), doc, f)
		}
	},
}

// proxyTrace names the usual cause of a resource that is the server's URL as seen from behind a proxy.
func proxyTrace(resource, endpoint string) string {
	resourceBase, resourcePath := oauthspec.Split(resource)
	base, path := oauthspec.Split(endpoint)
	switch {
	case strings.HasPrefix(resourceBase, "http:") && strings.HasPrefix(base, "https:"):
		return ": the server does not know that a proxy ends TLS for it"
	case resourcePath != "" && resourcePath != path && strings.HasSuffix(path, resourcePath):
		return ", which lacks the path prefix " + wire.Quote(strings.TrimSuffix(path, resourcePath))
	}
	return ""
}

var resourceIndicators = &rule.Rule{
	ID:      "security/resource-indicators",
	Title:   "Clients can ask for a token that is bound to this server (RFC 8707)",
	Problem: "Clients cannot ask for a token that is bound to this server",
	Why: "Clients take the resource parameter from the resource's metadata. Without it, or with an " +
		"authorization server that does not take it, tokens are good at other servers too. Whether the server checks " +
		"the binding is security/token-audience.",
	Fix: "Publish resource in the metadata, and have the authorization server accept it, whatever the case " +
		"of its scheme and host, and put it in the token's audience.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-resource-uri-any-case"},
	Aliases:      []string{"SEC-028"},
	Sources:      []string{overviewPage + "#resource-parameter-implementation"},
	Scope:        overHTTP,
	Needs: rule.Need{Probes: []spec.Probe{spec.ProbeOAuthMetadata},
		Enough: []spec.Probe{spec.ProbeOAuthMetadata, spec.ProbeOAuthClient}},
	Check: func(p *rule.Pass) {
		d := discoveryOf(p)
		// These two are info, since protocol/resource-identifier or protocol/resource-metadata names their cause.
		if doc := needResource(p); doc.found() {
			expect(p, doc.JSON.Get("resource").Str() != "", doc, rule.Finding{Severity: rule.Info,
				Subject: "resource", Observed: "the metadata has no resource",
				Expected: "a resource for clients to ask for"})
		} else if d.root.found() && accessOf(p).challenge().Metadata() == "" &&
			conclusive(p, d.lookups[spec.StepResourceMetadata]) && binds(p, "auth-prm-resource") {
			fail(p, d.root, rule.Finding{Severity: rule.Info, Subject: "resource",
				Observed: "the server uses OAuth and publishes no resource identifier",
				Expected: "a resource for clients to ask for"})
		}
		for _, i := range d.issuers() {
			if i.JSON.Get("resource_indicators_supported").Raw() == "false" {
				fail(p, i, rule.Finding{Severity: rule.Warning, Subject: "authorization server",
					Observed: "resource_indicators_supported is false", Expected: "support for the resource parameter"})
			}
		}
		steps := clientSteps(p)
		for _, control := range steps[spec.StepControl] {
			if oauthError(control) == "invalid_target" {
				fail(p, control, rule.Finding{Subject: "authorization server", Observed: "the server's own resource " +
					"was refused as invalid_target, so no login succeeds", Expected: "that it is accepted"})
				continue
			}
			for _, x := range steps[spec.StepUpperResource] {
				if proceeds(control) && hasOwnStatus(x) {
					expect(p, proceeds(x), x, rule.Finding{
						Severity: rule.Info, Requirement: "auth-resource-uri-any-case", Subject: "authorization server",
						Observed: "the resource with scheme and host in upper case got " + describe(x),
						Expected: "the same answer as in lower case",
					})
				}
			}
		}
	},
}
