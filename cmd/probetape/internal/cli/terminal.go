package cli

import (
	"fmt"
	"io"
	"os"
	"sync"

	"golang.org/x/term"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
)

// maxWidth keeps lines readable on a wide terminal.
const maxWidth = 100

// terminalWidth returns 0 for what is no terminal.
func terminalWidth(w io.Writer) int {
	if f, ok := w.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		width, _, _ := term.GetSize(int(f.Fd()))
		return width
	}
	return 0
}

// isTerminal reports whether a stream, for reading or for writing, is a terminal.
func isTerminal[T any](stream T) bool {
	f, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func styleFor(w io.Writer, noColor bool) report.Style {
	width := terminalWidth(w)
	return report.Style{Color: width > 0 && !noColor && os.Getenv("NO_COLOR") == "", Width: min(width, maxWidth)}
}

// progress returns a function that shows one changing line on a terminal, and
// one that clears it. Both do nothing elsewhere, and are safe for concurrent use.
func (a *app) progress() (show func(string), done func()) {
	width := terminalWidth(a.stderr)
	var mu sync.Mutex
	show = func(activity string) {
		if line := []rune(report.Printable(activity)); width > 0 {
			mu.Lock()
			defer mu.Unlock()
			fmt.Fprint(a.stderr, "\r\x1b[K", string(line[:min(len(line), width-1)]))
		}
	}
	return show, func() { show("") }
}
