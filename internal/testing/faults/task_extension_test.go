package faults

import (
	"slices"
	"strconv"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// jobFault is a fault of a server with the tasks extension. Its control is that server as it comes.
type jobFault struct {
	fault
	change func(*fakemcp.Server, *fakemcp.Jobs)
}

func taskExtensionFaults() (all []fault) {
	for _, f := range slices.Concat(jobResultFaults(), jobLifecycleFaults(), jobErrorFaults()) {
		var jobs *fakemcp.Jobs
		f.consent = []evidence.Effect{evidence.EffectCall}
		f.setup = func(s *fakemcp.Server) { jobs = fakemcp.TaskExtension(s) }
		f.inject = func(s *fakemcp.Server) { f.change(s, jobs) }
		all = append(all, f.fault)
	}
	return all
}

type change = func(*fakemcp.Server, *fakemcp.Jobs)

// jobEdit changes each result of a method that is a task with a status, or for "" any result.
func jobEdit(method, status string, edit func(result wire.Map)) change {
	return func(s *fakemcp.Server, _ *fakemcp.Jobs) {
		s.EditResult(method, func(_ *fakemcp.Request, result wire.Map) {
			if status == "" || result["status"] == status {
				edit(result)
			}
		})
	}
}

func jobsEnd(status string, members wire.Map) change {
	return func(_ *fakemcp.Server, j *fakemcp.Jobs) {
		j.Advance = func(job *fakemcp.Job) { job.Set(status, members) }
	}
}

func jobResultFaults() []jobFault {
	of := func(requirement spec.Requirement, b change) jobFault {
		return jobFault{fault{rule: "protocol/task-extension-results", breaks: requirement}, b}
	}
	lacking := func(key string) func(wire.Map) { return func(result wire.Map) { delete(result, key) } }
	typed := func(kind string) func(wire.Map) { return func(result wire.Map) { result["resultType"] = kind } }
	return []jobFault{
		of("task-ext-fields", jobEdit("tools/call", spec.TaskWorking, lacking("ttlMs"))),
		of("task-ext-type-task", jobEdit("tools/call", spec.TaskWorking, typed(spec.Complete))),
		of("task-ext-type-reserved", jobEdit("prompts/get", "", typed(spec.TaskType))),
		of("task-ext-type-complete", jobEdit("tasks/get", "", typed(spec.TaskType))),
		of("task-ext-input-requests", func(_ *fakemcp.Server, j *fakemcp.Jobs) {
			j.Advance = func(job *fakemcp.Job) {
				if job.Set(spec.InputRequired, nil); job.Polls > 2 {
					job.End()
				}
			}
		}),
		of("task-ext-result", jobsEnd(spec.TaskCompleted, nil)),
		of("task-ext-error", jobsEnd(spec.TaskFailed, wire.Map{"error": "No.", "statusMessage": "No."})),
		of("task-ext-tool-failure", jobsEnd(spec.TaskFailed, wire.Map{"result": fakemcp.Failure("No.")})),
		of("task-ext-failure-message",
			jobsEnd(spec.TaskFailed, wire.Map{"error": wire.Map{"code": spec.CodeInternal, "message": "No."}})),
		of("task-ext-notification", onTaskSubscription(func(r *fakemcp.Request) {
			r.Publish(spec.TaskNotification, wire.Map{"taskId": r.Params.Get("notifications", "taskIds").Index(0),
				"status": spec.TaskWorking})
		})),
	}
}

func onTaskSubscription(publish func(*fakemcp.Request)) change {
	return func(s *fakemcp.Server, _ *fakemcp.Jobs) {
		s.Intercept("subscriptions/listen", func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
			if !r.Params.Has("notifications", "taskIds") || !spec.Tasks.In(r.Client) {
				return next(r)
			}
			r.Acknowledge(r.Params.Get("notifications"))
			publish(r)
			return fakemcp.Hang(r)
		})
	}
}

// jobRefusal refuses the requests with a method that would have had a result.
func jobRefusal(method string, code int, when func(*fakemcp.Request) bool) change {
	return func(s *fakemcp.Server, _ *fakemcp.Jobs) {
		s.Intercept(method, func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
			if response := next(r); response["result"] == nil || when != nil && !when(r) {
				return response
			}
			return r.Fail(code, "No.")
		})
	}
}

func jobLifecycleFaults() []jobFault {
	of := func(requirement spec.Requirement, b change) jobFault {
		return jobFault{fault{rule: "protocol/task-extension-lifecycle", breaks: requirement}, b}
	}
	progress := of("task-ext-no-progress", onTaskSubscription(func(r *fakemcp.Request) {
		r.Publish("notifications/progress", wire.Map{"progressToken": 1, "progress": 1})
	}))
	progress.also = []string{"protocol/progress"}
	return []jobFault{
		of("task-ext-stored-first", jobRefusal("tasks/get", spec.CodeInvalidParams, nil)),
		of("task-ext-same-task", jobEdit("tasks/get", "", func(result wire.Map) { result["taskId"] = "another" })),
		of("task-ext-final-status", func(s *fakemcp.Server, _ *fakemcp.Jobs) {
			fetched := map[any]bool{}
			jobEdit("tasks/get", spec.TaskCompleted, func(result wire.Map) {
				if fetched[result["taskId"]] {
					result["status"] = spec.TaskWorking
				}
				fetched[result["taskId"]] = true
			})(s, nil)
		}),
		of("task-ext-unique-keys", func(_ *fakemcp.Server, j *fakemcp.Jobs) {
			j.Advance = func(job *fakemcp.Job) {
				job.Set(spec.InputRequired, wire.Map{"inputRequests": wire.Map{"who": wire.Map{
					"method": "elicitation/create", "params": wire.Map{"message": "Question " + strconv.Itoa(job.Polls),
						"requestedSchema": wire.Map{"type": "object", "properties": wire.Map{}}}}}})
				if job.Polls > 2 {
					job.End()
				}
			}
		}),
		of("task-ext-update-ack", jobRefusal("tasks/update", spec.CodeInternal, func(r *fakemcp.Request) bool {
			return r.Params.Has("inputResponses", "who")
		})),
		of("task-ext-extra-input-ignored", func(s *fakemcp.Server, j *fakemcp.Jobs) {
			jobRefusal("tasks/update", spec.CodeInvalidParams, func(r *fakemcp.Request) bool {
				return !r.Params.Has("inputResponses", "who")
			})(s, j)
		}),
		of("task-ext-cancel-ack", func(s *fakemcp.Server, _ *fakemcp.Jobs) {
			s.Methods["tasks/cancel"] = fakemcp.NotFound
		}),
		progress,
		{fault{rule: "security/task-ids", breaks: "task-ext-unguessable", severity: analyzers.Info},
			func(_ *fakemcp.Server, j *fakemcp.Jobs) {
				n := 0
				j.NewID = func() string {
					n++
					return "task-" + strconv.Itoa(n)
				}
			}},
	}
}

func jobErrorFaults() []jobFault {
	of := func(requirement spec.Requirement, b change) jobFault {
		return jobFault{fault{rule: "protocol/task-extension-errors", breaks: requirement}, b}
	}
	recoded := func(method string, from int) change {
		return func(s *fakemcp.Server, _ *fakemcp.Jobs) {
			s.Edit(method, func(_ *fakemcp.Request, response wire.Map) {
				if failure, failed := response["error"].(wire.Map); failed &&
					wire.Encode(failure["code"]) == strconv.Itoa(from) {
					response["error"] = wire.Map{"code": spec.CodeInternal, "message": "No."}
				}
			})
		}
	}
	unchecked := func(method string) change {
		return func(s *fakemcp.Server, _ *fakemcp.Jobs) {
			s.Before(method, func(r *fakemcp.Request) {
				if r.Client.Is(wire.Object) {
					r.Client = wire.JSON(`{"extensions":{"io.modelcontextprotocol/tasks":{}}}`)
				}
			})
		}
	}
	return []jobFault{
		of("task-ext-unknown-get", recoded("tasks/get", spec.CodeInvalidParams)),
		of("task-ext-unknown-change", recoded("tasks/cancel", spec.CodeInvalidParams)),
		of("task-ext-call-undeclared", recoded("tools/call", spec.CodeMissingCapability)),
		of("task-ext-methods-undeclared", unchecked("tasks/get")),
		of("task-ext-listen-undeclared", unchecked("subscriptions/listen")),
		{fault{rule: "protocol/extension-fallback", breaks: "task-ext-declared-only"}, unchecked("tools/call")},
	}
}

// TestTasksChangeNoOtherRule runs every tool as a task, which must not look like a fault of its own.
func TestTasksChangeNoOtherRule(t *testing.T) {
	consent := []evidence.Effect{evidence.EffectCall, evidence.EffectMutate, evidence.EffectFuzz, evidence.EffectBurst}
	plain := fault{over: evidence.HTTP, consent: consent, setup: fakemcp.Modern}
	asTasks := plain
	asTasks.setup = func(s *fakemcp.Server) {
		jobs := fakemcp.TaskExtension(s)
		jobs.Advance = (*fakemcp.Job).End
		jobs.IsTask = func(r *fakemcp.Request) bool {
			return slices.ContainsFunc(s.Tools, func(tool fakemcp.Tool) bool {
				return tool.Definition["name"] == r.Params.Get("name").Str()
			})
		}
	}
	before, after := plain.examine(t, -1, false), asTasks.examine(t, -1, false)
	for id, r := range after.results {
		was := before.results[id].Status
		if r.Status != was && (r.Status == analyzers.Failed || was == analyzers.Passed) {
			t.Errorf("%s was %s, and with tasks is %s: %s%+v", id, was, r.Status, r.Reason, r.Findings)
		}
	}
}
