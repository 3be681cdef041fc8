package message

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// sentBefore returns what the client had sent on a connection before an event.
func sentBefore(c *view.Conn, seq int) []*view.Exchange {
	end := c.SentBefore(seq)
	return c.Exchanges[:end]
}

// maxBarriers is how many barriers may stand between a stimulus and its effect.
const maxBarriers = 3

// provoked reports whether a frame came in reaction to something that no
// well-behaved client sends.
func provoked(f *view.Frame) bool {
	if f.Via != nil && f.Via.Request.IsRequest() {
		return f.Via.Irregular
	}
	sent := sentBefore(f.Conn, f.Event.Seq)
	for _, x := range slices.Backward(sent[max(0, len(sent)-maxBarriers-1):]) {
		if x.Step != spec.StepBarrier {
			return x.Irregular
		}
	}
	return false
}

// harm is the severity of a malformed message: an error, unless only a broken
// client gets to see it, or the HTTP status has already said all that matters.
func harm(m *view.Message) rule.Severity {
	switch x := m.To; {
	case x != nil && (x.Irregular || x.HTTP.Status >= 400 && !x.Revision.IsModern()),
		x == nil && m.IsResponse() && provoked(m.Frame):
		return rule.Info
	default:
		return rule.Error
	}
}

// whereBinding is for a fault that matters in every revision, though only some spell it out.
func whereBinding(r spec.Requirement, revision spec.Revision) spec.Requirement {
	if r.Binds(revision) {
		return r
	}
	return rule.NoRequirement
}

// describe names a message in a sentence.
func describe(m *view.Message) string {
	switch {
	case m.To != nil && m.To.Method != "":
		return "the answer to " + wire.Brief(m.To.Method)
	case m.IsResponse():
		return "a response"
	case m.Method != "":
		return wire.Brief(m.Method)
	}
	return "a message"
}

// itemMethods are those that are called with one item of a list.
var itemMethods = map[string]spec.List{"tools/call": spec.Tools, "resources/read": spec.Resources,
	"prompts/get": spec.Prompts}

// subjectOf names the item that a request is for, or else its method.
func subjectOf(x *view.Exchange) string {
	list, forItem := itemMethods[x.Method]
	if name := x.Request.Params.Get(list.Key).Str(); forItem && name != "" && x.Probe != spec.ProbeUnknownItem {
		return list.Noun + ":" + name
	}
	return x.Method
}

// subject names what a message is about.
func subject(m *view.Message) string {
	if m.To == nil {
		return wire.Brief(m.Method)
	}
	return subjectOf(m.To)
}
