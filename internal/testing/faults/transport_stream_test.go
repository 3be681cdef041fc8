package faults

import (
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// cuttingShort ends the stream of the legacy resources/read after what keep leaves of its priming event.
func cuttingShort(keep func(priming string) string) func(http.Handler) http.Handler {
	return rewriting(func(p *piece) {
		if priming, _, _ := strings.Cut(p.text, "\n\n"); p.sent.Method == "resources/read" &&
			p.sent.Params.Has("_meta") && strings.HasPrefix(priming, "id:") {
			p.text = keep(priming + "\n\n")
		}
	})
}

func erasing(pattern string) func(http.Handler) http.Handler {
	return rewriting(func(p *piece) { p.text = regexp.MustCompile(pattern).ReplaceAllString(p.text, "") })
}

func streamFaults() []fault {
	const framing, answers = "protocol/event-framing", "protocol/stream-answers"
	nothing := func(string) string { return ": working\n\n" }
	return []fault{
		{name: "event-unfinished", rule: framing, severity: analyzers.Error, setup: streamingAll,
			wrap: replacingText("}\n\n", "}\n")},
		{name: "event-misnamed", rule: framing, severity: analyzers.Error, setup: streamingAll,
			wrap: replacingText("event: message", "event: response")},
		{name: "event-without-data-field", rule: framing, severity: analyzers.Error, setup: streamingAll,
			wrap: replacingText("data: {", "{")},
		{name: "event-over-several-lines", rule: framing, severity: analyzers.Error, setup: streamingAll,
			wrap: replacingText("data: {", "data: {\n")},
		{name: "log-line-in-stream", rule: framing, severity: analyzers.Warning, setup: streamingAll,
			wrap: replacingText("event: message", "sending\nevent: message")},
		{rule: answers, breaks: "http-stream-has-response", severity: analyzers.Error, setup: streamingAll,
			wrap: cuttingShort(nothing)},
		{name: "modern-stream-without-response", rule: answers, breaks: "jsonrpc-request-answered", setup: streamingAll,
			wrap: rewriting(func(p *piece) {
				if p.modern() && p.sent.Method == "resources/read" && p.status == http.StatusOK {
					p.text = ": working\n\n"
				}
			})},
		{rule: answers, breaks: "http-stream-retry-field", setup: streamingAll,
			wrap: cuttingShort(func(priming string) string { return strings.Replace(priming, "retry: 1\n", "", 1) })},
		{
			rule: answers, breaks: "http-stream-no-early-close",
			setup: func(s *fakemcp.Server) { s.Streams, s.Revisions = true, spec.Revisions[2:] },
			wrap:  pollingEarly,
		},
		{rule: "protocol/stream-ends", breaks: "http-stream-closed-after-response", setup: streamingAll,
			wrap: passing(func(h *hop) {
				if h.serve(); h.sent.Method == "tools/list" && h.Header().Get("X-Accel-Buffering") != "" {
					<-h.req.Context().Done()
				}
			})},
		{rule: "protocol/stream-primed", breaks: "http-stream-priming-event", severity: analyzers.Info,
			setup: streamingAll, wrap: erasing(`id: \d+-0\nretry: 1\ndata:\n\n`)},
		{name: "after-an-answer", rule: "compat/empty-event", setup: streamingAll,
			wrap: replacingText("}\n\n", "}\n\ndata:\n\n")},
		{rule: "protocol/stream-unbuffered", breaks: "http-stream-no-buffering", setup: streamingAll,
			wrap: rewriting(func(p *piece) { p.Header().Del("X-Accel-Buffering") })},
		{
			rule: "protocol/endpoint-event", breaks: "sse-endpoint-event", over: evidence.SSE, setup: fakemcp.Legacy,
			wrap: replacingText("event: endpoint", "event: connected\ndata: hello\n\nevent: endpoint"),
		},
		{rule: "protocol/sse-channels", breaks: "sse-two-endpoints", over: evidence.SSE, setup: fakemcp.Legacy,
			wrap: answeringInBody},
	}
}

// pollingEarly ends the stream of resources/read at once, and keeps its events for a GET.
func pollingEarly(next http.Handler) http.Handler {
	var rest atomic.Value
	return passing(func(h *hop) {
		switch {
		case h.req.Header.Get(spec.HeaderLastEvent) != "":
			h.Header().Set("Content-Type", "text/event-stream")
			_, _ = io.WriteString(h, rest.Load().(string))
		case h.sent.Method == "resources/read":
			held := httptest.NewRecorder()
			next.ServeHTTP(held, h.req)
			rest.Store(held.Body.String())
			h.Header().Set("Content-Type", "text/event-stream")
			_, _ = io.WriteString(h, "id: "+h.sent.ID.Raw()+"\n\n")
		default:
			h.serve()
		}
	})(next)
}

// answeringInBody answers one request of HTTP+SSE where Streamable HTTP would.
func answeringInBody(next http.Handler) http.Handler {
	return passing(func(h *hop) {
		if h.sent.Method != "resources/templates/list" || h.sent.Params.Exists() ||
			h.sent.JSON.Get("jsonrpc").Str() != "2.0" || h.req.Header.Get("Origin") != "" {
			h.serve()
			return
		}
		h.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(h, `{"jsonrpc":"2.0","id":`+h.sent.ID.Raw()+`,"result":{"resourceTemplates":[]}}`)
	})(next)
}

func progressOf(token wire.Value) string {
	return wire.Encode(wire.Map{"jsonrpc": "2.0", "method": "notifications/progress",
		"params": wire.Map{"progressToken": token, "progress": 1}})
}

// onGetStreams lets a fault write to the GET streams during each tool call.
func onGetStreams(write func(r *fakemcp.Request, streams []func(string))) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Before("tools/call", func(r *fakemcp.Request) {
			if streams := r.GetStreams(); len(streams) > 0 {
				write(r, streams)
			}
		})
	}
}

// misplacedProgress reports on resources/read in the stream of the next prompts/get.
func misplacedProgress(s *fakemcp.Server) {
	var token atomic.Value
	s.Before("resources/read", func(r *fakemcp.Request) { token.Store(r.Params.Get("_meta", "progressToken")) })
	s.Before("prompts/get", func(r *fakemcp.Request) {
		if held, _ := token.Swap(wire.Value{}).(wire.Value); held.Exists() {
			r.Write(progressOf(held))
		}
	})
}

func streamRoutingFaults() []fault {
	const right = "protocol/right-stream"
	listening := func(s *fakemcp.Server) { streamingAll(s); withSubscriptions(s) }
	return []fault{
		{rule: right, breaks: "http-stream-related-should", setup: streamingAll, inject: misplacedProgress},
		{rule: right, breaks: "http-stream-related", setup: listening, inject: func(s *fakemcp.Server) {
			s.Before("resources/read", func(r *fakemcp.Request) {
				if r.Revision.IsModern() && r.Params.Has("_meta", "progressToken") {
					r.Notify("notifications/tools/list_changed", nil)
				}
			})
		}},
		{rule: right, breaks: "http-get-stream-unrelated", setup: listening,
			consent: []evidence.Effect{evidence.EffectCall},
			inject: onGetStreams(func(r *fakemcp.Request, streams []func(string)) {
				if token := r.Params.Get("_meta", "progressToken"); token.Exists() {
					streams[0](progressOf(token))
					r.Ask("ping", nil) // Lets the client read the progress before the result.
				}
			})},
		{rule: right, breaks: "http-get-stream-no-responses", setup: listening,
			also: []string{"protocol/request-answered"}, inject: func(s *fakemcp.Server) {
				s.Edit("ping", func(r *fakemcp.Request, response wire.Map) {
					if streams := r.GetStreams(); len(streams) > 0 {
						streams[0](wire.Encode(response))
					}
				})
			}},
		{rule: "protocol/one-stream", breaks: "http-no-broadcast", unseen: true, setup: listening,
			inject: func(s *fakemcp.Server) {
				s.Before("ping", func(r *fakemcp.Request) {
					for _, write := range r.GetStreams() {
						write(`{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}`)
					}
				})
			}},
		{rule: "protocol/get-stream", breaks: "http-get-sse-or-405", severity: analyzers.Error,
			wrap: answeringWith(http.StatusNotFound, verb(http.MethodGet))},
		{name: "get-is-a-page", rule: "protocol/get-stream", breaks: "http-get-sse-or-405", severity: analyzers.Warning,
			also: []string{"compat/open-server-metadata"}, wrap: answeringWith(http.StatusOK, verb(http.MethodGet))},
		{name: "get-hung-up-on", rule: "protocol/get-stream", breaks: "http-get-sse-or-405",
			wrap: hangingUp(verb(http.MethodGet))},
		{name: "get-head-withheld", rule: "protocol/get-stream", breaks: "http-get-sse-or-405",
			severity: analyzers.Warning, wrap: passing(func(h *hop) {
				if h.req.Method == http.MethodGet && h.req.URL.Path == "/mcp" {
					<-h.req.Context().Done()
				} else {
					h.serve()
				}
			})},
		{name: "get-blocks", rule: "protocol/get-stream", setup: func(s *fakemcp.Server) {
			withSubscriptions(s)
			fakemcp.Legacy(s)
		}, tune: waitingBriefly, wrap: oneAtATime},
		{rule: "protocol/event-ids", breaks: "http-event-id-unique", setup: streamingAll,
			wrap: rewriting(func(p *piece) {
				p.text = regexp.MustCompile(`id: \d+-`).ReplaceAllString(p.text, "id: 0-")
				if p.req.Method == http.MethodGet {
					p.text = ""
				}
			})},
		{rule: "protocol/replay-own-stream", breaks: "http-replay-same-stream", setup: streamingAll,
			wrap: replayingAll},
	}
}

// oneAtATime holds every request up for as long as a GET stream is open.
func oneAtATime(next http.Handler) http.Handler {
	var busy sync.Mutex
	streaming := make(chan struct{})
	opened := sync.OnceFunc(func() { close(streaming) })
	return passing(func(h *hop) {
		if h.sent.Method == "tools/list" { // On a busy machine it could overtake the GET that was sent before it.
			<-streaming
		}
		busy.Lock()
		defer busy.Unlock()
		if h.req.Method == http.MethodGet {
			opened()
		}
		h.serve()
	})(next)
}

// replayingAll resumes with the later events of every stream.
func replayingAll(next http.Handler) http.Handler {
	var mu sync.Mutex
	var writes []string
	return rewriting(func(p *piece) {
		mu.Lock()
		defer mu.Unlock()
		last := p.req.Header.Get(spec.HeaderLastEvent)
		if at := slices.IndexFunc(writes, func(text string) bool {
			return strings.HasPrefix(text, "id: "+last+"\n")
		}); at >= 0 && p.text != "" {
			p.text += writes[at+1]
		} else if strings.HasPrefix(p.text, "id: ") {
			writes = append(writes, p.text)
		}
	})(next)
}
