package call

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// badCalls returns the calls with some arguments that the tool's schema rules out.
func badCalls(p *rule.Pass) (bad []*view.ToolCall) {
	p.NotApplicable("no tool that worked has an argument that could be left out or mistyped")
	for _, c := range calls(p, spec.ProbeBadArguments) {
		switch {
		case schema.Validate(definition(p, c).Get("inputSchema"), c.Arguments()).Outcome != schema.Invalid:
			p.Undecided("it is not certain that the schema forbids the arguments")
		case c.Last.AsksForInput():
			p.Undecided("the tool asked for input before it ran")
		case concluded(p, c.Last) && (c.Worked() || worksOtherwise(p, c)):
			bad = append(bad, c)
		}
	}
	return bad
}

var inputChecked = &rule.Rule{
	ID:      "protocol/tool-input-checked",
	Title:   "A tool rejects arguments that break its inputSchema, and tells the model why",
	Problem: "A tool does not reject arguments that break its inputSchema",
	Why: "Models leave arguments out and mistype them. A tool that runs anyway gives a wrong answer that " +
		"looks right, and an internal error gives the model nothing to correct.",
	Fix: "Validate the arguments against the inputSchema first, and return what is wrong in a " +
		"result with isError.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tools-validate-input", "tools-bad-input-in-result"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeBadArguments),
	Check: func(p *rule.Pass) {
		for _, c := range badCalls(p) {
			x := c.Last
			f := rule.Finding{
				Subject: c.Subject(), Expected: "a result with isError, or error -32602",
				Fold: "no validation", // One step in front of all tools fixes it.
				Observed: fmt.Sprintf("a call with a %s argument, %s, got %s", c.First.Step, c.Arguments(),
					x.Outcome()),
			}
			switch {
			case c.First.Step == spec.StepDialect:
			case c.Worked():
				if c.Result().Has("is_error") {
					f.Expected = "isError, since clients ignore is_error"
				}
				p.Fail(c, f)
			case x.Reply.Failed() && x.Reply.Code() != spec.CodeHeaderMismatch && x.Revision >= spec.Rev20251125:
				f.Requirement = "tools-bad-input-in-result"
				p.Expect(x.Reply.Code() == spec.CodeInvalidParams, c, f)
			default:
				p.OK(c)
			}
		}
	},
}

var inputDialect = &rule.Rule{
	ID:      "protocol/tool-input-dialect",
	Title:   "Arguments are validated in the dialect of their schema",
	Problem: "Arguments are validated in another dialect than their schema's",
	Why: "A validator in another dialect skips the keywords that it does not know, so part of the published " +
		"schema checks nothing.",
	Fix:          "Validate in the dialect that $schema names, and in 2020-12 where there is none.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"schema-2020-12-supported", "schema-dialect-honoured"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeBadArguments),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no tool that worked has a tuple, which the dialects spell differently")
		validates := map[toolKey]bool{}
		for _, c := range badCalls(p) {
			key, declared := toolKey{c.First.Revision, c.Name}, definition(p, c).Get("inputSchema")
			switch {
			case c.First.Step == spec.StepMistyped:
				validates[key] = !c.Worked()
			case c.First.Step != spec.StepDialect:
			case !validates[key]:
				p.Undecided("the tool was not seen to check types in any dialect")
			default:
				f := rule.Finding{
					Subject: c.Subject(), Expected: "a refusal, as for other mistyped arguments",
					Observed: fmt.Sprintf("a call with %s, which is not valid in %s, got %s", c.Arguments(),
						schema.DialectOf(declared), c.Last.Outcome()),
				}
				if declared.Has("$schema") {
					f.Requirement = "schema-dialect-honoured"
				}
				p.Expect(!c.Worked(), c, f)
			}
		}
	},
}

var nameCase = &rule.Rule{
	ID:           "protocol/tool-name-case",
	Title:        "Tool names are case-sensitive",
	Problem:      "A tool can be called by its name in other letter case",
	Why:          "A gateway that allows and denies tools by their exact names lets the other spelling through.",
	Fix:          "Compare tool names exactly.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"tools-name-case-sensitive"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeNameCase),
	Check: func(p *rule.Pass) {
		// A server that serves any name at all has a rule of its own.
		servesAny := false
		for _, c := range calls(p, spec.ProbeUnknownItem) {
			servesAny = servesAny || c.Worked()
		}
		for _, c := range calls(p, spec.ProbeNameCase) {
			if servesAny {
				p.Undecided("a tool that does not exist gets a result too")
			} else if concluded(p, c.Last) && (c.Worked() || worksOtherwise(p, c)) {
				p.Expect(!c.Worked(), c, rule.Finding{Subject: "tools/call",
					Observed: fmt.Sprintf("a call of %s got %s", wire.Quote(c.Name), c.Last.Outcome()),
					Expected: "the error for an unknown tool"})
			}
		}
	},
}

var optionalArguments = &rule.Rule{
	ID:       "protocol/optional-arguments",
	Title:    "A tool that needs no argument can be called without the arguments member",
	Problem:  "A tool that needs no argument fails without the arguments member",
	Why:      "The member is optional, so a client may leave it out when it would be empty.",
	Fix:      "Treat absent arguments as {}.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/schema#calltoolrequestparams"},
	Scope:    rule.Scope{Capability: "tools"},
	Needs:    rule.Probe(spec.ProbeNoArguments),
	Check: func(p *rule.Pass) {
		p.NotApplicable("every tool that worked needs an argument")
		for _, c := range calls(p, spec.ProbeNoArguments) {
			controlled := slices.ContainsFunc(calls(p, spec.ProbeCall), func(control *view.ToolCall) bool {
				return control.Name == c.Name && control.First.Revision == c.First.Revision && control.Worked()
			})
			if controlled && answers.Decisive(p, c.Last) {
				p.Expect(c.Worked(), c, rule.Finding{
					Subject: "tools/call", Observed: fmt.Sprintf("a call of %s without arguments got %s",
						wire.Quote(c.Name), c.Last.Outcome()), Expected: "the same answer as with {}",
				})
			}
		}
	},
}
