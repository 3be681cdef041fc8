package call

import (
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxTaskPages bounds one walk through tasks/list.
const maxTaskPages = 20

// taskParam asks for a task where no server can declare one.
var taskParam = probe.Probe{
	ID: spec.ProbeTaskParam, Phase: probe.Hostile, Since: spec.Rev20251125, Until: spec.Rev20251125,
	Run: func(s *probe.Session) { s.RequestIrregular("", s.Cheapest(), toolcall.Call{}.AsTask().Params) },
}

var unknownTask = probe.Probe{
	ID: spec.ProbeUnknownTask, Phase: probe.Unusual, Since: spec.Rev20251125, Until: spec.Rev20251125,
	Capability: "tasks",
	Run: func(s *probe.Session) {
		// A UUID, since a server may first check an id's form.
		nobodys := wire.Map{"taskId": "00000000-0000-4000-8000-000000000000"}
		s.Request(spec.StepUnknown, "tasks/get", nobodys)
		s.Request(spec.StepUnknown, "tasks/result", nobodys)
		if s.Declares("tasks", "cancel") {
			s.Request(spec.StepUnknown, "tasks/cancel", nobodys)
		}
		if s.Declares("tasks", "list") {
			s.Request(spec.StepControl, "tasks/list", nil)
			s.RequestIrregular(spec.StepUnknown, "tasks/list", wire.Map{"cursor": "!never-issued!"})
		}
	},
}

func takesTasks(t toolcall.Tool) bool {
	return t.TaskSupport() == "required" || t.TaskSupport() == "optional"
}

func (v *survey) readOnlyTasks(s *probe.Session) {
	plain := first(1, v.worked, func(t toolcall.Tool) bool { return !takesTasks(t) })
	if !toolcall.RunsTasks(s) {
		each(s, first(1, v.worked, nil), func(c toolcall.Call) { irregular(c, spec.StepUndeclared).AsTask().Once(s) })
		return
	}
	each(s, append(plain, first(1, toolcall.ReadOnly(s), takesTasks)...), func(c toolcall.Call) {
		if takesTasks(c.Tool) {
			live(s, c)
		} else {
			irregular(c, spec.StepForbidden).AsTask().Once(s)
		}
	})
}

func mutatingTasks(s *probe.Session) {
	if !toolcall.RunsTasks(s) {
		s.Inapplicable("the server runs no tool as a task")
		return
	}
	each(s, first(1, toolcall.Mutating(s), takesTasks), func(c toolcall.Call) { live(s, c) })
}

// live lets one task finish and cancels a second, and looks at each after every step.
func live(s *probe.Session, c toolcall.Call) {
	if c.Tool.TaskSupport() == "required" {
		irregular(c, spec.StepPlain).Once(s)
	}
	get := func(id wire.Value) { s.Request("", "tasks/get", wire.Map{"taskId": id}) }
	cancel := func(id wire.Value) {
		if s.Declares("tasks", "cancel") {
			s.Request("", "tasks/cancel", wire.Map{"taskId": id})
			get(id)
		}
	}
	finished := c.AsTask().Once(s).Result.Get("task", "taskId")
	if !finished.Exists() {
		return
	}
	get(finished)
	if !c.TaskResult(s, "", finished).Answered {
		return
	}
	get(finished)
	c.TaskResult(s, "", finished)
	listTasks(s)
	get(finished)

	if running := c.AsTask().Once(s).Result.Get("task", "taskId"); running.Exists() {
		s.RequestIrregular(spec.StepOtherTask, "tasks/get",
			wire.Map{"taskId": finished, "_meta": wire.Map{spec.MetaRelatedTask: wire.Map{"taskId": running}}})
		listTasks(s)
		get(running)
		cancel(running)
	}
	get(finished)
	cancel(finished)
}

func listTasks(s *probe.Session) {
	var params wire.Map
	for page := 0; page < maxTaskPages && s.Declares("tasks", "list"); page++ {
		next := s.Request("", "tasks/list", params).Result.Get("nextCursor")
		if next.Str() == "" {
			return
		}
		params = wire.Map{"cursor": next}
	}
}
