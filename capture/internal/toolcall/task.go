package toolcall

import (
	"cmp"
	"errors"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// defaultPoll is the time between two polls of a task that suggests none, and shortestPoll the least.
	defaultPoll  = 500 * time.Millisecond
	shortestPoll = 50 * time.Millisecond
	// cancelTime is how long the answer to tasks/cancel is waited for.
	cancelTime = 3 * time.Second
	// maxTaskInputs bounds the requests of one task that are answered.
	maxTaskInputs = 100
)

// ErrTaskGivenUp is in the reply to a call whose task took too long, or was interrupted.
var ErrTaskGivenUp = errors.New("the task was given up")

// IsTask reports whether the server answered a call with a task of the tasks extension.
func IsTask(s *probe.Session, reply conn.Reply) bool {
	return s.Revision.IsModern() && spec.IsTask(reply.Result)
}

// FollowTask polls a task until it ends, gives it the input that it asks for, and returns
// the answer to the call. It cancels a task that takes too long, or that the user interrupts.
func (c Call) FollowTask(s *probe.Session, created conn.Reply) conn.Reply {
	id := created.Result.Get("taskId")
	if !id.Is(wire.String) {
		return outcomeOf(created)
	}
	params, answered := wire.Map{"taskId": id}, map[string]bool{}
	deadline := time.Now().Add(cmp.Or(c.Timeout, s.Timeout))
	for {
		reply, slow := c.await(s, s.Start(conn.Out{Step: spec.StepTaskResult, Body: s.Encode("tasks/get", params)}))
		status := reply.Result.Get("status").Str()
		switch {
		case slow:
			return cancelTask(s, params)
		case !reply.Succeeded():
			return reply
		case status != spec.TaskWorking && status != spec.InputRequired:
			return outcomeOf(reply)
		}
		asked := time.Now()
		if responses := newInput(s, reply.Result, answered); len(responses) > 0 {
			deadline = deadline.Add(time.Since(asked)) // The user may have had to think.
			s.Request(spec.StepInput, "tasks/update", wire.Map{"taskId": id, "inputResponses": responses})
		}
		left := time.Until(deadline)
		if left <= 0 && !c.Irregular {
			s.Note(spec.NoteSlowTool, c.Tool.Name)
		}
		if left <= 0 || !c.pause(s, min(pollInterval(reply.Result), left)) {
			return cancelTask(s, params)
		}
	}
}

// cancelTask gives a task up, and returns the reply to its call.
func cancelTask(s *probe.Session, params wire.Map) conn.Reply {
	if !s.Lost() && (s.Revision.IsModern() || s.Declares("tasks", "cancel")) {
		call := s.Start(conn.Out{Step: spec.StepCancel, Body: s.Encode("tasks/cancel", params)})
		s.AwaitFor(call, min(s.Timeout, cancelTime))
	}
	return conn.Reply{Err: ErrTaskGivenUp}
}

func outcomeOf(reply conn.Reply) conn.Reply {
	outcome, missing := spec.TaskOutcome(reply.Message)
	if missing != "" {
		return conn.Reply{Ended: true, Err: errors.New(missing)}
	}
	reply.Message = outcome
	return reply
}

// newInput answers those requests of a task that have had no answer. Each poll repeats the open ones.
func newInput(s *probe.Session, task wire.Value, answered map[string]bool) wire.Map {
	fresh := wire.Map{}
	for key, request := range task.Get("inputRequests").Members() {
		if !answered[key] && len(answered) < maxTaskInputs && task.Get("status").Str() == spec.InputRequired {
			answered[key], fresh[key] = true, request
		}
	}
	asking := wire.JSON(wire.Encode(wire.Map{"inputRequests": fresh}))
	responses, _ := s.WithInput(nil, asking)["inputResponses"].(wire.Map)
	return responses
}

func pollInterval(task wire.Value) time.Duration {
	ms, suggested := task.Get("pollIntervalMs").Float()
	if !suggested {
		return defaultPoll
	}
	return max(shortestPoll, time.Duration(min(max(ms, 0), float64(time.Hour.Milliseconds())))*time.Millisecond)
}

func (c Call) pause(s *probe.Session, d time.Duration) bool {
	if c.Pause != nil {
		return c.Pause(d)
	}
	return s.Pause(d)
}
