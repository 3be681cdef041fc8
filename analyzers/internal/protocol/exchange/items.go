package exchange

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var unknownTool = &rule.Rule{
	ID:      "protocol/unknown-tool",
	Title:   "A call of a tool that does not exist gets a JSON-RPC error",
	Problem: "A call of a tool that does not exist gets a result",
	Why: "The client does not learn that its list of tools is out of date. Without isError, the model is told that " +
		"the call succeeded.",
	Fix:          "Answer with error -32602.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tools-unknown-protocol-error"},
	Aliases:      []string{"tools-004"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeUnknownItem),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepTool) {
			want := answers.Refusal{Of: sent(x), Subject: "tools/call"}
			// The TypeScript and Python SDKs answer so, and the model still learns that the call failed.
			if x.Reply.Result.Get("isError").True() {
				want.Served, want.Owner = rule.Info, rule.SDK
			}
			answers.ExpectRefusal(p, x, want)
		}
	},
}

var promptRefusals = &rule.Rule{
	ID:           "protocol/prompt-refusals",
	Title:        "An unknown prompt, or a bad argument to one, gets error -32602",
	Problem:      "An unknown prompt or a bad argument does not get error -32602",
	Why:          "A prompt built from missing or mistyped arguments reaches the model incomplete.",
	Fix:          "Check the name and the required arguments first, and answer with error -32602.",
	Owner:        rule.Author,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"prompts-unknown-name", "prompts-missing-argument", "prompts-validate-arguments"},
	Scope:        rule.Scope{Capability: "prompts"},
	Needs:        rule.Probe(spec.ProbeUnknownItem),
	Check: func(p *rule.Pass) {
		invalid := []int{spec.CodeInvalidParams}
		wants := map[string]answers.Refusal{
			spec.StepPrompt: {Requirement: "prompts-unknown-name", Of: "a prompt that does not exist",
				Codes: invalid},
			spec.StepMissing: {Requirement: "prompts-missing-argument", Of: "a prompt without its required arguments",
				Codes: invalid},
			spec.StepMistyped: {Requirement: "prompts-validate-arguments",
				Of: "a prompt with an object for an argument"},
		}
		for _, x := range p.Exchanges() {
			// A modern server may ask for what is missing.
			if x.Method == "prompts/get" && !x.AsksForInput() {
				want := wants[x.Step]
				want.Owner = ownerOfAnswer(x)
				answers.ExpectRefusal(p, x, want)
			}
		}
	},
}

// ownerOfAnswer says who chose the answer for an item that does not exist. SDKs
// invent no result, and they send -32603 when the author's handler throws. Their
// own refusals have -32602 or -32002, or in Python the code 0.
func ownerOfAnswer(x *view.Exchange) rule.Owner {
	if x.Reply.Failed() &&
		slices.Contains([]int{spec.CodeInvalidParams, spec.CodeResourceNotFound, 0}, x.Reply.Code()) {
		return rule.SDK
	}
	return rule.Author
}
