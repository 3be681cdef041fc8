package client

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var handshake = clientRule{
	Rule: rule.Rule{
		ID:       "client/handshake",
		Title:    "A legacy client finishes the handshake before it asks for anything",
		Problem:  "The client sent a request before the handshake was complete",
		Why:      "Until then no revision or capability is agreed, and many servers refuse every request but ping.",
		Fix:      "Send initialize, wait for its result, send notifications/initialized, and only then begin.",
		Severity: rule.Error,
		Sources:  []string{legacySpec + "basic/lifecycle#initialization"},
	},
	about: "request after the answer to initialize",
	judge: func(r *review, c *view.Conn) {
		if c.Revision.IsModern() {
			return
		}
		confirmed := slices.ContainsFunc(c.Exchanges, func(x *view.Exchange) bool {
			return x.Method == "notifications/initialized"
		})
		var opening *view.Exchange
		for _, x := range c.Exchanges {
			switch {
			case x.Method == "initialize" && (opening == nil || !opening.Succeeded()):
				opening = x
			case x.Malformed && x.Method == "" && (c.Hello == nil || !confirmed):
				return // That may have been the missing step.
			case isRequest(x) && !claimsModern(x) &&
				!slices.Contains([]string{"initialize", "ping", "server/discover"}, x.Method):
				judgeTurn(r, x, opening, confirmed)
			}
		}
	},
}

func judgeTurn(r *review, x, opening *view.Exchange, confirmed bool) {
	fail := func(subject, when string, context ...view.Witness) {
		r.fail(x, rule.Finding{
			Subject: subject, Observed: name(x) + " was sent " + when,
			Expected: "initialize, its result and notifications/initialized first",
		}, context...)
	}
	switch header := x.HTTP.RequestHeader; {
	case opening == nil && (header.Get(spec.HeaderSession) != "" ||
		header.Get(spec.HeaderVersion) != "" && x.HTTP.Status != httpspec.StatusBadRequest):
		// The handshake may be older than the recording.
	case opening == nil:
		fail("initialize", "before initialize")
	case !opening.Answered():
	case opening.Answers[0].Seq > x.Seq:
		// Requests that are piped in all at once do no harm where they are served in turn.
		if x.Refused() && (!opening.Succeeded() || x.Reply.Code() == spec.CodeInvalidRequest ||
			x.Answered() && x.Answers[0].Seq < opening.Answers[0].Seq) {
			fail("initialize", "before initialize was answered", opening)
		}
	case !opening.Succeeded():
		fail("initialize", "although initialize had failed", opening)
	case !confirmed:
		fail("notifications/initialized", "in a session without notifications/initialized", opening)
	default:
		r.ok(x)
	}
}

var requestMeta = clientRule{
	Rule: rule.Rule{
		ID:       "client/request-meta",
		Title:    "A modern request names its revision and the client's capabilities",
		Problem:  "The client left its revision or capabilities out of a request",
		Why:      "A modern server keeps nothing between requests, and has to refuse one that lacks either.",
		Fix:      "Put " + spec.MetaVersion + " and " + spec.MetaCapabilities + " in the _meta of every request.",
		Severity: rule.Error,
		Sources:  []string{modernSpec + "basic#_meta"},
	},
	about: "modern request",
	judge: func(r *review, c *view.Conn) {
		for _, x := range c.Exchanges {
			if !isRequest(x) || x.Method == "initialize" || !claimsModern(x) && !c.Revision.IsModern() {
				continue
			}
			meta, lacks := x.Request.Params.Get("_meta"), ""
			if !meta.Get(spec.MetaVersion).Is(wire.String) {
				lacks = spec.MetaVersion
			} else if !meta.Get(spec.MetaCapabilities).Is(wire.Object) {
				lacks = spec.MetaCapabilities
			}
			r.expect(lacks == "", x, rule.Finding{
				Subject: lacks, Observed: "the _meta of " + name(x) + " has no valid " + lacks,
				Expected: "the revision as a string and the capabilities as an object",
			})
		}
	},
}
