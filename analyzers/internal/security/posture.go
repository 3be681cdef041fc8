package security

import (
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var inventory = &rule.Rule{
	ID:       "security/inventory",
	Title:    "Every listing that the server declares can be read to its end",
	Problem:  "A listing could not be read to its end",
	Why:      "What is not listed is not examined: the other security rules say nothing about it.",
	Fix:      "Serve each declared listing to its last page, to the credential that the check uses.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Aliases:  []string{"PP-01"},
	Needs:    rule.Probe(spec.ProbeCatalog),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server declares no tools, resources or prompts")
		for _, list := range []spec.List{spec.Tools, spec.Resources, spec.Prompts} {
			asked := p.Exchanges()
			asked = slices.DeleteFunc(asked, func(x *view.Exchange) bool { return x.Method != list.Method })
			if len(asked) == 0 {
				continue
			}
			last := asked[len(asked)-1]
			p.Expect(slices.ContainsFunc(p.Listings(list), func(l *view.Listing) bool {
				return l.Complete
			}), last, rule.Finding{
				Subject: list.Method, Observed: "the listing never reached its end; the last request got " +
					last.Outcome(), Expected: "a whole listing",
			})
		}
	},
}

var plaintext = &rule.Rule{
	ID:       "security/plaintext",
	Title:    "A server that is not on loopback is reached over TLS",
	Problem:  "The server is reached over plain HTTP",
	Why:      "Anyone on the path can read credentials and results, and change what the model is told.",
	Fix:      "Serve https, and refuse or redirect plain HTTP.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"SEC-017"},
	Scope:    rule.Scope{Transports: rule.OnAnyHTTP, Locked: true},
	Check: func(p *rule.Pass) {
		u, err := url.Parse(p.Traffic.Evidence.Target.URL)
		at := slices.IndexFunc(p.Traffic.Exchanges, func(x *view.Exchange) bool { return x.HTTP.Status != 0 })
		switch {
		case err != nil || u.Host == "" || at < 0:
			p.NotMeasured("the cassette holds no URL that answered")
		case u.Scheme == "https":
			p.OK(p.Traffic.Exchanges[at])
		case origin.Loopback(u.String()) || strings.HasSuffix(u.Hostname(), ".localhost"):
			p.NotApplicable("the server was reached over loopback")
		default:
			f := rule.Finding{Subject: "url", Observed: "the server answers plain HTTP at " + wire.Quote(u.Hostname()),
				Expected: "https"}
			if internalHost(u.Hostname()) {
				f.Severity = rule.Warning
			}
			p.Fail(p.Traffic.Exchanges[at], f)
		}
	},
}

// internalHost reports whether a host is on a private network, where a gateway
// in front of it may well have the TLS.
func internalHost(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsPrivate() || !address.IsGlobalUnicast()
	}
	return !strings.Contains(host, ".") || strings.HasSuffix(host, ".internal") || strings.HasSuffix(host, ".local")
}

var attestation = &rule.Rule{
	ID:      "security/attestation",
	Title:   "The handshake carries the attestation that the policy asks for",
	Problem: "The handshake lacks the required attestation",
	Why: "The protocol has no attestation of capabilities. Where your organization defines one, the evidence is " +
		"a value under the policy's key, in the handshake's _meta or among its extensions or experimental " +
		"capabilities. Its signature is not verified.",
	Fix:      "Add the attestation to the result of initialize and of server/discover.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"SEC-025"},
	Check: func(p *rule.Pass) {
		key := p.Policy.Bounds.Attestation
		if key == "" {
			p.NotApplicable("no attestation is required: to require one, set policy.attestationKey in the config")
			return
		}
		for _, c := range p.Conns() {
			if c.Hello == nil {
				continue
			}
			places := []wire.Value{c.Hello.Reply.Result.Get("_meta", key), c.Capabilities().Get("extensions", key),
				c.Capabilities().Get("experimental", key)}
			p.Expect(slices.ContainsFunc(places, func(v wire.Value) bool {
				return v.Str() != "" || v.Len() > 0
			}), c.Hello, rule.Finding{
				Subject: c.Hello.Method, Observed: "the result has nothing under " + wire.Quote(key),
				Expected: "an attestation",
			})
		}
	},
}

var responseSize = &rule.Rule{
	ID:      "security/response-size",
	Title:   "Responses stay within the policy's size",
	Problem: "A response is larger than the policy allows",
	Why: "One large response can fill the model's context. The protocol lets a server declare no bound, so the " +
		"evidence is the size of each response in the cassette.",
	Fix:      "Cut long results short and say so, page them, or return a link to a resource.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"SEC-027"},
	Check: func(p *rule.Pass) {
		bound := p.Policy.Bounds.ResponseBytes
		if bound <= 0 {
			p.NotApplicable("no limit is set: to set one, use policy.maxResponseBytes in the config")
			return
		}
		for _, m := range p.Messages() {
			if size := len(m.JSON.Raw()); m.IsResponse() && size > bound {
				p.Fail(m, rule.Finding{Subject: topic(m), Observed: fmt.Sprintf("a response of %d bytes", size),
					Expected: fmt.Sprintf("at most %d", bound)})
			}
		}
		passIfToolRan(p)
	},
}
