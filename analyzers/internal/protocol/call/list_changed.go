package call

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var listChanged = &rule.Rule{
	ID:      "protocol/list-changed",
	Title:   "With listChanged declared, a changed listing is announced",
	Problem: "A listing changed without a list_changed notification",
	Why: "A client that relies on the notification does not list again without it, so it misses new items and " +
		"offers removed ones.",
	Fix:          "Send the list_changed notification whenever an item is added or removed.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tools-list-changed", "resources-list-changed", "prompts-list-changed"},
	Needs:        rule.Probe(spec.ProbeCall, spec.ProbeCallMutating),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no call changed a listing that is declared with listChanged")
		for _, list := range []spec.List{spec.Tools, spec.Resources, spec.Prompts} {
			var before *view.Listing
			for _, l := range p.Listings(list) {
				switch page := l.Pages[0]; {
				case page.Probe != spec.ProbeCall && page.Probe != spec.ProbeCallMutating:
				case page.Step == spec.StepBefore:
					before = l
				case before != nil && before.Pages[0].Conn == page.Conn && before.Complete && l.Complete:
					judgeChange(p, list, before, l)
					before = nil
				}
			}
		}
	},
}

func judgeChange(p *rule.Pass, list spec.List, before, after *view.Listing) {
	changed, start := cmp.Or(onlyIn(after, before), onlyIn(before, after)), before.Pages[0]
	if changed == "" {
		return
	}
	method := "notifications/" + list.Capability + "/list_changed"
	announced := slices.ContainsFunc(start.Conn.Messages, func(m *view.Message) bool {
		return m.Method == method && m.Seq > start.Seq
	})
	if !announced && !listening(start, after.Pages[0], list) {
		p.Undecided("no stream was open to carry " + method)
		return
	}
	p.Expect(announced, view.Together(start, after.Pages[0]), rule.Finding{
		Requirement: spec.Requirement(list.Capability + "-list-changed"), Subject: list.Method,
		Observed: fmt.Sprintf("%s was added or removed during tool calls, and nothing was announced", changed),
		Expected: method,
	})
}

// onlyIn returns, in quotes, a name that a has and b lacks, or "".
func onlyIn(a, b *view.Listing) string {
	names := map[string]bool{}
	for _, it := range a.Items {
		names[it.Name] = true
	}
	for _, it := range b.Items {
		delete(names, it.Name)
	}
	if at := slices.IndexFunc(a.Items, func(it *view.Item) bool { return names[it.Name] }); at >= 0 {
		return wire.Quote(a.Items[at].Name)
	}
	return ""
}

// listening reports whether an announcement had a way to the client between two listings.
func listening(start, end *view.Exchange, list spec.List) bool {
	if !start.Revision.IsModern() && start.Conn.Transport != evidence.HTTP {
		return true
	}
	acknowledged := map[string]bool{}
	for _, m := range start.Conn.Messages {
		if m.Seq < start.Seq && m.Params.Get("notifications", list.Capability+"ListChanged").True() {
			acknowledged[wire.IDKey(m.Params.Get("_meta", spec.MetaSubscription))] = true
		}
	}
	return slices.ContainsFunc(start.Conn.Exchanges, func(x *view.Exchange) bool {
		open := x.Seq < start.Seq && !x.Answered() && (x.HTTP.End == nil || x.HTTP.End.Seq > end.Seq)
		if start.Revision.IsModern() {
			return open && x.Probe == start.Probe && x.Method == "subscriptions/listen" &&
				acknowledged[wire.IDKey(x.Request.ID)]
		}
		return open && x.HTTP.Method == httpspec.MethodGet && x.HTTP.IsStream()
	})
}
