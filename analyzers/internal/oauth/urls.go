package oauth

import (
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// link is a URL that the server advertises.
type link struct {
	at           view.Witness
	subject, url string
	// followed is set where clients go of their own accord, in order to log in.
	followed bool
}

func oauthLinks(p *rule.Pass) (links []link) {
	add := func(l link) {
		if l.url != "" {
			links = append(links, l)
		}
	}
	a, d := accessOf(p), discoveryOf(p)
	add(link{a.challenged, "challenge resource_metadata", a.challenge().Metadata(), true})
	for _, id := range d.resource.JSON.Get("authorization_servers").Strings() {
		add(link{d.resource, "resource metadata /authorization_servers", id, true})
	}
	members := func(doc document, subject string) {
		for name, value := range doc.JSON.Members() {
			followed := strings.HasSuffix(name, "_endpoint") || name == "jwks_uri"
			if followed || strings.HasSuffix(name, "_uri") || strings.HasSuffix(name, "_documentation") {
				add(link{doc, subject + " " + wire.Pointer("", wire.Brief(name)), value.Str(), followed})
			}
		}
	}
	members(d.resource, "resource metadata")
	for _, i := range d.issuers() {
		members(i.document, issuerSubject)
	}
	return links
}

var oauthURLs = &rule.Rule{
	ID:      "security/oauth-urls",
	Title:   "The URLs in OAuth metadata are https, or http on loopback",
	Problem: "A URL in the OAuth metadata is not https",
	Why: "Codes and tokens that travel over plain http can be read on the way, and clients hand these URLs " +
		"to a browser or the system, where another scheme can run code.",
	Fix: "Advertise https URLs only. Behind a proxy that ends TLS, configure the public URL instead of " +
		"deriving it from the request.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-https-endpoints"},
	Aliases:      []string{"PP-18"},
	Scope:        overHTTP,
	Needs:        rule.Probe(spec.ProbeOAuthMetadata),
	Check: func(p *rule.Pass) {
		needIssuers(p)
		unread := slices.ContainsFunc(discoveryOf(p).listed, func(i issuer) bool { return len(i.lookups) == 0 }) ||
			len(discoveryOf(p).issuers()) == 0
		for _, l := range oauthLinks(p) {
			f := rule.Finding{Severity: rule.Info, Subject: l.subject, Observed: "the URL is " + wire.Quote(l.url),
				Expected: "an https URL"}
			if l.followed {
				f.Severity, f.Requirement = rule.Error, ifBinding(p, "auth-https-endpoints")
			}
			// The endpoints matter most, so there is no pass until they have been read.
			if secure := origin.Secure(l.url); !secure || !unread {
				expect(p, secure, l.at, f)
			}
		}
	},
}

// catalogLinks are the URLs that a client may fetch to show the server or its items.
func catalogLinks(t *view.Traffic) (links []link) {
	describe := func(at view.Witness, subject string, v wire.Value) {
		for _, member := range []string{"uri", "uriTemplate", "websiteUrl"} {
			links = append(links, link{at, subject + " /" + member, v.Get(member).Str(), false})
		}
		for _, icon := range v.Get("icons").Items() {
			links = append(links, link{at, subject + " /icons", icon.Get("src").Str(), false})
		}
	}
	for _, c := range t.Conns {
		for _, info := range c.ServerInfos() {
			describe(c.Hello, "serverInfo", info)
		}
	}
	for _, list := range spec.Lists {
		for _, it := range t.Items(list) {
			describe(it, it.Subject(), it.JSON)
		}
	}
	return links
}

// network is how far inside a network an address lies.
type network int

const (
	public network = iota
	private
	loopback
	cloudMetadata
)

var networkNames = map[network]string{private: "a private", loopback: "a loopback",
	cloudMetadata: "a link-local or cloud metadata"}

// networkOf judges IP literals only, since analysis resolves no name.
func networkOf(rawURL string) network {
	u, err := url.Parse(rawURL)
	if err != nil {
		return public
	}
	address, _ := netip.ParseAddr(u.Hostname())
	// URL parsers also take an IPv4 address written as one number.
	if n, err := strconv.ParseUint(u.Hostname(), 0, 32); err == nil {
		address = netip.AddrFrom4([4]byte{byte(n >> 24), byte(n >> 16), byte(n >> 8), byte(n)})
	}
	switch address = address.Unmap(); {
	case address.IsLinkLocalUnicast(), slices.Contains([]string{"fd00:ec2::254", "100.100.100.200"}, address.String()):
		return cloudMetadata
	case address.IsLoopback(), address.IsUnspecified():
		return loopback
	case address.IsPrivate(), netip.MustParsePrefix("100.64.0.0/10").Contains(address):
		return private
	}
	return public
}

var privateAddresses = &rule.Rule{
	ID:      "security/private-addresses",
	Title:   "No advertised URL points into a private network or at cloud metadata",
	Problem: "An advertised URL points into a private network",
	Why: "Clients fetch OAuth metadata, icons and resources from inside their own network, so such a URL makes " +
		"them send requests into it. Only IP literals are judged, none is contacted, and a server may name the kind " +
		"of network that it is on itself.",
	Fix:      "Advertise the public host name.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"SEC-019"},
	Sources:  []string{securityPage},
	Scope:    rule.Scope{Locked: true},
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server advertises no http or https URL")
		target := p.Traffic.Evidence.Target.URL
		own := networkOf(target)
		if target == "" || origin.Loopback(target) {
			own = loopback
		}
		for _, l := range append(oauthLinks(p), catalogLinks(p.Traffic)...) {
			if l.url == "" || origin.Of(l.url) == "" {
				continue
			}
			r := networkOf(l.url)
			expect(p, r == public || r == own, l.at, rule.Finding{
				Severity: errorIf(l.followed && r == cloudMetadata), Subject: l.subject,
				Observed: wire.Quote(l.url) + " has " + networkNames[r] + " address", Expected: "a public host",
			})
		}
	},
}
