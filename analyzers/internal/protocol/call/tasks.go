package call

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// sighting is one task object that the server sent.
type sighting struct {
	*view.Message
	task wire.Value
	// where is the method that it answered or came in, and "tools/call" for a new task.
	where string
}

func (s sighting) status() string { return s.task.Get("status").Str() }

func (s sighting) ended() bool { return spec.TaskEnded(s.task) }

// asked returns the earliest moment that the sighting may describe. That of a
// notification is unknown, since another stream may have overtaken it.
func (s sighting) asked() int {
	if s.To == nil {
		return 0
	}
	return s.To.Seq
}

func taskOf(c *view.Conn, holder wire.Value) onConn {
	return onConn{c, holder.Get("taskId").Canonical()}
}

// taskLog holds every sighting, and the first of each kind for each task.
type taskLog struct {
	all            []sighting
	creations      int
	created, ended map[onConn]sighting
	// fetched holds each task's answers to tasks/get, in order.
	fetched map[onConn][]sighting
}

var tasks = rule.Shared(func(t *view.Traffic) taskLog {
	log := taskLog{created: map[onConn]sighting{}, ended: map[onConn]sighting{}, fetched: map[onConn][]sighting{}}
	for _, m := range t.Messages {
		for _, s := range sightings(m) {
			id := taskOf(m.Conn, s.task)
			log.all = append(log.all, s)
			if s.where == "tools/call" {
				log.created[id], log.creations = cmp.Or(log.created[id], s), log.creations+1
			}
			if s.ended() {
				log.ended[id] = cmp.Or(log.ended[id], s)
			}
			if s.where == "tasks/get" {
				log.fetched[id] = append(log.fetched[id], s)
			}
		}
	}
	return log
})

func sightings(m *view.Message) (all []sighting) {
	where := m.Method
	if m.To != nil {
		where = m.To.Method
	}
	add := func(task wire.Value) {
		if task.Is(wire.Object) && m.Revision == spec.Rev20251125 {
			all = append(all, sighting{m, task, where})
		}
	}
	switch {
	case m.To != nil && m.To.Step == spec.StepUnknown:
	case where == "notifications/tasks/status":
		add(m.Params)
	case where == "tasks/get", where == "tasks/cancel":
		add(m.Result)
	case where == "tools/call" && !m.Result.Has("content"):
		add(m.Result.Get("task"))
	case where == "tasks/list":
		for _, task := range m.Result.Get("tasks").Items() {
			add(task)
		}
	}
	return all
}

// fetchedAfter returns the first answer to a tasks/get that was sent after an event.
func (l taskLog) fetchedAfter(id onConn, seq int) (sighting, bool) {
	fetched := l.fetched[id]
	at, _ := slices.BinarySearchFunc(fetched, seq, func(s sighting, seq int) int { return s.asked() - seq })
	if at == len(fetched) {
		return sighting{}, false
	}
	return fetched[at], true
}

// noTasks is NeverSeen for the rules about tasks, whose tools are seldom read-only.
func noTasks(p *rule.Pass, what string) {
	ev := p.Traffic.Evidence
	declared := slices.ContainsFunc(p.Conns(), func(c *view.Conn) bool { return c.Declares("tasks") })
	switch {
	case !declared && !ev.Trimmed:
		p.NotApplicable("the server does not offer tasks")
	case !ev.Recorded && len(tasks(p).created) == 0 && !slices.Contains(ev.Consent, evidence.EffectMutate) &&
		slices.ContainsFunc(p.Traffic.Items(spec.Tools), takesTasks):
		p.NotMeasured(rule.NeedsCalls + ", and " + string(evidence.SettingMutating) +
			" for a tool that is not read-only")
	default:
		p.NeverSeen(what)
	}
}

func taskSupportOf(defined wire.Value) string { return defined.Get("execution", "taskSupport").Str() }

func takesTasks(it *view.Item) bool {
	return taskSupportOf(it.JSON) == "required" || taskSupportOf(it.JSON) == "optional"
}

func runsTasks(c *view.Conn) bool { return c.Declares("tasks", "requests", "tools", "call") }

// requests returns the regular requests in scope with a method, about tasks that exist.
func requests(p *rule.Pass, method string) []*view.Exchange {
	return slices.DeleteFunc(p.Exchanges(), func(x *view.Exchange) bool {
		return x.Method != method || x.Irregular || x.Probe == spec.ProbeUnknownTask
	})
}
