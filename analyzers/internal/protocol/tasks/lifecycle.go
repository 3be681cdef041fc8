package tasks

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var lifecycle = &rule.Rule{
	ID:      "protocol/task-extension-lifecycle",
	Title:   "A task of the tasks extension can be polled, given input and cancelled",
	Problem: "A task of the tasks extension cannot be followed to its end",
	Why: "A client polls as soon as it has the task, answers each key of inputRequests once, and stops at the first " +
		"final status.",
	Fix: "Store a task before you return it, where every instance finds it. Give each request for input a new key, " +
		"and keep a final status. Answer tasks/update and tasks/cancel with an empty result.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"task-ext-stored-first", "task-ext-same-task", "task-ext-final-status",
		"task-ext-unique-keys", "task-ext-update-ack", "task-ext-cancel-ack", "task-ext-extra-input-ignored",
		"task-ext-no-progress"},
	Check: func(p *rule.Pass) {
		for _, h := range tasks(p) {
			requests := slices.DeleteFunc(slices.Clone(h.requests), func(x *view.Exchange) bool {
				return !spec.Tasks.In(x.Client()) || !answers.Decisive(p, x)
			})
			if judgeFirstPoll(p, h, requests) {
				judgeStates(p, h, requests)
				judgeKeys(p, h, requests)
				judgeAcknowledgments(p, requests)
			}
		}
		judgeSubscriptions(p)
	},
}

// judgeFirstPoll reports whether the task is one that the server knew.
func judgeFirstPoll(p *rule.Pass, h *history, requests []*view.Exchange) bool {
	if len(requests) == 0 || requests[0].Method != "tasks/get" {
		return false
	}
	first := requests[0]
	ttl, expires := h.created.Reply.Result.Get("ttlMs").Float()
	if !first.Succeeded() && expires && len(first.Answers) > 0 &&
		float64((first.Answers[0].Frame.Event.At-h.created.Send.At).Milliseconds()) >= ttl {
		p.Undecided("the task may have expired before it was polled")
		return false
	}
	p.Expect(first.Succeeded(), view.Together(h.created, first), rule.Finding{
		Requirement: "task-ext-stored-first", Subject: "tasks/get", Expected: "the task",
		Observed: "the first tasks/get for a new task got " + first.Outcome(),
	})
	return first.Succeeded()
}

func judgeStates(p *rule.Pass, h *history, requests []*view.Exchange) {
	var end *view.Exchange
	for _, x := range requests {
		task := x.Reply.Result
		if x.Method != "tasks/get" || !task.Get("taskId").Is(wire.String) {
			continue
		}
		switch {
		case !task.Get("taskId").Equal(h.id()):
			p.Fail(x, rule.Finding{Requirement: "task-ext-same-task", Subject: "tasks/get /taskId",
				Observed: "tasks/get got the task " + task.Get("taskId").String(),
				Expected: "the task " + h.id().String()})
		case end == nil && spec.TaskEnded(task):
			end = x
		case end != nil && x.Seq > end.Answers[0].Seq:
			final := end.Reply.Result.Get("status")
			// A server may mark a task as failed once its time to live is over.
			expired := task.Get("status").Str() == spec.TaskFailed && task.Get("ttlMs").Is(wire.Number)
			p.Expect(task.Get("status").Equal(final) || expired, view.Together(end, x), rule.Finding{
				Severity: rule.Warning, Requirement: "task-ext-final-status", Subject: "task",
				Observed: fmt.Sprintf("a task was %s, and later %s", final, task.Get("status")),
				Expected: "it stays " + final.String(),
			})
		}
	}
}

// judgeKeys allows a key to stay open for a while after its answer, as the extension does.
func judgeKeys(p *rule.Pass, h *history, requests []*view.Exchange) {
	first, open := map[string]*view.Exchange{}, map[string]bool{}
	asked := map[string]wire.Value{}
	for _, x := range requests {
		if x.Method != "tasks/get" || !x.Succeeded() {
			continue
		}
		now := map[string]bool{}
		for key, request := range x.Reply.Result.Get("inputRequests").Members() {
			f := rule.Finding{Requirement: "task-ext-unique-keys", Subject: h.subject(),
				Expected: "a new key for each request of a task"}
			switch now[key] = true; {
			case first[key] == nil:
				first[key], asked[key] = x, request
			case !request.Equal(asked[key]):
				f.Observed = "the key " + wire.Quote(key) + " of inputRequests names two different requests"
				p.Fail(view.Together(first[key], x), f)
			case !open[key]:
				f.Observed = "the key " + wire.Quote(key) + " left inputRequests, and came back"
				p.Fail(view.Together(first[key], x), f)
			}
		}
		open = now
	}
}

func judgeAcknowledgments(p *rule.Pass, requests []*view.Exchange) {
	lastRunning := -1
	for i, x := range requests {
		if x.Method == "tasks/get" && x.Succeeded() && !spec.TaskEnded(x.Reply.Result) {
			lastRunning = i
		}
	}
	for i, x := range requests {
		f := rule.Finding{Severity: rule.Warning, Requirement: "task-ext-cancel-ack", Subject: x.Method,
			Observed: x.Method + " got " + x.Outcome(), Expected: "an empty result"}
		if x.Method == "tasks/update" {
			f.Requirement = "task-ext-update-ack"
		}
		// A server may refuse either for a task that has just ended.
		unserved := x.Reply.Code() == spec.CodeMethodNotFound
		switch {
		case x.Method == "tasks/get":
		case x.Succeeded():
			f.Severity = rule.Info // Clients do not read it.
			p.Expect(isEmpty(x.Reply.Result), x, f)
		case i > lastRunning && !unserved:
		case x.Step == spec.StepExtra && !unserved:
			f.Severity, f.Requirement = rule.Info, "task-ext-extra-input-ignored"
			f.Observed = "with a key that the task never had, " + f.Observed
			p.Fail(x, f)
		case x.Step == spec.StepExtra:
			f.Severity = rule.Info // A server that never asks for input gets no update.
			p.Fail(x, f)
		default:
			p.Fail(x, f)
		}
	}
}

func isEmpty(result wire.Value) bool {
	for key := range result.Members() {
		if key != "resultType" && key != "_meta" {
			return false
		}
	}
	return true
}

func judgeSubscriptions(p *rule.Pass) {
	type key struct {
		conn *view.Conn
		id   string
	}
	byID := map[key]*view.Exchange{}
	for _, x := range p.Exchanges() {
		if x.Method == "subscriptions/listen" {
			byID[key{x.Conn, wire.IDKey(x.Request.ID)}] = x
		}
	}
	for _, m := range p.Messages("notifications/progress", "notifications/message") {
		via := byID[key{m.Conn, wire.IDKey(m.Params.Get("_meta", spec.MetaSubscription))}]
		if m.Conn.Transport == evidence.HTTP {
			via = m.Frame.Via
		}
		if via != nil && via.Request.Params.Has("notifications", "taskIds") {
			p.Fail(view.Together(via, m), rule.Finding{
				Severity: rule.Info, Requirement: "task-ext-no-progress", Subject: m.Method,
				Observed: m.Method + " came on a subscription to a task", Expected: "the task's statusMessage",
			})
		}
	}
}
