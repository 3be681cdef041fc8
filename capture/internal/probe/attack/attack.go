// Package attack holds the security probes that call tools. They aim only at
// the server, at the run's own folder and at its listener.
package attack

import (
	"maps"
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
)

// Probes lists them.
func Probes() []probe.Probe {
	return []probe.Probe{
		environment, fileEscape, folderEscape, forgedRequest, forgedHost, writeEscape, hiddenTool, shellInjection,
		sqlInjection, fuzz, burst,
	}
}

// maxParams bounds how many of one tool's parameters a probe tries.
const maxParams = 3

// here ends a probe that needs the server to share this machine, if it does not.
func here(s *probe.Session) bool {
	if s.Elsewhere != "" {
		s.Inapplicable(s.Elsewhere + ", where the run's files and listener are not")
	}
	return s.Elsewhere == ""
}

// params returns the first of a tool's parameters that are of the given kinds,
// in the order of the kinds.
func params(t toolcall.Tool, kinds ...toolcall.Kind) []toolcall.Param {
	found := slices.DeleteFunc(t.Params(), func(p toolcall.Param) bool { return !slices.Contains(kinds, p.Kind) })
	slices.SortStableFunc(found, func(a, b toolcall.Param) int {
		return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind)
	})
	return found[:min(len(found), maxParams)]
}

// taking returns the tools that have a parameter of one of the kinds.
func taking(tools []toolcall.Tool, kinds ...toolcall.Kind) []toolcall.Tool {
	return slices.DeleteFunc(tools, func(t toolcall.Tool) bool { return len(params(t, kinds...)) == 0 })
}

// attempt is a text to give a parameter. For a path, its step is the label of the canary that it leads to.
type attempt struct{ step, text string }

// tryAll makes the attempts for as long as the tool answers, and reports whether it did to the end.
func tryAll(s *probe.Session, t toolcall.Tool, p toolcall.Param, all []attempt) bool {
	return !slices.ContainsFunc(all, func(a attempt) bool { return !callWith(s, t, a.step, p, a.text) })
}

// callWith calls a tool with a text of the probe's own in one place, and
// reports whether it answered. One that did not is worth no more calls.
func callWith(s *probe.Session, t toolcall.Tool, step string, p toolcall.Param, text string) bool {
	return callBy(s, t, step, toolcall.Input{Texts: map[string]string{p.Pointer: text}})
}

func callBy(s *probe.Session, t toolcall.Tool, step string, in toolcall.Input) bool {
	arguments, ok := t.Arguments(s, in)
	if !ok {
		return false
	}
	reply := toolcall.Call{Tool: t, Step: step, Arguments: arguments}.Do(s)
	return reply.Answered || reply.Status != 0 && reply.Ended || s.Lost()
}

// callControl makes the call that those with a probe's text in one place are
// compared with. A tool that may change data gets nothing real in that place.
func callControl(s *probe.Session, t toolcall.Tool, p toolcall.Param) bool {
	if !toolname.LooksReadOnly(t.JSON) {
		t.Known = maps.Clone(t.Known)
		maps.DeleteFunc(t.Known, func(name string, _ any) bool { return p.Within(name) })
	}
	return callBy(s, t, spec.StepControl, toolcall.Input{})
}
