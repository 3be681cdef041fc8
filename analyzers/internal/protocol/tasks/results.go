package tasks

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var results = &rule.Rule{
	ID:      "protocol/task-extension-results",
	Title:   "A task of the tasks extension has its fields, and what its status calls for",
	Problem: "A task of the tasks extension is malformed",
	Why: "A client knows a task by its resultType, and reads the call's outcome from the answer to tasks/get. If it " +
		"cannot, the work is done and its result is lost.",
	Fix: `Answer the call with "resultType": "task" beside taskId, status, createdAt, lastUpdatedAt and ttlMs. ` +
		`Answer tasks/get with "resultType": "complete", the same fields, and inputRequests, result or error to go ` +
		`with the status. A result with isError is completed, not failed.`,
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"task-ext-fields", "task-ext-type-task", "task-ext-type-reserved",
		"task-ext-type-complete", "task-ext-input-requests", "task-ext-result", "task-ext-error",
		"task-ext-tool-failure", "task-ext-failure-message", "task-ext-notification"},
	Check: func(p *rule.Pass) {
		for _, h := range tasks(p) {
			kind := h.created.Reply.Result.Get("resultType")
			// A type that is missing or unknown has a rule of its own.
			p.Expect(kind.Str() != spec.Complete, h.created, rule.Finding{
				Requirement: "task-ext-type-task", Subject: "tools/call /resultType",
				Observed: "a task came with the resultType " + kind.String(), Expected: wire.Quote(spec.TaskType),
			})
			judgeTask(p, h.created, "tools/call", shape.NewTask(h.created.Reply.Result), h.created.Reply.Result)
			for _, x := range h.requests {
				if x.Method == "tasks/get" && x.Succeeded() {
					judgeTask(p, x, x.Method, shape.Task(x.Reply.Result), x.Reply.Result)
				}
			}
		}
		for _, m := range p.Messages() {
			switch {
			case m.Method == spec.TaskNotification:
				judgeTask(p, m, m.Method, shape.Task(m.Params), m.Params)
			case m.To != nil && m.To.Method != "tools/call" && m.Result.Get("resultType").Str() == spec.TaskType:
				f := rule.Finding{Requirement: "task-ext-type-reserved", Subject: m.To.Method + " /resultType",
					Observed: m.To.Method + ` got the resultType "task"`, Expected: wire.Quote(spec.Complete)}
				if slices.Contains(spec.TaskMethods, m.To.Method) {
					f.Requirement, f.Fold = "task-ext-type-complete", "task methods"
				}
				p.Fail(m, f)
			}
		}
	},
}

func judgeTask(p *rule.Pass, at view.Witness, where string, report shape.Report, task wire.Value) {
	if task.Get("status").Str() == spec.TaskFailed && task.Get("result").Is(wire.Object) &&
		!task.Has("error", "code") {
		p.Fail(at, rule.Finding{
			Requirement: "task-ext-tool-failure", Subject: "task /status",
			Observed: fmt.Sprintf("in %s, a task is failed and has the result %s", where, task.Get("result")),
			Expected: "the status completed, also for a result with isError",
		})
		return
	}
	if task.Get("task").Is(wire.Object) && !task.Has("taskId") {
		p.Fail(at, rule.Finding{Subject: "task /task", Expected: "the task's fields in the result itself",
			Observed: "in " + where + ", the task is nested under task, as in revision 2025-11-25"})
		return
	}
	for _, problem := range report.Problems {
		f := rule.Finding{
			Requirement: problem.Requirement, Subject: "task " + problem.Place, Expected: problem.Expected,
			Observed: "in " + where + ", " + problem.Pointer + " " + problem.Observed,
		}
		if where == spec.TaskNotification && f.Requirement != "task-ext-failure-message" {
			f.Requirement = "task-ext-notification"
		}
		switch {
		case f.Requirement == "task-ext-failure-message":
			f.Severity = rule.Info // The error has a message too.
		case problem.Grade < shape.Breaking:
			f.Severity = rule.Warning
		}
		p.Fail(at, f)
	}
}
