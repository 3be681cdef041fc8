package toolcall

import (
	"cmp"
	"maps"
	"net/http"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// maxRounds bounds how often a call is retried with the input that it asks for.
	maxRounds = 4
	// taskTTL is how many milliseconds a task is asked to be kept.
	taskTTL = 60_000
)

// Call is one call of a tool.
type Call struct {
	Tool      Tool
	Step      string
	Arguments wire.Map
	// Irregular marks a call that a correct client would not make.
	Irregular bool
	// Timeout bounds each request of the call, and defaults to the run's.
	Timeout time.Duration
	// Params are added to those of the request, and Meta to its _meta. A param
	// set to nil is left out.
	Params, Meta wire.Map
	// Header replaces headers by name, as in conn.Out.
	Header http.Header
	// Waiter, if set, waits for each request in place of the session, for about the limit.
	Waiter func(call *conn.Pending, limit time.Duration)
	// Pause, if set, waits between two polls of a task, and reports false to give the task up.
	Pause func(time.Duration) bool
	// Hold, if set, keeps the run from ending while a task runs, so that the task can be cancelled.
	Hold func() (release func())
}

// Do makes the call as a correct client does, and returns its last reply. It
// supplies harmless input, runs a tool that requires it as a task, and waits for a
// task's end. A call that takes too long is cancelled, and its reply is not Answered.
func (c Call) Do(s *probe.Session) conn.Reply { return c.Finish(s, c.Begin(s)) }

// Begin sends the first request of Do.
func (c Call) Begin(s *probe.Session) conn.Reply {
	if c.Tool.TaskSupport() == "required" && RunsTasks(s) {
		c = c.AsTask()
	}
	return c.Once(s)
}

// Finish is the rest of Do, given the first reply.
func (c Call) Finish(s *probe.Session, reply conn.Reply) conn.Reply {
	reply = c.GiveInput(s, reply)
	id := reply.Result.Get("task", "taskId")
	legacyTask := id.Exists() && RunsTasks(s)
	if !legacyTask && !IsTask(s, reply) {
		return reply
	}
	if c.Hold != nil {
		defer c.Hold()()
	}
	if legacyTask {
		return c.TaskResult(s, spec.StepTaskResult, id)
	}
	return c.FollowTask(s, reply)
}

// GiveInput sends the call again for as long as its reply asks for input.
func (c Call) GiveInput(s *probe.Session, reply conn.Reply) conn.Reply {
	for round := 0; round < maxRounds && probe.NeedsInput(reply); round++ {
		retry := c
		retry.Step, retry.Params = spec.StepInput, s.WithInput(c.Params, reply.Result)
		reply = retry.Once(s)
	}
	return reply
}

// RunsTasks reports whether the server takes tool calls as tasks.
func RunsTasks(s *probe.Session) bool {
	return s.Revision == spec.Rev20251125 && s.Declares("tasks", "requests", "tools", "call")
}

// AsTask returns the call with the param that asks for a task.
func (c Call) AsTask() Call {
	params := wire.Map{"task": wire.Map{"ttl": taskTTL}}
	maps.Copy(params, c.Params)
	c.Params = params
	return c
}

// Once sends the call as one request, and follows nothing up but its slowness.
func (c Call) Once(s *probe.Session) conn.Reply {
	s.EnsureConnected()
	return c.Wait(s, s.Start(c.Out(s)))
}

// Out builds the call's request.
func (c Call) Out(s *probe.Session) conn.Out {
	meta := wire.Map{"progressToken": s.Token()}
	maps.Copy(meta, c.Meta)
	params := wire.Map{"name": c.Tool.Name, "arguments": c.Arguments, "_meta": meta}
	if c.Arguments == nil {
		params["arguments"] = wire.Map{}
	}
	maps.Copy(params, c.Params)
	maps.DeleteFunc(params, func(_ string, v any) bool { return v == nil })
	header := c.Tool.paramHeaders(s, params)
	maps.Copy(header, c.Header)
	return conn.Out{Step: c.Step, Irregular: c.Irregular, Header: header, Body: s.Encode("tools/call", params)}
}

// Wait waits for the reply to the call's request, and cancels one that takes too long.
func (c Call) Wait(s *probe.Session, call *conn.Pending) conn.Reply {
	reply, slow := c.await(s, call)
	if slow && !s.Lost() && Cancel(s, call, "timed out") {
		s.Barrier()
	}
	return reply
}

// Cancel cancels a request in the way of the session's era and transport. It
// reports whether that took a message.
func Cancel(s *probe.Session, call *conn.Pending, reason string) (notified bool) {
	if s.Revision.IsModern() && s.Conn.Transport == evidence.HTTP {
		call.Close()
		return false
	}
	s.Notify(spec.StepCancel, "notifications/cancelled", wire.Map{"requestId": call.Request.ID, "reason": reason})
	return true
}

// TaskResult waits for the result of the call's task, and cancels a slow one.
func (c Call) TaskResult(s *probe.Session, step string, id wire.Value) conn.Reply {
	params := wire.Map{"taskId": id}
	reply, slow := c.await(s, s.Start(conn.Out{Step: step, Body: s.Encode("tasks/result", params)}))
	if slow {
		return cancelTask(s, params)
	}
	return reply
}

func (c Call) await(s *probe.Session, call *conn.Pending) (reply conn.Reply, slow bool) {
	limit := cmp.Or(c.Timeout, s.Timeout)
	if c.Waiter != nil {
		c.Waiter(call, limit)
		limit = 0
	}
	reply = s.AwaitFor(call, limit)
	// Bad input that hangs a tool says nothing of its speed on good input.
	if slow = !reply.Answered && !reply.Ended; slow && !c.Irregular {
		s.Note(spec.NoteSlowTool, c.Tool.Name)
	}
	return reply, slow
}

// Worked reports whether a reply is a tool's result, and no failure.
func Worked(reply conn.Reply) bool {
	return reply.Succeeded() && !reply.Result.Get("isError").True() && !probe.NeedsInput(reply)
}
