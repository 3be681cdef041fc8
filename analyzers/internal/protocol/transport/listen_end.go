package transport

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var listenEnd = &rule.Rule{
	ID:      "protocol/listen-end",
	Title:   "A server that ends a subscription says so",
	Problem: "The server ends a subscription without saying so",
	Why:     "To a client any other end is a failure, so it may subscribe again and again.",
	Fix: "Keep the subscription open. To end it, answer subscriptions/listen with a complete result, or on " +
		"stdio send notifications/cancelled with its id.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"listen-graceful-close", "cancel-on-listen-teardown"},
	Needs:        rule.Method(listenMethod),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server ended no subscription")
		for _, s := range acknowledged(p) {
			f := rule.Finding{Subject: listenMethod, Expected: "a complete result, or notifications/cancelled"}
			switch {
			case cancellations(p)[keyOf(s.Conn, s.Request.ID)] != nil:
			case s.Succeeded() || s.cancelled != nil:
				p.OK(s)
			case s.Answered():
				f.Observed = "an acknowledged subscription ended with " + s.Outcome()
				if s.Conn.Transport == evidence.Stdio {
					f.Requirement = "cancel-on-listen-teardown"
				}
				p.Fail(s, f)
			case s.HTTP.Body != "":
				f.Observed, f.Expected = "the acknowledgment came as a JSON body, which nothing can follow",
					"an event stream that stays open"
				p.Fail(s, f)
			case endedByServer(s.HTTP):
				f.Observed = "the server ended the stream of a subscription, and sent no result"
				p.Fail(view.Together(s, p.Traffic.At(s.HTTP.End)), f)
			}
		}
	},
}

// handled is how many later requests have to be answered before a cancellation
// counts as seen. One may overtake it on a server that works concurrently.
const handled = 2

var listenCancelled = &rule.Rule{
	ID:      "protocol/listen-cancelled",
	Title:   "A cancelled subscription gets no more notifications",
	Problem: "A cancelled subscription still gets notifications",
	Why: "The client no longer knows its id. Each subscription that is left running adds one more copy of every " +
		"notification.",
	Fix:          "On notifications/cancelled, remove the subscription with that request id.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"stdio-silent-after-cancel"},
	Needs:        rule.Method(listenMethod),
	Check: func(p *rule.Pass) {
		p.NeverSeen("change notification after a subscription was cancelled")
		for _, s := range acknowledged(p) {
			cancel := cancellations(p)[keyOf(s.Conn, s.Request.ID)]
			if cancel == nil {
				continue
			}
			last, seen := s.notifications[len(s.notifications)-1], answeredAfter(cancel, handled)
			switch {
			case seen == nil:
				p.Undecided("too few requests followed the cancellation to show that the server had read it")
			case last.Seq > seen.Seq && last != s.cancelled:
				p.Fail(view.Together(cancel, last), rule.Finding{
					Subject: listenMethod, Expected: "nothing more for it",
					Observed: wire.Brief(last.Method) + " came for a subscription that had been cancelled",
				})
			case s.missedChange(seen.Seq):
				p.OK(cancel)
			}
		}
	},
}

// missedChange reports whether a change that the filter asks for was announced
// after an event. Without one, a subscription's silence shows nothing.
func (s *subscription) missedChange(seq int) bool {
	return slices.ContainsFunc(s.Conn.Messages, func(m *view.Message) bool {
		return m.Seq > seq && asks(s.filter().Get(changeFilters[m.Method]))
	})
}

// answeredAfter returns the answer to the nth request after an exchange, or nil.
func answeredAfter(x *view.Exchange, n int) *view.Message {
	const lookAhead = 64
	later := sentAfter(x.Conn, x.Seq)
	for _, next := range later[:min(len(later), lookAhead)] {
		if next.Request.IsRequest() && next.Answered() {
			if n--; n == 0 {
				return next.Answers[0]
			}
		}
	}
	return nil
}
