package message

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// The methods by which a server asks the client for input.
const (
	listRoots     = "roots/list"
	createMessage = "sampling/createMessage"
	elicit        = "elicitation/create"
)

func asksClient(method string) bool {
	return method == listRoots || method == createMessage || method == elicit
}

// ask is one request for input: a legacy request, or an entry of a modern result.
type ask struct {
	in     *view.Message
	method string
	params wire.Value
	// client holds the capabilities that it was addressed to, and is Missing when unknown.
	client wire.Value
}

func (a ask) Cite() view.Citation { return a.in.Cite() }

// capability is the one that the client needs for it.
func (a ask) capability() string {
	name, _, _ := strings.Cut(a.method, "/")
	return name
}

func (a ask) byURL() bool { return a.method == elicit && a.params.Get("mode").Str() == "url" }

var allAsks = rule.Shared(func(t *view.Traffic) (all []ask) {
	for _, m := range t.Messages {
		switch {
		case isRequest(m) && asksClient(m.Method) && !m.Revision.IsModern() && !tooNew(m):
			all = append(all, ask{m, m.Method, m.Params, m.Conn.Client})
		case isResult(m) && (asksForInput(m) || isTaskState(m)):
			for _, request := range m.Result.Get("inputRequests").Members() {
				if method := request.Get("method").Str(); asksClient(method) {
					all = append(all, ask{m, method, request.Get("params"), m.To.Client()})
				}
			}
		}
	}
	return all
})

// asks returns the requests for input that are in a rule's scope: all, or those of one method.
func asks(p *rule.Pass, method string) (kept []ask) {
	for _, a := range allAsks(p) {
		if p.InScope(a.in.Revision) && (method == "" || a.method == method) {
			kept = append(kept, a)
		}
	}
	return kept
}

// tooNew reports whether a message's method came after the revision that was agreed.
func tooNew(m *view.Message) bool {
	return m.Revision.Known() && shape.Introduced(m.Method) > m.Revision
}

var inputRequiredShape = &rule.Rule{
	ID:      "protocol/input-required-shape",
	Title:   "An input_required result asks for something that a client can give",
	Problem: "An input_required result is malformed or not allowed",
	Why:     "A client cannot answer it, so the request fails or is retried without end.",
	Fix: "Ask only in tools/call, prompts/get and resources/read. Send inputRequests as an object of " +
		"elicitation, sampling or roots requests under distinct keys, a string requestState, or both.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"mrtr-allowed-methods", "mrtr-not-empty", "mrtr-keys-unique",
		"mrtr-request-kinds"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("input_required result")
		reportShapes(p, "mrtr-not-empty", "mrtr-keys-unique", "mrtr-request-kinds")
		for _, m := range results(p) {
			if _, allowed := itemMethods[m.To.Method]; asksForInput(m) && !allowed {
				p.Fail(m, rule.Finding{Subject: m.To.Method, Observed: describe(m) + " is input_required",
					Expected: "that only for tools/call, prompts/get and resources/read"})
			}
		}
	},
}

var deprecatedFeatures = &rule.Rule{
	ID:      "protocol/deprecated-features",
	Title:   "A modern server does not use logging, sampling or roots",
	Problem: "A modern server uses a deprecated feature",
	Why:     "They are deprecated from 2026-07-28, and a later revision may remove them.",
	Fix: "Log to stderr or OpenTelemetry, call a model's API yourself, and take folders as tool " +
		"parameters or configuration.",
	Owner:        rule.Author,
	Severity:     rule.Info, // Only new servers should avoid them, and traffic shows no age.
	Requirements: []spec.Requirement{"deprecated-features-avoided"},
	Aliases:      []string{"MCP015"},
	Check: func(p *rule.Pass) {
		const expected = "no deprecated feature"
		for _, c := range p.Conns() {
			if c.Hello != nil {
				p.Expect(!c.Declares("logging"), c.Hello,
					rule.Finding{Subject: "logging", Observed: "the server declares logging", Expected: expected})
			}
		}
		for _, a := range asks(p, "") {
			p.Expect(a.method == elicit, a, rule.Finding{Subject: a.capability(),
				Observed: describe(a.in) + " asks for " + a.method, Expected: expected})
		}
	},
}
