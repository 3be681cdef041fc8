package faults

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// withCORS admits pages on this machine.
func withCORS(allowed, exposed string) func(http.Handler) http.Handler {
	return passing(func(h *hop) {
		site := h.req.Header.Get("Origin")
		if site != "http://localhost:6274" {
			h.serve()
			return
		}
		h.Header().Set("Access-Control-Allow-Origin", site)
		h.Header().Set("Access-Control-Allow-Headers", allowed)
		h.Header().Set("Access-Control-Expose-Headers", exposed)
		if h.req.Method != http.MethodOptions {
			h.serve()
		}
	})
}

// oneStreamEver refuses every GET of a session after its first.
func oneStreamEver(next http.Handler) http.Handler {
	var opened sync.Map
	return answeringWith(http.StatusConflict, func(h *hop) bool {
		session := h.req.Header.Get(spec.HeaderSession)
		if h.req.Method != http.MethodGet || session == "" || h.req.Header.Get("Origin") != "" {
			return false
		}
		_, before := opened.LoadOrStore(session, true)
		return before
	})(next)
}

// oneSocketListener accepts a connection only when the one before it has been closed.
type oneSocketListener struct {
	net.Listener
	free chan struct{}
}

type heldSocket struct {
	net.Conn
	release func()
}

func (l oneSocketListener) Accept() (net.Conn, error) {
	c, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.free <- struct{}{}
	return &heldSocket{c, sync.OnceFunc(func() { <-l.free })}, nil
}

func (c *heldSocket) Close() error {
	defer c.release()
	return c.Conn.Close()
}

func singleThreaded(t *testing.T, r *run) {
	if r.injected {
		s := httptest.NewUnstartedServer(fakemcp.New().Handler())
		s.Listener = oneSocketListener{s.Listener, make(chan struct{}, 1)}
		s.Start()
		t.Cleanup(s.Close)
		r.target.URL = s.URL + "/mcp"
	}
}

func atWellKnown(path, contentType, body string) func(http.Handler) http.Handler {
	return passing(func(h *hop) {
		if !strings.HasPrefix(h.req.URL.Path, "/.well-known/"+path) {
			h.serve()
			return
		}
		h.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(h, body)
	})
}

func realClientFaults() []fault {
	const metadata, reopened = "compat/open-server-metadata", "protocol/stream-reopened"
	return []fault{
		{rule: "compat/cors-preflight", unseen: true, wrap: withCORS("content-type, mcp-session-id", "*")},
		{name: "well-known-page", rule: metadata, wrap: atWellKnown("", "text/html", "<!DOCTYPE html>")},
		{name: "well-known-of-another-service", rule: metadata,
			wrap: atWellKnown("oauth-authorization-server", "application/json",
				`{"issuer":"https://example.invalid"}`)},
		{name: "stream-never-released", rule: reopened, setup: withSubscriptions, wrap: oneStreamEver},
		{rule: "protocol/second-socket", tune: singleThreaded},
		{rule: "protocol/session-issued", severity: analyzers.Error, setup: fakemcp.Legacy,
			wrap: rewriting(func(p *piece) { p.Header().Del(spec.HeaderSession) })},
		{name: "mark-on-every-event", rule: "protocol/event-framing", severity: analyzers.Error, setup: streamingAll,
			wrap: replacingText("event: message\n", ": working\n\n\ufeff")},
	}
}
