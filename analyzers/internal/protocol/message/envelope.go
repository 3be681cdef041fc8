package message

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// malformed reports a fault of a message's envelope. The subject is the member
// at fault, since one serializer writes it for every method.
func malformed(p *rule.Pass, m *view.Message, requirement spec.Requirement, member, has, expected string) {
	p.Fail(m, rule.Finding{Severity: harm(m), Requirement: requirement, Subject: member,
		Observed: describe(m) + " has " + has, Expected: expected})
}

// stated words a member and its value, such as `the id null` or `no id`.
func stated(member string, v wire.Value) string {
	if !v.Exists() {
		return "no " + member
	}
	return fmt.Sprintf("the %s %s", member, v)
}

var jsonrpcVersion = &rule.Rule{
	ID:           "protocol/jsonrpc-version",
	Title:        `Each message has jsonrpc "2.0"`,
	Problem:      `A message lacks jsonrpc "2.0"`,
	Why:          "A client that validates messages drops it.",
	Fix:          `Put "jsonrpc": "2.0", as a string, in every response, error and notification.`,
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-version"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			if version := m.JSON.Get("jsonrpc"); version.Str() == "2.0" {
				p.OK(m)
			} else {
				malformed(p, m, "", "jsonrpc", stated("jsonrpc member", version), `"2.0"`)
			}
		}
	},
}

var unaskedBatch = &rule.Rule{
	ID:      "protocol/unasked-batch",
	Title:   "Messages are sent one by one, not in arrays",
	Problem: "A message is sent inside an array",
	Why: "Only revision 2025-03-26 has batches. In any other, an array is an invalid message, and all that is in " +
		"it is lost.",
	Fix:      "Send each message by itself, and an array only in answer to one.",
	Owner:    rule.SDK,
	Severity: rule.Error,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2025-06-18/changelog"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			if m.Frame.JSON.Is(wire.Array) && m.Revision != spec.Rev20250326 && (m.To == nil || !m.To.InBatch) &&
				!provoked(m.Frame) {
				p.Fail(m, rule.Finding{Subject: "batch", Observed: describe(m) + " came inside an array",
					Expected: "a JSON object by itself"})
			} else {
				p.OK(m)
			}
		}
	},
}

var responseShape = &rule.Rule{
	ID:           "protocol/response-shape",
	Title:        "A response has either a result object or an error",
	Problem:      "A response does not have exactly one of a result object and an error",
	Why:          "A client that validates messages drops it, and the request times out.",
	Fix:          `Leave out the member that does not apply; do not write it as null. An empty result is {}.`,
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-result-xor-error", "jsonrpc-result-object"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			switch {
			case !m.IsResponse(), m.To != nil && m.To.Request.IsNotification():
			case m.Result.Exists() == m.Error.Exists():
				malformed(p, m, "jsonrpc-result-xor-error", "response",
					stated("result", m.Result)+" and "+stated("error", m.Error), "exactly one of result and error")
			case m.Result.Exists() && !m.Result.Is(wire.Object):
				malformed(p, m, "jsonrpc-result-object", "result", stated("result", m.Result), "an object")
			default:
				p.OK(m)
			}
		}
		reportShapes(p, "jsonrpc-result-object")
	},
}

var errorShape = &rule.Rule{
	ID:           "protocol/error-shape",
	Title:        "An error has an integer code and a string message",
	Problem:      "An error lacks an integer code or a string message",
	Why:          "A client that validates messages drops it, so the user sees a timeout instead of the reason.",
	Fix:          `Send {"code": -32603, "message": "..."}, and put names and details under data.`,
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-error-shape", "jsonrpc-error-code-integer"},
	Aliases:      []string{"errors-003"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("error")
		for _, m := range p.Messages() {
			switch code := m.Error.Get("code"); {
			case !m.Error.Exists(), m.Error.Is(wire.Null) && m.Result.Exists():
			case !code.Exists() || !m.Error.Get("message").Is(wire.String):
				malformed(p, m, "jsonrpc-error-shape", "error", stated("error", m.Error),
					"an object with a code and a string message")
			case !code.IsInteger():
				malformed(p, m, "jsonrpc-error-code-integer", "error /code", stated("error code", code), "an integer")
			default:
				p.OK(m)
			}
		}
	},
}

var outboundEnvelope = &rule.Rule{
	ID:      "protocol/outbound-envelope",
	Title:   "The server's notifications and requests are well-formed JSON-RPC",
	Problem: "A notification or request of the server is not valid JSON-RPC",
	Why: "A client that validates messages drops it. A notification with an id is treated as a request, and " +
		"answered with an error.",
	Fix: `Send a string method, and params as an object or not at all. Give a notification no id, not even ` +
		`null. Begin no method with "rpc.".`,
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-outbound-shape", "jsonrpc-notification-no-id", "jsonrpc-rpc-prefix"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("notification or request")
		for _, m := range p.Messages() {
			switch {
			case m.IsResponse():
			case m.Method == "":
				malformed(p, m, "jsonrpc-outbound-shape", "method", stated("method", m.JSON.Get("method")),
					"a method, a result or an error")
			case m.ID.Exists() && !isRequest(m):
				malformed(p, m, "jsonrpc-notification-no-id", "id", stated("id", m.ID), "no id")
			case m.Params.Exists() && !m.Params.Is(wire.Object):
				malformed(p, m, "jsonrpc-outbound-shape", "params", stated("params", m.Params),
					"an object, or no params")
			default:
				p.Expect(!strings.HasPrefix(m.Method, "rpc."), m, rule.Finding{
					Severity: rule.Info, Requirement: "jsonrpc-rpc-prefix", Subject: m.Method,
					Observed: "the server sent the method " + wire.Quote(m.Method),
					Expected: `a name that does not begin with "rpc."`,
				})
			}
		}
	},
}

// isRequest leaves out a notification that was given an id.
func isRequest(m *view.Message) bool {
	return m.IsRequest() && !strings.HasPrefix(m.Method, "notifications/")
}
