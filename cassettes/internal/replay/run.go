package replay

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
)

// Options adjust a replay. The package testserver describes each.
type Options struct {
	Listener       net.Listener
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	Timing, MatchName, Ordered bool
	IgnoreArgs                 []string
	Faults                     []Fault
	Stubs                      []Stub
	// Live, if set, opens a session with the server that answers what the cassette cannot.
	Live func() LiveSession
	// Missed is told why a request got no answer from the cassette.
	Missed func(reason string)
}

// run is one replay: what all of its sessions share.
type run struct {
	*script
	opts Options
	// redactor keeps the secrets of a live request out of messages about it.
	redactor *redact.Redactor

	tally    sync.Mutex
	used     map[*recording]bool
	misses   []string
	missed   map[string]int
	injected []int // by index in opts.Faults
	stubbed  []bool
	// firstUnplayed is the index in calls before which all have been played.
	firstUnplayed int
}

func newRun(s *script, opts Options) *run {
	return &run{script: s, opts: opts, redactor: redact.New(), used: map[*recording]bool{}, missed: map[string]int{},
		injected: make([]int, len(opts.Faults)), stubbed: make([]bool, len(opts.Stubs))}
}

// Player serves one cassette.
type Player struct{ *run }

// New checks the options against a cassette. If it fails, it closes the listener.
func New(ev *evidence.ProbeEvidence, opts Options) (p Player, err error) {
	over := evidence.Stdio
	if opts.Listener != nil {
		over = evidence.HTTP
		defer func() {
			if err != nil {
				opts.Listener.Close()
			}
		}()
	} else if opts.Stdin == nil || opts.Stdout == nil {
		return p, errors.New("a replay needs a Listener, or both Stdin and Stdout")
	}
	opts.Stderr = cmp.Or(opts.Stderr, io.Discard)
	if opts.Missed == nil {
		opts.Missed = func(string) {}
	}
	s, err := newScript(ev, over, opts)
	if err != nil {
		return p, err
	}
	p.run = newRun(s, opts)
	return p, errors.Join(p.checkOrder(), p.checkFaults(), p.checkStubs())
}

// Serve serves until the context or the input ends. On stdio it returns the code that the server exited with.
func (p Player) Serve(ctx context.Context) (exitCode int, err error) {
	if p.opts.Listener == nil {
		return p.serveStdio(ctx, p.opts.Stdin, p.opts.Stdout)
	}
	server := &http.Server{Handler: newServer(p.run), ReadHeaderTimeout: time.Minute,
		ErrorLog: log.New(p.opts.Stderr, "", 0)}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(p.opts.Listener); !errors.Is(err, http.ErrServerClosed) {
		return 0, err
	}
	return 0, nil
}

// isEmpty reports whether there is no recorded request, as when a cassette is begun from a live server.
func (s *script) isEmpty() bool { return len(s.identities) == 0 }

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
