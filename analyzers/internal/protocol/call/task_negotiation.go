package call

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var tasksDeclared = &rule.Rule{
	ID:      "protocol/tasks-declared",
	Title:   "A server that runs tools as tasks declares it",
	Problem: "Tools run as tasks, and the capability is not declared",
	Why: "A client is not allowed to ask for a task without the capability, so a tool that requires one cannot be " +
		"called.",
	Fix:          "Add tasks.requests.tools.call to the server's capabilities.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tasks-capability-declared"},
	Check: func(p *rule.Pass) {
		noTasks(p, "task")
		const expected = "the capability tasks.requests.tools.call"
		for _, it := range p.Items(spec.Tools) {
			if taskSupportOf(it.JSON) == "required" {
				p.Expect(runsTasks(it.Pages[0].Conn), it, rule.Finding{Subject: "tasks",
					Observed: "the tool " + wire.Quote(it.Name) + " requires a task", Expected: expected})
			}
		}
		for _, s := range tasks(p).all {
			if s.where == "tools/call" {
				p.Expect(runsTasks(s.Conn), s, rule.Finding{Subject: "tasks",
					Observed: "a call was answered with the task " + s.task.String(), Expected: expected})
			}
		}
	},
}

var taskParamIgnored = &rule.Rule{
	ID:      "protocol/task-param-ignored",
	Title:   "Where no task support is declared, a task param changes nothing",
	Problem: "A task param is not ignored where tasks are not declared",
	Why: "The specification promises an ordinary result to a client that asks for a task anyway. Only a broken " +
		"client does.",
	Fix:          "Ignore params.task on the requests that your tasks capability does not name.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"tasks-undeclared-ignored"},
	Needs:        rule.Probe(spec.ProbeTaskParam, spec.ProbeTasks),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges("", spec.StepUndeclared) {
			provoked := x.Probe == spec.ProbeTaskParam || x.Step == spec.StepUndeclared
			// A tool that does start a task shows a missing capability instead.
			if provoked && (x.Method != "tools/call" || !x.Reply.Result.Has("task")) && answers.Decisive(p, x) &&
				answers.Controlled(p, x) {
				p.Expect(x.Succeeded() && !x.Reply.Result.Has("task") && !x.Reply.Result.Get("isError").True(), x,
					rule.Finding{
						Subject: "params /task", Observed: fmt.Sprintf("%s with a task param got %s", x.Method,
							x.Outcome()), Expected: "the same answer as without it",
					})
			}
		}
	},
}

var taskSupport = &rule.Rule{
	ID:      "protocol/task-support",
	Title:   "A call that goes against its tool's taskSupport gets error -32601",
	Problem: "A call that goes against its tool's taskSupport does not get error -32601",
	Why:     "That code tells a client which overlooked taskSupport to call the tool with a task, or without one.",
	Fix: "Answer with error -32601 when a tool that requires a task gets none, or one that takes " +
		"none is asked for one.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"tasks-required-tool", "tasks-forbidden-tool"},
	Scope:        rule.Scope{Capability: "tasks"},
	Needs:        rule.Probe(spec.ProbeTasks, spec.ProbeTasksMutating),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server runs no tool as a task")
		for _, x := range p.Exchanges(spec.StepPlain) {
			// The page on tasks also offers -32600 for a request type that requires one.
			answers.ExpectRefusal(p, x, answers.Refusal{Of: "a call without the task that it requires",
				Subject: tool(x), Codes: []int{spec.CodeMethodNotFound, spec.CodeInvalidRequest}})
		}
		for _, x := range p.Exchanges(spec.StepForbidden) {
			answers.ExpectRefusal(p, x, answers.Refusal{Requirement: "tasks-forbidden-tool",
				Of: "a task for a tool that takes none", Subject: "tools/call", Codes: []int{spec.CodeMethodNotFound}})
		}
	},
}

var clientTasks = &rule.Rule{
	ID:      "protocol/client-tasks",
	Title:   "The server asks a client for tasks only as the client declared, and cancels them with tasks/cancel",
	Problem: "The server asks a client for an undeclared task, or cancels one wrongly",
	Why: "A client without the capability answers with an ordinary result, and one with it keeps a task " +
		"running after notifications/cancelled.",
	Fix: "Check the client's tasks.requests before you add a task param, and end such a " +
		"request with tasks/cancel.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tasks-augment-declared-only", "tasks-cancel-method"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("request for sampling or elicitation")
		paths := map[string][]string{
			"sampling/createMessage": {"tasks", "requests", "sampling", "createMessage"},
			"elicitation/create":     {"tasks", "requests", "elicitation", "create"},
		}
		augmented := map[onConn]*view.Message{}
		for _, m := range p.Messages("sampling/createMessage", "elicitation/create", "notifications/cancelled") {
			if request := augmented[onConn{m.Conn, wire.IDKey(m.Params.Get("requestId"))}]; m.IsNotification() &&
				request != nil {
				p.Fail(view.Together(request, m), rule.Finding{
					Requirement: "tasks-cancel-method", Subject: request.Method,
					Observed: "a request with a task param was ended by notifications/cancelled",
					Expected: "tasks/cancel",
				})
			} else if m.IsRequest() {
				if m.Params.Has("task") {
					augmented[onConn{m.Conn, wire.IDKey(m.ID)}] = m
				}
				p.Expect(!m.Params.Has("task") || m.Conn.Client.Has(paths[m.Method]...), m, rule.Finding{
					Subject: m.Method, Expected: "no task param",
					Observed: "the request has a task param, and the client's tasks capability is " +
						m.Conn.Client.Get("tasks").String(),
				})
			}
		}
	},
}
