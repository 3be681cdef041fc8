package faults

import (
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func catalogFaults() (all []fault) {
	for _, list := range []spec.List{spec.Tools, spec.Resources, spec.Prompts} {
		about := func(suffix string) spec.Requirement { return spec.Requirement(list.Capability + suffix) }
		all = append(all,
			fault{rule: "protocol/capability-declared", breaks: about("-capability-declared"),
				inject: func(s *fakemcp.Server) { delete(s.Capabilities, list.Capability) }},
			fault{rule: "protocol/lists-served", breaks: about("-list-answered"), severity: analyzers.Error,
				inject: methodIs(list.Method).gets(fakemcp.NotFound)},
			fault{rule: "protocol/same-catalog", breaks: about("-list-connection-independent"),
				inject: func(s *fakemcp.Server) {
					s.EditResult("", func(r *fakemcp.Request, result wire.Map) {
						if !discovered(r) && r.Method == list.Method && r.Revision.IsModern() {
							result[list.Field] = []any{}
						}
					})
				}},
		)
	}
	paged, cursor := func(s *fakemcp.Server) { s.PageSize = 1 }, mentions("tools/list", "from-")
	return append(all, []fault{
		{rule: "protocol/templates-served", inject: methodIs(spec.Templates.Method).gets(fakemcp.NotFound)},
		{rule: "protocol/distinct-items", inject: func(s *fakemcp.Server) {
			s.Prompts = append(s.Prompts, s.Prompts[0])
		}},
		{rule: "protocol/list-changed-loop", setup: func(s *fakemcp.Server) {
			s.Capabilities["tools"] = wire.Map{"listChanged": true}
		}, inject: func(s *fakemcp.Server) {
			s.EditResult("tools/list", func(r *fakemcp.Request, _ wire.Map) {
				if r.Revision.IsLegacy() {
					r.Notify("notifications/tools/list_changed", nil)
				}
			})
		}},
		{name: "snake-case-cursor", rule: "protocol/cursor-string", severity: analyzers.Warning, setup: paged,
			inject: respell(`"nextCursor"`, `"next_cursor"`)},
		{rule: "protocol/stable-order", breaks: "tools-list-stable-order", inject: func(s *fakemcp.Server) {
			s.Before("tools/list", func(*fakemcp.Request) { slices.Reverse(s.Tools) })
		}},
		{rule: "protocol/pagination", breaks: "pagination-stable-cursor", setup: paged,
			inject: cursor.gets(internalError)},
		{name: "pages-in-a-circle", rule: "protocol/pagination", breaks: "pagination-stable-cursor", setup: paged,
			inject: cursor.servedAs(`{}`)},
		{name: "paged-invalid-cursor", rule: "protocol/invalid-cursor", breaks: "pagination-invalid-cursor",
			setup: paged,
			inject: condition(func(r *fakemcp.Request) bool {
				return mentions("tools/list", "cursor")(r) && !cursor(r)
			}).servedAs(`{}`)},
	}...)
}

func featureFaults() []fault {
	const missing, note, greeting = "no_such_item", `{"uri":"fake://notes/first"}`, `{"name":"greet",` +
		`"arguments":{"who":"you"}}`
	const completed = `{"ref":{"type":"ref/prompt","name":"greet"},"argument":{"name":"who","value":""}}`
	unknownURI := mentions("resources/read", "no/such")
	declaring := func(capability string, value wire.Map) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			fakemcp.Legacy(s)
			s.Capabilities[capability] = value
		}
	}
	subscribable, logging := declaring("resources", wire.Map{"subscribe": true}), declaring("logging", wire.Map{})
	noCompletions := func(s *fakemcp.Server) { delete(s.Capabilities, "completions") }
	return []fault{
		{rule: "protocol/unknown-tool", breaks: "tools-unknown-protocol-error", severity: analyzers.Info,
			inject: mentions("tools/call", missing).legacy().gets(func(r *fakemcp.Request) wire.Map {
				return r.Result(fakemcp.Failure("No such tool."))
			})},
		{rule: "protocol/listed-items-served",
			inject: mentions("resources/read", "first").servedAs(`{"uri":"fake://gone"}`)},
		{name: "listed-resource-crashes", rule: "protocol/listed-items-served",
			inject: mentions("resources/read", "first").gets(internalError)},
		{rule: "protocol/unknown-resource", breaks: "resources-not-found",
			inject: unknownURI.modern().refusedWith(spec.CodeInternal)},
		{rule: "protocol/unknown-resource", breaks: "resources-not-found-legacy", severity: analyzers.Info,
			inject: unknownURI.legacy().refusedWith(spec.CodeInvalidParams)},
		{rule: "protocol/unknown-resource", breaks: "resources-not-found-no-empty", severity: analyzers.Error,
			setup: fakemcp.Modern, inject: func(s *fakemcp.Server) {
				read := s.Methods["resources/read"]
				s.Methods["resources/read"] = func(r *fakemcp.Request) wire.Map {
					if unknownURI(r) {
						return r.Result(wire.Map{"contents": []any{}})
					}
					return read(r)
				}
			}},
		{rule: "protocol/malformed-uri", breaks: "resources-validate-uri",
			inject: mentions("resources/read", "not a URI").servedAs(note)},
		{rule: "protocol/resource-subscriptions", breaks: "resources-subscribe-served", setup: subscribable,
			inject: methodIs("resources/subscribe").gets(fakemcp.NotFound)},
		{rule: "protocol/resource-subscriptions", breaks: "resources-updated-only-subscribed", setup: subscribable,
			inject: func(s *fakemcp.Server) {
				s.Before("resources/subscribe", func(r *fakemcp.Request) {
					r.Notify("notifications/resources/updated", wire.Map{"uri": "fake://other"})
				})
			}},
		{rule: "protocol/prompt-refusals", breaks: "prompts-unknown-name",
			inject: mentions("prompts/get", missing).servedAs(greeting)},
		{rule: "protocol/prompt-refusals", breaks: "prompts-missing-argument",
			inject: mentions("prompts/get", `"arguments":{}`).servedAs(greeting)},
		{rule: "protocol/prompt-refusals", breaks: "prompts-validate-arguments",
			inject: mentions("prompts/get", `"not"`).servedAs(greeting)},
		{rule: "protocol/completion-declared", breaks: "completion-capability-declared",
			inject: func(s *fakemcp.Server) {
				s.EditResult("initialize", func(_ *fakemcp.Request, result wire.Map) {
					delete(fakemcp.At(result, "capabilities"), "completions")
				})
			}},
		{rule: "protocol/completion-declared", breaks: "completion-unsupported", setup: noCompletions,
			inject: methodIs("completion/complete").refusedWith(spec.CodeInternal)},
		{rule: "protocol/completion-refusals", breaks: "completion-unknown-prompt",
			inject: mentions("completion/complete", missing).servedAs(completed)},
		{rule: "protocol/completion-refusals", breaks: "completion-missing-argument",
			inject: condition(func(r *fakemcp.Request) bool {
				return r.Method == "completion/complete" && !r.Params.Has("argument")
			}).servedAs(completed)},
		{rule: "protocol/completion-refusals", breaks: "completion-validate-input",
			inject: mentions("completion/complete", "ref/nothing").servedAs(completed)},
		{rule: "protocol/log-level-served", breaks: "logging-set-level-served", setup: logging,
			inject: methodIs("logging/setLevel").gets(fakemcp.NotFound)},
		{rule: "protocol/invalid-log-level", breaks: "logging-invalid-level", setup: logging,
			inject: mentions("logging/setLevel", "loud").servedAs(`{"level":"info"}`)},
	}
}
