package compat

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/harm"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// firstUnicodeLineEnd returns its offset, or -1. It is many times as fast as strings.IndexAny, which decodes each rune.
func firstUnicodeLineEnd(text string) int {
	first := -1
	for _, end := range []rune{'\u0085', '\u2028', '\u2029'} {
		if at := strings.IndexRune(text, end); at >= 0 {
			first, text = at, text[:at]
		}
	}
	return first
}

var lineSeparators = &rule.Rule{
	ID:      "compat/line-separators",
	Title:   "U+2028, U+2029 and U+0085 are written as escapes",
	Problem: "A message holds an unescaped Unicode line separator",
	Why: "Older clients take such a character for the end of a line. The message is lost, and the request hangs " +
		"or fails.",
	Fix: `Replace them in the serialized JSON with \u2028, \u2029 and \u0085. JSON.stringify ` +
		`leaves them as they are.`,
	Owner:    rule.SDK,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/modelcontextprotocol/typescript-sdk/issues/2155",
		"https://github.com/modelcontextprotocol/java-sdk/issues/1136",
		"https://github.com/modelcontextprotocol/python-sdk/issues/1356",
		"https://github.com/anthropics/claude-agent-sdk-typescript/issues/137",
	},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			text := m.JSON.Raw()
			at := firstUnicodeLineEnd(text)
			if at < 0 {
				p.OK(m)
				continue
			}
			found, _ := utf8.DecodeRuneInString(text[at:])
			f := rule.Finding{Subject: m.Method, Observed: fmt.Sprintf("a message holds %U unescaped", found),
				Expected: fmt.Sprintf(`\u%04x`, found)}
			if m.To != nil {
				f.Subject = subject(m.To)
			}
			p.Fail(m, f)
		}
	},
}

var emptyEvent = &rule.Rule{
	ID:      "compat/empty-event",
	Title:   "A client of a revision before 2025-11-25 gets no SSE event with empty data",
	Problem: "A client of an older revision gets an SSE event with empty data",
	Why: "Clients of that time read every event as JSON. They report an error for each empty one, or fail to " +
		"connect.",
	Fix: `Send a priming event only to clients of 2025-11-25. To keep a stream alive, send a ` +
		`comment, such as ": ping".`,
	Owner:    rule.SDK,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/modelcontextprotocol/typescript-sdk/pull/1184",
		"https://github.com/modelcontextprotocol/python-sdk/issues/1672",
		"https://github.com/modelcontextprotocol/java-sdk/issues/765",
	},
	Scope: rule.Scope{Transports: rule.OnAnyHTTP},
	Check: func(p *rule.Pass) {
		p.NeverSeen("event stream in a revision before 2025-11-25")
		for _, x := range p.Exchanges() {
			if !x.Conn.Revision.IsLegacy() || x.Conn.Revision >= spec.Rev20251125 || x.Irregular {
				continue
			}
			// A client that asked for a later revision accepts them, whichever was agreed.
			if hello := x.Conn.Hello; hello != nil &&
				spec.Revision(hello.Request.Params.Get("protocolVersion").Str()) >= spec.Rev20251125 {
				continue
			}
			for _, block := range x.HTTP.Stream {
				if block.Finished && block.HasData && (block.Name == "" || block.Name == "message") {
					p.Expect(block.Data != "", view.Together(x, p.Traffic.At(block.Event)), rule.Finding{
						Subject: "empty event", Observed: "in " + string(x.Conn.Revision) +
							", a stream has an event with empty data", Expected: "only events that hold a message",
					})
				}
			}
		}
	},
}

var sseLineEndings = &rule.Rule{
	ID:      "compat/sse-line-endings",
	Title:   "The lines of an event stream end in a line feed",
	Problem: "The lines of an event stream end in a bare carriage return",
	Why: "The SSE standard allows that, but some clients wait for a line feed that may follow, and never " +
		"read the last event.",
	Fix:      `End each line with \n or \r\n.`,
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  measuredInLab,
	Scope:    rule.Scope{Transports: rule.OnAnyHTTP},
	Check: func(p *rule.Pass) {
		p.NeverSeen("event stream")
		for _, x := range p.Exchanges() {
			for _, block := range x.HTTP.Stream {
				if block.Finished {
					p.Expect(!harm.BareCarriageReturn(block.Event.Data), view.Together(x, p.Traffic.At(block.Event)),
						rule.Finding{Subject: "event stream", Observed: `an event ends in "\r\r"`, Expected: `"\n\n"`})
				}
			}
		}
	},
}

const (
	pipeBytes = 64 << 10
	// blockingBytes is where the buffers of a client that does not read stderr were measured to be full.
	blockingBytes = 150_000
)

var stderrVolume = &rule.Rule{
	ID:      "compat/stderr-volume",
	Title:   "The server writes less than 64 KiB to stderr before it has listed its tools",
	Problem: "The server writes much to stderr while it starts",
	Why: "If a client does not read that pipe, the server blocks once it is full, and never answers again. " +
		"Below 150,000 bytes it is only noted.",
	Fix:      "Log less by default, or log to a file.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/mark3labs/mcp-go/issues/956",
		"https://github.com/tbxark/mcp-proxy/pull/80",
		"https://github.com/anthropics/claude-agent-sdk-python/pull/103",
	},
	Scope: rule.Scope{Transports: rule.OnStdio, Capability: "tools"},
	Needs: rule.Method(spec.Tools.Method),
	Check: func(p *rule.Pass) {
		listings := p.Listings(spec.Tools)
		if len(listings) == 0 || p.Traffic.Evidence.Trimmed {
			p.NotMeasured("the traffic lacks the server's start")
			return
		}
		// Later output may be provoked by probes, which no client sends.
		listed, size := listings[0].Pages[0], 0
		for _, e := range listed.Conn.Events {
			if e.Kind == evidence.Stderr && e.Seq < listed.Answers[0].Seq {
				size += len(e.Data)
			}
		}
		f := rule.Finding{Subject: "stderr", Severity: rule.Info,
			Observed: fmt.Sprintf("stderr had %d bytes or more by then", size), Expected: "less than a pipe holds"}
		if size >= blockingBytes {
			f.Severity, f.Fault = rule.Warning, "150000-bytes"
		}
		p.Expect(size < pipeBytes, listed, f)
	},
}
