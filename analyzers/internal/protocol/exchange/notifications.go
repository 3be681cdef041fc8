package exchange

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var notificationUnanswered = &rule.Rule{
	ID:           "protocol/notification-unanswered",
	Title:        "Notifications get no response",
	Problem:      "The server responds to a notification",
	Why:          "The response matches no request, so a client that validates messages reports a protocol error.",
	Fix:          "When a message has no id, send nothing back, even if its method is unknown.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-notification-unanswered"},
	Aliases:      []string{"lifecycle-002"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("reaction to a notification")
		for _, x := range p.Exchanges() {
			if !x.Request.IsNotification() || x.Malformed {
				continue
			}
			f := rule.Finding{Subject: x.Method,
				Observed: fmt.Sprintf("the notification %s got %s", x.Method, x.Outcome()), Expected: "no response"}
			if x.Irregular {
				f.Severity = rule.Info
			}
			refusal := x.HTTP.Status >= httpspec.StatusBadRequest && (!x.Reply.ID.Exists() || x.Reply.ID.Is(wire.Null))
			switch {
			case x.Answered() && !refusal:
				p.Fail(x, f)
			case x.Outlived():
				p.OK(x)
			}
		}
	},
}

var cancellationIgnored = &rule.Rule{
	ID:      "protocol/stale-cancellation",
	Title:   "A late, unknown or malformed cancellation does no harm",
	Problem: "A late or invalid cancellation stops the server",
	Why: "The answer to a request is often already on its way when the client cancels, so late cancellations are " +
		"normal.",
	Fix:          "Ignore a cancellation that names no running request.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"cancel-race-tolerated", "cancel-invalid-ignored"},
	Needs:        rule.Probe(spec.ProbeCancellation),
	Check: func(p *rule.Pass) {
		if slices.ContainsFunc(losses(p), func(l loss) bool { return l.after.Probe == spec.ProbeNotification }) {
			p.Undecided("the server stops on any notification that it does not know")
			return
		}
		for _, l := range losses(p) {
			if x := l.after; x.Probe == spec.ProbeCancellation && x.Step != spec.StepControl {
				f := rule.Finding{Subject: x.Step, Observed: fmt.Sprintf("after the cancellation %s, the server %s",
					x.Request.Params, l.how), Expected: "the server keeps serving"}
				if x.Step != spec.StepLate {
					f.Requirement, f.Severity = "cancel-invalid-ignored", rule.Warning
				}
				p.Fail(l, f)
			}
		}
		for _, x := range p.Exchanges() {
			if x.Outlived() {
				p.OK(x)
			}
		}
	},
}
