package fakemcp

import (
	"bufio"
	"context"
	"io"
	"strings"
	"sync"
	"time"
)

// ServeStdio serves one session until in ends.
func (s *Server) ServeStdio(in io.Reader, out io.Writer) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	var mu sync.Mutex
	send := func(text string) {
		mu.Lock()
		defer mu.Unlock()
		_, _ = io.WriteString(out, s.frame(text+"\n"))
	}
	if s.Banner != "" {
		_, _ = io.WriteString(out, s.Banner)
	}
	session, lines := newSession(), bufio.NewReader(in)
	for err := error(nil); err == nil; {
		var line string
		if line, err = lines.ReadString('\n'); strings.TrimSpace(line) != "" {
			s.inTurn(Request{Ctx: ctx, Session: session, send: send}, line)
		}
	}
	if s.Lingers {
		time.Sleep(time.Minute)
	}
}

// inTurn serves a text on a shared channel, and returns once the next may be served.
func (s *Server) inTurn(base Request, text string) {
	next := make(chan struct{})
	base.detach = sync.OnceFunc(func() { close(next) })
	go func() {
		defer base.detach()
		if response := s.receive(base, text); response != "" {
			base.send(response)
		}
	}()
	<-next
}
