package compat

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/harm"
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var declaredDialect = &rule.Rule{
	ID:      "compat/declared-dialect",
	Title:   "Tool schemas declare a dialect that clients know",
	Problem: "A tool schema declares a dialect that clients may not know",
	Why: "Some clients fail every call of a tool whose outputSchema declares a dialect that their validator " +
		"lacks. Current clients take draft-07, so that is only noted.",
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
			fault := harm.DialectFault(s.Root)
			switch {
			case fault == "inexact" || fault == "unknown":
				f.Observed = "the " + s.Field + " declares " + declared.String() +
					", which is no dialect's exact identifier"
			case s.Field == published.Output && dialect != schema.Draft2020:
				f.Observed = "the outputSchema declares " + declared.String()
			default:
				continue
			}
			f.Severity = warnIf(s.Field == published.Output && (fault == "unknown" || fault == "draft-04"))
			tally.Add(s.Tool, f)
		}
		tally.Report(p)
	},
}

var olderSyntax = &rule.Rule{
	ID:      "compat/older-syntax",
	Title:   "An inputSchema in an older dialect is also valid 2020-12",
	Problem: "An inputSchema uses syntax that 2020-12 no longer has",
	Why: "Some clients and model providers read every schema as 2020-12, whatever it declares. They leave the " +
		"tool out, or refuse the request.",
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
						Severity: warnIf(strings.HasSuffix(problem.Pointer, "/items")),
						Observed: "read as 2020-12: " + problem.Reason, Expected: "a form that 2020-12 has too"})
				}
			}
		}
	},
}
