package auth

import (
	"cmp"
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/mark3labs/mcp-go/client/transport"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// No name under .invalid resolves, so nothing can ever be sent to these.
const (
	remoteRedirect = "https://client.probetape.invalid/callback"
	plainRedirect  = "http://client.probetape.invalid/callback"
	otherRedirect  = "https://other.probetape.invalid/callback"
	// localRedirect is for servers that register native clients only.
	localRedirect = "http://localhost/probetape/callback"
)

// client registers an OAuth client and begins authorization requests for it. It
// follows no redirect and redeems no code.
func (v *survey) client(s *probe.Session) {
	register, authorize := v.issuer.Get("registration_endpoint").Str(), v.issuer.Get("authorization_endpoint").Str()
	f := v.fetcher(s, spec.ProbeOAuthClient)
	defer f.close()
	switch {
	case register != "" && f.allows(register) && f.allows(authorize):
	case v.withheld != "" && (register != "" || !v.issuer.Exists()):
		s.Skip("needs " + string(evidence.SettingAuthOrigin) + " " + v.withheld)
		return
	default:
		s.Inapplicable("no authorization server offers client registration")
		return
	}
	for _, redirect := range []string{remoteRedirect, localRedirect} {
		if client := f.register(spec.StepRegister, register, redirect); client.Exists() {
			f.authorize(authorize, client.Get("client_id").Str(), redirect)
			f.unregister(client)
			f.unregister(f.register(spec.StepRegisterPlain, register, plainRedirect))
			return
		}
	}
	s.Abort("the authorization server refused to register a client")
}

// register returns the new client's record, or Missing.
func (f fetcher) register(step, endpoint, redirect string) wire.Value {
	kind := "web"
	if redirect == localRedirect {
		kind = "native"
	}
	reply := f.do(conn.Out{
		Step: step, Method: http.MethodPost, URL: endpoint, Header: http.Header{"Content-Type": {"application/json"}},
		Body: wire.Encode(wire.Map{
			"client_name": "probetape test client", "application_type": kind, "redirect_uris": []string{redirect},
			"token_endpoint_auth_method": "none",
			"grant_types":                []string{"authorization_code", "refresh_token"},
			"response_types":             []string{"code"},
		}),
	})
	if client := wire.JSON(reply.Body); reply.Status/100 == 2 && client.Get("client_id").Str() != "" {
		return client
	}
	return wire.Value{}
}

// unregister deletes a client where RFC 7592 offers a way.
func (f fetcher) unregister(client wire.Value) {
	if at, token := client.Get("registration_client_uri").Str(),
		client.Get("registration_access_token").Str(); at != "" && token != "" {
		f.do(conn.Out{Step: spec.StepTidy, Method: http.MethodDelete, URL: at, Header: bearer(token)})
	}
}

func (f fetcher) authorize(endpoint, clientID, redirect string) {
	base, path := oauthspec.Split(f.s.Endpoint.URL.String())
	resource := cmp.Or(f.resource.Get("resource").Str(), base+path)
	correct := url.Values{
		"response_type": {"code"}, "client_id": {clientID}, "redirect_uri": {redirect}, "resource": {resource},
		"state":          {"probetape-state"},
		"code_challenge": {transport.GenerateCodeChallenge(rand.Text())}, "code_challenge_method": {"S256"},
	}
	if scopes := f.challenge.Scopes(); len(scopes) > 0 {
		correct.Set("scope", strings.Join(scopes, " "))
	}
	separator := "?"
	if strings.Contains(endpoint, "?") {
		separator = "&"
	}
	ask := func(step, name, value string) {
		query := maps.Clone(correct)
		query.Set(name, value)
		// A server shows where it would redirect, without a login, when it has an error to report.
		if step == spec.StepRedirectedError {
			query.Set("response_type", "none-such")
		}
		f.do(conn.Out{Step: step, URL: endpoint + separator + query.Encode(),
			Header: http.Header{"Accept": {"text/html"}}})
	}
	ask(spec.StepControl, "redirect_uri", redirect)
	host, rest := oauthspec.Split(redirect)
	for _, unregistered := range []string{otherRedirect, redirect + "/other", redirect + "?next=other",
		host + ".other.invalid" + rest} {
		ask(spec.StepOtherRedirect, "redirect_uri", unregistered)
		ask(spec.StepRedirectedError, "redirect_uri", unregistered)
	}
	if after, found := strings.CutPrefix(resource, base); found {
		ask(spec.StepUpperResource, "resource", strings.ToUpper(base)+after)
	}
}
