package transport

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var oneEndpoint = &rule.Rule{
	ID:      "protocol/one-endpoint",
	Title:   "The endpoint accepts every POSTed message",
	Problem: "A POST to the endpoint is redirected or has no route",
	Why: "A client knows one URL, and posts everything to it. A message that is redirected or has no route may " +
		"never arrive.",
	Fix:          "Route every POST on the endpoint to the MCP handler, whatever its method.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-endpoint-post"},
	Scope:        anyStreamable,
	Check: func(p *rule.Pass) {
		for _, x := range correctPosts(p) {
			switch status := x.HTTP.Status; {
			case status/100 == 2:
				p.OK(x)
			case status/100 == 3, status == httpspec.StatusMethodNotAllowed && !x.Answered() && x.Request.IsRequest():
				f := rule.Finding{Subject: sent(x), Observed: sent(x) + " got " + got(x),
					Expected: "it is served at the URL that took the handshake"}
				if to := x.HTTP.Header.Get("Location"); to != "" {
					f.Observed = fmt.Sprintf("%s got HTTP %d, a redirect to %s", sent(x), status, wire.Quote(to))
				}
				p.Fail(streamable(x), f)
			}
		}
	},
}

var responseType = &rule.Rule{
	ID:      "protocol/response-type",
	Title:   "A request is answered with one JSON object or an event stream, with the matching Content-Type",
	Problem: "An answer has the wrong status, Content-Type or body",
	Why: "A client chooses its parser by status and Content-Type. It cannot read another type, and expects no " +
		"result with 202 or an error status.",
	Fix: "Answer with status 200, and Content-Type application/json for one object or " +
		"text/event-stream for events.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-response-content-type"},
	Scope:        anyStreamable,
	Check: func(p *rule.Pass) {
		for _, x := range correctPosts(p) {
			h := x.HTTP
			if !x.Request.IsRequest() || (h.Status/100 != 2 && !x.Succeeded()) || (h.Body == "" && !h.IsStream()) {
				continue
			}
			f := rule.Finding{Expected: "status 200, with application/json or text/event-stream"}
			switch label := h.Header.Get("Content-Type"); {
			case h.Status == httpspec.StatusAccepted || h.Status/100 != 2:
				f.Subject, f.Observed = "status", fmt.Sprintf("the answer to %s came with status %d", sent(x), h.Status)
			case !h.IsStream() && len(h.Messages) > 0 && h.Messages[0].Frame.Text != h.Body:
				f.Subject, f.Observed = "Content-Type", fmt.Sprintf("the answer to %s is an event stream, with "+
					"the Content-Type %s", sent(x), wire.Quote(label))
			case !h.IsStream() && wire.MediaType(label) != "application/json":
				f.Subject, f.Observed = "Content-Type",
					fmt.Sprintf("the answer to %s has the Content-Type %s", sent(x), wire.Quote(label))
			case !h.IsStream() && !x.InBatch && len(h.Messages) > 0 && h.Messages[0].Frame.JSON.Is(wire.Array):
				f.Subject, f.Observed, f.Expected = "body", "the answer to a single "+sent(x)+" is an array",
					"one JSON object"
				if x.Revision <= spec.Rev20250326 {
					f.Severity = rule.Warning // Its clients read batches.
				}
			}
			p.Expect(f.Observed == "", streamable(x), f)
		}
	},
}

var notificationStatus = &rule.Rule{
	ID:      "protocol/notification-status",
	Title:   "A notification gets status 202 and no body, or an error status",
	Problem: "A notification does not get an empty response with status 202",
	Why: "A client expects that status after notifications/initialized. With any other it may look for a message " +
		"in the body, and fail to connect.",
	Fix:          "Answer a POST that holds no request with an empty 202 at once. To refuse it, use a 4xx status.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-notification-202", "http-notification-refused-status"},
	Scope:        anyStreamable,
	Check: func(p *rule.Pass) {
		p.NeverSeen("status for a notification")
		for _, x := range correctPosts(p) {
			if !x.Request.IsRequest() && !x.InBatch && !inTheWay(x.HTTP.Status) && x.HTTP.Status/100 != 3 {
				judgeNotification(p, x)
			}
		}
	},
}

func judgeNotification(p *rule.Pass, x *view.Exchange) {
	h, needed := x.HTTP, x.Method == "notifications/initialized"
	f := rule.Finding{Severity: rule.Warning, Subject: "notification", Observed: sent(x) + " got " + got(x),
		Expected: "HTTP 202 with no body"}
	switch {
	case h.Status == 0 && (!x.Request.IsNotification() || !x.Outlived()):
		return // The connection may have been closed under it.
	case h.Status == httpspec.StatusAccepted && h.Body == "", h.Status >= httpspec.StatusBadRequest && !needed:
		p.OK(x)
		return
	case h.Status/100 == 2 && x.Reply.Failed():
		f.Requirement, f.Expected = "http-notification-refused-status", "an HTTP error status for a refusal"
	case needed && (h.Status/100 != 2 || (h.Status != httpspec.StatusAccepted && h.Body != "")):
		f.Severity = rule.Error
	}
	p.Fail(streamable(x), f)
}

var errorStatus = &rule.Rule{
	ID:      "protocol/error-status",
	Title:   "In a legacy session, a JSON-RPC error comes with status 200",
	Problem: "In a legacy session, a JSON-RPC error comes with an HTTP error status",
	Why: "A legacy client may treat an error status as a failure of the transport, and lose the error's code. On " +
		"404 it has to drop the session.",
	Fix:      "Send the error for an unknown method or item as an ordinary response, with status 200.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources: []string{"https://modelcontextprotocol.io/specification/2025-11-25/basic/" +
		"transports#sending-messages-to-the-server"},
	Scope: legacyStreamable,
	Check: func(p *rule.Pass) {
		p.NeverSeen("error for a correct request")
		for _, x := range correctPosts(p) {
			switch x.Reply.Code() {
			case spec.CodeMethodNotFound, spec.CodeInvalidParams, spec.CodeInternal, spec.CodeResourceNotFound:
				if status := x.HTTP.Status; x.Request.IsRequest() && !inTheWay(status) &&
					status != httpspec.StatusForbidden {
					p.Expect(status < httpspec.StatusBadRequest, x, rule.Finding{
						Subject: fmt.Sprint("status ", status), Observed: sent(x) + " got " + x.Outcome(),
						Expected: "that error with status 200",
					})
				}
			}
		}
	},
}

var unknownMethodStatus = &rule.Rule{
	ID:           "protocol/unknown-method-status",
	Title:        "In the modern era, an unknown method gets status 404",
	Problem:      "In the modern era, an unknown method does not get status 404",
	Why:          "A gateway may route and count by status, without reading the body.",
	Fix:          "Send error -32601 with status 404.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"http-unknown-method-404"},
	Needs:        rule.Probe(spec.ProbeUnknownMethod),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if x.Reply.Code() != spec.CodeMethodNotFound {
				p.Undecided("the answer was not error -32601")
				continue
			}
			p.Expect(x.HTTP.Status == httpspec.StatusNotFound, x, rule.Finding{Subject: "status",
				Observed: "an unknown method got " + x.Outcome(), Expected: "HTTP 404 with error -32601"})
		}
	},
}
