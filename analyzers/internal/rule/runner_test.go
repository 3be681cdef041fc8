package rule

import (
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

func pinged() *evidence.ProbeEvidence {
	return &evidence.ProbeEvidence{
		Outcome: evidence.Complete, Target: evidence.Target{Transport: evidence.Stdio},
		Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio, Revision: "2025-11-25"}},
		Probes:      []evidence.ProbeRun{{Probe: string(spec.ProbePing), Status: evidence.ProbeDone}},
		Events: []evidence.Event{
			{Seq: 1, Conn: 1, Kind: evidence.Send, Probe: string(spec.ProbePing),
				Data: `{"jsonrpc":"2.0","id":1,"method":"ping"}` + "\n"},
			{Seq: 2, Conn: 1, Kind: evidence.Receive, Data: `{"jsonrpc":"2.0","id":1,"result":{}}` + "\n"},
		},
	}
}

func TestStatus(t *testing.T) {
	right := func(p *Pass) { p.OK(p.Traffic.Exchanges[0]) }
	wrong := func(p *Pass) { right(p); p.Fail(p.Traffic.Exchanges[0], Finding{Subject: "ping"}) }
	abort := func(ev *evidence.ProbeEvidence) { ev.Probes[0].Status = evidence.ProbeAborted }
	trim := func(ev *evidence.ProbeEvidence) { ev.Trimmed = true }
	for name, c := range map[string]struct {
		rule   Rule
		change func(*evidence.ProbeEvidence)
		want   Status
	}{
		"right":                   {Rule{Check: right}, nil, Passed},
		"right and wrong":         {Rule{Check: wrong}, nil, Failed},
		"silent":                  {Rule{Check: func(*Pass) {}}, nil, Inconclusive},
		"a bug":                   {Rule{Check: func(*Pass) { panic("oops") }}, nil, Crashed},
		"its probe is absent":     {Rule{Check: right, Needs: Probe(spec.ProbeBatch)}, nil, NotMeasured},
		"its probe was aborted":   {Rule{Check: right, Needs: Probe(spec.ProbePing)}, abort, Inconclusive},
		"wrong before the abort":  {Rule{Check: wrong, Needs: Probe(spec.ProbePing)}, abort, Failed},
		"right in a trimmed file": {Rule{Check: right}, trim, NotMeasured},
		"wrong in a trimmed file": {Rule{Check: wrong}, trim, Failed},
		"another transport":       {Rule{Check: wrong, Scope: Scope{Transports: OnHTTP}}, nil, NotApplicable},
		"another revision":        {Rule{Check: wrong, Scope: Scope{Since: spec.Modern}}, nil, NotApplicable},
		"a revision not reached": {Rule{Check: wrong, Scope: Scope{Since: spec.Modern}},
			func(ev *evidence.ProbeEvidence) { ev.Outcome = evidence.Incomplete }, NotMeasured},
		"unreachable": {Rule{Check: wrong}, func(ev *evidence.ProbeEvidence) {
			ev.Outcome = evidence.Unreachable
		}, NotMeasured},
	} {
		ev := pinged()
		if c.change != nil {
			c.change(ev)
		}
		if got := NewRunner(view.New(ev), Policy{}).Run(&c.rule); got.Status != c.want {
			t.Errorf("%s: %+v, want %s", name, got, c.want)
		}
	}
}

func TestOneSubjectIsOneFinding(t *testing.T) {
	got := NewRunner(view.New(pinged()), Policy{}).Run(&Rule{Severity: Warning, Check: func(p *Pass) {
		p.Fail(p.Traffic.Exchanges[0], Finding{Subject: "ping"})
		p.Fail(p.Traffic.Exchanges[0], Finding{Subject: "ping", Severity: Error})
		p.Fail(p.Traffic.Exchanges[0], Finding{Subject: "ping"})
	}})
	if len(got.Findings) != 1 || got.Findings[0].Severity != Error || len(got.Findings[0].Events) != 2 {
		t.Errorf("%+v", got.Findings)
	}
}

func TestSeverityBySpec(t *testing.T) {
	const must, should = "jsonrpc-version", "jsonrpc-error-message-short"
	for name, c := range map[string]struct {
		finding Finding
		bySpec  bool
		want    Severity
	}{
		"the default policy":       {Finding{Requirement: must}, false, Info},
		"a MUST":                   {Finding{Requirement: must}, true, Error},
		"a SHOULD":                 {Finding{Requirement: should}, true, Warning},
		"a SHOULD that does harm":  {Finding{Requirement: should, Severity: Error}, true, Error},
		"no requirement":           {Finding{Requirement: NoRequirement}, true, Info},
		"a breach that is unclear": {Finding{Requirement: must, Suspected: true}, true, Info},
	} {
		got := NewRunner(view.New(pinged()), Policy{BySpec: c.bySpec}).Run(&Rule{
			Severity: Info, Requirements: []spec.Requirement{must, should},
			Check: func(p *Pass) { p.Fail(p.Traffic.Exchanges[0], c.finding) },
		})
		if len(got.Findings) != 1 || got.Findings[0].Severity != c.want {
			t.Errorf("%s: %+v, want %s", name, got, c.want)
		}
	}
}

func TestFold(t *testing.T) {
	kept, repeats := Fold([]Finding{
		{Subject: "a", Fold: "x"}, {Subject: "b"}, {Subject: "c"}, {Subject: "d", Fold: "y"},
		{Subject: "e", Fold: "x"}, {Subject: "f", Fold: "x", Severity: Error}, {Subject: "g", Fold: "x"},
	})
	var got []string
	for i, f := range kept {
		got = append(got, f.Subject+strings.Join(repeats[i], ""))
	}
	if want := []string{"aeg", "b", "c", "d", "f"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
