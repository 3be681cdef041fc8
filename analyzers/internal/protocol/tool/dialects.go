package tool

import (
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const validForDialect spec.Requirement = "schema-valid-for-dialect"

var schemaValid = &rule.Rule{
	ID:      "protocol/schema-valid",
	Title:   "Tool schemas are valid JSON Schema in their dialect",
	Problem: "A tool's schema is not valid JSON Schema",
	Why:     "A client or a model provider that checks schemas refuses the tool, or the whole list of tools.",
	Fix: "Correct the keyword. A schema without $schema is read as 2020-12, where items is one schema and " +
		"exclusiveMinimum a number.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{validForDialect},
	Aliases:      []string{"tools-002"},
	Scope:        rule.Scope{Since: spec.Rev20241105, Capability: "tools"},
	Needs:        published.ToolList,
	Check: func(p *rule.Pass) {
		var checker schema.Checker
		for _, s := range published.Schemas(p, published.Input, published.Output) {
			judgeValidity(p, &checker, s)
		}
	},
}

func judgeValidity(p *rule.Pass, checker *schema.Checker, s published.Schema) {
	dialect, binds := schema.DialectOf(s.Root), validForDialect.Binds(s.Tool.Cite().Revision)
	if dialect == schema.UnknownDialect {
		p.Undecided("the dialect " + s.Root.Get("$schema").String() + " is unknown")
		return
	}
	problems := checker.Check(s.Root, dialect)
	// The older revisions have no default dialect, so any will do.
	if problems != nil && !binds && !s.Root.Has("$schema") &&
		(checker.Check(s.Root, schema.Draft7) == nil || checker.Check(s.Root, schema.Draft4) == nil) {
		problems = nil
	}
	p.OK(s.Tool)
	for _, problem := range problems {
		f := rule.Finding{Subject: s.Subject(problem.Pointer), Observed: problem.Reason,
			Expected: "valid JSON Schema " + dialect.String(), Fold: problem.Pointer + " " + problem.Reason}
		if !binds {
			// Those revisions spell out the form of these two members, and no more.
			if f.Requirement = rule.NoRequirement; problem.Pointer != "/properties" && problem.Pointer != "/required" {
				f.Severity = rule.Warning
			}
		}
		p.Fail(s.Tool, f)
	}
}

var dialectPreferred = &rule.Rule{
	ID:           "protocol/schema-dialect",
	Title:        "Tool schemas use JSON Schema 2020-12",
	Problem:      "Tool schemas declare a dialect other than 2020-12",
	Why:          "It is the only dialect that every client has to support.",
	Fix:          "Set the schema generator to 2020-12, which may need a newer SDK. Leaving $schema out means 2020-12.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Cause:        published.OlderDialect,
	Requirements: []spec.Requirement{"schema-dialect-preferred"},
	Scope:        ofTools,
	Needs:        published.ToolList,
	Check: func(p *rule.Pass) {
		var tally published.Tally
		for _, s := range published.Schemas(p, published.Input, published.Output) {
			p.OK(s.Tool)
			if declared := s.Root.Get("$schema"); schema.DialectOf(s.Root) != schema.Draft2020 {
				tally.Add(s.Tool, rule.Finding{Subject: "$schema " + wire.Brief(declared.Str()),
					Observed: "$schema is " + declared.String(), Expected: "2020-12, or no $schema"})
			}
		}
		tally.Report(p)
	},
}
