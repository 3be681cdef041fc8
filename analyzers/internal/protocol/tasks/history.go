package tasks

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// history is one task: the call that it answered, and the client's later requests about it.
type history struct {
	created  *view.Exchange
	requests []*view.Exchange
}

func (h *history) id() wire.Value { return h.created.Reply.Result.Get("taskId") }

func (h *history) subject() string { return toolOf(h.created) }

func toolOf(x *view.Exchange) string { return "tool:" + x.Request.Params.Get("name").Str() }

// histories has each task that a client with the extension was given. If two have one
// id, a request is about the later.
var histories = rule.Shared(func(t *view.Traffic) (all []*history) {
	type key struct {
		conn *view.Conn
		id   string
	}
	byID := map[key]*history{}
	for _, x := range t.Exchanges {
		h := byID[key{x.Conn, x.Request.Params.Get("taskId").Str()}]
		switch {
		case x.GotTask() && spec.Tasks.In(x.Client()):
			h = &history{created: x}
			if all = append(all, h); h.id().Is(wire.String) {
				byID[key{x.Conn, h.id().Str()}] = h
			}
		case h != nil && slices.Contains(spec.TaskMethods, x.Method) && !x.Irregular && !x.Throttled():
			h.requests = append(h.requests, x)
		}
	}
	return all
})

// tasks returns the histories, and says why a rule has nothing to judge if there is none.
func tasks(p *rule.Pass) []*history {
	ev := p.Traffic.Evidence
	switch {
	case len(histories(p)) > 0:
	case !p.Traffic.Whole():
		p.NotMeasured("the traffic holds no task")
	case !slices.Contains(ev.Consent, evidence.EffectCall):
		p.NotMeasured(rule.NeedsCalls)
	case !slices.Contains(ev.Consent, evidence.EffectMutate):
		p.NotMeasured("no read-only tool answered with a task; the others need " + string(evidence.SettingMutating))
	default:
		p.NotMeasured("no tool answered made-up input with a task: to try real input, use " +
			string(evidence.SettingSamples))
	}
	return histories(p)
}
