// Package fakeauth is an OAuth authorization server and a resource server's
// guard, for tests. It is sound until it is given a flaw.
package fakeauth

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"slices"
	"sync"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Tokens that every Server knows.
const (
	Token        = "own-7f3a9c1e5b2d4a68"
	OtherToken   = "other-2e6a4c8b0d1f3a" // a second user's
	ForeignToken = "foreign-0c4e8a2f6b1d" // for another resource
	ReadToken    = "read-5d1b7e3c9a0f2b"  // lacks the scope to call tools
)

// A client that every Server knows, which has the client credentials grant.
const (
	MachineID     = "machine"
	MachineSecret = "secret-9b3e7d1f5a"
)

// JWT is the user's token in that form.
var JWT = encode(`{"alg":"HS256","typ":"JWT"}`) + "." + encode(`{"sub":"user","scope":"notes:read"}`) + "." +
	digest("key")

func encode(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }

// Flaw is one way to be wrong.
type Flaw int

// The flaws.
const (
	AnyToken       Flaw = iota // takes any bearer token
	AnyAudience                // takes a token for another resource
	AnySignature               // reads a JWT and does not verify it
	NoAlgorithm                // verifies a JWT by the algorithm that it names, none included
	TrustsSession              // takes a session id for a credential
	AnyRedirect                // redirects wherever it is asked to
	PrefixRedirect             // redirects to what begins as the registered URI does
	PlainRedirect              // registers plain http off loopback
	NoConsent                  // issues a code without asking
	Deputy                     // forwards to another provider without asking
	ExactResource              // compares the resource's host by case
)

// Refusal is an answer of the guard.
type Refusal struct {
	Status int
	// Scheme and Params make the challenge. With no Scheme there is none.
	Scheme string
	Params map[string]string
	// Error is the OAuth error, which is empty for a request with no credential.
	Error string
}

// Server must be set up before it gets requests.
type Server struct {
	// Issuer is the origin at which Authority is served. By default it is the guard's.
	Issuer string
	Flaws  []Flaw
	// The Edit functions change what is about to be sent.
	EditResource, EditIssuer func(wire.Map)
	EditRefusal              func(*Refusal)
	// Routes replace what is served at a path.
	Routes map[string]http.HandlerFunc

	mu       sync.Mutex
	clients  map[string][]string // redirect URIs, by client id
	grants   map[string]grant    // by code or refresh token
	audience map[string]string   // by access token
	requests []*http.Request
}

// New returns a sound server.
func New() *Server {
	return &Server{Routes: map[string]http.HandlerFunc{}, clients: map[string][]string{}, grants: map[string]grant{},
		audience: map[string]string{}}
}

func (s *Server) has(f Flaw) bool { return slices.Contains(s.Flaws, f) }

// Requests returns those received so far, without their bodies.
func (s *Server) Requests() []*http.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Expire ends the life of every access token that has been issued.
func (s *Server) Expire() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.audience)
}

// Clients counts the registered clients.
func (s *Server) Clients() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.clients)
}

// routed notes each request, and lets Routes answer first.
func (s *Server) routed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.requests = append(s.requests, r.Clone(r.Context()))
		s.mu.Unlock()
		if route := s.Routes[r.URL.Path]; route != nil {
			route(w, r)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func base(r *http.Request) string {
	if r.TLS != nil {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

func (s *Server) issuer(r *http.Request) string { return cmp.Or(s.Issuer, base(r)) }

func reply(w http.ResponseWriter, status int, doc wire.Map, edit func(wire.Map)) {
	if edit != nil {
		edit(doc)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(wire.Encode(doc)))
}
