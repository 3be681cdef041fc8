package compat

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var lineEndings = &rule.Rule{
	ID:      "compat/line-endings",
	Title:   "On stdio, each message ends in a line feed alone",
	Problem: "A message ends in more than a line feed",
	Why:     "Older clients fail to connect over a carriage return.",
	Fix: `End each message with \n alone. On Windows, put stdout in binary mode or turn its ` +
		`newline translation off.`,
	Owner:    rule.SDK,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/modelcontextprotocol/go-sdk/issues/664",
		"https://github.com/chongdashu/unreal-mcp/pull/41",
	},
	Scope: rule.Scope{Transports: rule.OnStdio},
	Check: func(p *rule.Pass) {
		for _, f := range p.Traffic.Frames {
			if line := f.Event.Data; f.Flaw == wire.Sound && strings.HasSuffix(line, "\n") {
				if end := line[len(strings.TrimRight(line, " \t\r\n")):]; end == "\n" {
					p.OK(f)
				} else {
					p.Fail(f, rule.Finding{Subject: "stdout", Observed: "a message ends in " + wire.Quote(end),
						Expected: `"\n"`})
				}
			}
		}
	},
}

var numberSpelling = &rule.Rule{
	ID:      "compat/number-spelling",
	Title:   "Ids and error codes are written as integers",
	Problem: "An id or an error code is written with a fraction or an exponent",
	Why: "A client with an integer type for ids cannot read a message with an id such as 0.0, and never " +
		"connects.",
	Fix: "Write whole numbers with no fraction and no exponent. Some JSON libraries, such as Godot's, read " +
		"every number as a float.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/yurineko73/Godot-MCP-Native/pull/16"},
	Check: func(p *rule.Pass) {
		p.NotApplicable("no message has a number for its id or its error code")
		for _, m := range p.Messages() {
			if m.ID.Is(wire.Number) || m.Error.Get("code").Is(wire.Number) {
				p.OK(m)
			}
			// An echo of the client's own spelling is not the server's doing.
			if spelledAsFloat(m.ID) && (m.To == nil || m.To.Request.ID.Raw() != m.ID.Raw()) {
				p.Fail(m, rule.Finding{Subject: "id", Observed: "an id is written " + m.ID.String(),
					Expected: m.ID.Canonical()})
			}
			if code := m.Error.Get("code"); spelledAsFloat(code) {
				p.Fail(m, rule.Finding{Subject: "code", Observed: "an error code is written " + code.String(),
					Expected: code.Canonical()})
			}
		}
	},
}

func spelledAsFloat(v wire.Value) bool { return v.IsInteger() && strings.ContainsAny(v.Raw(), ".eE") }

var extraMembers = &rule.Rule{
	ID:      "compat/extra-members",
	Title:   "A message has only the members that JSON-RPC gives it",
	Problem: "A message has a member that JSON-RPC does not have",
	Why: "Some clients discard such a message, so the request that it answers times out. If that is initialize, " +
		"they never connect.",
	Fix:      "Put your own fields in _meta, inside result or params. A response has no method and no params.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/riza-io/mcp-go/issues/12"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			own := []string{"jsonrpc", "id", "method", "params"}
			if m.IsResponse() {
				own = []string{"jsonrpc", "id", "result", "error"}
			}
			// Clients do not read the body of an HTTP error as a message.
			if via := m.Frame.Via; via != nil && via.HTTP.Status >= 400 {
				continue
			}
			p.OK(m)
			for key := range m.JSON.Members() {
				if !slices.Contains(own, key) {
					p.Fail(m, rule.Finding{Subject: wire.Brief(key), Observed: "a message has the member " +
						wire.Quote(key), Expected: "only " + strings.Join(own, ", ")})
					break
				}
			}
		}
	},
}

var loneSurrogate = &rule.Rule{
	ID:      "compat/lone-surrogate",
	Title:   "No text holds half of a surrogate pair",
	Problem: "A text holds half of a surrogate pair",
	Why: "Some clients cannot parse the message, so the request times out. Others pass the text on, and the " +
		"model provider refuses every later request.",
	Fix: "Cut strings between characters, not between UTF-16 units. In JavaScript, toWellFormed() repairs a " +
		"string.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/microsoft/playwright-mcp/issues/1410",
		"https://github.com/anomalyco/opencode/pull/17758",
	},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			// A tool may hand back what it was given.
			if m.To == nil || wire.LoneSurrogate(m.To.Send.Data) != "" {
				continue
			}
			half := wire.LoneSurrogate(m.Result.Raw())
			p.Expect(half == "", m, rule.Finding{Subject: subject(m.To),
				Observed: "the result has " + half + " without its other half", Expected: "whole characters"})
		}
	},
}

// subject names an exchange by the tool that it calls, or else by its method.
func subject(x *view.Exchange) string {
	if x.Method == "tools/call" {
		return "tool:" + x.Request.Params.Get("name").Str()
	}
	return x.Method
}
