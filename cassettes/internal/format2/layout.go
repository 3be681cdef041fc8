package format2

import (
	"strings"
	"unicode/utf8"
)

// Where lines break depends only on the text nearby, so that a small change moves few breaks.
const (
	// lineWidth is the size of the largest object, array or string that stays on one line.
	lineWidth = 100
	// A long string breaks after a sentence once the line has minLine bytes, at a space once
	// it has softLine, and anywhere once it has hardLine.
	minLine, softLine, hardLine = 40, 140, 16 << 10
	maxIndent                   = 12
)

// line is a piece of a text, and how deep in JSON it begins.
type line struct {
	depth int
	text  string
}

// breakLines cuts a text, which is often JSON, into lines that join to it again.
// It cuts inside no character and no placeholder.
func breakLines(s string) (lines []line) {
	long := longValues(s)
	var open []bool // whether each open object, array or string is long
	start, depth := 0, 0
	for t := (tokens{text: s}); t.next(); {
		width, inLong := t.end-start, len(open) == 0 || open[len(open)-1]
		cut := width >= hardLine
		switch token := s[t.start:t.end]; {
		case t.opens:
			open = append(open, long[t.start])
			cut = cut || long[t.start] && !t.inString && t.start > start
		case t.closes && len(open) > 0:
			open = open[:len(open)-1]
		case token == "\n", strings.HasSuffix(token, `\n`+closer), strings.HasPrefix(token, opener+base64Word):
			cut = true
		case !inLong:
		case token == "," && !t.inString:
			cut = len(open) > 0
		case token == `\n`, token == " " && strings.HasSuffix(s[:t.start], "."):
			cut = width >= minLine
		case token == " ":
			cut = width >= softLine
		}
		if (cut || width >= hardLine) && t.end < len(s) {
			lines = append(lines, line{depth, s[start:t.end]})
			start, depth = t.end, min(len(open), maxIndent)
		}
	}
	return append(lines, line{depth, s[start:]})
}

// longValues returns the offsets at which the objects, arrays and strings begin that need several lines.
func longValues(s string) map[int]bool {
	long := map[int]bool{}
	var open []int
	for t := (tokens{text: s}); t.next(); {
		if t.opens {
			open = append(open, t.start)
		} else if last := len(open) - 1; t.closes && last >= 0 {
			if t.end-open[last] > lineWidth {
				long[open[last]] = true
			}
			open = open[:last]
		}
	}
	return long
}

// maxRun is the longest run of characters that is one token.
const maxRun = 64

// inRun holds for the characters that mean nothing to the layout.
var inRun = func() (table [256]bool) {
	for c := byte('!'); c <= '~'; c++ {
		table[c] = strings.IndexByte(`"$,[\]{}`, c) < 0
	}
	return table
}()

// tokens steps through a text by placeholders, JSON's escapes, runs of ordinary characters and other characters.
type tokens struct {
	text                    string
	start, end              int
	inString, opens, closes bool
}

func (t *tokens) next() bool {
	t.start, t.opens, t.closes = t.end, false, false
	rest := t.text[t.start:]
	if rest == "" {
		return false
	}
	size := 1
	switch c := rest[0]; {
	case c >= utf8.RuneSelf:
		_, size = utf8.DecodeRuneInString(rest)
	case c == '$' && strings.HasPrefix(rest, opener):
		size = max(1, strings.Index(rest[:min(len(rest), maxPlaceholder)], closer)+1)
	case c == '\\' && len(rest) > 1 && strings.IndexByte(`"\n`, rest[1]) >= 0:
		size = 2
	case c == '"':
		t.opens, t.closes, t.inString = !t.inString, t.inString, !t.inString
	case inRun[c]:
		for limit := min(len(rest), maxRun); size < limit && inRun[rest[size]]; {
			size++
		}
	case !t.inString:
		t.opens, t.closes = c == '{' || c == '[', c == '}' || c == ']'
	}
	t.end += size
	return true
}

// layOut breaks a text in the notation into indented lines, if it is longer than width.
func layOut(encoded string, width int) string {
	if len(encoded) <= width {
		return encoded
	}
	lines := breakLines(encoded)
	if len(lines) == 1 {
		return encoded
	}
	var b strings.Builder
	for i, l := range lines {
		if i > 0 {
			b.WriteByte('\n')
			b.WriteString(strings.Repeat(" ", l.depth))
		}
		// A space at the start would be taken for layout, and editors remove one at the end.
		text, leading := strings.CutPrefix(l.text, " ")
		text, trailing := strings.CutSuffix(text, " ")
		if leading {
			b.WriteString(placeholder(" "))
		}
		if b.WriteString(text); trailing {
			b.WriteString(placeholder(" "))
		}
	}
	return b.String()
}
