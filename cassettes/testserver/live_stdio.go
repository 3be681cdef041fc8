package testserver

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxUnread bounds the messages that wait for the next request. Later ones are only recorded.
const maxUnread = 4096

// stdioLink talks to the recorder through pipes. It takes one request at a time.
type stdioLink struct {
	stdin io.WriteCloser
	// messages is closed at the end of the server's output.
	messages chan string
	exited   chan struct{}
}

// newStdioLink sets the recorder's streams. Call ended when the recorder has returned.
func newStdioLink(opts *capture.RecordOptions) (l *stdioLink, ended func()) {
	fromClient, stdin := io.Pipe()
	stdout, toClient := io.Pipe()
	l = &stdioLink{stdin, make(chan string, maxUnread), make(chan struct{})}
	opts.Stdin, opts.Stdout = fromClient, toClient
	go l.read(stdout)
	return l, func() {
		fromClient.Close()
		toClient.Close()
	}
}

func (l *stdioLink) read(stdout io.ReadCloser) {
	defer close(l.exited)
	defer close(l.messages)
	defer stdout.Close()
	lines := bufio.NewScanner(stdout)
	lines.Buffer(nil, maxMessage)
	for lines.Scan() {
		if wire.JSON(lines.Text()).Is(wire.Object) {
			select {
			case l.messages <- lines.Text():
			default:
			}
		}
	}
}

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

func (l *stdioLink) Send(ctx context.Context, message string, _ http.Header, emit func(string)) error {
	if _, err := io.WriteString(l.stdin, oneLine.Replace(strings.TrimSpace(message))+"\n"); err != nil {
		return fmt.Errorf("write to it: %w", err)
	}
	sent := wire.ReadMessage(wire.JSON(message))
	for sent.IsRequest() {
		select {
		case text, open := <-l.messages:
			if !open {
				return errors.New("it exited without an answer")
			}
			if passOn(sent, text, emit) {
				return nil
			}
		case <-ctx.Done():
			return fmt.Errorf("wait for its answer: %w", ctx.Err())
		}
	}
	return nil
}

// passOn emits a message unless it is a late answer to another request, and reports whether it is the answer.
func passOn(sent wire.Message, text string, emit func(string)) bool {
	m := wire.ReadMessage(wire.JSON(text))
	isAnswer := m.IsResponse() && wire.LooseIDKey(m.ID) == wire.LooseIDKey(sent.ID)
	if isAnswer || m.IsRequest() || m.IsNotification() {
		emit(text)
	}
	return isAnswer
}

func (l *stdioLink) close(ctx context.Context) {
	l.stdin.Close()
	select {
	case <-l.exited:
	case <-ctx.Done():
	}
}
