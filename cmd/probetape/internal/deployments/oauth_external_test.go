//go:build unix && external

package deployments

import (
	"bytes"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/cli"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakeca"
)

// behindProvider starts oidc-provider, whose tokens last so many seconds, and a server that trusts it.
func behindProvider(t *testing.T, seconds string, env ...string) (url, issuer string) {
	issuer = "http://" + node(t, "authority.mjs", "SECRET="+fakeauth.MachineSecret, "TTL="+seconds)
	return "http://" + node(t, "notes.mjs", append(env, "ISSUER="+issuer)...) + "/mcp", issuer
}

func loginAsCI(t *testing.T, url string) {
	r, _ := run(t, "login", "--grant", "client-credentials", "--client-id", "ci", "--client-secret-env",
		"MACHINE_SECRET", url)
	r.exits(0)
}

func TestExternalTokensOfARealProvider(t *testing.T) {
	url, issuer := behindProvider(t, "3600")
	check(t, "--before-login", "--auth-origin", issuer, url).exits(0)
	loginAsCI(t, url)
	check(t, "--auth-origin", issuer, url).exits(0)

	stripping := nginx(t, gateway{replicas: []string{strings.TrimSuffix(strings.TrimPrefix(url, "http://"), "/mcp")},
		proxy: soundProxy + `proxy_set_header Authorization "";`})
	check(t, "--bearer-env", "OWN_TOKEN", stripping+"/mcp").exits(4, "no proxy removes it")
	check(t, "--bearer-env", "OWN_TOKEN", url).exits(4, `refused the credential with "Invalid token"`)

	unverified := "http://" + node(t, "notes.mjs", "ISSUER="+issuer, "UNSIGNED=1") + "/mcp"
	loginAsCI(t, unverified)
	check(t, unverified).exits(1, "a wrong signature").blamesOnly(analyzers.Error, "security/token-validation")
}

// user reads the terminal, and at an authorization URL on it fills in the provider's forms.
type user struct {
	t    *testing.T
	seen bytes.Buffer
}

var (
	authorizationURL = regexp.MustCompile(`http://\S+/auth\?\S+`)
	formKind         = regexp.MustCompile(`name="prompt" value="(\w+)"`)
)

func (u *user) Write(text []byte) (int, error) {
	if page := authorizationURL.Find(text); page != nil {
		go u.agree(string(page))
	}
	return u.seen.Write(text)
}

func (u *user) agree(page string) {
	jar, _ := cookiejar.New(nil)
	browser := &http.Client{Jar: jar}
	resp, err := browser.Get(page)
	for err == nil {
		body, _ := io.ReadAll(resp.Body)
		resp.Body.Close()
		kind := formKind.FindSubmatch(body)
		if kind == nil {
			return
		}
		resp, err = browser.PostForm(resp.Request.URL.String(),
			url.Values{"prompt": {string(kind[1])}, "login": {"user"}, "password": {"any"}})
	}
	u.t.Error(err)
}

// The provider rotates the refresh tokens of public clients, and revokes the login if one is used twice.
func TestExternalLoginOutlastsItsTokens(t *testing.T) {
	url, _ := behindProvider(t, "3", "LAG=60")
	terminal := &user{t: t}
	if code := cli.Run(t.Context(), []string{"login", "--no-browser", "--redirect-uri", "http://localhost/back", url},
		nil, terminal, terminal); code != 0 {
		t.Fatalf("exit %d: %s", code, &terminal.seen)
	}
	t.Run("at once", func(t *testing.T) {
		for _, name := range []string{"first", "second"} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				check(t, "--rate", "15", url).exits(0)
			})
		}
	})
	check(t, url).exits(0)
}

// sdkClient reports whether the TypeScript SDK's client connects, or gets as far as the user's login.
func sdkClient(t *testing.T, url string, env ...string) (works bool, output string) {
	client := exec.CommandContext(t.Context(), "node", "--input-type=module")
	client.Dir, client.Env = nodeFolder(t), append(append(os.Environ(), env...), "SERVER="+url)
	client.Stdin = strings.NewReader(read(t, "testdata/login.mjs"))
	out, err := client.CombinedOutput()
	return err == nil, string(out)
}

func TestExternalErrorsBeforeLoginAreWhereTheSDKFails(t *testing.T) {
	resource := func(suffix string) func(*fakeauth.Server) {
		return func(s *fakeauth.Server) {
			s.EditResource = func(doc wire.Map) { doc["resource"] = doc["resource"].(string) + suffix }
		}
	}
	lacking := func(member string) func(*fakeauth.Server) {
		return func(s *fakeauth.Server) { s.EditIssuer = func(doc wire.Map) { delete(doc, member) } }
	}
	openID := func(s *fakeauth.Server) {
		s.Routes[oauthspec.IssuerPath], s.Routes[oauthspec.OpenIDPath] = http.NotFound, s.ServeMetadata
	}
	noPointer := func(s *fakeauth.Server) { s.EditRefusal = func(r *fakeauth.Refusal) { clear(r.Params) } }
	noResource := func(s *fakeauth.Server) { s.Routes[oauthspec.ResourcePath+"/mcp"] = http.NotFound }
	noIssuer := func(s *fakeauth.Server) {
		s.Routes[oauthspec.IssuerPath], s.Routes["/register"] = http.NotFound, http.NotFound
	}
	moved := func(s *fakeauth.Server) {
		s.Routes[oauthspec.IssuerPath] = http.RedirectHandler("/moved", http.StatusFound).ServeHTTP
		s.Routes["/moved"] = s.ServeMetadata
	}
	for name, c := range map[string]struct {
		changes []func(*fakeauth.Server)
		works   bool
	}{
		"sound":                        {nil, true},
		"no pointer":                   {[]func(*fakeauth.Server){noPointer}, true},
		"its own authorization server": {[]func(*fakeauth.Server){noPointer, noResource}, true},
		"OpenID Connect":               {[]func(*fakeauth.Server){openID}, true},
		"redirected metadata":          {[]func(*fakeauth.Server){moved}, true},
		"no discovery":                 {[]func(*fakeauth.Server){noPointer, noResource, noIssuer}, false},
		"no issuer metadata":           {[]func(*fakeauth.Server){noIssuer}, false},
		"a slash":                      {[]func(*fakeauth.Server){resource("/")}, false},
		"another path":                 {[]func(*fakeauth.Server){resource("2")}, false},
		"no response types":            {[]func(*fakeauth.Server){lacking("response_types_supported")}, false},
		"redirected, no token URL":     {[]func(*fakeauth.Server){moved, lacking("token_endpoint")}, false},
		"OpenID Connect with no keys":  {[]func(*fakeauth.Server){openID, lacking("jwks_uri")}, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			auth := fakeauth.New()
			for _, change := range c.changes {
				change(auth)
			}
			url := serve(t, nil, auth.Guard("/mcp", legacyServer().Handler())) + "/mcp"
			if works, output := sdkClient(t, url); works != c.works {
				t.Errorf("the SDK's client works: %v\n%s", works, output)
			}
			check(t, "--before-login", url).exits(map[bool]int{true: 0, false: 1}[c.works])
		})
	}
}

// Node's http2 server answers HTTP/1.1 with 403, unless it is told to allow it.
func TestExternalNodeServerWithOnlyHTTP2(t *testing.T) {
	root, port := fakeca.Root(t), freePort(t)
	trusted, _ := root.Files(t)
	cert, key := root.Issue(t, twoMonths).Files(t)
	origin := strings.TrimPrefix(serve(t, nil, legacyServer().Handler()), "http://")
	url := "https://" + start(t, port, []string{"PORT=" + port, "CERT=" + cert, "KEY=" + key, "ORIGIN=" + origin},
		"node", "testdata/http2.mjs") + "/mcp"
	check(t, "--ca-cert", trusted, url).exits(0, "compat/http2-only")
	if works, _ := sdkClient(t, url, "NODE_EXTRA_CA_CERTS="+trusted); works {
		t.Error("the SDK's client connects")
	}
}
