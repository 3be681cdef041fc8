package exchange

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var capabilityDeclared = &rule.Rule{
	ID:       "protocol/capability-declared",
	Title:    "Tools, resources and prompts that are served are declared",
	Problem:  "The server has items, and does not declare their capability",
	Why:      "A client that goes by the capabilities never lists these items.",
	Fix:      "Add tools, resources or prompts to the server's capabilities.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"tools-capability-declared", "resources-capability-declared",
		"prompts-capability-declared"},
	Check: func(p *rule.Pass) {
		for _, list := range spec.Lists {
			p.Items(list)
			for _, l := range p.Listings(list) {
				c := l.Pages[0].Conn
				if len(l.Items) > 0 && c.Capabilities().Is(wire.Object) {
					p.Expect(c.Capabilities().Has(list.Capability), view.Together(l.Pages[0], c.Hello), rule.Finding{
						Requirement: spec.Requirement(list.Capability + "-capability-declared"),
						Subject:     list.Capability,
						Observed: fmt.Sprintf("%s has items, and the capabilities are %s", list.Method,
							c.Capabilities()), Expected: "a capability " + list.Capability,
					})
				}
			}
		}
		p.NotApplicable("the server lists nothing")
	},
}

var listsServed = &rule.Rule{
	ID:           "protocol/lists-served",
	Title:        "The listing of each declared capability is served",
	Problem:      "A declared capability's listing fails",
	Why:          "A client lists what is declared as soon as it connects, and may drop the server when that fails.",
	Fix:          "Serve the listing, even if it is empty, or remove the capability.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tools-list-answered", "resources-list-answered", "prompts-list-answered"},
	Aliases:      []string{"MCP013"},
	Scope:        rule.Scope{Since: spec.Rev20241105},
	Needs:        rule.Method(spec.Tools.Method, spec.Resources.Method, spec.Prompts.Method),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server declares no listing")
		reported := map[string]bool{}
		for _, x := range firstPages(p) {
			capability, _, _ := strings.Cut(x.Method, "/")
			if wantsHandshake(x) {
				p.Undecided("the server demands initialize before modern requests")
			} else if x.Conn.Declares(capability) && answers.Decisive(p, x) {
				f := rule.Finding{
					Requirement: whereBinding(spec.Requirement(capability+"-list-answered"), x), Subject: x.Method,
					Observed: fmt.Sprintf("%s is declared, and %s got %s", capability, x.Method, x.Outcome()),
					Expected: "a result",
				}
				// The legacy revisions imply it and have no MUST, but without its tools a server is of no use.
				if f.Requirement == rule.NoRequirement && x.Method != spec.Tools.Method {
					f.Severity = rule.Warning
				}
				if x.Method != spec.Tools.Method && networkError().MatchString(x.Reply.Error.Get("message").Str()) {
					f.Severity, f.Suspected = rule.Info, true
					f.Observed += "; a service that the server depends on may be out of reach"
				}
				// The same failure in both eras is one finding.
				if x.Succeeded() || f.Requirement != rule.NoRequirement || !reported[f.Observed] {
					p.Expect(x.Succeeded(), x, f)
				}
				reported[f.Observed] = true
			}
		}
	},
}

// networkError matches how Node, Python and Go report that they could not connect.
var networkError = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`ECONNREFUSED|ENETUNREACH|ENOTFOUND|EAI_AGAIN|fetch failed|` +
		`(?i:connection refused|network is unreachable|name resolution|no such host)`)
})

var templatesServed = &rule.Rule{
	ID:      "protocol/templates-served",
	Title:   "A server with resources answers resources/templates/list",
	Problem: "resources is declared, and resources/templates/list fails",
	Why: "The resources capability covers both listings, so a client may ask for templates too. Some are reported " +
		"to show the server as not started when that fails.",
	Fix:      `Answer with {"resourceTemplates": []} if there are none.`,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://modelcontextprotocol.io/specification/2026-07-28/server/resources#resource-templates",
		"https://github.com/openai/codex/issues/37468",
	},
	Scope: rule.Scope{Capability: "resources"},
	Needs: rule.Method(spec.Templates.Method),
	Check: func(p *rule.Pass) {
		for _, x := range firstPages(p) {
			listed := slices.ContainsFunc(p.Listings(spec.Resources), func(l *view.Listing) bool {
				return l.Pages[0].Conn == x.Conn
			})
			if x.Conn.Declares("resources") && listed {
				answers.ExpectResult(p, x, "", x.Method)
			}
		}
	},
}

// firstPages returns the plain requests for a listing: the catalog's, or a real client's.
func firstPages(p *rule.Pass) []*view.Exchange {
	return slices.DeleteFunc(p.Exchanges(), func(x *view.Exchange) bool {
		return (x.Probe != spec.ProbeCatalog && x.Probe != "") || x.Request.Params.Has("cursor")
	})
}
