package call

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var allCalls = rule.Shared((*view.Traffic).ToolCalls)

// calls returns the calls in scope that some probes made.
func calls(p *rule.Pass, probes ...spec.Probe) []*view.ToolCall {
	return slices.DeleteFunc(slices.Clone(allCalls(p)), func(c *view.ToolCall) bool {
		return !p.InScope(c.First.Revision) || !slices.Contains(probes, c.First.Probe)
	})
}

// workedCalls returns the regular calls in scope that have a result without
// isError, whoever made them.
func workedCalls(p *rule.Pass) []*view.ToolCall {
	return slices.DeleteFunc(slices.Clone(allCalls(p)), func(c *view.ToolCall) bool {
		return !p.InScope(c.First.Revision) || c.First.Irregular || c.Last.Irregular || !c.Worked()
	})
}

type toolKey struct {
	revision spec.Revision
	name     string
}

// definitions holds each tool's definition in each revision. It is nil for a
// tool that was listed in two ways, since either may have been in force.
var definitions = rule.Shared(func(t *view.Traffic) map[toolKey]*view.Item {
	all := map[toolKey]*view.Item{}
	for _, it := range t.Items(spec.Tools) {
		for _, page := range it.Pages {
			key := toolKey{page.Revision, it.Name}
			if other, listed := all[key]; !listed {
				all[key] = it
			} else if other != nil && !sameSchemas(other.JSON, it.JSON) {
				all[key] = nil
			}
		}
	}
	return all
})

func sameSchemas(a, b wire.Value) bool {
	return a.Get("inputSchema").Equal(b.Get("inputSchema")) && a.Get("outputSchema").Equal(b.Get("outputSchema"))
}

// definition returns that of the called tool, or Missing.
func definition(p *rule.Pass, c *view.ToolCall) wire.Value {
	if it := definitions(p)[toolKey{c.First.Revision, c.Name}]; it != nil {
		return it.JSON
	}
	return wire.Value{}
}

// tool names the tool that a request calls, as a subject.
func tool(x *view.Exchange) string { return "tool:" + x.Request.Params.Get("name").Str() }

// worked reports whether the answer to one request is a tool's final result, and no failure.
func worked(x *view.Exchange) bool { return (&view.ToolCall{First: x, Last: x}).Worked() }

// concluded reports whether a call got an answer that shows how the server treats
// it, and otherwise says why the rule is undecided. Silence is not a refusal.
func concluded(p *rule.Pass, x *view.Exchange) bool {
	if !answers.Decisive(p, x) {
		return false
	}
	if !x.Answered() && (!x.Refused() || x.HTTP.Status >= httpspec.StatusInternalServerError) {
		p.Undecided("the call got " + x.Outcome())
		return false
	}
	return true
}

// worksOtherwise reports whether a correct call of a tool worked, without which its
// failure on a wrong one shows nothing. If not, it says that the rule is undecided.
func worksOtherwise(p *rule.Pass, c *view.ToolCall) bool {
	works := workingTools(p)[toolKey{c.First.Revision, strings.ToLower(c.Name)}]
	if !works {
		p.Undecided("no correct call of the tool worked, so a refusal shows nothing")
	}
	return works
}

// workingTools holds, by their names in lower case, the tools that worked on a correct call.
var workingTools = rule.Shared(func(t *view.Traffic) map[toolKey]bool {
	working := map[toolKey]bool{}
	for _, c := range t.ToolCalls() {
		if !c.First.Irregular && answers.DidItsWork(c) {
			working[toolKey{c.First.Revision, strings.ToLower(c.Name)}] = true
		}
	}
	return working
})

// variant is a request that a probe changed, with the unchanged one before it.
type variant struct {
	*view.Exchange
	control *view.Exchange
}

// failsLikeControl reports whether the tool gave one failure for both requests, so
// that it may never have looked at the change. It then says that the rule is undecided.
func (v variant) failsLikeControl(p *rule.Pass) bool {
	alike := v.Reply.Result.Get("isError").True() &&
		v.Reply.Result.Get("content").Equal(v.control.Reply.Result.Get("content"))
	if alike {
		p.Undecided("the tool failed in the same way on the correct retry")
	}
	return alike
}

// variants returns the rule's calls with some steps that follow a control of
// the same tool, where both were answered.
func variants(p *rule.Pass, steps ...string) (all []variant) {
	controls := map[string]*view.Exchange{}
	for _, x := range p.Exchanges(append(steps, spec.StepControl)...) {
		switch control := controls[tool(x)]; {
		case !concluded(p, x):
		case x.Step == spec.StepControl:
			controls[tool(x)] = x
		case control != nil:
			all = append(all, variant{x, control})
		}
	}
	return all
}
