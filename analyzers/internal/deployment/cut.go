package deployment

import (
	"cmp"
	"fmt"
	"time"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

var streamCut = &rule.Rule{
	ID:      "compat/stream-cut",
	Title:   "An event stream stays open while it is quiet",
	Problem: "A quiet event stream is cut",
	Why: "Proxies and load balancers close a connection on which nothing is sent for a while. The answer to a slow " +
		"call is then lost, and so are notifications until the client connects again.",
	Fix: "Raise the idle or read timeout of each proxy (nginx: proxy_read_timeout), or send an SSE comment or a " +
		"progress notification more often than that.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{nginxProxyPage + "#proxy_read_timeout"},
	Scope:    rule.Scope{Transports: rule.OnAnyHTTP},
	Check: func(p *rule.Pass) {
		p.NotApplicable("no event stream was quiet for a second or longer")
		lastServed := 0
		for _, x := range p.Traffic.Exchanges {
			if x.Succeeded() {
				lastServed = x.Seq
			}
		}
		for _, x := range p.Exchanges() {
			switch quiet, cut := x.CutAfterQuiet(); {
			case x.Irregular || x.Conn.Transport == evidence.Fetch:
			case !cut && x.OutlastedQuiet():
				p.OK(x)
			// A server that dies takes its streams with it.
			case cut && lastServed > x.HTTP.End.Seq:
				p.Fail(view.Together(x, p.Traffic.At(x.HTTP.End)), cutFinding(x, quiet))
			}
		}
	},
}

func cutFinding(x *view.Exchange, quiet time.Duration) rule.Finding {
	name := cmp.Or(x.Method, x.HTTP.Method)
	f := rule.Finding{Subject: name, Expected: "it stays open",
		Observed: fmt.Sprintf("the stream of %s broke off after %s of quiet", name, quiet.Round(time.Second))}
	switch {
	case x.Conn.Transport == evidence.SSE:
		f.Observed += ", which ends the session"
	case x.Method == "subscriptions/listen":
		f.Severity = rule.Warning
	case x.Method == "" || x.Answered():
		f.Severity = rule.Info // Clients open the GET stream again, and resume one that has event ids.
	default:
		f.Observed += ", and the answer was lost"
	}
	return f
}
