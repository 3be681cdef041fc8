package spec

import (
	"slices"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// TaskType is the resultType with which the tasks extension answers a call.
const TaskType = "task"

// The statuses of a task, beside InputRequired.
const (
	TaskWorking   = "working"
	TaskCompleted = "completed"
	TaskFailed    = "failed"
	TaskCancelled = "cancelled"
)

// TaskStatuses lists them all.
var TaskStatuses = []string{TaskWorking, InputRequired, TaskCompleted, TaskFailed, TaskCancelled}

// TaskMethods are the requests of the tasks extension.
var TaskMethods = []string{"tasks/get", "tasks/update", "tasks/cancel"}

// TaskNotification tells a subscriber of a task's state.
const TaskNotification = "notifications/tasks"

// IsTask reports whether a modern result of tools/call is meant as a task, be it well formed or not.
func IsTask(result wire.Value) bool {
	return result.Get("resultType").Str() == TaskType ||
		result.Has("taskId") && result.Has("status") && !result.Has("content")
}

// TaskEnded reports whether a task has a final status.
func TaskEnded(task wire.Value) bool {
	return slices.Contains([]string{TaskCompleted, TaskFailed, TaskCancelled}, task.Get("status").Str())
}

// TaskOutcome returns what an answer to tasks/get gives as the answer to the call
// that began the task. If it gives none, the text says why.
func TaskOutcome(answer wire.Message) (outcome wire.Message, missing string) {
	task, outcome := answer.Result, wire.Message{JSON: answer.JSON, ID: answer.ID}
	status := task.Get("status").Str()
	switch {
	case status == TaskCompleted && task.Get("result").Is(wire.Object):
		outcome.Result = task.Get("result")
		return outcome, ""
	case status == TaskFailed && task.Get("error").Is(wire.Object):
		outcome.Error = task.Get("error")
		return outcome, ""
	case !task.Get("taskId").Is(wire.String) || !slices.Contains(TaskStatuses, status):
		missing = "the task is malformed"
	case status == TaskCompleted:
		missing = "the task completed without a result"
	case status == TaskFailed:
		missing = "the task failed without an error"
	case status == TaskCancelled:
		missing = "the task was cancelled"
	default:
		missing = "the task had not ended"
	}
	if said := task.Get("statusMessage").Str(); said != "" {
		missing += " (" + said + ")"
	}
	return wire.Message{}, missing
}
