package probe

import (
	"errors"
	"maps"
	"strconv"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Session is a probe's hold on the server, in one era. Its connection changes
// when the server is started again. It is not safe for concurrent use: Start
// several calls and Await each instead.
type Session struct {
	*Run
	Conn     *conn.Conn
	Revision spec.Revision
	// Client holds the capabilities that the client declares.
	Client wire.Map
	// Hello is the result of initialize or server/discover.
	Hello wire.Value
	// Catalog holds the items of each listing that the server served.
	Catalog map[spec.List][]wire.Value

	probe  Probe
	status evidence.ProbeStatus
	reason string

	open, fresh bool
	oneClient   bool // a second client was refused, or ended the first one's session
	lost        error
	pace        pace
}

func (r *Run) newSession(revision spec.Revision) *Session {
	return &Session{Run: r, Revision: revision, Client: FullCapabilities(), Catalog: map[spec.List][]wire.Value{}}
}

// Skip ends the probe as not measured. The reason names what would measure it.
func (s *Session) Skip(reason string) { s.status, s.reason = evidence.ProbeSkipped, reason }

// Inapplicable ends the probe because the server has nothing for it to try.
func (s *Session) Inapplicable(reason string) {
	s.status, s.reason = evidence.ProbeInapplicable, reason
}

// Abort ends the probe as begun and not finished.
func (s *Session) Abort(reason string) { s.status, s.reason = evidence.ProbeAborted, reason }

// Note writes down a fact that the traffic does not show.
func (s *Session) Note(name, value string) {
	s.Log.Add(evidence.Event{Conn: s.Conn.ID, Kind: evidence.Note, Probe: string(s.probe.ID), Step: name, Data: value})
}

// Lost reports whether the server has died or stopped answering. Sends are
// then withheld, and abort the probe, until EnsureConnected succeeds.
func (s *Session) Lost() bool { return s.lost != nil }

func (s *Session) hitLimit() bool { return errors.Is(s.Conn.Broken(), conn.ErrLimit) }

// Declares reports whether the server declared a capability, given as a path
// such as "resources", "subscribe".
func (s *Session) Declares(path ...string) bool {
	v := s.Hello.Get("capabilities").Get(path...)
	return v.Is(wire.Object) || v.True()
}

// Offers reports whether the server declared a capability or listed items of it.
func (s *Session) Offers(capability string) bool {
	for list, items := range s.Catalog {
		if list.Capability == capability && len(items) > 0 {
			return true
		}
	}
	return s.Declares(capability)
}

// Cheapest returns the method of the shortest listing that the server serves,
// for probes that need any request that succeeds.
func (s *Session) Cheapest() string {
	method, least := s.Trivial(), -1
	for _, list := range spec.Lists {
		items, served := s.Catalog[list]
		size := 0
		for _, item := range items {
			size += len(item.Raw())
		}
		if served && s.Offers(list.Capability) && (least < 0 || size < least) {
			method, least = list.Method, size
		}
	}
	return method
}

// Notification builds a notification.
func (s *Session) Notification(method string, params wire.Map) wire.Map {
	m := wire.Map{"jsonrpc": "2.0", "method": method}
	if params != nil {
		m["params"] = params
	}
	return m
}

// Message builds a correct request with a new id, for a probe to change and
// encode. In the modern era it adds the envelope to a copy of params: keys that
// params already has under _meta win, and one set to nil is left out.
func (s *Session) Message(method string, params wire.Map) wire.Map {
	if s.Revision.IsModern() {
		meta := wire.Map{spec.MetaVersion: s.Revision, spec.MetaCapabilities: s.Client,
			spec.MetaClientInfo: s.clientInfo()}
		own, _ := params["_meta"].(wire.Map)
		maps.Copy(meta, own)
		maps.DeleteFunc(meta, func(_ string, v any) bool { return v == nil })
		enveloped := wire.Map{}
		maps.Copy(enveloped, params)
		enveloped["_meta"], params = meta, enveloped
	}
	m := s.Notification(method, params)
	m["id"] = s.lastID.Add(1)
	return m
}

// Encode is Message as text.
func (s *Session) Encode(method string, params wire.Map) string {
	return wire.Encode(s.Message(method, params))
}

// Meta wraps keys of _meta as params.
func Meta(meta wire.Map) wire.Map { return wire.Map{"_meta": meta} }

// Token returns a progress token that no other request of the run has. Clients
// use both kinds, so each era gets one.
func (s *Session) Token() any {
	n := s.lastID.Add(1)
	if s.Revision.IsModern() {
		return "progress-" + strconv.FormatInt(n, 10)
	}
	return n
}
