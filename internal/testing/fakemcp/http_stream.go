package fakemcp

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
)

// answer is the response to one HTTP request. It becomes a stream when a message goes ahead of the result.
type answer struct {
	w      http.ResponseWriter
	server *Server
	// kept, if set, numbers the events and stores them for resumption.
	kept *keptStream

	mu                  sync.Mutex
	streaming, finished bool
}

func (a *answer) event(text string) {
	event := "event: message\ndata: " + a.server.frame(text) + "\n\n"
	if a.kept != nil {
		event = a.kept.add(event)
	}
	a.write(event)
}

// write sends bytes of the stream at once.
func (a *answer) write(text string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.finished {
		return
	}
	if !a.streaming {
		a.streaming = true
		a.w.Header().Set("Content-Type", "text/event-stream")
		a.w.Header().Set("Cache-Control", "no-cache")
		a.w.Header().Set("X-Accel-Buffering", "no")
	}
	_, _ = io.WriteString(a.w, text)
	_ = http.NewResponseController(a.w).Flush()
}

func (a *answer) finish(status int, response string) {
	a.mu.Lock()
	streaming := a.streaming
	a.mu.Unlock()
	if response != "" && (streaming || a.server.Streams && status == http.StatusOK) {
		a.event(response)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	switch a.finished = true; {
	case a.streaming:
	case response == "":
		a.w.WriteHeader(status)
	default:
		a.w.Header().Set("Content-Type", "application/json")
		a.w.WriteHeader(status)
		_, _ = io.WriteString(a.w, a.server.frame(response))
	}
}

// sessionStreams are the event streams of one legacy HTTP session.
type sessionStreams struct {
	mu   sync.Mutex
	kept []*keptStream
	gets []*answer
}

func streamsOf(s *Session) *sessionStreams {
	streams, _ := s.Values.LoadOrStore((*sessionStreams)(nil), &sessionStreams{})
	return streams.(*sessionStreams)
}

// keptStream holds the events of one POST's stream. Their ids are STREAM-PLACE.
type keptStream struct {
	all    *sessionStreams
	number int
	events []string
}

func (s *sessionStreams) begin() *keptStream {
	s.mu.Lock()
	defer s.mu.Unlock()
	k := &keptStream{all: s, number: len(s.kept)}
	s.kept = append(s.kept, k)
	return k
}

// add stores an event, and returns it with its id, the first one after a priming event.
func (k *keptStream) add(event string) string {
	k.all.mu.Lock()
	defer k.all.mu.Unlock()
	from := len(k.events)
	if from == 0 {
		k.events = append(k.events, fmt.Sprintf("id: %d-0\nretry: 1\ndata:\n\n", k.number))
	}
	k.events = append(k.events, fmt.Sprintf("id: %d-%d\n%s", k.number, len(k.events), event))
	return strings.Join(k.events[from:], "")
}

// after returns the events that followed one on its stream.
func (s *sessionStreams) after(id string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var number, place uint
	if _, err := fmt.Sscanf(id, "%d-%d", &number, &place); err != nil || number >= uint(len(s.kept)) ||
		place >= uint(len(s.kept[number].events)) {
		return ""
	}
	return strings.Join(s.kept[number].events[place+1:], "")
}

// open adds a GET stream, and returns what removes it.
func (s *sessionStreams) open(get *answer) (remove func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gets = append(s.gets, get)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.gets = slices.DeleteFunc(s.gets, func(a *answer) bool { return a == get })
	}
}

// GetStreams returns a way to write a message to each open GET stream of the request's session.
func (r *Request) GetStreams() (writers []func(text string)) {
	streams := streamsOf(r.Session)
	streams.mu.Lock()
	defer streams.mu.Unlock()
	for _, get := range streams.gets {
		writers = append(writers, get.event)
	}
	return writers
}
