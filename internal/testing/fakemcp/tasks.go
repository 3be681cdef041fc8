package fakemcp

import (
	"crypto/rand"
	"maps"
	"slices"
	"sync"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// TaskTool is the tool that Tasks adds.
const TaskTool = "get_report"

// taskStore holds tasks that work until their result is asked for, so that no
// test depends on time.
type taskStore struct {
	mu      sync.Mutex
	order   []string
	status  map[string]string
	results map[string]wire.Map
}

// Tasks makes the server speak 2025-11-25 alone, with a tool that runs only as a task.
func Tasks(s *Server) {
	s.Revisions = []spec.Revision{spec.Rev20251125}
	s.Capabilities["tasks"] = wire.Map{"list": wire.Map{}, "cancel": wire.Map{},
		"requests": wire.Map{"tools": wire.Map{"call": wire.Map{}}}}
	report := NewTool(TaskTool, nil, func(*Request, wire.Value) wire.Map { return Text("All is well.") })
	report.Definition["execution"] = wire.Map{"taskSupport": "required"}
	s.Tools = append(s.Tools, report)

	store := &taskStore{status: map[string]string{}, results: map[string]wire.Map{}}
	s.Intercept("tools/call", store.create)
	s.Methods["tasks/list"] = store.list
	s.Methods["tasks/get"] = store.serve(func(r *Request, id string) wire.Map { return r.Result(store.describe(id)) })
	s.Methods["tasks/result"] = store.serve(store.result)
	s.Methods["tasks/cancel"] = store.serve(store.cancel)
}

func (t *taskStore) describe(id string) wire.Map {
	const then = "2025-11-25T10:30:00Z"
	return wire.Map{"taskId": id, "status": t.status[id], "createdAt": then, "lastUpdatedAt": then, "ttl": nil}
}

func (t *taskStore) create(r *Request, next Handler) wire.Map {
	response := next(r)
	result, served := response["result"].(wire.Map)
	switch required := r.Params.Get("name").Str() == TaskTool; {
	case served && required != r.Params.Has("task"):
		return r.Fail(spec.CodeMethodNotFound, "The call goes against the tool's taskSupport")
	case !served || !required:
		return response
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	id := rand.Text()
	t.order, t.status[id], t.results[id] = append(t.order, id), "working", result
	return r.Result(wire.Map{"task": t.describe(id)})
}

func (t *taskStore) serve(known func(r *Request, id string) wire.Map) Handler {
	return func(r *Request) wire.Map {
		t.mu.Lock()
		defer t.mu.Unlock()
		if id := r.Params.Get("taskId").Str(); t.status[id] != "" {
			return known(r, id)
		}
		return r.Fail(spec.CodeInvalidParams, "Unknown task")
	}
}

func (t *taskStore) result(r *Request, id string) wire.Map {
	if t.status[id] == "cancelled" {
		return r.Fail(spec.CodeInvalidParams, "The task was cancelled")
	}
	t.status[id] = "completed"
	result := maps.Clone(t.results[id])
	result["_meta"] = wire.Map{spec.MetaRelatedTask: wire.Map{"taskId": id}}
	return r.Result(result)
}

func (t *taskStore) cancel(r *Request, id string) wire.Map {
	if t.status[id] != "working" {
		return r.Fail(spec.CodeInvalidParams, "The task has ended")
	}
	t.status[id] = "cancelled"
	return r.Result(t.describe(id))
}

// list has pages of two tasks, and its cursor is the id of a page's first.
func (t *taskStore) list(r *Request) wire.Map {
	const pageSize = 2
	t.mu.Lock()
	defer t.mu.Unlock()
	rest := t.order
	if cursor := r.Params.Get("cursor"); cursor.Exists() {
		at := slices.Index(rest, cursor.Str())
		if at < 0 {
			return r.Fail(spec.CodeInvalidParams, "Unknown cursor")
		}
		rest = rest[at:]
	}
	page := []wire.Map{}
	for _, id := range rest[:min(len(rest), pageSize)] {
		page = append(page, t.describe(id))
	}
	result := wire.Map{"tasks": page}
	if len(rest) > pageSize {
		result["nextCursor"] = rest[pageSize]
	}
	return r.Result(result)
}
