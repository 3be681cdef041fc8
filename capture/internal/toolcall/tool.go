// Package toolcall is how probes call a server's tools: which ones the user's
// consent covers, with what input, and to what end.
package toolcall

import (
	"fmt"
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Limits of one probe's walk through the tools.
const (
	maxTools = 200
	maxWalk  = time.Minute
)

// Tool is one definition in the session's catalog.
type Tool struct {
	Name string
	JSON wire.Value
	// Known holds arguments that the tool is known to take. They replace made-up ones.
	Known wire.Map
}

// Schema returns the tool's input schema.
func (t Tool) Schema() wire.Value { return t.JSON.Get("inputSchema") }

// TaskSupport returns "required", "optional", "forbidden" or nothing.
func (t Tool) TaskSupport() string { return t.JSON.Get("execution", "taskSupport").Str() }

// Sampled returns the tool of a call that the user wrote down, whatever it
// looks like. One that is not listed has no JSON. In a run with sample calls,
// the other probes get only the tools that were asked for here.
func Sampled(s *probe.Session, name string) Tool {
	s.Note(spec.NoteSampledTool, name)
	for _, listed := range s.Catalog[spec.Tools] {
		if listed.Get("name").Str() == name {
			return Tool{Name: name, JSON: listed}
		}
	}
	return Tool{Name: name}
}

// ReadOnly returns the tools that look read-only, if the user lets tools be called.
func ReadOnly(s *probe.Session) []Tool {
	if !slices.ContainsFunc([]evidence.Effect{evidence.EffectCall, evidence.EffectMutate, evidence.EffectFuzz},
		s.Allows) {
		return nil
	}
	return permitted(s, true)
}

// Mutating returns all the other tools, if the user lets data be changed.
func Mutating(s *probe.Session) []Tool {
	if !s.Allows(evidence.EffectMutate) {
		return nil
	}
	return permitted(s, false)
}

func permitted(s *probe.Session, readOnly bool) []Tool {
	var tools []Tool
	harmless := map[string]bool{}
	var sampled map[string]bool
	if s.Allows(evidence.EffectSample) {
		sampled = Noted(s, spec.NoteSampledTool)
	}
	for _, listed := range s.Catalog[spec.Tools] {
		t := Tool{Name: listed.Get("name").Str(), JSON: listed}
		// Of a name that is listed twice, nobody knows which definition would run.
		before, repeated := harmless[t.Name]
		harmless[t.Name] = toolname.LooksReadOnly(listed) && (before || !repeated)
		if !repeated && t.Name != "" && (sampled == nil || sampled[t.Name]) {
			tools = append(tools, t)
		}
	}
	return slices.DeleteFunc(tools, func(t Tool) bool { return harmless[t.Name] != readOnly })
}

// Each visits tools with the server alive, and passes over those that were too
// slow earlier in the run. Past a limit it aborts the probe. With no tool at all
// it ends the probe as skipped or inapplicable.
func Each(s *probe.Session, tools []Tool, visit func(Tool)) {
	if len(tools) == 0 {
		None(s)
		return
	}
	// A share of what is left keeps slow tools from using up the whole run.
	allowed := maxWalk
	if end, bounded := s.Ctx.Deadline(); bounded {
		allowed = min(allowed, time.Until(end)/4)
	}
	slow, began := Noted(s, spec.NoteSlowTool), time.Now()
	for i, t := range tools {
		switch {
		case i == maxTools:
			s.Abort(fmt.Sprintf("only the first %d of %d tools were tried, which is the limit", maxTools, len(tools)))
		case time.Since(began) > allowed:
			s.Abort(fmt.Sprintf("only %d of %d tools were tried within the limit of %s", i, len(tools),
				allowed.Round(time.Second)))
		case slow[t.Name]:
			continue
		case !s.EnsureConnected():
			s.Abort("the server could not be started again")
		default:
			visit(t)
			continue
		}
		return
	}
}

// None ends a probe that has no tool to call, and says what would give it one.
func None(s *probe.Session) {
	switch {
	case len(s.Catalog[spec.Tools]) == 0:
		s.Inapplicable("the server lists no tool")
	case s.Allows(evidence.EffectSample):
		s.Skip("none of the tools that the sample calls name is fit for it")
	case !s.Allows(evidence.EffectMutate) && len(permitted(s, false)) > 0:
		s.Skip("no tool that looks read-only is fit for it; the others need " + string(evidence.SettingMutating))
	default:
		s.Inapplicable("no tool is fit for it")
	}
}

// Noted returns the tools that the run has written down under a note's name.
func Noted(s *probe.Session, name string) map[string]bool {
	noted := map[string]bool{}
	for _, e := range s.Log.Evidence().Events {
		if e.Kind == evidence.Note && e.Step == name {
			noted[e.Data] = true
		}
	}
	return noted
}
