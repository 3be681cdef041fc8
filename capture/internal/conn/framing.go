package conn

import (
	"encoding/json"
	"io"
	"strings"
	"time"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// FramingError is a way of writing messages in which no client finds the end of
// one. Waiting longer for an answer would be in vain.
type FramingError string

func (e FramingError) Error() string { return string(e) }

const (
	errContentLength FramingError = "the server writes Content-Length headers before its messages"
	errNoNewline     FramingError = "the server writes no newline after its answer"
	errNoBlankLine   FramingError = "the server writes no blank line after the SSE event that holds its answer, " +
		"so clients never read it: end each event with two newlines"
)

const (
	// terminatorGrace is how long after a whole answer its terminator may come.
	terminatorGrace = 2 * time.Second
	// maxWatched bounds the output in which the first answer is looked for.
	maxWatched = 256 << 10
)

// terminatorWatch passes output on, and calls missing if it stops after a whole
// answer that lacks its terminator. One answer that has it ends the watch.
type terminatorWatch struct {
	io.Reader
	// last reads the output so far, and returns the message at its end.
	last    func(output string) (f wire.Frame, terminated bool)
	missing func()

	output strings.Builder
	over   bool
}

func (w *terminatorWatch) Read(p []byte) (int, error) {
	if w.over {
		return w.Reader.Read(p)
	}
	if f, terminated := w.last(w.output.String()); wire.ReadMessage(f.JSON).IsResponse() {
		if w.over = terminated; !terminated {
			defer time.AfterFunc(terminatorGrace, w.missing).Stop()
		}
	}
	n, err := w.Reader.Read(p)
	w.output.Write(p[:n])
	w.over = w.over || w.output.Len() > maxWatched
	return n, err
}

func (c *Conn) watchLines(stdout io.Reader) io.Reader {
	return &terminatorWatch{Reader: stdout, missing: func() { c.breakOff(errNoNewline) },
		last: func(output string) (wire.Frame, bool) {
			text := strings.TrimRight(output, " \t\r\n")
			// Without newlines, more may stand on the line: a later answer, or a backslash and an n.
			var first json.RawMessage
			line := text[strings.LastIndexByte(text, '\n')+1:]
			if json.NewDecoder(strings.NewReader(line)).Decode(&first) == nil {
				line = string(first)
			}
			return wire.ReadFrame(line), strings.Contains(output[len(text):], "\n")
		}}
}

func (c *Conn) watchEvents(stream io.Reader) io.Reader {
	return &terminatorWatch{Reader: stream, missing: func() { c.breakOff(errNoBlankLine) },
		last: func(output string) (wire.Frame, bool) {
			e := wire.ReadSSE(output)
			f, _ := e.Frame()
			return f, e.Finished
		}}
}

// IsStream reports whether the response is an SSE stream.
func (r Reply) IsStream() bool { return isEventStream(r.Header) }
