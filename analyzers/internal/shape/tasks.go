package shape

import (
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var (
	// The schema takes any string for a time.
	taskTime = func(w *walk, v wire.Value) {
		if text(w, v); v.Is(wire.String) && !IsTimestamp(v.Str()) {
			w.report(Problem{Grade: Tolerated, Observed: "is " + v.String(), Expected: "an ISO 8601 time"})
		}
	}

	newTask = under("task-ext-fields", object(
		must("taskId", text), must("status", word(spec.TaskStatuses...)), may("statusMessage", text),
		must("createdAt", taskTime), must("lastUpdatedAt", taskTime), may("pollIntervalMs", integer),
		must("ttlMs", is("an integer, or null for no limit", func(v wire.Value) bool {
			return v.IsInteger() || v.Is(wire.Null)
		})),
	))

	// byStatus is what a task has beside those fields.
	byStatus = map[string]shape{
		spec.InputRequired: under("task-ext-input-requests", must("inputRequests",
			is("an object with the open requests", func(v wire.Value) bool { return v.Is(wire.Object) }))),
		spec.TaskCompleted: under("task-ext-result", must("result", anyObject)),
		spec.TaskFailed: all(
			under("task-ext-error", must("error", object(must("code", integer), must("message", text)))),
			under("task-ext-failure-message", must("statusMessage", is("why the task failed", wire.Value.Exists))),
		),
	}
)

// IsTimestamp reports whether a text is a date and time of ISO 8601.
func IsTimestamp(text string) bool {
	return slices.ContainsFunc([]string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05"},
		func(layout string) bool {
			_, err := time.ParseInLocation(layout, strings.ToUpper(text), time.UTC)
			return err == nil
		})
}

// NewTask checks the task with which the tasks extension answers a call.
func NewTask(result wire.Value) Report { return check(newTask, spec.Modern, result) }

// Task checks the whole state of such a task, but not what is inside its result or its requests for input.
func Task(task wire.Value) Report {
	if more, has := byStatus[task.Get("status").Str()]; has {
		return check(all(newTask, more), spec.Modern, task)
	}
	return NewTask(task)
}

// InsideTask checks those parts, which are the core protocol's.
func InsideTask(task wire.Value) Report {
	switch status := task.Get("status").Str(); {
	case status == spec.TaskCompleted && task.Get("result").Is(wire.Object):
		return check(must("result", callResult), spec.Modern, task)
	case status == spec.InputRequired && task.Get("inputRequests").Is(wire.Object):
		return check(must("inputRequests", inputRequests), spec.Modern, task)
	}
	return Report{}
}
