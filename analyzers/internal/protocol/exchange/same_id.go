package exchange

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var sameID = &rule.Rule{
	ID:      "protocol/same-request-id",
	Title:   "Two clients may use the same request id at once",
	Problem: "Requests of different clients are mixed up when they have the same id",
	Why: "Every client counts its ids from 0 or 1. One user then gets another's data, and the other's request " +
		"hangs.",
	Fix: "Keep waiting requests by session and id, never by id alone. Share no transport or server object " +
		"between clients.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2025-11-25/basic#requests"},
	Scope:    rule.Scope{Transports: rule.OnAnyHTTP},
	Needs:    rule.Probe(spec.ProbeSameID, spec.ProbeSameIDCall),
	Check: func(p *rule.Pass) {
		var controls, pair [2]*view.Exchange
		for _, x := range p.Exchanges(spec.StepControl, spec.StepSameID) {
			if x.Step == spec.StepControl {
				controls = [2]*view.Exchange{controls[1], x}
				continue
			}
			pair = [2]*view.Exchange{pair[1], x}
			if pair[0] != nil && controls[0] != nil && pair[0].Conn == controls[0].Conn && x.Conn == controls[1].Conn {
				judgeSameID(p, pair, controls)
			}
		}
		p.Undecided("the server did not serve two clients at once, even with distinct ids")
	},
}

// judgeSameID compares each client's answer with those that both got when their ids differed.
func judgeSameID(p *rule.Pass, pair, controls [2]*view.Exchange) {
	if !controls[0].Succeeded() || !controls[1].Succeeded() {
		return
	}
	const when = "when two clients sent requests with the same id, "
	both, expected := view.Together(pair[0], pair[1]), "each client gets the answer to its own request"
	for i, x := range pair {
		own, others := controls[i].Reply.Result, controls[1-i].Reply.Result
		if x.Reply.Result.Equal(others) && !own.Equal(others) {
			p.Fail(both, rule.Finding{Subject: "same id", Expected: expected, Observed: fmt.Sprintf(
				"%sone client's %s got the answer to the other client's %s", when, sent(x), sent(pair[1-i]))})
			return
		}
	}
	for _, x := range pair {
		if x.Answer().Failed && !x.Outlived() {
			p.Undecided("the server was lost while two clients used the same id")
			return
		}
	}
	for _, x := range pair {
		f := rule.Finding{Subject: "same id", Expected: expected,
			Observed: fmt.Sprintf("%sone client's %s got %s", when, sent(x), x.Outcome())}
		switch {
		case x.HTTP.Status > httpspec.StatusNotImplemented:
		case x.Refused():
			f.Severity = rule.Warning // Nothing leaks, and the client may try again.
			p.Fail(both, f)
		default:
			p.Expect(x.Answered(), both, f)
		}
	}
}
