package capture

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func TestRedirectShowsNoProof(t *testing.T) {
	target := Target{URL: listenAt(t, http.RedirectHandler("/moved", http.StatusTemporaryRedirect))}
	_, opts := issueProof(t, target)
	if _, err := Run(t.Context(), target, opts); !errors.Is(err, ErrDenied) {
		t.Error(err)
	}
}

func TestCredentialIsMissingOrRefused(t *testing.T) {
	guarded := fakeauth.New().Guard("/mcp", fakemcp.New().Handler())
	byError := fakemcp.New()
	byError.Around(func(r *fakemcp.Request, _ fakemcp.Handler) wire.Map {
		return r.Fail(-32001, "Authentication required")
	})
	open := fakemcp.New()
	fakemcp.Modern(open)
	afterHandshake := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get(spec.HeaderMethod) == "server/discover" {
			open.Handler().ServeHTTP(w, r)
		} else {
			guarded.ServeHTTP(w, r)
		}
	})
	for name, h := range map[string]http.Handler{"401": guarded, "JSON-RPC error": byError.Handler(),
		"after the handshake": afterHandshake} {
		url := listenAt(t, h) + "/mcp"
		for want, credential := range map[string]http.Header{"wants a credential": nil,
			"refused the credential": {"Authorization": {"Bearer stale-12345"}}} {
			if ev, err := Run(t.Context(), Target{URL: url, Credential: credential}, Options{}); ev == nil ||
				!errors.Is(err, ErrDenied) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", name, err, want)
			}
		}
	}
}
