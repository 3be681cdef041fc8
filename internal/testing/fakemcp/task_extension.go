package fakemcp

import (
	"crypto/rand"
	"maps"
	"sync"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Job is a task of the tasks extension.
type Job struct {
	// Task is what tasks/get answers.
	Task wire.Map
	// Response is the call's, which the task ends with.
	Response wire.Map
	// Polls counts the tasks/get so far.
	Polls int
	// Input is the client's answer to the task's question, once it has come.
	Input wire.Value
}

// Jobs holds a server's tasks. They move on when they are polled, so that no test depends on time.
type Jobs struct {
	// NewID names a task.
	NewID func() string
	// IsTask says which calls are answered with a task, and refused without the extension.
	IsTask func(r *Request) bool
	// Advance is called before each poll of a task that has not ended.
	Advance func(*Job)

	mu   sync.Mutex
	byID map[string]*Job
}

// TaskExtension makes the server modern, with a TaskTool that runs only as a task. By
// default a task asks one question, and completes on the second poll after its answer.
func TaskExtension(s *Server) *Jobs {
	Modern(s)
	s.Capabilities["extensions"] = wire.Map{string(spec.Tasks): wire.Map{}}
	s.Tools = append(s.Tools, NewTool(TaskTool, nil, func(*Request, wire.Value) wire.Map {
		return Text("All is well.")
	}))
	j := &Jobs{NewID: rand.Text, Advance: askAndEnd, byID: map[string]*Job{}, IsTask: func(r *Request) bool {
		return r.Params.Get("name").Str() == TaskTool
	}}
	s.Intercept("tools/call", j.create)
	s.Methods["tasks/get"], s.Methods["tasks/update"] = j.serve(j.get), j.serve(update)
	s.Methods["tasks/cancel"] = j.serve(func(_ *Request, job *Job) wire.Map {
		if !job.ended() {
			job.Set(spec.TaskCancelled, nil)
		}
		return wire.Map{}
	})
	s.Methods["subscriptions/listen"] = j.listen
	return j
}

// Set gives the task a status, and the members that go with it.
func (job *Job) Set(status string, members wire.Map) {
	delete(job.Task, "inputRequests")
	job.Task["status"] = status
	maps.Copy(job.Task, members)
}

// End ends the task with the call's response.
func (job *Job) End() {
	if failure, failed := job.Response["error"]; failed {
		job.Set(spec.TaskFailed, wire.Map{"error": failure, "statusMessage": "The call failed."})
	} else {
		job.Set(spec.TaskCompleted, wire.Map{"result": job.Response["result"]})
	}
}

func (job *Job) ended() bool { return spec.TaskEnded(wire.JSON(wire.Encode(job.Task))) }

func askAndEnd(job *Job) {
	switch {
	case !job.Input.Exists():
		job.Set(spec.InputRequired, wire.Map{"inputRequests": wire.Map{"who": nameForm()}})
	case job.Task["status"] == spec.InputRequired:
		job.Set(spec.TaskWorking, nil)
	default:
		job.End()
	}
}

func needsTasks(r *Request) wire.Map {
	return r.Fail(spec.CodeMissingCapability, "The tasks extension is needed",
		wire.Map{"requiredCapabilities": wire.Map{"extensions": wire.Map{string(spec.Tasks): wire.Map{}}}})
}

func (j *Jobs) create(r *Request, next Handler) wire.Map {
	if !j.IsTask(r) {
		return next(r)
	}
	if !spec.Tasks.In(r.Client) {
		return needsTasks(r)
	}
	const then = "2026-07-28T10:30:00Z"
	job := &Job{Response: next(r)}
	j.mu.Lock()
	defer j.mu.Unlock()
	id := j.NewID()
	job.Task = wire.Map{"taskId": id, "status": spec.TaskWorking, "createdAt": then, "lastUpdatedAt": then,
		"ttlMs": nil, "pollIntervalMs": 1}
	j.byID[id] = job
	created := maps.Clone(job.Task)
	created["resultType"] = spec.TaskType
	return r.Result(created)
}

func (j *Jobs) serve(known func(*Request, *Job) wire.Map) Handler {
	return func(r *Request) wire.Map {
		j.mu.Lock()
		defer j.mu.Unlock()
		switch job := j.byID[r.Params.Get("taskId").Str()]; {
		case !spec.Tasks.In(r.Client):
			return needsTasks(r)
		case job == nil:
			return r.Fail(spec.CodeInvalidParams, "Unknown task")
		default:
			return r.Result(known(r, job))
		}
	}
}

func (j *Jobs) get(_ *Request, job *Job) wire.Map {
	if job.Polls++; !job.ended() {
		j.Advance(job)
	}
	return maps.Clone(job.Task)
}

func update(r *Request, job *Job) wire.Map {
	if answer := r.Params.Get("inputResponses", "who"); answer.Exists() {
		job.Input = answer
	}
	return wire.Map{}
}

// listen tells of each task's state once.
func (j *Jobs) listen(r *Request) wire.Map {
	ids := r.Params.Get("notifications", "taskIds")
	if !ids.Exists() {
		return NotFound(r)
	}
	if !spec.Tasks.In(r.Client) {
		return needsTasks(r)
	}
	var states []wire.Map
	j.mu.Lock()
	for _, id := range ids.Strings() {
		if job := j.byID[id]; job != nil {
			states = append(states, maps.Clone(job.Task))
		}
	}
	j.mu.Unlock()
	r.Acknowledge(wire.Map{"taskIds": ids})
	for _, state := range states {
		r.Publish(spec.TaskNotification, state)
	}
	return Hang(r)
}
