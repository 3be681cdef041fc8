package transport

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const noStreams = "the server sent no event stream that shows it"

// answerStreams returns the correct requests that were answered with an event
// stream, subscriptions aside.
func answerStreams(p *rule.Pass) []*view.Exchange {
	p.NotApplicable(noStreams)
	return slices.DeleteFunc(correctPosts(p), func(x *view.Exchange) bool {
		return !x.Request.IsRequest() || x.InBatch || x.Method == listenMethod || x.HTTP.Status != httpspec.StatusOK ||
			!x.HTTP.IsStream()
	})
}

func endedByServer(h *view.HTTP) bool { return h.End != nil && h.End.Kind == evidence.End }

func hasEventID(h *view.HTTP) bool {
	return slices.ContainsFunc(h.Stream, func(b view.Block) bool { return b.ID != "" })
}

var eventFraming = &rule.Rule{
	ID:      "protocol/event-framing",
	Title:   "Each message of an event stream is a whole message event",
	Problem: "A message of an event stream is not a complete message event",
	Why: "An SSE parser drops an event that no blank line ends and every line without a field name, and MCP " +
		"messages belong in events of the type message. The request then times out.",
	Fix: `Write "data: ", the message on one line, and two newlines. Leave the event field out, ` +
		`or make it "message".`,
	Owner:    rule.SDK,
	Severity: rule.Error,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2024-11-05/basic/transports#http-with-sse"},
	Scope:    rule.Scope{Transports: rule.OnAnyHTTP},
	Check: func(p *rule.Pass) {
		p.NotApplicable(noStreams)
		for _, x := range p.Traffic.Exchanges {
			if x.Conn.Transport == evidence.Fetch || x.HTTP.Status != httpspec.StatusOK || x.InBatch {
				continue
			}
			for i, block := range x.HTTP.Stream {
				// The client may have cut the last block short, unless it had waited for it in vain.
				if block.Finished || endedByServer(x.HTTP) || x.Timeout != nil {
					f := framingFault(block, i == 0)
					p.Expect(f.Observed == "",
						view.Citation{Events: []int{x.Seq, block.Event.Seq}, Revision: x.Revision}, f)
				}
			}
		}
	},
}

func framingFault(b view.Block, opensStream bool) (f rule.Finding) {
	if b.BOM && !opensStream {
		f = rule.Finding{Subject: "byte order mark", Expected: "none after the start of the stream",
			Observed: "an event after the first begins with a byte order mark, so clients skip its first line"}
		if !b.IsMessage() || !strings.HasPrefix(b.Event.Data, "\ufeffdata") {
			f.Severity = rule.Warning // No message was lost.
		}
		return f
	}
	if b.Finished && len(b.Stray) == 0 && (b.Name == "" || b.Name == "message") {
		return f
	}
	frame, _ := b.Frame()
	message := wire.ReadMessage(frame.JSON)
	switch {
	case len(b.Stray) > 0:
		f = rule.Finding{Subject: "stray line", Observed: "the stream holds the line " + wire.Quote(b.Stray[0]),
			Expected: `"data: " before each line of a message, and ":" before a comment`}
		if !strings.Contains(b.Event.Data, `"jsonrpc"`) || wire.ReadFrame(b.Data).Flaw == wire.Sound {
			f.Severity = rule.Warning // No message was lost.
		}
	case !frame.JSON.Exists():
	case !b.Finished:
		f = rule.Finding{Subject: "unfinished event", Observed: "no blank line follows the message " +
			frame.JSON.String(), Expected: "two newlines after each event"}
	case message.Method != "ping":
		f = rule.Finding{Subject: "event name", Observed: "a message came in an event named " + wire.Quote(b.Name),
			Expected: `the name "message", or none`}
	}
	return f
}

var streamAnswers = &rule.Rule{
	ID:      "protocol/stream-answers",
	Title:   "A request's stream delivers its response",
	Problem: "A request's stream ends before its response",
	Why: "A client whose stream ends early waits for the answer until it times out, unless it is told where " +
		"and when to resume.",
	Fix: "Keep the stream open until the response is written. To make a client of 2025-11-25 poll, send an " +
		"event id and a retry field first.",
	Owner:    rule.SDK,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"http-stream-has-response", "jsonrpc-request-answered",
		"http-stream-no-early-close", "http-stream-retry-field"},
	Scope: anyStreamable,
	Check: func(p *rule.Pass) {
		for _, x := range answerStreams(p) {
			h := x.HTTP
			f := rule.Finding{Severity: rule.Warning, Subject: "early end",
				Observed: "the stream of " + sent(x) + " ended before the response"}
			switch {
			case x.Answered() && x.Answers[0].Frame.Via == x:
				p.OK(x)
				continue
			case !endedByServer(h), x.Garbled != nil, x.Timeout != nil,
				cancellations(p)[keyOf(x.Conn, x.Request.ID)] != nil:
				continue
			case !x.Answered() && !x.Outlived():
				p.Undecided("a stream ended early, perhaps with its session")
				continue
			case !x.Answered():
				f.Severity, f.Subject, f.Observed, f.Expected = rule.Error, sent(x),
					"the stream of "+sent(x)+" ended, and no response ever came", "the response"
			case !hasEventID(h):
				continue // It came on another stream, which has a rule of its own.
			case x.Revision < spec.Rev20251125:
				f.Requirement, f.Expected = "http-stream-no-early-close",
					"it stays open: clients of this revision do not poll"
			case slices.ContainsFunc(h.Stream, func(b view.Block) bool { return b.Retry != "" }):
				p.OK(x)
				continue
			default:
				f.Requirement, f.Expected = "http-stream-retry-field", "a retry field before the end"
			}
			p.Fail(streamable(view.Together(x, p.Traffic.At(h.End))), f)
		}
	},
}

// settled is how many later sends show that a stream was left open, and not just slow to end.
const settled = 10

// leftWaiting reports whether it was the client that closed an exchange, long after an event.
func leftWaiting(x *view.Exchange, since int) bool {
	end, later := x.HTTP.End, sentAfter(x.Conn, since)
	return end != nil && end.Kind == evidence.Close && len(later) > settled && later[settled].Seq < end.Seq
}

var streamEnds = &rule.Rule{
	ID:      "protocol/stream-ends",
	Title:   "A request's stream ends after the response",
	Problem: "A request's stream stays open after the response",
	Why: "Each stream that is left open holds a socket on both sides, until the client's pool or " +
		"the server runs out.",
	Fix:          "End the HTTP response once the JSON-RPC response is written.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"http-stream-closed-after-response"},
	Scope:        anyStreamable,
	Check: func(p *rule.Pass) {
		var left []*view.Exchange
		for _, x := range answerStreams(p) {
			if endedByServer(x.HTTP) {
				p.OK(x)
			} else if x.Answered() && leftWaiting(x, x.Answers[0].Seq) {
				left = append(left, x)
			}
		}
		if len(left) == 1 {
			p.Undecided("one stream stayed open, which may be chance")
			return
		}
		for _, x := range left {
			p.Fail(streamable(view.Together(x, p.Traffic.At(x.HTTP.End))), rule.Finding{
				Subject: "open stream", Observed: "the stream of " + sent(x) +
					" stayed open after the response, until the client closed it", Expected: "the server ends it",
			})
		}
	},
}

var streamPrimed = &rule.Rule{
	ID:      "protocol/stream-primed",
	Title:   "A request's stream opens with an event id",
	Problem: "A request's stream does not open with an event id",
	Why: "A client can resume a broken stream only from an id that it has seen. Without one, the answer to " +
		"a long call is lost with the connection.",
	Fix: "Send an event with an id and empty data first. In an SDK, look for the option that " +
		"sets an event store.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"http-stream-priming-event"},
	Check: func(p *rule.Pass) {
		for _, x := range answerStreams(p) {
			// Until initialize is answered, the server cannot know that the client bears an empty event.
			first := slices.IndexFunc(x.HTTP.Stream, func(b view.Block) bool { return b.HasID || b.HasData })
			if first < 0 || x.Method == "initialize" {
				continue
			}
			f := rule.Finding{Subject: "priming", Observed: "the stream of " + sent(x) + " opens with a message",
				Expected: "first an event with an id and empty data"}
			p.Expect(x.HTTP.Stream[first].ID != "" && x.HTTP.Stream[first].Data == "", x, f)
		}
	},
}

var streamUnbuffered = &rule.Rule{
	ID:      "protocol/stream-unbuffered",
	Title:   "Event streams ask proxies not to buffer them",
	Problem: "An event stream lacks X-Accel-Buffering: no",
	Why: "A proxy such as nginx otherwise buffers the events, so progress and change notifications come late or " +
		"never.",
	Fix:          "Send the header X-Accel-Buffering: no with every event stream.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"http-stream-no-buffering"},
	Check: func(p *rule.Pass) {
		for _, x := range correctPosts(p) {
			switch unbuffered := strings.EqualFold(x.HTTP.Header.Get("X-Accel-Buffering"), "no"); {
			case !x.HTTP.IsStream():
			case !unbuffered && !isLocal(p):
				p.NotApplicable("a proxy that obeys the header also removes it: check the server on loopback")
			default:
				p.Expect(unbuffered, x, rule.Finding{Subject: "X-Accel-Buffering",
					Observed: "the stream of " + sent(x) + " lacks the header", Expected: "X-Accel-Buffering: no"})
			}
		}
		p.NotApplicable(noStreams)
	},
}
