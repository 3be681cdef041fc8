package call

import (
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// asking visits the calls of a few tools that asked for input.
func (v *survey) asking(s *probe.Session, n int, visit func(toolcall.Call)) {
	switch {
	case !s.Allows(evidence.EffectCall):
		s.Skip("needs " + string(evidence.SettingCalls) + " too")
	case len(v.asked) == 0 && len(v.worked) > 0:
		s.Inapplicable("no tool that was called asks for input")
	default:
		each(s, first(n, v.asked, nil), visit)
	}
}

func (v *survey) bareClient(s *probe.Session) {
	v.asking(s, fewTools, func(c toolcall.Call) {
		c.Meta = wire.Map{spec.MetaCapabilities: wire.Map{}}
		c.Once(s)
	})
}

// retry is the harmless answer to an input_required result, for a probe to change.
type retry struct {
	toolcall.Call
	asked wire.Value
}

// ask calls anew for each retry, since a requestState may be good for one only.
func ask(s *probe.Session, c toolcall.Call) (retry, bool) {
	c.Step = spec.StepAsk
	reply := c.Once(s)
	c.Params = s.WithInput(nil, reply.Result)
	return retry{c, reply.Result}, probe.NeedsInput(reply)
}

// answer replaces the response to each request for which one is given.
func (r *retry) answer(response func(request wire.Value) any) (changed bool) {
	responses, _ := r.Params["inputResponses"].(wire.Map)
	for key, request := range r.asked.Get("inputRequests").Members() {
		if given := response(request); given != nil && responses != nil {
			responses[key], changed = given, true
		}
	}
	return changed
}

// variations each change a retry, and report whether it gave them anything to change.
var variations = []struct {
	step      string
	irregular bool
	change    func(*probe.Session, *retry) bool
}{
	{spec.StepControl, false, func(*probe.Session, *retry) bool { return true }},
	{spec.StepDismissed, false, func(_ *probe.Session, r *retry) bool {
		return r.answer(func(request wire.Value) any {
			if request.Get("method").Str() != "elicitation/create" {
				return nil
			}
			return wire.Map{"action": "cancel"}
		})
	}},
	{spec.StepExtra, true, func(_ *probe.Session, r *retry) bool {
		responses, _ := r.Params["inputResponses"].(wire.Map)
		r.Params["inputResponses"] = with(responses, "probetape-unasked", wire.Map{"action": "decline"})
		return true
	}},
	{spec.StepMissing, true, func(_ *probe.Session, r *retry) bool {
		r.Params["inputResponses"] = wire.Map{}
		return r.asked.Get("inputRequests").Len() > 0
	}},
	{spec.StepMistyped, true, func(_ *probe.Session, r *retry) bool {
		return r.answer(func(wire.Value) any { return 7 })
	}},
	{spec.StepAlteredState, true, alterState},
	{spec.StepMovedState, true, moveState},
}

func (v *survey) roundTrips(s *probe.Session) {
	v.asking(s, fewTools, func(c toolcall.Call) {
		for _, variation := range variations {
			r, asked := ask(s, c)
			if !asked {
				return
			}
			r.Step, r.Irregular = variation.step, variation.irregular
			if variation.change(s, &r) && !r.Once(s).Answered {
				return
			}
		}
	})
}

// alterState changes the middle: base64 has spare bits in its last character.
func alterState(_ *probe.Session, r *retry) bool {
	state := []rune(r.asked.Get("requestState").Str())
	if len(state) == 0 {
		return false
	}
	if middle := &state[len(state)/2]; *middle == '0' {
		*middle = '1'
	} else {
		*middle = '0'
	}
	r.Params["requestState"] = string(state)
	return true
}

func moveState(s *probe.Session, r *retry) bool {
	other, differs := otherArguments(s, r.Call)
	r.Arguments = other
	return differs && r.asked.Get("requestState").Str() != ""
}

// badFormAnswer says yes in the user's name, which no other probe does.
func (v *survey) badFormAnswer(s *probe.Session) {
	v.asking(s, fewTools, func(c toolcall.Call) {
		if control, asked := ask(s, c); asked {
			control.Step = spec.StepControl
			control.Once(s)
		}
		r, asked := ask(s, c)
		if asked && r.answer(func(request wire.Value) any {
			for name, field := range request.Get("params", "requestedSchema", "properties").Members() {
				if field.Has("type") {
					return wire.Map{"action": "accept", "content": wire.Map{name: wrongField(field)}}
				}
			}
			return nil
		}) {
			irregular(r.Call, spec.StepMistyped).Once(s)
		}
	})
}

// wrongField is a value that a form may hold, and that this field may not.
func wrongField(field wire.Value) any {
	if field.Get("type").Str() == "array" {
		return true
	}
	return []string{"wrong", "type"}
}

func (v *survey) retryElsewhere(s *probe.Session) {
	v.asking(s, 1, func(c toolcall.Call) {
		for _, step := range []string{spec.StepControl, spec.StepOther} {
			r, asked := ask(s, c)
			if r.Step = step; asked && (step == spec.StepControl || s.Reconnect()) {
				r.Once(s)
			}
		}
	})
}
