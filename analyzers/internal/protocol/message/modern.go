package message

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// results returns the result objects for correct requests that are in a rule's scope.
func results(p *rule.Pass) []*view.Message {
	return slices.DeleteFunc(p.Messages(), func(m *view.Message) bool { return !isResult(m) })
}

var resultType = &rule.Rule{
	ID:      "protocol/result-type",
	Title:   "Each modern result has a known resultType",
	Problem: "A modern result has no resultType, or an unknown one",
	Why:     "It tells a client what kind of result this is. A client has to reject a kind that it does not know.",
	Fix: `Put "resultType": "complete" in every final result. Use another value only for input_required, or ` +
		`for an extension that you declare.`,
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"result-type-present", "result-type-known"},
	Aliases:      []string{"MCP004"},
	Check: func(p *rule.Pass) {
		for _, m := range results(p) {
			kind := m.Result.Get("resultType")
			f := rule.Finding{Severity: shapeHarm(m), Subject: m.To.Method, Observed: describe(m) + " has " +
				stated("resultType", kind), Expected: `"complete" or "input_required"`}
			if kind.Is(wire.String) {
				f.Requirement = "result-type-known"
			}
			switch {
			case kind.Str() == spec.Complete || kind.Str() == spec.InputRequired,
				kind.Str() == spec.TaskType && spec.Tasks.In(m.Conn.Capabilities()):
				p.OK(m)
			case mayBeExtension(m, kind.Str()):
				p.Undecided("an extension may define the resultType " + kind.String())
			default:
				p.Fail(m, f)
			}
		}
	},
}

// mayBeExtension rules out a misspelling of one of the protocol's own values.
func mayBeExtension(m *view.Message, kind string) bool {
	kind = strings.ToLower(kind)
	return m.Conn.Capabilities().Get("extensions").Len() > 0 && kind != "" && !strings.HasPrefix(kind, spec.Complete) &&
		!strings.HasPrefix(kind, "input")
}

var cacheHints = &rule.Rule{
	ID:      "protocol/cache-hints",
	Title:   "Cacheable results have a ttlMs and one cacheScope",
	Problem: "A cacheable result has missing or invalid cache hints",
	Why: "The schema requires both, so a client that validates results rejects the listing or the resource. Pages " +
		"that differ in scope let a shared cache hold part of a private list.",
	Fix: `Put ttlMs (0 for no caching) and cacheScope ("private" if in doubt) in the results of ` +
		`server/discover, the listings and resources/read.`,
	Owner:    rule.SDK,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"cache-hints-present", "cache-ttl-non-negative", "cache-scope-value",
		"cache-scope-same-across-pages"},
	Aliases: []string{"MCP005"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("cacheable result")
		reportShapes(p, "cache-hints-present", "cache-ttl-non-negative", "cache-scope-value")
		for _, list := range spec.Lists {
			for _, l := range p.Listings(list) {
				first := l.Pages[0].Reply.Result.Get("cacheScope")
				for _, page := range l.Pages[1:] {
					if scope := page.Reply.Result.Get("cacheScope"); isScope(first) && isScope(scope) &&
						!scope.Equal(first) {
						p.Fail(view.Together(l.Pages[0], page), rule.Finding{
							Severity: rule.Warning, Requirement: "cache-scope-same-across-pages", Subject: list.Method,
							Observed: fmt.Sprintf("the first page of %s is %s, and a later one %s", list.Method, first,
								scope), Expected: "one cacheScope for all pages",
						})
					}
				}
			}
		}
	},
}

func isScope(v wire.Value) bool { return v.Str() == "public" || v.Str() == "private" }

var serverInfo = &rule.Rule{
	ID:           "protocol/server-info",
	Title:        "Modern results name the server in _meta",
	Problem:      "A modern result does not name the server",
	Why:          "The modern era has no initialize, so this is how a client learns which server and version answered.",
	Fix:          "Put name and version under " + spec.MetaServerInfo + " in the _meta of every result.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"meta-server-info", "discover-server-info"},
	Aliases:      []string{"MCP018"},
	Check: func(p *rule.Pass) {
		reportShapes(p, "meta-server-info")
		for _, m := range results(p) {
			f := rule.Finding{Severity: rule.Info, Subject: "results",
				Observed: describe(m) + " has no serverInfo in _meta",
				Expected: "a name and a version under " + spec.MetaServerInfo}
			if m.To.Method == "server/discover" {
				f.Severity, f.Requirement, f.Subject = rule.Warning, "discover-server-info", m.To.Method
			}
			p.Expect(m.Result.Has("_meta", spec.MetaServerInfo), m, f)
		}
	},
}
