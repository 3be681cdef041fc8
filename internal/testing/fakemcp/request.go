package fakemcp

import (
	"context"
	"net/http"
	"strconv"
	"sync"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Session is one stdio process or legacy HTTP session. A modern HTTP request has its own.
type Session struct {
	// Values is for handlers to keep state in.
	Values sync.Map

	mu       sync.Mutex
	revision spec.Revision
	client   wire.Value
	asked    int
	waiting  map[string]chan wire.Message // the server's open requests, by id
	running  map[string]func()            // cancels the client's, by id
}

func newSession() *Session {
	return &Session{waiting: map[string]chan wire.Message{}, running: map[string]func(){}}
}

func (s *Session) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// Request is anything that arrived. Its JSON is Missing when that was not JSON.
type Request struct {
	wire.Message
	// Revision is the one that it is served in, and is empty before initialize.
	Revision spec.Revision
	// Client holds the client's capabilities.
	Client  wire.Value
	Session *Session
	// Header is nil on stdio.
	Header http.Header
	// Ctx ends when the request is cancelled or its connection is gone.
	Ctx context.Context

	send   func(text string)
	detach func()
}

// Result returns a response with a result.
func (r *Request) Result(result wire.Map) wire.Map {
	return wire.Map{"jsonrpc": "2.0", "id": r.ID, "result": result}
}

// Fail returns a response with an error, and with data if one is given.
func (r *Request) Fail(code int, message string, data ...wire.Map) wire.Map {
	failure := wire.Map{"code": code, "message": message}
	if len(data) > 0 {
		failure["data"] = data[0]
	}
	response := wire.Map{"jsonrpc": "2.0", "error": failure}
	if r.ID.Is(wire.String) || r.ID.IsInteger() {
		response["id"] = r.ID
	} else if r.Revision.Within("", spec.Rev20250618) && r.Revision != "" {
		response["id"] = nil // The later schemas want it left out.
	}
	return response
}

// Write sends text as one message, on the stream that will carry the response.
func (r *Request) Write(text string) { r.send(text) }

// Send sends a message ahead of the response.
func (r *Request) Send(message wire.Map) { r.Write(wire.Encode(message)) }

// Notify sends a notification ahead of the response.
func (r *Request) Notify(method string, params wire.Map) {
	message := wire.Map{"jsonrpc": "2.0", "method": method}
	if params != nil {
		message["params"] = params
	}
	r.Send(message)
}

// Detach lets later messages be served while this one waits. Until then a
// stdio server takes them in turn.
func (r *Request) Detach() { r.detach() }

// Ask sends a request to the client and waits for the answer, which is empty
// if the request was cancelled first.
func (r *Request) Ask(method string, params wire.Map) wire.Message {
	answer := make(chan wire.Message, 1)
	message := wire.Map{"jsonrpc": "2.0", "method": method}
	if params != nil {
		message["params"] = params
	}
	r.Session.locked(func() {
		r.Session.asked++
		id := "s" + strconv.Itoa(r.Session.asked)
		message["id"], r.Session.waiting[id] = id, answer
	})
	r.Send(message)
	r.Detach()
	select {
	case m := <-answer:
		return m
	case <-r.Ctx.Done():
		return wire.Message{}
	}
}

// Hang waits until the request is cancelled, and gives no response.
func Hang(r *Request) wire.Map {
	r.Detach()
	<-r.Ctx.Done()
	return nil
}
