package testserver

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cassettes/internal/join"
	"github.com/probetape/probetape/cassettes/internal/replay"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// exitTime is how long a live server has to exit. A client kills a replay that takes much longer.
	exitTime = time.Second
	// maxMessage is the limit that a recording has for one message.
	maxMessage = 32 << 20
)

// liveServer answers what the cassette cannot. Each session with it goes through
// capture.Record, so it is redacted and bounded as any recording is.
type liveServer struct {
	target capture.Target
	stderr io.Writer

	mu       sync.Mutex
	sessions []*liveSession
	closed   bool
}

func (l *liveServer) transport() evidence.Transport {
	if l.target.URL != "" {
		return evidence.HTTP
	}
	return evidence.Stdio
}

// link is the client's end of a session, on one transport.
type link interface {
	replay.LiveSession
	// close ends the session as a client would.
	close(ctx context.Context)
}

// liveSession is one session with the live server, and its recording.
type liveSession struct {
	link
	// answered counts the requests that were answered, apart from the handshake.
	answered atomic.Int64
	stop     context.CancelFunc
	// done is closed once ev and err are set.
	done chan struct{}
	ev   *evidence.ProbeEvidence
	err  error
}

func (l *liveServer) open() replay.LiveSession {
	s, opts := &liveSession{done: make(chan struct{})}, capture.RecordOptions{Stderr: l.stderr}
	l.mu.Lock()
	defer l.mu.Unlock()
	ended := func() {}
	switch {
	case l.closed:
		s.err = errors.New("the replay has ended")
	case l.transport() == evidence.HTTP:
		s.link, s.err = newHTTPLink(&opts)
	default:
		s.link, ended = newStdioLink(&opts)
	}
	if s.err != nil {
		close(s.done)
		return s
	}
	ctx, stop := context.WithCancel(context.Background())
	s.stop, l.sessions = stop, append(l.sessions, s)
	go func() {
		defer ended()
		defer close(s.done)
		s.ev, _, s.err = capture.Record(ctx, l.target, opts)
	}()
	return s
}

// Send prefers the recorder's error, which names the cause, to that of the link.
func (s *liveSession) Send(ctx context.Context, message string, header http.Header, emit func(string)) error {
	err := errors.New("it has exited")
	select {
	case <-s.done:
	default:
		err = s.link.Send(ctx, message, header, emit)
	}
	if m := wire.ReadMessage(wire.JSON(message)); err == nil && m.IsRequest() && m.Method != "initialize" {
		s.answered.Add(1)
	}
	select {
	case <-s.done:
		if err != nil {
			return cmp.Or(s.err, err)
		}
	default:
	}
	return err
}

func (s *liveSession) end() {
	ctx, cancel := context.WithTimeout(context.Background(), exitTime)
	defer cancel()
	s.close(ctx)
	s.stop()
	<-s.done
}

// addTo ends the sessions, adds those in which the server answered to a cassette, and counts their requests.
func (l *liveServer) addTo(path string) (requests int, err error) {
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	var ending sync.WaitGroup
	for _, s := range l.sessions {
		ending.Go(s.end)
	}
	ending.Wait()
	useful := slices.DeleteFunc(slices.Clone(l.sessions), func(s *liveSession) bool {
		return s.ev == nil || s.answered.Load() == 0
	})
	if len(useful) == 0 {
		return 0, nil
	}
	// It is read again, since a client may run several replays of one cassette.
	ev, err := cassettes.Load(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	for _, s := range useful {
		if requests += int(s.answered.Load()); ev == nil {
			ev = s.ev
		} else {
			ev.Connections, ev.Events = join.Logs(ev, s.ev)
		}
	}
	if err := cassettes.Save(path, ev); err != nil {
		return 0, err
	}
	return requests, nil
}
