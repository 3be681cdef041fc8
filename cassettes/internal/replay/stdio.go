package replay

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/probetape/probetape/internal/protocol/spec"
)

// maxRequest bounds one line or one body from the client.
const maxRequest = 32 << 20

var errLongRequest = fmt.Errorf("the client sent a message past the limit of %d MiB", maxRequest>>20)

// crashed ends a replay as its server ended.
type crashed struct{ exitCode int }

func (c crashed) Error() string { return fmt.Sprint("the server exited with code ", c.exitCode) }

// channel carries all of a session's output in one stream: stdout, or the
// event stream of HTTP+SSE.
type channel struct {
	*session
	ctx  context.Context
	stop context.CancelCauseFunc
	send func(message string) error
	// gone is closed at the end of the client's input.
	gone chan struct{}

	sending sync.Mutex
	playing sync.WaitGroup
}

func (s *session) open(ctx context.Context, send func(string) error) *channel {
	c := &channel{session: s, send: send, gone: make(chan struct{})}
	c.ctx, c.stop = context.WithCancelCause(ctx)
	return c
}

func (c *channel) emit(_ playStep, text string) {
	c.sending.Lock()
	defer c.sending.Unlock()
	if c.ctx.Err() == nil {
		if err := c.send(text); err != nil {
			c.stop(fmt.Errorf("write to the client: %w", err))
		}
	}
}

// take answers one request. It returns once the answer is written or has to
// wait, so that output keeps the order of the input.
func (c *channel) take(text string) {
	req := readRequest(text)
	c.takeWith(req, c.override(req))
}

func (c *channel) takeWith(req request, o override) {
	c.noteHandshake(req)
	switch _, hung := c.state(); {
	case hung, c.answersLiveServer(req):
	case o.delay > 0:
		c.playing.Go(func() {
			if sleep(c.ctx, o.delay) {
				c.answer(req, o)
			}
		})
	default:
		c.answer(req, o)
	}
}

func (c *channel) answer(req request, o override) {
	switch {
	case o.fault == FaultHang:
	case o.fault == FaultDisconnect:
		c.stop(crashed{1})
	case o.answer != "":
		c.emitMessage(o.answer)
	default:
		c.answerFromCassette(req)
	}
}

func (c *channel) answerFromCassette(req request) {
	r := c.match(req, similar)
	switch {
	case r != nil:
		c.advance(r)
		p := r.playback(req, c.emit)
		if answer := c.errorForHTTPFailure(r, req); answer != "" {
			p.steps = []playStep{{output: template{text: answer}}}
		}
		c.start(p)
	case c.forwards(req):
		send := c.forward(req)
		c.playing.Go(func() { send(c.ctx, c.emitMessage) })
	case strings.TrimSpace(req.text) != "":
		if answer := c.unrecorded(req); answer != "" {
			c.emitMessage(answer)
		}
	}
}

// emitMessage writes a message that is not from the cassette, and so has no line end yet.
func (c *channel) emitMessage(text string) {
	if c.sameTransport {
		text = oneLine.Replace(text) + "\n"
	}
	c.emit(playStep{}, text)
}

func (c *channel) start(p playback) {
	settled := make(chan struct{})
	p.gone, p.pausing = c.gone, sync.OnceFunc(func() { close(settled) })
	c.playing.Go(func() {
		defer p.pausing()
		if end := c.play(c.ctx, p); end != nil {
			c.stop(crashed{end.exitCode})
		}
	})
	select {
	case <-settled:
	case <-c.ctx.Done():
	}
}

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

// serveStdio serves a cassette until the input ends, and returns the server's exit code.
func (s *run) serveStdio(ctx context.Context, in io.Reader, out io.Writer) (int, error) {
	c := newSession(s).open(ctx, func(text string) error {
		if !s.sameTransport {
			text = oneLine.Replace(text) + "\n"
		}
		_, err := io.WriteString(out, text)
		return err
	})
	defer c.stop(nil)
	// A read cannot be interrupted, so it is left behind when the server ends first.
	go func() { c.stop(c.readRequests(in)) }()
	<-c.ctx.Done()

	var end crashed
	switch cause := context.Cause(c.ctx); {
	case errors.As(cause, &end):
		return end.exitCode, nil
	case ctx.Err() != nil:
		return 0, nil
	case errors.Is(cause, io.EOF):
		return s.exitCode, nil
	default:
		return 0, cause
	}
}

// readRequests returns io.EOF when all went well.
func (c *channel) readRequests(in io.Reader) error {
	c.start(playback{steps: c.opening, emit: c.emit})
	c.playing.Wait()
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxRequest)
	for c.ctx.Err() == nil && lines.Scan() {
		c.take(lines.Text())
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errLongRequest
	} else if lines.Err() != nil {
		return fmt.Errorf("read from the client: %w", lines.Err())
	}
	close(c.gone)
	c.playing.Wait()
	if len(c.closing) > 0 {
		c.play(c.ctx, playback{steps: c.closing, began: c.closing[0].at, emit: c.emit})
	}
	if c.outlivesStdin {
		// Long enough for the fault to show, and yet no process is left for good.
		select {
		case <-time.After(spec.ExitGrace + time.Second):
		case <-c.ctx.Done():
		}
	}
	return io.EOF
}
