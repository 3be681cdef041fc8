package faults

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeca"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// slowReport leaves a legacy server one tool, which reports progress before and after a quiet time.
func slowReport(s *fakemcp.Server) {
	fakemcp.Legacy(s)
	s.Streams = true
	s.Tools = []fakemcp.Tool{fakemcp.NewTool("get_report", nil, func(r *fakemcp.Request, _ wire.Value) wire.Map {
		r.Detach()
		if token := r.Params.Get("_meta", "progressToken"); token.Exists() {
			r.Notify("notifications/progress", wire.Map{"progressToken": token, "progress": 1})
			time.Sleep(1500 * time.Millisecond)
			r.Notify("notifications/progress", wire.Map{"progressToken": token, "progress": 2})
		}
		return fakemcp.Text("A report.")
	})}
}

// bufferingCalls passes the response to a call on when it is whole.
var bufferingCalls = passing(func(h *hop) {
	if h.sent.Method != "tools/call" {
		h.serve()
		return
	}
	whole := httptest.NewRecorder()
	h.next.ServeHTTP(whole, h.req)
	for name, values := range whole.Header() {
		h.Header()[name] = values
	}
	h.WriteHeader(whole.Code)
	_, _ = h.Write(whole.Body.Bytes())
})

// cuttingReports closes the socket of slowReport's call at the end of its quiet time.
var cuttingReports = passing(func(h *hop) {
	if h.sent.Params.Get("name").Str() != "get_report" || !h.sent.Params.Has("_meta", "progressToken") {
		h.serve()
		return
	}
	h.Header().Set("Content-Type", "text/event-stream")
	_ = http.NewResponseController(h.ResponseWriter).Flush()
	time.Sleep(1500 * time.Millisecond)
	panic(http.ErrAbortHandler)
})

// overTLS serves a sound server with a certificate of a new authority. inject may change the faulty one.
func overTLS(inject func(*testing.T, *httptest.Server, *fakeca.Cert)) func(*testing.T, *run) {
	return func(t *testing.T, r *run) {
		root, server := fakeca.Root(t), httptest.NewUnstartedServer(fakemcp.New().Handler())
		server.TLS, server.Config.ErrorLog = root.Issue(t, 60*fakeca.Day).Serving(), log.New(io.Discard, "", 0)
		if r.injected {
			inject(t, server, root)
		}
		server.StartTLS()
		t.Cleanup(server.Close)
		r.target = capture.Target{URL: server.URL + "/mcp", RootCAs: root.Pool()}
	}
}

func deploymentFaults() []fault {
	calls := []evidence.Effect{evidence.EffectCall}
	return []fault{
		{rule: "compat/proxy-buffering", severity: analyzers.Warning, over: evidence.HTTP, consent: calls,
			setup: slowReport, wrap: bufferingCalls},
		{rule: "compat/stream-cut", severity: analyzers.Error, over: evidence.HTTP, consent: calls,
			setup: slowReport, wrap: cuttingReports},
		{rule: "compat/http2-only", tune: overTLS(func(_ *testing.T, s *httptest.Server, _ *fakeca.Cert) {
			s.EnableHTTP2 = true
			s.Config.Handler = answeringWith(http.StatusHTTPVersionNotSupported, func(h *hop) bool {
				return h.req.ProtoMajor < 2
			})(s.Config.Handler)
		})},
		{rule: "security/certificate-expiry", tune: overTLS(func(t *testing.T, s *httptest.Server, root *fakeca.Cert) {
			s.TLS = root.Issue(t, 3*fakeca.Day+time.Hour).Serving()
		})},
	}
}
