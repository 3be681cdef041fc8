package report

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// wholeLine is the longest line that an excerpt shows whole when it needs only a part.
	wholeLine = 400
	// maxIndent keeps deep nesting from multiplying the size of a page.
	maxIndent = 32
	// What is shown around a mark, and of the marked part itself, in bytes.
	bytesBefore, bytesAfter, markedBytes = 100, 60, 3000
)

// span is a range of bytes in a text.
type span struct{ start, end int }

func (s span) empty() bool { return s.start >= s.end }

func (s span) within(other span) span { return span{max(s.start, other.start), min(s.end, other.end)} }

// surroundings is the part of a text to show for a mark.
func (s span) surroundings() span {
	return span{s.start - bytesBefore, min(s.end, s.start+markedBytes) + bytesAfter}
}

// merged sorts spans and joins those that touch.
func merged(spans []span) (joined []span) {
	for _, s := range slices.SortedFunc(slices.Values(spans), func(a, b span) int { return a.start - b.start }) {
		if last := len(joined) - 1; last >= 0 && s.start <= joined[last].end {
			joined[last].end = max(joined[last].end, s.end)
		} else if !s.empty() {
			joined = append(joined, s)
		}
	}
	return joined
}

// line is one line of a text, when that is indented.
type line struct {
	span
	depth int
	// value is where a member's value begins, after the key and its colon. It is 0 on other lines.
	value int
}

// jsonLines splits valid JSON as json.Indent would. Unlike that, it keeps the offsets, so that a
// small part of a large text can be shown and marked.
func jsonLines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		next, inString := line{}, false
		endAt := func(end, deeper int) bool {
			done := next
			done.end, next = end, line{span: span{start: end}, depth: next.depth + deeper}
			part := text[done.start:end]
			done.start += len(part) - len(strings.TrimLeft(part, " \t\r\n"))
			done.end = done.start + len(strings.Trim(part, " \t\r\n"))
			return yield(done)
		}
		for i, more := 0, true; i < len(text); i++ {
			switch c := text[i]; {
			case c == '\\':
				i++
			case c == '"':
				inString = !inString
			case inString:
			case c == ':':
				next.value = i + 1
			case c == ',':
				more = endAt(i+1, 0)
			case c == '}' || c == ']':
				more = endAt(i, -1)
			case c == '{' || c == '[':
				if rest := strings.TrimLeft(text[i+1:], " \t\r\n"); rest[0] == '}' || rest[0] == ']' {
					i = len(text) - len(rest)
				} else {
					more = endAt(i+1, 1)
				}
			}
			if !more {
				return
			}
		}
		endAt(len(text), 0)
	}
}

// pieceKind says how a part of an excerpt is shown.
type pieceKind string

const (
	ordinary pieceKind = ""
	marked   pieceKind = "mark"
	gap      pieceKind = "gap"
)

// piece is a part of an excerpt. Its text is printable.
type piece struct {
	Kind pieceKind
	Text string
	// At is where a mark begins in the whole text.
	At int
}

// excerptWriter joins what follows in the same kind into one piece.
type excerptWriter struct {
	pieces []piece
	kind   pieceKind
	at     int
	text   strings.Builder
}

func (w *excerptWriter) write(kind pieceKind, text string) {
	if text != "" && kind != w.kind {
		w.flush()
		w.kind = kind
	}
	w.text.WriteString(text)
}

func (w *excerptWriter) flush() []piece {
	if w.text.Len() > 0 {
		w.pieces = append(w.pieces, piece{w.kind, PrintableLines(w.text.String()), w.at})
		w.text.Reset()
	}
	return w.pieces
}

// excerpt shows some parts of a text, indented if it is JSON, and says how much it leaves out between them.
func excerpt(text string, isJSON bool, parts, marks []span) []piece {
	lines := slices.Values([]line{{span: span{0, len(text)}}})
	if isJSON {
		lines = jsonLines(text)
	}
	parts, marks = merged(parts), merged(marks)
	var w excerptWriter
	shown, newline := 0, ""
	leaveOut := func(upTo int) {
		if strings.TrimSpace(text[shown:upTo]) != "" {
			w.write(ordinary, newline)
			w.write(gap, fmt.Sprintf("… %s not shown", size(upTo-shown)))
			newline = "\n"
		}
	}
	for l := range lines {
		for len(parts) > 0 && parts[0].end <= l.start {
			parts = parts[1:]
		}
		if len(parts) == 0 {
			break
		}
		for _, part := range parts {
			if part.start >= l.end || shown >= l.end {
				break
			}
			if part = wholeRunes(text, part.within(l.span)); l.end-l.start <= wholeLine {
				part = l.span
			}
			part.start = max(part.start, shown)
			leaveOut(part.start)
			for len(marks) > 0 && marks[0].end <= part.start {
				marks = marks[1:]
			}
			w.line(text, line{part, l.depth, l.value}, newline, marks)
			shown, newline = part.end, "\n"
		}
	}
	leaveOut(len(text))
	return w.flush()
}

// line writes one line after a line break. The marks are those that do not end before it.
func (w *excerptWriter) line(text string, l line, newline string, marks []span) {
	write := func(kind pieceKind, s span) {
		if s.start < l.value && l.value <= s.end && text[l.value] != ' ' {
			w.write(kind, text[s.start:l.value]+" ")
			s.start = l.value
		}
		w.write(kind, text[s.start:s.end])
	}
	indent := ordinary
	if len(marks) > 0 && marks[0].start < l.start && w.kind == marked {
		indent = marked
	}
	w.write(indent, newline+strings.Repeat("  ", min(l.depth, maxIndent)))
	at := l.start
	for _, mark := range marks {
		if mark.start >= l.end {
			break
		}
		mark = mark.within(l.span)
		// A member is marked with its key.
		if l.value > at && l.value <= mark.start && strings.TrimSpace(text[l.value:mark.start]) == "" {
			mark.start = at
		}
		write(ordinary, span{at, mark.start})
		continued := w.kind == marked
		if write(marked, mark); !continued {
			w.at = mark.start
		}
		at = mark.end
	}
	write(ordinary, span{at, l.end})
}

// wholeRunes moves the ends of a span forward, so that they split no character.
func wholeRunes(text string, s span) span {
	for _, at := range []*int{&s.start, &s.end} {
		for limit := *at + utf8.UTFMax - 1; *at > 0 && *at < min(len(text), limit) && !utf8.RuneStart(text[*at]); {
			*at++
		}
	}
	return s
}
