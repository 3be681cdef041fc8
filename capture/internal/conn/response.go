package conn

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxHeaderNames keeps a response within what a cassette can hold.
const maxHeaderNames = 1000

var (
	errManyHeaders = fmt.Errorf("%w: one response had more than %d different headers", ErrLimit, maxHeaderNames)
	errLongHeaders = fmt.Errorf("%w: the headers of one response were longer than %d KiB", ErrLimit, maxHeaderBytes>>10)
)

func isEventStream(h http.Header) bool {
	return wire.MediaType(h.Get("Content-Type")) == "text/event-stream"
}

// exchange runs one HTTP request to its end, and logs how it ended.
func (l *httpLink) exchange(req *http.Request, call *Pending) {
	err := l.roundTrip(req, call)
	l.mu.Lock()
	responded := call.reply.Status != 0
	l.mu.Unlock()
	switch {
	case err == nil:
	case req.Context().Err() != nil:
		l.record(evidence.Close, call.seq, "")
	case errors.Is(err, ErrLimit):
		l.stopAt(err, call.seq)
	default:
		l.record(evidence.Failure, call.seq, err.Error())
		if network, ok := errors.AsType[*net.OpError](err); !responded && (!ok || network.Op != "dial") {
			l.review(call, Reply{Err: err})
		}
	}
	if l.resume(req.Context(), call) {
		err = nil
	}
	l.update(func() {
		// On HTTP+SSE an accepted POST is answered later, on the stream.
		accepted := l.Transport == evidence.SSE && req.Method == http.MethodPost && err == nil &&
			call.reply.Status/100 == 2
		call.reply.Ended, call.reply.Err = !accepted, err
	})
}

func (l *httpLink) roundTrip(req *http.Request, call *Pending) error {
	resp, err := l.endpoint.roundTrip(req, call.out.OwnSocket)
	l.endpoint.newFacts(func(name, value string) {
		l.log.Add(evidence.Event{Conn: l.ID, Kind: evidence.Note, Step: name, Data: value})
	})
	if l.Transport != evidence.Fetch && req.Context().Err() == nil {
		l.endpoint.failing.Store(err != nil)
	}
	if err != nil {
		// The library has no error value for this.
		if strings.Contains(err.Error(), "response headers exceeded") {
			return errLongHeaders
		}
		return err
	}
	defer resp.Body.Close()
	if len(resp.Header) > maxHeaderNames {
		return errManyHeaders
	}
	if resp.TLS != nil {
		l.endpoint.sawTLS.Do(func() { l.record(evidence.TLS, 0, tls.VersionName(resp.TLS.Version)) })
	}
	l.log.Add(evidence.Event{
		Conn: l.ID, Kind: evidence.Response, Ref: call.seq,
		HTTP: &evidence.HTTPHead{Status: resp.StatusCode, Header: resp.Header.Clone()},
	})
	// Only the body of a refusal shows whether the request is to be sent again.
	if resp.StatusCode >= http.StatusMultipleChoices && !isEventStream(resp.Header) {
		defer l.showHead(resp, call)
		return l.readBody(resp, call)
	}
	if resp.StatusCode >= http.StatusMultipleChoices || !call.Request.IsRequest() && call.out.Probe != "" {
		l.review(call, Reply{Status: resp.StatusCode, Header: resp.Header})
	}
	l.showHead(resp, call)
	if isEventStream(resp.Header) {
		return l.readStream(resp.Body, call)
	}
	return l.readBody(resp, call)
}

func (l *httpLink) showHead(resp *http.Response, call *Pending) {
	l.update(func() {
		call.reply.Status, call.reply.Header = resp.StatusCode, resp.Header
		if l.session == "" && call.Request.Method == "initialize" && resp.StatusCode/100 == 2 {
			l.session = resp.Header.Get(spec.HeaderSession)
		}
	})
}

func (l *httpLink) readBody(resp *http.Response, call *Pending) error {
	data, err := io.ReadAll(io.LimitReader(resp.Body, MaxFrame+1))
	if len(data) > MaxFrame {
		return errLongFrame
	}
	body := string(data)
	f, ok := wire.ReadBody(resp.StatusCode, body)
	if body != "" {
		if limit := l.admit(f); limit != nil {
			return limit
		}
		l.record(evidence.Receive, call.seq, body)
	}
	if resp.StatusCode >= http.StatusMultipleChoices {
		l.review(call, Reply{Message: wire.ReadMessage(f.JSON), Status: resp.StatusCode, Header: resp.Header,
			Body: body})
		l.showHead(resp, call)
	}
	l.update(func() { call.reply.Body = body })
	if ok && body != "" && l.Transport != evidence.Fetch {
		l.deliver(f, call)
	}
	return err
}

func (l *httpLink) readStream(body io.Reader, call *Pending) error {
	if call.out.Probe == spec.ProbeHandshake && call.Request.IsRequest() {
		body = l.watchEvents(body)
	}
	blocks := bufio.NewScanner(body)
	blocks.Buffer(nil, MaxFrame)
	blocks.Split(new(wire.SSESplitter).Split)
	for blocks.Scan() {
		block := blocks.Text()
		e := wire.ReadSSE(block)
		f, ok := e.Frame()
		if limit := l.admit(f); limit != nil {
			return limit
		}
		l.record(evidence.Receive, call.seq, block)
		if ok && l.Transport != evidence.Fetch {
			l.deliver(f, call)
		}
		l.update(func() { call.reply.Events = append(call.reply.Events, e) })
	}
	switch err := blocks.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return errLongFrame
	case err != nil:
		return err
	}
	l.record(evidence.End, call.seq, "")
	return nil
}
