package faults

import (
	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// loggingAsAsked declares logging, and logs an error whenever it has been asked for logs.
func loggingAsAsked(s *fakemcp.Server) {
	s.Capabilities["logging"] = wire.Map{}
	s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
		if r.IsRequest() &&
			(r.Params.Has("_meta", spec.MetaLogLevel) || r.Revision.IsLegacy() && r.Method != "initialize") {
			r.Notify("notifications/message", wire.Map{"level": "error", "data": "Working."})
		}
		return next(r)
	})
}

// reportingProgress takes two steps over each read.
var reportingProgress = whileReading(inEither, func(r *fakemcp.Request) {
	for _, done := range []int{10, 20} {
		r.Notify("notifications/progress",
			wire.Map{"progressToken": r.Params.Get("_meta", "progressToken"), "progress": done})
	}
})

func noticeFaults() []fault {
	const (
		log       = `{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"error","data":"Working."}}`
		changed   = `{"jsonrpc":"2.0","method":"notifications/prompts/list_changed"}`
		cancelled = `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"own"}}`
		level     = `"level":"error"`
	)
	newest := inRevision(spec.LastLegacy)
	announcing := func(revision spec.Revision) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Capabilities["prompts"] = wire.Map{"listChanged": true}
			fakemcp.Legacy(s)
			writing(inRevision(revision), changed)(s)
		}
	}
	watchedPing := func(id, token string) string {
		return `{"jsonrpc":"2.0","method":"ping","id":"` + id + `","params":{"_meta":{"progressToken":` + token + `}}}`
	}
	return []fault{
		respelled("outbound-params", "logging-message-shape", analyzers.Error, loggingAsAsked, level, `"level":"warn"`),
		respelled("outbound-params", "jsonrpc-outbound-shape", analyzers.Error, reportingProgress, `"progress":10`,
			`"progress":10,"total":null`),
		respelled("own-capabilities", "own-capabilities-respected", analyzers.Warning, announcing(spec.LastLegacy),
			`"listChanged":true`, ""),
		respelled("own-capabilities", "own-capabilities-respected-should", analyzers.Warning,
			announcing(spec.Rev20250326), `"listChanged":true`, ""),
		{rule: "protocol/own-capabilities", breaks: "logging-capability-declared", unseen: true,
			inject: writing(inLegacy, log)},
		respelled("own-methods", "", analyzers.Warning, announcing(spec.LastLegacy), "list_changed", "listChanged"),
		{name: "server-says-initialized", rule: "protocol/own-methods", unseen: true,
			inject: writing(inLegacy, `{"jsonrpc":"2.0","method":"notifications/initialized"}`)},
		{rule: "protocol/deprecated-features", breaks: "deprecated-features-avoided", severity: analyzers.Info,
			inject: loggingAsAsked},

		respelled("logs-as-asked", "logging-level-threshold", analyzers.Warning, loggingAsAsked, level,
			`"level":"info"`),
		{
			name: "legacy-log-level-ignored", rule: "protocol/logs-as-asked", breaks: "logging-level-threshold",
			over: evidence.HTTP,
			setup: func(s *fakemcp.Server) {
				fakemcp.Legacy(s)
				loggingAsAsked(s)
			}, inject: respell(level, `"level":"info"`),
		},
		{rule: "protocol/logs-as-asked", breaks: "logging-only-on-request", setup: loggingAsAsked,
			inject: writing(inModern, log)},
		respelled("logs-as-asked", "logging-own-stream-only", analyzers.Warning, func(s *fakemcp.Server) {
			fakemcp.Modern(s)
			loggingAsAsked(s)
		},
			level, level+`,"_meta":{"`+spec.MetaSubscription+`":1}`),

		respelled("progress", "progress-known-token", analyzers.Warning, reportingProgress, `"progress-`, `"other-`),
		{name: "token-made-a-string", rule: "protocol/progress", breaks: "progress-known-token", unseen: true,
			inject: whileReading(inLegacy, func(r *fakemcp.Request) {
				r.Notify("notifications/progress",
					wire.Map{"progressToken": r.Params.Get("_meta", "progressToken").Raw(), "progress": 1})
			})},
		respelled("progress", "progress-increases", analyzers.Warning, reportingProgress, `"progress":20`,
			`"progress":10`),
		{rule: "protocol/progress", breaks: "progress-stops-at-completion", setup: reportingProgress,
			inject: func(s *fakemcp.Server) {
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					response, token := next(r), r.Params.Get("_meta", "progressToken")
					if r.Method != "resources/read" || !token.Exists() {
						return response
					}
					r.Send(response)
					r.Notify("notifications/progress", wire.Map{"progressToken": token, "progress": 30})
					return nil
				})
			}},
		respelled("own-progress-token", "progress-own-token", analyzers.Error, writing(newest, watchedPing("a", "71")),
			":71}", ":null}"),
		respelled("own-cancellations", "cancel-own-requests-only", analyzers.Warning,
			writing(newest, watchedPing("own", "1"), cancelled), `"requestId":"own"`, `"requestId":"other"`),
		{rule: "protocol/own-cancellations", breaks: "cancel-listen-only", unseen: true,
			inject: writing(inModern, cancelled)},
	}
}
