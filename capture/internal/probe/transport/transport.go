// Package transport holds the probes of the HTTP transports, of subscriptions,
// and of the move between revisions.
package transport

import (
	"net/http"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
)

// Probes lists them. Those that open a second session come last, since some
// servers have room for only one.
func Probes() []probe.Probe {
	return []probe.Probe{
		secondSocket, getStream, resume, listen, headerSpelling, slash,
		versionHeader, routingHeaders, legacyHTTP, removedMethods,
		preflight, secondClient, sessions, reopenStream, foreignOrigin, foreignHost,
		eachRevision, openMetadata,
	}
}

// patience bounds the wait for something that costs the server no work.
func patience(s *probe.Session) time.Duration { return min(s.Timeout, 3*time.Second) }

// headGrace is the wait for the head of a GET's response. Some servers hold it
// back until they have an event to send; a late one still reaches the log.
const headGrace = 25 * time.Millisecond

func begun(r conn.Reply) bool { return r.Status != 0 }

// openStream sends a GET, which the caller closes or leaves open.
func openStream(s *probe.Session, out conn.Out, limit time.Duration) *conn.Pending {
	out.Method = http.MethodGet
	call := s.Start(out)
	call.Until(limit, begun)
	return call
}

// withHeader is a trivial request with one header replaced, or with no value removed.
func withHeader(s *probe.Session, step, name string, value ...string) conn.Out {
	return conn.Out{Step: step, Body: s.Encode(s.Trivial(), nil), Header: http.Header{name: value}}
}

// strangersPing is a POST for a Fetch connection. It has no credential and opens no session.
func strangersPing(step string) conn.Out {
	return conn.Out{Step: step, Irregular: true, Method: http.MethodPost,
		Body:   `{"jsonrpc":"2.0","id":1,"method":"ping"}`,
		Header: http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}}
}
