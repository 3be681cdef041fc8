package view

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Note returns the first note with a name, or nil.
func (t *Traffic) Note(name string) *evidence.Event {
	for _, e := range t.Events(evidence.Note) {
		if e.Step == name {
			return e
		}
	}
	return nil
}

// Certificate is what the run noted of the server's certificates.
type Certificate struct {
	spec.Certificate
	Event       *evidence.Event
	From, Until time.Time
}

// Certificate returns the note on the server's certificates, and whether there is one.
func (t *Traffic) Certificate() (c Certificate, found bool) {
	if c.Event = t.Note(spec.NoteCertificate); c.Event == nil ||
		json.Unmarshal([]byte(c.Event.Data), &c.Certificate) != nil {
		return c, false
	}
	var fromErr, untilErr error
	c.From, fromErr = time.Parse(time.RFC3339, c.NotBefore)
	c.Until, untilErr = time.Parse(time.RFC3339, c.NotAfter)
	return c, fromErr == nil && untilErr == nil
}

// proxyNames are what proxies and load balancers put in the Server header.
var proxyNames = []string{"nginx", "openresty", "cloudflare", "envoy", "apache", "awselb", "haproxy", "varnish", "kong",
	"cloudfront", "application-gateway", "microsoft-iis", "google frontend"}

// BehindProxy reports whether a response shows that a proxy passed it on.
func (t *Traffic) BehindProxy() bool {
	return slices.ContainsFunc(t.Exchanges, func(x *Exchange) bool {
		server := strings.ToLower(x.HTTP.Header.Get("Server"))
		return x.Conn.Transport != evidence.Fetch && (x.HTTP.Header.Get("Via") != "" ||
			slices.ContainsFunc(proxyNames, func(name string) bool { return strings.Contains(server, name) }))
	})
}

// minQuiet is the shortest read timeout that a proxy is taken to have, less some slack.
const minQuiet = 900 * time.Millisecond

// CutAfterQuiet reports whether an event stream broke off when nothing had come
// for a while, and for how long that was.
func (x *Exchange) CutAfterQuiet() (quiet time.Duration, cut bool) {
	h := x.HTTP
	if !h.IsStream() || h.End == nil || h.End.Kind != evidence.Failure {
		return 0, false
	}
	last := x.Send
	if len(h.Stream) > 0 {
		last = h.Stream[len(h.Stream)-1].Event
	}
	return h.End.At - last.At, h.End.At-last.At >= minQuiet
}

// OutlastedQuiet reports whether an event came on a stream after nothing had come for a while.
func (x *Exchange) OutlastedQuiet() bool {
	last := x.Send
	for _, block := range x.HTTP.Stream {
		if block.Event.At-last.At >= minQuiet {
			return true
		}
		last = block.Event
	}
	return false
}

// HeldBack reports whether a proxy passed on nothing of a subscription's stream while the client waited.
func (t *Traffic) HeldBack(x *Exchange) bool {
	return x.Method == "subscriptions/listen" && x.Timeout != nil &&
		(x.HTTP.Response == nil || x.HTTP.Response.Seq > x.Timeout.Seq) && x.Outlived() && t.BehindProxy()
}
