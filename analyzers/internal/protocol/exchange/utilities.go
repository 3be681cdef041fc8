package exchange

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var completionDeclared = &rule.Rule{
	ID:      "protocol/completion-declared",
	Title:   "Completion is served exactly when it is declared",
	Problem: "The completions capability does not match what is served",
	Why: "A client goes by the capability: without it the user gets no suggestions, and with it every request for " +
		"them has to work.",
	Fix:          "Declare completions if you serve completion/complete. Otherwise answer it with error -32601.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"completion-capability-declared", "completion-unsupported"},
	Needs:        rule.Probe(spec.ProbeCompletion),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges("", spec.StepUnknown, spec.StepUndeclared) {
			if !x.Conn.Capabilities().Is(wire.Object) || !answers.Decisive(p, x) {
				continue
			}
			f := rule.Finding{Subject: x.Method, Observed: "completions is not declared, and completion/complete got " +
				x.Outcome(), Expected: "the capability, or error -32601"}
			absent := x.Reply.Code() == spec.CodeMethodNotFound
			switch {
			case x.Step != spec.StepUndeclared:
				f.Requirement, f.Observed, f.Expected = rule.NoRequirement,
					"completions is declared, and completion/complete got "+x.Outcome(), "it is served"
				absent = !absent
			case !absent && answers.IsGeneric(p, x):
				continue
			case !x.Succeeded():
				f.Severity, f.Requirement = rule.Info, "completion-unsupported"
			case x.Reply.Result.Get("completion", "values").Len() == 0:
				f.Severity = rule.Info // No suggestion was seen that users would miss.
			}
			p.Expect(absent, x, f)
		}
	},
}

var completionRefusals = &rule.Rule{
	ID:       "protocol/completion-refusals",
	Title:    "An invalid completion request is refused",
	Problem:  "An invalid completion request is not refused with error -32602",
	Why:      "Suggestions for something that does not exist hide a broken client's mistake.",
	Fix:      "Check ref and argument, and answer with error -32602.",
	Owner:    rule.SDK,
	Severity: rule.Info,
	Requirements: []spec.Requirement{"completion-unknown-prompt", "completion-missing-argument",
		"completion-validate-input"},
	Scope: rule.Scope{Capability: "completions"},
	Needs: rule.Probe(spec.ProbeCompletion),
	Check: func(p *rule.Pass) {
		invalid := []int{spec.CodeInvalidParams}
		for _, x := range p.Exchanges(spec.StepUnknown) {
			answers.ExpectRefusal(p, x, answers.Refusal{Requirement: "completion-unknown-prompt",
				Of: "completion for a prompt that does not exist", Codes: invalid})
		}
		for _, x := range p.Exchanges(spec.StepMissing) {
			answers.ExpectRefusal(p, x, answers.Refusal{Requirement: "completion-missing-argument",
				Of: "completion without an argument", Codes: invalid})
		}
		for _, x := range p.Exchanges(spec.StepMistyped) {
			if answers.Decisive(p, x) && answers.Controlled(p, x) {
				p.Expect(x.Reply.Result.Get("completion", "values").Len() == 0, x, rule.Finding{
					Requirement: "completion-validate-input", Subject: rule.Subject(x),
					Observed: "a ref of an unknown type got " + x.Outcome(), Expected: "no suggestions",
				})
			}
		}
	},
}

var logLevel = &rule.Rule{
	ID:           "protocol/log-level-served",
	Title:        "A server that declares logging serves logging/setLevel",
	Problem:      "logging is declared, and logging/setLevel fails",
	Why:          "A client may set a level as soon as it connects, and then fails on the error.",
	Fix:          "Answer logging/setLevel with an empty result, or remove the logging capability.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"logging-set-level-served"},
	Scope:        rule.Scope{Capability: "logging"},
	Needs:        rule.Method("logging/setLevel"),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if level := x.Request.Params.Get("level").Str(); x.Conn.Declares("logging") &&
				slices.Contains(spec.LogLevels, level) {
				answers.ExpectResult(p, x, "", "logging is declared, and logging/setLevel for "+level)
			}
		}
	},
}

var invalidLogLevel = &rule.Rule{
	ID:           "protocol/invalid-log-level",
	Title:        "An unknown log level gets error -32602",
	Problem:      "An unknown log level does not get error -32602",
	Why:          "A broken client that misspells a level otherwise gets too many logs or none, and no hint why.",
	Fix:          "Accept the eight syslog levels only.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"logging-invalid-level"},
	Needs:        rule.Probe(spec.ProbeLogging),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server takes no log level")
		for _, x := range p.Exchanges(spec.StepUnknown) {
			answers.ExpectRefusal(p, x, answers.Refusal{Of: `the log level "loud"`, Subject: "level",
				Codes: []int{spec.CodeInvalidParams}})
		}
	},
}
