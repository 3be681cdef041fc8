package compat

import (
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var patternSyntax = &rule.Rule{
	ID:    "compat/pattern-syntax",
	Title: "Every pattern is valid in JavaScript's Unicode mode",
	Why: "Validators compile patterns with the u flag. A bad one in an outputSchema costs clients on the " +
		"TypeScript SDK all of the server's tools. In an inputSchema it fails every call of the tool in LangChain.js.",
	Fix: `Escape only characters that have a meaning, write (?<name>...) for (?P<name>...) and ^ and $ for \A ` +
		`and \Z, and use no flags such as (?i).`,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/anomalyco/opencode/issues/35624",
		"https://github.com/langchain-ai/langchainjs/issues/11351",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inSchemas(`a pattern that new RegExp(pattern, "u") accepts`, inPatterns(func(s schema.Syntax) string {
		return s.Fault
	}), published.Input, published.Output),
}

var patternFeatures = &rule.Rule{
	ID:    "compat/pattern-features",
	Title: `No pattern in an inputSchema has lookaround or \p{...}`,
	Why:   "OpenAI's API refuses every request that carries such a tool, as users of Codex, Cline and OpenCode see.",
	Fix: "Publish a looser pattern, or a format, and check the exact one inside the tool. Zod's " +
		"email() writes lookaround.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/cline/cline/pull/14019",
		"https://github.com/BerriAI/litellm/pull/40485",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inSchemas("a pattern without it", inPatterns(func(s schema.Syntax) string {
		switch {
		case s.Lookaround:
			return "it has lookaround"
		case s.Property:
			return "it has a Unicode property"
		}
		return ""
	}), published.Input),
}

// inPatterns looks at a subschema's pattern and at the keys of its patternProperties.
func inPatterns(observe func(schema.Syntax) string) func(*schema.Node) string {
	return func(n *schema.Node) string {
		sources := []string{n.Schema.Get("pattern").Str()}
		for key := range n.Schema.Get("patternProperties").Members() {
			sources = append(sources, key)
		}
		for _, source := range sources {
			if why := observe(schema.SyntaxOf(source)); why != "" {
				return "of the pattern " + wire.Brief(source) + ": " + wire.Brief(why)
			}
		}
		return ""
	}
}
