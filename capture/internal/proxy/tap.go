package proxy

import (
	"bytes"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
)

// maxHeaders bounds the header names of one request or response, so that the cassette loads.
const maxHeaders = 1000

var errManyHeaders = fmt.Errorf("one message had more than the limit of %d headers", maxHeaders)

// tap is a round tripper that logs MCP traffic, and lets the rest go by.
type tap struct {
	recorder *Recorder
	next     http.RoundTripper
	origin   string
	sessions *sessions
	sawTLS   sync.Once
	// credentials holds the header values that the redactor has been given.
	credentials sync.Map
}

func newTap(recorder *Recorder, server *url.URL, next http.RoundTripper) *tap {
	return &tap{recorder: recorder, next: next, origin: origin.Of(server.String()),
		sessions: newSessions(recorder, server)}
}

func (t *tap) RoundTrip(req *http.Request) (*http.Response, error) {
	x, err := t.logRequest(req)
	if err != nil {
		return nil, err
	}
	resp, err := t.next.RoundTrip(req)
	if err != nil {
		x.end(err)
		return nil, err
	}
	if x.seq != 0 {
		t.logResponse(x, resp)
	}
	// A client that followed a link to the server itself would leave the recording.
	front, _ := req.Context().Value(frontKey{}).(string)
	if location := resp.Header.Get("Location"); origin.Of(location) == t.origin {
		resp.Header.Set("Location", strings.Replace(location, t.origin, front, 1))
	}
	if x.conn.transport == evidence.SSE && req.Method == http.MethodGet && isStream(resp) {
		resp.Body = rehomeEndpoint(resp.Body, t.origin, front, func(endpoint string) {
			t.sessions.announce(x.conn, req.URL, endpoint)
		})
		resp.ContentLength = -1
		resp.Header.Del("Content-Length")
	}
	return resp, nil
}

func isStream(resp *http.Response) bool {
	return wire.MediaType(resp.Header.Get("Content-Type")) == "text/event-stream"
}

// logRequest reads the body and puts it back. The exchange has no seq when it is not recorded.
func (t *tap) logRequest(req *http.Request) (*exchange, error) {
	x := &exchange{recorder: t.recorder, req: req}
	var body []byte
	if req.Body != nil {
		var err error
		if body, err = io.ReadAll(io.LimitReader(req.Body, conn.MaxFrame+1)); err != nil {
			return nil, err
		}
		// net/http closes the client's body once the response begins. Reading it
		// again then, even for its end, would cut the response short.
		again := io.Reader(bytes.NewReader(body))
		if len(body) > conn.MaxFrame {
			again = io.MultiReader(again, req.Body)
		}
		req.Body = readCloser{again, req.Body}
	}
	if x.message = wire.ReadMessage(wire.JSON(string(body))); t.recorder.Stopped() == nil {
		x.conn = t.sessions.place(req, x.message)
	} else if req.Method == http.MethodGet {
		x.conn.transport = evidence.SSE // It is not recorded, and may still have an endpoint to rehome.
	}
	switch {
	case x.conn.id == 0:
	case len(body) > conn.MaxFrame:
		t.recorder.stopAtLongFrame(x.conn.id)
	case len(req.Header) > maxHeaders:
		t.recorder.Stop(errManyHeaders)
	default:
		t.learnCredentials(req.Header)
		header := req.Header.Clone()
		if header.Get("User-Agent") == "" {
			header.Del("User-Agent") // An empty one stands for none.
		}
		head := &evidence.HTTPHead{Method: req.Method, URL: req.URL.String(), Header: header}
		x.seq = t.recorder.add(evidence.Event{Conn: x.conn.id, Kind: evidence.Send, Data: string(body), HTTP: head})
	}
	return x, nil
}

// learnCredentials has the client's credentials removed wherever they turn up.
func (t *tap) learnCredentials(header http.Header) {
	for name, values := range header {
		if !redact.LooksSecret(name) || strings.HasPrefix(name, "Mcp-") || name == "Cookie" {
			continue
		}
		for _, value := range values {
			tell, _ := t.credentials.LoadOrStore(value, sync.OnceFunc(func() {
				t.recorder.Log.Redactor.Secret(redact.LabelCredential, value)
			}))
			tell.(func())()
		}
	}
}

func (t *tap) logResponse(x *exchange, resp *http.Response) {
	if len(resp.Header) > maxHeaders {
		t.recorder.Stop(errManyHeaders)
		return
	}
	if resp.TLS != nil {
		t.sawTLS.Do(func() {
			t.recorder.add(evidence.Event{Conn: x.conn.id, Kind: evidence.TLS, Data: tls.VersionName(resp.TLS.Version)})
		})
	}
	t.sessions.settle(x.conn, x.message, resp)
	t.recorder.add(evidence.Event{Conn: x.conn.id, Kind: evidence.Response, Ref: x.seq,
		HTTP: &evidence.HTTPHead{Status: resp.StatusCode, Header: resp.Header.Clone()}})
	if resp.StatusCode != http.StatusSwitchingProtocols {
		resp.Body = x.tee(resp)
	}
}

type readCloser struct {
	io.Reader
	io.Closer
}
