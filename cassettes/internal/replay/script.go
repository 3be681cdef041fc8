// Package replay serves the traffic of a cassette as the server would. It
// changes ids and progress tokens, and no other byte, so that faults reproduce.
package replay

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// recording is one send on the cassette, and what the server did because of it.
type recording struct {
	// Exchange is the first of sent, which has several for a batch.
	*view.Exchange
	sent  []*view.Exchange
	steps []playStep
	// scope is that of the session which it opened, if it is an initialize.
	scope string
}

// queue holds the recordings of one request, in order.
type queue struct {
	recordings []*recording
	// repeated answers once all have been played.
	repeated *recording
}

// tier says how closely the requests of a queue resemble each other.
type tier uint8

const (
	sameID      tier = iota // for requests that differ in an unusual id alone
	sameVariant             // headers, _meta and the state of the session
	sameScope
	sameIdentity
	similar // without defaults, and without what the options ignore
	// earlierEra is similar, for a legacy client and a call that was captured in the modern era.
	earlierEra
)

type key struct {
	tier             tier
	identity, detail string
}

// script is a cassette, indexed for one transport. It never changes once built.
type script struct {
	ev *evidence.ProbeEvidence
	// sameTransport is set when it is served on the transport that it was captured on.
	sameTransport bool
	servesModern  bool

	queues map[key]*queue
	// redacted holds the requests that have stand-ins for secrets.
	redacted []redactedRequest
	// identities are those of the requests, sorted, and methods their methods and eras.
	identities []string
	methods    map[string]bool
	// names holds the tools, prompts and resources that were asked for, by method.
	names map[string]map[string]bool
	// calls are the user's own tool calls, reads and prompts, in order. What a probe made up is not among them.
	calls []*recording
	matcher
	// handshakes holds the first successful initialize for each agreed revision.
	handshakes map[spec.Revision]*recording
	// fetches holds plain HTTP exchanges with the server's origin, by method and path.
	fetches map[string]*view.Exchange

	// opening and closing are what a process wrote before and after the session.
	opening, closing []playStep
	exitCode         int
	outlivesStdin    bool
}

func newScript(ev *evidence.ProbeEvidence, over evidence.Transport, opts Options) (*script, error) {
	s := &script{
		ev: ev, sameTransport: ev.Target.Transport == over, queues: map[key]*queue{}, methods: map[string]bool{},
		handshakes: map[spec.Revision]*recording{}, fetches: map[string]*view.Exchange{},
		names: map[string]map[string]bool{},
	}
	traffic := view.New(ev)
	s.servesModern = traffic.Modern()
	var err error
	if s.matcher, err = newMatcher(traffic, opts); err != nil {
		return nil, err
	}
	recordings := s.assignOutput(traffic)
	if len(recordings) == 0 && len(s.opening) == 0 && opts.Live == nil && len(opts.Stubs) == 0 {
		return nil, errors.New("the cassette holds no traffic to replay")
	}
	s.redacted = redactedRequests(recordings)
	states := map[string]*sessionState{}
	written := WrittenByUser(ev)
	for _, r := range recordings {
		s.index(r, states)
		if isCall(r.Request) && len(r.sent) == 1 && written[r.Send.Probe] && !r.Irregular && s.playable(r) {
			if s.calls = append(s.calls, r); s.servesEarlierEra(r) {
				s.add(key{tier: earlierEra, identity: s.withoutEra(r.Request)}, r)
			}
		}
	}
	for k, q := range s.queues {
		if k.tier == sameIdentity && q.repeated.Request.IsRequest() {
			s.identities = append(s.identities, k.identity)
			s.methods[q.repeated.Method+era(q.repeated.Request)] = true
			if s.names[q.repeated.Method] == nil {
				s.names[q.repeated.Method] = map[string]bool{}
			}
			s.names[q.repeated.Method][nameOf(q.repeated.Request)] = true
		}
	}
	slices.Sort(s.identities)
	for _, x := range traffic.Exchanges {
		if u, err := url.Parse(x.HTTP.URL); err == nil && x.Conn.Transport == evidence.Fetch && x.HTTP.Status != 0 &&
			origin.Of(x.HTTP.URL) == origin.Of(ev.Target.URL) {
			s.fetches[x.HTTP.Method+" "+u.Path] = cmp.Or(s.fetches[x.HTTP.Method+" "+u.Path], x)
		}
	}
	return s, nil
}

// servesEarlierEra reports whether a legacy client may be given a modern call's answer. A capture makes
// the user's calls only in the server's newest era, and a complete result is valid in the earlier one too.
func (s *script) servesEarlierEra(r *recording) bool {
	data := r.Reply.Result.Get("structuredContent")
	return !s.ev.Recorded && era(r.Request) != "" && !r.Request.Params.Has("inputResponses") &&
		r.Reply.Result.Get("resultType").Str() == "complete" && (!data.Exists() || data.Is(wire.Object))
}

// WrittenByUser says of each probe's id whether its requests are the user's own, as samples and scenarios are.
// So are those of no probe.
func WrittenByUser(ev *evidence.ProbeEvidence) map[string]bool {
	written := map[string]bool{"": true}
	for _, run := range ev.Probes {
		written[run.Probe] = run.Effect == evidence.EffectSample
	}
	return written
}

// index files a recording. It follows each session of the cassette as it will
// follow a live one, so that both get the same keys.
func (s *script) index(r *recording, states map[string]*sessionState) {
	req := readRequest(r.Send.Data)
	at := s.stateOf(r, &req, states)
	before := *at
	if agreed := spec.Revision(r.Reply.Result.Get("protocolVersion").Str()); r.Method == "initialize" && r.Succeeded() {
		r.scope = string(agreed) + r.Request.Params.Get("capabilities").Canonical()
		if s.ev.Recorded {
			r.scope = strconv.Itoa(r.Conn.ID)
		}
		s.handshakes[agreed] = cmp.Or(s.handshakes[agreed], r)
		if issued := r.HTTP.Header.Get(spec.HeaderSession); issued != "" && req.header != nil {
			at = &sessionState{}
			states["session "+issued] = at
		}
	}
	at.advance(r)
	if !s.playable(r) {
		return
	}
	keys := s.keys(req, before)
	if !s.ev.Recorded && r.Request.IsRequest() && !r.Malformed && r.Method != listen &&
		!wire.IsCountedID(r.Request.ID) {
		s.add(keys[sameID], r)
		return
	}
	// A probe that closed its request early has no answer to give to anyone else.
	if hungUp := r.Request.IsRequest() && !r.Answered() && r.Timeout == nil && r.HTTP.End != nil &&
		r.HTTP.End.Kind == evidence.Close; !s.ev.Recorded && (!hungUp || s.queues[keys[sameVariant]] == nil) {
		s.add(keys[sameVariant], r)
	}
	// A probe's bad input is no example of a call with other arguments.
	if worked := r.Succeeded() && !r.Reply.Result.Get("isError").True(); req.isSingle() && nameOf(r.Request) != "" &&
		(r.Probe == "" || !r.Irregular && worked) {
		s.add(key{tier: similar, identity: s.looseIdentity(r.Request)}, r)
	}
	// Ordinary clients get what ordinary requests got.
	switch q := s.queues[keys[sameIdentity]]; {
	case q != nil && q.recordings[0].Irregular && !r.Irregular:
		delete(s.queues, keys[sameIdentity])
	case q != nil && !s.ev.Recorded && (r.Irregular || (!r.Succeeded() && r.Probe != q.recordings[0].Probe)):
		return
	}
	if s.add(keys[sameIdentity], r); before.scope != "" && (s.ev.Recorded || !r.Irregular) {
		s.add(keys[sameScope], r)
	}
}

// stateOf returns the state of the recording's session, and adds to the
// request what counts of HTTP.
func (s *script) stateOf(r *recording, req *request, states map[string]*sessionState) *sessionState {
	name := "connection " + strconv.Itoa(r.Conn.ID)
	if s.sameTransport && r.Send.HTTP != nil {
		req.method, req.host, req.header = r.HTTP.Method, r.Send.HTTP.Host, http.Header(r.HTTP.RequestHeader)
		id := req.header.Get(spec.HeaderSession)
		if id == "" {
			return &sessionState{}
		}
		if name = "session " + id; states[name] == nil {
			return &sessionState{stage: unknown}
		}
	}
	if states[name] == nil {
		states[name] = &sessionState{}
	}
	return states[name]
}

// playable reports whether a recording says how the server treats its request.
func (s *script) playable(r *recording) bool {
	switch {
	case r.Step == spec.StepBarrier && !r.Answered() && len(r.steps) == 0:
		return false // The server was gone by then.
	case r.HTTP.Status == http.StatusUnauthorized && !s.ev.Recorded && len(s.ev.Target.Credentials) > 0 &&
		s.ev.Outcome != evidence.Unreachable:
		return false // A replay has no credential to compare.
	}
	return s.sameTransport || r.Send.HTTP == nil || r.HTTP.Method == http.MethodPost
}

func (s *script) add(k key, r *recording) {
	q := s.queues[k]
	if q == nil {
		q = &queue{repeated: r}
		s.queues[k] = q
	}
	if q.recordings = append(q.recordings, r); s.ev.Recorded || r.Succeeded() {
		q.repeated = r
	}
}

// keys returns a request's key in each tier.
func (s *script) keys(req request, at sessionState) []key {
	identity, variant := req.identity(), ""
	if !s.ev.Recorded {
		variant = string(at.stage) + at.scope + req.variant()
	}
	return []key{
		{sameID, identity, variant + req.messages[0].ID.Raw()}, {sameVariant, identity, variant},
		{sameScope, identity, at.scope}, {sameIdentity, identity, ""},
	}
}

// nearestHandshake answers an initialize for a revision that nobody asked for on
// the cassette, as a server does: with the newest one that the client may know.
func (s *script) nearestHandshake(asked spec.Revision) *recording {
	offered := slices.Sorted(maps.Keys(s.handshakes))
	if len(offered) == 0 {
		return nil
	}
	at, exact := slices.BinarySearch(offered, asked)
	if !exact {
		at = max(at-1, 0)
	}
	return s.handshakes[offered[at]]
}
