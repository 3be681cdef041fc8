package extension

import (
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// ackTime is how long a subscription's acknowledgment is waited for. Nothing depends on its coming.
const ackTime = time.Second

var taskRefusals = probe.Probe{
	ID: spec.ProbeTaskRefusals, Phase: probe.Unusual, Since: spec.Modern, Extension: spec.Tasks,
	Run: func(s *probe.Session) {
		// A UUID, since a server may first check an id's form.
		nobodys := wire.JSON(`"00000000-0000-4000-8000-000000000000"`)
		for _, step := range []string{spec.StepUnknown, spec.StepNoExtension} {
			for _, method := range spec.TaskMethods {
				ask(s, step, method, nobodys)
			}
		}
		listen(s, spec.StepNoExtension, nobodys)()
	},
}

var taskMethods = probe.Probe{
	ID: spec.ProbeTaskMethods, Effect: evidence.EffectCall, Phase: probe.Calls, Since: spec.Modern,
	Extension: spec.Tasks, After: []spec.Probe{spec.ProbeCall},
	Run: func(s *probe.Session) { tryTasks(s, toolcall.ReadOnly(s)) },
}

var taskMethodsMutating = probe.Probe{
	ID: spec.ProbeTaskMethodsMutating, Effect: evidence.EffectMutate, Phase: probe.Intrusive, Since: spec.Modern,
	Extension: spec.Tasks, After: []spec.Probe{spec.ProbeCallMutating},
	Run: func(s *probe.Session) { tryTasks(s, toolcall.Mutating(s)) },
}

// tryTasks takes the first of the tools that has answered with a task, since no listing says which do.
func tryTasks(s *probe.Session, tools []toolcall.Tool) {
	madeTask := map[string]bool{}
	for _, c := range view.New(s.Log.Evidence()).ToolCalls() {
		madeTask[c.Name] = madeTask[c.Name] || c.Task.Exists()
	}
	for _, t := range tools {
		if !madeTask[t.Name] {
			continue
		}
		if arguments, ok := t.Arguments(s, toolcall.Input{}); ok {
			tryTool(s, toolcall.Call{Tool: t, Arguments: arguments})
			return
		}
	}
	toolcall.None(s)
}

// tryTool lets one task end by itself, unless that has taken too long before, and cancels
// a second. It then makes the call without the extension.
func tryTool(s *probe.Session, c toolcall.Call) {
	if !toolcall.Noted(s, spec.NoteSlowTool)[c.Tool.Name] {
		withTask(s, c, func(created conn.Reply, id wire.Value) {
			defer listen(s, spec.StepListen, id)()
			c.FollowTask(s, created)
			ask(s, spec.StepAfter, "tasks/get", id)
		})
	}
	withTask(s, c, func(_ conn.Reply, id wire.Value) {
		ask(s, "", "tasks/get", id)
		ask(s, spec.StepExtra, "tasks/update", id)
		ask(s, "", "tasks/get", id)
		for _, method := range spec.TaskMethods {
			ask(s, spec.StepNoExtension, method, id)
		}
		ask(s, "", "tasks/cancel", id)
		ask(s, spec.StepAfter, "tasks/get", id)
	})
	c.Step, c.Meta = spec.StepNoExtension, s.Without(spec.Tasks)
	if reply := c.Once(s); toolcall.IsTask(s, reply) && reply.Result.Get("taskId").Is(wire.String) {
		ask(s, spec.StepCancel, "tasks/cancel", reply.Result.Get("taskId"))
	}
}

// withTask makes the call, with the input that it asks for first, and goes on if it gets a task.
func withTask(s *probe.Session, c toolcall.Call, try func(created conn.Reply, id wire.Value)) {
	if reply := c.GiveInput(s, c.Once(s)); toolcall.IsTask(s, reply) && reply.Result.Get("taskId").Is(wire.String) {
		try(reply, reply.Result.Get("taskId"))
	}
}

// ask sends one of spec.TaskMethods. Its update answers a request that the server never made.
func ask(s *probe.Session, step, method string, id wire.Value) {
	params := wire.Map{"taskId": id}
	if method == "tasks/update" {
		params["inputResponses"] = wire.Map{spec.AbsentName: s.HarmlessResult("elicitation/create")}
	}
	s.Request(step, method, inStep(s, step, params))
}

func inStep(s *probe.Session, step string, params wire.Map) wire.Map {
	if step == spec.StepNoExtension {
		params["_meta"] = s.Without(spec.Tasks)
	}
	return params
}

// listen subscribes to a task, and returns what ends the subscription.
func listen(s *probe.Session, step string, id wire.Value) (end func()) {
	params := inStep(s, step, wire.Map{"notifications": wire.Map{"taskIds": []wire.Value{id}}})
	call := s.Start(conn.Out{Step: step, Body: s.Encode("subscriptions/listen", params)})
	call.Until(min(ackTime, s.Timeout), func(r conn.Reply) bool {
		return r.Answered || slices.ContainsFunc(r.Seen, func(m wire.Message) bool {
			return m.Method == "notifications/subscriptions/acknowledged"
		})
	})
	return func() {
		if !call.Reply().Answered && !s.Lost() {
			toolcall.Cancel(s, call, "no longer needed")
		}
	}
}
