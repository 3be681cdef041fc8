// Command probetape captures an MCP server into a cassette and analyzes it.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/probetape/probetape/cmd/probetape/internal/cli"
)

func main() { os.Exit(run()) }

// heapFloor is reserved and never touched. It spares a small heap most collections,
// while gcPercent keeps the heap of a large cassette from doubling.
const heapFloor, gcPercent = 48 << 20, 67

func run() int {
	defer runtime.KeepAlive(make([]byte, heapFloor))
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// The first signal winds the run down; a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	// A reader that leaves, such as `head` or a client, must not end the process before its files are written.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return cli.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}
