package transport

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var secondSocket = &rule.Rule{
	ID:      "protocol/second-socket",
	Title:   "An idle keep-alive connection does not hold up other connections",
	Problem: "The HTTP server is single-threaded, and an idle keep-alive connection blocks it",
	Why: "Clients keep connections open and use several at once. A request on another connection, or from another " +
		"client, then hangs until the idle one is closed.",
	Fix: "Serve connections concurrently, for example with ThreadingHTTPServer in place of Python's HTTPServer. Or " +
		"send Connection: close with every response.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://docs.python.org/3/library/http.server.html#http.server.ThreadingHTTPServer"},
	Scope:    anyStreamable,
	Needs:    rule.Probe(spec.ProbeSecondSocket),
	Check: func(p *rule.Pass) {
		closed := p.Notes(spec.NoteSocketsClosed)
		for _, x := range p.Exchanges(spec.StepBeside) {
			switch {
			case x.HTTP.Response == nil:
				p.Undecided("the request on a second connection got no response")
			case len(closed) == 0 || x.HTTP.Response.Seq < closed[0].Seq:
				p.OK(x)
			default:
				p.Fail(view.Together(x, p.Traffic.At(closed[0])), rule.Finding{
					Subject: "connections", Expected: "an answer on each connection",
					Observed: x.Method + " on a second connection was answered only after the client had closed the " +
						"first, which was idle",
				})
			}
		}
	},
}
