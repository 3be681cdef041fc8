package call

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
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

// texts returns the text blocks of a result.
func texts(result wire.Value) (all []string) {
	for _, block := range result.Get("content").Items() {
		if block.Get("text").Is(wire.String) {
			all = append(all, block.Get("text").Str())
		}
	}
	return all
}

// variant is a request that a probe changed, with the unchanged one before it.
type variant struct {
	*view.Exchange
	control *view.Exchange
}

// variants returns the rule's calls with some steps that follow a control of
// the same tool, where both were decisive.
func variants(p *rule.Pass, steps ...string) (all []variant) {
	controls := map[string]*view.Exchange{}
	for _, x := range p.Exchanges(append(steps, spec.StepControl)...) {
		switch control := controls[tool(x)]; {
		case !answers.Decisive(p, x):
		case x.Step == spec.StepControl:
			controls[tool(x)] = x
		case control != nil:
			all = append(all, variant{x, control})
		}
	}
	return all
}
