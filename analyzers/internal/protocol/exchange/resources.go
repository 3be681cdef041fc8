package exchange

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var listedResources = &rule.Rule{
	ID:      "protocol/listed-items-served",
	Title:   "Listed resources and prompts can be fetched",
	Problem: "A listed resource or prompt cannot be fetched",
	Why:     "A user picks it from the listing, and gets an error.",
	Fix: "Serve resources/read and prompts/get for everything that you list, under exactly the name or URI that " +
		"you list.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/server/resources#reading-resources"},
	Needs:    rule.Probe(spec.ProbeRead),
	Check: func(p *rule.Pass) {
		alike := failAlike(p.Exchanges(""))
		for _, x := range p.Exchanges("") {
			name, code := x.Request.Params.Get("uri").Str(), x.Reply.Code()
			f := rule.Finding{Subject: "resource:" + name, Observed: sent(x) + " got " + x.Outcome(),
				Expected: "a result"}
			if x.Method == "prompts/get" {
				f.Subject = "prompt:" + x.Request.Params.Get("name").Str()
			}
			f.Fold = x.Method + x.Outcome()
			if code == spec.CodeInternal && !answers.IsProgrammingError(x.Reply) &&
				(alike[x.Method] || networkError().MatchString(x.Reply.Error.Get("message").Str())) {
				f.Severity, f.Suspected = rule.Info, true
				f.Observed += "; a service that the server depends on may be out of reach"
			}
			// Clients may fetch an https resource themselves, and arguments were made up.
			fair := strings.HasPrefix(name, "https://") ||
				(x.Request.Params.Get("arguments").Len() > 0 && code != spec.CodeMethodNotFound)
			switch {
			case !answers.Decisive(p, x):
			case x.Succeeded():
				p.OK(x)
			case !fair && slices.Contains([]int{spec.CodeMethodNotFound, spec.CodeResourceNotFound,
				spec.CodeInvalidParams, spec.CodeInternal}, code):
				p.Fail(x, f)
			default:
				p.Undecided("the server may have had a good reason for its answer: " + x.Outcome())
			}
		}
	},
}

// failAlike tells, by method, whether several items were asked for and all got the same error message.
func failAlike(reads []*view.Exchange) map[string]bool {
	items, messages := map[string]map[string]bool{}, map[string]map[string]bool{}
	for _, x := range reads {
		if items[x.Method] == nil {
			items[x.Method], messages[x.Method] = map[string]bool{}, map[string]bool{}
		}
		items[x.Method][x.Request.Params.Get("uri").Str()+x.Request.Params.Get("name").Str()] = true
		messages[x.Method][x.Reply.Error.Get("message").Str()] = true
	}
	alike := map[string]bool{}
	for method := range items {
		alike[method] = len(items[method]) > 1 && len(messages[method]) == 1
	}
	return alike
}

var unknownResource = &rule.Rule{
	ID:       "protocol/unknown-resource",
	Title:    "A resource that does not exist gets the revision's error code",
	Problem:  "A resource that does not exist is served, or gets the wrong error code",
	Why:      "A client tells a missing resource from an empty one, and from a failure of the server, by that code.",
	Fix:      "Answer with error -32602 from revision 2026-07-28, and with -32002 before it.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"resources-not-found", "resources-not-found-no-empty",
		"resources-not-found-legacy"},
	Aliases: []string{"resources-003", "MCP011"},
	Scope:   rule.Scope{Capability: "resources"},
	Needs:   rule.Probe(spec.ProbeUnknownItem),
	Check: func(p *rule.Pass) {
		p.NotApplicable("a template matches every URI")
		for _, x := range p.Exchanges(spec.StepResource) {
			want := answers.Refusal{Of: "a resource that does not exist", Subject: x.Method,
				Codes: []int{spec.CodeInvalidParams}, Owner: ownerOfAnswer(x)}
			switch contents := x.Reply.Result.Get("contents"); {
			case !x.Revision.IsModern():
				// The TypeScript, Go and Python SDKs send other codes, so no client can rely on it.
				want.Codes, want.Served, want.Otherwise = []int{spec.CodeResourceNotFound}, rule.Warning, rule.Info
			case contents.Is(wire.Array) && contents.Len() == 0:
				want.Requirement = "resources-not-found-no-empty"
			}
			answers.ExpectRefusal(p, x, want)
		}
	},
}

var malformedURI = &rule.Rule{
	ID:           "protocol/malformed-uri",
	Title:        "Text that is not a URI gets no content",
	Problem:      "A resource is served for text that is not a URI",
	Why:          "A handler that accepts any text as a URI does not check what it is asked to read.",
	Fix:          "Parse the URI, and match it against your resources and templates, before you use it.",
	Owner:        rule.Author,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"resources-validate-uri"},
	Scope:        rule.Scope{Capability: "resources"},
	Needs:        rule.Probe(spec.ProbeUnknownItem),
	Check: func(p *rule.Pass) {
		p.NotApplicable("a template matches every URI")
		for _, x := range p.Exchanges(spec.StepMistyped) {
			if x.Method == "resources/read" && answers.Decisive(p, x) && answers.Controlled(p, x) {
				p.Expect(x.Reply.Result.Get("contents").Len() == 0, x,
					rule.Finding{Subject: x.Method, Observed: sent(x) + " got " + x.Outcome(), Expected: "an error"})
			}
		}
	},
}

var subscriptions = &rule.Rule{
	ID:      "protocol/resource-subscriptions",
	Title:   "Declared resource subscriptions work, and updates go to subscribers only",
	Problem: "Resource subscriptions do not work as declared",
	Why:     "A client subscribes because the capability says that it can, and reads a resource again on every update.",
	Fix: "Serve resources/subscribe and resources/unsubscribe, or remove subscribe from the capability. " +
		"Send updates only for subscribed URIs.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"resources-subscribe-served", "resources-updated-only-subscribed"},
	Scope:        rule.Scope{Capability: "resources"},
	Needs: rule.Need{Probes: []spec.Probe{spec.ProbeSubscribe},
		Methods: []string{"resources/subscribe", "resources/unsubscribe"}},
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server does not declare resources.subscribe")
		subscribed := map[*view.Conn][]string{}
		for _, x := range p.Exchanges() {
			if x.Conn.Declares("resources", "subscribe") {
				subscribed[x.Conn] = append(subscribed[x.Conn], x.Request.Params.Get("uri").Str())
				answers.ExpectResult(p, x, "resources-subscribe-served", sent(x))
			}
		}
		for _, m := range p.Messages("notifications/resources/updated") {
			if !m.Conn.Declares("resources", "subscribe") {
				continue // The rule about the server's own capabilities reports it.
			}
			uri := m.Params.Get("uri").Str()
			// What counts as part of a subscribed resource is the server's to say.
			related := slices.ContainsFunc(subscribed[m.Conn], func(own string) bool {
				return strings.HasPrefix(uri, own)
			})
			p.Expect(related, m, rule.Finding{
				Requirement: "resources-updated-only-subscribed", Subject: "resource:" + uri,
				Observed: "an update came for " + wire.Quote(uri) + ", with no subscription to it",
				Expected: "updates for subscribed resources only",
			})
		}
	},
}
