package message

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// hardened picks between a MUST, and the SHOULD that it was before 2025-06-18.
func hardened(must spec.Requirement, revision spec.Revision) spec.Requirement {
	if revision < spec.Rev20250618 {
		return must + "-should"
	}
	return must
}

var negotiatedRevision = &rule.Rule{
	ID:      "protocol/negotiated-revision",
	Title:   "The server uses only what the agreed revision has",
	Problem: "The server uses a feature that is newer than the agreed revision",
	Why: "A client that knows only that revision rejects a whole result for one block of a newer type, and has no " +
		"handler for a newer method.",
	Fix: "Check the agreed revision, and send text instead of audio (before 2025-03-26) or a resource link (before " +
		"2025-06-18).",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"negotiated-version-respected", "negotiated-version-respected-should"},
	Check: func(p *rule.Pass) {
		reportShapes(p, "negotiated-version-respected", "negotiated-version-respected-should")
		for _, m := range p.Messages() {
			if !m.IsResponse() && tooNew(m) {
				p.Fail(m, rule.Finding{
					Requirement: hardened("negotiated-version-respected", m.Revision), Subject: m.Method,
					Expected: "the methods of that revision only",
					Observed: fmt.Sprintf("in revision %s the server sent %s, which came with %s", m.Revision, m.Method,
						shape.Introduced(m.Method)),
				})
			} else {
				p.OK(m)
			}
		}
	},
}

var clientCapabilities = &rule.Rule{
	ID:      "protocol/client-capabilities",
	Title:   "The server asks only for what the client declared",
	Problem: "The server asks for something that the client did not declare",
	Why:     "A client without the feature refuses the request or never answers, and the user's call fails with it.",
	Fix: "Check the client's capabilities first, including elicitation.url, sampling.tools and sampling.context. " +
		"Then continue without the feature, or refuse with a clear error.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{
		"client-capabilities-respected", "client-capabilities-respected-should", "elicit-mode-declared",
		"sampling-tools-declared", "sampling-context-declared",
	},
	Check: func(p *rule.Pass) {
		p.NeverSeen("request for input")
		for _, a := range asks(p, "") {
			if !a.client.Is(wire.Object) {
				continue
			}
			requirement, lacking := a.lacks()
			f := rule.Finding{
				Requirement: requirement, Subject: lacking,
				Expected: "that only from a client that declares " + lacking,
				Observed: fmt.Sprintf("the server asked for %s, of a client whose capabilities are %s", a.method,
					a.client),
			}
			if requirement.Clause().Level != "MUST" {
				f.Severity = rule.Warning
			}
			p.Expect(requirement == "", a, f)
		}
	},
}

// lacks returns the capability that a request needs and its client did not declare, if any.
func (a ask) lacks() (spec.Requirement, string) {
	declared, refined := a.client.Get(a.capability()), a.in.Revision >= spec.Rev20251125
	switch {
	case refined && a.byURL() && !declared.Has("url"):
		return "elicit-mode-declared", "elicitation.url"
	case !declared.Exists():
		return hardened("client-capabilities-respected", a.in.Revision), a.capability()
	case !refined:
	case a.method == elicit && !a.byURL() && declared.Has("url") && !declared.Has("form"):
		return "elicit-mode-declared", "elicitation.form"
	case a.method == createMessage &&
		(a.params.Get("tools").Is(wire.Array) || a.params.Get("toolChoice").Is(wire.Object)) && !declared.Has("tools"):
		return "sampling-tools-declared", "sampling.tools"
	case a.includesContext() && !declared.Has("context"):
		return "sampling-context-declared", "sampling.context"
	}
	return "", ""
}

var ownCapabilities = &rule.Rule{
	ID:       "protocol/own-capabilities",
	Title:    "The server sends only the notifications that it declared",
	Problem:  "The server sends a notification that it did not declare",
	Why:      "A client may listen only for what the capabilities announce, and then misses the rest.",
	Fix:      "Declare listChanged, resources.subscribe or logging for the notifications that you send.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Requirements: []spec.Requirement{"own-capabilities-respected", "own-capabilities-respected-should",
		"logging-capability-declared"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("log message or change notification")
		for _, m := range p.Messages() {
			needed, known := announcedBy[m.Method]
			if !known || m.IsResponse() || !m.Conn.Capabilities().Is(wire.Object) {
				continue
			}
			f := rule.Finding{
				Requirement: hardened("own-capabilities-respected", m.Revision), Subject: m.Method,
				Observed: fmt.Sprintf("the server sent %s, and its capabilities are %s", m.Method,
					m.Conn.Capabilities()),
				Expected: "the capability " + needed,
			}
			if m.Method == logMessage {
				// At worst a log line is lost, and the Python SDK logs without declaring it.
				f.Severity, f.Requirement = rule.Info, "logging-capability-declared"
				if loggedBySDK(m) {
					f.Owner = rule.SDK
				}
			}
			if f.Requirement.Binds(m.Revision) {
				p.Expect(m.Conn.Declares(strings.Split(needed, ".")...), view.Together(m, m.Conn.Hello), f)
			}
		}
	},
}

// loggedBySDK reports whether a log message is about input that never reached
// the author's code, or has a logger of the Python SDK.
func loggedBySDK(m *view.Message) bool {
	return provoked(m.Frame) || strings.HasPrefix(m.Params.Get("logger").Str(), "mcp.server.")
}

// announcedBy gives the capability that each notification needs.
var announcedBy = map[string]string{
	"notifications/tools/list_changed":     "tools.listChanged",
	"notifications/prompts/list_changed":   "prompts.listChanged",
	"notifications/resources/list_changed": "resources.listChanged",
	"notifications/resources/updated":      "resources.subscribe",
	logMessage:                             "logging",
}

var embeddedResources = &rule.Rule{
	ID:           "protocol/embedded-resources",
	Title:        "A server whose tools embed resources has the resources capability",
	Problem:      "A tool embeds a resource, and resources is not declared",
	Why:          "A client may want to read an embedded resource again by its URI, or subscribe to it.",
	Fix:          "Declare and serve resources, or return the data as text.",
	Owner:        rule.Author,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"tools-embedded-needs-resources"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("tool result that embeds a resource")
		for _, m := range results(p) {
			if m.To.Method != "tools/call" || !m.Conn.Capabilities().Is(wire.Object) {
				continue
			}
			for _, block := range m.Result.Get("content").Items() {
				if block.Get("type").Str() == "resource" {
					p.Expect(m.Conn.Declares("resources"), m, rule.Finding{
						Subject: subject(m), Fold: "resources",
						Observed: "a tool's result embeds " + block.Get("resource", "uri").String() +
							", and resources is not declared",
						Expected: "the capability resources",
					})
					break
				}
			}
		}
	},
}
