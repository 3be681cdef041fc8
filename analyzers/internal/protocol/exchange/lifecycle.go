package exchange

import (
	"fmt"
	"slices"
	"time"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var noEarlyRequests = &rule.Rule{
	ID:           "protocol/no-early-requests",
	Title:        "The server asks for nothing before notifications/initialized",
	Why:          "The client may not be ready, and then refuses or drops the request.",
	Fix:          "Ask for roots or anything else only once notifications/initialized has come.",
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
	ID:    "protocol/ping",
	Title: "ping gets an empty result",
	Why: "Clients that check a connection with ping take anything else for a dead server, and " +
		"reconnect or give up.",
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

var exitOnEOF = &rule.Rule{
	ID:    "protocol/exit-on-eof",
	Title: "The process ends when its stdin closes",
	Why: "That is the only portable way to stop a server. One that stays is left running whenever a client " +
		"crashes, or starts it through npx.",
	Fix:          "Exit at the end of stdin: stop the timers and close the sockets that keep the process alive.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"stdio-exit-on-eof"},
	Scope:        rule.Scope{Since: spec.Rev20241105},
	Check: func(p *rule.Pass) {
		for _, c := range p.Conns() {
			closed, killed, exit := c.Ending.Close, c.Ending.Kill, c.Ending.Exit
			switch {
			case closed == nil || exit == nil || c.Revision == "":
			case killed == nil:
				p.OK(p.Traffic.At(exit))
			// A call that the client gave up on may still be running.
			case killed.At-closed.At >= spec.ExitGrace-time.Millisecond &&
				!slices.ContainsFunc(c.Exchanges, stillWorking):
				f := rule.Finding{Subject: "stdin", Observed: fmt.Sprintf("the process was still running "+
					"%s after stdin closed", spec.ExitGrace), Expected: "it exits"}
				if !c.Revision.IsModern() {
					f.Requirement, f.Severity = rule.NoRequirement, rule.Info
				}
				p.Fail(view.Together(p.Traffic.At(closed), p.Traffic.At(killed)), f)
			}
		}
	},
}

func stillWorking(x *view.Exchange) bool {
	return (mayTakeLong(x) && !x.Answered()) || x.Reply.Result.Has("task")
}
