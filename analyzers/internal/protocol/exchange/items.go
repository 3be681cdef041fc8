package exchange

import (
	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
)

var unknownTool = &rule.Rule{
	ID:    "protocol/unknown-tool",
	Title: "A call to a tool that does not exist gets a JSON-RPC error",
	Why: "As a result, the message reaches the model as if a tool had run, and the client does not learn " +
		"that its list is stale.",
	Fix:          "Answer with error -32602.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tools-unknown-protocol-error"},
	Aliases:      []string{"tools-004"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeUnknownItem),
	Check:        refusing(answers.Refusal{Subject: "tools/call"}, spec.StepTool),
}

var promptRefusals = &rule.Rule{
	ID:           "protocol/prompt-refusals",
	Title:        "An unknown prompt, or bad arguments to one, get error -32602",
	Why:          "A prompt built from missing or mistyped arguments reaches the model with holes in it.",
	Fix:          "Check the name and the required arguments first, and answer with error -32602.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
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
				answers.ExpectRefusal(p, x, wants[x.Step])
			}
		}
	},
}
