package rule

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// InScope reports whether traffic in a revision is the rule's to judge.
func (p *Pass) InScope(revision spec.Revision) bool {
	return revision.Within(p.scope.Since, p.scope.Until) || (revision == "" && p.scope.Locked)
}

func keep[T any](all []T, wanted func(T) bool) []T {
	var kept []T
	for _, v := range all {
		if wanted(v) {
			kept = append(kept, v)
		}
	}
	return kept
}

// Exchanges returns those that the rule's Needs name, or all for the zero Need.
// It leaves out barriers, throttled requests and other revisions. Given steps,
// it returns only those; without, it leaves out a probe's controls too.
func (p *Pass) Exchanges(steps ...string) []*view.Exchange {
	need := p.rule.Needs
	return keep(p.Traffic.Exchanges, func(x *view.Exchange) bool {
		byProbe := slices.Contains(need.Probes, x.Probe)
		switch {
		case x.Throttled(), x.Conn.Transport != evidence.Fetch && !p.InScope(x.Revision):
			return false
		case len(steps) > 0 && !slices.Contains(steps, x.Step):
			return false
		case len(steps) == 0 && (x.Step == spec.StepBarrier || (byProbe && x.Step == spec.StepControl)):
			return false
		}
		return byProbe || (!x.Irregular && slices.Contains(need.Methods, x.Method)) ||
			len(need.Probes)+len(need.Methods) == 0
	})
}

// Messages returns the server's messages in scope: all, or the requests and
// notifications with one of the given methods.
func (p *Pass) Messages(methods ...string) []*view.Message {
	return keep(p.Traffic.Messages, func(m *view.Message) bool {
		return p.InScope(m.Revision) && (len(methods) == 0 || slices.Contains(methods, m.Method))
	})
}

// Conns returns the MCP connections in scope.
func (p *Pass) Conns() []*view.Conn {
	return keep(p.Traffic.Conns, func(c *view.Conn) bool {
		return c.Transport != evidence.Fetch && p.InScope(c.Revision)
	})
}

// Listings returns the walks through a list that are in scope.
func (p *Pass) Listings(list spec.List) []*view.Listing {
	return keep(p.Traffic.Listings(list), func(l *view.Listing) bool { return p.InScope(l.Pages[0].Revision) })
}

// Items returns each distinct definition in a list that is in scope, cited in
// a revision that is. If there is none, the rule is not applicable.
func (p *Pass) Items(list spec.List) []*view.Item {
	var items []*view.Item
	for _, it := range p.Traffic.Items(list) {
		if first := slices.IndexFunc(it.Pages, func(x *view.Exchange) bool {
			return p.InScope(x.Revision)
		}); first == 0 {
			items = append(items, it)
		} else if first > 0 {
			items = append(items, &view.Item{List: list, Name: it.Name, JSON: it.JSON, Pages: it.Pages[first:]})
		}
	}
	if len(items) == 0 && len(p.Listings(list)) > 0 {
		p.NotApplicable("the server lists no " + list.Noun)
	}
	return items
}

// Notes returns what the probes in the rule's Needs wrote down under a name.
func (p *Pass) Notes(name string) []*evidence.Event {
	return keep(p.Traffic.Events(evidence.Note), func(e *evidence.Event) bool {
		return e.Step == name && slices.Contains(p.rule.Needs.Probes, spec.Probe(e.Probe))
	})
}

// Subject names an exchange by its method and step.
func Subject(x *view.Exchange) string {
	return strings.TrimSpace(cmp.Or(x.Method, x.HTTP.Method) + " " + x.Step)
}
