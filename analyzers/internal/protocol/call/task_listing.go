package call

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// maxTasksFollowed keeps the comparison of tasks with listings linear.
const maxTasksFollowed = 100

var taskListing = &rule.Rule{
	ID:      "protocol/task-listing",
	Title:   "tasks/list has every task that tasks/get finds",
	Problem: "tasks/list leaves a task out",
	Why: "A client that has restarted finds its tasks there. One that is left out keeps running, and nobody can " +
		"stop it.",
	Fix:          "List all of the caller's tasks, finished ones too, and send nextCursor while any remain.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tasks-list-complete", "tasks-list-next-cursor"},
	Check: func(p *rule.Pass) {
		noTasks(p, "listing of tasks while a task was known to exist")
		created := slices.DeleteFunc(slices.Clone(tasks(p).all), func(s sighting) bool {
			return s.where != "tools/call"
		})
		var start *view.Exchange
		var next wire.Value
		listed, lastWhole := map[onConn]bool{}, 0
		for _, x := range requests(p, "tasks/list") {
			if cursor := x.Request.Params.Get("cursor"); !cursor.Exists() {
				start, listed = x, map[onConn]bool{}
			} else if !cursor.Equal(next) {
				start = nil
			}
			for _, task := range x.Reply.Result.Get("tasks").Items() {
				listed[taskOf(x.Conn, task)] = true
			}
			if next = x.Reply.Result.Get("nextCursor"); start == nil || start.Conn != x.Conn || !x.Succeeded() ||
				next.Str() != "" {
				continue
			}
			// A listing that was whole, and has not grown with the tasks, is a full page.
			f := rule.Finding{Subject: x.Method, Expected: "every task of the caller"}
			if lastWhole > 0 && len(listed) == lastWhole {
				f.Requirement, f.Expected = "tasks-list-next-cursor", "a nextCursor that leads to the rest"
			}
			if lastWhole = 0; judgeListing(p, created[:min(len(created), maxTasksFollowed)], listed,
				[2]*view.Exchange{start, x}, f) {
				lastWhole = len(listed)
			}
		}
	},
}

// judgeListing looks for the tasks that existed before a walk's first page and after its last.
func judgeListing(p *rule.Pass, created []sighting, listed map[onConn]bool, walk [2]*view.Exchange,
	f rule.Finding) (whole bool) {
	whole = true
	for _, s := range created {
		id := taskOf(s.Conn, s.task)
		if after, kept := tasks(p).fetchedAfter(id, walk[1].Answers[0].Seq); kept && s.Conn == walk[0].Conn &&
			s.Seq < walk[0].Seq {
			f.Observed = fmt.Sprintf("the listing lacks a task that tasks/get then found with the status %s",
				wire.Quote(after.status()))
			p.Expect(listed[id], view.Together(walk[1], after), f)
			whole = whole && listed[id]
		}
	}
	return whole
}

var taskListingExposed = &rule.Rule{
	ID:           "protocol/task-listing-exposed",
	Title:        "A server that cannot tell callers apart does not list tasks",
	Problem:      "Tasks are listed to any caller",
	Why:          "Every caller then learns the ids of all tasks, and with them their results.",
	Fix:          "Bind tasks to the caller's credential, or remove tasks.list from the capabilities.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tasks-list-needs-identity"},
	Scope:        rule.Scope{Transports: rule.OnHTTP, Capability: "tasks"},
	Needs:        rule.Probe(spec.ProbeUnknownTask),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server does not list tasks")
		for _, x := range p.Exchanges(spec.StepControl) {
			if x.Succeeded() {
				known := len(p.Traffic.Evidence.Target.Credentials) > 0 ||
					x.HTTP.RequestHeader.Get(spec.HeaderSession) != ""
				p.Expect(known, x, rule.Finding{Subject: x.Method, Observed: "tasks/list is served with neither a " +
					"credential nor a session", Expected: "no capability tasks.list"})
			}
		}
	},
}
