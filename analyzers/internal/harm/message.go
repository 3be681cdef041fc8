package harm

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// maxLevels is where the JSON parser of clients in Rust gives up.
const maxLevels = 128

// readAnswer looks at how an answer is written. tool is set when it is a tool's result.
func (s *session) readAnswer(x *view.Exchange, tool *view.Item) {
	p, where := s.at(x, tool), "in-the-tool-list"
	if tool != nil {
		where = "in-a-result"
	}
	if x.Answered() {
		// These two are measured in each place, since some clients lose more than the one message.
		text := x.Reply.JSON.Raw()
		p.seeIf(!utf8.ValidString(text), "protocol/utf8", where)
		p.seeIf(wire.LoneSurrogate(text) != "" && wire.LoneSurrogate(x.Send.Data) == "", "compat/lone-surrogate", where)
	}
	if p.stage = connecting; tool != nil {
		p.stage = calling
	}
	const readable = "protocol/readable-json"
	switch {
	case x.Answered():
		p.readEnvelope(x)
		p.readFraming(x)
	case x.Garbled == nil:
	case x.Garbled.Flaw == wire.PastLimit:
		p.seeIf(true, readable, "200-levels")
	case !p.seeIf(wire.JSON(withoutControls(x.Garbled.Text)).Exists(), readable, "raw-tab-in-string"):
		p.seeIf(true, readable, "not-json")
	}
}

func withoutControls(text string) string {
	return strings.Map(func(c rune) rune { return max(c, ' ') }, text)
}

func (p place) readEnvelope(x *view.Exchange) {
	m, sent := x.Reply, x.Request.ID
	p.seeIf(m.JSON.Get("jsonrpc").Str() != "2.0", "protocol/jsonrpc-version", "no-jsonrpc")
	p.seeIf(m.Result.Exists() && m.JSON.Has("error"), "protocol/response-shape", "null-error-beside-result")
	p.seeIf(x.Answers[0].Frame.JSON.Is(wire.Array) && !x.InBatch, "protocol/unasked-batch", "in-an-array")
	p.seeIf(depth(m.JSON) > maxLevels, "protocol/readable-json", "200-levels")
	switch {
	case m.ID.Raw() == sent.Raw():
	case m.ID.Equal(sent):
		p.seeIf(m.ID.Is(wire.Number), "compat/number-spelling", "float-id")
	case !p.seeIf(m.ID.Str() == sent.Raw(), "protocol/response-id", "id-as-string"):
		p.seeIf(true, "protocol/response-id", "one-id-for-all")
	}
	keys := map[string]bool{}
	for key := range m.JSON.Members() {
		p.seeIf(keys[key], "protocol/unique-keys", "repeated-envelope-key")
		if keys[key] = true; p.seeIf(!slices.Contains([]string{"jsonrpc", "id", "result", "error"}, key),
			"compat/extra-members", "in-every-message") {
			break
		}
	}
	p.seeIf(m.Result.RepeatedKey().Exists(), "protocol/unique-keys", "repeated-key-in-result")
}

func depth(v wire.Value) (levels int) {
	for _, member := range v.Members() {
		levels = max(levels, 1+depth(member))
	}
	for _, item := range v.Items() {
		levels = max(levels, 1+depth(item))
	}
	return levels
}

func (p place) readFraming(x *view.Exchange) {
	const lines, framing, contentType = "protocol/one-line-per-message", "protocol/event-framing",
		"protocol/response-type"
	frame, h := x.Answers[0].Frame, x.HTTP
	switch {
	case x.Conn.Transport == evidence.Stdio:
		p.seeIf(frame.Flaw == wire.Multiline, lines, "several-lines")
		// readStdout has judged text before the first message.
		if frame.Flaw == wire.SharedLine &&
			!p.seeIf(strings.HasPrefix(frame.Event.Data, "{"), lines, "shared-line") {
			p.seeIf(x != p.hello, noise, "text-before-every-message")
		}
	case x.Conn.Transport != evidence.HTTP:
	case p.seeIf(h.Status == httpspec.StatusAccepted, contentType, "answer-under-202"):
	case h.IsStream():
		for _, block := range h.Stream {
			if block.Event == frame.Event {
				p.seeIf(BareCarriageReturn(block.Event.Data), "compat/sse-line-endings", "bare-cr")
				p.seeIf(!block.Finished, framing, "no-blank-line")
				p.seeIf(block.Name != "" && block.Name != "message", framing, "other-event-name")
				p.seeIf(block.Data != frame.Text, framing, "event-without-data-field")
			}
		}
	case !p.seeIf(wire.MediaType(h.Header.Get("Content-Type")) != "application/json", contentType, "json-as-text"):
		p.seeIf(!wire.JSON(h.Body).Exists(), contentType, "stream-as-json")
	}
}

// BareCarriageReturn reports whether the lines of an SSE block end in a carriage return alone.
func BareCarriageReturn(block string) bool {
	return strings.HasSuffix(block, "\r\r")
}
