package replay

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// session is one client's progress through the script.
type session struct {
	*run

	mu           sync.Mutex
	sessionState sessionState
	played       map[*queue]int
	// live holds the request that last took the place of each recorded one.
	live map[*view.Exchange]wire.Message
	// serverRequests holds a channel for each open request of the server, closed by its answer.
	serverRequests map[string]chan struct{}
	hung           bool
	upstream       upstream
	// secrets holds the live value that each stand-in has matched.
	secrets map[string]string
}

func newSession(r *run) *session {
	return &session{run: r, played: map[*queue]int{}, live: map[*view.Exchange]wire.Message{},
		serverRequests: map[string]chan struct{}{}, secrets: map[string]string{}}
}

// match returns the next recording of a request in the tiers up to loosest, or nil.
func (s *session) match(req request, loosest tier) *recording {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.next(req, loosest)
	if r == nil {
		r = s.nextRedacted(req, loosest)
	}
	if m := req.messages[0]; r == nil && loosest == similar && m.Method == "initialize" && m.IsRequest() {
		r = s.nearestHandshake(spec.Revision(m.Params.Get("protocolVersion").Str()))
	}
	s.markPlayed(r)
	for i, m := range req.messages {
		if answered := s.serverRequests[wire.IDKey(m.ID)]; answered != nil && m.IsResponse() {
			close(answered)
			delete(s.serverRequests, wire.IDKey(m.ID))
		}
		if r != nil && i < len(r.sent) {
			s.live[r.sent[i]] = m
		}
	}
	return r
}

func (s *session) next(req request, loosest tier) *recording {
	if s.opts.Ordered && loosest == similar && req.isSingle() && isCall(req.messages[0]) {
		return s.nextInOrder(req.messages[0])
	}
	for _, k := range s.keys(req, s.sessionState)[:min(loosest, sameIdentity)+1] {
		if q := s.queues[k]; q != nil {
			return s.takeFrom(q)
		}
	}
	if loosest == similar && req.isSingle() {
		identity := s.looseIdentity(req.messages[0])
		if q := cmp.Or(s.queues[key{tier: similar, identity: identity}],
			s.queues[key{tier: earlierEra, identity: identity}]); q != nil {
			return s.takeFrom(q)
		}
	}
	return nil
}

func (s *session) takeFrom(q *queue) *recording {
	if s.played[q]++; s.played[q] > len(q.recordings) {
		return q.repeated
	}
	return q.recordings[s.played[q]-1]
}

func (s *session) advance(r *recording) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sessionState.advance(r)
}

func (s *session) state() (at sessionState, hung bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sessionState, s.hung
}

// playback is one playing of some steps.
type playback struct {
	steps []playStep
	// began is the time on the cassette at which it starts.
	began time.Duration
	live  map[*view.Exchange]wire.Message
	// emit writes one step's output.
	emit func(c playStep, text string)
	// pausing, if set, is called before any wait.
	pausing func()
	// gone is closed when the client can answer no more serverRequests.
	gone <-chan struct{}
}

func (r *recording) playback(req request, emit func(playStep, string)) playback {
	p := playback{steps: r.steps, began: r.Send.At, live: map[*view.Exchange]wire.Message{}, emit: emit}
	for i, x := range r.sent[:min(len(r.sent), len(req.messages))] {
		p.live[x] = req.messages[i]
	}
	return p
}

// play returns the step at which the server crashed, if it did.
func (s *session) play(ctx context.Context, p playback) *playStep {
	for _, c := range p.steps {
		s.mu.Lock()
		answered := s.serverRequests[c.serverRequest]
		s.mu.Unlock()
		switch {
		case c.action == await && answered != nil:
			p.wait(ctx, answered, p.gone)
		case c.action != await && c.action != hang:
			s.keepDelay(ctx, p, c.at-p.began)
		}
		if p.began = c.at; ctx.Err() != nil {
			return nil
		}
		switch c.action {
		case write:
			if text, wanted := s.prepare(c, p); wanted {
				p.emit(c, text)
			}
		case writeStderr:
			_, _ = io.WriteString(s.opts.Stderr, c.output.text)
		case hang:
			s.mu.Lock()
			s.hung = true
			s.mu.Unlock()
		case crash:
			return &c
		}
	}
	return nil
}

func (s *session) keepDelay(ctx context.Context, p playback, delay time.Duration) {
	if s.opts.Timing && delay > 0 {
		elapsed, cancel := context.WithTimeout(ctx, delay)
		defer cancel()
		p.wait(ctx, elapsed.Done(), nil)
	}
}

func (p playback) wait(ctx context.Context, either, or <-chan struct{}) {
	if p.pausing != nil {
		p.pausing()
	}
	select {
	case <-either:
	case <-or:
	case <-ctx.Done():
	}
}

// prepare fills a step's output in, and notes a request of the server in it.
func (s *session) prepare(c playStep, p playback) (string, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.serverRequest != "" && s.serverRequests[c.serverRequest] == nil {
		s.serverRequests[c.serverRequest] = make(chan struct{})
	}
	return c.output.fill(func(x *view.Exchange) wire.Message { return cmp.Or(p.live[x], s.live[x]) })
}

// errorForHTTPFailure returns a JSON-RPC error for a request that HTTP refused or broke
// off, since on another transport the client would wait for ever.
func (s *script) errorForHTTPFailure(r *recording, req request) string {
	broken := r.HTTP.Status >= http.StatusMultipleChoices || (r.HTTP.End != nil && r.HTTP.End.Kind != evidence.Close)
	named := slices.ContainsFunc(r.Answers, func(m *view.Message) bool {
		return wire.LooseIDKey(m.ID) == wire.LooseIDKey(r.Request.ID)
	})
	if s.sameTransport || !broken || named || !req.messages[0].IsRequest() {
		return ""
	}
	reason := fmt.Sprintf("over HTTP, event %d got %s", r.Seq, r.Outcome())
	return wire.Encode(failure(req.messages[0].ID, cmp.Or(r.Reply.Code(), spec.CodeInternal), reason))
}
