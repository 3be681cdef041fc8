package rule

import (
	"slices"
	"strconv"
	"testing"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

func check(f func(*Pass)) Verdict {
	return NewRunner(view.New(pinged()), Policy{}).Run(&Rule{Severity: Warning, Owner: SDK, Check: f})
}

func event(seq int) view.Citation { return view.Citation{Events: []int{seq}} }

func TestFindingsPastTheLimitAreCounted(t *testing.T) {
	failing := func(more ...Severity) []Finding {
		return check(func(p *Pass) {
			for i := range maxFindings {
				p.Fail(event(1), Finding{Subject: strconv.Itoa(i)})
			}
			p.Fail(event(1), Finding{Subject: "0"})
			for i, severity := range more {
				p.Fail(event(2), Finding{Subject: "more " + strconv.Itoa(i), Severity: severity, Fold: "x"})
			}
		}).Findings
	}
	if got := failing(); len(got) != maxFindings {
		t.Errorf("at the limit there are %d findings", len(got))
	}
	got := failing(Info, Error, Warning)
	if last := got[len(got)-1]; len(got) != maxFindings+1 || last.Subject != "3 more" || last.Severity != Error ||
		last.Fold != "" || last.Observed != "more findings than the limit of 1000 for one rule" {
		t.Errorf("past the limit there are %d findings, and the last is %+v", len(got), last)
	}
}

func TestCitedEventsAreBounded(t *testing.T) {
	want := []int{1, 2, 3, 4, 5, 6, 7, 8}
	for _, holds := range []bool{true, false} {
		v := check(func(p *Pass) {
			for seq := 1; seq <= maxCited+1; seq++ {
				p.Expect(holds, event(seq), Finding{})
			}
		})
		got := v.Events
		if !holds {
			got = v.Findings[0].Events
		}
		if !slices.Equal(got, want) {
			t.Errorf("a %s rule cites %v, want %v", v.Status, got, want)
		}
	}
}

func TestWorstIsTheFirstOfTheHighestSeverity(t *testing.T) {
	got := Worst([]Finding{
		{Subject: "a", Severity: Info}, {Subject: "b", Severity: Warning}, {Subject: "c", Severity: Warning},
		{Subject: "d", Severity: Info},
	})
	if got.Subject != "b" {
		t.Errorf("got %+v, want b", got)
	}
}

// listed adds a connection in a revision, on which the server lists one tool.
func listed(ev *evidence.ProbeEvidence, revision spec.Revision) {
	conn, seq := len(ev.Connections)+1, len(ev.Events)+1
	ev.Connections = append(ev.Connections,
		evidence.Connection{ID: conn, Transport: evidence.Stdio, Revision: string(revision)})
	ev.Events = append(ev.Events,
		evidence.Event{Seq: seq, Conn: conn, Kind: evidence.Send,
			Data: `{"jsonrpc":"2.0","id":1,"method":"tools/list"}` + "\n"},
		evidence.Event{Seq: seq + 1, Conn: conn, Kind: evidence.Receive,
			Data: `{"jsonrpc":"2.0","id":1,"result":{"tools":[{"name":"t"}]}}` + "\n"})
}

func TestAnItemIsCitedInARevisionInScope(t *testing.T) {
	ev := pinged()
	listed(ev, spec.Rev20250618)
	listed(ev, spec.Modern)
	var cited []spec.Revision
	for _, since := range []spec.Revision{spec.Rev20241105, spec.Modern} {
		NewRunner(view.New(ev), Policy{}).Run(&Rule{Scope: Scope{Since: since}, Check: func(p *Pass) {
			for _, it := range p.Items(spec.Tools) {
				cited = append(cited, it.Cite().Revision)
			}
		}})
	}
	if want := []spec.Revision{spec.Rev20250618, spec.Modern}; !slices.Equal(cited, want) {
		t.Errorf("got %v, want %v", cited, want)
	}
}

// answeredWith makes the ping an HTTP request that gets just a status.
func answeredWith(status int) func(*evidence.ProbeEvidence) {
	return func(ev *evidence.ProbeEvidence) {
		ev.Outcome = evidence.Unreachable
		ev.Target.Transport, ev.Connections[0].Transport = evidence.HTTP, evidence.HTTP
		ev.Events[1] = evidence.Event{Seq: 2, Conn: 1, Kind: evidence.Response, Ref: 1,
			HTTP: &evidence.HTTPHead{Status: status}}
	}
}

func TestReasonsNotToRun(t *testing.T) {
	const ran = "passed: "
	naming := func(r ...spec.Requirement) Rule { return Rule{Requirements: r} }
	withTool := func(ev *evidence.ProbeEvidence) { listed(ev, spec.LastLegacy) }
	recorded := func(ev *evidence.ProbeEvidence) { ev.Recorded = true }
	leftOut := func(elsewhere string, statuses ...evidence.ProbeStatus) func(*evidence.ProbeEvidence) {
		return func(ev *evidence.ProbeEvidence) {
			ev.Target.Elsewhere = elsewhere
			for _, status := range statuses {
				ev.Probes = append(ev.Probes,
					evidence.ProbeRun{Probe: string(spec.ProbeBatch), Status: status, Reason: string(status)})
			}
		}
	}
	batch, locked := Rule{Needs: Probe(spec.ProbeBatch)}, Rule{Scope: Scope{Locked: true}}
	for name, c := range map[string]struct {
		rule   Rule
		change func(*evidence.ProbeEvidence)
		want   string
	}{
		"a modern requirement": {naming("result-type-present"), nil, "not-applicable: only for revision 2026-07-28"},
		"an older requirement": {naming("jsonrpc-batch-receive"), nil, "not-applicable: only for revision 2025-03-26"},
		"the widest of two":    {naming("jsonrpc-batch-receive", "result-type-present"), nil, ran},
		"a requirement of HTTP": {naming("http-endpoint-post"), nil,
			"not-applicable: not for the transport stdio"},
		"a range of revisions": {Rule{Scope: Scope{Until: spec.Rev20250618}}, nil,
			"not-applicable: only for revisions 2024-11-05 to 2025-06-18"},
		"revisions from one on": {Rule{Scope: Scope{Since: spec.LastLegacy}},
			func(ev *evidence.ProbeEvidence) { ev.Connections[0].Revision = string(spec.Rev20250618) },
			"not-applicable: only for revisions from 2025-11-25"},
		"a capability that is only listed": {Rule{Scope: Scope{Capability: "tools"}}, withTool, ran},
		"another capability": {Rule{Scope: Scope{Capability: "prompts"}}, withTool,
			"not-applicable: the server does not offer prompts"},
		"a client's rule on a capture": {Rule{Owner: Client}, nil,
			"not-applicable: only for a client's session, from probetape record"},
		"a client's rule on a recording": {Rule{Owner: Client}, recorded, ran},
		"a client's rule on a server that never answered": {Rule{Owner: Client},
			answeredWith(500), "not-measured: the server never answered"},
		"locked with 401": {locked, answeredWith(401), ran},
		"locked with 403": {locked, answeredWith(403), ran},
		"not locked":      {locked, answeredWith(404), "not-measured: the server never answered"},
		"locked, for another rule": {Rule{}, answeredWith(401),
			"not-measured: the server never answered"},
		"a skipped probe": {batch, leftOut("", evidence.ProbeSkipped, evidence.ProbeInapplicable),
			"not-measured: skipped"},
		"a skipped probe that could not reach the server": {batch,
			leftOut("a container", evidence.ProbeSkipped, evidence.ProbeInapplicable), "not-applicable: inapplicable"},
		"a probe in a recording": {batch, recorded, "not-measured: needs probes: run probetape check"},
		"a method that was not sent": {Rule{Needs: Method("a", "b")}, nil,
			"not-applicable: the traffic holds no a or b"},
	} {
		ev := pinged()
		if c.change != nil {
			c.change(ev)
		}
		c.rule.Check = func(p *Pass) { p.OK(event(1)) }
		v := NewRunner(view.New(ev), Policy{}).Run(&c.rule)
		if got := string(v.Status) + ": " + v.Reason; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
