package transport

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var listenServed = &rule.Rule{
	ID:      "protocol/listen-served",
	Title:   "A modern server that declares listChanged or subscribe serves subscriptions/listen",
	Problem: "Changes are declared, and subscriptions/listen is refused",
	Why: "It is the only way for a modern client to learn of a change, so its lists and resources become out of " +
		"date.",
	Fix:          "Serve subscriptions/listen, or remove listChanged and subscribe from the modern capabilities.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"listen-served"},
	Aliases:      []string{"MCP009"},
	Needs:        rule.Method(listenMethod),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server declares neither listChanged nor subscribe")
		for _, s := range subscriptions(p).all {
			switch {
			case !s.promised():
			case len(s.notifications) > 0:
				p.OK(s)
			case !s.Refused():
				p.Undecided("the subscription was neither acknowledged nor refused")
			case answers.Decisive(p, s.Exchange):
				f := rule.Finding{Subject: listenMethod, Observed: "changes are declared, and " +
					"subscriptions/listen got " + s.Outcome(), Expected: "an acknowledgment"}
				if s.Step == spec.StepNarrow {
					f.Severity, f.Observed = rule.Warning, "a second subscriptions/listen got "+s.Outcome()
				}
				p.Fail(s, f)
			}
		}
	},
}

var listenAcknowledged = &rule.Rule{
	ID:      "protocol/listen-acknowledged",
	Title:   "A subscription begins with an acknowledgment of what it will deliver",
	Problem: "A subscription's acknowledgment is missing, late or wrong",
	Why:     "A client waits for it before it relies on the stream, and stops polling for whatever it lists.",
	Fix: "Send notifications/subscriptions/acknowledged first, with those of the requested " +
		"types that you support.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"listen-ack-first", "listen-ack-subset"},
	Needs:        rule.Method(listenMethod),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server took up no subscription")
		for _, s := range subscriptions(p).all {
			f := rule.Finding{Subject: "acknowledgment", Expected: ackMethod + " first"}
			switch {
			case len(s.notifications) > 0:
				f.Observed = "the subscription began with " + wire.Brief(s.notifications[0].Method)
				p.Expect(s.notifications[0] == s.ack, view.Together(s, s.notifications[0]), f)
			case !s.promised() || s.Refused():
			case p.Traffic.HeldBack(s.Exchange):
				p.Undecided("a proxy held the subscription's stream back")
			case s.Succeeded() || endedByServer(s.HTTP) || (s.Timeout != nil && s.Outlived()):
				f.Observed = "subscriptions/listen was never acknowledged, and got " + s.Outcome()
				p.Fail(s, f)
			}
			if s.ack != nil {
				judgeAgreedFilter(p, s)
			}
		}
	},
}

func judgeAgreedFilter(p *rule.Pass, s *subscription) {
	for field, agreed := range s.ack.Params.Get("notifications").Members() {
		capability, known := filterCapabilities[field]
		if !known || !asks(agreed) {
			continue
		}
		f := rule.Finding{Severity: rule.Warning, Requirement: "listen-ack-subset", Subject: field,
			Expected: "only what was asked for and is supported"}
		asked := s.filter().Get(field)
		uris := map[string]bool{}
		for _, uri := range asked.Strings() {
			uris[uri] = true
		}
		switch {
		case !asks(asked) || slices.ContainsFunc(agreed.Strings(), func(uri string) bool { return !uris[uri] }):
			f.Observed = fmt.Sprintf("the acknowledgment has %s: %s, which was not asked for", field, agreed)
		case s.Conn.Capabilities().Exists() && !s.Conn.Declares(capability...):
			f.Observed = fmt.Sprintf("the acknowledgment has %s, and the capability %s is not declared", field,
				strings.Join(capability, "."))
		}
		p.Expect(f.Observed == "", view.Together(s, s.ack), f)
	}
}

var subscriptionID = &rule.Rule{
	ID:      "protocol/subscription-id",
	Title:   "Every message of a subscription names it in _meta",
	Problem: "A subscription's message lacks the subscription's id",
	Why:     "A client matches a notification to its subscription by that id, and cannot deliver one that has none.",
	Fix: "Copy the id of the subscriptions/listen request, with its type, to " +
		"io.modelcontextprotocol/subscriptionId in _meta.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"listen-subscription-id", "listen-result-subscription-id"},
	Needs:        rule.Method(listenMethod),
	Check: func(p *rule.Pass) {
		for _, s := range acknowledged(p) {
			id := s.Request.ID
			for _, m := range s.notifications {
				if m.Method == ackMethod || changeFilters[m.Method] != "" {
					p.Expect(tagOf(m).Equal(id), view.Together(s, m), rule.Finding{
						Subject: m.Method, Observed: fmt.Sprintf("the subscriptionId of %s is %s", m.Method, tagOf(m)),
						Expected: "the request's id, " + id.String(),
					})
				}
			}
			// A client that has cancelled no longer looks at the result.
			if tag := s.Reply.Result.Get("_meta", spec.MetaSubscription); s.Succeeded() &&
				cancellations(p)[keyOf(s.Conn, id)] == nil {
				p.Expect(tag.Equal(id), s, rule.Finding{
					Severity: rule.Info, Requirement: "listen-result-subscription-id", Subject: "result",
					Observed: "the subscriptionId of the closing result is " + tag.String(),
					Expected: "the request's id, " + id.String(),
				})
			}
		}
	},
}

var listenFilter = &rule.Rule{
	ID:           "protocol/listen-filter",
	Title:        "Change notifications go only where they were asked for",
	Problem:      "A change notification is sent where it was not asked for",
	Why:          "A client acts on every change that it is told of, and fetches listings that it has no use for.",
	Fix:          "Send each change only to the subscriptions whose filter names it, with their id.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"listen-filter-respected"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("change notification")
		for _, m := range subscriptions(p).strays {
			p.Fail(m, rule.Finding{Subject: m.Method, Observed: m.Method + " came outside any subscription",
				Expected: "only on a subscription that asked for it, with its id"})
		}
		for _, s := range acknowledged(p) {
			for _, m := range s.notifications {
				f := rule.Finding{Subject: m.Method, Observed: fmt.Sprintf("%s came on a subscription to %s",
					wire.Brief(m.Method), s.filter()), Expected: "only what the filter asks for"}
				if field := changeFilters[m.Method]; field != "" {
					p.Expect(asks(s.filter().Get(field)), view.Together(s, m), f)
				}
			}
		}
	},
}
