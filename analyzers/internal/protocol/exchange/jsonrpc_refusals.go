package exchange

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var unknownMethod = &rule.Rule{
	ID:      "protocol/unknown-method",
	Title:   "An unknown method gets error -32601",
	Problem: "An unknown method does not get error -32601",
	Why: "Clients try optional and newer methods. Only this code tells them that the method is missing, and that " +
		"the server is otherwise fine.",
	Fix:          "Answer a method that you do not serve with error -32601.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-method-not-found"},
	Aliases:      []string{"errors-001"},
	Needs:        rule.Probe(spec.ProbeUnknownMethod),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			want := answers.Refusal{Of: sent(x), Subject: subject(x), Codes: []int{spec.CodeMethodNotFound}}
			// The Python SDK does this, so clients have long had to accept it.
			if x.Reply.Code() == spec.CodeInvalidParams && !x.Revision.IsModern() {
				want.Otherwise = rule.Info
			}
			answers.ExpectRefusal(p, x, want)
		}
	},
}

var invalidParams = &rule.Rule{
	ID:      "protocol/invalid-params",
	Title:   "A request without its required params gets error -32602",
	Problem: "A request without its required params does not get error -32602",
	Why: "Any other answer hides from a client's author that the request was at fault. Only a broken client sends " +
		"one.",
	Fix:          "Check params before the handler runs, and answer with error -32602.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"jsonrpc-invalid-params"},
	Needs:        rule.Probe(spec.ProbeBadParams),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			want := answers.Refusal{Of: x.Method + " with empty params", Subject: x.Method,
				Codes: []int{spec.CodeInvalidParams}}
			if x.Revision.IsModern() && x.Conn.Transport == evidence.HTTP {
				want.Codes = append(want.Codes, spec.CodeHeaderMismatch) // With no name there is no Mcp-Name either.
			}
			answers.ExpectRefusal(p, x, want)
		}
	},
}

var invalidRequest = &rule.Rule{
	ID:      "protocol/invalid-request",
	Title:   "JSON that is not a request gets error -32600",
	Problem: "JSON that is not a request does not get error -32600",
	Why: "The author of a broken client learns nothing from silence, and a served request hides the bug until the " +
		"client meets another server.",
	Fix:          `Answer a message that lacks jsonrpc "2.0" or a string method with error -32600.`,
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"jsonrpc-invalid-request"},
	Aliases:      []string{"errors-002"},
	Needs:        rule.Probe(spec.ProbeBadRequest),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			expectUnreadable(p, x, "a request with "+strings.ReplaceAll(x.Step, "-", " "), spec.CodeInvalidRequest)
		}
	},
}

var parseError = &rule.Rule{
	ID:      "protocol/parse-error",
	Title:   "Input that is not JSON gets error -32700",
	Problem: "Input that is not JSON does not get error -32700",
	Why: "A broken client that sent a damaged message otherwise waits until it times out, " +
		"and never learns why.",
	Fix:          "Answer with error -32700, and keep reading.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"jsonrpc-parse-error"},
	Aliases:      []string{"errors-002"},
	Needs:        rule.Probe(spec.ProbeNotJSON),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			expectUnreadable(p, x, "text that is not JSON", spec.CodeParse)
		}
	},
}

// expectUnreadable lets HTTP refuse with a bare 400, as the transport allows
// for input that it cannot accept, or for routing headers that then cannot match.
func expectUnreadable(p *rule.Pass, x *view.Exchange, of string, code int) {
	if x.HTTP.Status == httpspec.StatusBadRequest && (!x.Answered() || x.Reply.Code() == spec.CodeHeaderMismatch) {
		answers.ExpectRefusal(p, x, answers.Refusal{})
		return
	}
	answers.ExpectRefusal(p, x, answers.Refusal{Of: of, Subject: string(x.Probe), Codes: []int{code}})
}
