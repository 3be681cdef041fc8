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
	ID:    "protocol/listed-items-served",
	Title: "Listed resources and prompts can be fetched",
	Why:   "Clients offer them to the user straight from the listing.",
	Fix: "Serve resources/read and prompts/get for everything that you list, under the very name " +
		"or URI that you list.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/server/resources#reading-resources"},
	Needs:    rule.Probe(spec.ProbeRead),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges("") {
			name, code := x.Request.Params.Get("uri").Str(), x.Reply.Code()
			f := rule.Finding{Subject: "resource:" + name, Observed: sent(x) + " got " + x.Outcome(),
				Expected: "a result"}
			if x.Method == "prompts/get" {
				f.Subject = "prompt:" + x.Request.Params.Get("name").Str()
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
				p.Undecided("the server refused, perhaps with reason: " + x.Outcome())
			}
		}
	},
}

var unknownResource = &rule.Rule{
	ID:       "protocol/unknown-resource",
	Title:    "A resource that does not exist gets the revision's error code",
	Why:      "Clients tell a missing resource from an empty one, and from a failure, by that code.",
	Fix:      "Answer with error -32602 from revision 2026-07-28, and with -32002 before it.",
	Owner:    rule.SDK,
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
				Codes: []int{spec.CodeInvalidParams}}
			switch contents := x.Reply.Result.Get("contents"); {
			case !x.Revision.IsModern():
				want.Codes, want.Served = []int{spec.CodeResourceNotFound}, rule.Warning
			case contents.Is(wire.Array) && contents.Len() == 0:
				want.Requirement = "resources-not-found-no-empty"
			}
			answers.ExpectRefusal(p, x, want)
		}
	},
}

var malformedURI = &rule.Rule{
	ID:           "protocol/malformed-uri",
	Title:        "Text that is no URI yields no content",
	Why:          "A handler that takes any text for a URI is one step from reading what it should not.",
	Fix:          "Parse the URI, and match it against your resources and templates, before you use it.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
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
	ID:    "protocol/resource-subscriptions",
	Title: "Declared resource subscriptions work, and updates go to subscribers only",
	Why:   "Clients subscribe because the capability says so, and re-read a resource on every update.",
	Fix: "Serve resources/subscribe and resources/unsubscribe, or remove subscribe from the capability. " +
		"Send updates only for subscribed URIs.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"resources-subscribe-served", "resources-updated-only-subscribed"},
	Scope:        rule.Scope{Capability: "resources"},
	Needs: rule.Need{Probes: []spec.Probe{spec.ProbeSubscribe},
		Methods: []string{"resources/subscribe", "resources/unsubscribe"}},
	Check: func(p *rule.Pass) {
		subscribed := map[*view.Conn][]string{}
		for _, x := range p.Exchanges() {
			if x.Conn.Declares("resources", "subscribe") {
				subscribed[x.Conn] = append(subscribed[x.Conn], x.Request.Params.Get("uri").Str())
				answers.ExpectResult(p, x, "resources-subscribe-served", sent(x))
			}
		}
		for _, m := range p.Messages("notifications/resources/updated") {
			uri := m.Params.Get("uri").Str()
			// What counts as part of a subscribed resource is the server's to say.
			related := slices.ContainsFunc(subscribed[m.Conn], func(own string) bool {
				return strings.HasPrefix(uri, own)
			})
			p.Expect(related || !m.Conn.Declares("resources", "subscribe"), m, rule.Finding{
				Requirement: "resources-updated-only-subscribed", Subject: "resource:" + uri,
				Observed: "an update came for " + wire.Quote(uri) + ", with no subscription to it",
				Expected: "updates for subscribed resources only",
			})
		}
	},
}
