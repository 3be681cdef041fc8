// Package call holds the probes that call tools to see whether they conform.
package call

import (
	"maps"
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// fewTools bounds the tools of a probe that is about the SDK more than the tool.
const fewTools = 3

// Probes lists them, for one run.
func Probes() []probe.Probe {
	const call, mutate, tasks = evidence.EffectCall, evidence.EffectMutate, spec.Rev20251125
	v := &survey{}
	calling := []probe.Probe{
		{ID: spec.ProbeCall, Effect: call, Phase: probe.Calls, Run: v.take},
		{ID: spec.ProbeNoArguments, Effect: call, Phase: probe.Calls, Run: v.noArguments},
		{ID: spec.ProbeOptionalInput, Effect: call, Phase: probe.Calls, Once: true, Run: v.optionalInput},
		{ID: spec.ProbeDuringCall, Effect: call, Phase: probe.Calls, Run: v.duringCall},
		{ID: spec.ProbeNameCase, Effect: call, Phase: probe.Calls, Since: spec.Rev20251125, Run: v.nameCase},
		{ID: spec.ProbeBareClient, Effect: call, Phase: probe.Calls, Since: spec.Modern, Run: v.bareClient},
		{ID: spec.ProbeTasks, Effect: call, Phase: probe.Calls, Since: tasks, Until: tasks, Run: v.readOnlyTasks},
		{ID: spec.ProbeCallMutating, Effect: mutate, Phase: probe.Intrusive, Run: callMutating},
		{ID: spec.ProbeTasksMutating, Effect: mutate, Phase: probe.Intrusive, Since: tasks, Until: tasks,
			Run: mutatingTasks},
		{ID: spec.ProbeBadArguments, Effect: call, Phase: probe.Intrusive, Run: v.badArguments},
		{ID: spec.ProbeParamHeaders, Effect: call, Phase: probe.Intrusive, Since: spec.Modern, Transports: probe.OnHTTP,
			Run: paramHeaders},
		{ID: spec.ProbeRoundTrips, Effect: call, Phase: probe.Intrusive, Since: spec.Modern, Run: v.roundTrips},
		{ID: spec.ProbeBadFormAnswer, Effect: evidence.EffectFuzz, Phase: probe.Intrusive, Since: spec.Modern,
			Run: v.badFormAnswer},
		{ID: spec.ProbeCancelRunning, Effect: call, Phase: probe.Hostile, Run: v.cancelRunning},
		{ID: spec.ProbeSameIDCall, Effect: call, Phase: probe.Hostile, Transports: probe.OnAnyHTTP, Run: v.sameIDCall},
		{ID: spec.ProbeBareCalls, Effect: call, Phase: probe.Apart, Run: v.bareCalls},
		{ID: spec.ProbeRetryElsewhere, Effect: call, Phase: probe.Apart, Since: spec.Modern, Transports: probe.OnStdio,
			Run: v.retryElsewhere},
	}
	for i := range calling {
		calling[i].Capability = spec.Tools.Capability
	}
	return append(calling, taskParam, unknownTask, sameID)
}

// survey is what came of the session's first call of each read-only tool. The
// later probes vary those calls.
type survey struct {
	worked, asked, failed []toolcall.Tool
	// took is the time to each tool's first reply.
	took map[string]time.Duration
}

func (v *survey) hasAsked(t toolcall.Tool) bool {
	return slices.ContainsFunc(v.asked, func(other toolcall.Tool) bool { return other.Name == t.Name })
}

func (v *survey) take(s *probe.Session) {
	*v = survey{took: map[string]time.Duration{}}
	callEach(s, toolcall.ReadOnly(s), func(c toolcall.Call) {
		began := time.Now()
		first := c.Begin(s)
		v.took[c.Tool.Name] = time.Since(began)
		if probe.NeedsInput(first) {
			v.asked = append(v.asked, c.Tool)
		}
		if last := c.Finish(s, first); toolcall.Worked(last) {
			v.worked = append(v.worked, c.Tool)
		} else if last.Answered {
			v.failed = append(v.failed, c.Tool)
		}
	})
}

func callMutating(s *probe.Session) {
	callEach(s, toolcall.Mutating(s), func(c toolcall.Call) { c.Do(s) })
}

// callEach also sees whether the calls change a listing.
func callEach(s *probe.Session, tools []toolcall.Tool, visit func(toolcall.Call)) {
	if len(tools) > 0 {
		defer watchListings(s)()
	}
	each(s, tools, visit)
}

// each visits the ordinary call of each tool that has one.
func each(s *probe.Session, tools []toolcall.Tool, visit func(toolcall.Call)) {
	toolcall.Each(s, tools, func(t toolcall.Tool) {
		if arguments, ok := t.Arguments(s, toolcall.Input{}); ok {
			visit(toolcall.Call{Tool: t, Arguments: arguments})
		}
	})
}

// first returns up to n of the tools that fit. Nil fits all.
func first(n int, tools []toolcall.Tool, fits func(toolcall.Tool) bool) (picked []toolcall.Tool) {
	for _, t := range tools {
		if len(picked) < n && (fits == nil || fits(t)) {
			picked = append(picked, t)
		}
	}
	return picked
}

// irregular returns the call as an irregular step.
func irregular(c toolcall.Call, step string) toolcall.Call {
	c.Step, c.Irregular = step, true
	return c
}

// with returns a copy of an object with one member set, or for nil left out.
func with(object wire.Map, name string, value any) wire.Map {
	changed := wire.Map{}
	maps.Copy(changed, object)
	if changed[name] = value; value == nil {
		delete(changed, name)
	}
	return changed
}
