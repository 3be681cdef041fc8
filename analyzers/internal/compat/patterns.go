package compat

import (
	"github.com/probetape/probetape/analyzers/internal/harm"
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var patternSyntax = &rule.Rule{
	ID:      "compat/pattern-syntax",
	Title:   "Every pattern is one that clients can compile",
	Problem: "A pattern is one that clients cannot compile",
	Why: "Clients compile an outputSchema's patterns with JavaScript's u flag or with Python's re module. One " +
		"that fails costs them the tool's results or the whole server. In an inputSchema it is only noted.",
	Fix: `Escape only characters that have a meaning, write ^ and $ for \A and \Z, and use no flags such as ` +
		`(?i). In an outputSchema, also do without \p{...} and named groups, or leave the pattern out.`,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/anomalyco/opencode/issues/35624",
		"https://github.com/langchain-ai/langchainjs/issues/11351",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inSubschemas(func(s published.Schema, n *schema.Node) rule.Finding {
		output := s.Field == published.Output
		for _, source := range schema.Patterns(n.Schema) {
			syntax := schema.SyntaxOf(source)
			f := rule.Finding{Severity: warnIf(output), Fault: faultIn(s, harm.PatternFault(syntax))}
			switch {
			case syntax.Fault != "":
				f.Observed, f.Expected = ofPattern(source, syntax.Fault),
					`a pattern that new RegExp(pattern, "u") accepts`
			case syntax.NotPython != "" && output:
				f.Observed, f.Expected = ofPattern(source, "Python lacks "+syntax.NotPython),
					"a pattern that Python's re module accepts too"
			default:
				continue
			}
			return f
		}
		return rule.Finding{}
	}, published.Input, published.Output),
}

var patternFeatures = &rule.Rule{
	ID:      "compat/pattern-features",
	Title:   `No pattern in an inputSchema has lookaround or \p{...}`,
	Problem: "A pattern has lookaround or a Unicode property",
	Why: "Some model providers refuse such a pattern. Some clients remove it first, and the others fail every " +
		"request.",
	Fix: "Publish a looser pattern, or a format, and check the exact one inside the tool. Zod's " +
		"email() writes lookaround.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/cline/cline/pull/14019",
		"https://github.com/BerriAI/litellm/pull/40485",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inInputs("a pattern without it", func(n *schema.Node) string {
		for _, source := range schema.Patterns(n.Schema) {
			switch syntax := schema.SyntaxOf(source); {
			case syntax.Lookaround:
				return ofPattern(source, "it has lookaround")
			case syntax.Property:
				return ofPattern(source, "it has a Unicode property")
			}
		}
		return ""
	}),
}

func ofPattern(source, why string) string {
	return "of the pattern " + wire.Brief(source) + ": " + wire.Brief(why)
}
