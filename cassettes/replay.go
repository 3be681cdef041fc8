package cassettes

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"time"

	"github.com/probetape/probetape/cassettes/internal/replay"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
)

// ReplayOptions say where a cassette is served: on Listener, or else on Stdin
// and Stdout.
type ReplayOptions struct {
	// Listener takes HTTP clients, at any path. Replay closes it.
	Listener net.Listener
	Stdin    io.Reader
	Stdout   io.Writer
	// Stderr, if set, gets what the server wrote to its own.
	Stderr io.Writer
	// Timing keeps the delays that were recorded.
	Timing bool
	// OnMiss, if set, is told of each request that the cassette cannot answer.
	// It and Stderr may be used from several goroutines.
	OnMiss func(reason string)
}

// Replay serves evidence as an MCP server, whichever transport it was captured
// on, until the context or Stdin ends. On stdio it returns the code that the
// server exited with, also where that was a crash.
//
// Requests are matched by method and parameters. One that is repeated gets its
// answers in order, and then the last again; one with no recording gets a
// JSON-RPC error that names the nearest. The target is never run or contacted.
func Replay(ctx context.Context, ev *evidence.ProbeEvidence, opts ReplayOptions) (exitCode int, err error) {
	inner := replay.Options{Timing: opts.Timing, Stderr: opts.Stderr, Missed: func(string) {}}
	if inner.Stderr == nil {
		inner.Stderr = io.Discard
	}
	if opts.OnMiss != nil {
		redactor := redact.New()
		inner.Missed = func(reason string) { opts.OnMiss(redactor.Text(reason)) }
	}
	switch {
	case opts.Listener != nil:
		return 0, replayHTTP(ctx, ev, opts.Listener, inner)
	case opts.Stdin == nil || opts.Stdout == nil:
		return 0, errors.New("a replay needs a Listener, or both Stdin and Stdout")
	}
	return replay.Stdio(ctx, ev, opts.Stdin, opts.Stdout, inner)
}

func replayHTTP(ctx context.Context, ev *evidence.ProbeEvidence, listener net.Listener, opts replay.Options) error {
	defer listener.Close()
	handler, err := replay.Handler(ev, opts)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute, ErrorLog: log.New(opts.Stderr, "", 0)}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
