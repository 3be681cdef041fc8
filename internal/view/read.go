package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// reader holds what is needed only while a Traffic is built.
type reader struct {
	traffic *Traffic
	conns   map[int]*connReader
	sends   map[int][]*Exchange // by the Seq of the Send
}

type connReader struct {
	*Conn
	lines    wire.Lines
	received []*evidence.Event
	garbled  []*Frame
	echoes   bool
}

// New indexes evidence, which must not change afterwards. Events that refer to
// nothing are passed over. Of a capture it leaves out the exchanges that say
// nothing about the server, such as a request that a limiter turned away.
func New(ev *evidence.ProbeEvidence) *Traffic {
	all := Unfiltered(ev)
	disturbed := all.disturbed()
	if len(disturbed) == 0 {
		return all
	}
	t := index(ev, eventsOf(disturbed))
	t.Disturbed = disturbed
	return t
}

// Unfiltered is New with every exchange, for showing a cassette as it is.
func Unfiltered(ev *evidence.ProbeEvidence) *Traffic { return index(ev, nil) }

func index(ev *evidence.ProbeEvidence, leftOut map[int]bool) *Traffic {
	r := reader{traffic: &Traffic{Evidence: ev}, conns: map[int]*connReader{}, sends: map[int][]*Exchange{}}
	for _, c := range ev.Connections {
		conn := &Conn{ID: c.ID, Transport: c.Transport, Revision: spec.Revision(c.Revision),
			Client: wire.JSON(c.ClientCapabilities)}
		r.traffic.Conns, r.conns[c.ID] = append(r.traffic.Conns, conn), &connReader{Conn: conn}
	}
	for i := range ev.Events {
		if c := r.conns[ev.Events[i].Conn]; c != nil && !leftOut[ev.Events[i].Seq] {
			r.event(c, &ev.Events[i])
		}
	}
	for _, conn := range r.traffic.Conns {
		c := r.conns[conn.ID]
		r.lineFrames(c, c.lines.Flush())
		pair(conn, c.garbled)
		conn.readDisturbances(ev.Target.Credentials)
		conn.readEnding(ev.Recorded)
	}
	slices.SortStableFunc(r.traffic.Messages, func(a, b *Message) int { return cmp.Compare(a.Seq, b.Seq) })
	r.traffic.settleRevisions()
	r.traffic.readCatalog()
	return r.traffic
}

// WithIrregular returns a view of the same evidence, in which some more of this
// one's exchanges are irregular.
func (t *Traffic) WithIrregular(exchanges map[*Exchange]bool) *Traffic {
	if len(exchanges) == 0 {
		return t
	}
	other := New(t.Evidence)
	for i, x := range t.Exchanges {
		other.Exchanges[i].Irregular = x.Irregular || exchanges[x]
	}
	return other
}

func (r *reader) event(c *connReader, e *evidence.Event) {
	c.Events = append(c.Events, e)
	if e.Kind == evidence.Send {
		r.send(c, e)
		return
	}
	if e.Kind == evidence.Receive && c.Transport == evidence.Stdio {
		c.received = append(c.received, e)
		r.lineFrames(c, c.lines.Add(e.Data))
		return
	}
	owners := r.sends[e.Ref]
	if len(owners) == 0 {
		return
	}
	switch h := owners[0].HTTP; e.Kind {
	case evidence.Timeout:
		for _, x := range owners {
			x.Timeout = e
		}
	case evidence.Response:
		if e.HTTP != nil {
			h.Response, h.Status, h.Header = e, e.HTTP.Status, e.HTTP.Header
		}
	case evidence.Receive:
		r.body(c, owners[0], e)
	case evidence.End, evidence.Close, evidence.Failure, evidence.Limit:
		h.End = e
	}
}

func (r *reader) send(c *connReader, e *evidence.Event) {
	h := &HTTP{}
	if e.HTTP != nil {
		h.Method, h.URL, h.RequestHeader = e.HTTP.Method, e.HTTP.URL, e.HTTP.Header
	}
	var body wire.Value
	spoken := c.Transport != evidence.Fetch && strings.TrimSpace(e.Data) != ""
	if spoken {
		body = wire.JSON(e.Data)
	}
	for _, m := range wire.ReadMessages(body) {
		malformed := spoken && !wellFormed(m)
		x := &Exchange{
			Conn: c.Conn, Send: e, Seq: e.Seq, Probe: spec.Probe(e.Probe), Step: e.Step, Request: m, Method: m.Method,
			Malformed: malformed, Irregular: malformed || e.Irregular, InBatch: m.JSON != body, HTTP: h,
		}
		r.traffic.Exchanges, c.Exchanges = append(r.traffic.Exchanges, x), append(c.Exchanges, x)
		r.sends[e.Seq] = append(r.sends[e.Seq], x)
	}
}

func wellFormed(m wire.Message) bool {
	if m.JSON.Get("jsonrpc").Str() != "2.0" {
		return false
	}
	if m.Method == "" {
		return m.Result.Exists() != m.Error.Exists()
	}
	return (!m.ID.Exists() || m.ID.Is(wire.String) || m.ID.IsInteger()) &&
		(!m.Params.Exists() || m.Params.Is(wire.Object))
}

func (r *reader) body(c *connReader, via *Exchange, e *evidence.Event) {
	h, isMCP := via.HTTP, c.Transport != evidence.Fetch
	if h.IsStream() {
		block := Block{wire.ReadSSE(e.Data), e}
		h.Stream = append(h.Stream, block)
		// A block that the client itself cut short is no fault of the server's.
		if f, ok := block.Frame(); isMCP && ok && (block.Finished || f.Flaw == wire.Sound) {
			r.frame(c, &Frame{f, c.Conn, e, via})
		}
		return
	}
	h.Body = e.Data
	if isMCP {
		if f, ok := wire.ReadBody(h.Status, e.Data); ok {
			r.frame(c, &Frame{f, c.Conn, e, via})
		}
	}
}

func (r *reader) lineFrames(c *connReader, frames []wire.Frame) {
	for _, f := range frames {
		if c.isEcho(f.JSON) {
			f = wire.Frame{Text: f.Text, Flaw: wire.Noise, Back: f.Back}
		}
		r.frame(c, &Frame{f, c.Conn, c.received[len(c.received)-1-f.Back], nil})
	}
}

// isEcho reports whether the server printed what it was sent, as a debug line
// does. A ping, a notification or a response may be alike by chance, so those
// count only after a request has been printed.
func (c *connReader) isEcho(v wire.Value) bool {
	method, id := v.Get("method").Str(), v.Get("id").Raw()
	if !v.Exists() || !c.echoes && (method == "" || method == "ping" || id == "") {
		return false
	}
	recent := c.Exchanges[max(0, len(c.Exchanges)-lookBack):]
	echo := slices.ContainsFunc(recent, func(x *Exchange) bool {
		if x.InBatch {
			return wire.JSON(x.Send.Data).Equal(v)
		}
		return x.Method == method && x.Request.ID.Raw() == id && x.Request.JSON.Equal(v)
	})
	c.echoes = c.echoes || echo
	return echo
}

func (r *reader) frame(c *connReader, f *Frame) {
	r.traffic.Frames = append(r.traffic.Frames, f)
	if !f.JSON.Exists() {
		c.garbled = append(c.garbled, f)
		return
	}
	for _, read := range wire.ReadMessages(f.JSON) {
		m := &Message{Message: read, Frame: f, Conn: c.Conn, Seq: f.Event.Seq}
		r.traffic.Messages, c.Messages = append(r.traffic.Messages, m), append(c.Messages, m)
		if f.Via != nil {
			f.Via.HTTP.Messages = append(f.Via.HTTP.Messages, m)
		}
	}
}
