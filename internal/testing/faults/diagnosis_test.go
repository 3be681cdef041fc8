package faults

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func TestUnreachableURLIsExplained(t *testing.T) {
	listen := func(start func(*httptest.Server), h http.Handler) string {
		s := httptest.NewUnstartedServer(h)
		s.Config.ErrorLog = log.New(io.Discard, "", 0)
		start(s)
		t.Cleanup(s.Close)
		return s.URL
	}
	plain := func(h http.Handler) string { return listen((*httptest.Server).Start, h) }
	sound, secure := plain(fakemcp.New().Handler()), listen((*httptest.Server).StartTLS, fakemcp.New().Handler())
	endpoint := func(to string) string {
		return plain(replacingText("data: /messages", "data: "+to)(fakemcp.New().SSEHandler())) + "/sse"
	}
	for _, c := range []struct {
		name   string
		target capture.Target
		says   string
	}{
		{"wrong path", capture.Target{URL: sound + "/api"}, "The path is probably wrong"},
		{"wrong transport", capture.Target{URL: sound + "/mcp", Transport: evidence.SSE},
			"leave out the transport setting sse"},
		{"redirect", capture.Target{URL: plain(http.RedirectHandler("/mcp/", http.StatusTemporaryRedirect))},
			`a redirect to "/mcp/"`},
		{"untrusted certificate", capture.Target{URL: secure + "/mcp"}, "is self-signed"},
		{"plain HTTP to TLS", capture.Target{URL: strings.Replace(secure, "https", "http", 1)}, "use https://"},
		{"TLS to plain HTTP", capture.Target{URL: strings.Replace(sound, "http", "https", 1)}, "Use http://"},
		{"host not allowed", capture.Target{URL: plain(answeringWith(http.StatusMisdirectedRequest, func(*hop) bool {
			return true
		})(nil))}, "allowed hosts"},
		{"closed socket", capture.Target{URL: plain(hangingUp(verb(http.MethodPost))(http.NotFoundHandler()))},
			"closed the socket"},
		{"other JSON", capture.Target{URL: plain(passing(func(h *hop) {
			_, _ = io.WriteString(h, `{"up":true}`)
		})(nil))}, `{\"up\":true}`},
		{"endpoint elsewhere", capture.Target{URL: endpoint("http://inner.invalid/messages")}, "another origin"},
		{"endpoint not served", capture.Target{URL: endpoint("/post")}, "This stream begins with"},
	} {
		t.Run(c.name, func(t *testing.T) {
			ev, err := capture.Run(t.Context(), c.target, capture.Options{})
			if ev == nil {
				t.Fatal(err)
			}
			report, err := analyzers.Analyze(ev, analyzers.Policy{})
			if err != nil {
				t.Fatal(err)
			}
			if d := report.Diagnosis; ev.Outcome != evidence.Unreachable || !strings.Contains(d.Reason+d.Hint, c.says) {
				t.Errorf("%s with %+v, want unreachable with %q", ev.Outcome, d, c.says)
			}
		})
	}
}
