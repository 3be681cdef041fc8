package conn

import (
	"context"
	"net/http"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Reply is what has come back for one send so far. It is not redacted.
type Reply struct {
	// Message is the JSON-RPC answer. It is empty when that was unreadable.
	wire.Message
	Answered bool
	// Seen holds the server's other messages on the connection since the send.
	Seen []wire.Message
	// Ended is set when nothing more can come: the HTTP exchange is over, or
	// the connection is broken. Err says why, if it was no orderly end.
	Ended bool
	Err   error
	// Disturbance is set when the request was turned away, and is not sent again.
	Disturbance disturbance.Kind

	// Status is 0 until an HTTP response has begun.
	Status int
	Header http.Header
	// Body is a body that is no SSE stream, and Events are those of one that is.
	Body   string
	Events []wire.SSEEvent
}

// Pending is one send, and the wait for what it brings. When the request is
// repeated, each try is a Pending, and the first speaks for the latest.
type Pending struct {
	// Request is what was sent, as far as it can be read.
	Request wire.Message

	conn   *Conn
	out    Out
	life   context.Context // of all tries
	cancel context.CancelFunc

	earlier int              // tries before this one
	waited  time.Duration    // between them
	follows disturbance.Kind // why the one before it failed

	// These are set before the bytes leave.
	seq                         int // of the Send event
	began                       time.Time
	withCredential, withSession bool
	authorization               string
	finished                    chan struct{} // closed at the end of an HTTP exchange

	// The connection's lock guards the rest.
	left, reviewed bool
	next           *Pending
	seenFrom       int
	owed           int // answers still to come
	reply          Reply
}

// latest needs the connection's lock.
func (call *Pending) latest() *Pending {
	for call.next != nil {
		call = call.next
	}
	return call
}

// sent returns the latest try, once it has left. It returns nil if the run ends first.
func (call *Pending) sent() (try *Pending) {
	call.conn.await(2*maxStatedWait, func() bool {
		if latest := call.latest(); latest.left {
			try = latest
		}
		return try != nil
	})
	return try
}

// snapshot needs the connection's lock.
func (call *Pending) snapshot() Reply {
	r := call.latest().reply
	r.Seen = call.conn.seen[call.seenFrom:]
	if !r.Ended && call.conn.broken != nil {
		r.Ended, r.Err = true, call.conn.broken
	}
	return r
}

// Reply returns what has come back so far.
func (call *Pending) Reply() Reply {
	call.conn.mu.Lock()
	defer call.conn.mu.Unlock()
	return call.snapshot()
}

// Until waits until a condition holds, nothing more can come, or time is up.
// Each try of the request has the whole time. It reports whether the condition
// held. The condition must not use the Conn.
func (call *Pending) Until(limit time.Duration, holds func(Reply) bool) (Reply, bool) {
	for repeated := true; repeated; {
		try := call.sent()
		repeated = false
		call.conn.await(limit, func() bool {
			r := call.snapshot()
			repeated = try != nil && try.next != nil
			return repeated || r.Ended || holds(r)
		})
	}
	r := call.Reply()
	return r, holds(r)
}

// strayGrace is how long a call still waits once a response has come that
// names no open request. That is most likely its answer, with the id lost.
const strayGrace = 300 * time.Millisecond

// Wait waits for the answer. Where none is due, it waits for the HTTP
// exchange, or on stdio for nothing. It reports false when time ran out.
func (call *Pending) Wait(limit time.Duration) (Reply, bool) {
	if !call.Request.IsRequest() && !call.Request.JSON.Is(wire.Array) {
		return call.Until(limit, func(r Reply) bool {
			return call.conn.Transport == evidence.Stdio || r.Ended || r.Answered || r.delivered(call.conn.Transport)
		})
	}
	var stray wire.Message
	checked := 0
	r, ok := call.Until(limit, func(r Reply) bool {
		for ; checked < len(r.Seen); checked++ {
			if r.Seen[checked].IsResponse() {
				stray = r.Seen[checked]
			}
		}
		return r.Answered || r.Ended || stray.JSON.Exists()
	})
	if ok && !r.Answered && !r.Ended {
		if r, ok = call.Until(strayGrace, func(r Reply) bool { return r.Answered }); !ok {
			r.Message, r.Answered = stray, true
			call.conn.guessed(call, stray)
		}
		return r, true
	}
	return r, ok
}

// guessed notes that a call has taken an answer that does not name it.
func (c *Conn) guessed(call *Pending, answer wire.Message) {
	c.update(func() {
		delete(c.pending, wire.LooseIDKey(call.Request.ID))
		if answer.Result.Exists() && !call.out.Irregular && wire.IsCountedID(call.Request.ID) {
			c.misnamed[call.Request.Method] = true
		}
	})
}

// LosesIDs reports whether results for several methods came without their request's id.
func (c *Conn) LosesIDs() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.misnamed) > 1
}

// delivered reports whether an HTTP status is all that a send will get.
func (r Reply) delivered(transport evidence.Transport) bool {
	return r.Status != 0 && (transport == evidence.SSE || isEventStream(r.Header))
}

// GiveUp notes that the client waits no longer. A late answer is still logged.
func (call *Pending) GiveUp() {
	if call.conn.ctx.Err() != nil {
		return // The run ended, not the server's time.
	}
	if try := call.sent(); try != nil {
		call.conn.record(evidence.Timeout, try.seq, call.Elapsed().Round(100*time.Millisecond).String())
	}
}

// Elapsed is the time since the request last left.
func (call *Pending) Elapsed() time.Duration {
	call.conn.mu.Lock()
	defer call.conn.mu.Unlock()
	if try := call.latest(); !try.began.IsZero() {
		return time.Since(try.began)
	}
	return 0
}

// Close drops the call's HTTP exchange. On stdio it does nothing.
func (call *Pending) Close() {
	call.cancel()
	if try := call.sent(); try != nil && try.finished != nil {
		<-try.finished
	}
}

// Unsent returns a call that has already ended, for a send that was withheld.
func (c *Conn) Unsent(why error) *Pending {
	return &Pending{conn: c, cancel: func() {}, left: true, reply: Reply{Ended: true, Err: why}}
}

// Irregular reports whether the send broke the protocol on purpose.
func (call *Pending) Irregular() bool { return call.out.Irregular }
