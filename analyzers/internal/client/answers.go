package client

import (
	"fmt"
	"slices"
	"time"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// question describes a request that a legacy server may put to the client.
type question struct {
	// capability is the client's that it needs, if any.
	capability string
	// patience is how long an answer may fairly take. A person gets as long as the SDKs wait.
	patience time.Duration
	members  []member
}

var questions = map[string]question{
	"ping":                   {"", 5 * time.Second, nil},
	"roots/list":             {"roots", 5 * time.Second, []member{{"roots", wire.Array}}},
	"sampling/createMessage": {"sampling", time.Minute, []member{{"role", wire.String}, {"model", wire.String}}},
	"elicitation/create":     {"elicitation", time.Minute, []member{{"action", wire.String}}},
}

var answersServer = clientRule{
	Rule: rule.Rule{
		ID:      "client/answers-server",
		Title:   "The client answers the server's requests",
		Problem: "The client left a request of the server unanswered",
		Why:     "The server waits, so the tool call that needed the answer hangs and the server looks dead.",
		Fix: "Keep reading while a request is open. Answer ping, and serve each capability that is declared or " +
			"else stop declaring it.",
		Severity: rule.Error,
		Sources:  []string{legacySpec + "basic#responses"},
	},
	about: "request of the server that the client had time to answer",
	judge: func(r *review, c *view.Conn) {
		if !c.Revision.IsLegacy() || !oneClient(c) {
			return
		}
		rest := laterExchangesOf(c)
		for _, m := range c.Messages {
			q, known := questions[m.Method]
			if !known || !m.IsRequest() || q.capability != "" && !c.Client.Has(q.capability) {
				continue // The server should not have asked.
			}
			f := rule.Finding{Subject: m.Method, Expected: "a result"}
			if m.Response != nil {
				f.Observed = "the client answered " + m.Method + " with the error " +
					m.Response.Request.Error.String() + ", although it has to serve it"
				r.expect(m.Response.Request.Code() != spec.CodeMethodNotFound, m.Response, f, m)
			} else if how := rest.neglect(m, q.patience); how != "" {
				f.Observed, f.Expected = "the server's "+m.Method+" was never answered, "+how, "a response"
				r.violations = append(r.violations, violation{at: m, finding: f})
			}
		}
	},
}

// laterExchanges is what shows that a client could have answered.
type laterExchanges struct {
	// tried holds the ids of the client's responses, whatever their type.
	tried map[string]bool
	// withdrawn holds the server's cancellations, by the id that they name.
	withdrawn map[string]*evidence.Event
	// lastServed and lastGarbled are the Seq of the latest sends of their kind.
	lastServed, lastGarbled int
	end                     time.Duration
}

func laterExchangesOf(c *view.Conn) laterExchanges {
	a := laterExchanges{tried: map[string]bool{}, withdrawn: map[string]*evidence.Event{}}
	for _, x := range c.Exchanges {
		switch {
		case x.Request.IsResponse():
			a.tried[wire.LooseIDKey(x.Request.ID)] = true
		case x.Malformed:
			a.lastGarbled = x.Seq
		case x.Succeeded():
			a.lastServed = x.Seq
		}
	}
	for _, m := range c.Messages {
		if m.Method == "notifications/cancelled" {
			a.withdrawn[wire.IDKey(m.Params.Get("requestId"))] = m.Frame.Event
		}
	}
	for _, e := range c.Events {
		if a.end = e.At; e.Kind == evidence.Close && c.Transport == evidence.Stdio {
			break
		}
	}
	return a
}

// neglect says why the lack of an answer is the client's doing, or is empty.
func (a laterExchanges) neglect(m *view.Message, patience time.Duration) string {
	end, withdrawal := a.end, a.withdrawn[wire.IDKey(m.ID)]
	if withdrawal != nil {
		end = withdrawal.At
	}
	switch waited := end - m.Frame.Event.At; {
	case a.tried[wire.LooseIDKey(m.ID)], a.lastGarbled > m.Seq, m.Frame.Flaw != wire.Sound:
		return ""
	case waited >= patience:
		return "in " + waited.Round(time.Second).String()
	case withdrawal == nil && a.movedOn(m):
		return "although the client went on to other requests"
	}
	return ""
}

// movedOn reports whether the client made a request once it must have read the
// message: after an answer that came later than it.
func (a laterExchanges) movedOn(m *view.Message) bool {
	after, _ := slices.BinarySearchFunc(m.Conn.Messages, m.Seq+1, func(other *view.Message, seq int) int {
		return other.Seq - seq
	})
	for _, later := range m.Conn.Messages[after:] {
		if later.To != nil {
			return later.Seq < a.lastServed
		}
	}
	return false
}

var validAnswers = clientRule{
	Rule: rule.Rule{
		ID:      "client/valid-answers",
		Title:   "The client's answers name their request and have its result's form",
		Problem: "The client sent a malformed answer",
		Why: "The server drops an answer that it cannot match or read, and the call that " +
			"needed it hangs or fails.",
		Fix: "Copy the request's id in value and type, answer once, and build the result as the " +
			"schema describes it.",
		Severity: rule.Error,
		Sources:  []string{legacySpec + "basic#responses"},
	},
	about: "response of the client",
	judge: func(r *review, c *view.Conn) {
		asked, unread := map[*view.Exchange]*view.Message{}, slices.ContainsFunc(r.traffic.Frames,
			func(f *view.Frame) bool { return f.Conn == c && f.Flaw == wire.PastLimit })
		for _, m := range c.Messages {
			asked[m.Response] = m
		}
		for _, x := range c.Exchanges {
			answer, m := x.Request, asked[x]
			switch {
			case !answer.IsResponse() || x.Malformed:
			case m != nil:
				lacked, lacks := lacking(answer.Result, questions[m.Method].members)
				r.expect(!answer.Succeeded() || !lacks, x, rule.Finding{
					Subject: m.Method, Observed: fmt.Sprintf("the result %s has no valid %s", answer.Result,
						lacked.name), Expected: lacked.kind.String(),
				}, m)
			case answer.Succeeded() && oneClient(c) && !unread: // An error may be about something unreadable.
				r.fail(x, rule.Finding{Subject: "id", Observed: "the client sent " + answer.JSON.String() +
					", and no open request of the server has that id",
					Expected: "the id of the request, in value and type"})
			}
		}
	},
}
