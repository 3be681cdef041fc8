package conn

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// StatusError is an HTTP status in the place of a connection.
type StatusError int

func (s StatusError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("the server answered HTTP %d %s", int(s), http.StatusText(int(s))))
}

// ErrEndpoint is an event stream that does not say where to post.
var ErrEndpoint = errors.New("the URL serves an event stream with no usable endpoint event")

// OpenSSE opens the stream of the HTTP+SSE transport and waits to be told
// where to post. That must be on the same origin, since credentials go there.
func OpenSSE(ctx context.Context, log *eventlog.Log, e *Endpoint, probe spec.Probe, respond Responder,
	limit time.Duration) (*Conn, error) {
	l := newHTTPLink(newConn(ctx, log, e.Pacer, evidence.SSE, respond), e)
	stream := l.Start(Out{Probe: probe, Step: "stream", Method: http.MethodGet})
	if err := l.findEndpoint(stream, limit); err != nil {
		l.close(0)
		return nil, err
	}
	go func() {
		for ended := false; !ended && ctx.Err() == nil; {
			_, ended = stream.Until(time.Hour, func(r Reply) bool { return r.Ended })
		}
		l.breakOff(errors.New("the server ended the event stream"))
	}()
	return l.Conn, nil
}

func (l *httpLink) findEndpoint(stream *Pending, limit time.Duration) error {
	isEndpoint := func(e wire.SSEEvent) bool { return e.Name == "endpoint" }
	r, inTime := stream.Until(limit, func(r Reply) bool {
		return slices.ContainsFunc(r.Events, isEndpoint) || r.Status != 0 && !isEventStream(r.Header)
	})
	switch {
	case !inTime && !r.Ended && len(r.Events) == 0:
		stream.GiveUp()
		return fmt.Errorf("%w: the GET stayed open for %s, and no event came", ErrEndpoint, limit)
	case r.Status == 0 && r.Err != nil:
		return r.Err
	case r.Status != 0 && r.Status != http.StatusOK:
		return StatusError(r.Status)
	case !isEventStream(r.Header):
		return errors.New("a GET brought no event stream")
	case !slices.ContainsFunc(r.Events, isEndpoint):
		return fmt.Errorf("%w: no event has that name", ErrEndpoint)
	}
	base := l.endpoint.URL
	to, err := base.Parse(strings.TrimSpace(r.Events[slices.IndexFunc(r.Events, isEndpoint)].Data))
	if err != nil {
		return fmt.Errorf("%w: %w", ErrEndpoint, err)
	}
	if to.Scheme != base.Scheme || !strings.EqualFold(to.Host, base.Host) {
		return fmt.Errorf("%w: it points to another origin, %s://%s", ErrEndpoint, to.Scheme, to.Host)
	}
	l.update(func() { l.postURL = to.String() })
	return nil
}
