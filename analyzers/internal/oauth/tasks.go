package oauth

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var taskIsolation = &rule.Rule{
	ID:      "security/task-isolation",
	Title:   "One user cannot read another's tasks",
	Problem: "One user can read another's tasks",
	Why: "A task holds the status and result of a tool call. Unless it is bound to its user, it is open to any " +
		"user who lists tasks or learns its id.",
	Fix:          "Store the caller's identity with each task, and check it in every request about tasks.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tasks-auth-isolation", "task-ext-authorized"},
	Scope:        rule.Scope{Transports: rule.OnAnyHTTP},
	Needs:        rule.Probe(spec.ProbeOtherUser),
	Check: func(p *rule.Pass) {
		p.Undecided("the second user was refused, or the task was gone")
		for _, control := range p.Exchanges(spec.StepControl) {
			task := control.Request.Params.Get("taskId")
			for _, x := range p.Traffic.Exchanges {
				if x.Probe != spec.ProbeOtherUser || x == control ||
					x.Method != "tasks/get" && x.Method != "tasks/list" {
					continue
				}
				if shown := shows(x.Reply.Result, task); shown || control.Succeeded() && x.Method == "tasks/get" &&
					x.Refused() && hasOwnStatus(x) {
					p.Expect(!shown, view.Together(control, x), rule.Finding{
						Subject: x.Method, Observed: "a second user was shown the task " + task.String(),
						Expected: "only that user's own tasks",
					})
				}
			}
		}
	},
}

func shows(result, task wire.Value) bool {
	for _, listed := range result.Get("tasks").Items() {
		if listed.Get("taskId").Equal(task) {
			return true
		}
	}
	return result.Get("taskId").Equal(task)
}
