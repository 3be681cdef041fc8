package faults

import (
	"bytes"
	"encoding/base64"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func acceptingWith(status int, body string) func(http.Handler) http.Handler {
	return rewriting(func(p *piece) {
		if p.status == http.StatusAccepted {
			p.status, p.text = status, body
		}
	})
}

func redirectingSlash(status int, origin string) func(http.Handler) http.Handler {
	return passing(func(h *hop) {
		if h.req.URL.Path == "/mcp/" {
			http.Redirect(h, h.req, origin+"/mcp", status)
		} else {
			h.serve()
		}
	})
}

func postFaults() []fault {
	return []fault{
		{rule: "protocol/one-endpoint", breaks: "http-endpoint-post",
			wrap: answeringWith(http.StatusTemporaryRedirect, asking("prompts/get")),
			also: []string{"protocol/prompt-refusals", "protocol/invalid-params", "protocol/routing-headers"}},
		{rule: "protocol/response-type", breaks: "http-response-content-type", wrap: rewriting(func(p *piece) {
			p.Header().Set("Content-Type", "text/plain")
		})},
		{name: "answer-under-202", rule: "protocol/response-type", breaks: "http-response-content-type",
			wrap: restatusing(http.StatusOK, http.StatusAccepted, `"tools":[`)},
		{name: "result-under-500", rule: "protocol/response-type", breaks: "http-response-content-type",
			wrap: restatusing(http.StatusOK, http.StatusInternalServerError, `"prompts":[`)},
		{name: "event-labelled-json", rule: "protocol/response-type", breaks: "http-response-content-type",
			wrap: rewriting(func(p *piece) {
				if p.status == http.StatusOK && p.Header().Get("Content-Type") == "application/json" {
					p.text = "event: message\ndata: " + p.text + "\n\n"
				}
			})},
		{name: "modern-requests-need-a-session", rule: "protocol/lists-served", breaks: "tools-list-answered",
			wrap: answeringWith(http.StatusBadRequest, func(h *hop) bool {
				return h.modern() && h.sent.Method != "server/discover"
			})},
		{
			name: "listed-revision-refused", rule: "protocol/version-echo", breaks: "init-version-echo",
			also: []string{"protocol/versions-named"},
			wrap: answeringWith(http.StatusBadRequest, asking("initialize")),
		},
		{name: "answer-in-array", rule: "protocol/response-type", breaks: "http-response-content-type",
			wrap: rewriting(func(p *piece) {
				if p.sent.Method == "prompts/list" && p.status == http.StatusOK &&
					p.req.Header.Get(spec.HeaderVersion) == "" {
					p.text = "[" + p.text + "]"
				}
			})},
		{rule: "protocol/notification-status", breaks: "http-notification-202", severity: analyzers.Error,
			wrap: acceptingWith(http.StatusOK, "null")},
		{name: "notification-204", rule: "protocol/notification-status", breaks: "http-notification-202",
			severity: analyzers.Warning, wrap: acceptingWith(http.StatusNoContent, "")},
		{name: "initialized-refused", rule: "protocol/notification-status", breaks: "http-notification-202",
			severity: analyzers.Error, wrap: answeringWith(http.StatusBadRequest, asking("notifications/initialized"))},
		{
			rule: "protocol/notification-status", breaks: "http-notification-refused-status",
			also: []string{"protocol/notification-unanswered"},
			wrap: acceptingWith(http.StatusOK,
				`{"jsonrpc":"2.0","id":null,"error":{"code":-32601,"message":"Method not found"}}`),
		},
		{rule: "protocol/error-status", wrap: restatusing(http.StatusOK, http.StatusNotFound, "-32601")},
		{rule: "protocol/unknown-method-status", breaks: "http-unknown-method-404",
			wrap: restatusing(http.StatusNotFound, http.StatusOK, "-32601")},
		{rule: "compat/endpoint-redirect", severity: analyzers.Info,
			wrap: redirectingSlash(http.StatusTemporaryRedirect, "")},
		{name: "redirect-drops-post", rule: "compat/endpoint-redirect", severity: analyzers.Warning,
			wrap: redirectingSlash(http.StatusMovedPermanently, "")},
		{name: "redirect-to-inner-port", rule: "compat/endpoint-redirect", severity: analyzers.Warning,
			wrap: redirectingSlash(http.StatusPermanentRedirect, "http://inner.invalid:8080")},
	}
}

// trusting makes a routing header right, in the modern requests where a
// condition on its values holds, so that the server does not notice.
func trusting(name string, when func(values []string) bool) func(http.Handler) http.Handler {
	return mending(func(h *hop, header http.Header) {
		right := map[string]string{
			spec.HeaderVersion: h.sent.Params.Get("_meta", spec.MetaVersion).Str(), spec.HeaderMethod: h.sent.Method,
			spec.HeaderName: h.sent.Params.Get("name").Str() + h.sent.Params.Get("uri").Str(),
		}[name]
		if h.modern() && when(header.Values(name)) {
			header.Set(name, right)
		}
	})
}

func headerFaults() []fault {
	absent := func(values []string) bool { return len(values) == 0 }
	present := func(values []string) bool { return len(values) > 0 }
	const routing, leftovers = "protocol/routing-headers", "protocol/no-legacy-http"
	carrying := func(name string) func(*hop) bool {
		return func(h *hop) bool { return h.req.Header.Get(name) != "" }
	}
	return []fault{
		{rule: routing, breaks: "http-version-header-missing", setup: fakemcp.Modern,
			wrap: trusting(spec.HeaderVersion, absent)},
		{name: "headerless-served-as-modern", rule: routing, breaks: "http-version-header-missing",
			wrap: trusting(spec.HeaderVersion, absent)},
		{rule: routing, breaks: "http-version-header-mismatch", wrap: trusting(spec.HeaderVersion, present)},
		{rule: routing, breaks: "http-method-header-missing", wrap: trusting(spec.HeaderMethod, absent)},
		{rule: routing, breaks: "http-method-header-mismatch", wrap: trusting(spec.HeaderMethod, present)},
		{rule: routing, breaks: "http-name-header-missing", wrap: trusting(spec.HeaderName, absent)},
		{rule: routing, breaks: "http-name-header-mismatch", wrap: trusting(spec.HeaderName, present)},
		{rule: routing, breaks: "http-header-invalid-chars", wrap: mending(func(_ *hop, header http.Header) {
			if name := header.Get(spec.HeaderName); strings.HasSuffix(name, "é") {
				header.Set(spec.HeaderName, "=?base64?"+base64.StdEncoding.EncodeToString([]byte(name))+"?=")
			}
		})},
		{rule: "protocol/encoded-name", breaks: "http-name-header-base64",
			wrap: mending(func(_ *hop, header http.Header) {
				if name := header.Get(spec.HeaderName); strings.HasPrefix(name, "=?") {
					header.Set(spec.HeaderName, name[1:])
				}
			})},
		{name: "encoded-name-refused-bare", rule: "protocol/encoded-name", breaks: "http-name-header-base64",
			wrap: answeringWith(http.StatusBadRequest, func(h *hop) bool {
				return strings.HasPrefix(h.req.Header.Get(spec.HeaderName), "=?")
			})},
		{rule: "protocol/header-spelling", breaks: "http-header-names-any-case", tune: mindingCase},
		{name: "charset-refused", rule: "protocol/header-spelling",
			wrap: answeringWith(http.StatusUnsupportedMediaType, func(h *hop) bool {
				return strings.Contains(h.req.Header.Get("Content-Type"), ";")
			})},
		{name: "accept-compared-as-text", rule: "protocol/header-spelling", severity: analyzers.Error,
			wrap: answeringWith(http.StatusNotAcceptable, func(h *hop) bool {
				return h.req.Method == http.MethodPost &&
					h.req.Header.Get("Accept") != "application/json, text/event-stream"
			})},
		{rule: "protocol/version-header", breaks: "http-version-unsupported-400", setup: fakemcp.Legacy,
			wrap: mending(func(_ *hop, header http.Header) { header.Del(spec.HeaderVersion) })},
		{name: "unsupported-version-under-200", rule: "protocol/version-header", breaks: "http-version-unsupported-400",
			wrap: restatusing(http.StatusBadRequest, http.StatusOK, "-32022")},
		{rule: "protocol/version-header", breaks: "http-version-header-default", setup: func(s *fakemcp.Server) {
			s.NewSessionID = nil
		}, wrap: func(next http.Handler) http.Handler {
			var older atomic.Bool // a client of a revision without the header has come
			return answeringWith(http.StatusBadRequest, func(h *hop) bool {
				if h.sent.Params.Get("protocolVersion").Str() == string(spec.Rev20241105) {
					older.Store(true)
				}
				return !older.Load() && h.sent.IsRequest() && h.sent.Method != "initialize" && !h.modern() &&
					!carrying(spec.HeaderVersion)(h)
			})(next)
		}},
		{rule: leftovers, breaks: "http-modern-get-delete-405", setup: fakemcp.Modern,
			wrap: answeringWith(http.StatusNotFound, verb(http.MethodGet))},
		{rule: leftovers, breaks: "http-modern-no-session", setup: fakemcp.Modern,
			wrap: answeringWith(http.StatusNotFound, carrying(spec.HeaderSession))},
		{name: "modern-session-issued", rule: leftovers, breaks: "http-modern-no-session", setup: fakemcp.Modern,
			wrap: rewriting(func(p *piece) {
				p.Header().Set(spec.HeaderSession, "b1946ac92492d2347c6235b4d2611184")
			})},
		{rule: leftovers, breaks: "http-modern-no-resume", setup: fakemcp.Modern,
			wrap: answeringWith(http.StatusBadRequest, carrying(spec.HeaderLastEvent))},
	}
}

// mindingCase serves on a socket that hides a header in lower case. net/http
// gives a handler no way to see the spelling.
func mindingCase(t *testing.T, r *run) {
	if !r.injected {
		return
	}
	server := httptest.NewUnstartedServer(fakemcp.New().Handler())
	server.Listener = caseListener{server.Listener}
	server.Start()
	t.Cleanup(server.Close)
	r.target.URL = server.URL + "/mcp"
}

type caseListener struct{ net.Listener }

func (l caseListener) Accept() (net.Conn, error) {
	c, err := l.Listener.Accept()
	return caseConn{c}, err
}

type caseConn struct{ net.Conn }

func (c caseConn) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data)
	copy(data, bytes.ReplaceAll(data[:n], []byte("\nmcp-method:"), []byte("\nnot-method:")))
	return n, err
}
