package exchange

import (
	"fmt"
	"regexp"
	"time"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

const (
	// blockedLong is a wait that shows in a tool which takes a second.
	blockedLong = 750 * time.Millisecond
	// blockedBriefly is the least wait that is not taken for the time of a round trip.
	blockedBriefly = 150 * time.Millisecond
	// sameMoment is how much earlier than the call's answer that of a blocked request may be written.
	sameMoment = 50 * time.Millisecond
)

var servesDuringCall = &rule.Rule{
	ID:      "protocol/serves-during-call",
	Title:   "The server answers other requests while a tool runs",
	Problem: "A running tool blocks the whole server",
	Why: "Until the tool is done, no other call is served and no cancellation is read. A client whose ping goes " +
		"unanswered may take the server for dead and replace it.",
	Fix: "Handle each request in a task or thread of its own. In an async server, move blocking work such as " +
		"execSync, time.sleep or requests.get off the event loop.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{"https://modelcontextprotocol.io/specification/2025-11-25/basic/utilities/" +
		"ping#behavior-requirements"},
	Scope: rule.Scope{Capability: "tools"},
	Needs: rule.Method("tools/call"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("answer of a tool that is slow enough for another request to arrive")
		latest := map[*view.Conn]*view.Exchange{}
		for _, x := range p.Traffic.Exchanges {
			call := latest[x.Conn]
			switch {
			case x.Method == "tools/call" && !x.Irregular:
				latest[x.Conn] = x
			case x.Method != "ping" && x.Method != "server/discover", call == nil,
				call.Probe == spec.ProbeCancelRunning:
			case !call.Answered() || call.Answers[0].Seq > x.Seq:
				judgeDuringCall(p, call, x)
			}
		}
	},
}

func judgeDuringCall(p *rule.Pass, call, ping *view.Exchange) {
	f := rule.Finding{Subject: subject(call), Fold: "blocking", Expected: "an answer at once"}
	if !ping.Answered() {
		// Some servers never answer a ping.
		if ping.Timeout != nil && call.Timeout != nil && servedAlone(p, ping) {
			f.Observed = fmt.Sprintf("while %s ran past the timeout, %s got no answer", sent(call), ping.Method)
			p.Fail(view.Together(call, ping), f)
		}
		return
	}
	answered := ping.Answers[0].Frame.Event.At
	waited := answered - ping.Send.At
	switch {
	case !call.Answered() || answered < call.Answers[0].Frame.Event.At-sameMoment:
		p.OK(ping)
	case waited >= blockedBriefly:
		if waited < blockedLong {
			f.Severity = rule.Info
		}
		f.Observed = fmt.Sprintf("%s waited %s, until %s had finished", ping.Method,
			waited.Round(10*time.Millisecond), sent(call))
		p.Fail(view.Together(call, ping), f)
	}
}

var saysCancelled = regexp.MustCompile(`(?i)cancel|abort`)

var runningCancellation = &rule.Rule{
	ID:      "protocol/running-cancellation",
	Title:   "Cancelling a running call harms neither the server nor other calls",
	Problem: "Cancelling a running call breaks the server",
	Why:     "Clients cancel when the user presses Stop and when a call times out, and then go on using the server.",
	Fix: "Stop only the request that is named, release what it holds, and catch the error that the cancellation " +
		"raises. In an old SDK this may be a known fault: update it.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{"https://github.com/modelcontextprotocol/python-sdk/issues/1152"},
	Scope:    rule.Scope{Capability: "tools"},
	Needs:    rule.Probe(spec.ProbeCancelRunning),
	Check: func(p *rule.Pass) {
		const expected = "only the cancelled call is affected"
		if keepsDying(p) || staleCancellationKills(p) {
			p.Undecided("the server is lost even when no running call is cancelled")
			return
		}
		for _, l := range losses(p) {
			if l.after.Probe == spec.ProbeCancelRunning {
				p.Fail(l, rule.Finding{Subject: "server", Expected: expected,
					Observed: "after the client had cancelled a running call, the server " + l.how})
				return
			}
		}
		for _, x := range p.Exchanges(spec.StepBeside, spec.StepAfter) {
			which := map[string]string{spec.StepBeside: "another running", spec.StepAfter: "the next"}[x.Step]
			switch {
			case x.Timeout != nil, saysCancelled.MatchString(answers.FailureText(x.Reply)):
				p.Fail(x, rule.Finding{Subject: subject(x), Expected: expected, Observed: fmt.Sprintf(
					"after the client had cancelled a call, %s %s got %s", which, sent(x), x.Outcome())})
			case x.Step == spec.StepBeside:
			case x.Succeeded() && answers.FailureText(x.Reply) == "":
				p.OK(x)
			default:
				p.Undecided("the call after the cancellation got " + x.Outcome())
			}
		}
	},
}

func staleCancellationKills(p *rule.Pass) bool {
	for _, l := range losses(p) {
		if l.after.Probe == spec.ProbeCancellation && l.after.Step == spec.StepLate {
			return true
		}
	}
	return false
}
