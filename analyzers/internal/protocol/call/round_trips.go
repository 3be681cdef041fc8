package call

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var requestState = &rule.Rule{
	ID:      "protocol/request-state",
	Title:   "A requestState that was altered, or issued for another call, is refused",
	Problem: "An altered or reused requestState is accepted",
	Why: "The state passes through the client, which can change it or send it with another call. That is harmless " +
		"only if the worst outcome is a failed request.",
	Fix: "Sign or encrypt the state together with the tool's name and arguments, and verify it " +
		"first on each retry.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"mrtr-state-integrity", "mrtr-state-request-bound"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeRoundTrips),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no tool that was called issues a requestState")
		unprotected := map[string]bool{}
		for _, v := range variants(p, spec.StepAlteredState, spec.StepMovedState) {
			// The specification allows unprotected state where changing it does no harm.
			f := rule.Finding{Subject: tool(v.Exchange), Suspected: true,
				Observed: "a retry with one character of the state changed got " + v.Outcome(), Expected: "a refusal"}
			if v.Step == spec.StepMovedState {
				f.Requirement, f.Observed = "mrtr-state-request-bound",
					"a retry with the state of a call with other arguments got "+v.Outcome()
			}
			switch {
			case unprotected[f.Subject]:
			case worked(v.Exchange):
				unprotected[f.Subject] = true
				p.Fail(v, f)
			case worked(v.control) || (v.control.Succeeded() && v.Refused()):
				p.OK(v)
			default:
				p.Undecided("the correct retry did not work either")
			}
		}
	},
}

var inputResponses = &rule.Rule{
	ID:      "protocol/input-responses",
	Title:   "Invalid inputResponses are refused, extra ones ignored, and missing ones asked for again",
	Problem: "inputResponses are not checked",
	Why: "With a broken client, a tool that accepts any answer runs on input that nobody gave, and one that fails " +
		"on a partial answer makes the user start again.",
	Fix: "Validate each response that you need. Ignore the others, and answer with input_required " +
		"while any is missing.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Requirements: []spec.Requirement{"mrtr-responses-validated", "mrtr-extra-responses-ignored",
		"mrtr-missing-responses-reasked"},
	Scope: rule.Scope{Capability: "tools"},
	Needs: rule.Probe(spec.ProbeRoundTrips),
	Check: func(p *rule.Pass) {
		for _, v := range variants(p, spec.StepMistyped, spec.StepExtra, spec.StepMissing) {
			expect := func(holds bool, requirement spec.Requirement, with, expected string) {
				p.Expect(holds, v, rule.Finding{Requirement: requirement, Subject: tool(v.Exchange),
					Observed: fmt.Sprintf("a retry with %s got %s", with, v.Outcome()), Expected: expected})
			}
			switch {
			case !v.control.Succeeded():
				p.Undecided("the correct retry was refused too")
			case v.Step == spec.StepMistyped && v.failsLikeControl(p):
			case v.Step == spec.StepMistyped:
				expect(!worked(v.Exchange), "mrtr-responses-validated", "a number for a response", "a JSON-RPC error")
			case v.Step == spec.StepExtra:
				expect(v.Succeeded() && (worked(v.Exchange) || !worked(v.control)), "mrtr-extra-responses-ignored",
					"one response more than was asked for", "the same answer as without it")
			default:
				expect(v.Succeeded(), "mrtr-missing-responses-reasked", "none of the responses", "input_required again")
			}
		}
	},
}

var formAnswer = &rule.Rule{
	ID:      "protocol/form-answer-checked",
	Title:   "The content of an accepted form is checked against its requestedSchema",
	Problem: "A form's content is accepted although it does not fit the form",
	Why: "A client need not validate a form, and a tool that trusts the content runs on " +
		"values of the wrong type.",
	Fix:          "Validate the content before you use it, and refuse it or ask again.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"elicit-form-answer-validated"},
	Scope:        rule.Scope{Since: spec.Modern, Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeBadFormAnswer),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no tool that was called asks for a form")
		for _, v := range variants(p, spec.StepMistyped) {
			if !v.control.Succeeded() {
				p.Undecided("a correct retry was refused too")
				continue
			}
			if v.failsLikeControl(p) {
				continue
			}
			p.Expect(!worked(v.Exchange), v, rule.Finding{
				Subject: tool(v.Exchange), Observed: fmt.Sprintf("a retry with %s got %s",
					v.Request.Params.Get("inputResponses"), v.Outcome()), Expected: "a refusal, or the form again",
			})
		}
	},
}

var elicitationRefused = &rule.Rule{
	ID:      "protocol/elicitation-refused",
	Title:   "A declined or dismissed elicitation is handled",
	Problem: "A declined elicitation causes an internal error",
	Why: "A user may decline or dismiss any dialog. A handler that reads the content of such an answer fails with " +
		"an internal error, which tells the model nothing.",
	Fix:          "Check the answer's action before its content, and return a result that says that the user declined.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"elicit-refusal-handled"},
	Needs:        rule.Method("tools/call", "prompts/get", "resources/read"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("elicitation")
		for _, x := range p.Exchanges() {
			if action := refusedWith(x); action != "" && answers.Decisive(p, x) {
				f := rule.Finding{Subject: x.Method, Observed: fmt.Sprintf("a retry with the action %s got %s", action,
					x.Outcome()), Expected: "a result, or an error other than an internal one"}
				if x.Method == "tools/call" {
					f.Subject = tool(x)
				}
				p.Expect(x.Reply.Code() != spec.CodeInternal && x.HTTP.Status != httpspec.StatusInternalServerError,
					x, f)
			}
		}
	},
}

func refusedWith(x *view.Exchange) string {
	for _, response := range x.Request.Params.Get("inputResponses").Members() {
		if action := response.Get("action").Str(); (action == "decline" || action == "cancel") &&
			x.Probe != spec.ProbeRetryElsewhere {
			return action
		}
	}
	return ""
}

var retryElsewhere = &rule.Rule{
	ID:           "protocol/retry-elsewhere",
	Title:        "A retry with input works on another process",
	Problem:      "A retry with input fails on another process",
	Why:          "A user may need minutes to fill in a form, and the process that asked may have ended by then.",
	Fix:          "Put all that a retry needs in requestState, and protect it with a key that survives a restart.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"stateless-no-connection-affinity"},
	Scope:        rule.Scope{Transports: rule.OnStdio, Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeRetryElsewhere),
	Check: func(p *rule.Pass) {
		for _, v := range variants(p, spec.StepOther) {
			if !v.control.Succeeded() {
				p.Undecided("the retry on the same process was refused too")
				continue
			}
			p.Expect(v.Succeeded() && (worked(v.Exchange) || !worked(v.control)), view.Together(v.control, v),
				rule.Finding{
					Subject: tool(v.Exchange), Observed: "on a new process, the retry got " + v.Outcome(),
					Expected: "the same answer as on the process that asked",
				})
		}
	},
}
