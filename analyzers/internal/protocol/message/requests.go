package message

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// named is an id or a token, which means something on one connection only.
type named struct {
	conn *view.Conn
	key  string
}

func nameOn(c *view.Conn, v wire.Value) named { return named{c, v.Canonical()} }

// openAt reports whether the client had yet to reply to the server's request at an event.
func openAt(request *view.Message, seq int) bool {
	return request.Response == nil || request.Response.Seq > seq
}

// redelivered reports whether a message may be a copy of one that came before,
// on a stream that was resumed.
func redelivered(m *view.Message) bool {
	return m.Frame.Via != nil && m.Frame.Via.HTTP.RequestHeader.Get(spec.HeaderLastEvent) != ""
}

// sessionless reports whether a message came over HTTP outside any session, where
// the server cannot know what else this client has said or heard.
func sessionless(m *view.Message) bool {
	return m.Conn.Transport == evidence.HTTP && m.Frame.Via != nil &&
		m.Frame.Via.HTTP.RequestHeader.Get(spec.HeaderSession) == ""
}

var serverRequestID = &rule.Rule{
	ID:      "protocol/server-request-id",
	Title:   "Each request of the server has a new string or integer id",
	Problem: "A request of the server has an invalid or reused id",
	Why: "A client that validates messages drops a request with another kind of id, and the replies to two " +
		"requests with one id cannot be told apart.",
	Fix:          "Number your requests from a counter that lasts as long as the session.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"server-request-id-type", "server-request-id-fresh"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("request")
		used := map[named]*view.Message{}
		for _, m := range p.Messages() {
			if m.IsResponse() || !isRequest(m) && !asksClient(m.Method) && m.Method != "ping" || redelivered(m) {
				continue
			}
			earlier := used[nameOn(m.Conn, m.ID)]
			used[nameOn(m.Conn, m.ID)] = m
			switch {
			case !isID(m.ID):
				malformed(p, m, "server-request-id-type", "id", stated("id", m.ID), "a string or an integer")
			// The same request on two streams is a broadcast, which is the transport's fault.
			case earlier == nil, sessionless(m), earlier.Frame.Via != m.Frame.Via && earlier.JSON.Equal(m.JSON) &&
				openAt(earlier, m.Seq):
				p.OK(m)
			default:
				f := rule.Finding{Requirement: "server-request-id-fresh", Subject: "id",
					Observed: fmt.Sprintf("two requests have the id %s", m.ID), Expected: "a new id for each"}
				if !openAt(earlier, m.Seq) {
					f.Severity = rule.Info // The replies can still be told apart.
				}
				p.Fail(view.Together(earlier, m), f)
			}
		}
	},
}

var noServerRequests = &rule.Rule{
	ID:      "protocol/no-server-requests",
	Title:   "A modern server sends no requests",
	Problem: "A modern server sends a request",
	Why: "A modern client answers none, so the server keeps waiting, and the client's own " +
		"request never finishes.",
	Fix:          "Ask for sampling, elicitation or roots with an input_required result, and send no ping.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"no-server-requests"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			if isRequest(m) {
				p.Fail(m, rule.Finding{Subject: m.Method, Observed: "the server sent the request " +
					wire.Quote(m.Method), Expected: "responses and notifications only"})
			} else {
				p.OK(m)
			}
		}
	},
}
