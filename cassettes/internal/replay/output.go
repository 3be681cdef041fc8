package replay

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// playStep is one thing that the server did.
type playStep struct {
	action action
	seq    int
	at     time.Duration
	output template
	// stream is the subscription or GET whose stream the output belongs on. It
	// is nil for the answer to the request that sets the step off.
	stream *view.Exchange
	// serverRequest is the id of the server's request that is sent or waited on.
	serverRequest string
	exitCode      int
}

type action uint8

const (
	write action = iota
	writeStderr
	await // the client's answer to a request of the server
	crash
	hang
)

// piece is output that has yet to be given to a recording.
type piece struct {
	event *evidence.Event
	frame *view.Frame // nil for stderr, and for what had no need to be a message
	via   *view.Exchange
	// raw is how it was written, and message what a client would read in it.
	raw, message string
}

// pieces cuts a connection's output into frames and whatever lies between.
func pieces(c *view.Conn, frames []*view.Frame) []piece {
	var all []piece
	if c.Transport == evidence.Stdio {
		all = lines(c, frames)
	} else {
		all = bodies(c, frames)
	}
	for _, e := range c.Events {
		if e.Kind == evidence.Stderr {
			all = append(all, piece{event: e, raw: e.Data})
		}
	}
	slices.SortStableFunc(all, func(a, b piece) int { return cmp.Compare(a.event.Seq, b.event.Seq) })
	return all
}

func lines(c *view.Conn, frames []*view.Frame) (all []piece) {
	var stdout strings.Builder
	for _, e := range c.Events {
		if e.Kind == evidence.Receive {
			stdout.WriteString(e.Data)
		}
	}
	rest := stdout.String()
	for _, f := range frames {
		start := strings.Index(rest, f.Text)
		if start < 0 {
			break
		}
		after := strings.TrimPrefix(strings.TrimLeft(rest[start+len(f.Text):], " \t\r"), "\n")
		p := piece{event: f.Event, frame: f, raw: rest[:len(rest)-len(after)]}
		if rest = after; f.Flaw != wire.Noise {
			p.message = f.Text
		}
		all = append(all, p)
	}
	return all
}

func bodies(c *view.Conn, frames []*view.Frame) (all []piece) {
	framed, sends := map[*evidence.Event]*view.Frame{}, map[int]*view.Exchange{}
	for _, f := range frames {
		framed[f.Event] = f
	}
	for _, x := range slices.Backward(c.Exchanges) {
		sends[x.Seq] = x
	}
	for _, e := range c.Events {
		p := piece{event: e, frame: framed[e], via: sends[e.Ref], raw: e.Data}
		if e.Kind != evidence.Receive || p.via == nil {
			continue
		}
		if p.frame != nil && p.via.Request.IsNotification() && !p.frame.JSON.Exists() {
			p.frame = nil // Only HTTP has a place for the body of an acknowledgement.
		}
		if p.frame != nil {
			p.message = p.frame.Text
		} else if block := wire.ReadSSE(e.Data); p.via.HTTP.IsStream() && block.IsMessage() {
			p.message = block.Data // The stream was cut in the middle of it.
		}
		all = append(all, p)
	}
	return all
}

// shared reports whether a piece came on a channel that serves no one request.
func (p piece) shared() bool {
	return p.via == nil || (p.via.HTTP.Method == http.MethodGet && p.via.HTTP.IsStream())
}

// exitCode reads a status in words. A signal counts as a plain failure.
func exitCode(status string) int {
	code := 1
	if _, err := fmt.Sscanf(status, "exit status %d", &code); err != nil || code < 0 || code > 255 {
		return 1
	}
	return code
}
