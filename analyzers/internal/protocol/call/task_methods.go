package call

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var taskResult = &rule.Rule{
	ID:      "protocol/task-result",
	Title:   "tasks/result waits for the task's end, and gives its outcome",
	Problem: "tasks/result answers too early, or does not give the task's outcome",
	Why:     "A client calls it to wait, and treats the answer as the tool's result.",
	Fix: "Hold tasks/result until the task has ended. Then return what the call would have returned, for as " +
		"long as the task is kept.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tasks-result-blocks", "tasks-result-final"},
	Check: func(p *rule.Pass) {
		noTasks(p, "result of a completed task")
		earlier := map[onConn]*view.Exchange{}
		for _, x := range requests(p, "tasks/result") {
			id := taskOf(x.Conn, x.Request.Params)
			if !answers.Decisive(p, x) || !x.Answered() || reusesIDs(p) {
				continue
			}
			// Only a task that is still there afterwards had not simply expired.
			after, kept := tasks(p).fetchedAfter(id, x.Answers[0].Seq)
			if !kept {
				p.Undecided("the task was not found again afterwards, so it may have expired")
				continue
			}
			f := rule.Finding{Requirement: "tasks-result-final", Subject: x.Method,
				Observed: fmt.Sprintf("tasks/result got %s, and the task was then %s", x.Outcome(), after.status())}
			switch before := earlier[id]; {
			case after.status() == "working" || after.status() == spec.InputRequired:
				f.Requirement, f.Expected = "tasks-result-blocks", "no answer before the task has ended"
				p.Expect(tasks(p).endedBefore(id, after.asked()), view.Together(x, after), f)
			case after.status() != "completed":
			case before != nil:
				f.Observed, f.Expected = fmt.Sprintf("tasks/result got %s, and then %s", before.Outcome(), x.Outcome()),
					"the same result each time"
				p.Expect(x.Succeeded() && x.Reply.Result.Get("content").Equal(before.Reply.Result.Get("content")),
					view.Together(before, x), f)
			case x.Succeeded():
				earlier[id] = x
				p.OK(x)
			case tasks(p).endedBefore(id, x.Seq):
				f.Expected = "the tool's result"
				p.Fail(view.Together(x, after), f)
			}
		}
	},
}

func (l taskLog) endedBefore(id onConn, seq int) bool {
	end, ended := l.ended[id]
	return ended && end.Seq < seq
}

var taskCancel = &rule.Rule{
	ID:           "protocol/task-cancel",
	Title:        "tasks/cancel cancels a running task, and refuses one that has ended",
	Problem:      "tasks/cancel gives the wrong answer",
	Why:          "The answer is how a client learns whether the work was stopped or had already been done.",
	Fix:          "Set the status to cancelled before you answer. For a task that has ended, answer with error -32602.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tasks-cancel-status", "tasks-cancel-terminal"},
	Check: func(p *rule.Pass) {
		noTasks(p, "answer to tasks/cancel for a task whose status is known")
		for _, x := range requests(p, "tasks/cancel") {
			id := taskOf(x.Conn, x.Request.Params)
			if !x.Conn.Declares("tasks", "cancel") || !answers.Decisive(p, x) || !x.Answered() || reusesIDs(p) {
				continue
			}
			after, kept := tasks(p).fetchedAfter(id, x.Answers[0].Seq)
			f := rule.Finding{Subject: x.Method, Observed: "tasks/cancel for a running task got " + x.Outcome(),
				Expected: "the task, with the status cancelled"}
			switch {
			case tasks(p).endedBefore(id, x.Seq):
				f.Severity, f.Requirement = rule.Info, "tasks-cancel-terminal"
				f.Observed, f.Expected = "tasks/cancel for a task that had ended got "+x.Outcome(), "error -32602"
				p.Expect(x.Reply.Code() == spec.CodeInvalidParams, x, f)
			case x.Succeeded():
				// It may have ended by itself a moment before, which only the code is wrong for.
				status := x.Reply.Result.Get("status").Str()
				if status == "completed" || status == "failed" {
					f.Severity = rule.Warning
				}
				p.Expect(status == "cancelled", x, f)
			case kept && !after.ended():
				f.Severity = rule.Warning // A server may have tasks that it cannot stop.
				p.Fail(view.Together(x, after), f)
			}
		}
	},
}

var taskLookup = &rule.Rule{
	ID:      "protocol/task-lookup",
	Title:   "A task is found by params.taskId alone, and an unknown task or cursor gets error -32602",
	Problem: "A task or cursor is looked up wrongly",
	Why:     "Tasks expire, and that code is how a client knows to stop polling.",
	Fix: "Look the task up by params.taskId, whatever _meta says. Answer with error -32602 for an id or a " +
		"cursor that you do not know.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tasks-unknown-id", "tasks-invalid-cursor", "tasks-param-wins"},
	Scope:        rule.Scope{Capability: "tasks"},
	Needs:        rule.Probe(spec.ProbeUnknownTask, spec.ProbeTasks, spec.ProbeTasksMutating),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepUnknown) {
			want := answers.Refusal{Of: x.Method + " for a task that does not exist", Subject: x.Method,
				Codes: []int{spec.CodeInvalidParams}}
			if x.Method == "tasks/list" {
				want.Requirement, want.Of = "tasks-invalid-cursor", "tasks/list with a made-up cursor"
				want.Served, want.Otherwise = rule.Info, rule.Info
			}
			if x.Reply.Code() == spec.CodeMethodNotFound {
				p.Fail(x, rule.Finding{Requirement: want.Requirement, Subject: x.Method,
					Observed: "tasks are declared, and " + x.Method + " got " + x.Outcome(), Expected: want.String()})
			} else {
				answers.ExpectRefusal(p, x, want)
			}
		}
		for _, x := range p.Exchanges(spec.StepOtherTask) {
			asked := x.Request.Params.Get("taskId")
			if _, kept := tasks(p).fetchedAfter(taskOf(x.Conn, x.Request.Params), x.Seq+1); kept &&
				answers.Decisive(p, x) {
				p.Expect(x.Reply.Result.Get("taskId").Equal(asked), x, rule.Finding{
					Severity: rule.Info, Requirement: "tasks-param-wins", Subject: x.Method,
					Observed: "with another task in _meta, tasks/get got " + x.Outcome(),
					Expected: "the task " + wire.Brief(asked.Raw()),
				})
			}
		}
	},
}
