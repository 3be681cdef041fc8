package readiness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// step completes a rule about something that a legacy-only server has to change
// for the modern era. A server that speaks that era is judged by the protocol rules.
func step(r rule.Rule, judge func(*rule.Pass)) *rule.Rule {
	r.Severity, r.Cause, r.Sources = rule.Warning, upgrade, changelog
	r.Check = func(p *rule.Pass) {
		switch {
		case p.Traffic.Modern():
			p.NotApplicable("the server speaks " + string(spec.Modern))
		case !p.Policy.RequireRevision.IsModern():
			p.NotApplicable(notRequired)
		default:
			p.NotApplicable("the server does not use it")
			judge(p)
		}
	}
	return &r
}

// inUse reports the first correct exchange that shows something which has to go.
func inUse(p *rule.Pass, f rule.Finding, shows func(*view.Exchange) bool) {
	if x := first(p, func(x *view.Exchange) bool {
		return !x.Irregular && x.Revision.IsLegacy() && shows(x)
	}); x != nil {
		p.Fail(x, f)
	}
}

var handshake = step(rule.Rule{
	ID:      "readiness/handshake",
	Title:   "No handshake is needed before a request",
	Problem: "Requests are served only after initialize",
	Why: "Modern clients send no initialize. Each request carries the version and capabilities in _meta, and " +
		"over HTTP in routing headers.",
	Fix:     "Upgrade the SDK, and move what your code does on initialize to start-up or to each request.",
	Owner:   rule.SDK,
	Aliases: []string{"MCP002", "MCP013", "MCP014"},
}, func(p *rule.Pass) {
	inUse(p, rule.Finding{Subject: "initialize", Observed: "a revision is agreed only by initialize",
		Expected: "the revision in each request's _meta is served"},
		func(x *view.Exchange) bool { return x.Method == "initialize" && x.Succeeded() })
})

var sessions = step(rule.Rule{
	ID:      "readiness/sessions",
	Title:   "No state depends on an HTTP session",
	Problem: "The server relies on HTTP sessions",
	Why:     "Modern clients send no Mcp-Session-Id, and any request may reach any instance.",
	Fix:     "Where tools keep state for a session, return a handle and take it as an argument.",
	Owner:   rule.Author,
	Aliases: []string{"MCP003"},
}, func(p *rule.Pass) {
	inUse(p, rule.Finding{Subject: spec.HeaderSession, Observed: "initialize issues a session id",
		Expected: "modern requests need none"},
		func(x *view.Exchange) bool { return x.HTTP.Header.Get(spec.HeaderSession) != "" })
})

var getStream = step(rule.Rule{
	ID:      "readiness/get-stream",
	Title:   "Nothing depends on the GET stream",
	Problem: "The server relies on the GET stream",
	Why:     "Modern clients open none, so what is sent there is lost.",
	Fix:     "Send change notifications on subscriptions/listen, and all else with the request that it belongs to.",
	Owner:   rule.SDK,
	Aliases: []string{"MCP010"},
}, func(p *rule.Pass) {
	inUse(p, rule.Finding{Subject: "GET", Observed: "GET opens an event stream",
		Expected: "subscriptions/listen for modern clients"},
		func(x *view.Exchange) bool {
			return x.Conn.Transport == evidence.HTTP && x.HTTP.Method == httpspec.MethodGet && x.HTTP.IsStream() &&
				x.Step != spec.StepResumption
		})
})

var resultFields = step(rule.Rule{
	ID:      "readiness/result-fields",
	Title:   "Results have resultType, cache hints and serverInfo",
	Problem: "Results lack fields that 2026-07-28 requires",
	Why: "The modern era requires resultType in each result, and ttlMs and cacheScope in listings. The server's " +
		"name moves to _meta.",
	Fix:     "Upgrade the SDK, which adds them. Choose ttlMs and cacheScope to suit your listings.",
	Owner:   rule.SDK,
	Aliases: []string{"MCP004", "MCP005", "MCP018"},
}, func(p *rule.Pass) {
	for _, list := range spec.Lists {
		for _, l := range p.Listings(list) {
			page := l.Pages[0]
			var absent []string
			for _, path := range [][]string{{"resultType"}, {"ttlMs"}, {"cacheScope"}, {"_meta", spec.MetaServerInfo}} {
				if !page.Reply.Result.Has(path...) {
					absent = append(absent, path[len(path)-1])
				}
			}
			p.Expect(absent == nil, page, rule.Finding{Subject: "result",
				Observed: fmt.Sprintf("the result of %s lacks %s", page.Method, strings.Join(absent, ", ")),
				Expected: "those fields in modern results"})
		}
	}
})

// successors says what takes the place of each method that the modern era removed.
var successors = map[string]string{
	"ping":                "server/discover as the cheap request",
	"logging/setLevel":    "logLevel in each request's _meta",
	"resources/subscribe": "resourceSubscriptions in subscriptions/listen",
}

var replacedMethods = step(rule.Rule{
	ID:      "readiness/replaced-methods",
	Title:   "Nothing depends on ping, logging/setLevel or resources/subscribe",
	Problem: "The server serves a method that 2026-07-28 removed",
	Why: "Modern clients never send them, so health checks, log levels and resource updates that use " +
		"them stop working.",
	Fix:     "Keep them for legacy clients, and serve what replaces each.",
	Owner:   rule.Author,
	Aliases: []string{"MCP006", "MCP007", "MCP008"},
}, func(p *rule.Pass) {
	for _, x := range p.Exchanges() {
		if successor := successors[x.Method]; successor != "" && x.Succeeded() && !x.Irregular {
			f := rule.Finding{Subject: x.Method, Observed: "the server serves " + x.Method, Expected: successor}
			if x.Method == "ping" {
				f.Severity = rule.Info // Every legacy server has to.
			}
			p.Fail(x, f)
		}
	}
})

var changeStream = step(rule.Rule{
	ID:      "readiness/change-notifications",
	Title:   "Changes are announced on subscriptions/listen",
	Problem: "Changes are announced only to a session",
	Why:     "Modern clients are told of a change only on a subscription that asked for it.",
	Fix:     "Upgrade the SDK, and announce changes through it and not to a session.",
	Owner:   rule.SDK,
	Aliases: []string{"MCP009"},
}, func(p *rule.Pass) {
	inUse(p, rule.Finding{Subject: "listChanged", Observed: "the server declares listChanged",
		Expected: "subscriptions/listen is served"},
		func(x *view.Exchange) bool {
			return x == x.Conn.Hello && slices.ContainsFunc(spec.Lists, func(l spec.List) bool {
				return x.Conn.Declares(l.Capability, "listChanged")
			})
		})
})

// modernCodes holds the error codes that the modern era retired, with what replaces each.
var modernCodes = map[int]string{
	spec.CodeResourceNotFound: "error -32602",
	spec.CodeURLElicitation:   "an input_required result",
}

var errorCodes = step(rule.Rule{
	ID:      "readiness/error-codes",
	Title:   "No retired error code is in use",
	Problem: "An error has a code that 2026-07-28 retired or reserves",
	Why:     "The modern era forbids -32002 and -32042, and keeps -32020 to -32099 for the specification.",
	Fix: "Answer a modern request for a missing resource with -32602, and put your own codes " +
		"outside -32768 to -32000.",
	Owner:   rule.Author,
	Aliases: []string{"MCP011", "MCP012"},
}, func(p *rule.Pass) {
	const lastReserved = -32099
	for _, m := range p.Messages() {
		code := m.Code()
		expected := modernCodes[code]
		if expected == "" && code < spec.CodeUnsupportedVersion && code >= lastReserved {
			expected = "a code outside the reserved range"
		}
		if m.Failed() && m.Revision.IsLegacy() {
			p.Expect(expected == "", m, rule.Finding{Subject: fmt.Sprint(code),
				Observed: fmt.Sprintf("the server sends error %d %s", code, m.Error.Get("message")),
				Expected: expected})
		}
	}
})

var toolOrder = step(rule.Rule{
	ID:      "readiness/tool-order",
	Title:   "An unchanged tool set will keep its order",
	Problem: "The order of the tools changes between listings",
	Why:     "The modern era asks for it, so that clients and the model's prompt cache can reuse a listing.",
	Fix:     "Sort the tools, or keep them in a list and not in a hash map.",
	Owner:   rule.Author,
	Aliases: []string{"MCP017"},
}, func(p *rule.Pass) {
	var before []string
	var earlier *view.Listing
	for _, l := range slices.DeleteFunc(p.Listings(spec.Tools), func(l *view.Listing) bool { return !l.Complete }) {
		var names []string
		for _, it := range l.Items {
			names = append(names, it.Name)
		}
		if earlier != nil && slices.Equal(slices.Sorted(slices.Values(before)), slices.Sorted(slices.Values(names))) {
			p.Expect(slices.Equal(before, names), view.Together(earlier.Pages[0], l.Pages[0]), rule.Finding{
				Subject: spec.Tools.Method, Observed: "the same tools came in another order: " +
					wire.Brief(fmt.Sprint(names)), Expected: "the same order",
			})
		}
		before, earlier = names, l
	}
})
