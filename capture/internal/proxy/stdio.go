package proxy

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/process"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

const (
	// drainTime bounds the wait for more output from a process that has ended.
	// It runs out only when a descendant holds the pipes open.
	drainTime = time.Second
	// lingerTime is how long a server may outlive its stdin with nothing to answer.
	lingerTime = spec.ExitGrace + time.Second
)

// Streams are the client's ends of the session.
type Streams struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Stdio runs a server for a client until it exits, and returns its exit code.
// That is 0 when the server had to be ended.
func Stdio(ctx context.Context, recorder *Recorder, server process.Spec, client Streams) (int, error) {
	id := recorder.connect(evidence.Stdio)
	note := func(kind evidence.Kind, data string) { recorder.add(evidence.Event{Conn: id, Kind: kind, Data: data}) }
	proc, err := process.Start(server)
	if err != nil {
		note(evidence.Failure, err.Error())
		return 0, err
	}
	pass := func(kind evidence.Kind, from io.Reader, to io.Writer) {
		lines := &cutter{recorder: recorder, event: evidence.Event{Conn: id, Kind: kind}, split: splitLines()}
		_, _ = io.Copy(io.MultiWriter(lines, sink{to}), from) // However it ends, it has ended.
		lines.flush()
	}

	// A read of stdin cannot be interrupted, so it is left behind if the server ends first.
	closed := make(chan struct{})
	go func() {
		pass(evidence.Send, client.Stdin, proc.Stdin)
		select {
		case <-proc.Exited():
		default:
			note(evidence.Close, "")
		}
		proc.Stdin.Close()
		close(closed)
	}()
	var output sync.WaitGroup
	output.Go(func() { pass(evidence.Receive, draining{proc.Stdout, proc}, client.Stdout) })
	output.Go(func() { conn.LogStderr(io.TeeReader(draining{proc.Stderr, proc}, sink{client.Stderr}), note) })

	forced := !exits(ctx, recorder, proc, closed)
	if forced {
		note(evidence.Kill, "")
	}
	proc.End()
	// Reads that began before the exit are not bounded yet.
	cutOff := time.AfterFunc(drainTime, func() { bound(proc.Stdout, proc.Stderr) })
	defer cutOff.Stop()
	drained := make(chan struct{})
	go func() {
		output.Wait()
		close(drained)
	}()
	select {
	case <-drained:
	case <-ctx.Done():
		// The client may have stopped reading.
		select {
		case <-drained:
		case <-time.After(drainTime):
		}
	}
	proc.Stdout.Close()
	proc.Stderr.Close()
	status, _ := proc.Status()
	if note(evidence.Exit, status); forced {
		return 0, nil
	}
	return proc.ShellCode(), nil
}

// exits waits for the end of the session, and reports whether the server ended by itself.
func exits(ctx context.Context, recorder *Recorder, proc *process.Process, closed <-chan struct{}) bool {
	var overdue <-chan time.Time
	for {
		select {
		case <-proc.Exited():
			return true
		case <-ctx.Done():
			return false
		case <-closed:
			closed, overdue = nil, time.Tick(lingerTime)
		case <-overdue:
			if recorder.Stopped() == nil && !owesAnswer(view.New(recorder.Log.Evidence())) {
				return false
			}
		}
	}
}

func owesAnswer(traffic *view.Traffic) bool {
	return slices.ContainsFunc(traffic.Exchanges, func(x *view.Exchange) bool {
		return x.Request.IsRequest() && !x.Answered() && x.Garbled == nil && x.Method != "subscriptions/listen"
	})
}

// draining reads a pipe, and waits only so long once its process has ended.
type draining struct {
	pipe io.Reader
	proc *process.Process
}

func (d draining) Read(p []byte) (int, error) {
	select {
	case <-d.proc.Exited():
		bound(d.pipe)
	default:
	}
	return d.pipe.Read(p)
}

func bound(pipes ...io.Reader) {
	for _, pipe := range pipes {
		if timed, ok := pipe.(interface{ SetReadDeadline(time.Time) error }); ok {
			_ = timed.SetReadDeadline(time.Now().Add(drainTime)) // Windows has none, and there no descendant survives.
		}
	}
}

// sink goes on when its reader has left, so that the rest is still recorded.
type sink struct{ to io.Writer }

func (s sink) Write(p []byte) (int, error) {
	_, _ = s.to.Write(p)
	return len(p), nil
}

// splitLines keeps line ends, and looks at each byte once.
func splitLines() bufio.SplitFunc {
	seen := 0
	return func(data []byte, _ bool) (int, []byte, error) {
		at := bytes.IndexByte(data[seen:], '\n')
		if at < 0 {
			seen = len(data)
			return 0, nil, nil
		}
		line := data[:seen+at+1]
		seen = 0
		return len(line), line, nil
	}
}
