package oauth

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// clientSteps holds the requests made as a newly registered client, by step.
var clientSteps = rule.Shared(func(t *view.Traffic) map[string][]*view.Exchange {
	steps := map[string][]*view.Exchange{}
	for _, x := range t.Exchanges {
		if x.Probe == spec.ProbeOAuthClient {
			steps[x.Step] = append(steps[x.Step], x)
		}
	}
	return steps
})

// location returns where a response sends the browser. It is empty for no redirect.
func location(x *view.Exchange) *url.URL {
	if from, err := url.Parse(x.HTTP.URL); err == nil && x.HTTP.Status/100 == 3 {
		if to, err := from.Parse(x.HTTP.Header.Get("Location")); err == nil {
			return to
		}
	}
	return &url.URL{}
}

// asked returns a parameter of an authorization request.
func asked(x *view.Exchange, name string) string {
	_, query, _ := strings.Cut(x.HTTP.URL, "?")
	values, _ := url.ParseQuery(query)
	return values.Get(name)
}

// returnsTo reports whether a response sends the browser to the redirect_uri of its request.
func returnsTo(x *view.Exchange) bool {
	want, err := url.Parse(asked(x, "redirect_uri"))
	to := location(x)
	if err != nil || to.Host == "" || to.Host != want.Host || to.Path != want.Path {
		return false
	}
	for name := range want.Query() {
		if !to.Query().Has(name) {
			return false
		}
	}
	return true
}

func oauthError(x *view.Exchange) string {
	return cmp.Or(location(x).Query().Get("error"), wire.JSON(x.HTTP.Body).Get("error").Str())
}

// proceeds reports whether an authorization request was accepted.
func proceeds(x *view.Exchange) bool {
	return hasOwnStatus(x) && x.HTTP.Status < httpspec.StatusBadRequest && oauthError(x) == ""
}

func describe(x *view.Exchange) string {
	if x.HTTP.Status/100 == 3 {
		return "a redirect to " + wire.Quote(x.HTTP.Header.Get("Location"))
	}
	return x.Outcome()
}

// needClient returns the correct authorization request, or says why there is none.
func needClient(p *rule.Pass) *view.Exchange {
	if controls := clientSteps(p)[spec.StepControl]; len(controls) > 0 {
		return controls[0]
	}
	issuers := needIssuers(p)
	if len(issuers) > 0 && issuers[0].JSON.Get("registration_endpoint").Str() == "" {
		p.NotApplicable("the authorization server offers no client registration")
	} else if len(issuers) > 0 {
		p.NotMeasured(needsRegistration(p))
	}
	return nil
}

func needsRegistration(p *rule.Pass) string {
	for _, run := range p.Traffic.Evidence.Probes {
		if run.Probe == string(spec.ProbeOAuthClient) && run.Reason != "" {
			return run.Reason
		}
	}
	return "the cassette lacks the probe: capture again"
}

// byNewClient names ProbeAccess, which runs without consent, so that a server
// without OAuth is out of scope and is not told to allow registration.
var byNewClient = rule.Probe(spec.ProbeAccess, spec.ProbeOAuthClient)

var redirectURIs = &rule.Rule{
	ID:      "security/redirect-uris",
	Title:   "The authorization server redirects only to exactly the registered URI",
	Problem: "The authorization server accepts an unsafe redirect URI",
	Why:     "Otherwise a link to the real login page can deliver the user's code, or the user, to another site.",
	Fix: "Compare redirect_uri with the registered values exactly, and on a mismatch show an " +
		"error and do not redirect. Register only https and localhost URIs.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-as-redirect-uris"},
	Aliases:      []string{"PP-16", "SEC-031"},
	Sources:      []string{securityPage + "#open-redirection"},
	Scope:        overHTTP,
	Needs:        byNewClient,
	Check: func(p *rule.Pass) {
		control, steps := needClient(p), clientSteps(p)
		if control == nil {
			return
		}
		requirement := ifBinding(p, "auth-as-redirect-uris")
		refused, tried := 0, slices.Concat(steps[spec.StepOtherRedirect], steps[spec.StepRedirectedError])
		for _, x := range tried {
			switch {
			case returnsTo(x):
				fail(p, view.Together(x, control), rule.Finding{
					Requirement: requirement, Subject: "redirect_uri", Expected: "an error, and no redirect",
					Observed: fmt.Sprintf("a client registered for %s was redirected to %s",
						asked(control, "redirect_uri"), asked(x, "redirect_uri")),
				})
			case !proceeds(control):
				p.Undecided("the correct authorization request got " + describe(control) +
					", so a refusal shows nothing")
			case hasOwnStatus(x) && !proceeds(x), returnsTo(control) && location(x).Host == location(control).Host:
				refused++
			default:
				p.Undecided("an unregistered redirect_uri was not refused at once; it may be after the login, " +
					"which is not followed")
			}
		}
		if refused > 0 && refused == len(tried) {
			p.OK(control)
		}
		for _, x := range steps[spec.StepRegisterPlain] {
			if client := wire.JSON(x.HTTP.Body); x.HTTP.Status/100 == 2 &&
				strings.HasPrefix(client.Get("redirect_uris").Index(0).Str(), "http:") {
				fail(p, x, rule.Finding{
					Severity: rule.Warning, Requirement: requirement, Subject: x.Step,
					Observed: "a client was registered for " + client.Get("redirect_uris").Index(0).String(),
					Expected: "only https and localhost URIs",
				})
			}
		}
	},
}

var clientConsent = &rule.Rule{
	ID:      "security/client-consent",
	Title:   "The user is asked before a newly registered client gets access",
	Problem: "A newly registered client gets access without the user being asked",
	Why: "Anybody can register a client. A server that forwards it under its own client id, to a provider " +
		"that remembers the user's consent, hands that user's access to whoever sent the link. The evidence is the " +
		"first response to an authorization request.",
	Fix: "Show a consent page that names the client and its redirect URI, before issuing a code or " +
		"forwarding to another provider.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"auth-proxy-consent"},
	Aliases:      []string{"PP-17", "SEC-031"},
	Scope:        overHTTP,
	Needs:        byNewClient,
	Check: func(p *rule.Pass) {
		x := needClient(p)
		if x == nil {
			return
		}
		to := location(x)
		upstreamID := to.Query().Get("client_id")
		f := rule.Finding{Subject: "authorization request", Expected: "a page that asks the user first"}
		switch {
		case !proceeds(x):
			p.Undecided("the authorization request got " + describe(x))
		case x.HTTP.Status == httpspec.StatusOK:
			p.OK(x)
		case returnsTo(x) && to.Query().Has("code"):
			f.Observed = "a new client got an authorization code with no login and no consent"
			fail(p, x, f)
		case upstreamID != "" && upstreamID != asked(x, "client_id") && to.Query().Has("redirect_uri") &&
			origin.Of(to.String()) != origin.Of(x.HTTP.URL):
			// A server may still ask when the provider sends the user back, which is too late by the specification.
			f.Requirement, f.Observed = ifBinding(p, "auth-proxy-consent"),
				"a new client was forwarded to "+wire.Quote(origin.Of(to.String()))+" at once, under another client id"
			fail(p, x, f)
		default:
			p.Undecided("the authorization request was redirected, and no redirect is followed")
		}
	},
}
