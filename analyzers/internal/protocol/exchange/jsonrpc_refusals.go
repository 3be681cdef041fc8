package exchange

import (
	"cmp"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// refusing checks that each of the rule's exchanges, or those of some steps, is refused.
func refusing(want answers.Refusal, steps ...string) func(*rule.Pass) {
	return func(p *rule.Pass) {
		exchanges := p.Exchanges(steps...)
		if len(exchanges) == 0 && len(p.Traffic.Revisions) > 0 {
			p.NotApplicable("the server has nothing to try it on")
		}
		for _, x := range exchanges {
			own := want
			own.Of, own.Subject = cmp.Or(want.Of, sent(x)), cmp.Or(want.Subject, subject(x))
			answers.ExpectRefusal(p, x, own)
		}
	}
}

var unknownMethod = &rule.Rule{
	ID:           "protocol/unknown-method",
	Title:        "An unknown method gets error -32601",
	Why:          "Clients try optional and newer methods, and carry on only when told that the method is not there.",
	Fix:          "Answer a method that you do not serve with error -32601.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-method-not-found"},
	Aliases:      []string{"errors-001"},
	Needs:        rule.Probe(spec.ProbeUnknownMethod),
	Check:        refusing(answers.Refusal{Codes: []int{spec.CodeMethodNotFound}}),
}

var invalidParams = &rule.Rule{
	ID:           "protocol/invalid-params",
	Title:        "A request without its required params gets error -32602",
	Why:          "Any other answer hides from a client's author that the request was at fault.",
	Fix:          "Check params before the handler runs, and answer with error -32602.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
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
	ID:    "protocol/invalid-request",
	Title: "JSON that is no request gets error -32600",
	Why: "A client with a bug gets no clue from silence, and a served request hides the bug until it " +
		"meets another server.",
	Fix:          `Answer a message that lacks jsonrpc "2.0" or a string method with error -32600.`,
	Owner:        rule.SDK,
	Severity:     rule.Warning,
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
	ID:           "protocol/parse-error",
	Title:        "Input that is not JSON gets error -32700",
	Why:          "A client that sent a damaged message otherwise waits until it times out, and never learns why.",
	Fix:          "Answer with error -32700, and go on reading.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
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
