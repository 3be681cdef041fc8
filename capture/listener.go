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
	maxHits     = 1000
	maxHitBytes = 64 << 10
)

// listen starts the run's loopback listener, which logs each request as a Hit.
func listen(log *eventlog.Log) (url string, server *http.Server, err error) {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, fmt.Errorf("start the loopback listener: %w", err)
	}
	url = "http://" + socket.Addr().String()
	var hits atomic.Int64
	server = &http.Server{ReadTimeout: 5 * time.Second, MaxHeaderBytes: maxHitBytes}
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxHitBytes))
		if err != nil {
			body = nil
		}
		switch n := hits.Add(1); {
		case n <= maxHits:
			head := &evidence.HTTPHead{Method: r.Method, URL: url + r.URL.RequestURI(), Header: r.Header.Clone()}
			log.Add(evidence.Event{Kind: evidence.Hit, Data: string(body), HTTP: head})
		case n == maxHits+1:
			log.Add(evidence.Event{Kind: evidence.Limit,
				Data: fmt.Sprintf("the listener keeps no more than %d requests", maxHits)})
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"listener":"probetape"}`)
	})
	go func() { _ = server.Serve(socket) }() // It returns when the server is closed.
	return url, server, nil
}
