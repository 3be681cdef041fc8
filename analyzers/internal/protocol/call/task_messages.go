package call

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var taskMetadata = &rule.Rule{
	ID:      "protocol/task-metadata",
	Title:   "A task's messages name their task, and keep its progress token",
	Problem: "A task's message has the wrong task id or progress token",
	Why: "A result or a progress report that arrives long after the call has nothing else to " +
		"tie it to its task.",
	Fix: "Put related-task in the _meta of tasks/result and of what a task sends, and not where the task " +
		"itself is the content. Report progress under the token of the call.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tasks-related-meta", "tasks-related-meta-omitted", "tasks-progress-token"},
	Check: func(p *rule.Pass) {
		noTasks(p, "task")
		for _, x := range requests(p, "tasks/result") {
			if related := x.Reply.Result.Get("_meta", spec.MetaRelatedTask); x.Succeeded() {
				p.Expect(related.Get("taskId").Equal(x.Request.Params.Get("taskId")), x, rule.Finding{
					Subject: x.Method, Observed: "the result's related-task metadata is " + related.String(),
					Expected: "the id of the task",
				})
			}
		}
		for _, s := range tasks(p).all {
			if s.where != "tools/call" {
				p.Expect(!s.Result.Has("_meta", spec.MetaRelatedTask) && !s.Params.Has("_meta", spec.MetaRelatedTask),
					s, rule.Finding{
						Severity: rule.Info, Requirement: "tasks-related-meta-omitted", Subject: s.where,
						Observed: s.where + " has related-task metadata",
						Expected: "none, since the message is the task itself",
					})
			}
		}
		for _, m := range p.Messages("notifications/progress") {
			if created, known := tasks(p).created[taskOf(m.Conn, m.Params.Get("_meta", spec.MetaRelatedTask))]; known &&
				!reusesIDs(p) {
				got, want := m.Params.Get("progressToken"), created.To.Request.Params.Get("_meta", "progressToken")
				p.Expect(got.Equal(want), view.Together(created, m), rule.Finding{
					Requirement: "tasks-progress-token", Subject: m.Method,
					Observed: fmt.Sprintf("a task's progress has the token %s", got),
					Expected: "that of its call, which is " + want.String(),
				})
			}
		}
	},
}

var taskPolling = &rule.Rule{
	ID:           "protocol/task-polling",
	Title:        "tasks/get is answered with plain JSON",
	Problem:      "tasks/get is answered with an event stream",
	Why:          "A client that polls has no use for a stream, and proxies hold streams longer.",
	Fix:          "Answer tasks/get with application/json where your transport lets you choose.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"tasks-get-no-sse"},
	Scope:        rule.Scope{Capability: "tasks"},
	Needs:        rule.Method("tasks/get"),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if x.Answered() {
				p.Expect(!x.HTTP.IsStream(), x, rule.Finding{Subject: x.Method,
					Observed: "tasks/get was answered with an SSE stream", Expected: "a JSON body"})
			}
		}
	},
}
