package message

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

func tokenOf(params wire.Value) wire.Value { return params.Get("_meta", "progressToken") }

func isID(v wire.Value) bool { return v.Is(wire.String) || v.IsInteger() }

var progress = &rule.Rule{
	ID:      "protocol/progress",
	Title:   "Progress has the token of a running request, and increases",
	Problem: "A progress notification has an unknown token, comes too late or does not increase",
	Why: "A client cannot match progress with any other token to a request, and a value that stands still or falls " +
		"misleads the user.",
	Fix: "Report progress only for a request that has a progressToken, copy the token unchanged, raise the value " +
		"each time, and send the last notification before the response.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"progress-known-token", "progress-increases", "progress-stops-at-completion"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("progress notification")
		// Over HTTP a stream may be resumed on another connection, so tokens are looked up in all.
		given := map[string][]*view.Exchange{}
		for _, x := range p.Traffic.Exchanges {
			if token := tokenOf(x.Request.Params); token.Exists() {
				given[token.Canonical()] = append(given[token.Canonical()], x)
			}
		}
		latest := map[[2]*view.Exchange]*view.Message{} // by request and stream
		for _, m := range p.Messages("notifications/progress") {
			token := m.Params.Get("progressToken")
			if !isID(token) || redelivered(m) {
				continue
			}
			candidates := given[token.Canonical()]
			sent, _ := slices.BinarySearchFunc(candidates, m.Seq, func(x *view.Exchange, seq int) int {
				return x.Seq - seq
			})
			switch {
			case sent > 0 && candidates[sent-1].Conn == m.Conn:
				key := [2]*view.Exchange{candidates[sent-1], m.Frame.Via}
				judgeProgress(p, key[0], latest[key], m)
				latest[key] = m
			// The rule about a task's metadata knows which token is right.
			case m.Params.Has("_meta", spec.MetaRelatedTask):
			case sent == 0 && !p.Traffic.Evidence.Trimmed:
				p.Fail(m, rule.Finding{Subject: m.Method, Observed: fmt.Sprintf("progress came for the token %s, "+
					"which no request had", token), Expected: "the progressToken of a running request"})
			}
		}
	},
}

// judgeProgress judges a notification for a request. previous is nil for the first.
func judgeProgress(p *rule.Pass, x *view.Exchange, previous, m *view.Message) {
	// A task goes on after its response, and two streams have no order between them.
	if x.Answered() && m.Seq > answeredAt(x) && x.Answers[0].Frame.Via == m.Frame.Via && !startsTask(x) {
		p.Fail(view.Together(x, m), rule.Finding{
			Requirement: "progress-stops-at-completion", Subject: subjectOf(x),
			Observed: "progress came after the answer to " + x.Method, Expected: "none after the response",
		})
		return
	}
	if previous != nil {
		before, wasNumber := previous.Params.Get("progress").Float()
		if now, isNumber := m.Params.Get("progress").Float(); wasNumber && isNumber && now <= before {
			p.Fail(view.Together(previous, m), rule.Finding{
				Requirement: "progress-increases", Subject: subjectOf(x),
				Observed: fmt.Sprintf("progress went from %v to %v", before, now),
				Expected: "a greater value each time",
			})
			return
		}
	}
	p.OK(m)
}

func startsTask(x *view.Exchange) bool {
	return x.Reply.Result.Has("task") || x.Reply.Result.Has("taskId")
}

var ownTokens = &rule.Rule{
	ID:      "protocol/own-progress-token",
	Title:   "The progress tokens of the server's requests are distinct strings or integers",
	Problem: "A request of the server has an invalid or shared progress token",
	Why: "A client that validates messages rejects a request with another kind of token, and the progress of two " +
		"requests with one token cannot be told apart.",
	Fix:          "Use the request's id as its progressToken, or send none.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"progress-own-token"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("request with a progress token")
		reportShapes(p, "progress-own-token")
		used := map[named]*view.Message{}
		for _, m := range p.Messages() {
			token := tokenOf(m.Params)
			if !isRequest(m) || !isID(token) || sessionless(m) {
				continue
			}
			if earlier := used[nameOn(m.Conn, token)]; earlier != nil && openAt(earlier, m.Seq) &&
				!earlier.ID.Equal(m.ID) {
				p.Fail(view.Together(earlier, m), rule.Finding{
					Severity: rule.Warning, Subject: m.Method, Observed: "two open requests have the progressToken " +
						token.String(), Expected: "a token of its own for each",
				})
			}
			used[nameOn(m.Conn, token)] = m
		}
	},
}

var ownCancellations = &rule.Rule{
	ID:      "protocol/own-cancellations",
	Title:   "The server cancels only its own requests and subscriptions",
	Problem: "The server cancels a request that it may not cancel",
	Why:     "A cancellation does not end a client's request, which then waits for an answer until it times out.",
	Fix: "End a client's request with an error response. Cancel only your own requests, and from 2026-07-28 " +
		"only a subscriptions/listen.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"cancel-own-requests-only", "cancel-listen-only"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("cancellation")
		// A request that was answered still counts: the cancellation may have crossed the answer.
		own := map[named]bool{}
		for _, x := range p.Traffic.Exchanges {
			if x.Method == "subscriptions/listen" && x.Revision.IsModern() {
				own[nameOn(x.Conn, x.Request.ID)] = true
			}
		}
		for _, m := range p.Messages() {
			if isRequest(m) && !m.Revision.IsModern() {
				own[nameOn(m.Conn, m.ID)] = true
			}
		}
		for _, m := range p.Messages("notifications/cancelled") {
			if id := m.Params.Get("requestId"); isID(id) && !p.Traffic.Evidence.Trimmed {
				f := rule.Finding{Subject: m.Method, Observed: "the server cancelled the request " + id.String(),
					Expected: "the id of a request that the server sent"}
				if m.Revision.IsModern() {
					f.Expected = "the id of a subscriptions/listen request"
				}
				p.Expect(own[nameOn(m.Conn, id)], m, f)
			}
		}
	},
}
