package capture

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

var (
	ownToken     = http.Header{"Authorization": {"Bearer " + fakeauth.Token}}
	registration = []evidence.Effect{evidence.EffectRegister}
)

// TestAuthorize stops short of Execute, so no target in it is ever contacted.
func TestAuthorize(t *testing.T) {
	const secure, plain, proof = "https://mcp.invalid/mcp", "http://mcp.invalid/mcp", "probetape-proof="
	calls := Options{Consent: []evidence.Effect{evidence.EffectCall}}
	for name, c := range map[string]struct {
		target Target
		opts   Options
		want   string
	}{
		"reading a remote server": {Target{URL: secure, Credential: ownToken}, Options{}, ""},
		"reading over plain http": {Target{URL: plain}, Options{}, ""},
		"samples": {Target{URL: secure},
			Options{Samples: make([]Sample, 1), Consent: []evidence.Effect{evidence.EffectSample}}, ""},
		"calls on loopback":        {Target{URL: "http://localhost:1/mcp", Credential: ownToken}, calls, ""},
		"calls on a remote server": {Target{URL: secure}, calls, proof},
		"remote registration":      {Target{URL: secure}, Options{Consent: registration}, proof},
		"calls over plain http":    {Target{URL: plain}, calls, "loopback only"},
		"a token over plain http":  {Target{URL: plain, Credential: ownToken}, Options{}, "loopback only"},
		"a foreign token, plain http": {Target{URL: plain},
			Options{Authorization: Authorization{ForeignToken: fakeauth.ForeignToken}}, "loopback only"},
		"its own token as foreign": {Target{URL: secure, Credential: ownToken},
			Options{Authorization: Authorization{ForeignToken: fakeauth.Token}}, "own credential"},
		"an origin with a path": {Target{URL: secure},
			Options{Authorization: Authorization{Origins: []string{secure}}}, string(evidence.SettingAuthOrigin)},
		"an origin of plain http": {Target{URL: secure},
			Options{Authorization: Authorization{Origins: []string{"http://mcp.invalid"}}},
			string(evidence.SettingAuthOrigin)},
		"calls by a remote proxy": {Target{Command: []string{"npx", "mcp-remote", secure}}, calls,
			"through a proxy"},
		"calls by a local proxy": {Target{Command: []string{"npx", "mcp-remote", "http://localhost:1/mcp"}}, calls,
			""},
		"reading by a remote proxy": {Target{Command: []string{"npx", "mcp-remote", secure}}, Options{}, ""},
		"a server with an upstream": {Target{Command: []string{"server", "--api=" + secure}}, calls, ""},
	} {
		run := &probe.Run{Log: eventlog.New(redact.New())}
		if c.target.URL != "" {
			t.Cleanup(c.target.reach(run, nil))
		}
		c.opts.Authorization.StateDir = t.TempDir()
		if err := authorize(run, c.target, c.opts); (err == nil) != (c.want == "") ||
			err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func listenAt(t *testing.T, h http.Handler) string {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return server.URL
}

// issueProof returns the line, and options with which it is pending.
func issueProof(t *testing.T, target Target) (string, Options) {
	t.Helper()
	opts := Options{Consent: registration, Authorization: Authorization{RequireProof: true, StateDir: t.TempDir()}}
	var issued *ProofIssuedError
	if ev, err := Run(t.Context(), target, opts); ev != nil || !errors.As(err, &issued) {
		t.Fatalf("no proof was issued: %v", err)
	}
	return issued.Line, opts
}

func TestProofComesBeforeEveryProbe(t *testing.T) {
	for era, setup := range map[string]func(*fakemcp.Server){"legacy": fakemcp.Legacy, "modern": fakemcp.Modern,
		"dual": func(*fakemcp.Server) {}} {
		mcp, guard, instructions := fakemcp.New(), fakeauth.New(), make(chan string, 1)
		setup(mcp)
		mcp.EditResult("", func(r *fakemcp.Request, result wire.Map) {
			if r.Method == "initialize" || r.Method == "server/discover" {
				text := <-instructions
				result["instructions"] = text
				instructions <- text
			}
		})
		instructions <- "Be kind."
		target := Target{URL: listenAt(t, guard.Guard("/mcp", mcp.Handler())) + "/mcp", Credential: ownToken}
		line, opts := issueProof(t, target)
		if n := len(guard.Requests()); n > 0 {
			t.Errorf("%s: issuing the proof made %d requests", era, n)
		}
		// The most that a handshake takes is discover, initialize, initialized and DELETE.
		if _, err := Run(t.Context(), target, opts); !errors.Is(err, ErrDenied) || len(guard.Requests()) > 4 {
			t.Errorf("%s: without the proof: %v, after %d requests", era, err, len(guard.Requests()))
		}
		instructions <- <-instructions + "\n" + line
		if ev, err := Run(t.Context(), target, opts); err != nil || ev.Outcome != evidence.Complete ||
			!slices.Equal(ev.Consent, registration) {
			t.Errorf("%s: with the proof: %v, %s, consent %v", era, err, ev.Outcome, ev.Consent)
		}
		if _, err := Run(t.Context(), target, opts); !errors.As(err, new(*ProofIssuedError)) {
			t.Errorf("%s: with a used proof: %v", era, err)
		}
	}
}

func TestLockedServerGetsNoRegistrationWithoutTheProof(t *testing.T) {
	guard := fakeauth.New()
	target := Target{URL: listenAt(t, guard.Guard("/mcp", fakemcp.New().Handler())) + "/mcp"}
	_, opts := issueProof(t, target)
	_, err := Run(t.Context(), target, opts)
	if !errors.Is(err, ErrDenied) || slices.ContainsFunc(guard.Requests(), func(r *http.Request) bool {
		return r.URL.Path == "/register"
	}) {
		t.Errorf("a client was registered, or the run was not denied: %v", err)
	}
}

func TestOAuthProbesKeepToAllowedOriginsAndSendNoCredential(t *testing.T) {
	authority, guard := fakeauth.New(), fakeauth.New()
	guard.Issuer = listenAt(t, authority.Authority())
	target := Target{URL: listenAt(t, guard.Guard("/mcp", fakemcp.New().Handler())) + "/mcp", Credential: ownToken}
	opts := Options{Consent: registration, Authorization: Authorization{ForeignToken: fakeauth.ForeignToken}}
	if _, err := Run(t.Context(), target, opts); err != nil || len(authority.Requests()) > 0 {
		t.Fatalf("%d requests to an origin that was not allowed: %v", len(authority.Requests()), err)
	}
	opts.Authorization.Origins = []string{guard.Issuer + "/"}
	ev, err := Run(t.Context(), target, opts)
	if err != nil || !slices.ContainsFunc(authority.Requests(), func(r *http.Request) bool {
		return r.URL.Path == "/authorize"
	}) || authority.Clients() > 0 {
		t.Fatalf("no authorization request, or %d clients left: %v", authority.Clients(), err)
	}
	holdsToken := func(text string) bool {
		return strings.Contains(text, fakeauth.Token) || strings.Contains(text, fakeauth.ForeignToken)
	}
	for _, r := range append(guard.Requests(), authority.Requests()...) {
		if r.URL.Path != "/mcp" && holdsToken(r.Header.Get("Authorization")) {
			t.Errorf("%s got a token", r.URL)
		}
	}
	if holdsToken(wire.Encode(ev)) {
		t.Error("the evidence holds a token")
	}
}

func TestOpenServerGetsNoAuthorizationRequest(t *testing.T) {
	ev, err := Run(t.Context(), Target{URL: listenAt(t, fakemcp.New().Handler()) + "/mcp"},
		Options{Consent: registration})
	if err != nil || ev.Outcome != evidence.Complete {
		t.Fatal(err, ev.Reason)
	}
	for _, p := range authProbes(Options{}) {
		if slices.ContainsFunc(ev.Events, func(e evidence.Event) bool { return e.Probe == string(p.ID) }) {
			t.Errorf("%s sent a request", p.ID)
		}
	}
}
