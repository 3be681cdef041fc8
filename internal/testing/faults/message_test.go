package faults

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func messageFaults() []fault {
	return slices.Concat(framingFaults(), envelopeFaults(), resultShapeFaults(), partShapeFaults(),
		modernResultFaults(), noticeFaults(), inputShapeFaults())
}

// reframe changes the text of each message that holds a mark.
func reframe(mark string, change func(text string) string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Frame = func(text string) string {
			if strings.Contains(text, mark) {
				return change(text)
			}
			return text
		}
	}
}

// respell replaces a text wherever the server writes it.
func respell(from, to string) func(*fakemcp.Server) {
	return reframe(from, func(text string) string { return strings.ReplaceAll(text, from, to) })
}

// whileReading does something during each correct resources/read of an era, or of both.
func whileReading(era func(spec.Revision) bool, do func(r *fakemcp.Request)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Before("resources/read", func(r *fakemcp.Request) {
			if era(r.Revision) && r.Params.Has("_meta", "progressToken") {
				do(r)
			}
		})
	}
}

// writing sends some texts during each correct resources/read.
func writing(era func(spec.Revision) bool, texts ...string) func(*fakemcp.Server) {
	return whileReading(era, func(r *fakemcp.Request) {
		for _, text := range texts {
			r.Write(text)
		}
	})
}

var (
	inModern = spec.Revision.IsModern
	inLegacy = spec.Revision.IsLegacy
	inEither = spec.Revision.Known
)

func inRevision(wanted spec.Revision) func(spec.Revision) bool {
	return func(r spec.Revision) bool { return r == wanted }
}

func framingFaults() []fault {
	const noise, line, readable = "protocol/stdout-noise", "protocol/one-line-per-message", "protocol/readable-json"
	const onlyMCP, oneLine = "stdio-stdout-only-mcp", "stdio-one-line-per-message"
	const note = `"A note."`
	banner := func(text string) func(*fakemcp.Server) { return func(s *fakemcp.Server) { s.Banner = text } }
	indent := func(text string) string {
		var b bytes.Buffer
		_ = json.Indent(&b, []byte(text), "", "  ")
		return b.String()
	}
	return []fault{
		{rule: noise, breaks: onlyMCP, severity: analyzers.Error, inject: banner("Listening on stdio\n")},
		{name: "json-log-line", rule: noise, breaks: onlyMCP, severity: analyzers.Error,
			inject: banner(`{"level":30,"id":1,"msg":"ready"}` + "\n")},
		{name: "banner-without-newline", rule: noise, breaks: onlyMCP, severity: analyzers.Error,
			inject: banner("Starting... ")},
		{name: "byte-order-mark", rule: noise, breaks: onlyMCP, severity: analyzers.Error, inject: banner("\ufeff")},
		{name: "empty-line", rule: noise, breaks: onlyMCP, severity: analyzers.Warning, inject: respell("\n", "\n\n")},
		{name: "noise-on-bad-input", rule: noise, breaks: onlyMCP, severity: analyzers.Info,
			inject: reframe("Parse error", func(text string) string { return "bad input\n" + text })},
		{rule: line, breaks: oneLine, severity: analyzers.Error, setup: fakemcp.Modern, inject: reframe("", indent)},
		{name: "raw-newline-in-string", rule: line, breaks: oneLine, inject: respell(note, "\"A\nnote.\"")},
		{name: "two-messages-on-a-line", rule: line, breaks: oneLine, inject: reframe(note, func(text string) string {
			return `{"jsonrpc":"2.0","method":"notifications/own"}` + text
		})},
		{name: "not-a-number", rule: readable, breaks: onlyMCP, severity: analyzers.Error,
			inject: respell(note, "NaN")},
		{name: "not-a-number-over-http", rule: readable, severity: analyzers.Error, over: evidence.HTTP,
			inject: respell(note, "NaN")},
		{name: "deep-nesting", rule: readable, severity: analyzers.Warning, inject: respell(note,
			note+`,"deep":`+strings.Repeat("[", wire.MaxDepth)+strings.Repeat("]", wire.MaxDepth))},
		{rule: "protocol/utf8", breaks: "utf8-messages", severity: analyzers.Error,
			inject: respell(note, "\"Caf\xe9\"")},
		{rule: "protocol/unique-keys", inject: respell(note, `"A note.","text":"A note."`)},
		{rule: "protocol/unasked-batch", severity: analyzers.Error, inject: reframe(note, func(text string) string {
			return "[" + strings.TrimSpace(text) + "]\n"
		})},
	}
}

func envelopeFaults() []fault {
	const (
		response = "protocol/response-shape"
		failure  = "protocol/error-shape"
		outbound = "protocol/outbound-envelope"
		ids      = "protocol/server-request-id"
	)
	responses := func(method string, edit func(response wire.Map)) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Edit(method, func(_ *fakemcp.Request, response wire.Map) { edit(response) })
		}
	}
	failures := func(edit func(failure wire.Map)) func(*fakemcp.Server) {
		return responses("", func(response wire.Map) {
			if failure, ok := response["error"].(wire.Map); ok {
				edit(failure)
			}
		})
	}
	ping := func(id string) string { return `{"jsonrpc":"2.0","method":"ping","id":` + id + `}` }
	return []fault{
		{rule: "protocol/jsonrpc-version", breaks: "jsonrpc-version", severity: analyzers.Error,
			inject: responses("tools/list", func(m wire.Map) { delete(m, "jsonrpc") })},
		{rule: response, breaks: "jsonrpc-result-xor-error", severity: analyzers.Error,
			inject: respell(`"result":`, `"error":null,"result":`)},
		{name: "neither-result-nor-error", rule: response, breaks: "jsonrpc-result-xor-error",
			inject: responses("resources/read", func(m wire.Map) { delete(m, "result") })},
		{rule: response, breaks: "jsonrpc-result-object", severity: analyzers.Error,
			inject: responses("prompts/list", func(m wire.Map) {
				if m["result"] != nil {
					m["result"] = []any{}
				}
			})},
		{rule: failure, breaks: "jsonrpc-error-shape", severity: analyzers.Error, inject: failures(func(m wire.Map) {
			delete(m, "message")
		})},
		{rule: failure, breaks: "jsonrpc-error-code-integer", severity: analyzers.Error,
			inject: respell(`"code":-32601`, `"code":"NOT_FOUND"`)},
		{rule: outbound, breaks: "jsonrpc-notification-no-id", unseen: true,
			inject: writing(inEither, `{"jsonrpc":"2.0","method":"notifications/own","id":null}`)},
		{name: "null-params", rule: outbound, breaks: "jsonrpc-outbound-shape", unseen: true,
			inject: writing(inEither, `{"jsonrpc":"2.0","method":"notifications/own","params":null}`)},
		{name: "numeric-method", rule: outbound, breaks: "jsonrpc-outbound-shape", unseen: true,
			inject: writing(inEither, `{"jsonrpc":"2.0","method":7}`)},
		{rule: outbound, breaks: "jsonrpc-rpc-prefix", setup: writing(inEither,
			`{"jsonrpc":"2.0","method":"notifications/own"}`), inject: respell("notifications/own", "rpc.own")},
		{rule: ids, breaks: "server-request-id-type", setup: writing(inRevision(spec.LastLegacy), ping("1")),
			inject: respell(ping("1"), ping("1.5"))},
		{name: "ping-without-id", rule: ids, breaks: "server-request-id-type",
			setup: writing(inRevision(spec.LastLegacy), ping("1")), inject: respell(`"ping","id":1`, `"ping"`)},
		{rule: ids, breaks: "server-request-id-fresh",
			setup: writing(inRevision(spec.LastLegacy), ping("1"), ping("2")), inject: respell(ping("2"), ping("1"))},
		{rule: "protocol/no-server-requests", breaks: "no-server-requests", severity: analyzers.Error,
			inject: writing(inModern, ping(`"own"`))},
	}
}
