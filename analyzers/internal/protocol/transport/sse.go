package transport

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// HTTP+SSE is defined by 2024-11-05 alone, whichever revision is spoken over it.
var overSSE = rule.Scope{Since: spec.Rev20241105, Transports: rule.OnSSE}

var endpointEvent = &rule.Rule{
	ID:      "protocol/endpoint-event",
	Title:   "Each HTTP+SSE stream begins with an endpoint event",
	Problem: "An HTTP+SSE stream does not begin with an endpoint event",
	Why: "It tells the client where to post. A client that detects the transport looks at " +
		"the first event only.",
	Fix:          "Send the event named endpoint first on every new stream, with the bare URL as its data.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"sse-endpoint-event"},
	Scope:        overSSE,
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if x.Irregular || x.HTTP.Method != httpspec.MethodGet || !admitted(x) {
				continue
			}
			events := slices.DeleteFunc(slices.Clone(x.HTTP.Stream), func(b view.Block) bool { return !b.HasData })
			f := rule.Finding{Revision: spec.Rev20241105, Subject: "endpoint", Expected: "an endpoint event first"}
			switch at := slices.IndexFunc(events, func(b view.Block) bool { return b.Name == "endpoint" }); {
			case at == 0:
				p.OK(x)
			case at > 0:
				f.Severity, f.Observed = rule.Warning, "the stream begins with "+wire.Quote(events[0].Event.Data)
				p.Fail(x, f)
			case endedByServer(x.HTTP) || x.Timeout != nil:
				f.Observed = "a new stream brought no endpoint event"
				p.Fail(x, f)
			}
		}
	},
}

var sseChannels = &rule.Rule{
	ID:           "protocol/sse-channels",
	Title:        "Over HTTP+SSE, answers come on the event stream",
	Problem:      "Over HTTP+SSE, an answer comes only in the body of the POST",
	Why:          "A client of this transport expects every answer on the stream, so it never sees this one.",
	Fix:          "Accept each POST with status 202, and send its answer as a message event on the session's stream.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"sse-two-endpoints"},
	Scope:        overSSE,
	Check: func(p *rule.Pass) {
		for _, x := range correctPosts(p) {
			if x.Request.IsRequest() && x.Answered() && x.HTTP.Status/100 == 2 && x.Outlived() {
				p.Expect(slices.ContainsFunc(x.Answers, func(m *view.Message) bool {
					return m.Frame.Via != x
				}), x, rule.Finding{
					Revision: spec.Rev20241105, Subject: "response", Observed: "the answer to " + sent(x) +
						" came only in the body of the POST", Expected: "a message event on the stream",
				})
			}
		}
	},
}
