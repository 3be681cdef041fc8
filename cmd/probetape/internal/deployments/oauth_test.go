package deployments

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
)

// expiring serves a server behind OAuth, whose issued tokens all expire at each request for the prompts.
func expiring(t *testing.T, auth *fakeauth.Server) string {
	var repeat atomic.Bool
	return serve(t, nil, inFront(auth.Guard("/mcp", legacyServer().Handler()),
		func(_ http.ResponseWriter, m wire.Message) bool {
			if m.Method == "prompts/list" && !repeat.Swap(!repeat.Load()) {
				auth.Expire()
			}
			return false
		})) + "/mcp"
}

// holdsNoToken expects that several tokens were sent, and that the cassette has none of them.
func (r result) holdsNoToken(auth *fakeauth.Server) {
	r.Helper()
	ev, err := cassettes.Load(r.cassette)
	if err != nil {
		r.Fatal(err)
	}
	kept, tokens := wire.Encode(ev)+r.stderr, map[string]bool{}
	for _, request := range auth.Requests() {
		if token, issued := strings.CutPrefix(request.Header.Get("Authorization"), "Bearer access-"); issued {
			if tokens[token] = true; strings.Contains(kept, token) {
				r.Fatal("a token is in the cassette or in a message")
			}
		}
	}
	if len(tokens) < 2 || strings.Contains(kept, fakeauth.MachineSecret) {
		r.Errorf("%d tokens were sent, or the secret is kept", len(tokens))
	}
}

func loginAsMachine(t *testing.T, args ...string) result {
	r, _ := run(t, append([]string{"login", "--grant", "client-credentials", "--client-id", fakeauth.MachineID},
		args...)...)
	return r
}

func TestAMachineLoginIsRenewedDuringARun(t *testing.T) {
	auth := fakeauth.New()
	url := expiring(t, auth)
	loginAsMachine(t, url).exits(2, "needs --client-id and --client-secret-env")
	loginAsMachine(t, "--client-secret-env", "WRONG_SECRET", url).exits(2, "invalid_client")
	loginAsMachine(t, "--client-secret-env", "MACHINE_SECRET", "--issuer", "https://login.invalid", url).
		exits(2, `and not "https://login.invalid"`)
	loginAsMachine(t, "--client-secret-env", "MACHINE_SECRET", url).exits(0)
	check(t, url).exits(0).blamesOnly(analyzers.Warning).holdsNoToken(auth)
}

func TestAMachineLoginFromTheConfig(t *testing.T) {
	auth := fakeauth.New()
	url := expiring(t, auth)
	config := func(secret string) string {
		return write(t, t.TempDir(), "probetape.yaml", "servers:\n  - name: s\n    url: "+url+"\n    login:\n"+
			"      grant: client-credentials\n      clientId: "+fakeauth.MachineID+"\n      clientSecret: ${"+secret+
			"}\n")
	}
	check(t, "--config", config("MACHINE_SECRET")).exits(0).blamesOnly(analyzers.Warning).holdsNoToken(auth)
	check(t, "--config", config("WRONG_SECRET")).exits(4, "invalid_client")
	check(t, url).exits(4, "wants a credential") // Nothing was saved.
}

func TestATokenThatExpiresEndsTheRun(t *testing.T) {
	var expired atomic.Bool
	url := serve(t, nil, inFront(fakeauth.New().Guard("/mcp", legacyServer().Handler()),
		func(w http.ResponseWriter, m wire.Message) bool {
			if !expired.Load() && m.Method != "prompts/list" {
				return false
			}
			expired.Store(true)
			w.WriteHeader(http.StatusUnauthorized)
			return true
		}))
	r := check(t, "--bearer-env", "OWN_TOKEN", url+"/mcp").exits(4, "has expired").blamesOnly(analyzers.Warning)
	if r.Outcome != "incomplete" {
		t.Errorf("the run is %s", r.Outcome)
	}
}

func TestTheScopeOfA403IsNamed(t *testing.T) {
	url := serve(t, nil, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("WWW-Authenticate", `Bearer error="insufficient_scope", scope="notes:write"`)
		w.WriteHeader(http.StatusForbidden)
	}))
	check(t, "--bearer-env", "READ_TOKEN", url+"/mcp").exits(4, `lacks the scope "notes:write"`).without("is current")
}

func TestAServerThatGuardsAllButTheHandshake(t *testing.T) {
	open := legacyServer().Handler()
	guarded := fakeauth.New().Guard("/mcp", open)
	url := serve(t, nil, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if bytes.Contains(body, []byte("initialize")) {
			open.ServeHTTP(w, r)
		} else {
			guarded.ServeHTTP(w, r)
		}
	})) + "/mcp"
	if r := check(t, url).exits(4, "wants a credential").blamesOnly(analyzers.Warning); r.Outcome != "incomplete" {
		t.Errorf("the run is %s", r.Outcome)
	}
	check(t, "--before-login", url).exits(0)
	check(t, "--bearer-env", "WRONG_SECRET", url).exits(4, "refused the credential").without("had accepted")
	check(t, "--bearer-env", "OWN_TOKEN", url).exits(0)
}

func TestADeployIsGatedWithNoCredential(t *testing.T) {
	protected := func(change func(*fakeauth.Server)) string {
		auth := fakeauth.New()
		change(auth)
		return serve(t, nil, auth.Guard("/mcp", legacyServer().Handler())) + "/mcp"
	}
	sound := protected(func(*fakeauth.Server) {})
	check(t, sound).exits(4, "wants a credential").blamesOnly(analyzers.Warning)
	check(t, "--before-login", "--bearer-env", "OWN_TOKEN", sound).exits(2, "sends no credential")
	loginAsMachine(t, "--client-secret-env", "MACHINE_SECRET", sound).exits(0)
	gate := check(t, "--before-login", sound).exits(0).without("using the token")
	for format, want := range map[string]string{"text": "only what a client meets before login", "tap": "\nok 1",
		"json": `"verdict": "pass"`, "sarif": `"executionSuccessful": true`} {
		if r, out := run(t, "analyze", "--before-login", "--format", format, gate.cassette); r.code != 0 ||
			!strings.Contains(out, want) || strings.Contains(out, "UNREACHABLE") {
			t.Errorf("%s: exit %d\n%s", format, r.code, out)
		}
	}
	check(t, "--before-login", serve(t, nil, legacyServer().Handler())+"/mcp").exits(1).blamesOnly(analyzers.Warning)

	slash := protected(func(auth *fakeauth.Server) {
		auth.EditResource = func(doc wire.Map) { doc["resource"] = doc["resource"].(string) + "/" }
	})
	check(t, slash).exits(1, "trailing slash")

	// This one may take a fixed key, unless the user says that a login is expected.
	silent := protected(func(auth *fakeauth.Server) {
		auth.Routes[oauthspec.ResourcePath+"/mcp"], auth.Routes[oauthspec.IssuerPath] = http.NotFound, http.NotFound
		auth.EditRefusal = func(r *fakeauth.Refusal) { clear(r.Params) }
	})
	check(t, silent).exits(4, "protocol/resource-metadata")
	check(t, "--before-login", silent).exits(1, "protocol/resource-metadata")

	var issuer string
	apart := protected(func(auth *fakeauth.Server) {
		issuer = serve(t, nil, auth.Authority())
		auth.Issuer = issuer
	})
	check(t, "--before-login", apart).exits(4, "needs --auth-origin "+issuer)
	check(t, "--before-login", "--auth-origin", issuer, apart).exits(0)
}
