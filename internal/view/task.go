package view

import (
	"slices"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// GotTask reports whether a call was answered with a task of the tasks extension.
func (x *Exchange) GotTask() bool {
	return x.Method == "tools/call" && x.Revision.IsModern() && spec.IsTask(x.Reply.Result)
}

// maxPolls is how many exchanges Origin looks back.
const maxPolls = 1000

// Origin returns the call whose task a modern tasks/get asks for, and for any other exchange itself.
func (x *Exchange) Origin() *Exchange {
	if x.Method != "tasks/get" || !x.Revision.IsModern() {
		return x
	}
	at, id := x.Conn.SentBefore(x.Seq), x.Request.Params.Get("taskId")
	for _, call := range slices.Backward(x.Conn.Exchanges[max(0, at-maxPolls):at]) {
		if call.GotTask() && call.Reply.Result.Get("taskId").Equal(id) {
			return call
		}
	}
	return x
}

// AsCall returns a poll that brought a task's result or error as if the call had been
// answered so: a copy with the call's request. Any other exchange is returned as it is.
func (x *Exchange) AsCall() *Exchange {
	if x.Method != "tasks/get" {
		return x
	}
	outcome, missing := spec.TaskOutcome(x.Reply)
	if missing != "" {
		return x
	}
	call, direct := x.Origin(), *x
	direct.Send, direct.Request, direct.Method, direct.Reply = call.Send, call.Request, call.Method, outcome
	return &direct
}

// Unwrapped returns the message, or for a task's result or error the answer that it stands for.
func (m *Message) Unwrapped() wire.Message {
	if m.To != nil && m.To.Method == "tasks/get" && m.Revision.IsModern() {
		if outcome, missing := spec.TaskOutcome(m.Message); missing == "" {
			return outcome
		}
	}
	return m.Message
}

// Unfinished says why a call that got a task has no outcome, and is empty for any other call.
func (c *ToolCall) Unfinished() string {
	if !c.Last.GotTask() {
		return ""
	}
	if _, missing := spec.TaskOutcome(wire.Message{Result: c.Task}); missing != "" {
		return missing
	}
	return "the task was not fetched"
}

// followTask takes in a request about the call's task, and reports whether the call is over.
func (c *ToolCall) followTask(x *Exchange) (over bool) {
	switch {
	case x.Irregular || x.Step == spec.StepNoExtension:
	case x.Method == "tasks/cancel" && x.Step == spec.StepCancel && c.Last.Timeout == nil:
		waited := (x.Send.At - c.First.Send.At).Round(100 * time.Millisecond)
		givenUp := *c.Last
		givenUp.Reply, givenUp.Answers = wire.Message{}, nil
		givenUp.Timeout = &evidence.Event{Seq: x.Seq, Kind: evidence.Timeout, Data: waited.String()}
		c.Last = &givenUp
		return true
	case x.Method != "tasks/get":
	case !x.Succeeded():
		c.Last = x
	default:
		c.Task = x.Reply.Result
		if outcome, missing := spec.TaskOutcome(x.Reply); missing == "" {
			unwrapped := *x
			unwrapped.Reply = outcome
			c.Last = &unwrapped
		}
		return spec.TaskEnded(c.Task)
	}
	return false
}
