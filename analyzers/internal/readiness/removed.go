package readiness

import (
	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var removedMethods = &rule.Rule{
	ID:      "readiness/removed-methods",
	Title:   "Modern requests for ping, logging/setLevel and resources/subscribe are refused",
	Problem: "A method that revision 2026-07-28 removed is still served in it",
	Why: "The modern era has none of them. A client that gets a result assumes a log level or a subscription, " +
		"and there is no session to keep it.",
	Fix:      "Serve them to legacy sessions only, and answer a modern request with error -32601.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Aliases:  []string{"MCP006", "MCP007", "MCP008"},
	Sources:  changelog,
	Scope:    rule.Scope{Since: spec.Modern},
	Needs:    rule.Probe(spec.ProbeRemovedMethods),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if successors[x.Method] != "" && answers.Decisive(p, x) {
				p.Expect(!x.Succeeded(), x, rule.Finding{Subject: x.Method, Observed: x.Method + " in revision " +
					string(x.Revision) + " got " + x.Outcome(), Expected: "error -32601"})
			}
		}
	},
}

var coreTasks = &rule.Rule{
	ID:      "readiness/core-tasks",
	Title:   "In the modern era, tasks are declared as an extension",
	Problem: "Tasks are declared in the core capabilities, where 2026-07-28 clients do not look",
	Why: "Revision 2026-07-28 moved tasks to an extension and changed them. Modern clients look for " +
		"the extension only.",
	Fix: "Declare io.modelcontextprotocol/tasks under capabilities.extensions, and keep capabilities.tasks for " +
		"revision 2025-11-25.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"MCP021"},
	Sources:  changelog,
	Check: func(p *rule.Pass) {
		p.NotApplicable(notRequired)
		for _, c := range p.Conns() {
			if c.Hello != nil &&
				(c.Revision.IsModern() || (!p.Traffic.Modern() && p.Policy.RequireRevision.IsModern())) {
				p.Expect(!c.Capabilities().Has("tasks"), c.Hello, rule.Finding{Subject: "tasks",
					Observed: "the capabilities have tasks", Expected: "the extension io.modelcontextprotocol/tasks"})
			}
		}
	},
}

var olderTransport = &rule.Rule{
	ID:      "readiness/http-sse",
	Title:   "The server offers Streamable HTTP, and not only HTTP+SSE",
	Problem: "The server offers only the deprecated HTTP+SSE transport",
	Why:     "HTTP+SSE is deprecated, and the modern era cannot be spoken over it.",
	Fix: "Add a Streamable HTTP endpoint, and check that URL. The old one may stay beside " +
		"it for older clients.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"sse-transport-avoided"},
	Aliases:      []string{"MCP016"},
	Scope:        rule.Scope{Since: spec.Rev20241105, Transports: rule.OnAnyHTTP},
	Check: func(p *rule.Pass) {
		x := first(p, (*view.Exchange).Succeeded)
		if x == nil {
			return
		}
		f := rule.Finding{Revision: spec.Modern, Subject: "transport", Observed: "this URL serves HTTP+SSE",
			Expected: "Streamable HTTP, here or at another URL"}
		if !p.Policy.RequireRevision.IsModern() {
			f.Severity = rule.Info
		}
		p.Expect(x.Conn.Transport != evidence.SSE, x, f)
	},
}
