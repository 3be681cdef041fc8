package cassettes

import (
	"net/http"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// stderrLines is how many lines of stderr stay with a crash.
const stderrLines = 20

// ties says which events each one needs beside it, by Seq. A connection's own
// needs stand under its negative ID.
type ties map[int][]int

func (t ties) need(seq int, others ...int) { t[seq] = append(t[seq], others...) }

func (t ties) join(a, b int) {
	t.need(a, b)
	t.need(b, a)
}

// closure returns the roots that are set, and all that they need.
func (t ties) closure(roots map[int]bool) map[int]bool {
	kept := map[int]bool{}
	var open []int
	for seq, set := range roots {
		if set {
			open = append(open, seq)
		}
	}
	for len(open) > 0 {
		seq := open[len(open)-1]
		if open = open[:len(open)-1]; !kept[seq] {
			kept[seq], open = true, append(open, t[seq]...)
		}
	}
	return kept
}

func tie(traffic *view.Traffic) ties {
	t := ties{}
	// A stream that all requests share is kept message by message.
	apart := map[int]bool{}
	for _, f := range traffic.Frames {
		apart[f.Event.Seq] = f.Via != nil && f.Via.HTTP.Method == http.MethodGet
		t.tieLines(f)
	}
	for _, e := range traffic.Evidence.Events {
		t.need(e.Seq, -e.Conn, e.Ref)
		if e.Ref != 0 && !apart[e.Seq] {
			t.need(e.Ref, e.Seq)
		}
	}
	for _, m := range traffic.Messages {
		if m.To != nil {
			t.join(m.Seq, m.To.Seq)
		}
		if m.Response != nil {
			t.join(m.Seq, m.Response.Seq)
		}
	}
	t.tieExchanges(traffic)
	for _, c := range traffic.Conns {
		t.tieHandshake(c)
		t.tieEnd(c)
	}
	t.tieCauses(traffic)
	return t
}

// tieCauses gives output on a shared channel the request that a replay plays it
// for: the open one that was answered next, or else the latest.
func (t ties) tieCauses(traffic *view.Traffic) {
	answers := map[*view.Frame]*view.Exchange{}
	for _, m := range traffic.Messages {
		answers[m.Frame] = m.To
	}
	for _, x := range traffic.Exchanges {
		answers[x.Garbled] = x
	}
	answeredNext := map[*view.Conn]*view.Exchange{}
	for _, f := range slices.Backward(traffic.Frames) {
		seq, sent := f.Event.Seq, f.Conn.Exchanges
		after, _ := slices.BinarySearchFunc(sent, seq, func(x *view.Exchange, seq int) int { return x.Seq - seq })
		switch next := answeredNext[f.Conn]; {
		case answers[f] != nil:
			answeredNext[f.Conn] = answers[f]
		case f.Via != nil && f.Via.HTTP.Method != http.MethodGet:
		case next != nil && next.Seq < seq:
			t.need(seq, next.Seq)
		case after > 0:
			t.need(seq, sent[after-1].Seq)
		}
	}
}

// tieLines keeps the lines of one stdio message together.
func (t ties) tieLines(f *view.Frame) {
	more := strings.Count(f.Text, "\n")
	if f.Via != nil || more == 0 {
		return
	}
	at, _ := slices.BinarySearchFunc(f.Conn.Events, f.Event.Seq+1, func(e *evidence.Event, seq int) int {
		return e.Seq - seq
	})
	for _, e := range f.Conn.Events[at:] {
		if e.Kind != evidence.Receive {
			continue
		}
		t.join(f.Event.Seq, e.Seq)
		if more--; more == 0 {
			return
		}
	}
}

// tieExchanges gives a request what led to it: the round that asked for its
// input, and the beginning and end of the session that it names.
func (t ties) tieExchanges(traffic *view.Traffic) {
	type call struct {
		conn         *view.Conn
		method, name string
	}
	asked, sessions := map[call]int{}, map[string][]int{}
	for _, x := range traffic.Exchanges {
		if x.Garbled != nil {
			t.join(x.Seq, x.Garbled.Event.Seq)
		}
		params := x.Request.Params
		same := call{x.Conn, x.Method, params.Get("name").Str() + params.Get("uri").Str()}
		if x.IsRetry() {
			t.need(x.Seq, asked[same])
		}
		if x.AsksForInput() {
			asked[same] = x.Seq
		}
		id := x.HTTP.RequestHeader.Get(spec.HeaderSession)
		t.need(x.Seq, sessions[id]...)
		if issued := x.HTTP.Header.Get(spec.HeaderSession); id == "" && issued != "" {
			sessions[issued] = []int{x.Seq}
		} else if len(sessions[id]) == 1 && x.HTTP.Method == http.MethodDelete && x.HTTP.Status/100 == 2 {
			sessions[id] = append(sessions[id], x.Seq)
		}
	}
}

func (t ties) tieHandshake(c *view.Conn) {
	if c.Hello != nil {
		t.need(-c.ID, c.Hello.Seq)
	}
	if at := slices.IndexFunc(c.Exchanges, func(x *view.Exchange) bool {
		return x.Method == "notifications/initialized"
	}); at >= 0 {
		t.need(-c.ID, c.Exchanges[at].Seq)
	}
	if c.Transport == evidence.SSE && len(c.Exchanges) > 0 {
		t.need(-c.ID, c.Exchanges[0].Seq)
	}
}

// tieEnd keeps an exit from being read as another's doing: an orderly one stays
// with the closing of stdin, and a crash with the last things sent.
func (t ties) tieEnd(c *view.Conn) {
	end := c.Ending
	exit := end.Exit
	if exit == nil {
		return
	}
	var stderr []int
	for _, e := range c.Events {
		if e == end.Close || e == end.Kill {
			t.join(exit.Seq, e.Seq)
		} else if e.Kind == evidence.Stderr {
			stderr = append(stderr, e.Seq)
		}
	}
	if end.Died || exit.Data != "exit status 0" && end.Kill == nil {
		t.need(exit.Seq, stderr[max(0, len(stderr)-stderrLines):]...)
	}
	unanswered := false
	for _, x := range slices.Backward(c.Exchanges) {
		switch {
		case !x.Answered() && x.Garbled == nil && (x.Request.IsRequest() || x.Malformed):
			t.join(exit.Seq, x.Seq)
			unanswered = unanswered || x.Step != spec.StepBarrier
		case end.Died && !unanswered:
			t.need(exit.Seq, x.Seq)
			return
		default:
			return
		}
	}
}
