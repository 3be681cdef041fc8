package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// trafficOf reads a stdio conversation, in which "> " begins what the client sent.
func trafficOf(lines ...string) *Traffic {
	ev := &evidence.ProbeEvidence{Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio,
		Revision: "2025-11-25"}}}
	for i, line := range lines {
		kind := evidence.Receive
		if rest, sent := strings.CutPrefix(line, "> "); sent {
			kind, line = evidence.Send, rest
		}
		ev.Events = append(ev.Events, evidence.Event{Seq: i + 1, Conn: 1, Kind: kind,
			Data: strings.Replace(line, "{", `{"jsonrpc":"2.0",`, 1) + "\n"})
	}
	return New(ev)
}

func TestPairing(t *testing.T) {
	const first, second = `> {"id":1,"method":"ping"}`, `> {"id":2,"method":"ping"}`
	for name, c := range map[string]struct {
		lines []string
		// answers holds the event that answers each exchange, or 0.
		answers []int
	}{
		"out of order":         {[]string{first, second, `{"id":2,"result":{}}`, `{"id":1,"result":{}}`}, []int{4, 3}},
		"the id lost its type": {[]string{first, second, `{"id":"1","result":{}}`}, []int{3, 0}},
		"type tells ids apart": {[]string{first, `> {"id":"1","method":"ping"}`, `{"id":"1","result":{}}`},
			[]int{0, 3}},
		"a null id": {[]string{`> {"id":`, second, `{"id":null,"error":{"code":-32700,"message":"no"}}`,
			`{"id":2,"result":{}}`}, []int{3, 4}},
		"a request of its own":  {[]string{first, `{"id":1,"method":"roots/list"}`}, []int{0}},
		"noise answers nothing": {[]string{first, `ready`}, []int{0}},
	} {
		var got []int
		for _, x := range trafficOf(c.lines...).Exchanges {
			if got = append(got, 0); x.Answered() {
				got[len(got)-1] = x.Answers[0].Seq
			}
		}
		if !slices.Equal(got, c.answers) {
			t.Errorf("%s: the answers are the events %v, want %v", name, got, c.answers)
		}
	}
}

func TestListingJoinsItsPages(t *testing.T) {
	lines := []string{
		`> {"id":1,"method":"tools/list"}`, `{"id":1,"result":{"tools":[{"name":"a"}],"nextCursor":"n"}}`,
		`> {"id":2,"method":"tools/list","params":{"cursor":"invented"}}`, `{"id":2,"result":{"tools":[{"name":"x"}]}}`,
		`> {"id":3,"method":"tools/list","params":{"cursor":"n"}}`, `{"id":3,"result":{"tools":[{"name":"b"}]}}`,
	}
	if cut := trafficOf(lines[:4]...).Listings(spec.Tools); len(cut) != 1 || cut[0].Complete {
		t.Errorf("a listing without its last page: %+v", cut)
	}
	whole := trafficOf(lines...).Listings(spec.Tools)
	if len(whole) != 1 || !whole[0].Complete || len(whole[0].Items) != 2 || whole[0].Items[1].Name != "b" {
		t.Errorf("the whole listing: %+v", whole)
	}
}
