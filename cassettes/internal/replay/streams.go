package replay

import (
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/system/browser"
	"github.com/probetape/probetape/internal/view"
)

const (
	eventStream = "text/event-stream"
	// maxBacklog bounds the messages that wait for a stream. Later ones are dropped.
	maxBacklog = 4096
	// channelParameter names the session in the POSTs of HTTP+SSE.
	channelParameter = "sessionId"
)

// flusher sends each write at once.
type flusher struct{ http.ResponseWriter }

// write ignores errors: a client that has left ends the request's context.
func (f flusher) write(text string) {
	_, _ = io.WriteString(f.ResponseWriter, text)
	_ = http.NewResponseController(f.ResponseWriter).Flush()
}

var dataLines = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")

func sseMessage(text string) string {
	return "event: message\ndata: " + dataLines.Replace(text) + "\n\n"
}

// webSession is a session whose output is spread over several responses.
type webSession struct {
	*session
	// backlogs holds what waits for each open subscription, and under nil for the GET stream.
	backlogs map[*view.Exchange]chan string
	over     chan struct{}
	end      func()
}

func newWebSession(r *run) *webSession {
	w := &webSession{session: newSession(r), backlogs: map[*view.Exchange]chan string{},
		over: make(chan struct{})}
	w.end = sync.OnceFunc(func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.sessionState.stage = ended
		close(w.over)
	})
	return w
}

// backlog returns that of a stream, which is nil for a subscription that is not open.
func (w *webSession) backlog(subscription *view.Exchange) chan string {
	w.mu.Lock()
	defer w.mu.Unlock()
	if subscription == nil && w.backlogs[nil] == nil {
		w.backlogs[nil] = make(chan string, maxBacklog)
	}
	return w.backlogs[subscription]
}

func (w *webSession) subscribe(subscription *view.Exchange) (unsubscribe func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	own := make(chan string, maxBacklog)
	w.backlogs[subscription] = own
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.backlogs[subscription] == own {
			delete(w.backlogs, subscription)
		}
	}
}

// sendOnStream sends output to the stream that it belongs on.
func (w *webSession) sendOnStream(c playStep, text string) {
	if !w.sameTransport {
		text = sseMessage(text)
	}
	subscription := c.stream
	if subscription != nil && subscription.Method != listen {
		subscription = nil
	}
	select {
	case w.backlog(subscription) <- text:
	default:
	}
}

// relay keeps a stream open, and writes what other requests send to it.
func (w *webSession) relay(ctx context.Context, out flusher, subscription *view.Exchange) {
	out.write("")
	for backlog := w.backlog(subscription); ; {
		select {
		case text := <-backlog:
			if out.write(text); subscription != nil &&
				wire.ReadMessage(wire.JSON(wire.ReadSSE(text).Data)).IsResponse() {
				return
			}
		case <-w.over:
			return
		case <-ctx.Done():
			return
		}
	}
}

// serveSSE serves the HTTP+SSE transport, where one stream carries every answer.
func (s *server) serveSSE(w http.ResponseWriter, r *http.Request, body string) {
	s.mu.Lock()
	c := s.channels[r.URL.Query().Get(channelParameter)]
	s.mu.Unlock()
	switch {
	case browser.Foreign(r):
		w.WriteHeader(http.StatusForbidden)
	case r.Method == http.MethodGet:
		s.openChannel(flusher{w}, r)
	case r.Method != http.MethodPost, !r.URL.Query().Has(channelParameter):
		w.Header().Set("Allow", http.MethodGet)
		w.WriteHeader(http.StatusMethodNotAllowed)
	case c == nil:
		http.NotFound(w, r)
	default:
		req := readRequest(body)
		if o := s.override(req); o.fault == FaultRateLimit {
			refuseAsRateLimited(w, o.answer)
		} else {
			c.takeWith(req, o)
			w.WriteHeader(http.StatusAccepted)
		}
	}
}

func (s *server) openChannel(out flusher, r *http.Request) {
	id := rand.Text()
	c := newSession(s.run).open(r.Context(), func(text string) error {
		out.write(sseMessage(text))
		return nil
	})
	s.mu.Lock()
	s.channels[id] = c
	s.mu.Unlock()
	out.Header().Set("Content-Type", eventStream)
	c.sending.Lock()
	out.write("event: endpoint\ndata: /message?" + channelParameter + "=" + id + "\n\n")
	c.sending.Unlock()
	<-c.ctx.Done()

	// Nothing may be written once the handler has returned.
	c.sending.Lock()
	defer c.sending.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.channels, id)
}
