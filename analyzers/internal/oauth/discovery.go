package oauth

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// document is metadata, and the request that brought it. The zero value is none.
type document struct {
	*view.Exchange
	JSON wire.Value
}

// issuer is one authorization server.
type issuer struct {
	document
	// id is the identifier that it was looked up for.
	id      string
	lookups []*view.Exchange
}

// discovery is the OAuth metadata that the run fetched.
type discovery struct {
	lookups  map[string][]*view.Exchange // by step
	resource document
	// listed are the authorization servers that the resource names, and root the
	// one on the server's own origin, which is looked for when it names none.
	listed []issuer
	root   issuer
}

var discoveryOf = rule.Shared(readDiscovery)

func readDiscovery(t *view.Traffic) discovery {
	d := discovery{lookups: map[string][]*view.Exchange{}}
	var latest *view.Exchange
	for _, x := range t.Exchanges {
		switch {
		case x.Probe != spec.ProbeOAuthMetadata:
		case x.Step == spec.StepFollowedRedirect && latest != nil:
			// A lookup has the URL that the client knew, and the response that it ended with.
			step, url, final := latest.Step, latest.HTTP.URL, *x.HTTP
			*latest = *x
			latest.Step, final.URL, latest.HTTP = step, url, &final
		default:
			latest = new(*x)
			d.lookups[x.Step] = append(d.lookups[x.Step], latest)
		}
	}
	d.resource = firstDocument(slices.Concat(d.lookups[spec.StepNamedMetadata], d.lookups[spec.StepResourceMetadata]),
		"resource", "authorization_servers")
	ids := d.resource.JSON.Get("authorization_servers").Strings()
	for _, id := range ids[:min(len(ids), oauthspec.MaxIssuers)] {
		places := oauthspec.IssuerMetadataURLs(id)
		d.listed = append(d.listed, newIssuer(id,
			slices.DeleteFunc(slices.Clone(d.lookups[spec.StepIssuerMetadata]), func(x *view.Exchange) bool {
				return !slices.Contains(places, x.HTTP.URL)
			})))
	}
	d.root = newIssuer(origin.Of(t.Evidence.Target.URL), d.lookups[spec.StepRootMetadata])
	return d
}

func newIssuer(id string, lookups []*view.Exchange) issuer {
	return issuer{firstDocument(lookups, "issuer", "authorization_endpoint", "token_endpoint"), id, lookups}
}

// firstDocument wants one of the members, since some servers answer every path
// with some JSON.
func firstDocument(lookups []*view.Exchange, members ...string) document {
	for _, x := range lookups {
		body := wire.JSON(x.HTTP.Body)
		if x.HTTP.Status == httpspec.StatusOK && slices.ContainsFunc(members, func(member string) bool {
			return body.Has(member)
		}) {
			return document{x, body}
		}
	}
	return document{}
}

func (d document) found() bool { return d.Exchange != nil }

// issuers returns the authorization servers whose metadata was read.
func (d discovery) issuers() []issuer {
	return slices.DeleteFunc(append(slices.Clone(d.listed), d.root), func(i issuer) bool { return !i.found() })
}

// Offered reports whether the server has published or pointed to any OAuth
// metadata. A Bearer challenge alone also fits a fixed key.
func Offered(t *view.Traffic) bool { return offered(readDiscovery(t), readAccess(t)) }

func usesOAuth(p *rule.Pass) bool { return offered(discoveryOf(p), accessOf(p)) }

func offered(d discovery, a access) bool {
	return d.resource.found() || d.root.found() || a.challenge().Metadata() != ""
}

// needOAuth is usesOAuth that says why there is nothing to judge.
func needOAuth(p *rule.Pass) bool {
	if !usesOAuth(p) && needProtection(p) {
		p.NotApplicable(noOAuth)
	}
	return usesOAuth(p)
}

// needResource returns the resource's metadata, or says why there is none to judge.
func needResource(p *rule.Pass) document {
	d := discoveryOf(p)
	switch named := accessOf(p).challenge().Metadata(); {
	case !needOAuth(p):
	case origin.Of(named) != "" && len(d.lookups[spec.StepNamedMetadata]) == 0:
		needsOrigin(p, named)
	case d.resource.found():
		return d.resource
	case named != "":
		p.NotMeasured("the resource's metadata could not be read")
	default:
		p.NotApplicable("the server publishes no resource metadata")
	}
	return document{}
}

// needIssuers returns the authorization servers whose metadata was read, and
// says why any other's was not.
func needIssuers(p *rule.Pass) []issuer {
	d := discoveryOf(p)
	needResource(p)
	for _, i := range d.listed {
		if len(i.lookups) == 0 && origin.Of(i.id) != "" {
			needsOrigin(p, i.id)
		}
	}
	if d.resource.found() && len(d.issuers()) == 0 {
		p.NotMeasured("no authorization server's metadata could be read")
	}
	return d.issuers()
}

func needsOrigin(p *rule.Pass, url string) {
	p.NotMeasured("needs " + string(evidence.SettingAuthOrigin) + " " + wire.Brief(origin.Of(url)))
}

// conclusive reports whether look-ups that brought nothing show that nothing is
// there, and else says why the rule is undecided.
func conclusive(p *rule.Pass, lookups []*view.Exchange) bool {
	for _, x := range lookups {
		switch {
		case !hasOwnStatus(x):
			p.Undecided("a request for metadata got " + x.Outcome())
			return false
		case x.HTTP.Status/100 == 3:
			p.Undecided("a request for metadata was redirected to " + wire.Quote(x.HTTP.Header.Get("Location")) +
				", which was not followed; another origin needs " + string(evidence.SettingAuthOrigin))
			return false
		}
	}
	return len(lookups) > 0
}
