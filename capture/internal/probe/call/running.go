package call

import (
	"cmp"
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/internal/protocol/spec"
)

const (
	// slowCall is long enough for another message to arrive while the tool runs.
	slowCall = 250 * time.Millisecond
	// maxHeadStart bounds the time that a call gets to reach its tool.
	maxHeadStart = 100 * time.Millisecond
)

// bySpeed returns the tools that worked in one request, the slowest first.
func (v *survey) bySpeed() []toolcall.Tool {
	tools := slices.DeleteFunc(slices.Clone(v.worked), func(t toolcall.Tool) bool {
		return t.TaskSupport() == "required" || v.hasAsked(t)
	})
	// Fast tools keep their order, so that each run makes the same calls.
	rank := func(t toolcall.Tool) time.Duration { return v.took[t.Name].Truncate(slowCall) }
	slices.SortStableFunc(tools, func(a, b toolcall.Tool) int { return cmp.Compare(rank(b), rank(a)) })
	return tools
}

func (v *survey) isSlow(t toolcall.Tool) bool { return v.took[t.Name] >= slowCall }

// overlappable returns the fastest of the slow tools, or else any that worked.
func (v *survey) overlappable() []toolcall.Tool {
	tools := v.bySpeed()
	if slow := first(len(tools), tools, v.isSlow); len(slow) > 0 {
		return slow[len(slow)-1:]
	}
	return first(1, tools, nil)
}

// letRun gives a slow call the time to reach its tool.
func (v *survey) letRun(t toolcall.Tool, call *conn.Pending) {
	if v.isSlow(t) {
		call.Wait(min(v.took[t.Name]/4, maxHeadStart))
	}
}

// duringCall tries several tools, since it is often one handler that holds a server up.
func (v *survey) duringCall(s *probe.Session) {
	slow := first(fewTools, v.bySpeed(), v.isSlow)
	if len(slow) == 0 && len(v.worked) > 0 {
		s.Inapplicable("every tool that worked answers at once")
		return
	}
	each(s, slow, func(c toolcall.Call) {
		c.Step = spec.StepRunning
		call := s.Start(c.Out(s))
		v.letRun(c.Tool, call)
		ping := s.Start(conn.Out{Step: spec.StepBeside, Body: s.Encode(s.Trivial(), nil)})
		c.Wait(s, call)
		s.Await(ping)
	})
}

// cancelRunning outlasts the cancelled call with two others, since a server may
// fail only when the work that it could not stop comes to its end.
func (v *survey) cancelRunning(s *probe.Session) {
	each(s, v.overlappable(), func(c toolcall.Call) {
		c.Step = spec.StepRunning
		cancelled := s.Start(c.Out(s))
		c.Step = spec.StepBeside
		beside := s.Start(c.Out(s))
		v.letRun(c.Tool, cancelled)
		toolcall.Cancel(s, cancelled, "the user stopped it")
		defer cancelled.Close()
		// A server that takes calls in turn needs the time of both.
		c.Timeout = 2 * s.Timeout
		if c.Wait(s, beside).Answered {
			c.Step = spec.StepAfter
			c.Wait(s, s.Start(c.Out(s)))
			s.Barrier()
		}
	})
}
