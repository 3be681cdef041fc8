package faults

import (
	"crypto/x509"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func authFaults() []fault {
	return slices.Concat(accessFaults(), metadataFaults(), issuerFaults(), deploymentFaults())
}

// site is an MCP server behind OAuth, and the run that examines it. It is
// served over TLS and given a sound credential.
type site struct {
	*run
	auth *fakeauth.Server
	mcp  *fakemcp.Server
	// open leaves the guard out, and apart puts the authorization server on an
	// origin of its own, which the run is allowed.
	open, apart bool
	wrap        func(http.Handler) http.Handler
}

// guarded makes a fault's tune. The setups are for the control too.
func guarded(inject func(*site), setups ...func(*site)) func(*testing.T, *run) {
	return func(t *testing.T, r *run) {
		s := &site{run: r, auth: fakeauth.New(), mcp: fakemcp.New()}
		r.target = capture.Target{Credential: http.Header{"Authorization": {"Bearer " + fakeauth.Token}},
			RootCAs: x509.NewCertPool()}
		for _, setup := range setups {
			setup(s)
		}
		if r.injected {
			inject(s)
		}
		s.serve(t)
	}
}

func (s *site) serve(t *testing.T) {
	listen := func(h http.Handler) string {
		server := httptest.NewTLSServer(h)
		t.Cleanup(server.Close)
		s.target.RootCAs.AddCert(server.Certificate())
		return server.URL
	}
	if s.apart {
		s.auth.Issuer = listen(s.auth.Authority())
		s.opts.Authorization.Origins = []string{s.auth.Issuer}
	}
	handler, path := s.mcp.Handler(), "/mcp"
	if s.target.Transport == evidence.SSE {
		handler, path = s.mcp.SSEHandler(), "/sse"
	}
	if !s.open {
		handler = s.auth.Guard(path, handler)
	}
	if s.wrap != nil {
		handler = s.wrap(handler)
	}
	s.target.URL = listen(handler) + path
}

func withJWT(s *site)     { s.target.Credential.Set("Authorization", "Bearer "+fakeauth.JWT) }
func lockedOut(s *site)   { s.target.Credential = nil }
func issuerApart(s *site) { s.apart = true }
func overSSE(s *site)     { s.target.Transport = evidence.SSE; fakemcp.Legacy(s.mcp) }
func registering(s *site) { s.opts.Consent = append(s.opts.Consent, evidence.EffectRegister) }
func withForeign(s *site) { s.opts.Authorization.ForeignToken = fakeauth.ForeignToken }
func underScoped(s *site) { s.target.Credential.Set("Authorization", "Bearer "+fakeauth.ReadToken) }

func speaking(r spec.Revision) func(*site) {
	return func(s *site) { s.mcp.Revisions = []spec.Revision{r} }
}

func flawed(flaw fakeauth.Flaw) func(*site) {
	return func(s *site) { s.auth.Flaws = append(s.auth.Flaws, flaw) }
}

func refusing(edit func(*fakeauth.Refusal)) func(*site) {
	return func(s *site) { s.auth.EditRefusal = edit }
}

func unserved(paths ...string) func(*site) {
	return func(s *site) {
		for _, path := range paths {
			s.auth.Routes[path] = http.NotFound
		}
	}
}

// setMember changes one member of a document. Nil removes it.
func setMember(name string, value any) func(wire.Map) {
	return func(doc wire.Map) {
		if doc[name] = value; value == nil {
			delete(doc, name)
		}
	}
}

func resourceWith(name string, value any) func(*site) {
	return func(s *site) { s.auth.EditResource = setMember(name, value) }
}

func issuerWith(name string, value any) func(*site) {
	return func(s *site) { s.auth.EditIssuer = setMember(name, value) }
}
