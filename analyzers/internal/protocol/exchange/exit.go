package exchange

import (
	"fmt"
	"slices"
	"time"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var exitOnEOF = &rule.Rule{
	ID:      "protocol/exit-on-eof",
	Title:   "The process ends when its stdin closes",
	Problem: "The process keeps running after its stdin closes",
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
			case slices.ContainsFunc(c.Messages, awaitsClient):
				p.Undecided("stdin closed while the server was waiting for the client's answer to a request")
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

// awaitsClient reports whether a message is a request that the client had no time to answer. A
// server may wait for that until its own timeout, and whether it gets to ask is a matter of timing.
func awaitsClient(m *view.Message) bool { return m.IsRequest() && m.Response == nil }
