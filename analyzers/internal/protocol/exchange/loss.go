package exchange

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// loss is a connection on which the server died or fell silent for good.
type loss struct {
	// after is the last thing that the client sent, unanswered barriers aside.
	after *view.Exchange
	how   string
	at    *evidence.Event
}

func (l loss) Cite() view.Citation {
	return view.Citation{Events: []int{l.after.Seq, l.at.Seq}, Revision: l.after.Revision}
}

// losses returns those that a message can be blamed for.
func losses(p *rule.Pass) []loss {
	if keepsDying(p) {
		return nil
	}
	// A server that answered a barrier and then ended may have had any reason.
	return slices.DeleteFunc(allLosses(p.Traffic), func(l loss) bool { return l.after.Step == spec.StepBarrier })
}

func allLosses(t *view.Traffic) (all []loss) {
	for _, c := range t.Conns {
		if l, found := lossOn(c); found {
			all = append(all, l)
		}
	}
	return all
}

// lastStderr returns the last line that a process wrote there, or "".
func lastStderr(c *view.Conn) string {
	for _, e := range slices.Backward(c.Events) {
		if line := strings.TrimSpace(e.Data); e.Kind == evidence.Stderr && line != "" {
			return line
		}
	}
	return ""
}

func lossOn(c *view.Conn) (l loss, found bool) {
	if c.Transport == evidence.Fetch || c.Find(evidence.Limit) != nil && c.Ending.Kill != nil {
		return l, false
	}
	if c.Ending.Died {
		l.at, l.how = c.Ending.Exit, c.Ending.How()
	}
	piped := c.Ending.Died && c.Ending.Close != nil
	for _, x := range slices.Backward(c.Exchanges) {
		silent := x.Step == spec.StepBarrier && !x.Answered() && x.Garbled == nil && x.HTTP.Status == 0
		switch {
		case x.Probe == spec.ProbeShutdown, x.Request.IsResponse() && !x.Malformed:
		case piped && x.Request.IsNotification():
		case silent && l.at == nil:
			l.at, l.how = x.Silence().At, x.Silence().How
		case !silent:
			l.after = x
			return l, l.at != nil
		}
	}
	return l, false
}

// mayTakeLong reports whether silence after a request could be honest work.
func mayTakeLong(x *view.Exchange) bool {
	return x.Probe != spec.ProbeUnknownItem && x.Probe != spec.ProbeBadParams &&
		slices.Contains([]string{"tools/call", "resources/read", "prompts/get", "completion/complete", "tasks/result"},
			x.Method)
}

// sent names what the client sent, in a sentence.
func sent(x *view.Exchange) string {
	switch name := cmp.Or(x.Request.Params.Get("name").Str(), x.Request.Params.Get("uri").Str()); {
	case x.InBatch:
		return "a batch"
	case x.Malformed || x.Method == "":
		return wire.Quote(strings.TrimSpace(x.Send.Data))
	case name != "":
		return x.Method + " for " + wire.Quote(name)
	}
	return x.Method
}

// subject names an exchange by the tool that it calls, or else by its method.
func subject(x *view.Exchange) string {
	if name := x.Request.Params.Get("name").Str(); x.Method == "tools/call" && name != "" &&
		x.Probe != spec.ProbeUnknownItem {
		return "tool:" + name
	}
	if x.Method == "" || x.InBatch || x.Probe == spec.ProbeLargeRequest {
		return strings.TrimSpace(string(x.Probe) + " " + x.Step)
	}
	return rule.Subject(x)
}
