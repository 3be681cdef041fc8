package auth

import (
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// otherUser only reads, and only a task that this run has created.
func (v *survey) otherUser(s *probe.Session) {
	switch {
	case !v.guarded:
		s.Inapplicable(noAuthorization)
	case !s.Declares("tasks") && !s.Declares("extensions", string(spec.Tasks)):
		s.Inapplicable("the server does not offer tasks")
	case s.Transport == evidence.SSE:
		s.Skip("it is tried over Streamable HTTP only")
	case v.OtherUserToken == "":
		s.Skip("needs " + string(evidence.SettingOtherUserToken))
	default:
		task := latestTask(s)
		if !task.Exists() {
			s.Skip("the run created no task: needs " + string(evidence.SettingCalls))
			return
		}
		requests := []wire.Map{s.Message("tasks/get", wire.Map{"taskId": task})}
		if s.Declares("tasks", "list") {
			requests = append(requests, s.Message("tasks/list", nil))
		}
		visit(s, spec.ProbeOtherUser, spec.StepOther, bearer(v.OtherUserToken), requests...)
		// Afterwards, so that a task which has expired is not taken for a hidden one.
		s.Request(spec.StepControl, "tasks/get", wire.Map{"taskId": task})
	}
}

func latestTask(s *probe.Session) (id wire.Value) {
	for _, x := range view.New(s.Log.Evidence()).Exchanges {
		created := x.Reply.Result.Get("task", "taskId")
		if x.GotTask() {
			created = x.Reply.Result.Get("taskId")
		}
		if x.Method == "tools/call" && created.Exists() && x.Revision == s.Revision {
			id = created
		}
	}
	return id
}
