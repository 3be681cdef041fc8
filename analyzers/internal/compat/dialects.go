package compat

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var declaredDialect = &rule.Rule{
	ID:    "compat/declared-dialect",
	Title: "Tool schemas declare a dialect that clients know",
	Why: "Versions of Claude Code and Claude Desktop fail every call of a tool whose outputSchema declares " +
		"anything but 2020-12. VS Code fetches a $schema that it does not know, and drops the tool when that fails.",
	Fix: "Have the schema generator target 2020-12, which may take a newer SDK. Leaving " +
		"$schema out means 2020-12.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Cause:    published.OlderDialect,
	Sources: []string{
		"https://github.com/anthropics/claude-code/issues/86142",
		"https://github.com/executeautomation/mcp-playwright/pull/219",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		var tally published.Tally
		for _, s := range published.Schemas(p, published.Input, published.Output) {
			p.OK(s.Tool)
			declared, dialect := s.Root.Get("$schema"), schema.DialectOf(s.Root)
			f := rule.Finding{Subject: s.Field + " " + wire.Brief(declared.Str()), Expected: "2020-12, or no $schema"}
			switch {
			case !declared.Is(wire.String):
				continue
			case s.Field == published.Output && dialect != schema.Draft2020:
				f.Observed = "the outputSchema declares " + declared.String() +
					", so versions of Claude Code fail every call"
			case strings.TrimSuffix(declared.Str(), "#") != strings.TrimSuffix(dialect.URL(), "#"):
				f.Observed = "the " + s.Field + " declares " + declared.String() +
					", which is no dialect's exact identifier"
			default:
				continue
			}
			tally.Add(s.Tool, f)
		}
		tally.Report(p)
	},
}

var olderSyntax = &rule.Rule{
	ID:    "compat/older-syntax",
	Title: "An inputSchema in an older dialect is also valid 2020-12",
	Why: "Anthropic's API reads every schema as 2020-12, whatever it declares, and refuses every request that " +
		"carries one that is not valid there.",
	Fix: "Write a tuple as an array with one items schema, minItems and maxItems, and give " +
		"exclusiveMinimum as a number.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/hyperdxio/hyperdx/pull/2925",
		"https://github.com/AlexGladkov/claude-in-mobile/pull/55",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		var checker schema.Checker
		for _, s := range published.Schemas(p, published.Input) {
			p.OK(s.Tool)
			// Where 2020-12 is the schema's own dialect, protocol/schema-valid has judged it.
			own := []schema.Dialect{schema.DialectOf(s.Root)}
			if !s.Root.Has("$schema") && s.Tool.Cite().Revision < spec.Rev20251125 {
				own = []schema.Dialect{schema.Draft7, schema.Draft4}
			} else if own[0] == schema.Draft2020 || own[0] == schema.UnknownDialect {
				continue
			}
			for _, problem := range checker.Check(s.Root, schema.Draft2020) {
				if slices.ContainsFunc(own, func(d schema.Dialect) bool { return checker.Check(s.Root, d) == nil }) {
					p.Fail(s.Tool, rule.Finding{Subject: s.Subject(problem.Pointer),
						Observed: "read as 2020-12: " + problem.Reason, Expected: "a form that 2020-12 has too"})
				}
			}
		}
	},
}
