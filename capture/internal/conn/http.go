package conn

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// httpLink serves Streamable HTTP, HTTP+SSE and plain fetches.
type httpLink struct {
	*Conn
	endpoint *Endpoint
	running  sync.WaitGroup

	// Guarded by the Conn's lock.
	session string
	deleted bool // the client has asked to end the session
	postURL string
	closed  bool
}

// OpenHTTP begins a Streamable HTTP connection. It sends nothing.
func OpenHTTP(ctx context.Context, log *eventlog.Log, e *Endpoint, respond Responder) *Conn {
	return newHTTPLink(newConn(ctx, log, e.Pacer, evidence.HTTP, respond), e).Conn
}

// OpenFetch begins a connection for plain requests, each to its own URL. They
// carry none of the user's headers, and their bodies are not read as MCP.
func OpenFetch(ctx context.Context, log *eventlog.Log, e *Endpoint) *Conn {
	return newHTTPLink(newConn(ctx, log, e.Pacer, evidence.Fetch, nil), e).Conn
}

func newHTTPLink(c *Conn, e *Endpoint) *httpLink {
	l := &httpLink{Conn: c, endpoint: e, postURL: e.URL.String()}
	c.link = l
	return l
}

// SessionID returns the session id that the server issued, if it did.
func (c *Conn) SessionID() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if l, ok := c.link.(*httpLink); ok {
		return l.session
	}
	return ""
}

// ForgetSession drops the id of a session that has been ended.
func (c *Conn) ForgetSession() {
	if l, ok := c.link.(*httpLink); ok {
		c.update(func() { l.session = "" })
	}
}

// request builds what a correct client would send, then applies the Out's changes.
func (l *httpLink) request(ctx context.Context, call *Pending) (*http.Request, error) {
	out := call.out
	l.mu.Lock()
	method, url := cmp.Or(out.Method, http.MethodPost), l.postURL
	header := http.Header{}
	if l.Transport == evidence.Fetch {
		method, url = cmp.Or(out.Method, http.MethodGet), out.URL
		header.Set("Accept", "application/json")
	} else {
		if method == http.MethodGet {
			url = l.endpoint.URL.String()
		}
		l.protocolHeaders(header, method, call.Request)
		maps.Copy(header, l.endpoint.Header)
		if !out.Anonymous {
			maps.Copy(header, l.endpoint.CurrentCredential())
			call.withCredential, call.authorization = len(l.endpoint.Credential) > 0, header.Get("Authorization")
		}
		_, replaced := out.Header[spec.HeaderSession]
		inSession := l.session != "" || l.Transport == evidence.SSE && method == http.MethodPost
		call.withSession = inSession && !l.deleted && !replaced
		l.deleted = l.deleted || method == http.MethodDelete
	}
	l.mu.Unlock()
	if header.Get("User-Agent") == "" {
		header.Set("User-Agent", l.endpoint.UserAgent)
	}
	for name, values := range out.Header {
		if header.Del(name); len(values) > 0 {
			header[name] = values
		}
	}
	req, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(out.Body))
	if err != nil {
		return nil, err
	}
	// A server may drop the socket after a bad request, under the next one's feet.
	// A balancer may pick the replica by socket, so a try for a session's replica leaves none behind.
	req.Header, req.Host = header, cmp.Or(out.Host, req.Host)
	req.Close = out.Irregular || call.follows == disturbance.UnknownSession
	return req, nil
}

func (l *httpLink) protocolHeaders(h http.Header, method string, m wire.Message) {
	switch method {
	case http.MethodPost:
		h.Set("Content-Type", "application/json")
		h.Set("Accept", "application/json, text/event-stream")
	case http.MethodGet:
		h.Set("Accept", "text/event-stream")
	}
	if l.session != "" {
		h.Set(spec.HeaderSession, l.session)
	}
	enveloped := m.Params.Get("_meta", spec.MetaVersion).Str()
	if enveloped != "" || l.revision >= spec.Rev20250618 {
		h.Set(spec.HeaderVersion, cmp.Or(enveloped, string(l.revision)))
	}
	if m.Method == "" || (enveloped == "" && !l.revision.IsModern()) {
		return
	}
	h.Set(spec.HeaderMethod, m.Method)
	if name, ok := spec.RoutingName(m); ok {
		value, _ := mcp.EncodeHeaderValue(name)
		h.Set(spec.HeaderName, value)
	}
}

func (l *httpLink) send(call *Pending) {
	ctx, cancel := context.WithCancel(call.life)
	req, err := l.request(ctx, call)
	l.update(func() {
		if l.closed {
			err = errors.New("the connection is closed")
		}
		if err != nil {
			call.reply.Ended, call.reply.Err = true, err
			return
		}
		l.running.Add(1)
	})
	if err != nil {
		cancel()
		return
	}
	l.logSend(call, call.out.Body,
		&evidence.HTTPHead{Method: req.Method, URL: req.URL.String(), Host: call.out.Host, Header: req.Header.Clone()})
	// A server that minds the case should fail the probe for that, and no other.
	if version, set := req.Header[spec.HeaderVersion]; set {
		delete(req.Header, spec.HeaderVersion)
		req.Header["MCP-Protocol-Version"] = version
	}
	// A server may close an idle socket just as it is used again. This key, which
	// is not sent, lets net/http try another; a tool must not run twice.
	if call.Request.Method != "tools/call" && req.Header["Idempotency-Key"] == nil && l.Transport != evidence.Fetch {
		req.Header["Idempotency-Key"] = nil
	}
	call.finished = make(chan struct{})
	go func() {
		defer l.running.Done()
		defer close(call.finished)
		defer cancel()
		l.exchange(req, call)
	}()
}

func (l *httpLink) close(time.Duration) {
	l.update(func() { l.closed = true })
	l.end()
	l.running.Wait()
}
