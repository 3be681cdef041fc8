package wire

import "strings"

// SSEEvent is one block of a Server-Sent Events stream.
type SSEEvent struct {
	// Name is the event field, which is empty for the default type.
	Name  string
	Data  string
	ID    string
	Retry string
	// HasData and HasID tell an empty field from an absent one.
	HasData, HasID bool
	// Finished is set when a blank line ended the block. Clients drop the rest.
	Finished bool
	// BOM is set when the block begins with a byte order mark, which is skipped here.
	// Clients skip only the one that opens a stream, and lose the line after any other.
	BOM bool
	// Stray holds the lines that are neither a known field nor a comment.
	Stray []string
}

// IsMessage reports whether a client would read the block's data as JSON-RPC.
func (e SSEEvent) IsMessage() bool { return e.Data != "" && (e.Name == "" || e.Name == "message") }

// ReadSSE reads one block, as cut by an SSESplitter.
func ReadSSE(block string) SSEEvent {
	var e SSEEvent
	var data []string
	rest, marked := strings.CutPrefix(block, "\ufeff")
	for e.BOM = marked; rest != ""; {
		line := rest
		if end := strings.IndexAny(rest, "\r\n"); end < 0 {
			rest = ""
		} else {
			if strings.HasPrefix(rest[end:], "\r\n") {
				rest = rest[1:]
			}
			line, rest = line[:end], rest[end+1:]
		}
		e.Finished = line == ""
		field, value, _ := strings.Cut(line, ":")
		value = strings.TrimPrefix(value, " ")
		switch field {
		case "":
		case "data":
			data = append(data, value)
		case "event":
			e.Name = value
		case "id":
			e.ID, e.HasID = value, true
		case "retry":
			e.Retry = value
		default:
			e.Stray = append(e.Stray, line)
		}
	}
	e.Data, e.HasData = strings.Join(data, "\n"), data != nil
	return e
}

// SSESplitter cuts a stream into blocks, each with the blank line that ends
// it, and loses no byte. It remembers how far it has looked, so that a long
// block which arrives slowly costs linear time.
type SSESplitter struct {
	seen    int
	lineLen int
	started bool // the block has a line that is not blank
	afterCR bool
}

// Split is a bufio.SplitFunc.
func (s *SSESplitter) Split(data []byte, atEOF bool) (advance int, block []byte, err error) {
	for ; s.seen < len(data); s.seen++ {
		c, afterCR := data[s.seen], s.afterCR
		s.afterCR = c == '\r'
		switch {
		case c == '\n' && afterCR:
		case c != '\n' && c != '\r':
			s.lineLen++
		case s.lineLen > 0:
			s.lineLen, s.started = 0, true
		case s.started:
			end := s.seen + 1
			if c == '\r' && end < len(data) && data[end] == '\n' {
				end++
			}
			*s = SSESplitter{afterCR: data[end-1] == '\r'}
			return end, data[:end], nil
		}
	}
	if atEOF && len(data) > 0 {
		*s = SSESplitter{}
		return len(data), data, nil
	}
	return 0, nil, nil
}
