package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"
)

// defaultWidth is for output that goes to no terminal.
const defaultWidth = 80

// Style says how text is laid out. The zero Style is plain and 80 columns wide.
type Style struct {
	Color bool
	Width int
}

// ink is an SGR code.
type ink string

const (
	plain  ink = ""
	bold   ink = "1"
	dim    ink = "2"
	red    ink = "1;31"
	green  ink = "1;32"
	yellow ink = "1;33"
	blue   ink = "1;36"
)

// page writes lines for a terminal. All text passes Printable on its way.
type page struct {
	out   *bufio.Writer
	style Style
}

func newPage(w io.Writer, style Style) page {
	style.Width = max(40, cmp.Or(style.Width, defaultWidth))
	return page{bufio.NewWriter(w), style}
}

func (p page) paint(color ink, text string) string {
	if text = Printable(text); !p.style.Color || color == plain || text == "" {
		return text
	}
	return "\x1b[" + string(color) + "m" + text + "\x1b[0m"
}

// line writes painted parts as one line.
func (p page) line(painted ...string) { fmt.Fprintln(p.out, guard(strings.Join(painted, ""))) }

// field writes a label, and text wrapped in a column beside it.
func (p page) field(indent, labelWidth int, label string, color ink, text string) {
	margin := strings.Repeat(" ", indent)
	for _, row := range wrap(Printable(text), p.style.Width-indent-labelWidth) {
		p.line(margin, p.paint(dim, fmt.Sprintf("%-*s", labelWidth, label)), p.paint(color, row))
		label = ""
	}
}

// labelled is field with a label in a colour of its own, and a short indent for the further lines.
func (p page) labelled(labelColor ink, label string, color ink, text string) {
	for i, row := range wrap(label+Printable(text), p.style.Width-2) {
		if rest, found := strings.CutPrefix(row, label); i == 0 && found {
			p.line(p.paint(labelColor, label), p.paint(color, rest))
		} else {
			p.line(strings.Repeat(" ", min(i, 1)*2), p.paint(color, row))
		}
	}
}

// text writes wrapped text.
func (p page) text(indent int, color ink, text string) { p.field(indent, 0, "", color, text) }

// wrap breaks text at spaces. It cuts a longer word, unless that is a link.
func wrap(text string, width int) []string {
	var rows []string
	var row []rune
	for word := range strings.SplitSeq(text, " ") {
		runes := []rune(word)
		if len(row) > 0 && len(row)+1+len(runes) > width {
			rows, row = append(rows, string(row)), nil
		} else if len(row) > 0 {
			row = append(row, ' ')
		}
		for ; len(runes) > width && !strings.HasPrefix(word, "https://"); runes = runes[width:] {
			rows = append(rows, string(runes[:width]))
		}
		row = append(row, runes...)
	}
	if len(row) > 0 {
		rows = append(rows, string(row))
	}
	return rows
}
