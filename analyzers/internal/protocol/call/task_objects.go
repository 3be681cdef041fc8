package call

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var taskCreated = &rule.Rule{
	ID:      "protocol/task-created",
	Title:   "A call as a task is answered with a new, working task",
	Problem: "A call as a task does not get a new, working task",
	Why: "The client follows the task by its id. Without a unique one it fails, or follows " +
		"another call's task.",
	Fix:          `Answer with {"task": {...}} that has a fresh string taskId and the status working.`,
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tasks-create-result", "tasks-id", "tasks-start-working"},
	Check: func(p *rule.Pass) {
		noTasks(p, "task")
		for _, c := range allCalls(p) {
			x, support := c.First, taskSupportOf(definition(p, c))
			accepted := x.Request.Params.Has("task") && runsTasks(x.Conn) && x.Succeeded() &&
				!x.Reply.Result.Get("isError").True()
			if accepted && (support == "required" || support == "optional") {
				p.Expect(x.Reply.Result.Get("task").Is(wire.Object), x, rule.Finding{Subject: c.Subject(),
					Observed: "a call as a task got " + x.Outcome(), Expected: "a result with a task"})
			}
		}
		for _, s := range tasks(p).all {
			if s.where != "tools/call" {
				continue
			}
			id, first := s.task.Get("taskId"), tasks(p).created[taskOf(s.Conn, s.task)]
			f := rule.Finding{Requirement: "tasks-id", Subject: tool(s.To), Observed: "the taskId is " + id.String(),
				Expected: "a string that no other task has"}
			if first != s {
				f.Observed += ", as that of an earlier task"
			}
			p.Expect(id.Is(wire.String) && first == s, view.Together(s, first), f)
			p.Expect(s.status() == "working" || !slices.Contains(spec.TaskStatuses, s.status()), s, rule.Finding{
				Severity: rule.Info, Requirement: "tasks-start-working", Subject: tool(s.To),
				Observed: "a new task has the status " + wire.Quote(s.status()), Expected: "working",
			})
		}
	},
}

var taskFields = &rule.Rule{
	ID:      "protocol/task-fields",
	Title:   "A task has its timestamps and its ttl, and says why it failed",
	Problem: "A task lacks a timestamp, its ttl or the reason for its failure",
	Why: "A client that validates results rejects a task without them. The statusMessage is how a user learns why " +
		"a task failed.",
	Fix: "Give every task createdAt and lastUpdatedAt in ISO 8601, a ttl or null, and on " +
		"failure a statusMessage.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tasks-timestamps", "tasks-ttl", "tasks-failure-message"},
	Check: func(p *rule.Pass) {
		noTasks(p, "task")
		for _, s := range tasks(p).all {
			expect := func(holds bool, severity rule.Severity, requirement spec.Requirement, field, expected string) {
				p.Expect(holds, s, rule.Finding{
					Severity: severity, Requirement: requirement, Subject: "task /" + field,
					Observed: fmt.Sprintf("in %s, %s is %s", s.where, field, s.task.Get(field)), Expected: expected,
				})
			}
			for _, field := range []string{"createdAt", "lastUpdatedAt"} {
				severity := rule.Error
				if s.task.Get(field).Is(wire.String) {
					severity = rule.Warning // The schema asks for any string.
				}
				expect(shape.IsTimestamp(s.task.Get(field).Str()), severity, "tasks-timestamps", field,
					"an ISO 8601 time")
			}
			if ttl := s.task.Get("ttl"); s.where == "tasks/get" {
				expect(ttl.Is(wire.Number) || ttl.Is(wire.Null), rule.Error, "tasks-ttl", "ttl",
					"milliseconds, or null for no limit")
				expect(s.status() != "failed" || s.task.Get("statusMessage").Str() != "", rule.Warning,
					"tasks-failure-message", "statusMessage", "why the task failed")
			}
		}
	},
}

var taskStatus = &rule.Rule{
	ID:      "protocol/task-status",
	Title:   "A task has one of the five statuses, and keeps its final one",
	Problem: "A task has an unknown status, or changes status after its end",
	Why:     "A client polls until it sees a final status that it knows, and then acts on it once.",
	Fix: "Use working, input_required, completed, failed and cancelled, and refuse any update after " +
		"one of the last three.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tasks-transitions"},
	Check: func(p *rule.Pass) {
		noTasks(p, "task that had ended")
		for _, s := range tasks(p).all {
			end, ended := tasks(p).ended[taskOf(s.Conn, s.task)]
			switch {
			case !slices.Contains(spec.TaskStatuses, s.status()):
				p.Fail(s, rule.Finding{Subject: "task /status", Observed: fmt.Sprintf("in %s, status is %s", s.where,
					s.task.Get("status")), Expected: "one of " + strings.Join(spec.TaskStatuses, ", ")})
			case s.where == "tools/call" || reusesIDs(p):
			case ended && (s.ended() || s.asked() > end.Seq):
				p.Expect(s.status() == end.status(), view.Together(end, s), rule.Finding{
					Subject: "task", Observed: fmt.Sprintf("a task was %s, and later %s", end.status(), s.status()),
					Expected: "it stays " + end.status(),
				})
			}
		}
	},
}

// reusesIDs holds when two tasks cannot be told apart, and so neither be followed.
func reusesIDs(p *rule.Pass) bool {
	reused := tasks(p).creations > len(tasks(p).created)
	if reused {
		p.Undecided("two tasks have the same id")
	}
	return reused
}
