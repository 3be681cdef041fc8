package client

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var validMessages = clientRule{
	Rule: rule.Rule{
		ID:      "client/valid-messages",
		Title:   "The client sends only JSON-RPC messages",
		Problem: "The client sent something that is not a JSON-RPC message",
		Why:     "A server drops or refuses anything else, and the client then waits for an answer that never comes.",
		Fix: "Send each message as one JSON-RPC 2.0 object in UTF-8: on stdio on one line with no header, on " +
			"HTTP in a POST of its own.",
		Severity: rule.Error,
		Sources:  []string{modernSpec + "basic#messages"},
	},
	about: "message of the client",
	judge: func(r *review, c *view.Conn) {
		for _, x := range c.Exchanges {
			text := strings.TrimSpace(x.Send.Data)
			if text == "" && x.HTTP.Method != httpspec.MethodPost {
				continue
			}
			if !x.Request.JSON.Exists() {
				if _, err := wire.Parse(text); errors.Is(err, wire.ErrTooDeep) {
					continue // The limit is ours.
				}
			}
			subject, flaw := flawOf(x)
			r.expect(flaw == "", x, rule.Finding{Subject: subject, Observed: "the client sent " + wire.Quote(text) +
				", which " + flaw, Expected: "one JSON-RPC 2.0 message"})
		}
	},
}

func flawOf(x *view.Exchange) (subject, flaw string) {
	switch m := x.Request; {
	case !m.JSON.Is(wire.Object):
		return "framing", "is no JSON object"
	case x.InBatch && x.Revision.Known() && x.Revision != spec.Rev20250326:
		return "batch", "is a batch, and only revision 2025-03-26 has those"
	case !utf8.ValidString(m.JSON.Raw()):
		return "encoding", "is not UTF-8"
	case !x.Malformed:
		return "", ""
	case m.JSON.Get("jsonrpc").Str() != "2.0":
		return "jsonrpc", `lacks "jsonrpc": "2.0"`
	case m.Method == "":
		return "method", "has no method, and not just one of result and error"
	case m.Params.Exists() && !m.Params.Is(wire.Object):
		return "params", "has params that are no object"
	}
	return "id", "has an id that is neither a string nor a whole number"
}

var requestIDs = clientRule{
	Rule: rule.Rule{
		ID:      "client/request-ids",
		Title:   "The client gives each request an id of its own",
		Problem: "The client sent a repeated or invalid request id",
		Why: "Answers are found by their id, so with two requests under one id an answer is lost or goes " +
			"to the wrong caller.",
		Fix:      "Take ids from one counter for the whole connection.",
		Severity: rule.Error,
		Sources:  []string{legacySpec + "basic#requests", modernSpec + "basic#requests"},
	},
	about: "request that is known to be one client's",
	judge: func(r *review, c *view.Conn) {
		if !oneClient(c) {
			return
		}
		used := map[string]*view.Exchange{}
		for _, x := range c.Exchanges {
			id := wire.IDKey(x.Request.ID)
			if x.Method == "notifications/cancelled" && !c.Revision.IsLegacy() {
				delete(used, wire.IDKey(x.Request.Params.Get("requestId")))
			}
			if !isRequest(x) {
				continue
			}
			judgeID(r, x, used[id])
			// What HTTP turned away may be sent again as it was, and so may a failed opening.
			if opening := x.Method == "server/discover" || x.Method == "initialize"; x.Succeeded() ||
				!opening && (x.HTTP.Method == "" || x.HTTP.Status/100 == 2) {
				used[id] = x
			}
		}
	},
}

func judgeID(r *review, x, earlier *view.Exchange) {
	if earlier == nil {
		r.ok(x)
		return
	}
	f := rule.Finding{Subject: "id", Observed: fmt.Sprintf("%s has the id %s, as an earlier %s had", name(x),
		x.Request.ID, name(earlier)), Expected: "a new id"}
	switch ended := earlier.Answered() && earlier.Answers[0].Seq < x.Seq || earlier.Garbled != nil ||
		earlier.HTTP.End != nil && earlier.HTTP.End.Seq < x.Seq; {
	case !ended:
		// Nobody can tell which answer is whose, served or not.
		f.Observed += ", which was still open"
		r.violations = append(r.violations, violation{view.Together(x, earlier), f, []*view.Exchange{x, earlier}})
	case inLegacySession(x) && earlier.Seq >= x.Conn.Hello.Seq:
		r.fail(x, f, earlier)
	default:
		r.ok(x)
	}
}
