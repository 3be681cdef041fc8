// Package conn carries bytes to and from a server over each transport, and
// writes all of them to the log. It sends whatever it is given, right or wrong.
package conn

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Limits of one connection.
const (
	// MaxFrame bounds one line, one SSE event or one HTTP body.
	MaxFrame = 32 << 20
	// MaxFrames bounds how many of them a connection may receive. Each message
	// of a batch counts.
	MaxFrames = 50_000
	// maxAsked bounds the server's own requests, since over HTTP each answer to
	// one takes a socket.
	maxAsked = 1000
)

// ErrLimit is in every error that a limit causes.
var ErrLimit = errors.New("past a limit")

var (
	errLongFrame = fmt.Errorf("%w: one message was longer than %d MiB", ErrLimit, MaxFrame>>20)
	errFlood     = fmt.Errorf("%w: more than %d messages on one connection", ErrLimit, MaxFrames)
	errManyAsked = fmt.Errorf("%w: more than %d requests of the server on one connection", ErrLimit, maxAsked)
)

// Out is something to send.
type Out struct {
	// Probe, Step and Irregular are copied to the Send event.
	Probe     spec.Probe
	Step      string
	Irregular bool
	// Body is sent as it is; stdio adds the newline.
	Body string
	// Changes says that the request may change data, so that it is repeated only
	// if it was certainly not carried out.
	Changes bool

	// The rest matters only over HTTP.

	// Method defaults to POST, and on a Fetch connection to GET.
	Method string
	// URL is for Fetch connections. The others have their endpoint.
	URL string
	// Header replaces the usual headers by name, and is sent as spelled here.
	// A name with no values removes that header.
	Header http.Header
	Host   string
	// Anonymous leaves the user's credential out.
	Anonymous bool
	// OwnSocket opens a socket for this request, even if another is idle.
	OwnSocket bool
}

// link is the part of a connection that differs by transport.
type link interface {
	// send logs and sends without waiting for the server.
	send(call *Pending)
	// close ends the link. A process gets the grace period to exit by itself.
	close(grace time.Duration)
}

// Responder returns the reply to a request of the server.
type Responder func(request wire.Message) string

// Conn is one server process or one HTTP session.
type Conn struct {
	// ID names the connection in the log. Only BeginAgain changes it, under idMu.
	ID        int
	idMu      sync.RWMutex
	Transport evidence.Transport

	ctx     context.Context
	life    context.Context // also ends when the connection is closed
	end     context.CancelFunc
	log     *eventlog.Log
	pacer   *Pacer
	link    link
	respond Responder
	// sessionServed is set once a request in an HTTP session has been served.
	sessionServed atomic.Bool

	mu       sync.Mutex
	changed  chan struct{} // closed and replaced whenever the state below changes
	revision spec.Revision
	pending  map[string]*Pending // by loose id
	seen     []wire.Message      // what the server sent that answered no call
	misnamed map[string]bool     // the methods whose results named no open request
	frames   int
	asked    int
	broken   error
}

func newConn(ctx context.Context, log *eventlog.Log, pacer *Pacer, transport evidence.Transport,
	respond Responder) *Conn {
	c := &Conn{
		ID: log.Connect(transport), Transport: transport, ctx: ctx, log: log, pacer: pacer, respond: respond,
		changed: make(chan struct{}), pending: map[string]*Pending{}, misnamed: map[string]bool{},
	}
	c.life, c.end = context.WithCancel(ctx)
	return c
}

// update changes the state under the lock, and wakes those who wait on it.
func (c *Conn) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
	close(c.changed)
	c.changed = make(chan struct{})
}

// await reports whether a condition, checked under the lock, holds in time.
func (c *Conn) await(limit time.Duration, holds func() bool) bool {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	for {
		c.mu.Lock()
		ok, changed := holds(), c.changed
		c.mu.Unlock()
		if ok {
			return true
		}
		select {
		case <-changed:
		case <-timer.C:
			return false
		case <-c.ctx.Done():
			return false
		}
	}
}

// SetRevision decides which headers later HTTP requests carry.
func (c *Conn) SetRevision(r spec.Revision) { c.update(func() { c.revision = r }) }

// Broken says why nothing more can be received, or returns nil.
func (c *Conn) Broken() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.broken
}

func (c *Conn) breakOff(why error) {
	c.update(func() {
		if c.broken == nil {
			c.broken = why
		}
	})
}

// record logs an event of this connection.
func (c *Conn) record(kind evidence.Kind, ref int, data string) {
	c.add(evidence.Event{Kind: kind, Ref: ref, Data: data})
}

func (c *Conn) add(e evidence.Event) (seq int) {
	c.idMu.RLock()
	defer c.idMu.RUnlock()
	e.Conn = c.ID
	return c.log.Add(e)
}

// OnlyAnswered reports whether the connection works, and the server has sent nothing
// on it but log messages, answers to requests, and errors with no id.
func (c *Conn) OnlyAnswered() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.broken == nil && !slices.ContainsFunc(c.seen, func(m wire.Message) bool {
		return m.Method != "notifications/message" && (m.Method != "" || m.ID.Kind() > wire.Null)
	})
}

// BeginAgain logs all further traffic of a process as a new connection, for a new handshake.
func (c *Conn) BeginAgain(respond Responder) {
	c.idMu.Lock()
	defer c.idMu.Unlock()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ID, c.respond = c.log.Connect(c.Transport), respond
}

// admit counts what one line, event or body holds, and returns the limit that
// this takes the connection past.
func (c *Conn) admit(frames ...wire.Frame) error {
	messages, asked := 0, 0
	for _, f := range frames {
		for _, m := range wire.ReadMessages(f.JSON) {
			if messages++; m.IsRequest() {
				asked++
			}
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.frames, c.asked = c.frames+max(messages, 1), c.asked+asked
	switch {
	case c.asked > maxAsked:
		return errManyAsked
	case c.frames > MaxFrames:
		return errFlood
	}
	return nil
}

// stopAt notes the limit that ends the connection. ref is the send whose
// response went past it, or 0.
func (c *Conn) stopAt(limit error, ref int) {
	c.record(evidence.Limit, ref, limit.Error())
	c.breakOff(limit)
}

// Start sends when the run's pace allows it, and does not wait for an answer.
func (c *Conn) Start(out Out) *Pending {
	call := &Pending{conn: c, out: out, Request: wire.ReadMessage(wire.JSON(out.Body))}
	call.life, call.cancel = context.WithCancel(c.life)
	c.awaitTurn(call.life, out, call.Request)
	c.update(func() { call.seenFrom = len(c.seen) })
	c.send(call)
	return call
}

func (c *Conn) send(call *Pending) {
	if err := context.Cause(call.life); err != nil {
		c.update(func() { call.left, call.reply.Ended, call.reply.Err = true, true, err })
		return
	}
	c.update(func() {
		call.began = time.Now()
		for _, m := range wire.ReadMessages(call.Request.JSON) {
			if m.ID.Exists() && !m.ID.Is(wire.Null) && !m.Result.Exists() && !m.Error.Exists() {
				c.pending[wire.LooseIDKey(m.ID)] = call
				call.owed++
			}
		}
	})
	c.link.send(call)
	c.update(func() { call.left = true })
}

// logSend writes the Send event. Links call it just before the bytes leave.
func (c *Conn) logSend(call *Pending, data string, head *evidence.HTTPHead) {
	call.seq = c.add(evidence.Event{
		Kind: evidence.Send, Probe: string(call.out.Probe), Step: call.out.Step,
		Irregular: call.out.Irregular, Data: data, HTTP: head,
	})
}

// deliver hands a frame to the call that waits for it. via is the HTTP
// exchange that carried the frame, or nil on a shared channel.
func (c *Conn) deliver(f wire.Frame, via *Pending) {
	if !f.JSON.Exists() {
		c.update(func() { c.settle(wire.Message{ID: f.ID}, via, f.Flaw != wire.Noise) })
		return
	}
	for _, m := range wire.ReadMessages(f.JSON) {
		if m.IsResponse() && m.JSON == f.JSON && c.repeatsAfter(m, via) {
			continue
		}
		var respond Responder
		c.update(func() {
			if respond = c.respond; !c.settle(m, via, m.IsResponse()) {
				c.seen = append(c.seen, m)
			}
		})
		if m.IsRequest() && respond != nil {
			c.Start(Out{Body: respond(m)})
		}
	}
}

// repeatsAfter reports whether a response has its request sent again.
func (c *Conn) repeatsAfter(m wire.Message, via *Pending) bool {
	c.mu.Lock()
	call, r := c.answered(m, via), Reply{}
	if call != nil {
		r, r.Message = call.reply, m
	}
	c.mu.Unlock()
	return call != nil && c.review(call, r)
}

// answered returns the call that a response is for, or nil. It needs the lock.
func (c *Conn) answered(m wire.Message, via *Pending) *Pending {
	call := c.pending[wire.LooseIDKey(m.ID)]
	if via != nil && via.out.Body != "" && (call == nil || via.next != nil) {
		return via
	}
	return call
}

// settle gives an answer to its call, and reports whether it found one.
func (c *Conn) settle(m wire.Message, via *Pending, isAnswer bool) bool {
	if !isAnswer {
		return false
	}
	key := wire.LooseIDKey(m.ID)
	call := c.answered(m, via)
	if call == nil {
		return false
	}
	if c.pending[key] == call {
		delete(c.pending, key)
	}
	if call.owed--; !call.reply.Answered {
		call.reply.Message = m
	}
	call.reply.Answered = call.owed <= 0
	return true
}

// Close ends the connection: it closes stdin and gives the process the grace
// period to exit, or drops the HTTP streams. It sends no DELETE.
func (c *Conn) Close(grace time.Duration) {
	c.link.close(grace)
	c.end()
}
