package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/noise"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// SameFacts reports whether two whole captures hold the same evidence, noise aside.
func SameFacts(old, now *view.Traffic) bool {
	a, b := sideOf(old, "old"), sideOf(now, "new")
	return a.Whole() && b.Whole() && maps.Equal(a.facts(), b.facts())
}

// factSheet is a capture as a set of statements, so that neither their order
// nor how often a poll or a timer repeated one counts.
type factSheet struct {
	side
	stated map[string]bool
}

func (s side) facts() map[string]bool {
	f, ev := factSheet{s, map[string]bool{}}, s.Evidence
	t := ev.Target
	f.state("target", ev.Version, t.Name, t.Transport, t.URL, t.Command, t.Elsewhere, sorted(t.Env),
		sorted(t.Credentials), sorted(ev.Consent))
	for _, c := range ev.Connections {
		f.state("connection", c.Transport, c.Revision, c.ClientCapabilities)
	}
	for _, run := range ev.Probes {
		// A server's death may be noticed just before a probe's last barrier, or
		// just after. How far the probe got shows in its exchanges.
		if run.Status == evidence.ProbeAborted {
			run.Status, run.Reason = evidence.ProbeDone, ""
		}
		f.state("probe", run.Probe, run.Status, run.Reason)
	}
	for _, x := range s.Exchanges {
		// Timing decides which barriers are needed, and which of the server's requests get a reply.
		if x.Step != spec.StepBarrier && !x.Request.IsResponse() {
			f.exchange(x)
		}
	}
	for _, m := range s.Messages {
		if m.To == nil {
			f.state("message", message(m.JSON))
		}
	}
	for _, frame := range s.Frames {
		if !frame.JSON.Exists() {
			f.state("output", noise.LogLine(frame.Text))
		}
	}
	for _, e := range ev.Events {
		switch e.Kind {
		case evidence.Send, evidence.Response, evidence.Receive, evidence.End, evidence.Close, evidence.Timeout:
		case evidence.Hit:
			f.state("hit", e.HTTP, e.Data)
		default:
			f.state(e.Kind, e.Probe, e.Step, noise.LogLine(e.Data))
		}
	}
	return f.stated
}

func sorted[T ~string](all []T) []T { return slices.Sorted(slices.Values(all)) }

func (f factSheet) exchange(x *view.Exchange) {
	request := message(x.Request.JSON)
	if !x.Request.JSON.Exists() {
		request = x.Send.Data
	}
	asked := fmt.Sprintln(x.Revision, x.Probe, x.Step, x.HTTP.Method, x.HTTP.URL, request)
	f.state(asked, headers(x.HTTP.RequestHeader), len(x.Answers))
	// Over HTTP+SSE an answer may overtake its POST's response, which the log then lacks.
	if x.Conn.Transport != evidence.SSE || !x.Answered() {
		f.state(asked, x.HTTP.Status, headers(x.HTTP.Header), plainBody(x.HTTP))
	}
	for _, answer := range x.Answers {
		// A listing is told item by item, since order decides which page has which.
		var items wire.Value
		if at := slices.IndexFunc(spec.Lists, func(l spec.List) bool { return l.Method == x.Method }); at >= 0 {
			items = answer.Result.Get(spec.Lists[at].Field)
		}
		for _, item := range items.Items() {
			f.state(x.Revision, x.Method, unordered(item))
		}
		f.state(asked, items.Kind(), items.Len(), message(answer.JSON, items))
	}
}

// plainBody returns a response's body, unless that held messages.
func plainBody(h *view.HTTP) string {
	if h.Messages != nil {
		return ""
	}
	return cmp.Or(unordered(wire.JSON(h.Body)), h.Body)
}

// message writes a message without the values of its handles, and without some
// parts. What a tool takes or returns is its own affair, and has no handles.
func message(v wire.Value, without ...wire.Value) string {
	var inside []string
	for key, member := range v.Members() {
		text := member.Kind().String()
		switch {
		case noise.IsHandle(key) || slices.Contains(without, member):
		case member.Is(wire.Object) && key != "structuredContent" && key != "arguments":
			text = message(member, without...)
		case key == "tasks":
			text = fmt.Sprint(text, member.Len())
		default:
			text = canonical(member, slices.Contains(sets, key))
		}
		inside = append(inside, wire.Encode(key)+":"+text)
	}
	if !v.Is(wire.Object) {
		return v.Canonical()
	}
	return "{" + strings.Join(sorted(inside), ",") + "}"
}

func headers(h httpspec.Header) (lines []string) {
	for name, values := range h {
		if noise.VaryingHeader(name) {
			values = nil
		}
		lines = append(lines, fmt.Sprint(name, values))
	}
	return sorted(lines)
}

func (f factSheet) state(parts ...any) { f.stated[f.noise.Generated(fmt.Sprintln(parts...))] = true }
