package transport

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/view"
)

var sessionIssued = &rule.Rule{
	ID:      "protocol/session-issued",
	Title:   "A server that requires a session id issues one",
	Problem: "The server requires a session id and never issues one",
	Why:     "A client can only send back the id that it was given, so every request after initialize fails.",
	Fix: "Send the Mcp-Session-Id header with the response to initialize, and check that no proxy removes it. " +
		"Or stop requiring it.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{sessionsPage},
	Scope:    legacyStreamable,
	Check: func(p *rule.Pass) {
		for _, c := range p.Conns() {
			served := slices.IndexFunc(c.Exchanges, func(x *view.Exchange) bool {
				return x.Succeeded() && x.Method != "initialize" && x.Method != "ping"
			})
			refused := slices.IndexFunc(c.Exchanges, func(x *view.Exchange) bool {
				return !x.Irregular && answers.WantsUnissuedSession(x)
			})
			if served >= 0 {
				p.OK(c.Exchanges[served])
			} else if refused >= 0 {
				x := c.Exchanges[refused]
				p.Fail(view.Together(c.Hello, x), rule.Finding{
					Subject: "session", Expected: "a session id in the response to initialize",
					Observed: "the response to initialize had no Mcp-Session-Id header, and then " + sent(x) + " got " +
						got(x),
				})
			}
		}
	},
}
