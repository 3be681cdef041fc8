package call

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
)

var paramHeadersChecked = &rule.Rule{
	ID:      "protocol/param-headers-checked",
	Title:   "A call whose Mcp-Param headers do not match its arguments is refused",
	Problem: "A call with wrong Mcp-Param headers does not get status 400 and error -32020",
	Why: "A gateway routes and authorizes by the header, and the tool runs on the body. If they can differ, a " +
		"caller can get one call approved and another run.",
	Fix: "Compare each x-mcp-header argument with its header before the tool runs, and refuse with HTTP " +
		"400 and error -32020.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Requirements: []spec.Requirement{"http-param-header-mismatch", "http-param-header-missing",
		"http-param-header-invalid-chars"},
	Scope: rule.Scope{Capability: "tools"},
	Needs: rule.Probe(spec.ProbeParamHeaders),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no read-only tool has an x-mcp-header parameter")
		wants := map[string]answers.Refusal{
			spec.StepMismatch: {Requirement: "http-param-header-mismatch",
				Of: "a header that differs from its argument"},
			spec.StepMissing:  {Requirement: "http-param-header-missing", Of: "an argument without its header"},
			spec.StepRawBytes: {Requirement: "http-param-header-invalid-chars", Of: "a header with bytes beyond ASCII"},
		}
		for _, v := range variants(p, spec.StepMismatch, spec.StepMissing, spec.StepRawBytes) {
			want := wants[v.Step]
			want.Subject, want.Statuses, want.Codes = tool(v.Exchange), []int{httpspec.StatusBadRequest},
				[]int{spec.CodeHeaderMismatch}
			want.Otherwise = rule.Info // The tool did not run.
			if !v.Answered() {
				want.Codes = nil // An intermediary need not speak JSON-RPC.
			}
			if v.control.Refused() {
				p.Undecided("the call with correct headers was refused too")
			} else {
				answers.ExpectRefusal(p, v.Exchange, want)
			}
		}
	},
}

var paramHeadersAccepted = &rule.Rule{
	ID:      "protocol/param-headers-accepted",
	Title:   "A call with correct Mcp-Param headers is accepted",
	Problem: "A call with correct Mcp-Param headers is refused",
	Why: "A client has to encode a value that is not plain ASCII, and sends no header for an argument that it " +
		"leaves out. Such calls then always fail.",
	Fix: "Decode =?base64?...?= first, compare integers by value, and demand a header only for an " +
		"argument that is there.",
	Owner:    rule.SDK,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"http-param-header-base64", "http-param-header-not-expected",
		"http-param-header-numeric"},
	Scope: rule.Scope{Capability: "tools"},
	Needs: rule.Probe(spec.ProbeParamHeaders),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no read-only tool has an x-mcp-header parameter")
		findings := map[string]rule.Finding{
			spec.StepControl: {Requirement: rule.NoRequirement, Observed: "headers that match their arguments"},
			spec.StepBase64:  {Requirement: "http-param-header-base64", Observed: "a header in the base64 form"},
			spec.StepAbsent: {Requirement: "http-param-header-not-expected",
				Observed: "neither an optional argument nor its header"},
			spec.StepDecimal: {Requirement: "http-param-header-numeric",
				Observed: `an integer header that ends in ".0"`, Severity: rule.Warning},
		}
		for _, v := range variants(p, spec.StepBase64, spec.StepAbsent, spec.StepDecimal) {
			x := v.Exchange
			if v.control.Reply.Code() == spec.CodeHeaderMismatch {
				x = v.control
			}
			f := findings[x.Step]
			f.Subject, f.Observed, f.Expected = tool(x), fmt.Sprintf("a call with %s got %s", f.Observed, x.Outcome()),
				"the tool runs"
			if x.Succeeded() || x.Reply.Code() == spec.CodeHeaderMismatch {
				p.Expect(x.Succeeded(), x, f)
			} else {
				p.Undecided("the call was refused, perhaps not for its headers: " + x.Outcome())
			}
		}
	},
}
