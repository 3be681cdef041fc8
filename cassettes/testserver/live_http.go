package testserver

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// httpLink talks to the recorder's listener by Streamable HTTP.
type httpLink struct {
	url    string
	client *http.Client

	mu sync.Mutex
	// session holds the headers that the handshake settled.
	session http.Header
}

func newHTTPLink(opts *capture.RecordOptions) (*httpLink, error) {
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("listen for the recorder: %w", err)
	}
	opts.Listener = listener
	// The recorder points a redirect within the server's origin at itself. No other is followed.
	client := &http.Client{Transport: &http.Transport{},
		CheckRedirect: func(r *http.Request, via []*http.Request) error {
			if r.URL.Host != via[0].URL.Host || len(via) > 5 {
				return http.ErrUseLastResponse
			}
			return nil
		}}
	return &httpLink{url: "http://" + listener.Addr().String() + "/", client: client, session: http.Header{}}, nil
}

func (l *httpLink) do(ctx context.Context, method, body string, header http.Header) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, method, l.url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	l.mu.Lock()
	maps.Copy(req.Header, l.session)
	l.mu.Unlock()
	maps.Copy(req.Header, header)
	return l.client.Do(req)
}

func (l *httpLink) Send(ctx context.Context, message string, header http.Header, emit func(string)) error {
	resp, err := l.do(ctx, http.MethodPost, message, header)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	sent := wire.ReadMessage(wire.JSON(message))
	if !sent.IsRequest() {
		return nil
	}
	take := func(text string) bool {
		if agreed := wire.JSON(text).Get("result", "protocolVersion").Str(); sent.Method == "initialize" &&
			agreed != "" {
			l.settle(agreed, resp.Header.Get(spec.HeaderSession))
		}
		return passOn(sent, text, emit)
	}
	if wire.MediaType(resp.Header.Get("Content-Type")) == "text/event-stream" {
		events := bufio.NewScanner(resp.Body)
		events.Buffer(nil, maxMessage)
		for events.Split(new(wire.SSESplitter).Split); events.Scan(); {
			if take(wire.ReadSSE(events.Text()).Data) {
				return nil
			}
		}
	} else if body, err := io.ReadAll(io.LimitReader(resp.Body, maxMessage)); err == nil && take(string(body)) {
		return nil
	}
	return fmt.Errorf("it answered HTTP %d, with no JSON-RPC answer", resp.StatusCode)
}

func (l *httpLink) settle(revision, session string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.session.Set(spec.HeaderVersion, revision); session != "" {
		l.session.Set(spec.HeaderSession, session)
	}
}

func (l *httpLink) close(ctx context.Context) {
	defer l.client.CloseIdleConnections()
	l.mu.Lock()
	inSession := l.session.Get(spec.HeaderSession) != ""
	l.mu.Unlock()
	if !inSession {
		return
	}
	if resp, err := l.do(ctx, http.MethodDelete, "", nil); err == nil {
		resp.Body.Close()
	}
}
