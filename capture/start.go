package capture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"sync"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/process"
	"github.com/probetape/probetape/evidence"
)

const (
	// listenPoll is the pause between two tries of a port.
	listenPoll = 20 * time.Millisecond
	// dialTime bounds one try.
	dialTime = time.Second
	// outputTime bounds the wait for the last output of a process that has ended.
	outputTime = time.Second
)

// withStartedServer wraps a plan: it runs the target's Start command first, and ends
// its process tree afterwards. The command's output is kept only if the run fails.
func withStartedServer(u *url.URL, follow plan) plan {
	address := net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), u.Scheme))
	return func(run *probe.Run) (evidence.Outcome, error) {
		if listens(run.Ctx, address) {
			return evidence.Unreachable, fmt.Errorf("something already listens on %s, so it would be tested in place "+
				"of the server that %s starts", address, evidence.SettingStart)
		}
		if run.Progress != nil {
			run.Progress("waiting for " + address)
		}
		server, err := process.Start(run.Process)
		if err != nil {
			return evidence.Unreachable, err
		}
		output := readOutput(server)
		outcome, why := evidence.Unreachable, awaitPort(run, server, address)
		if why == nil {
			if outcome, why = follow(run); why != nil && server.Wait(listenPoll) {
				status, _ := server.Status()
				why = fmt.Errorf("the server exited during the run (%s): %w", status, why)
			}
		}
		server.End()
		if events := output(); why != nil {
			for _, e := range events {
				run.Log.Add(e)
			}
		}
		return outcome, why
	}
}

// readOutput reads stdout and stderr alike, since HTTP servers log to either. The
// function that it returns is for when the process has ended.
func readOutput(server *process.Process) func() []evidence.Event {
	pipes := []io.ReadCloser{server.Stdout, server.Stderr}
	events := make([][]evidence.Event, len(pipes))
	var reading sync.WaitGroup
	for i, pipe := range pipes {
		reading.Go(func() {
			conn.LogStderr(pipe, func(kind evidence.Kind, data string) {
				events[i] = append(events[i], evidence.Event{Kind: kind, Data: data})
			})
		})
	}
	return func() []evidence.Event {
		closing := time.AfterFunc(outputTime, func() {
			server.Stdin.Close()
			server.Stdout.Close()
			server.Stderr.Close()
		})
		reading.Wait()
		closing.Reset(0)
		return append(events[0], events[1]...)
	}
}

func awaitPort(run *probe.Run, server *process.Process, address string) error {
	ctx, stop := context.WithTimeoutCause(run.Ctx, run.ConnectTimeout, fmt.Errorf(
		"the server did not listen on %s within %s (%s)", address, run.ConnectTimeout, evidence.SettingConnectTimeout))
	defer stop()
	for !listens(ctx, address) {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-server.Exited():
			status, _ := server.Status()
			return fmt.Errorf("the server exited before it listened on %s (%s)", address, status)
		case <-time.After(listenPoll):
		}
	}
	return nil
}

// listens reports whether a connection to the address is accepted and stays open. A
// container's published port accepts one, and closes it at once, until the server is up.
func listens(ctx context.Context, address string) bool {
	socket, err := (&net.Dialer{Timeout: dialTime}).DialContext(ctx, "tcp", address)
	if err != nil {
		return false
	}
	defer socket.Close()
	_ = socket.SetReadDeadline(time.Now().Add(listenPoll)) // The read fails too if this does.
	_, err = socket.Read(make([]byte, 1))
	return err == nil || errors.Is(err, os.ErrDeadlineExceeded)
}
