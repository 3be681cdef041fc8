package wire

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// MaxBatch bounds the messages of one batch or one line. Each costs a hundred
// times the three bytes that it can be written in.
const MaxBatch = 1000

var errLongBatch = fmt.Errorf("made of more than the limit of %d messages", MaxBatch)

// Flaw is what is wrong with the way a frame was written.
type Flaw uint8

// The flaws.
const (
	Sound      Flaw = iota
	Noise           // text that is no message
	Garbled         // meant as a message, and not JSON
	PastLimit       // too deep, or too many messages in one, so not read
	Multiline       // a message spread over several lines
	SharedLine      // a message on one line with something else
)

// Frame is one piece of a server's output: a message, a batch, or other text.
type Frame struct {
	Text string
	// JSON is Missing when the flaw is Noise, Garbled or PastLimit.
	JSON Value
	Flaw Flaw
	// Limit says which limit a frame is past, in words that follow "is".
	Limit error
	// ID is the id that an unreadable message seems to have. It lets one bad
	// frame be one fault, and not a request left unanswered as well.
	ID Value
	// Back is how many lines before the latest one the frame began.
	Back int
}

// ReadFrame reads a text that should be exactly one message or batch.
func ReadFrame(text string) Frame {
	v, err := Parse(text)
	switch {
	case err == nil && meantAsMessage(v):
		if v.Is(Array) && v.Len() > MaxBatch {
			return Frame{Text: text, Flaw: PastLimit, Limit: errLongBatch}
		}
		return Frame{Text: text, JSON: v}
	case errors.Is(err, ErrTooDeep):
		return Frame{Text: text, Flaw: PastLimit, Limit: err, ID: apparentID(text)}
	case err != nil && strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(text, `"jsonrpc"`):
		return Frame{Text: text, Flaw: Garbled, ID: apparentID(text)}
	}
	return Frame{Text: text, Flaw: Noise}
}

// idPattern finds an id only among the first or last members, where it is the
// message's own.
var idPattern = sync.OnceValue(func() *regexp.Regexp {
	const id, version = `"id"\s*:\s*(-?\d+|"[^"\\]*")\s*`, `"jsonrpc"\s*:\s*"2\.0"\s*`
	return regexp.MustCompile(`^\s*\{\s*(?:` + version + `,\s*)?` + id + `,|` + id + `(?:,\s*` + version + `)?\}\s*$`)
})

func apparentID(text string) Value {
	const edge = 200
	if len(text) > 2*edge {
		text = text[:edge] + text[len(text)-edge:]
	}
	if m := idPattern().FindStringSubmatch(text); m != nil {
		return JSON(m[1] + m[2])
	}
	return Value{}
}

// Lines turns the lines of a stdio stream into frames. It recovers messages
// that a strict client would lose, so that the rest of the server is still
// examined, and names the flaw.
type Lines struct {
	held  []string // the lines of an object that has not closed yet
	state nesting
}

// Add takes the next line, with its line end, and returns the frames it completes.
func (l *Lines) Add(line string) []Frame {
	whole := ReadFrame(strings.TrimRight(line, "\r\n"))
	if whole.Flaw == PastLimit || (whole.Flaw == Sound && (len(l.held) == 0 || whole.JSON.Has("jsonrpc"))) {
		return append(l.release(1), whole)
	}
	// A bracket alone begins a batch only if an object follows.
	if len(l.held) == 1 && l.held[0][0] == '[' && strings.TrimSpace(line) != "{" {
		return append(l.release(1), l.Add(line)...)
	}
	if len(l.held) == 0 && !strings.HasPrefix(line, "{") && whole.Text != "[" {
		return splitLine(whole)
	}
	l.held = append(l.held, line)
	closed := l.state.scan(line) >= 0
	switch {
	case closed && len(l.held) == 1:
		*l = Lines{}
		return splitLine(whole)
	case closed || whole.ID.Exists() && len(l.held) == 1 && !l.state.inString && !strings.HasSuffix(whole.Text, ",") &&
		!strings.HasSuffix(whole.Text, "{"):
		return l.release(0)
	}
	return nil
}

// Flush returns what is still held when the stream ends.
func (l *Lines) Flush() []Frame { return l.release(0) }

// release gives up the held lines, which ended some lines before the latest.
func (l *Lines) release(before int) []Frame {
	if len(l.held) == 0 {
		return nil
	}
	f := ReadFrame(strings.TrimRight(strings.Join(l.held, ""), "\r\n"))
	if f.Flaw == Sound {
		f.Flaw = Multiline
	}
	f.Back = len(l.held) - 1 + before
	*l = Lines{}
	return []Frame{f}
}

// splitLine looks for whole messages at the end of a line that is not one.
// Text after a message rules it out: that is a log line which quotes one.
func splitLine(whole Frame) []Frame {
	start := strings.IndexByte(whole.Text, '{')
	if start < 0 {
		return []Frame{whole}
	}
	var frames []Frame
	if start > 0 {
		frames = append(frames, Frame{Text: whole.Text[:start], Flaw: Noise})
	}
	for rest := whole.Text[start:]; rest != ""; {
		end := new(nesting).scan(rest)
		if end < 0 {
			return []Frame{whole}
		}
		f := ReadFrame(rest[:end])
		if f.Flaw != Sound || (start > 0 && !ReadMessage(f.JSON).IsResponse()) {
			return []Frame{whole}
		}
		if len(frames) == MaxBatch {
			return []Frame{{Text: whole.Text, Flaw: PastLimit, Limit: errLongBatch}}
		}
		f.Flaw = SharedLine
		frames, rest = append(frames, f), strings.TrimSpace(rest[end:])
	}
	return frames
}

// nesting follows brackets through a text that arrives in pieces.
type nesting struct {
	depth             int
	inString, escaped bool
}

// scan returns the offset after the bracket that closes the first one, or -1.
func (n *nesting) scan(text string) int {
	for i := range len(text) {
		switch c := text[i]; {
		case n.escaped:
			n.escaped = false
		case n.inString:
			n.escaped, n.inString = c == '\\', c != '"'
		case c == '"':
			n.inString = true
		case c == '{' || c == '[':
			n.depth++
		case c == '}' || c == ']':
			if n.depth--; n.depth <= 0 {
				return i + 1
			}
		}
	}
	return -1
}
