package credential

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
)

// protectedURL serves a resource that answers 200 to a good token, with its
// authorization server on another origin.
func protectedURL(t *testing.T, auth *fakeauth.Server) string {
	t.Setenv("PROBETAPE_STATE_DIR", t.TempDir())
	authority := httptest.NewServer(auth.Authority())
	auth.Issuer = authority.URL
	resource := httptest.NewServer(auth.Guard("/mcp", http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})))
	t.Cleanup(authority.Close)
	t.Cleanup(resource.Close)
	return resource.URL + "/mcp"
}

// logIn agrees on the consent page, and lets tamper change the way back.
func logIn(t *testing.T, endpoint string, tamper func(url.Values)) (page string, err error) {
	return logInWith(t, Login{URL: endpoint}, tamper)
}

func logInWith(t *testing.T, login Login, tamper func(url.Values)) (page string, err error) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	browser := http.Client{CheckRedirect: func(r *http.Request, _ []*http.Request) error {
		query := r.URL.Query()
		tamper(query)
		r.URL.RawQuery = query.Encode()
		return nil
	}}
	login.Visit = func(at string) {
		page = at
		go func() {
			resp, err := browser.PostForm(at, nil)
			if err != nil || resp.Body.Close() != nil || resp.StatusCode != http.StatusOK {
				cancel()
			}
		}()
	}
	err = login.Run(ctx)
	return page, err
}

func untouched(url.Values) {}

// savedToken returns the saved header, which the resource has to accept.
func savedToken(t *testing.T, endpoint string) string {
	t.Helper()
	header, err := Saved(t.Context(), endpoint, TLS{}, "")
	if err != nil {
		t.Fatal(err)
	}
	req, _ := http.NewRequest(http.MethodPost, endpoint, nil)
	req.Header.Set("Authorization", header)
	resp, err := http.DefaultClient.Do(req)
	if err != nil || resp.Body.Close() != nil || resp.StatusCode != http.StatusOK {
		t.Fatalf("the saved token was not accepted: %v", err)
	}
	return header
}

func expire(t *testing.T, endpoint string) {
	t.Helper()
	file, _ := fileFor(endpoint)
	login, err := file.Load()
	if err != nil {
		t.Fatal(err)
	}
	login.Token.ExpiresAt = time.Now().Add(-time.Hour)
	if err := file.Save(login); err != nil {
		t.Fatal(err)
	}
}

func TestLoginIsPrivateAndForTheExactURL(t *testing.T) {
	endpoint := protectedURL(t, fakeauth.New())
	if page, err := logIn(t, endpoint, untouched); err != nil || !strings.Contains(page, "scope=notes%3Aread") {
		t.Fatal(page, err)
	}
	savedToken(t, endpoint)
	file, _ := fileFor(endpoint)
	if info, err := os.Stat(string(file)); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v: %v", info, err)
	}
	for _, other := range []string{endpoint + "/", endpoint + "?team=2",
		strings.Replace(endpoint, "127.0.0.1", "localhost", 1)} {
		if header, err := Saved(t.Context(), other, TLS{}, ""); header != "" || err != nil {
			t.Errorf("%s has a token: %v", other, err)
		}
	}
	for _, want := range []bool{true, false} {
		if found, err := Forget(endpoint); found != want || err != nil {
			t.Errorf("Forget: %v, %v", found, err)
		}
	}
}

func TestExpiredLoginIsRefreshedEachTime(t *testing.T) {
	auth := fakeauth.New()
	endpoint := protectedURL(t, auth)
	if _, err := logIn(t, endpoint, untouched); err != nil {
		t.Fatal(err)
	}
	// The second refresh works only if the rotated refresh token was saved.
	for range 2 {
		before := savedToken(t, endpoint)
		expire(t, endpoint)
		if savedToken(t, endpoint) == before {
			t.Error("the token was not refreshed")
		}
	}
	auth.Routes["/token"] = http.NotFound
	expire(t, endpoint)
	if header, err := Saved(t.Context(), endpoint, TLS{}, ""); header != "" || err == nil {
		t.Errorf("a failed refresh gave %q, %v", header, err)
	}
}

func TestLoginRefuses(t *testing.T) {
	member := func(name string, value any) func(wire.Map) { return func(doc wire.Map) { doc[name] = value } }
	for want, c := range map[string]struct {
		resource, issuer func(wire.Map)
		tamper           func(url.Values)
	}{
		"another resource":  {resource: member("resource", "http://localhost/other")},
		"declares issuer":   {issuer: member("issuer", "http://localhost/other")},
		"PKCE":              {issuer: member("code_challenge_methods_supported", nil)},
		"--client-id":       {issuer: member("registration_endpoint", nil)},
		"issuer mismatch":   {tamper: func(q url.Values) { q.Set("iss", "http://localhost/other") }},
		"access_denied":     {tamper: func(q url.Values) { q.Set("error", "access_denied") }},
		"did not come back": {tamper: func(q url.Values) { q.Set("state", "another") }},
	} {
		auth := fakeauth.New()
		auth.EditResource, auth.EditIssuer = c.resource, c.issuer
		endpoint := protectedURL(t, auth)
		_, err := logIn(t, endpoint, c.tamper)
		if header, _ := Saved(t.Context(), endpoint, TLS{}, ""); err == nil || !strings.Contains(err.Error(), want) ||
			header != "" {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestLoginFindsAServerThatIsItsOwnIssuer(t *testing.T) {
	t.Setenv("PROBETAPE_STATE_DIR", t.TempDir())
	auth := fakeauth.New()
	auth.Routes[oauthspec.ResourcePath+"/mcp"] = http.NotFound
	server := httptest.NewServer(auth.Guard("/mcp", http.NotFoundHandler()))
	defer server.Close()
	a := newAccount(server.URL+"/mcp", TLS{})
	if _, err := a.discover(t.Context(), server.URL+"/mcp"); err != nil {
		t.Fatal(err)
	}
	if err := a.enrol(t.Context(), a.handler("http://localhost/callback", nil)); err != nil || auth.Clients() != 1 {
		t.Errorf("%d clients: %v", auth.Clients(), err)
	}
}

func TestGuard(t *testing.T) {
	const remote, local = "https://mcp.invalid/mcp", "http://localhost:1/mcp"
	for _, c := range []struct {
		server, to string
		allowed    bool
	}{
		{remote, "https://login.invalid/a", true}, {local, "https://login.invalid/a", true},
		{local, "http://127.0.0.1:2/a", true},
		{remote, "http://login.invalid/a", false}, {remote, "http://127.0.0.1:2/a", false}, {local, "file:///a", false},
	} {
		if err := (guard{server: c.server}).check(c.to); (err == nil) != c.allowed {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

// The fake server's refresh tokens are good for one use.
func TestRunsThatRenewAtOnceShareOneToken(t *testing.T) {
	endpoint := protectedURL(t, fakeauth.New())
	if _, err := logIn(t, endpoint, untouched); err != nil {
		t.Fatal(err)
	}
	refused := savedToken(t, endpoint)
	headers := make([]string, 8)
	var runs sync.WaitGroup
	for i := range headers {
		runs.Go(func() {
			var err error
			if headers[i], err = Saved(t.Context(), endpoint, TLS{}, refused); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	if current := savedToken(t, endpoint); current == refused ||
		!slices.Equal(slices.Compact(headers), []string{current}) {
		t.Error("the runs did not all get the one new token")
	}
}

func TestAuthorizationRequest(t *testing.T) {
	offering := func(doc wire.Map) { doc["scopes_supported"] = []string{"notes:read", "offline_access"} }
	for name, c := range map[string]struct {
		login                   Login
		issuer                  func(wire.Map)
		scope, prompt, redirect string
	}{
		"plain":   {scope: "notes:read", redirect: `^http://127\.0\.0\.1:\d+/callback$`},
		"offered": {issuer: offering, scope: "notes:read offline_access", prompt: "consent"},
		"asked":   {login: Login{Scopes: []string{"offline_access"}}, scope: "offline_access", prompt: "consent"},
		"chosen":  {login: Login{Scopes: []string{"a"}}, issuer: offering, scope: "a"},
		"localhost": {login: Login{RedirectURI: "http://localhost/oauth/back"}, scope: "notes:read",
			redirect: `^http://localhost:\d+/oauth/back$`},
	} {
		auth := fakeauth.New()
		auth.EditIssuer = c.issuer
		c.login.URL = protectedURL(t, auth)
		page, err := logInWith(t, c.login, untouched)
		_, rawQuery, _ := strings.Cut(page, "?")
		q, _ := url.ParseQuery(rawQuery)
		if err != nil || q.Get("scope") != c.scope || q.Get("prompt") != c.prompt ||
			!regexp.MustCompile(c.redirect).MatchString(q.Get("redirect_uri")) {
			t.Errorf("%s: %v: %v", name, q, err)
		}
	}
	if err := (Login{RedirectURI: "http://app.invalid/back"}).Run(t.Context()); err == nil ||
		!strings.Contains(err.Error(), "this machine") {
		t.Errorf("a redirect to another machine: %v", err)
	}
}
