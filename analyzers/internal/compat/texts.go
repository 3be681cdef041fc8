package compat

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
)

var longInstructions = &rule.Rule{
	ID:       "compat/long-instructions",
	Title:    "The server's instructions have at most 4,096 characters",
	Problem:  "The server's instructions are too long",
	Why:      "Some clients cut them there, so the model never sees the rest.",
	Fix:      "Put what matters first, and move details into the tools' descriptions or a resource.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/anthropics/claude-code/issues/81268",
		"https://github.com/pvliesdonk/markdown-vault-mcp/issues/1252",
	},
	Needs: rule.Method("initialize", "server/discover"),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if length := utf8.RuneCountInString(x.Reply.Result.Get("instructions").Str()); x.Succeeded() {
				p.Expect(length <= maxTextLength, x, rule.Finding{Subject: "instructions", Fault: "4200-characters",
					Observed: fmt.Sprintf("the instructions have %d characters", length), Expected: "at most 4,096"})
			}
		}
	},
}

var promptName = &rule.Rule{
	ID:       "compat/prompt-name",
	Title:    "No prompt's name has a space",
	Problem:  "A prompt's name has a space",
	Why:      "Clients offer prompts as slash commands, where a space ends the name.",
	Fix:      "Use hyphens or underscores in the name.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/anthropics/claude-code/issues/5542",
		"https://github.com/anthropics/claude-code/issues/14078",
	},
	Scope: rule.Scope{Capability: spec.Prompts.Capability},
	Needs: rule.Method(spec.Prompts.Method),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server lists no prompt")
		for _, prompt := range p.Items(spec.Prompts) {
			p.Expect(!strings.ContainsFunc(prompt.Name, unicode.IsSpace), prompt,
				rule.Finding{Subject: prompt.Subject(), Observed: "the name has a space", Expected: "one word"})
		}
	},
}
