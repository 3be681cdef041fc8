package faults

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func callFaults() []fault {
	all := slices.Concat(toolRunFaults(), toolInputFaults(), listChangeFaults(), paramHeaderFaults(), roundTripFaults(),
		taskFaults())
	for i := range all {
		if all[i].consent == nil {
			all[i].consent = []evidence.Effect{evidence.EffectCall}
		}
	}
	return all
}

// callHook changes what a server does with tools/call.
func callHook(hook func(r *fakemcp.Request, next fakemcp.Handler) wire.Map) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) { s.Intercept("tools/call", hook) }
}

// callsWhere gives the calls that match another response.
func callsWhere(matches func(*fakemcp.Request) bool, respond fakemcp.Handler) func(*fakemcp.Server) {
	return callHook(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
		if matches(r) {
			return respond(r)
		}
		return next(r)
	})
}

func callOf(name string) func(*fakemcp.Request) bool {
	return func(r *fakemcp.Request) bool { return r.Params.Get("name").Str() == name }
}

func callFails(code int, message string) fakemcp.Handler {
	return func(r *fakemcp.Request) wire.Map { return r.Fail(code, message) }
}

func callWorks(r *fakemcp.Request) wire.Map { return r.Result(fakemcp.Text("Done.")) }

func structuredEdit(edit func(result wire.Map)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.EditResult("tools/call", func(_ *fakemcp.Request, result wire.Map) {
			if result["structuredContent"] != nil {
				edit(result)
			}
		})
	}
}

func structuredAs(value any) func(*fakemcp.Server) {
	return structuredEdit(func(result wire.Map) {
		result["structuredContent"], result["content"] = value, fakemcp.Text(wire.Encode(value))["content"]
	})
}

func statusTool(s *fakemcp.Server) {
	s.Tools = append(s.Tools, fakemcp.NewTool("get_status", nil, func(*fakemcp.Request, wire.Value) wire.Map {
		return fakemcp.Text("Up.")
	}))
}

func toolRunFaults() []fault {
	const runs, output, fits = "protocol/tools-run", "protocol/output-schema", "tools-structured-matches-schema"
	status := func(result wire.Map) func(*fakemcp.Server) {
		return callsWhere(callOf("get_status"), func(r *fakemcp.Request) wire.Map { return r.Result(result) })
	}
	return []fault{
		{name: "listed-tool-unknown", rule: runs, severity: analyzers.Error, setup: statusTool,
			inject: callsWhere(callOf("get_status"), callFails(spec.CodeInvalidParams, "Tool get_status not found"))},
		{name: "listed-tool-unknown-as-success", rule: runs, severity: analyzers.Error, setup: statusTool,
			inject: status(fakemcp.Text("Unknown tool: get_status"))},
		{name: "tool-never-works", rule: runs, severity: analyzers.Warning, setup: statusTool,
			inject: status(fakemcp.Failure("Something broke."))},
		{rule: runs, breaks: "tools-failure-in-result", setup: statusTool,
			inject: callsWhere(callOf("get_status"), callFails(spec.CodeInternal, "The backend is down"))},
		{rule: "protocol/structured-object", breaks: "tools-structured-is-object", setup: fakemcp.Legacy,
			inject: structuredAs([]int{1})},
		{rule: output, breaks: fits, severity: analyzers.Error, inject: structuredAs(wire.Map{"words": "one"})},
		{rule: "protocol/optional-arguments", setup: statusTool,
			inject: callsWhere(func(r *fakemcp.Request) bool {
				return callOf("get_status")(r) && !r.Params.Has("arguments")
			}, internalError)},
		{name: "structured-content-absent", rule: output, breaks: fits, inject: structuredEdit(func(result wire.Map) {
			delete(result, "structuredContent")
		})},
		{
			rule: "protocol/structured-text-copy", breaks: "tools-structured-text-copy", severity: analyzers.Warning,
			inject: structuredEdit(func(result wire.Map) { result["content"] = []any{} }),
		},
		{
			rule: "protocol/cancelled-call", breaks: "cancel-no-response",
			setup: func(s *fakemcp.Server) {
				fakemcp.Legacy(s)
				statusTool(s)
				callsWhere(callOf("get_status"), fakemcp.Hang)(s)
			},
			inject: func(s *fakemcp.Server) {
				s.Before("notifications/cancelled", func(r *fakemcp.Request) {
					if r.Params.Get("reason").Str() == "timed out" {
						r.Send(wire.Map{"jsonrpc": "2.0", "id": r.Params.Get("requestId"),
							"error": wire.Map{"code": 0, "message": "Request cancelled"}})
					}
				})
			},
			tune: func(_ *testing.T, r *run) { r.opts.Timeout = 2 * time.Second },
		},
		{
			rule: "protocol/extension-fallback", breaks: "extension-fallback",
			setup: func(s *fakemcp.Server) {
				fakemcp.Modern(s)
				statusTool(s)
				s.Capabilities["extensions"] = wire.Map{"com.example/jobs": wire.Map{}}
			},
			inject: status(wire.Map{"resultType": "job", "jobId": "1"}),
		},
	}
}

func toolInputFaults() []fault {
	const checked, dialect = "protocol/tool-input-checked", "protocol/tool-input-dialect"
	tuple := func(keyword, declared string) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			point := wire.Map{"type": "array", keyword: []wire.Map{{"type": "number"}}}
			t := fakemcp.NewTool("get_point", wire.Map{"point": point},
				func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
					if !arguments.Get("point").Index(0).Is(wire.Number) {
						return fakemcp.Failure("A point begins with a number.")
					}
					return fakemcp.Text("There.")
				})
			if s.Tools = append(s.Tools, t); declared != "" {
				fakemcp.At(t.Definition, "inputSchema")["$schema"] = declared
			}
		}
	}
	anyTuple := callsWhere(func(r *fakemcp.Request) bool {
		return r.Params.Get("arguments", "point").Is(wire.Array)
	}, callWorks)
	return []fault{
		{rule: checked, breaks: "tools-validate-input", severity: analyzers.Warning, inject: func(s *fakemcp.Server) {
			s.Tools[0].Unchecked = true
		}},
		{rule: checked, breaks: "tools-bad-input-in-result", inject: callsWhere(func(r *fakemcp.Request) bool {
			return callOf("echo")(r) && !r.Params.Has("arguments", "text")
		}, callFails(spec.CodeInternal, "Internal error"))},
		{rule: dialect, breaks: "schema-2020-12-supported", setup: tuple("prefixItems", ""), inject: anyTuple},
		{rule: dialect, breaks: "schema-dialect-honoured",
			setup: tuple("items", "http://json-schema.org/draft-07/schema#"), inject: anyTuple},
		{rule: "protocol/tool-name-case", breaks: "tools-name-case-sensitive",
			inject: callsWhere(callOf("ECHO"), callWorks)},
	}
}

func listChangeFaults() (all []fault) {
	for list, shrink := range map[spec.List]func(*fakemcp.Server){
		spec.Tools: func(s *fakemcp.Server) {
			s.Tools = slices.DeleteFunc(s.Tools, func(t fakemcp.Tool) bool { return t.Definition["name"] == "echo" })
		},
		spec.Resources: func(s *fakemcp.Server) { s.Resources = nil },
		spec.Prompts:   func(s *fakemcp.Server) { s.Prompts = nil },
	} {
		announces := true
		all = append(all, fault{
			rule: "protocol/list-changed", breaks: spec.Requirement(list.Capability + "-list-changed"),
			consent: []evidence.Effect{evidence.EffectMutate},
			setup: func(s *fakemcp.Server) {
				fakemcp.Legacy(s)
				s.Capabilities[list.Capability] = wire.Map{"listChanged": true}
				s.Tools = append(s.Tools,
					fakemcp.NewTool("remove_item", nil, func(r *fakemcp.Request, _ wire.Value) wire.Map {
						if shrink(s); announces {
							r.Notify("notifications/"+list.Capability+"/list_changed", nil)
						}
						return fakemcp.Text("Removed.")
					}))
			},
			inject: func(*fakemcp.Server) { announces = false }, // Each stdio server is a process of its own.
		})
	}
	slices.SortFunc(all, func(a, b fault) int { return cmp.Compare(a.breaks, b.breaks) })
	return all
}
