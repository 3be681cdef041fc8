package faults

import (
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// setting puts some JSON, or with "" nothing, at a path in each result of a method.
func setting(method, value string, path ...any) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.EditResult(method, func(_ *fakemcp.Request, result wire.Map) {
			parent, key := fakemcp.At(result, path[:len(path)-1]...), path[len(path)-1].(string)
			if parent[key] = wire.JSON(value).Decode(); value == "" {
				delete(parent, key)
			}
		})
	}
}

// promptBlock makes a block the content of the prompt's message.
func promptBlock(block string) func(*fakemcp.Server) {
	return setting("prompts/get", block, "messages", 0, "content")
}

// modernResults edits each modern result of a method, or with "" of any.
func modernResults(method string, edit func(r *fakemcp.Request, result wire.Map)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.EditResult(method, func(r *fakemcp.Request, result wire.Map) {
			if r.Revision.IsModern() {
				edit(r, result)
			}
		})
	}
}

func breaking(rule string, requirement spec.Requirement, inject func(*fakemcp.Server)) fault {
	return fault{rule: "protocol/" + rule, breaks: requirement, severity: analyzers.Error, inject: inject}
}

// respelled is a fault whose control has the correct form of what it breaks.
func respelled(rule string, requirement spec.Requirement, severity analyzers.Severity, setup func(*fakemcp.Server),
	from, to string) fault {
	return fault{rule: "protocol/" + rule, breaks: requirement, severity: severity, setup: setup,
		inject: respell(from, to)}
}

func (f fault) called(name string) fault {
	f.name = name
	return f
}

func resultShapeFaults() []fault {
	return []fault{
		breaking("initialize-result", "init-result", setting("initialize", "", "serverInfo", "version")),
		breaking("initialize-result", "init-result",
			setting("initialize", "true", "capabilities", "tools")).called("boolean-capability"),
		breaking("initialize-result", "init-result",
			setting("initialize", "", "protocolVersion")).called("no-protocol-version"),
		breaking("discover-result", "discover-result-shape", setting("server/discover", "null", "instructions")),
		respelled("discover-result", "extension-id-format", analyzers.Warning, setting("server/discover",
			`{"com.example/own":{}}`, "capabilities", "extensions"), "com.example/own", "own"),
		breaking("tools-list-shape", "tools-list-shape", setting("tools/list", "null", "tools", 0, "description")),
		breaking("resources-list-shape", "resources-list-shape", setting("resources/list", "null", "resources")),
		breaking("templates-list-shape", "resources-templates-shape",
			setting("resources/templates/list", "", "resourceTemplates", 0, "name")),
		breaking("prompts-list-shape", "prompts-list-shape",
			setting("prompts/list", "null", "prompts", 0, "description")),
		breaking("cursor-string", "pagination-cursor-string", setting("tools/list", "null", "nextCursor")),
		breaking("resources-read-shape", "resources-read-shape",
			setting("resources/read", `{"a":1}`, "contents", 0, "text")),
		breaking("prompts-get-shape", "prompts-get-shape", setting("prompts/get", `"system"`, "messages", 0, "role")),
		breaking("prompts-get-shape", "prompts-embedded-resource",
			promptBlock(`{"type":"resource","resource":{"uri":"fake://a","mimeType":"text/plain"}}`)),
		breaking("completion-shape", "completion-result-shape",
			setting("completion/complete", "null", "completion", "values")),
		breaking("completion-shape", "completion-max-100",
			respell(`["first"]`, wire.Encode(slices.Repeat([]string{"a"}, 101)))),
		{
			rule: "protocol/tool-result-shape", breaks: "tools-call-result-shape", severity: analyzers.Error,
			unseen: true,
			setup:  fakemcp.Legacy, also: []string{"protocol/unknown-tool"},
			inject: func(s *fakemcp.Server) {
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if r.Method == "tools/call" && r.Params.Has("name") {
						return r.Result(wire.Map{"content": "No such tool.", "isError": true})
					}
					return next(r)
				})
			},
		},
	}
}

func partShapeFaults() []fault {
	const image, audio = `{"type":"image","data":"R0lGODlh","mimeType":"image/gif"}`, `{"type":"audio",` +
		`"data":"T2dnUw==","mimeType":"audio/ogg"}`
	annotated := setting("resources/list", `{"audience":["user"],"priority":0.5,"lastModified":"2026-01-12T15:00:58Z"}`,
		"resources", 0, "annotations")
	withMeta := setting("tools/list", `{"com.example/own":1}`, "tools", 0, "_meta")
	traced := modernResults("tools/list", func(_ *fakemcp.Request, result wire.Map) {
		fakemcp.At(result, "_meta")["traceparent"] = "00-0af7651916cd43dd8448eb211c80319c-00f067aa0ba902b7-01"
	})
	return []fault{
		respelled("binary-content", "content-image-encoding", analyzers.Error, promptBlock(image), "R0lGODlh",
			"data:image/gif;base64,R0lGODlh"),
		respelled("binary-content", "content-audio-encoding", analyzers.Error, promptBlock(audio), "audio/ogg", "ogg"),
		respelled("binary-content", "resources-blob-base64", analyzers.Error,
			setting("resources/read", `[{"uri":"fake://a","blob":"+/+/"}]`, "contents"), "+/+/", "-_-_"),
		respelled("content-annotations", "content-annotations-valid", analyzers.Error, annotated, "0.5", "5"),
		respelled("content-annotations", "", analyzers.Warning, annotated, ":58Z", ":58").called("time-without-offset"),
		breaking("resource-uri", "resources-uri-syntax",
			setting("resources/read", `"/notes/first"`, "contents", 0, "uri")),
		respelled("icon-shape", "icon-shape", analyzers.Error, setting("tools/list",
			`[{"src":"https://example.com/a.png","sizes":["48x48"]}]`, "tools", 0, "icons"), `["48x48"]`, `"48x48"`),
		respelled("meta-keys", "meta-key-prefix", analyzers.Info, withMeta, "com.example/own", "com.my_company/own"),
		respelled("meta-keys", "meta-key-name", analyzers.Info, withMeta, "com.example/own", "_own"),
		respelled("meta-keys", "meta-key-reverse-dns", analyzers.Info, withMeta, "com.example/own",
			"example.com/own"),
		respelled("meta-keys", "meta-trace-context", analyzers.Info, traced, "00-0af7", "0af7"),
		{rule: "protocol/negotiated-revision", breaks: "negotiated-version-respected-should",
			inject: promptBlock(`{"type":"resource_link","uri":"fake://a","name":"a"}`)},
	}
}

func modernResultFaults() []fault {
	const codes = "protocol/error-codes"
	listing := func(key string, value any) func(*fakemcp.Server) {
		return modernResults("tools/list", func(_ *fakemcp.Request, result wire.Map) {
			if result[key] = value; value == nil {
				delete(result, key)
			}
		})
	}
	anonymous := func(method string) func(*fakemcp.Server) {
		return modernResults(method, func(_ *fakemcp.Request, result wire.Map) { delete(result, "_meta") })
	}
	// A prompt whose arguments were made up may be refused with any code.
	refusing := func(code int) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
				if r.Method == "prompts/get" && r.Revision.IsModern() && r.Params.Has("_meta", "progressToken") {
					return r.Fail(code, "Not now")
				}
				return next(r)
			})
		}
	}
	return []fault{
		breaking("result-type", "result-type-present", listing("resultType", nil)),
		breaking("result-type", "result-type-known", listing("resultType", "completed")),
		breaking("cache-hints", "cache-hints-present", listing("ttlMs", nil)),
		breaking("cache-hints", "cache-ttl-non-negative", listing("ttlMs", -1)),
		breaking("cache-hints", "cache-scope-value", listing("cacheScope", "shared")),
		{
			rule: "protocol/cache-hints", breaks: "cache-scope-same-across-pages", setup: func(s *fakemcp.Server) {
				s.PageSize = 1
			},
			inject: modernResults("tools/list", func(r *fakemcp.Request, result wire.Map) {
				if r.Params.Has("cursor") {
					result["cacheScope"] = "private"
				}
			}),
		},
		{rule: "protocol/server-info", breaks: "meta-server-info", inject: anonymous("tools/list")},
		{rule: "protocol/server-info", breaks: "discover-server-info", inject: anonymous("server/discover")},
		{rule: codes, breaks: "error-retired-codes", inject: refusing(spec.CodeURLElicitation)},
		{rule: codes, breaks: "error-reserved-range-undefined", inject: refusing(-32050)},
		{rule: codes, breaks: "error-reserved-code-meaning", inject: refusing(spec.CodeHeaderMismatch)},
		{rule: codes, breaks: "error-legacy-range-avoided", over: evidence.HTTP, inject: refusing(-32001)},
		{rule: codes, breaks: "error-app-codes-outside-reserved", inject: refusing(-32500)},
	}
}
