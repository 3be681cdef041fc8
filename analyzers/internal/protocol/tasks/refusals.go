package tasks

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var refusals = &rule.Rule{
	ID:      "protocol/task-extension-errors",
	Title:   "An unknown task gets error -32602, and a client without the tasks extension error -32021",
	Problem: "A request about tasks does not get the error that the extension names",
	Why: "Tasks expire, and -32602 is how a client knows to stop polling. Most clients lack the extension, and " +
		"-32021 tells them why a tool cannot be used.",
	Fix: `Answer with -32602 for a taskId that you do not know. If the request's capabilities lack the extension, ` +
		`give a call its result directly, or answer with -32021 and {"requiredCapabilities": {"extensions": ` +
		`{"io.modelcontextprotocol/tasks": {}}}}.`,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Requirements: []spec.Requirement{"task-ext-unknown-get", "task-ext-unknown-change", "task-ext-call-undeclared",
		"task-ext-methods-undeclared", "task-ext-listen-undeclared"},
	Needs: rule.Probe(spec.ProbeTaskRefusals, spec.ProbeTaskMethods, spec.ProbeTaskMethodsMutating),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepUnknown) {
			f := rule.Finding{Requirement: "task-ext-unknown-get", Subject: x.Method, Expected: "error -32602",
				Observed: x.Method + " for a task that does not exist got " + x.Outcome()}
			if x.Method != "tasks/get" {
				f.Severity, f.Requirement = rule.Info, "task-ext-unknown-change"
			}
			if answers.Decisive(p, x) {
				p.Expect(x.Reply.Code() == spec.CodeInvalidParams, x, f)
			}
		}
		for _, x := range p.Exchanges(spec.StepNoExtension) {
			switch x.Method {
			case "tools/call":
				judgePlainCall(p, x)
			case "subscriptions/listen":
				judgePlainSubscription(p, x)
			default:
				// For a task that does not exist either error is right.
				either := x.Probe == spec.ProbeTaskRefusals && x.Reply.Code() == spec.CodeInvalidParams
				if !either && x.Reply.Code() != spec.CodeMethodNotFound && answers.Decisive(p, x) {
					expectMissingExtension(p, x, "task-ext-methods-undeclared", x.Outcome())
				}
			}
		}
	},
}

// expectMissingExtension is for a request that only a broken client sends.
func expectMissingExtension(p *rule.Pass, x *view.Exchange, requirement spec.Requirement, outcome string) {
	p.Expect(x.Reply.Code() == spec.CodeMissingCapability, x, rule.Finding{
		Severity: rule.Info, Owner: rule.SDK, Requirement: requirement, Subject: x.Method, Fold: string(requirement),
		Observed: "from a client without the extension, " + x.Method + " got " + outcome, Expected: "error -32021",
	})
}

func judgePlainSubscription(p *rule.Pass, x *view.Exchange) {
	acknowledged := slices.ContainsFunc(x.Conn.Messages, func(m *view.Message) bool {
		return m.Method == "notifications/subscriptions/acknowledged" &&
			m.Params.Get("_meta", spec.MetaSubscription).Equal(x.Request.ID)
	})
	switch code := x.Reply.Code(); {
	case acknowledged:
		expectMissingExtension(p, x, "task-ext-listen-undeclared", "an acknowledgment")
	case x.Answered() && code != spec.CodeMethodNotFound && code != spec.CodeInvalidParams && answers.Decisive(p, x):
		expectMissingExtension(p, x, "task-ext-listen-undeclared", x.Outcome())
	}
}

// judgePlainCall takes a call without the extension, of a tool that answers with tasks.
// If it gets a task all the same, the rule about falling back on the core protocol says so.
func judgePlainCall(p *rule.Pass, x *view.Exchange) {
	call := &view.ToolCall{First: x, Last: x}
	required := x.Reply.Error.Get("data", "requiredCapabilities")
	f := rule.Finding{
		Requirement: "task-ext-call-undeclared", Subject: toolOf(x),
		Observed: "from a client without the extension, a call that works as a task got " + x.Outcome(),
		Expected: "the result, or error -32021 that names " + string(spec.Tasks),
	}
	switch {
	case x.GotTask() || x.AsksForInput() || !answers.Decisive(p, x):
	case call.Worked():
		p.OK(x)
	case x.Reply.Code() == spec.CodeMissingCapability:
		// Data that names nothing has a rule of its own.
		f.Observed = "error -32021 requires " + required.String()
		p.Expect(spec.Tasks.In(required) || required.Len() == 0, x, f)
	case workedAsTask(p)[toolOf(x)]:
		p.Fail(x, f)
	}
}

// workedAsTask holds the tools whose task had a good result, for the input of the call without the extension.
var workedAsTask = rule.Shared(func(t *view.Traffic) map[string]bool {
	worked := map[string]bool{}
	for _, c := range t.ToolCalls() {
		if probe := c.First.Probe; c.Task.Exists() && c.Worked() &&
			(probe == spec.ProbeTaskMethods || probe == spec.ProbeTaskMethodsMutating) {
			worked[c.Subject()] = true
		}
	}
	return worked
})
