package deployment

import (
	"fmt"
	"time"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const (
	// longCall is the least time in which a call shows whether its progress is held back.
	longCall = time.Second
	// together is the most time between events that arrived in one piece.
	together = 100 * time.Millisecond
)

var proxyBuffering = &rule.Rule{
	ID:      "compat/proxy-buffering",
	Title:   "Events reach the client when they are sent",
	Problem: "Events are buffered on their way to the client",
	Why: "Progress that comes together with the result shows the user nothing and extends no timeout, and a " +
		"subscription whose events are held back stays silent.",
	Fix: "Turn buffering and compression off for event streams in each proxy (nginx: proxy_buffering off), or send " +
		"X-Accel-Buffering: no. In the server, flush after each event.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{nginxProxyPage + "#proxy_buffering"},
	Scope:    rule.Scope{Transports: rule.OnAnyHTTP},
	Check: func(p *rule.Pass) {
		p.NotApplicable("no call reported progress for a second or longer")
		progress := progressByToken(p)
		for _, x := range p.Exchanges() {
			if p.Traffic.HeldBack(x) {
				p.Fail(x, rule.Finding{Subject: x.Method, Expected: "the acknowledgment at once",
					Observed: "nothing came through the proxy for " + x.Method + " in " + x.Timeout.Data +
						", not even the response's headers"})
			}
			token := x.Request.Params.Get("_meta", "progressToken")
			// A single notification may well be sent at the end.
			if steps := progress[tokenKey{x.Conn, wire.IDKey(token)}]; len(steps) > 1 && x.Answered() {
				judgeProgress(p, x, steps)
			}
		}
	},
}

type tokenKey struct {
	conn  *view.Conn
	token string
}

func progressByToken(p *rule.Pass) map[tokenKey][]*view.Message {
	all := map[tokenKey][]*view.Message{}
	for _, m := range p.Messages("notifications/progress") {
		if token := m.Params.Get("progressToken"); token.Exists() {
			key := tokenKey{m.Conn, wire.IDKey(token)}
			all[key] = append(all[key], m)
		}
	}
	return all
}

func judgeProgress(p *rule.Pass, x *view.Exchange, steps []*view.Message) {
	first, answered := steps[0].Frame.Event.At, x.Answers[0].Frame.Event.At
	if took := answered - x.Send.At; took >= longCall {
		p.Expect(answered-first > together, view.Together(x, steps[0]), rule.Finding{
			Severity: rule.Warning, Subject: "progress", Expected: "each notification when it is sent",
			Observed: fmt.Sprintf("a call took %s, and its %d progress notifications all arrived at the end",
				took.Round(time.Second), len(steps)),
		})
	}
}
