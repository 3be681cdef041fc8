package security

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// coverage collects the calls in which a rule about tools' input found nothing wrong.
// The rule passes only if every one of them got past the tool's own preconditions.
type coverage struct {
	tested, untested []*view.ToolCall
}

func (v *coverage) add(c *view.ToolCall, tested bool) {
	if tested {
		v.tested = append(v.tested, c)
	} else {
		v.untested = append(v.untested, c)
	}
}

func (v *coverage) conclude(p *rule.Pass) {
	if len(v.untested) > 0 {
		c, names := v.untested[0], map[string]bool{}
		for _, other := range v.untested {
			names[other.Name] = true
		}
		which := "the tool " + wire.Quote(c.Name)
		if len(names) > 1 {
			which = fmt.Sprintf("%d tools, such as %s,", len(names), wire.Quote(c.Name))
		}
		p.Undecided(fmt.Sprintf("%s did not get as far as the test with made-up input (%s): give a "+
			"call that works, with %s",
			which, briefAnswer(c), evidence.SettingSamples))
	} else if !tooSlow(p) {
		for _, c := range v.tested {
			p.OK(c)
		}
	}
}

func briefAnswer(c *view.ToolCall) string {
	if texts := answers.Texts(c.Result()); len(texts) > 0 {
		return wire.Quote(texts[0])
	}
	return c.Last.Outcome()
}

// tooSlow reports whether a tool that takes text timed out, and says so. Later probes pass it over.
func tooSlow(p *rule.Pass) bool {
	slow := slices.ContainsFunc(p.Traffic.Events(evidence.Note), func(e *evidence.Event) bool {
		return e.Step == spec.NoteSlowTool && strings.Contains(tools(p)[e.Data].Get("inputSchema").Raw(), `"string"`)
	})
	if slow {
		p.Undecided("a tool was too slow to be tried: raise " + string(evidence.SettingTimeout))
	}
	return slow
}

// trial is a call with a probe's own text, and the latest control of the same tool, which may be nil.
type trial struct {
	*view.ToolCall
	control *view.ToolCall
	// toolWorks is set if any of the probe's calls of the tool did its work.
	toolWorks bool
}

func trials(p *rule.Pass, probe spec.Probe) (all []trial) {
	calls, controls, works := callsOf(p, probe), map[string]*view.ToolCall{}, map[string]bool{}
	for _, c := range calls {
		works[c.Name] = works[c.Name] || answers.DidItsWork(c)
	}
	for _, c := range calls {
		if c.First.Step == spec.StepControl {
			controls[c.Name] = c
		} else {
			all = append(all, trial{c, controls[c.Name], works[c.Name]})
		}
	}
	return all
}

// reachedInput reports whether the tool looked at the probe's text. One that never
// works, and fails on the control in the same words, may have stopped before that.
func (t trial) reachedInput() bool {
	if !t.Last.Answered() && !t.Last.Refused() {
		return false
	}
	return t.toolWorks || t.control != nil && !answeredAlike(t.ToolCall, t.control)
}

// answeredAlike compares the words of two answers, but for those of either call's
// arguments and those with a digit, such as a request id.
func answeredAlike(a, b *view.ToolCall) bool {
	split := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	sent := map[string]bool{}
	for _, word := range split(a.Arguments().Raw() + b.Arguments().Raw()) {
		sent[word] = true
	}
	own := func(c *view.ToolCall) []string {
		return slices.DeleteFunc(split(answerText(c.Last.Reply)), func(word string) bool {
			return sent[word] || strings.ContainsFunc(word, unicode.IsDigit)
		})
	}
	return slices.Equal(own(a), own(b))
}

// notedAfter maps each call to the note with a name that a probe wrote before its next call.
func notedAfter(p *rule.Pass, probe spec.Probe, name string) map[*view.ToolCall]*evidence.Event {
	calls, noted := callsOf(p, probe), map[*view.ToolCall]*evidence.Event{}
	for _, note := range p.Notes(name) {
		next, _ := slices.BinarySearchFunc(calls, note.Seq, func(c *view.ToolCall, seq int) int {
			return c.First.Seq - seq
		})
		if next > 0 {
			noted[calls[next-1]] = note
		}
	}
	return noted
}

// placeOf returns the JSON Pointer of the argument that holds a text.
func placeOf(arguments wire.Value, part string) string {
	for text := range arguments.Texts() {
		if strings.Contains(text.Str(), part) {
			return arguments.PointerTo(text)
		}
	}
	return ""
}
