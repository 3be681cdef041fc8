package transport

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

func resumes(x *view.Exchange) bool { return x.HTTP.RequestHeader.Get(spec.HeaderLastEvent) != "" }

// streamed returns the messages that came on an event stream, replays aside.
func streamed(p *rule.Pass) (all []*view.Message) {
	p.NotApplicable(noStreams)
	for _, m := range p.Messages() {
		if via := m.Frame.Via; via != nil && via.HTTP.IsStream() && !resumes(via) && m.Revision != "" {
			all = append(all, m)
		}
	}
	return all
}

// progressOwners holds the requests that asked for progress, by token.
var progressOwners = rule.Shared(func(t *view.Traffic) map[requestKey][]*view.Exchange {
	owners := map[requestKey][]*view.Exchange{}
	for _, x := range t.Exchanges {
		if token := x.Request.Params.Get("_meta", "progressToken"); token.Exists() {
			owners[keyOf(x.Conn, token)] = append(owners[keyOf(x.Conn, token)], x)
		}
	}
	return owners
})

// progressOwner returns the one request that a progress notification can be about, or nil.
func progressOwner(p *rule.Pass, m *view.Message) *view.Exchange {
	if m.Method != "notifications/progress" {
		return nil
	}
	if owners := progressOwners(p)[keyOf(m.Conn, m.Params.Get("progressToken"))]; len(owners) == 1 &&
		!owners[0].InBatch {
		return owners[0]
	}
	return nil
}

var rightStream = &rule.Rule{
	ID:      "protocol/right-stream",
	Title:   "Each message is sent on the stream that it belongs to",
	Problem: "A message is sent on the wrong stream",
	Why: "A client need not open a GET stream, and closes a request's stream when it is done. A message on the " +
		"wrong stream is lost, or shown for the wrong request.",
	Fix: "Send a request's progress and response on the stream of its own POST, and change notifications on " +
		"the GET or listen stream.",
	Owner:    rule.SDK,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"http-stream-related", "http-stream-related-should", "http-get-stream-unrelated",
		"http-get-stream-no-responses"},
	Scope: anyStreamable,
	Check: func(p *rule.Pass) {
		for _, m := range streamed(p) {
			via, owner := m.Frame.Via, progressOwner(p, m)
			onGet := via.HTTP.Method == httpspec.MethodGet
			f := rule.Finding{Severity: rule.Warning, Subject: m.Method,
				Expected: "it comes on the stream of its own request"}
			switch {
			case onGet && m.IsResponse():
				f.Severity, f.Requirement, f.Subject = rule.Error, "http-get-stream-no-responses", "response"
				f.Observed = "the response with the id " + m.ID.String() + " came on the GET stream"
			case onGet && owner != nil && owner.Answered() && m.Seq < owner.Answers[0].Seq &&
				!owner.Reply.Result.Has("task"):
				f.Requirement, f.Observed = "http-get-stream-unrelated",
					"the progress of "+sent(owner)+" came on the GET stream"
				f.Owner = rule.Author // SDKs do that with a notification that is sent without its request.
			case onGet:
			case owner != nil && owner != via && !owner.Reply.Result.Has("task"):
				f.Observed = "the progress of " + sent(owner) + " came on the stream of another request"
			case m.Revision.IsModern() && changeFilters[m.Method] != "" && via.Method != listenMethod:
				f.Observed, f.Expected = m.Method+" came on the stream of "+sent(via),
					"it comes on a subscriptions/listen stream"
			}
			p.Expect(f.Observed == "", streamable(view.Together(m, via)), f)
		}
	},
}

var oneStream = &rule.Rule{
	ID:           "protocol/one-stream",
	Title:        "No message is sent on two streams",
	Problem:      "A message is sent on two streams",
	Why:          "The client acts on each copy: it asks its user or its model twice, and answers twice.",
	Fix:          "Pick one open stream for each message.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-no-broadcast"},
	Scope:        legacyStreamable,
	Check: func(p *rule.Pass) {
		p.NeverSeen("notification or request on a stream")
		first := map[requestKey]*view.Message{}
		for _, m := range streamed(p) {
			if m.IsResponse() {
				continue // Responses have rules of their own.
			}
			key := requestKey{m.Conn, m.JSON.Raw()}
			earlier, via := first[key], m.Frame.Via
			first[key] = m
			// Two requests may well log the same words.
			if earlier == nil || earlier.Frame.Via == via || via.Seq > earlier.Seq {
				p.OK(m)
				continue
			}
			f := rule.Finding{Subject: m.Method, Observed: "the same " + wire.Brief(m.Method) +
				" came on two streams that were open at once", Expected: "one copy"}
			if !m.IsRequest() {
				f.Severity = rule.Warning // It may have been meant twice.
			}
			bothGets := via.HTTP.Method == httpspec.MethodGet && earlier.Frame.Via.HTTP.Method == httpspec.MethodGet
			p.Expect(!m.IsRequest() && !bothGets && m.Method != "notifications/progress",
				streamable(view.Together(earlier, m)), f)
		}
	},
}

var getStream = &rule.Rule{
	ID:      "protocol/get-stream",
	Title:   "GET opens an event stream or gets status 405, and blocks no other request",
	Problem: "GET gets neither an event stream nor status 405, or blocks other requests",
	Why: "A client may send it right after the handshake. Any other status is an error to it, and 404 means that " +
		"its session has ended.",
	Fix: "Answer GET on the endpoint with status 405, or at once with text/event-stream while you keep serving " +
		"other requests.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-get-sse-or-405"},
	Scope:        legacyStreamable,
	Needs:        rule.Probe(spec.ProbeGetStream),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges("") {
			h := x.HTTP
			beside := find(p, spec.ProbeGetStream, spec.StepBeside, func(other *view.Exchange) bool {
				return other.Conn == x.Conn && other.Answered()
			})
			if beside != nil && h.End != nil && h.End.Kind == evidence.Close && h.End.Seq < beside.Answers[0].Seq {
				p.Fail(view.Together(x, beside), rule.Finding{
					Requirement: rule.NoRequirement, Subject: "blocking",
					Expected: "requests are served while the stream is open",
					Observed: beside.Method + " was answered only after the client had closed the GET stream",
				})
			}
			f := rule.Finding{Subject: "GET", Observed: "GET got " + got(x), Expected: "an event stream, or HTTP 405"}
			switch {
			case h.Status == 0 && leftWaiting(x, x.Seq):
				f.Severity, f.Observed = rule.Warning,
					"GET got no status and headers, for as long as the session lasted"
			case !dropped(x) && !responded(p, x):
				continue
			case h.Status < httpspec.StatusBadRequest:
				f.Severity = rule.Warning // Clients find no event in it, and go on.
			}
			p.Expect(h.Status == httpspec.StatusMethodNotAllowed || admitted(x), streamable(x), f)
		}
	},
}

var eventIDs = &rule.Rule{
	ID:      "protocol/event-ids",
	Title:   "Event ids do not repeat within a session",
	Problem: "Two events of a session have the same id",
	Why: "A client resumes by naming the last id that it saw. If two events have that id, the wrong stream may be " +
		"resumed.",
	Fix:          "Put the stream's own id and a counter in each event id, or send no ids.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"http-event-id-unique"},
	Scope:        legacyStreamable,
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server gives its events no ids")
		first := map[requestKey]*evidence.Event{}
		for _, x := range p.Traffic.Exchanges {
			// An irregular request may have been served outside the session.
			if !p.InScope(x.Revision) || x.Irregular || resumes(x) || x.Conn.Transport != evidence.HTTP {
				continue
			}
			for _, block := range x.HTTP.Stream {
				key := requestKey{x.Conn, block.ID}
				switch earlier := first[key]; {
				case block.ID == "" || !block.Finished:
				case earlier == nil || earlier == block.Event:
					first[key] = block.Event
					p.OK(x)
				default:
					p.Fail(streamable(view.Together(p.Traffic.At(earlier), p.Traffic.At(block.Event))), rule.Finding{
						Subject: "event id", Observed: "two events have the id " + wire.Quote(block.ID),
						Expected: "a new id for each",
					})
				}
			}
		}
	},
}

var replay = &rule.Rule{
	ID:      "protocol/replay-own-stream",
	Title:   "A resumed stream replays only its own messages",
	Problem: "A resumed stream replays another stream's messages",
	Why: "After a broken connection the client gets other requests' responses a second time, and they match no " +
		"request.",
	Fix: "Store the stream's id with each event, and replay only the later events of the stream that " +
		"Last-Event-ID belongs to.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-replay-same-stream"},
	Scope:        legacyStreamable,
	Needs:        rule.Probe(spec.ProbeResume),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server resumes no stream")
		for _, x := range p.Exchanges(spec.StepResumption) {
			if !admitted(x) {
				continue
			}
			own := find(p, spec.ProbeResume, spec.StepControl, func(control *view.Exchange) bool {
				return control.Conn == x.Conn
			})
			if own == nil {
				p.Undecided("the traffic lacks the request whose stream was resumed")
				continue
			}
			p.OK(x)
			for _, m := range x.HTTP.Messages {
				if m.IsResponse() && !m.ID.Equal(own.Request.ID) {
					p.Fail(streamable(view.Together(x, m)), rule.Finding{
						Subject: "replay", Expected: "only messages of the resumed stream",
						Observed: "resuming the stream of the request " + own.Request.ID.String() +
							" brought the response to the request " + m.ID.String(),
					})
				}
			}
		}
	},
}
