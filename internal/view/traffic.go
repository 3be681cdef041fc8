// Package view reads the event log of a capture as a conversation: requests
// paired with their answers, and listings joined across their pages.
//
// It pairs as a forgiving client would and keeps every irregularity in sight,
// so that one fault does not read as many. Nothing in a Traffic may be changed.
package view

import (
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Traffic is one capture, indexed. Every list is in the order of the log.
type Traffic struct {
	Evidence  *evidence.ProbeEvidence
	Conns     []*Conn
	Exchanges []*Exchange
	// Messages are the server's JSON-RPC messages, of every kind.
	Messages []*Message
	// Frames are the pieces of the server's output that had to be messages,
	// whether they were or not.
	Frames []*Frame
	// Revisions are those that the server was seen to serve, newest first.
	Revisions []spec.Revision
	// Disturbed holds the exchanges that New has left out of all other lists. Their
	// Conn is not one of Conns.
	Disturbed []*Exchange

	listings map[spec.List][]*Listing
	items    map[spec.List][]*Item
}

// Conn is one server process or HTTP session.
type Conn struct {
	ID        int
	Transport evidence.Transport
	// Revision is empty when no known one was agreed.
	Revision spec.Revision
	// Client holds the capabilities that the client declared.
	Client wire.Value
	// Hello is the successful initialize or server/discover that describes the
	// server here. A modern connection without one borrows another's. It may be nil.
	Hello *Exchange
	// Ending is empty except on stdio.
	Ending Ending

	Exchanges []*Exchange
	Messages  []*Message
	Events    []*evidence.Event
}

// Exchange is one thing that the client sent, and what came of it. A batch
// gives one Exchange for each of its messages.
type Exchange struct {
	Conn *Conn
	Send *evidence.Event
	Seq  int
	// Probe is empty for a reply to the server's request, and in recorded traffic.
	Probe spec.Probe
	Step  string
	// Revision is the one to judge the exchange by. It may be empty.
	Revision spec.Revision

	// Request is what was sent: also a notification, a response, or nothing
	// that can be read, as for a GET.
	Request wire.Message
	Method  string
	// Malformed is set when what was sent is no correct JSON-RPC message.
	Malformed bool
	// Irregular is set when it is malformed, or broke the protocol on purpose.
	Irregular bool
	InBatch   bool

	// Reply is the first answer, and is empty when there was none.
	Reply wire.Message
	// Answers holds every answer. More than one, or any to a notification, is a fault.
	Answers []*Message
	// Garbled is the answer that came and could not be read.
	Garbled *Frame
	// Timeout is set when the client stopped waiting. An answer may have come later.
	Timeout *evidence.Event
	// Disturbance says what kept the request from being served, if anything did.
	Disturbance disturbance.Kind
	// Repeat is the next try of a request that was disturbed.
	Repeat *Exchange
	// HTTP is never nil. On stdio it is empty.
	HTTP *HTTP
}

// HTTP is the transport's side of an exchange.
type HTTP struct {
	Method, URL   string
	RequestHeader httpspec.Header
	// Response is nil, and Status 0, when no response began.
	Response *evidence.Event
	Status   int
	Header   httpspec.Header
	// Body is a body that is no SSE stream, and Stream the blocks of one that is.
	Body   string
	Stream []Block
	// Messages are those that the response carried.
	Messages []*Message
	// End is the End, Close, Failure or Limit event, if there was one. A whole
	// body that is no stream has none.
	End *evidence.Event
}

// IsStream reports whether the response is an SSE stream.
func (h *HTTP) IsStream() bool {
	return wire.MediaType(h.Header.Get("Content-Type")) == "text/event-stream"
}

// Block is one event of an SSE stream.
type Block struct {
	wire.SSEEvent
	Event *evidence.Event
}

// Frame is one piece of the server's output.
type Frame struct {
	wire.Frame
	Conn *Conn
	// Event is the Receive event in which it began.
	Event *evidence.Event
	// Via is the exchange whose HTTP response carried it, and is nil on stdio.
	Via *Exchange
}

// Message is one JSON-RPC message of the server.
type Message struct {
	wire.Message
	Frame    *Frame
	Conn     *Conn
	Seq      int
	Revision spec.Revision
	// To is the exchange that a response answers. It is nil for a response that
	// answers nothing, and for requests and notifications.
	To *Exchange
	// Response is the client's reply to a request, if it gave one.
	Response *Exchange
}

// Answered reports whether a readable answer came.
func (x *Exchange) Answered() bool { return len(x.Answers) > 0 }

// Succeeded reports whether the answer is a result.
func (x *Exchange) Succeeded() bool { return x.Reply.Succeeded() }

// Refused reports whether the answer is a JSON-RPC error or an HTTP error status.
func (x *Exchange) Refused() bool {
	return x.Reply.Failed() || x.HTTP.Status >= httpspec.StatusBadRequest
}

// Throttled reports whether a rate limit turned the request away, which says
// nothing of how the server would have answered.
func (x *Exchange) Throttled() bool { return x.Disturbance == disturbance.RateLimit }

// Outlived reports whether the server answered something that was sent later
// on the same connection, so that a silence here is not its death.
func (x *Exchange) Outlived() bool {
	at := x.Conn.SentBefore(x.Seq + 1)
	return slices.ContainsFunc(x.Conn.Exchanges[at:], func(later *Exchange) bool {
		return later.Request.IsRequest() && later.Answered()
	})
}

// Client returns the client's capabilities as they held for this request.
func (x *Exchange) Client() wire.Value {
	if own := x.Request.Params.Get("_meta", spec.MetaCapabilities); own.Exists() {
		return own
	}
	return x.Conn.Client
}

// Capabilities returns those that the server declared. It is Missing when unknown.
func (c *Conn) Capabilities() wire.Value {
	if c.Hello == nil {
		return wire.Value{}
	}
	return c.Hello.Reply.Result.Get("capabilities")
}

// ServerInfos returns what the server said of itself in the handshake.
func (c *Conn) ServerInfos() []wire.Value {
	if c.Hello == nil {
		return nil
	}
	return spec.ServerInfos(c.Hello.Reply.Result)
}

// Declares reports whether the server declared a capability, given as a path
// such as "resources", "subscribe".
func (c *Conn) Declares(path ...string) bool {
	v := c.Capabilities().Get(path...)
	return v.Is(wire.Object) || v.True()
}

// SentBefore counts the exchanges before an event, and so is the index of the next one.
func (c *Conn) SentBefore(seq int) int {
	at, _ := slices.BinarySearchFunc(c.Exchanges, seq, func(x *Exchange, seq int) int { return x.Seq - seq })
	return at
}

// Find returns the connection's first event of a kind, or nil.
func (c *Conn) Find(kind evidence.Kind) *evidence.Event {
	if at := slices.IndexFunc(c.Events, func(e *evidence.Event) bool { return e.Kind == kind }); at >= 0 {
		return c.Events[at]
	}
	return nil
}

// Conn returns the connection with an ID, or nil.
func (t *Traffic) Conn(id int) *Conn {
	if id >= 1 && id <= len(t.Conns) && t.Conns[id-1].ID == id {
		return t.Conns[id-1]
	}
	if at := slices.IndexFunc(t.Conns, func(c *Conn) bool { return c.ID == id }); at >= 0 {
		return t.Conns[at]
	}
	return nil
}

// Event returns the event with a Seq, or nil.
func (t *Traffic) Event(seq int) *evidence.Event {
	events := t.Evidence.Events
	if at, found := slices.BinarySearchFunc(events, seq, func(e evidence.Event, seq int) int {
		return e.Seq - seq
	}); found {
		return &events[at]
	}
	return nil
}

// Events returns every event of a kind.
func (t *Traffic) Events(kind evidence.Kind) []*evidence.Event {
	var all []*evidence.Event
	for i := range t.Evidence.Events {
		if e := &t.Evidence.Events[i]; e.Kind == kind {
			all = append(all, e)
		}
	}
	return all
}

// Modern reports whether the server was seen to serve the modern era.
func (t *Traffic) Modern() bool { return slices.ContainsFunc(t.Revisions, spec.Revision.IsModern) }

// Legacy reports whether the server was seen to serve the legacy era.
func (t *Traffic) Legacy() bool { return slices.ContainsFunc(t.Revisions, spec.Revision.IsLegacy) }

// ServerInfo returns the name and version that the server gave for itself.
func (t *Traffic) ServerInfo() (name, version string) {
	for _, c := range t.Conns {
		for _, info := range c.ServerInfos() {
			if name = info.Get("name").Str(); name != "" {
				return name, info.Get("version").Str()
			}
		}
	}
	return "", ""
}
