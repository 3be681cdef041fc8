package compat

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var lineEndings = &rule.Rule{
	ID:    "compat/line-endings",
	Title: "On stdio, a line feed follows each message at once",
	Why: `Clients on older versions of the Go SDK, Antigravity among them, fail to connect over a carriage ` +
		`return, with "invalid trailing data at the end of stream".`,
	Fix: `End each message with \n alone. On Windows, put stdout in binary mode or turn its ` +
		`newline translation off.`,
	Owner:    rule.SDK,
	Severity: rule.Warning,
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
	ID:    "compat/number-spelling",
	Title: "Ids and error codes are written as integers",
	Why: "Codex cannot read a message with an id such as 0.0, and fails to connect. Other clients with integer " +
		"types for ids and codes are as strict.",
	Fix: "Write whole numbers with no fraction and no exponent. Some JSON libraries, such as Godot's, read " +
		"every number as a float.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/yurineko73/Godot-MCP-Native/pull/16"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			p.OK(m)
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
	ID:    "compat/extra-members",
	Title: "A message has only the members that JSON-RPC gives it",
	Why: "The TypeScript SDK discards a message with any other, so the request that it answers times out. " +
		"On the answer to initialize, the client never connects.",
	Fix:      "Put your own fields in _meta, inside result or params. A response has no method and no params.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/riza-io/mcp-go/issues/12"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			p.OK(m)
			own := []string{"jsonrpc", "id", "method", "params"}
			if m.IsResponse() {
				own = []string{"jsonrpc", "id", "result", "error"}
			}
			// A refusal in HTTP's terms is never read as a message.
			if via := m.Frame.Via; via != nil && via.HTTP.Status >= 400 {
				continue
			}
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
	ID:       "compat/lone-surrogate",
	Title:    "No text holds half of a surrogate pair",
	Why:      "Once it is in a conversation, Anthropic's and OpenAI's APIs refuse every later request as invalid JSON.",
	Fix:      "Cut strings between characters, not between UTF-16 units. In JavaScript, toWellFormed() mends a string.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/microsoft/playwright-mcp/issues/1410",
		"https://github.com/anomalyco/opencode/pull/17758",
	},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			half := loneHalf(m.Result.Raw())
			if half == "" || m.To == nil || loneHalf(m.To.Send.Data) != "" {
				p.OK(m)
				continue
			}
			p.Fail(m, rule.Finding{Subject: subject(m.To),
				Observed: "the result has " + half + " without its other half", Expected: "whole characters"})
		}
	},
}

// loneHalf returns the first escape in a JSON text that is half a pair on its own.
func loneHalf(text string) string {
	const size = len(`\u0000`)
	unit := func(s string) rune {
		if len(s) < size || !strings.HasPrefix(s, `\u`) {
			return 0
		}
		n, _ := strconv.ParseUint(s[2:size], 16, 16)
		return rune(n)
	}
	for {
		at := strings.IndexByte(text, '\\')
		if at < 0 {
			return ""
		}
		switch text = text[at:]; {
		case !utf16.IsSurrogate(unit(text)):
			text = text[min(2, len(text)):]
		case utf16.DecodeRune(unit(text), unit(text[size:])) == utf8.RuneError:
			return text[:size]
		default:
			text = text[2*size:]
		}
	}
}

// subject names an exchange by the tool that it calls, or else by its method.
func subject(x *view.Exchange) string {
	if x.Method == "tools/call" {
		return "tool:" + x.Request.Params.Get("name").Str()
	}
	return x.Method
}
