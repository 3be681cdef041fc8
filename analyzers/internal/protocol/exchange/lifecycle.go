package exchange

import (
	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var noEarlyRequests = &rule.Rule{
	ID:           "protocol/no-early-requests",
	Title:        "The server sends no request before notifications/initialized",
	Problem:      "The server sends a request before the handshake has finished",
	Why:          "The client may not be ready, and then refuses or drops the request.",
	Fix:          "Ask for roots or anything else only after notifications/initialized has arrived.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"init-no-early-requests"},
	Needs:        rule.Method("notifications/initialized"),
	Check: func(p *rule.Pass) {
		for _, ready := range p.Exchanges() {
			for _, m := range ready.Conn.Messages {
				if m.Seq < ready.Seq {
					p.Expect(!m.IsRequest() || m.Method == "ping", m, rule.Finding{
						Subject: m.Method, Observed: "the server sent " + wire.Brief(m.Method) +
							" during the handshake", Expected: "no request but ping until the client is initialized",
					})
				}
			}
		}
	},
}

var ping = &rule.Rule{
	ID:      "protocol/ping",
	Title:   "ping gets an empty result",
	Problem: "ping does not get an empty result",
	Why: "A client that checks its connection with ping concludes from any other answer that " +
		"the server is gone.",
	Fix:          "Answer ping with the result {}.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"ping-empty-result"},
	Aliases:      []string{"lifecycle-004"},
	Needs:        rule.Method("ping"),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if x.Probe != spec.ProbePing && x.Probe != "" {
				continue
			}
			f := rule.Finding{Subject: "ping", Observed: "ping got " + x.Outcome(), Expected: "the result {}"}
			if result := x.Reply.Result; !x.Answered() && x.Timeout != nil && x.Outlived() {
				p.Fail(x, f)
			} else if answers.Decisive(p, x) {
				p.Expect(result.Is(wire.Object) && (result.Len() == 0 || (result.Len() == 1 && result.Has("_meta"))), x,
					f)
			}
		}
	},
}
