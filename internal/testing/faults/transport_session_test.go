package faults

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func browserFaults() []fault {
	const origin, host, validated = "protocol/origin-validated", "security/host-validated", "http-origin-validated"
	anyOrigin := mending(func(_ *hop, header http.Header) { header.Del("Origin") })
	anyHost := mending(func(h *hop, _ http.Header) { h.req.Host = "localhost" })
	unguarded := func(next http.Handler) http.Handler { return anyOrigin(anyHost(next)) }
	return []fault{
		{rule: origin, breaks: validated, severity: analyzers.Warning, wrap: anyOrigin},
		{name: "rebinding", rule: origin, breaks: validated, severity: analyzers.Error, wrap: unguarded,
			also: []string{host}},
		{name: "rebinding-sse", rule: origin, breaks: validated, severity: analyzers.Error, over: evidence.SSE,
			setup: fakemcp.Legacy, wrap: unguarded, also: []string{host}},
		{name: "cors-for-all", also: []string{"compat/cors-session"}, rule: origin, breaks: validated,
			severity: analyzers.Error, wrap: passing(func(h *hop) {
				h.Header().Set("Access-Control-Allow-Origin", "*")
				h.Header().Set("Access-Control-Allow-Headers", "*")
				if h.req.Header.Del("Origin"); h.req.Method != http.MethodOptions {
					h.serve()
				}
			})},
		{name: "origin-checked-by-prefix", rule: origin, breaks: validated,
			wrap: mending(func(_ *hop, header http.Header) {
				if strings.HasPrefix(header.Get("Origin"), "http://localhost") {
					header.Del("Origin")
				}
			})},
		{name: "origin-unchecked-on-get", rule: origin, breaks: validated, setup: withSubscriptions,
			wrap: mending(func(h *hop, header http.Header) {
				if h.req.Method == http.MethodGet {
					header.Del("Origin")
				}
			})},
		{rule: "compat/cors-session", unseen: true, wrap: withCORS("*", "")},
		{rule: "compat/reconnect-loop", setup: withSubscriptions, wrap: passing(func(h *hop) {
			if h.req.Method != http.MethodGet || h.req.Header.Get("Origin") != "" ||
				h.req.Header.Get(spec.HeaderSession) == "" {
				h.serve()
				return
			}
			h.Header().Set("Content-Type", "text/event-stream")
			h.Header().Set("X-Accel-Buffering", "no")
		})},
		{name: "origin-hung-up-on", rule: origin, breaks: "http-origin-403", wrap: hangingUp(func(h *hop) bool {
			return h.req.Header.Get("Origin") != ""
		})},
		{rule: origin, breaks: "http-origin-403", wrap: restatusing(http.StatusForbidden, http.StatusBadRequest, "")},
		{rule: host, severity: analyzers.Warning, wrap: anyHost},
		{name: "origin-compared-with-host", rule: host, severity: analyzers.Error,
			wrap: mending(func(h *hop, header http.Header) {
				if header.Get("Origin") == "http://"+h.req.Host {
					header.Del("Origin")
				}
				h.req.Host = "localhost"
			})},
	}
}

// issuing names the sessions by their number.
func issuing(name func(n int64) string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		var n atomic.Int64
		s.NewSessionID = func() string { return name(n.Add(1)) }
	}
}

// roomForOne serves the newest session only, or with locksOut the oldest.
func roomForOne(locksOut bool) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		var holder atomic.Value
		holder.Store("")
		return passing(func(h *hop) {
			id, opening := h.req.Header.Get(spec.HeaderSession), h.sent.Method == "initialize"
			switch {
			case h.req.Method == http.MethodDelete:
				holder.CompareAndSwap(id, "")
			case locksOut && opening && holder.Load() != "" && h.req.Header.Get("Origin") == "":
				http.Error(h, "Server already initialized", http.StatusBadRequest)
				return
			case !locksOut && id != "" && holder.Load() != id:
				h.WriteHeader(http.StatusNotFound)
				return
			}
			if h.serve(); opening && h.Header().Get(spec.HeaderSession) != "" {
				holder.Store(h.Header().Get(spec.HeaderSession))
			}
		})(next)
	}
}

// endingAll forgets every session when one ends.
func endingAll(next http.Handler) http.Handler {
	var open sync.Map
	return passing(func(h *hop) {
		id := h.req.Header.Get(spec.HeaderSession)
		if _, known := open.Load(id); id != "" && !known {
			h.WriteHeader(http.StatusNotFound)
			return
		}
		if h.req.Method == http.MethodDelete {
			open.Clear()
		}
		h.serve()
		open.Store(h.Header().Get(spec.HeaderSession), nil)
	})(next)
}

// copyingInitialize repeats the latest answer to initialize on any other stream that writes.
func copyingInitialize(next http.Handler) http.Handler {
	var latest atomic.Pointer[piece]
	return rewriting(func(p *piece) {
		if strings.Contains(p.text, `"serverInfo"`) {
			latest.Store(p)
		} else if other := latest.Load(); other != nil && other.hop != p.hop && strings.Contains(p.text, `"result"`) &&
			latest.CompareAndSwap(other, nil) {
			p.text = other.text + p.text
		}
	})(next)
}

func sessionFaults() []fault {
	const (
		ended       = "protocol/ended-session"
		strength    = "security/session-id-strength"
		unguessable = "http-session-id-unguessable"
	)
	return []fault{
		{rule: "protocol/second-client", setup: fakemcp.Legacy, wrap: roomForOne(true)},
		{name: "second-client-takes-over", rule: "protocol/second-client", setup: fakemcp.Legacy,
			wrap: roomForOne(false)},
		{name: "delete-ends-every-session", rule: "protocol/second-client", setup: fakemcp.Legacy, wrap: endingAll},
		{name: "answers-go-to-every-stream", rule: "protocol/second-client", over: evidence.SSE, setup: fakemcp.Legacy,
			wrap: copyingInitialize, also: []string{"protocol/response-id", "protocol/parse-error"}},
		{rule: ended, breaks: "http-session-ended-404", severity: analyzers.Error,
			wrap: restatusing(http.StatusNotFound, http.StatusBadRequest, "Session not found")},
		{name: "ended-session-served", rule: ended, breaks: "http-session-ended-404", severity: analyzers.Warning,
			wrap: answeringWith(http.StatusOK, verb(http.MethodDelete))},
		{
			name: "ended-session-401", rule: ended, breaks: "http-session-ended-404", severity: analyzers.Error,
			also: []string{"protocol/auth-challenge"},
			wrap: restatusing(http.StatusNotFound, http.StatusUnauthorized, "Session not found"),
		},
		{name: "ended-session-hung-up-on", rule: ended, breaks: "http-session-ended-404",
			wrap: rewriting(func(p *piece) {
				if strings.Contains(p.text, "Session not found") {
					panic(http.ErrAbortHandler)
				}
			})},
		{name: "unknown-session-400", rule: ended, breaks: "http-session-ended-404", severity: analyzers.Warning,
			wrap: func(next http.Handler) http.Handler {
				return answeringWith(http.StatusMethodNotAllowed,
					verb(http.MethodDelete))(restatusing(http.StatusNotFound,
					http.StatusBadRequest, "Session not found")(next))
			}},
		{rule: "protocol/session-required", breaks: "http-session-missing-400",
			wrap: restatusing(http.StatusBadRequest, http.StatusNotFound, "Mcp-Session-Id is required")},
		{rule: "protocol/session-delete", wrap: answeringWith(http.StatusNotFound, verb(http.MethodDelete))},
		{rule: "protocol/session-id-text", breaks: "http-session-id-ascii", inject: issuing(func(int64) string {
			return "session " + rand.Text()
		})},
		{rule: "protocol/session-id-steady", wrap: rewriting(func(p *piece) {
			if p.sent.Method == "tools/list" && p.req.Header.Get(spec.HeaderSession) != "" {
				p.Header().Set(spec.HeaderSession, rand.Text())
			}
		})},
		{rule: strength, breaks: unguessable, severity: analyzers.Error, inject: issuing(func(n int64) string {
			return fmt.Sprintf("mcp-session-%020d", n)
		})},
		{name: "short-session-id", rule: strength, breaks: unguessable, severity: analyzers.Warning,
			inject: issuing(func(int64) string { return "Z" + rand.Text()[:8] })},
		{name: "one-letter-session-id", rule: strength, breaks: unguessable, inject: issuing(func(n int64) string {
			return strings.Repeat("z", 20+int(n))
		})},
	}
}
