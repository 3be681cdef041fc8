package contract

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/view"
)

var expectedTools = &rule.Rule{
	ID:       "contract/expected-tools",
	Title:    "The expected tools are listed",
	Problem:  "An expected tool is not listed",
	Why:      "Agents and prompts that name a tool stop working when it is renamed or removed.",
	Fix:      "Register the tool again, or take it out of expectedTools.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Needs:    listing,
	Check: func(p *rule.Pass) {
		expected := p.Policy.Contract.ExpectedTools
		if len(expected) == 0 {
			p.NotApplicable("the config has no expectedTools")
			return
		}
		listed := namesOf(p.Traffic)
		if !slices.ContainsFunc(expected, func(name string) bool { return listed[name] == nil }) {
			p.OK(listed[expected[0]])
		} else if all := everyTool(p); all != nil {
			for _, name := range expected {
				p.Expect(listed[name] != nil, all, rule.Finding{Subject: "tool:" + name,
					Observed: "the tool is not listed", Expected: "every tool of expectedTools"})
			}
		}
	},
}

var allowedTools = &rule.Rule{
	ID:       "contract/allowed-tools",
	Title:    "Only the allowed tools are listed",
	Problem:  "A tool is listed that is not allowed",
	Why:      "A new tool reaches the model, with all that it can do, before anyone has reviewed it.",
	Fix:      "Review the tool and add it to allowedTools, or remove it from the server.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Needs:    listing,
	Check: func(p *rule.Pass) {
		if allowed := p.Policy.Contract.AllowedTools; allowed == nil {
			p.NotApplicable("the config has no allowedTools")
		} else {
			expectNone(p, func(name string) bool {
				return !slices.Contains(allowed, name)
			}, "only the tools of allowedTools")
		}
	},
}

var forbiddenTools = &rule.Rule{
	ID:       "contract/forbidden-tools",
	Title:    "No forbidden tool is listed",
	Problem:  "A forbidden tool is listed",
	Why:      "The model can call whatever is listed, also a tool that this deployment was meant to leave out.",
	Fix:      "Turn the tool off in this deployment, or take it out of forbiddenTools.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Needs:    listing,
	Check: func(p *rule.Pass) {
		if forbidden := p.Policy.Contract.ForbiddenTools; len(forbidden) == 0 {
			p.NotApplicable("the config has no forbiddenTools")
		} else {
			expectNone(p, func(name string) bool { return slices.Contains(forbidden, name) }, "none of forbiddenTools")
		}
	},
}

var sampleCoverage = &rule.Rule{
	ID:      "contract/sample-coverage",
	Title:   "Each expected tool has a sample call",
	Problem: "An expected tool has no sample call",
	Why:     "A tool can be listed and still fail every call, and only a call shows that.",
	Fix: "Call it in a scenario or under the server's `tools`, or put an empty list there to say that the " +
		"tool is left out on purpose.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Needs:    listing,
	Check: func(p *rule.Pass) {
		c := p.Policy.Contract
		if c.Samples == nil || len(c.ExpectedTools) == 0 {
			p.NotApplicable("the config does not have both expectedTools and sample calls")
			return
		}
		listed := namesOf(p.Traffic)
		for _, name := range c.ExpectedTools {
			var at view.Citation
			if listed[name] != nil {
				at = listed[name].Cite()
			}
			covered := slices.Contains(c.Unsampled, name) || scenario.Calls(c.Scenarios, name) ||
				slices.ContainsFunc(c.Samples, func(s evidence.Sample) bool { return s.Tool == name })
			p.Expect(covered, at, rule.Finding{Subject: "tool:" + name,
				Observed: "the tool is expected, and has no sample call", Expected: "a sample call"})
		}
	},
}

func namesOf(t *view.Traffic) map[string]*view.Item {
	listed := map[string]*view.Item{}
	for _, it := range t.Catalog(spec.Tools) {
		listed[it.Name] = it
	}
	return listed
}

func expectNone(p *rule.Pass, unwanted func(name string) bool, expected string) {
	for _, it := range p.Traffic.Catalog(spec.Tools) {
		if unwanted(it.Name) {
			p.Fail(it, rule.Finding{Subject: it.Subject(), Observed: "the tool is listed", Expected: expected})
		}
	}
	if all := everyTool(p); all != nil {
		p.OK(all)
	}
}

// everyTool cites what shows that the server has no tools but those seen. Where
// nothing does, it returns nil and the rule is not measured.
func everyTool(p *rule.Pass) view.Witness {
	if l := wholeListing(p.Traffic, spec.Tools); l != nil {
		return l.Pages[len(l.Pages)-1]
	}
	declared := slices.ContainsFunc(p.Traffic.Conns, func(c *view.Conn) bool { return c.Declares("tools") })
	if ev := p.Traffic.Evidence; ev.Outcome == evidence.Complete && !ev.Recorded && !ev.Trimmed && !declared &&
		len(p.Traffic.Items(spec.Tools)) == 0 {
		for _, c := range p.Traffic.Conns {
			if c.Hello != nil {
				return c.Hello
			}
		}
	}
	p.NotMeasured("the cassette has no whole listing of tools")
	return nil
}
