package call

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// onConn is something that has its id on one connection.
type onConn struct {
	conn *view.Conn
	id   string
}

var cancelledCall = &rule.Rule{
	ID:           "protocol/cancelled-call",
	Title:        "A call that is cancelled while it runs gets no response",
	Problem:      "A cancelled call gets a response",
	Why:          "The client is no longer waiting, so the response matches no request.",
	Fix:          "When a cancellation stops a handler, send nothing, not even an error.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"cancel-no-response"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Method("tools/call"),
	Check: func(p *rule.Pass) {
		sent := map[onConn]*view.Exchange{}
		for _, x := range p.Traffic.Exchanges {
			switch x.Method {
			case "tools/call":
				sent[onConn{x.Conn, wire.IDKey(x.Request.ID)}] = x
			case "notifications/cancelled":
				judgeCancelled(p, sent[onConn{x.Conn, wire.IDKey(x.Request.Params.Get("requestId"))}], x)
			}
		}
		p.NeverSeen("sign of a call that ran long enough to be cancelled")
	},
}

// judgeCancelled lets any answer pass but one that shows the cancellation to
// have stopped the work: the call may have finished, or may not be cancellable.
func judgeCancelled(p *rule.Pass, x, cancellation *view.Exchange) {
	if x == nil || (x.Answered() && x.Answers[0].Seq < cancellation.Seq) {
		return
	}
	said := x.Reply.Error.Get("message").Str()
	if x.Reply.Result.Get("isError").True() {
		said = strings.Join(answers.Texts(x.Reply.Result), " ")
	}
	switch said = strings.ToLower(said); {
	case strings.Contains(said, "cancel"), strings.Contains(said, "aborted"):
		p.Fail(view.Together(x, cancellation), rule.Finding{Subject: "tools/call",
			Observed: "a cancelled call got " + x.Outcome(), Expected: "no response"})
	case x.Answered():
		p.NotApplicable("the cancelled call ran to its end, which is allowed")
	case cancellation.Outlived():
		p.OK(x)
	}
}
