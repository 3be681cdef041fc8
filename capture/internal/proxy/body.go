package proxy

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// exchange is one HTTP request on its way through.
type exchange struct {
	recorder *Recorder
	req      *http.Request
	message  wire.Message
	conn     connection
	seq      int

	body     io.ReadCloser
	frames   *cutter
	isStream bool
	ended    bool
}

// tee returns the response's body, which is logged as it is read.
func (x *exchange) tee(resp *http.Response) io.ReadCloser {
	x.body, x.isStream = resp.Body, isStream(resp)
	x.frames = &cutter{recorder: x.recorder, event: evidence.Event{Conn: x.conn.id, Kind: evidence.Receive, Ref: x.seq},
		split: new(wire.SSESplitter).Split}
	if !x.isStream {
		x.frames.split = func([]byte, bool) (int, []byte, error) { return 0, nil, nil }
	}
	return x
}

func (x *exchange) Read(p []byte) (int, error) {
	n, err := x.body.Read(p)
	if _, _ = x.frames.Write(p[:n]); err != nil {
		x.end(err)
	}
	return n, err
}

func (x *exchange) Close() error {
	x.end(context.Canceled)
	return x.body.Close()
}

// end logs how the exchange ended, once.
func (x *exchange) end(cause error) {
	if x.ended || x.seq == 0 {
		return
	}
	x.ended = true
	e := evidence.Event{Conn: x.conn.id, Kind: evidence.End, Ref: x.seq}
	switch {
	case errors.Is(cause, io.EOF) && x.frames != nil:
	case x.req.Context().Err() != nil, errors.Is(cause, context.Canceled):
		e.Kind = evidence.Close
	default:
		e.Kind, e.Data = evidence.Failure, cause.Error()
	}
	// Half a message that the client did not wait for is no fault of the server's.
	if x.frames != nil && (e.Kind != evidence.Close || wire.JSON(string(x.frames.held)).Exists()) {
		x.frames.flush()
	}
	if x.isStream || e.Kind != evidence.End {
		x.recorder.add(e)
	}
}

// rehomeEndpoint passes on a stream of the HTTP+SSE transport, and tells found
// where the client is to post. An absolute URL there is made the proxy's.
func rehomeEndpoint(body io.ReadCloser, server, front string, found func(endpoint string)) io.ReadCloser {
	return &endpointReader{ReadCloser: body, server: server, front: front, found: found, lines: bufio.NewReader(body)}
}

type endpointReader struct {
	io.ReadCloser
	server, front string
	found         func(string)
	lines         *bufio.Reader
	// pending is the rest of the line in hand, and done is set after the first data line.
	pending string
	done    bool
	err     error
}

func (e *endpointReader) Read(p []byte) (int, error) {
	if e.pending == "" && e.err == nil && !e.done {
		e.pending, e.err = conn.ReadLine(e.lines, conn.MaxFrame)
		if endpoint, isData := strings.CutPrefix(e.pending, "data:"); isData {
			endpoint, e.done = strings.TrimSpace(endpoint), true
			if e.found(endpoint); origin.Of(endpoint) == e.server {
				e.pending = strings.Replace(e.pending, e.server, e.front, 1)
			}
		}
	}
	if e.pending == "" && e.err == nil {
		return e.lines.Read(p)
	}
	n := copy(p, e.pending)
	if e.pending = e.pending[n:]; n > 0 {
		return n, nil
	}
	return 0, cmp.Or(e.err, io.ErrNoProgress)
}
