package transport

import (
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var reconnectLoop = &rule.Rule{
	ID:      "compat/reconnect-loop",
	Title:   "The GET stream stays open, or is refused with 405",
	Problem: "The GET stream ends at once",
	Why:     "Clients take such a stream for a dropped one, and ask again for as long as they run.",
	Fix: "Answer GET with 405 if the server has nothing to send there. To have clients poll, send a retry " +
		"field before closing.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/CoinStatsHQ/coinstats-mcp/pull/29",
		"https://github.com/malloydata/malloyyo/pull/133",
	},
	Scope: legacyStreamable,
	Needs: rule.Probe(spec.ProbeGetStream),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server opens no stream for GET")
		for _, x := range p.Exchanges() {
			h := x.HTTP
			if x.Step != "" || h.Method != httpspec.MethodGet || h.Status != httpspec.StatusOK || !h.IsStream() {
				continue
			}
			// A second stream may take its place, and it ends with the session.
			atOnce := brief(h) && !slices.ContainsFunc(x.Conn.Exchanges, func(later *view.Exchange) bool {
				return later.Seq > x.Seq && later.Seq < h.End.Seq &&
					(later.Irregular || later.HTTP.Method == httpspec.MethodDelete ||
						later.HTTP.Method == httpspec.MethodGet && !brief(later.HTTP))
			})
			polled := slices.ContainsFunc(h.Stream, func(b view.Block) bool { return b.Retry != "" })
			p.Expect(!atOnce || polled, streamable(x), rule.Finding{Subject: "GET",
				Observed: "the stream of GET ended at once", Expected: "an open stream, or HTTP 405"})
		}
	},
}

func brief(h *view.HTTP) bool {
	return h.Response != nil && endedByServer(h) && h.End.At-h.Response.At < time.Second
}

var exposedSession = &rule.Rule{
	ID:      "compat/cors-session",
	Title:   "A server that lets web pages in lets them read Mcp-Session-Id",
	Problem: "Web pages are let in, and cannot read Mcp-Session-Id",
	Why: "A browser hides the header otherwise, so the MCP Inspector in direct mode, and any other client in a " +
		"page, fails right after initialize.",
	Fix: "Send Access-Control-Expose-Headers: Mcp-Session-Id with the response to initialize, and not only " +
		"with the preflight.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/metabase/metabase/issues/75837",
		"https://github.com/modelcontextprotocol/python-sdk/issues/1135",
	},
	Scope: legacyStreamable,
	Needs: rule.Probe(spec.ProbeOrigin),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server gives no session to a web page")
		for _, x := range p.Exchanges(spec.StepLocalPage) {
			header := x.HTTP.Header
			if !x.Succeeded() || header.Get(spec.HeaderSession) == "" ||
				header.Get("Access-Control-Allow-Origin") == "" {
				continue
			}
			exposed := strings.FieldsFunc(strings.ToLower(strings.Join(header.Values("Access-Control-Expose-Headers"),
				",")), func(r rune) bool { return r == ',' || r == ' ' })
			p.Expect(slices.Contains(exposed, "*") || slices.Contains(exposed, strings.ToLower(spec.HeaderSession)),
				streamable(x), rule.Finding{
					Subject: spec.HeaderSession, Observed: "the response to initialize allows the page's origin, and " +
						"does not expose the session's header",
					Expected: "Access-Control-Expose-Headers: Mcp-Session-Id",
				})
		}
	},
}
