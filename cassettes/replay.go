package cassettes

import (
	"context"
	"io"
	"net"

	"github.com/probetape/probetape/cassettes/internal/replay"
	"github.com/probetape/probetape/evidence"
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
// JSON-RPC error that says how it differs from the nearest. The target is never
// run or contacted. The package testserver adds loose matching, faults and stubs.
func Replay(ctx context.Context, ev *evidence.ProbeEvidence, opts ReplayOptions) (exitCode int, err error) {
	player, err := replay.New(ev, replay.Options{Listener: opts.Listener, Stdin: opts.Stdin, Stdout: opts.Stdout,
		Stderr: opts.Stderr, Timing: opts.Timing, Missed: opts.OnMiss})
	if err != nil {
		return 0, err
	}
	return player.Serve(ctx)
}
