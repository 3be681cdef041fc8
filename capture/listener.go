package capture

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/evidence"
)

// Limits of the listener. A body past its limit is dropped whole, since half a
// secret could not be redacted.
const (
	maxHits         = 1000
	maxHitBytes     = 64 << 10
	listenerTimeout = 5 * time.Second
)

// listener is the run's own server on loopback. It logs each request as a Hit.
type listener struct {
	*http.Server
	address string

	hits, connections atomic.Int64
	// accepted gets the address of each new connection, while there is room.
	accepted chan string
}

func (l *listener) url() string { return "http://" + l.address }

// contacts counts the connections and requests so far. Connections are accepted in
// turn, so one of its own shows that none is still waiting.
func (l *listener) contacts() int64 {
	for len(l.accepted) > 0 {
		<-l.accepted
	}
	if own, err := net.DialTimeout("tcp", l.address, listenerTimeout); err == nil {
		defer own.Close()
		l.connections.Add(-1)
		for late, waiting := time.After(listenerTimeout), true; waiting; {
			select {
			case address := <-l.accepted:
				waiting = address != own.LocalAddr().String()
			case <-late:
				waiting = false
			}
		}
	}
	return l.connections.Load() + l.hits.Load()
}

func listen(log *eventlog.Log) (*listener, error) {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the loopback listener: %w", err)
	}
	l := &listener{Server: &http.Server{ReadTimeout: listenerTimeout, MaxHeaderBytes: maxHitBytes},
		address: socket.Addr().String(), accepted: make(chan string, maxHits)}
	l.ConnState = func(c net.Conn, state http.ConnState) {
		if state == http.StateNew {
			l.connections.Add(1)
			select {
			case l.accepted <- c.RemoteAddr().String():
			default:
			}
		}
	}
	l.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxHitBytes))
		if err != nil {
			body = nil
		}
		switch n := l.hits.Add(1); {
		case n <= maxHits:
			head := &evidence.HTTPHead{Method: r.Method, URL: l.url() + r.URL.RequestURI(), Header: r.Header.Clone()}
			log.Add(evidence.Event{Kind: evidence.Hit, Data: string(body), HTTP: head})
		case n == maxHits+1:
			log.Add(evidence.Event{Kind: evidence.Limit,
				Data: fmt.Sprintf("the listener keeps no more than %d requests", maxHits)})
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"listener":"probetape"}`)
	})
	go func() { _ = l.Serve(socket) }() // It returns when the server is closed.
	return l, nil
}
