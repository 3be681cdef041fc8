package cassettes

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/replay"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Match is a go-vcr matcher for Streamable HTTP. It compares the path and what
// the body asks for, whatever the host, port, ids, key order, _meta and client.
//
// go-vcr hands back the recorded bytes, ids included, so give the client
// LiveIDs(recorder) as its transport.
func Match(r *http.Request, recorded cassette.Request) bool {
	address, err := url.Parse(recorded.URL)
	if err != nil || r.Method != recorded.Method || r.URL.Path != address.Path ||
		!sameHeaders(r.Header, recorded.Headers) {
		return false
	}
	body, err := peek(r)
	return err == nil && replay.Identity(body) == replay.Identity(recorded.Body)
}

// sameHeaders keeps an ordinary request from the answer to a probe that sent the
// same body with a header left out or wrong.
func sameHeaders(live, recorded http.Header) bool {
	for _, name := range replay.MatchedHeaders {
		if value := live.Get(name); value != "" && value != recorded.Get(name) {
			return false
		}
	}
	return live.Get("Origin") == recorded.Get("Origin") &&
		(live.Get(spec.HeaderSession) == "" || recorded.Get(spec.HeaderSession) != "")
}

// peek reads a request's body and puts it back.
func peek(r *http.Request) (string, error) {
	if r.Body == nil {
		return "", nil
	}
	defer r.Body.Close()
	body, err := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	return string(body), err
}

// LiveIDs wraps a go-vcr recorder, so that each response names the id and the
// progress token of the live request. No other byte changes.
func LiveIDs(recorder http.RoundTripper) http.RoundTripper { return liveIDs{recorder} }

type liveIDs struct{ recorder http.RoundTripper }

func (l liveIDs) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	now, err := peek(r)
	if err != nil {
		return nil, fmt.Errorf("read the request: %w", err)
	}
	resp, err := l.recorder.RoundTrip(r)
	if err != nil || resp.Request == nil || resp.Request == r {
		return resp, err // It is no recording.
	}
	defer resp.Body.Close()
	then, err := peek(resp.Request)
	if err != nil {
		return nil, fmt.Errorf("read the recorded request: %w", err)
	}
	recorded, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, fmt.Errorf("read the recorded response: %w", err)
	}
	body := replay.Readdress(string(recorded), resp.Header.Get("Content-Type"), then, now)
	resp.Request, resp.Header = r, resp.Header.Clone()
	resp.Body, resp.ContentLength = io.NopCloser(strings.NewReader(body)), int64(len(body))
	resp.Header.Del("Content-Length")
	return resp, nil
}
