package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// listingBy returns the first walk through a list that a probe made, or nil.
func listingBy(p *rule.Pass, list spec.List, probe spec.Probe) *view.Listing {
	for _, l := range p.Listings(list) {
		if l.Pages[0].Probe == probe {
			return l
		}
	}
	return nil
}

func names(l *view.Listing) []string {
	all := make([]string, len(l.Items))
	for i, it := range l.Items {
		all[i] = it.Name
	}
	return all
}

// difference returns, in quotes, a name that a has and b lacks, or "".
func difference(a, b *view.Listing) string {
	inB := map[string]bool{}
	for _, it := range b.Items {
		inB[it.Name] = true
	}
	for _, it := range a.Items {
		if !inB[it.Name] {
			return wire.Quote(it.Name)
		}
	}
	return ""
}

func eitherWay(a, b *view.Listing) string { return cmp.Or(difference(a, b), difference(b, a)) }

var sameCatalog = &rule.Rule{
	ID:       "protocol/same-catalog",
	Title:    "A listing does not depend on the connection or on earlier requests",
	Problem:  "A listing differs between connections",
	Why:      "A modern client may cache a listing, and use it for other connections.",
	Fix:      "Let a listing depend on the request's credentials and on real changes only.",
	Owner:    rule.Author,
	Severity: rule.Warning, // Three samples cannot rule out a change over time.
	Requirements: []spec.Requirement{"tools-list-connection-independent", "resources-list-connection-independent",
		"prompts-list-connection-independent"},
	Needs: rule.Probe(spec.ProbeFreshCatalog),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no listing was read whole three times")
		consent := p.Traffic.Evidence.Consent
		changed := slices.Contains(consent, evidence.EffectMutate) || slices.Contains(consent, evidence.EffectSample)
		for _, list := range []spec.List{spec.Tools, spec.Resources, spec.Prompts} {
			first, again, fresh := listingBy(p, list, spec.ProbeCatalog), listingBy(p, list, spec.ProbeRelist),
				listingBy(p, list, spec.ProbeFreshCatalog)
			if first == nil || again == nil || fresh == nil || !first.Complete || !again.Complete || !fresh.Complete {
				continue
			}
			f := rule.Finding{Requirement: spec.Requirement(list.Capability + "-list-connection-independent"),
				Subject: list.Method, Expected: "the same set"}
			switch onSame, onNew := eitherWay(first, again), eitherWay(first, fresh); {
			case onSame == "" && onNew == "":
				p.OK(fresh.Pages[0])
			case onNew == "":
				f.Observed = onSame +
					" was added or removed after other requests, and a new connection has the first set again"
				p.Fail(view.Together(first.Pages[0], again.Pages[0]), f)
			case onSame == "" && !changed:
				f.Observed = onNew + " is listed on one connection and not on another"
				p.Fail(view.Together(first.Pages[0], fresh.Pages[0]), f)
			default:
				p.Undecided("the listing changed during the capture")
			}
		}
	},
}

var stableOrder = &rule.Rule{
	ID:           "protocol/stable-order",
	Title:        "An unchanged tool set keeps its order",
	Problem:      "The order of the tools changes between listings",
	Why:          "A new order invalidates the model's prompt cache, which costs time and money.",
	Fix:          "Sort the tools, or keep them in a list and not in a hash map.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tools-list-stable-order"},
	Aliases:      []string{"MCP017"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Method(spec.Tools.Method),
	Check: func(p *rule.Pass) {
		listings := slices.DeleteFunc(p.Listings(spec.Tools), func(l *view.Listing) bool { return !l.Complete })
		if len(listings) < 2 {
			p.NotMeasured("the traffic holds fewer than two whole tool listings")
			return
		}
		for i, l := range listings[1:] {
			before, after := names(listings[i]), names(l)
			if len(before) < 2 {
				p.NotApplicable("the server lists fewer than two tools")
			} else if len(before) == len(after) && eitherWay(listings[i], l) == "" {
				p.Expect(slices.Equal(before, after), view.Together(listings[i].Pages[0], l.Pages[0]), rule.Finding{
					Subject: spec.Tools.Method, Expected: "the same order",
					Observed: fmt.Sprintf("the order was %s, and then %s", wire.Brief(strings.Join(before, ", ")),
						wire.Brief(strings.Join(after, ", "))),
				})
			}
		}
	},
}

var distinctItems = &rule.Rule{
	ID:       "protocol/distinct-items",
	Title:    "No resource, template or prompt is listed twice",
	Problem:  "A resource, template or prompt is listed twice",
	Why:      "A client asks for an item by its URI or name, so it can reach only one of the two.",
	Fix:      "Give each resource its own URI and each prompt its own name, and register each once.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/server/prompts#prompt"},
	Needs:    rule.Method(spec.Resources.Method, spec.Templates.Method, spec.Prompts.Method),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server lists no resource, template or prompt")
		for _, list := range []spec.List{spec.Resources, spec.Templates, spec.Prompts} {
			for _, l := range p.Listings(list) {
				for _, page := range l.Pages { // What repeats across pages is a fault of the cursor.
					seen := map[string]bool{}
					for _, item := range page.Reply.Result.Get(list.Field).Items() {
						if name := item.Get(list.Key).Str(); seen[name] && !strings.Contains(name, evidence.Redacted) {
							p.Fail(page, rule.Finding{Subject: list.Noun + ":" + name,
								Observed: list.Method + " has " + wire.Quote(name) + " twice", Expected: "each once"})
						} else if name != "" {
							seen[name] = true
							p.OK(page)
						}
					}
				}
			}
		}
	},
}

var needlessNotices = &rule.Rule{
	ID:       "protocol/list-changed-loop",
	Title:    "A listing does not itself cause a list_changed notification",
	Problem:  "Each listing is followed by a list_changed notification",
	Why:      "A client that lists again after each notification never stops.",
	Fix:      "Send list_changed only when the list differs, and register nothing inside the handler that lists.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{"https://modelcontextprotocol.io/specification/2026-07-28/server/" +
		"tools#list-changed-notification"},
	Needs: rule.Method(spec.Tools.Method, spec.Resources.Method, spec.Prompts.Method),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no unchanged listing was repeated on a connection")
		for _, list := range []spec.List{spec.Tools, spec.Resources, spec.Prompts} {
			pages := map[*view.Conn][]*view.Exchange{}
			for _, l := range p.Listings(list) {
				pages[l.Pages[0].Conn] = append(pages[l.Pages[0].Conn], l.Pages[0])
			}
			for _, c := range p.Conns() {
				judgeNotices(p, list, pages[c])
			}
		}
	},
}

// judgeNotices takes the first pages of one connection's listings. It wants
// more than chance: a notice between every two of at least three equal ones.
func judgeNotices(p *rule.Pass, list spec.List, pages []*view.Exchange) {
	const fewest = 3
	if len(pages) < fewest {
		return
	}
	method := "notifications/" + list.Capability + "/list_changed"
	notices := slices.DeleteFunc(slices.Clone(pages[0].Conn.Messages), func(m *view.Message) bool {
		return m.Method != method || m.Seq < pages[0].Seq
	})
	for i, page := range pages[1:] {
		announced := len(notices) > i && notices[i].Seq > pages[i].Seq && notices[i].Seq < page.Answers[0].Seq
		if !announced {
			p.OK(page)
			return
		}
		if !page.Reply.Result.Get(list.Field).Equal(pages[0].Reply.Result.Get(list.Field)) {
			return
		}
	}
	p.Fail(view.Together(pages[0], notices[0], pages[1], notices[1]), rule.Finding{
		Subject: list.Method, Observed: fmt.Sprintf("%s followed each of %d equal listings", method, len(pages)-1),
		Expected: "a notification only after a change",
	})
}
