// Package transport holds the rules about HTTP and subscriptions.
package transport

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		oneEndpoint, responseType, notificationStatus, errorStatus, headerSpelling, versionHeader, routingHeaders,
		encodedName, unknownMethodStatus,
		originValidated, hostValidated, secondClient, endedSession, sessionRequired, sessionDelete, sessionIDText,
		sessionIDSteady, sessionIDStrength, sessionIssued, legacyHTTP, secondSocket,
		eventFraming, streamAnswers, streamEnds, streamPrimed, streamUnbuffered, rightStream, oneStream, getStream,
		eventIDs, replay, streamReopened,
		endpointEvent, sseChannels,
		listenServed, listenAcknowledged, subscriptionID, listenFilter, listenEnd, listenCancelled,
		endpointRedirect, reconnectLoop, exposedSession, corsPreflight, openMetadata,
	}
}

// Servers speak Streamable HTTP also when they agree on the revision before it,
// so these scopes take that revision in. See streamable.
var (
	anyStreamable    = rule.Scope{Since: spec.Rev20241105, Transports: rule.OnHTTP}
	legacyStreamable = rule.Scope{Since: spec.Rev20241105, Until: spec.LastLegacy, Transports: rule.OnHTTP}
)

// streamable cites a witness in a revision that has Streamable HTTP.
func streamable(w view.Witness) view.Citation {
	c := w.Cite()
	c.Revision = max(c.Revision, spec.Rev20250326)
	return c
}

// correctPosts returns the correct messages that a client sent in a known revision.
func correctPosts(p *rule.Pass) []*view.Exchange {
	return slices.DeleteFunc(p.Exchanges(), func(x *view.Exchange) bool {
		return x.Irregular || x.Revision == "" || x.Conn.Transport == evidence.Fetch ||
			x.HTTP.Method != httpspec.MethodPost || answers.WantsUnissuedSession(x)
	})
}

// inTheWay reports whether a status speaks of credentials, load or a gateway,
// and not of the request.
func inTheWay(status int) bool {
	return status == httpspec.StatusUnauthorized || status == httpspec.StatusTooManyRequests ||
		status > httpspec.StatusNotImplemented
}

// responded reports whether a status came that is the server's own word on the
// request, and otherwise says why the rule is undecided.
func responded(p *rule.Pass, x *view.Exchange) bool {
	switch status := x.HTTP.Status; {
	case status == 0:
		p.Undecided("no HTTP response came")
	case answers.WantsUnissuedSession(x):
		p.Undecided(answers.NoSessionIssued)
	case status == httpspec.StatusUnauthorized && servedLater(p, x):
		return true
	case inTheWay(status):
		p.Undecided(answers.Unrelated(status))
	default:
		return true
	}
	return false
}

// servedLater reports whether a later request was served on any connection, so
// that neither the server nor the credential had come to an end.
func servedLater(p *rule.Pass, x *view.Exchange) bool { return lastServed(p) > x.Seq }

var lastServed = rule.Shared(func(t *view.Traffic) int {
	for _, x := range slices.Backward(t.Exchanges) {
		if x.Succeeded() {
			return x.Seq
		}
	}
	return 0
})

// dropped reports whether a server that lived on closed the socket in place of responding.
func dropped(x *view.Exchange) bool {
	h := x.HTTP
	return h.Status == 0 && h.End != nil && h.End.Kind == evidence.Failure && x.Outlived()
}

// got says what came back, where a JSON-RPC answer may not be due.
func got(x *view.Exchange) string {
	switch h := x.HTTP; {
	case dropped(x):
		return "a closed socket"
	case x.Answered() || h.Body != "" || h.Status == 0:
		return x.Outcome()
	case h.IsStream():
		return fmt.Sprintf("HTTP %d with an event stream", h.Status)
	default:
		return fmt.Sprintf("HTTP %d", h.Status)
	}
}

// sent names what the client sent, in a sentence.
func sent(x *view.Exchange) string {
	switch {
	case x.Method != "":
		return wire.Brief(x.Method)
	case x.Request.IsResponse():
		return "the client's response"
	}
	return x.HTTP.Method
}

func isLocal(p *rule.Pass) bool { return origin.Loopback(p.Traffic.Evidence.Target.URL) }

// requestKey names a request, or a progress token, within its connection.
type requestKey struct {
	conn *view.Conn
	id   string
}

func keyOf(c *view.Conn, id wire.Value) requestKey { return requestKey{c, wire.LooseIDKey(id)} }

// cancellations holds the client's notifications/cancelled, by the request that each names.
var cancellations = rule.Shared(func(t *view.Traffic) map[requestKey]*view.Exchange {
	all := map[requestKey]*view.Exchange{}
	for _, x := range t.Exchanges {
		if x.Method == "notifications/cancelled" {
			all[keyOf(x.Conn, x.Request.Params.Get("requestId"))] = x
		}
	}
	return all
})

// sentAfter returns what the client sent on a connection after an event.
func sentAfter(c *view.Conn, seq int) []*view.Exchange {
	at := c.SentBefore(seq + 1)
	return c.Exchanges[at:]
}
