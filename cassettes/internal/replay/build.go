package replay

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const listen = "subscriptions/listen"

// mayAsk lists the requests that a server may hold back until the client has
// answered a request of its own.
var mayAsk = []string{"tools/call", "prompts/get", "resources/read", "tasks/result"}

// assignOutput gives each piece of the server's output to the send that caused it,
// and returns the recordings in the order of the log.
func (s *script) assignOutput(traffic *view.Traffic) (all []*recording) {
	frames := map[*view.Conn][]*view.Frame{}
	for _, f := range traffic.Frames {
		frames[f.Conn] = append(frames[f.Conn], f)
	}
	// All processes start and exit the same way, so the first one that sent a message is used.
	typical := max(0, slices.IndexFunc(traffic.Conns, func(c *view.Conn) bool { return len(c.Messages) > 0 }))
	if s.ev.Recorded {
		typical = len(traffic.Conns) - 1 // One before it only asked for the era.
	}
	for i, c := range traffic.Conns {
		if c.Transport != s.ev.Target.Transport {
			continue
		}
		d := newScriptBuilder(s, c, i == typical)
		for _, p := range pieces(c, frames[c]) {
			d.place(p)
		}
		all = append(all, d.finish()...)
	}
	slices.SortStableFunc(all, func(a, b *recording) int { return cmp.Compare(a.Seq, b.Seq) })
	return all
}

// scriptBuilder places the output of one connection.
type scriptBuilder struct {
	*script
	conn    *view.Conn
	typical bool

	recordings []*recording
	bySend     map[int]*recording
	// posts are the recordings that sent a message, and answers the responses to them.
	posts   []*recording
	answers []*view.Message

	messages      map[*view.Frame][]*view.Message
	garbled       map[*view.Frame]*view.Exchange
	tokens, named map[string][]*view.Exchange
	closed        *evidence.Event
	end           processFailure
}

func newScriptBuilder(s *script, c *view.Conn, typical bool) *scriptBuilder {
	d := &scriptBuilder{
		script: s, conn: c, typical: typical, bySend: map[int]*recording{}, closed: c.Find(evidence.Close),
		end:      processFailureOf(c),
		messages: map[*view.Frame][]*view.Message{}, garbled: map[*view.Frame]*view.Exchange{},
		tokens: map[string][]*view.Exchange{}, named: map[string][]*view.Exchange{},
	}
	for _, x := range c.Exchanges {
		r := d.bySend[x.Seq]
		if r == nil {
			r = &recording{Exchange: x}
			if d.bySend[x.Seq], d.recordings = r, append(d.recordings, r); x.Send.Data != "" {
				d.posts = append(d.posts, r)
			}
		}
		r.sent, d.garbled[x.Garbled] = append(r.sent, x), x
		if token := progressToken(x.Request); token.Exists() {
			d.tokens[wire.LooseIDKey(token)] = append(d.tokens[wire.LooseIDKey(token)], x)
		}
		if id := wire.LooseIDKey(x.Request.ID); x.Method == listen {
			d.named[id] = append(d.named[id], x)
		}
	}
	for _, m := range c.Messages {
		if d.messages[m.Frame] = append(d.messages[m.Frame], m); m.To != nil && m.To.Method != listen {
			d.answers = append(d.answers, m)
		}
	}
	return d
}

// read finds what a piece says of the client's requests. about is the one that
// it answers or reports on, and asked is a request of the server's in it.
func (d *scriptBuilder) read(p piece) (t template, about *view.Exchange, asked *view.Message) {
	t.text = p.message
	if p.frame == nil || !p.frame.JSON.Exists() {
		if about = p.via; p.frame != nil {
			about = d.garbled[p.frame]
		}
		t.markGarbled(wire.ReadFrame(p.message).ID, about)
		return t, about, nil
	}
	for _, m := range d.messages[p.frame] {
		t.mark(m.ID, m.To, false)
		about = cmp.Or(about, m.To)
		subscription := cmp.Or(m.Params.Get("_meta", spec.MetaSubscription),
			m.Result.Get("_meta", spec.MetaSubscription))
		for _, id := range []wire.Value{subscription, m.Params.Get("requestId")} {
			x := latest(d.named[wire.LooseIDKey(id)], m.Seq)
			t.mark(id, x, false)
			about = cmp.Or(about, x)
		}
		if token := m.Params.Get("progressToken"); m.Method == "notifications/progress" {
			x := latest(d.tokens[wire.LooseIDKey(token)], m.Seq)
			t.mark(token, x, true)
			about = cmp.Or(about, x)
		}
		if m.IsRequest() {
			asked = m
		}
	}
	return t, about, asked
}

// latest returns the last exchange that was sent before seq, or nil.
func latest(sorted []*view.Exchange, seq int) *view.Exchange {
	if at, _ := slices.BinarySearchFunc(sorted, seq, func(x *view.Exchange, seq int) int {
		return x.Seq - seq
	}); at > 0 {
		return sorted[at-1]
	}
	return nil
}

func (d *scriptBuilder) place(p piece) {
	t, about, asked := d.read(p)
	c := playStep{seq: p.event.Seq, at: p.event.At, output: t}
	resumed := p.via != nil && p.via.HTTP.RequestHeader.Get(spec.HeaderLastEvent) != ""
	switch {
	case p.event.Kind == evidence.Stderr:
		c.action, c.output = writeStderr, template{text: p.raw}
	case d.sameTransport:
		c.output = t.within(p.raw)
	case p.message == "", resumed && about != nil && about.Answered() && about.Answers[0].Seq < c.seq:
		return
	}
	if asked != nil {
		c.serverRequest = wire.IDKey(asked.ID)
	}
	if p.via == nil && p.message == "" && d.takeStartOrExit(c) {
		return
	}

	var r *recording
	switch own := p.via != nil && (!p.shared() || d.sameTransport && (resumed || p.message == "")); {
	case own && p.via.Method != listen:
		r = d.bySend[p.via.Seq]
	case own:
		r, c.stream = d.bySend[p.via.Seq], p.via
	case about != nil && about.Method == listen:
		r, c.stream = d.bySend[about.Seq], about
	case about != nil:
		r = d.bySend[about.Seq]
	default:
		r = d.cause(c.seq, asked)
	}
	// After its first message, a subscription tells of what later requests did.
	if c.stream != nil && len(r.steps) > 0 {
		if later := d.cause(c.seq, nil); later != nil && later.Seq > r.Seq {
			r = later
		}
	}
	if d.sameTransport && p.via != nil && p.shared() && (r == nil || r.Seq != p.via.Seq) {
		c.stream = p.via
	}
	if r == nil {
		d.opening = append(d.opening, c)
		return
	}
	r.steps = append(r.steps, c)
	if asked != nil && asked.Response != nil && slices.Contains(mayAsk, r.Method) {
		answer := asked.Response.Send
		r.steps = append(r.steps,
			playStep{action: await, seq: answer.Seq, at: answer.At, serverRequest: c.serverRequest})
	}
}

// takeStartOrExit takes what a process wrote before its first message or after stdin
// closed, and reports whether the step was that.
func (d *scriptBuilder) takeStartOrExit(c playStep) bool {
	messages := d.conn.Messages
	switch {
	case len(messages) == 0 && !d.typical:
		return false
	case len(messages) == 0 || c.seq <= messages[0].Seq:
		if d.typical {
			d.opening = append(d.opening, c)
		}
		return true
	case d.closed != nil && d.end.at == nil && c.seq > d.closed.Seq && c.seq > messages[len(messages)-1].Seq:
		if d.typical {
			d.closing = append(d.closing, c)
		}
		return true
	}
	return false
}

// cause returns the send that most likely led to output which names none: the
// open request that was answered next, or else the latest send.
func (d *scriptBuilder) cause(seq int, asked *view.Message) *recording {
	from, reach := seq, 1
	if asked != nil && asked.Response != nil {
		from, reach = asked.Response.Seq, 16
	}
	next, _ := slices.BinarySearchFunc(d.answers, from, func(m *view.Message, seq int) int { return m.Seq - seq })
	for _, m := range d.answers[next:min(next+reach, len(d.answers))] {
		if m.To.Seq < seq {
			return d.bySend[m.To.Seq]
		}
	}
	at, _ := slices.BinarySearchFunc(d.posts, seq, func(r *recording, seq int) int { return r.Seq - seq })
	switch {
	case d.end.after != nil && d.end.after.Seq < seq:
		return d.bySend[d.end.after.Seq]
	case at == 0:
		return nil
	}
	return d.posts[at-1]
}
