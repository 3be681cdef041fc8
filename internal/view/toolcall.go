package view

import (
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// ToolCall is one call of a tool, followed through its retries or its task.
type ToolCall struct {
	Name string
	// First is the request that began it, and has its probe, step and arguments.
	First *Exchange
	// Last has the outcome: it is First, the latest retry with input, or tasks/result.
	// For a task of the tasks extension it is a copy of the last poll, with the task's
	// result or error as its Reply, or a copy of the call with a Timeout.
	Last *Exchange
	// Task is the latest state of such a task, and is Missing for any other call.
	Task wire.Value
}

// ToolCalls returns every call of a tool, the irregular ones included. It
// takes a pass over the exchanges.
func (t *Traffic) ToolCalls() []*ToolCall {
	type thread struct {
		conn      *Conn
		task      string
		name, raw string
	}
	var calls []*ToolCall
	open := map[thread]*ToolCall{}
	for _, x := range t.Exchanges {
		params := x.Request.Params
		switch x.Method {
		case "tasks/result":
			key := thread{conn: x.Conn, task: params.Get("taskId").Raw()}
			if c := open[key]; c != nil && !x.Irregular {
				if c.Last = x; x.Answered() {
					delete(open, key)
				}
			}
		case "tasks/get", "tasks/cancel":
			key := thread{conn: x.Conn, task: params.Get("taskId").Raw()}
			if c := open[key]; c != nil && c.Task.Exists() && c.followTask(x) {
				delete(open, key)
			}
		case "tools/call":
			key := thread{conn: x.Conn, name: params.Get("name").Str(), raw: params.Get("arguments").Canonical()}
			c := open[key]
			if c == nil || c.First.Probe != x.Probe || !x.IsRetry() {
				c = &ToolCall{Name: key.name, First: x}
				calls = append(calls, c)
			}
			c.Last = x
			delete(open, key)
			if x.GotTask() {
				c.Task, open[thread{conn: x.Conn, task: x.Reply.Result.Get("taskId").Raw()}] = x.Reply.Result, c
			} else if id := x.Reply.Result.Get("task", "taskId"); id.Exists() {
				open[thread{conn: x.Conn, task: id.Raw()}] = c
			} else if x.AsksForInput() {
				open[key] = c
			}
		}
	}
	return calls
}

// AsksForInput reports whether the answer is a result of the type input_required.
func (x *Exchange) AsksForInput() bool {
	return spec.AsksForInput(x.Reply.Result)
}

// IsRetry reports whether the request carries what an input_required result asked for.
func (x *Exchange) IsRetry() bool {
	return x.Request.Params.Has("inputResponses") || x.Request.Params.Has("requestState")
}

// Cite points at the request that began the call, and at its outcome.
func (c *ToolCall) Cite() Citation {
	if c.First == c.Last {
		return c.First.Cite()
	}
	return Together(c.First, c.Last)
}

// Subject names the tool as findings do: "tool:NAME".
func (c *ToolCall) Subject() string { return "tool:" + c.Name }

// Arguments returns those that were sent.
func (c *ToolCall) Arguments() wire.Value { return c.First.Request.Params.Get("arguments") }

// Result returns the tool's own result, be it a failure. It is Missing after an
// error or silence, and for a call that still waits for input or for its task.
func (c *ToolCall) Result() wire.Value {
	result := c.Last.Reply.Result
	kind := result.Get("resultType").Str()
	if !c.Last.Succeeded() || (kind != "" && kind != spec.Complete) || c.Last.GotTask() ||
		(result.Has("task", "taskId") && c.Last.Method == "tools/call") {
		return wire.Value{}
	}
	return result
}

// Worked reports whether the call has a result without isError.
func (c *ToolCall) Worked() bool { return c.Result().Exists() && !c.Result().Get("isError").True() }
