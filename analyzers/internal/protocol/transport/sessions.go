package transport

import (
	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

const sessionsPage = "https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management"

var secondClient = &rule.Rule{
	ID:      "protocol/second-client",
	Title:   "A second client can connect, and the first is still served",
	Problem: "The server cannot serve two clients at once",
	Why: "A client may reconnect without ending its old session, and a user may run several. If the server has " +
		"room for only one, the next is refused or gets the other's answers.",
	Fix:      "Make a new transport and a new server object for each session, and keep them in a map by session id.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#streamable-http"},
	Scope:    rule.Scope{Since: spec.Rev20241105, Until: spec.LastLegacy, Transports: rule.OnAnyHTTP},
	Needs:    rule.Probe(spec.ProbeSecondClient),
	Check: func(p *rule.Pass) {
		control := find(p, spec.ProbeSecondClient, spec.StepControl, (*view.Exchange).Succeeded)
		if control == nil {
			p.Undecided("the first session was not being served")
			return
		}
		// A refused initialize has no revision, so it is in no scope.
		if x := find(p, spec.ProbeSecondClient, spec.StepOpening, (*view.Exchange).Refused); x != nil &&
			responded(p, x) {
			p.Fail(view.Together(control, x), rule.Finding{Subject: "second", Observed: "while one session was open, " +
				"another client's initialize got " + x.Outcome(), Expected: "a session of its own"})
		}
		for _, x := range p.Exchanges(spec.StepBeside) {
			if x.Succeeded() && find(p, spec.ProbeSecondClient, spec.StepOpening, admitted) == nil {
				p.Undecided("the second client was neither served nor refused")
			} else if !inTheWay(x.HTTP.Status) {
				p.Expect(x.Succeeded(), x, rule.Finding{Subject: "first", Observed: "once a second client had " +
					"connected, the first one's " + x.Method + " got " + x.Outcome(), Expected: "a result, as before"})
			}
		}
		if x := find(p, spec.ProbeSecondClient, spec.StepBarrier, func(x *view.Exchange) bool {
			return x.HTTP.Status == httpspec.StatusNotFound && !x.Outlived()
		}); x != nil && x.Reply.Code() != spec.CodeMethodNotFound {
			p.Fail(x, rule.Finding{Subject: "first", Observed: "once a second client had left, the first one's " +
				x.Method + " got " + x.Outcome(), Expected: "a result, as before"})
		}
		if second := find(p, spec.ProbeSecondClient, spec.StepOpening, (*view.Exchange).Answered); second != nil {
			for _, m := range control.Conn.Messages {
				if m.IsResponse() && m.ID.Equal(second.Request.ID) && m.Seq > second.Seq {
					p.Fail(view.Together(second, m), rule.Finding{Subject: "crossed",
						Observed: "the answer to the second client's initialize also went to the first client",
						Expected: "each client gets only its own answers"})
				}
			}
		}
	},
}

var endedSession = &rule.Rule{
	ID:      "protocol/ended-session",
	Title:   "An ended session is answered with 404",
	Problem: "An ended or unknown session does not get status 404",
	Why: "Only status 404 tells a client to start a new session. After any other refusal it may stay disconnected, " +
		"for example each time the server restarts.",
	Fix:          "Return 404 for a session id that is unknown or ended. Keep 400 for a request that has none.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-session-ended-404"},
	Scope:        legacyStreamable,
	Needs:        rule.Probe(spec.ProbeSessions),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server lets no client end a session")
		for _, x := range p.Exchanges(spec.StepEnded, spec.StepUnknown) {
			f := rule.Finding{Subject: "session",
				Observed: "after DELETE had succeeded, a request in that session got " + got(x), Expected: "HTTP 404"}
			if x.Step == spec.StepUnknown {
				f.Observed = "a request in a session that does not exist got " + got(x)
			}
			// Being served breaks no client, and a made-up id may be refused as forged.
			switch {
			case x.Succeeded() && x.Step == spec.StepUnknown:
				f.Severity = rule.Info
			case !x.Refused() || x.Step == spec.StepUnknown:
				f.Severity = rule.Warning
			}
			if ignored := x.HTTP.Status == 0 && x.HTTP.End != nil && servedLater(p, x); ignored || responded(p, x) {
				p.Expect(x.HTTP.Status == httpspec.StatusNotFound, streamable(x), f)
			}
		}
	},
}

var sessionRequired = &rule.Rule{
	ID:      "protocol/session-required",
	Title:   "A server that needs a session id refuses a request without one with 400",
	Problem: "A request without a session id does not get status 400",
	Why: "Status 404 would tell a broken client that the URL is wrong or the session has ended, and a 5xx status " +
		"hides that the request was at fault.",
	Fix:          "Return 400 when Mcp-Session-Id is missing from anything but initialize.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"http-session-missing-400"},
	Scope:        legacyStreamable,
	Needs:        rule.Probe(spec.ProbeSessions),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepMissing) {
			if x.Succeeded() {
				p.NotApplicable("the server does not need its session id")
			} else if responded(p, x) && answers.Controlled(p, x) {
				p.Expect(x.HTTP.Status == httpspec.StatusBadRequest, streamable(x), rule.Finding{Subject: "session",
					Observed: "a request without Mcp-Session-Id got " + got(x), Expected: "HTTP 400"})
			}
		}
	},
}

var sessionDelete = &rule.Rule{
	ID:       "protocol/session-delete",
	Title:    "DELETE ends a session, or gets status 405",
	Problem:  "DELETE neither ends the session nor gets status 405",
	Why:      "A client should send it when it disconnects, and any other status is an error to it.",
	Fix:      "End the session and return 200 or 204, or return 405 if clients may not end sessions.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{sessionsPage},
	Scope:    legacyStreamable,
	Needs:    rule.Probe(spec.ProbeSessions),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepEnd) {
			if h := x.HTTP; (x.Timeout != nil && h.Status == 0) || (h.End != nil && h.End.Kind == evidence.Failure) ||
				responded(p, x) {
				p.Expect(h.Status/100 == 2 || h.Status == httpspec.StatusMethodNotAllowed, x,
					rule.Finding{Subject: "DELETE", Observed: "DELETE for an open session got " + got(x),
						Expected: "a 2xx status, or 405"})
			}
		}
	},
}
