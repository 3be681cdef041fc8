// Package testserver serves a cassette to the MCP client or agent under test. It can match
// requests loosely, hold them to their order, inject faults, and record what is missing.
package testserver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/url"
	"time"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/cassettes/internal/replay"
	"github.com/probetape/probetape/evidence"
)

// Options adjust a server. With none, a request gets an answer only if the cassette has it
// with the same arguments, apart from defaults of the tool's schema. A ping always gets one.
type Options struct {
	// IgnoreArgs are the arguments that need not match: names, or JSONPaths from the arguments' root.
	IgnoreArgs []string
	// MatchName lets a call match on its method and its tool, prompt or resource alone.
	MatchName bool
	// Ordered answers tool calls, reads and prompts only in their recorded order, and each once.
	Ordered bool
	// Faults come before Stubs, and Stubs before the cassette.
	Faults []Fault
	Stubs  []Stub
	// RecordMissing is a live server. It gets each request that the cassette cannot answer, so its
	// tools are really called. The traffic is added to the cassette, which need not exist yet.
	RecordMissing *capture.Target
	// Timing keeps the delays that were recorded.
	Timing bool

	// Listener takes HTTP clients, and is closed at the end. Without one, the server is on Stdin and
	// Stdout if those are set, and else on a free port of 127.0.0.1.
	Listener net.Listener
	Stdin    io.Reader
	Stdout   io.Writer
	// Stderr, if set, gets what the recorded or the live server wrote to its own.
	Stderr io.Writer
	// OnMiss, if set, is told of each miss at once. It and Stderr may be used from several goroutines.
	OnMiss func(reason string)
}

// FaultKind is a way to fail.
type FaultKind string

// The kinds of fault.
const (
	Error      FaultKind = replay.FaultError      // a result with isError; for another method, a JSON-RPC error
	Hang       FaultKind = replay.FaultHang       // no answer
	Disconnect FaultKind = replay.FaultDisconnect // the end of the process, or a broken HTTP connection
	Delay      FaultKind = replay.FaultDelay      // the usual answer, later
	RateLimit  FaultKind = replay.FaultRateLimit  // HTTP 429 with Retry-After; on stdio, a JSON-RPC error
)

// Fault is a failure to inject.
type Fault struct {
	// Target is a tool's name, "*" for every tool, or a method such as "tools/list".
	Target string
	Kind   FaultKind
	// Delay is the length of a fault of that kind.
	Delay time.Duration
	// Times is how many requests fail before the fault ends. With 0, all do.
	Times int
}

// Stub answers requests in the cassette's place. It has one of Text, Result and Error.
type Stub struct {
	// Method is "tools/call" if it is empty. Name is the tool, prompt or resource URI, or empty for any.
	Method, Name string
	// Input is a JSON object whose members the arguments must have. For a method that
	// is no call, read or prompt, it is compared with the params.
	Input string
	// Text is the answer's only content. Result is a whole result and Error a JSON-RPC error, as JSON.
	Text, Result, Error string
}

// Summary says how a client's requests compared with the cassette.
type Summary struct {
	// Misses says of each request that got no answer how it differs from the nearest recording.
	Misses []string
	// Unused lists the recorded calls, reads and prompts, and the stubs, that were never asked for.
	Unused []string
	// Recorded counts the requests that were added to the cassette.
	Recorded int
	// ExitCode is that of the recorded server, when serving on Stdin and Stdout.
	ExitCode int
}

// Server is a cassette that is being served.
type Server struct {
	// URL is where clients connect. It is empty on Stdin and Stdout.
	URL string

	stop    context.CancelFunc
	done    chan struct{}
	summary Summary
	err     error
}

// Start serves the cassette at a path until the context or Stdin ends, or Close is called.
func Start(ctx context.Context, path string, opts Options) (*Server, error) {
	ev, live, err := open(path, opts)
	if err == nil && opts.Listener == nil && opts.Stdin == nil {
		opts.Listener, err = new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	}
	if err != nil {
		if opts.Listener != nil {
			opts.Listener.Close()
		}
		return nil, err
	}
	player, err := replay.New(ev, opts.forReplay(live))
	if err != nil {
		return nil, err
	}
	s := &Server{URL: urlOf(opts.Listener, ev.Target), done: make(chan struct{})}
	ctx, s.stop = context.WithCancel(ctx)
	go func() {
		defer close(s.done)
		defer s.stop()
		s.summary.ExitCode, s.err = player.Serve(ctx)
		s.summary.Misses, s.summary.Unused = player.Summary()
		if live != nil {
			recorded, err := live.addTo(path)
			s.summary.Recorded, s.err = recorded, errors.Join(s.err, err)
		}
	}()
	return s, nil
}

// Wait waits for the server to end.
func (s *Server) Wait() (Summary, error) {
	<-s.done
	return s.summary, s.err
}

// Close ends the server, and saves what it recorded. It may be called again.
func (s *Server) Close() (Summary, error) {
	s.stop()
	return s.Wait()
}

func open(path string, opts Options) (*evidence.ProbeEvidence, *liveServer, error) {
	ev, err := cassettes.Load(path)
	if opts.RecordMissing == nil {
		return ev, nil, err
	}
	live := &liveServer{target: *opts.RecordMissing, stderr: opts.Stderr}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return &evidence.ProbeEvidence{Recorded: true, Target: evidence.Target{Transport: live.transport()}}, live, nil
	case err != nil:
		return nil, nil, err
	case ev.Target.Transport != live.transport():
		return nil, nil, fmt.Errorf("%s was made over %s, so traffic over %s cannot be added to it", path,
			ev.Target.Transport, live.transport())
	}
	return ev, live, nil
}

func (o Options) forReplay(live *liveServer) replay.Options {
	inner := replay.Options{
		Listener: o.Listener, Stdin: o.Stdin, Stdout: o.Stdout, Stderr: o.Stderr, Missed: o.OnMiss,
		Timing: o.Timing, MatchName: o.MatchName, Ordered: o.Ordered, IgnoreArgs: o.IgnoreArgs,
		Stubs: lists.Map(o.Stubs, func(s Stub) replay.Stub { return replay.Stub(s) }),
		Faults: lists.Map(o.Faults, func(f Fault) replay.Fault {
			return replay.Fault{Target: f.Target, Kind: string(f.Kind), Delay: f.Delay, Times: f.Times}
		}),
	}
	if live != nil {
		inner.Live = live.open
	}
	return inner
}

// urlOf keeps the recorded path for HTTP+SSE, which is served only there.
func urlOf(listener net.Listener, target evidence.Target) string {
	if listener == nil {
		return ""
	}
	path := "/mcp"
	if recorded, err := url.Parse(target.URL); err == nil && target.Transport == evidence.SSE {
		path = recorded.EscapedPath()
	}
	return "http://" + listener.Addr().String() + path
}
