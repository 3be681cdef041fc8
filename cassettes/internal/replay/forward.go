package replay

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// liveTimeout bounds the wait for one answer of the live server.
const liveTimeout = 10 * time.Minute

// LiveSession is a session with a live server.
type LiveSession interface {
	// Send sends a message, with headers in case the server is on HTTP. For a request it passes on
	// what the server sends until the answer has come, and then returns.
	Send(ctx context.Context, message string, header http.Header, emit func(message string)) error
}

// upstream is what a session knows of the live server. The session's lock guards it.
type upstream struct {
	live LiveSession
	// handshake is the client's initialize, until the live server has had it.
	handshake string
	// lastDone is closed when the latest forwarded request has its answer.
	lastDone chan struct{}
	// asked holds the ids of the live server's open requests.
	asked map[string]bool
}

// forwards reports whether a request that is not on the cassette goes to the live server.
func (r *run) forwards(req request) bool {
	return r.opts.Live != nil && req.isSingle() && req.messages[0].Method != "ping" &&
		req.messages[0].Method != listen && !r.triesOtherEra(req.messages[0])
}

func (s *session) noteHandshake(req request) {
	if s.opts.Live != nil && req.isSingle() && req.messages[0].Method == "initialize" {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.upstream.handshake = req.text
	}
}

// forward gives a request its place in line, since a server with state must get
// them in the client's order. The function that it returns sends it.
func (s *session) forward(req request) func(ctx context.Context, emit func(string)) {
	m, done := req.messages[0], make(chan struct{})
	s.mu.Lock()
	u := &s.upstream
	if u.live == nil {
		u.live, u.asked = s.opts.Live(), map[string]bool{}
	}
	live, earlier, handshake := u.live, u.lastDone, ""
	if u.lastDone = done; era(m) == "" {
		handshake, u.handshake = u.handshake, ""
	}
	s.mu.Unlock()

	return func(ctx context.Context, emit func(string)) {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		ctx, cancel := context.WithTimeout(ctx, liveTimeout)
		defer cancel()
		err := s.sendLive(ctx, live, handshake, req, func(text string) {
			if sent := wire.ReadMessage(wire.JSON(text)); sent.IsRequest() {
				s.mu.Lock()
				u.asked[wire.IDKey(sent.ID)] = true
				s.mu.Unlock()
			}
			emit(text)
		})
		if err != nil {
			reason := fmt.Sprintf("the cassette has no recording of %s, and the live server gave none: %v",
				describe(s.withoutSecrets(m)), err)
			s.noteMiss(reason)
			emit(wire.Encode(failure(m.ID, spec.CodeInternal, reason)))
		}
	}
}

// sendLive repeats the client's handshake first, if the live server has not had it.
func (s *session) sendLive(ctx context.Context, live LiveSession, handshake string, req request,
	emit func(string)) error {
	if handshake != "" {
		var answer string
		err := live.Send(ctx, handshake, nil, func(text string) { answer = text })
		if err == nil && wire.ReadMessage(wire.JSON(answer)).Succeeded() {
			err = live.Send(ctx, `{"jsonrpc":"2.0","method":"notifications/initialized"}`, nil, nil)
		}
		if err != nil {
			return err
		}
		if req.messages[0].Method == "initialize" {
			emit(answer)
			return nil
		}
	}
	return live.Send(ctx, req.text, s.routingHeaders(req.messages[0]), emit)
}

// routingHeaders returns those that a modern request needs over HTTP.
func (s *script) routingHeaders(m wire.Message) http.Header {
	header, params := http.Header{}, []byte(m.Params.Raw())
	if era(m) == "" {
		return header
	}
	header.Set(spec.HeaderVersion, m.Params.Get("_meta", spec.MetaVersion).Str())
	header.Set(spec.HeaderMethod, m.Method)
	if name, ok := spec.RoutingName(m); ok {
		value, _ := mcp.EncodeHeaderValue(name) // It takes any string.
		header.Set(spec.HeaderName, value)
	}
	if schema := s.tools[nameOf(m)].Get("inputSchema"); m.Method == "tools/call" && schema.Exists() {
		for name, value := range mcp.GenerateParamHeaders(&mcp.Tool{RawInputSchema: []byte(schema.Raw())}, params) {
			header.Set(name, value)
		}
	}
	return header
}

// answersLiveServer passes on a client's answer to a request of the live server, and reports whether it was one.
func (s *session) answersLiveServer(req request) bool {
	m := req.messages[0]
	s.mu.Lock()
	live, asked := s.upstream.live, m.IsResponse() && s.upstream.asked[wire.IDKey(m.ID)]
	if asked {
		delete(s.upstream.asked, wire.IDKey(m.ID))
	}
	s.mu.Unlock()
	if asked {
		ctx, cancel := context.WithTimeout(context.Background(), liveTimeout)
		defer cancel()
		_ = live.Send(ctx, req.text, nil, nil) // The request that waits for it meets the same failure.
	}
	return asked
}
