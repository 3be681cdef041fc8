package exchange

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var requestAnswered = &rule.Rule{
	ID:      "protocol/request-answered",
	Title:   "Each request gets exactly one answer",
	Problem: "A request gets no answer, or two",
	Why:     "A client waits for a missing answer until it times out, and a second answer matches no request.",
	Fix: "Send one response on every path through a handler, errors and unknown methods included. A request with " +
		"the id 0 needs one too.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-request-answered"},
	Check: func(p *rule.Pass) {
		cancelled := cancelledRequests(p.Traffic)
		for _, x := range p.Exchanges() {
			if !x.Request.IsRequest() || x.Irregular || x.Method == "subscriptions/listen" || x.Garbled != nil ||
				cancelled[requestKey{x.Conn, wire.IDKey(x.Request.ID)}] {
				continue
			}
			if x.Method == "server/discover" && !x.Revision.IsModern() {
				continue // A legacy server may be silent on it.
			}
			judgeAnswers(p, x)
		}
	},
}

func judgeAnswers(p *rule.Pass, x *view.Exchange) {
	f := rule.Finding{Subject: subject(x), Expected: "one response"}
	if capability, _, _ := strings.Cut(x.Method, "/"); x.Timeout != nil && !x.Answered() &&
		x.Conn.Declares(capability) {
		f.Owner = rule.Author // It is the handler of a declared feature that never returned.
	}
	// A resumed stream may deliver an answer again, and on HTTP+SSE clients never read a POST's body.
	fresh := slices.DeleteFunc(slices.Clone(x.Answers), func(m *view.Message) bool {
		via := m.Frame.Via
		return via != nil && via.HTTP.RequestHeader.Get(spec.HeaderLastEvent) != "" ||
			via == x && x.Conn.Transport == evidence.SSE
	})
	switch h := x.HTTP; {
	case answers.Misread(x):
		f.Subject, f.Expected = "stdin", "stdin is split into messages at each newline, however it arrives"
		f.Observed = fmt.Sprintf("the correct request %s got %s", sent(x), x.Outcome())
		p.Fail(x, f)
	case len(fresh) > 1:
		f.Subject, f.Observed = "second response", fmt.Sprintf("%s got %d responses", sent(x), len(fresh))
		p.Fail(view.Together(fresh[0], fresh[1]), f)
	case x.Answered():
		p.OK(x)
	case x.Conn.Transport == evidence.HTTP && h.Status/100 == 2 && !h.IsStream() && h.End == nil:
		f.Observed = fmt.Sprintf("%s got %s", sent(x), x.Outcome())
		p.Fail(x, f)
	case brokeOff(x) && x.Probe != spec.ProbeLargeRequest && servedAfter(x.Conn, h.End.Seq):
		f.Observed = fmt.Sprintf("%s failed with %s, although later requests were answered", sent(x),
			wire.Quote(h.End.Data))
		// A handler that crashes fails every time; a fault on the way does not.
		if tries := triesByMethod(p)[x.Method]; tries.served > 0 || tries.brokeOff < 2 {
			f.Severity = rule.Warning
		}
		p.Fail(x, f)
	case x.Timeout != nil && x.Outlived() && !mayTakeLong(x):
		f.Observed = fmt.Sprintf("%s was never answered, although later requests were; the wait was %s (if it is only "+
			"slow, raise "+string(evidence.SettingTimeout)+")", sent(x), x.Timeout.Data)
		p.Fail(x, f)
	// Only a tool may be expected to outlast the timeout.
	case x.Timeout != nil && x.Outlived() && x.Method != "tools/call" && x.Method != "tasks/result":
		f.Severity, f.Observed = rule.Warning, fmt.Sprintf("%s had no answer after %s ("+
			string(evidence.SettingTimeout)+"), although later requests had", sent(x), x.Timeout.Data)
		p.Fail(x, f)
	}
}

type tries struct{ served, brokeOff int }

var triesByMethod = rule.Shared(func(t *view.Traffic) map[string]tries {
	all := map[string]tries{}
	for _, x := range t.Exchanges {
		count := all[x.Method]
		if x.Succeeded() {
			count.served++
		} else if brokeOff(x) {
			count.brokeOff++
		}
		all[x.Method] = count
	}
	return all
})

// brokeOff reports whether HTTP itself failed where the answer was due. A stream
// that ends early is another rule's.
func brokeOff(x *view.Exchange) bool {
	h := x.HTTP
	due := h.Status == 0 || x.Conn.Transport == evidence.HTTP && h.Status/100 == 2 && !h.IsStream()
	return due && h.End != nil && h.End.Kind == evidence.Failure
}

// servedAfter reports whether a request that was sent after an event got an answer.
func servedAfter(c *view.Conn, seq int) bool {
	at := c.SentBefore(seq)
	return at > 0 && c.Exchanges[at-1].Outlived()
}

type requestKey struct {
	conn *view.Conn
	id   string
}

func cancelledRequests(t *view.Traffic) map[requestKey]bool {
	cancelled := map[requestKey]bool{}
	for _, x := range t.Exchanges {
		if x.Method == "notifications/cancelled" {
			cancelled[requestKey{x.Conn, wire.IDKey(x.Request.Params.Get("requestId"))}] = true
		}
	}
	return cancelled
}
