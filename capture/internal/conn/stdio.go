package conn

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/capture/internal/process"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// drainTime bounds the wait for output that an ended process left in its
// pipes. It runs out only when a descendant holds them open.
const drainTime = time.Second

type stdioLink struct {
	*Conn
	proc *process.Process

	sendMu sync.Mutex
	queue  chan string // a server that does not read stdin must not block the run
	closed bool

	stdoutDone, stderrDone, done chan struct{}
}

// OpenStdio starts a server process.
func OpenStdio(ctx context.Context, log *eventlog.Log, pacer *Pacer, spec process.Spec,
	respond Responder) (*Conn, error) {
	c := newConn(ctx, log, pacer, evidence.Stdio, respond)
	proc, err := process.Start(spec)
	if err != nil {
		c.record(evidence.Failure, 0, err.Error())
		return nil, err
	}
	l := &stdioLink{
		Conn: c, proc: proc, queue: make(chan string, 1024),
		stdoutDone: make(chan struct{}), stderrDone: make(chan struct{}), done: make(chan struct{}),
	}
	c.link = l
	go l.write()
	go l.readStdout()
	go func() {
		defer close(l.stderrDone)
		LogStderr(proc.Stderr, func(kind evidence.Kind, data string) { c.record(kind, 0, data) })
	}()
	go l.watch()
	return c, nil
}

func (l *stdioLink) send(call *Pending) {
	l.sendMu.Lock()
	defer l.sendMu.Unlock()
	if l.closed {
		return
	}
	line := call.out.Body + "\n"
	l.logSend(call, line, nil)
	select {
	case l.queue <- line:
	default:
		l.breakOff(errors.New("the server does not read stdin"))
	}
}

func (l *stdioLink) write() {
	defer l.proc.Stdin.Close()
	for line := range l.queue {
		_, _ = io.WriteString(l.proc.Stdin, line) // A closed pipe shows as an exit or as silence.
	}
}

func (l *stdioLink) readStdout() {
	defer close(l.stdoutDone)
	r := bufio.NewReaderSize(l.watchLines(l.proc.Stdout), 64<<10)
	var lines wire.Lines
	for spoke := false; ; {
		line, err := ReadLine(r, MaxFrame)
		if errors.Is(err, bufio.ErrTooLong) {
			l.stopAt(errLongFrame, 0)
			return
		}
		if line != "" {
			frames := lines.Add(line)
			if limit := l.admit(frames...); limit != nil {
				l.stopAt(limit, 0)
				return
			}
			l.record(evidence.Receive, 0, line)
			if !spoke && strings.HasPrefix(line, "Content-Length:") {
				l.breakOff(errContentLength)
			}
			for _, f := range frames {
				spoke = spoke || f.JSON.Exists()
				l.deliver(f, nil)
			}
		}
		if err != nil {
			if !l.proc.Wait(drainTime) {
				l.record(evidence.End, 0, "")
				l.breakOff(errors.New("the server closed stdout"))
			}
			return
		}
	}
}

// watch logs the exit after the last output, so that the log reads in order.
func (l *stdioLink) watch() {
	defer close(l.done)
	status, _ := l.proc.Status()
	l.proc.End()
	cutOff := time.AfterFunc(drainTime, func() {
		l.proc.Stdout.Close()
		l.proc.Stderr.Close()
	})
	<-l.stdoutDone
	<-l.stderrDone
	cutOff.Reset(0)
	l.record(evidence.Exit, 0, status)
	l.breakOff(fmt.Errorf("the server exited (%s)", status))
}

// CloseStdin tells a server's process to end, and leaves it running. Over HTTP it does nothing.
func (c *Conn) CloseStdin() {
	if l, ok := c.link.(*stdioLink); ok {
		l.closeStdin()
	}
}

func (l *stdioLink) closeStdin() {
	l.sendMu.Lock()
	defer l.sendMu.Unlock()
	if l.closed {
		return
	}
	l.closed = true
	select {
	case <-l.proc.Exited():
	default:
		l.record(evidence.Close, 0, "")
	}
	close(l.queue)
}

func (l *stdioLink) close(grace time.Duration) {
	l.closeStdin()
	select {
	case <-l.proc.Exited():
	case <-l.ctx.Done():
	case <-time.After(grace):
	}
	select {
	case <-l.proc.Exited():
	default:
		l.record(evidence.Kill, 0, "")
		l.proc.End()
	}
	<-l.done
}
