package message

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var readableJSON = &rule.Rule{
	ID:      "protocol/readable-json",
	Title:   "Each message is JSON that a client can parse",
	Problem: "A message is not valid JSON",
	Why:     "A client drops what it cannot parse, and the request that it answers times out.",
	Fix: "Build messages with a JSON library, and have it refuse NaN and Infinity (allow_nan=False in " +
		"Python). Keep nesting shallow.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"stdio-stdout-only-mcp"},
	Scope:        rule.Scope{Transports: []evidence.Transport{evidence.Stdio, evidence.HTTP, evidence.SSE}},
	Check: func(p *rule.Pass) {
		lost := map[*view.Frame]*view.Exchange{}
		for _, x := range p.Traffic.Exchanges {
			if x.Garbled != nil && x.Request.IsRequest() {
				lost[x.Garbled] = x
			}
		}
		for _, f := range frames(p) {
			switch {
			case f.JSON.Exists():
				p.OK(f)
			case f.Via == nil && (f.Flaw == wire.Noise || brokenByNewline(f)), f.Via != nil && !owesMessage(f.Via):
			default:
				p.Fail(f, unreadable(f, lost[f]))
			}
		}
	},
}

// owesMessage reports whether an HTTP response is one that clients read as JSON-RPC.
func owesMessage(x *view.Exchange) bool {
	if x.HTTP.IsStream() {
		return x.HTTP.Status == httpspec.StatusOK
	}
	return x.Conn.Transport == evidence.HTTP && x.Request.IsRequest() && x.HTTP.Status == httpspec.StatusOK
}

// unreadable describes a frame, which may be the answer to an exchange.
func unreadable(f *view.Frame, answered *view.Exchange) rule.Finding {
	found := rule.Finding{Subject: "message", Expected: "a JSON-RPC message"}
	what := "a message"
	if answered != nil {
		found.Subject, what = answered.Method, "the answer to "+wire.Brief(answered.Method)
	}
	if f.Via != nil || f.Flaw == wire.PastLimit {
		found.Requirement = rule.NoRequirement
	}
	switch {
	case provoked(f):
		found.Severity = rule.Info
	// On a stream, text beside the answer costs the client nothing but an error in its log.
	case f.Flaw == wire.Noise && answered == nil:
		found.Severity = rule.Warning
	}
	var syntax *json.SyntaxError
	switch {
	case f.Flaw == wire.PastLimit:
		// It is legal, but parsers have such limits, and nothing in it was judged.
		found.Severity, found.Expected = rule.Warning, "a simpler message"
		found.Observed = fmt.Sprintf("%s is %v, and was not examined", what, f.Limit)
	case strings.HasPrefix(f.Text, byteOrderMark):
		found.Observed = what + " begins with a byte order mark"
	case f.Flaw == wire.Garbled && errors.As(json.Unmarshal([]byte(f.Text), new(json.RawMessage)), &syntax):
		found.Observed = fmt.Sprintf("%s is not JSON: %v, near %s", what, syntax, around(f.Text, int(syntax.Offset)))
	default:
		found.Observed = what + " is " + wire.Quote(f.Text)
	}
	return found
}

// around quotes the text on both sides of an offset.
func around(text string, offset int) string {
	const reach = 24
	return wire.Quote(text[max(0, offset-reach):min(len(text), offset+reach)])
}

var utf8Messages = &rule.Rule{
	ID:      "protocol/utf8",
	Title:   "Messages are UTF-8",
	Problem: "A message is not UTF-8",
	Why:     "One bad byte makes a strict decoder stop reading the stream, and a lenient one corrupts the text.",
	Fix: "Set stdout and response bodies to UTF-8 whatever the locale is, and cut text at characters, not " +
		"bytes. Send binary data as base64.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"utf8-messages"},
	Scope:        rule.Scope{Since: spec.Rev20241105},
	Check: func(p *rule.Pass) {
		var named bool
		for _, f := range frames(p) {
			if !f.JSON.Exists() {
				continue
			}
			if utf8.ValidString(f.Text) {
				p.OK(f)
				continue
			}
			requirement := whereBinding("utf8-messages", f.Conn.Revision)
			if named && requirement == rule.NoRequirement {
				continue
			}
			named = requirement != rule.NoRequirement
			at := firstBadByte(f.Text)
			p.Fail(f, rule.Finding{
				Requirement: requirement, Subject: "encoding", Expected: "UTF-8",
				Observed: fmt.Sprintf("a message has the byte 0x%02X, in %s", f.Text[at], around(f.Text, at)),
			})
		}
	},
}

func firstBadByte(text string) int {
	for at, c := range text {
		if c == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)) {
			return at
		}
	}
	return 0
}

var uniqueKeys = &rule.Rule{
	ID:       "protocol/unique-keys",
	Title:    "No object has a key twice",
	Problem:  "An object has a key twice",
	Why:      "JSON leaves the meaning open: parsers keep the first value, keep the last, or refuse the message.",
	Fix:      "Write each key once. With Jackson, look for a type property that is also a field.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/spring-projects/spring-ai/issues/2350"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			// Repeated keys of input requests are inputRequiredShape's.
			if key := m.JSON.RepeatedKey(); key.Exists() && key != m.Result.Get("inputRequests").RepeatedKey() {
				p.Fail(m, rule.Finding{Subject: wire.Brief(key.Str()), Observed: "a message has " +
					wire.Quote(m.JSON.PointerTo(key)) + " twice", Expected: "each key once"})
			} else {
				p.OK(m)
			}
		}
	},
}
