package conn

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
)

func TestMissingTerminatorBreaksTheConnection(t *testing.T) {
	const answer = `{"jsonrpc":"2.0","id":1,"result":{}}`
	lines, events := (*Conn).watchLines, (*Conn).watchEvents
	for name, c := range map[string]struct {
		watch  func(*Conn, io.Reader) io.Reader
		output string
		want   error
	}{
		"no newline":              {lines, answer, errNoNewline},
		"newline before, only":    {lines, "\n" + answer + "\n" + answer, errNoNewline},
		"two answers on a line":   {lines, answer + answer, errNoNewline},
		"a backslash and an n":    {lines, answer + `\n`, errNoNewline},
		"newline after":           {lines, answer + "\r\n", nil},
		"half a line":             {lines, answer[:20], nil},
		"no blank line":           {events, "data: " + answer + "\n", errNoBlankLine},
		"after a priming event":   {events, "id: 1\ndata:\n\ndata: " + answer, errNoBlankLine},
		"blank line":              {events, "data: " + answer + "\r\n\r\n", nil},
		"only a comment, as yet":  {events, ": working\n", nil},
		"past what is looked at":  {lines, strings.Repeat("x", maxWatched) + "\n" + answer, nil},
		"a notification, not due": {lines, `{"jsonrpc":"2.0","method":"m"}`, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			conn := newConn(t.Context(), eventlog.New(redact.New()), &Pacer{}, evidence.Stdio, nil)
			silence, open := io.Pipe()
			defer open.Close()
			watched := c.watch(conn, io.MultiReader(strings.NewReader(c.output), silence))
			go func() { _, _ = io.Copy(io.Discard, watched) }()
			limit := terminatorGrace + terminatorGrace/4
			if c.want != nil {
				limit = time.Minute
			}
			conn.await(limit, func() bool { return conn.broken != nil })
			if got := conn.Broken(); !errors.Is(got, c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}
