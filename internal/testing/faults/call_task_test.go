package faults

import (
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func taskFaults() []fault {
	all := slices.Concat(taskStartFaults(), taskLifeFaults(), taskMessageFaults())
	for i := range all {
		if all[i].setup == nil {
			all[i].setup = fakemcp.Tasks
		}
	}
	return all
}

func taskEdit(method string, edit func(result wire.Map)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.EditResult(method, func(_ *fakemcp.Request, result wire.Map) { edit(result) })
	}
}

func newTaskEdit(edit func(r *fakemcp.Request, task wire.Map)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.EditResult("tools/call", func(r *fakemcp.Request, result wire.Map) {
			if task, created := result["task"].(wire.Map); created {
				edit(r, task)
			}
		})
	}
}

// taskRefusalCode changes the code of a method's errors with a message.
func taskRefusalCode(method, message string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Edit(method, func(_ *fakemcp.Request, response wire.Map) {
			if failure, failed := response["error"].(wire.Map); failed && failure["message"] == message {
				failure["code"] = spec.CodeInternal
			}
		})
	}
}

func taskStartFaults() []fault {
	const created, support = "protocol/task-created", "protocol/task-support"
	call := func(name string, asTask bool) func(*fakemcp.Request) bool {
		return func(r *fakemcp.Request) bool { return callOf(name)(r) && r.Params.Has("task") == asTask }
	}
	return []fault{
		{rule: "protocol/tasks-declared", breaks: "tasks-capability-declared",
			also: []string{"protocol/task-param-ignored"}, inject: func(s *fakemcp.Server) {
				delete(s.Capabilities, "tasks")
			}},
		{rule: "protocol/task-param-ignored", breaks: "tasks-undeclared-ignored", consent: []evidence.Effect{},
			setup: fakemcp.Legacy, inject: func(s *fakemcp.Server) {
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if r.Params.Has("task") {
						return r.Fail(spec.CodeInvalidParams, "No tasks here")
					}
					return next(r)
				})
			}},
		{rule: support, breaks: "tasks-required-tool", inject: callsWhere(call(fakemcp.TaskTool, false), callWorks)},
		{rule: support, breaks: "tasks-forbidden-tool", inject: callsWhere(call("echo", true), callWorks)},
		{rule: created, breaks: "tasks-create-result", severity: analyzers.Error,
			inject: callsWhere(call(fakemcp.TaskTool, true), callWorks)},
		{rule: created, breaks: "tasks-id", inject: newTaskEdit(func(r *fakemcp.Request, task wire.Map) {
			task["taskId"], _ = r.Session.Values.LoadOrStore("first", task["taskId"])
		})},
		{rule: created, breaks: "tasks-start-working", inject: newTaskEdit(func(_ *fakemcp.Request, task wire.Map) {
			task["status"] = "input_required"
		})},
	}
}

func taskLifeFaults() []fault {
	const fields, result, cancel = "protocol/task-fields", "protocol/task-result", "protocol/task-cancel"
	const lookup, listing = "protocol/task-lookup", "protocol/task-listing"
	without := func(method, field string) func(*fakemcp.Server) {
		return taskEdit(method, func(result wire.Map) { delete(result, field) })
	}
	restatus := func(from, to string) func(wire.Map) {
		return func(task wire.Map) {
			if task["status"] == from {
				task["status"] = to
			}
		}
	}
	return []fault{
		{rule: fields, breaks: "tasks-timestamps", severity: analyzers.Error,
			inject: without("tasks/get", "lastUpdatedAt")},
		{rule: fields, breaks: "tasks-ttl", inject: without("tasks/get", "ttl")},
		{rule: fields, breaks: "tasks-failure-message", inject: func(s *fakemcp.Server) {
			taskEdit("tasks/get", restatus("completed", "failed"))(s)
			delete(fakemcp.At(s.Capabilities, "tasks"), "list")
		}},
		{rule: "protocol/task-status", breaks: "tasks-transitions",
			inject: taskEdit("tasks/get", restatus("cancelled", "completed"))},
		{name: "task-status-unknown", rule: "protocol/task-status", breaks: "tasks-transitions",
			inject: taskEdit("tasks/get", restatus("working", "running"))},
		{rule: result, breaks: "tasks-result-blocks", inject: func(s *fakemcp.Server) {
			s.Methods["tasks/result"] = callFails(spec.CodeInvalidParams, "Not ready")
		}},
		{rule: result, breaks: "tasks-result-final", inject: func(s *fakemcp.Server) {
			s.EditResult("tasks/result", func(r *fakemcp.Request, result wire.Map) {
				if _, again := r.Session.Values.LoadOrStore(r.Params.Get("taskId").Str(), true); again {
					result["content"] = []any{}
				}
			})
		}},
		{rule: cancel, breaks: "tasks-cancel-status", severity: analyzers.Error,
			inject: taskEdit("tasks/cancel", restatus("cancelled", "working"))},
		{rule: cancel, breaks: "tasks-cancel-terminal", inject: taskRefusalCode("tasks/cancel", "The task has ended")},
		{rule: lookup, breaks: "tasks-unknown-id", consent: []evidence.Effect{},
			inject: taskRefusalCode("tasks/get", "Unknown task")},
		{rule: lookup, breaks: "tasks-invalid-cursor", consent: []evidence.Effect{},
			inject: taskRefusalCode("tasks/list", "Unknown cursor")},
		{rule: lookup, breaks: "tasks-param-wins", inject: func(s *fakemcp.Server) {
			s.Before("tasks/get", func(r *fakemcp.Request) {
				if related := r.Params.Get("_meta", spec.MetaRelatedTask); related.Exists() {
					r.Params = related
				}
			})
		}},
		{rule: listing, breaks: "tasks-list-complete", inject: taskEdit("tasks/list", func(result wire.Map) {
			result["tasks"] = []any{}
		})},
		{rule: listing, breaks: "tasks-list-next-cursor", inject: without("tasks/list", "nextCursor")},
		{
			rule: "protocol/task-listing-exposed", breaks: "tasks-list-needs-identity", over: evidence.HTTP,
			consent: []evidence.Effect{},
			inject:  func(s *fakemcp.Server) { s.NewSessionID = nil },
		},
	}
}

func taskMessageFaults() []fault {
	const metadata, client = "protocol/task-metadata", "protocol/client-tasks"
	sample := func(r *fakemcp.Request, params wire.Map) {
		params["maxTokens"], params["messages"] = 10,
			[]wire.Map{{"role": "user", "content": wire.Map{"type": "text", "text": "Say hello."}}}
		r.Send(wire.Map{"jsonrpc": "2.0", "id": "for-" + r.ID.Raw(), "method": "sampling/createMessage",
			"params": params})
	}
	sampling := func(do func(r *fakemcp.Request)) func(*fakemcp.Server) {
		return callsWhere(callOf("get_status"), func(r *fakemcp.Request) wire.Map {
			do(r)
			return callWorks(r)
		})
	}
	asking := func(s *fakemcp.Server) {
		fakemcp.Legacy(s)
		statusTool(s)
		sampling(func(r *fakemcp.Request) { sample(r, wire.Map{}) })(s)
	}
	return []fault{
		{rule: metadata, breaks: "tasks-related-meta", inject: taskEdit("tasks/result", func(result wire.Map) {
			delete(result, "_meta")
		})},
		{rule: metadata, breaks: "tasks-related-meta-omitted", inject: taskEdit("tasks/get", func(task wire.Map) {
			task["_meta"] = wire.Map{spec.MetaRelatedTask: wire.Map{"taskId": task["taskId"]}}
		})},
		{rule: metadata, breaks: "tasks-progress-token", inject: newTaskEdit(func(r *fakemcp.Request, task wire.Map) {
			r.Notify("notifications/progress", wire.Map{"progressToken": task["taskId"], "progress": 1,
				"_meta": wire.Map{spec.MetaRelatedTask: wire.Map{"taskId": task["taskId"]}}})
		})},
		{rule: "protocol/task-polling", breaks: "tasks-get-no-sse", over: evidence.HTTP, consent: []evidence.Effect{},
			inject: func(s *fakemcp.Server) { s.Streams = true }},
		{rule: client, breaks: "tasks-augment-declared-only", setup: asking, inject: sampling(func(r *fakemcp.Request) {
			sample(r, wire.Map{"task": wire.Map{}})
		})},
		{rule: client, breaks: "tasks-cancel-method", setup: asking, inject: sampling(func(r *fakemcp.Request) {
			sample(r, wire.Map{"task": wire.Map{}})
			r.Notify("notifications/cancelled", wire.Map{"requestId": "for-" + r.ID.Raw()})
		})},
	}
}
