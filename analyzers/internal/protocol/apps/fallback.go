package apps

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var textFallback = &rule.Rule{
	ID:      "protocol/app-text-fallback",
	Title:   "A tool with an MCP App also gives its result as content",
	Problem: "A tool with an MCP App is of no use without its page",
	Why: "The page and structuredContent are for the user. The model, and every client without MCP Apps, may get " +
		"only the content blocks.",
	Fix:          "Return a text block that says what the page shows, also to a client without the extension.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"apps-result-content", "apps-text-fallback"},
	Needs:        rule.Method(spec.Tools.Method),
	Check: func(p *rule.Pass) {
		shown := map[string]bool{}
		for _, tool := range p.Items(spec.Tools) {
			if spec.AppLink(tool.JSON) != "" && !forAppsOnly(tool.JSON) {
				shown[tool.Name] = true
			}
		}
		if len(shown) == 0 {
			p.NotApplicable("no tool that the model may call links to a page")
			return
		}
		calls := slices.DeleteFunc(p.Traffic.ToolCalls(), func(c *view.ToolCall) bool {
			return !shown[c.Name] || c.First.Irregular
		})
		explainAbsence(p, len(calls))
		// servedWithApps has the calls that gave content to a client with the extension.
		servedWithApps := map[string]*view.ToolCall{}
		for _, c := range calls {
			key, content := c.Name+" "+c.Arguments().Canonical(), c.Result().Get("content")
			withApps, control := spec.Apps.In(c.First.Client()), servedWithApps[key]
			f := rule.Finding{Subject: c.Subject(), Observed: "content is " + content.String(),
				Expected: "a block that says what the page shows"}
			switch {
			case c.Worked() && saysSomething(content):
				if p.OK(c); withApps {
					servedWithApps[key] = c
				}
			case !withApps && control != nil && (c.Worked() || wantsApps(c)):
				f.Requirement, f.Expected = "apps-text-fallback", "the result as text"
				if !c.Worked() {
					f.Observed = "the call fails with " + wire.Quote(answers.FailureText(c.Last.Reply))
				}
				f.Observed = "for a client without MCP Apps, " + f.Observed
				p.Fail(view.Together(c, control), f)
			case c.Worked() && content.Is(wire.Array):
				p.Fail(c, f)
			}
		}
	},
}

// explainAbsence says why there would be no result to judge, given the number of calls.
func explainAbsence(p *rule.Pass, calls int) {
	const samples = ": to try real input, use " + string(evidence.SettingSamples)
	switch consent := p.Traffic.Evidence.Consent; {
	case calls > 0:
		p.Undecided("no call of a tool with a page worked" + samples)
	case !p.Traffic.Whole():
		p.NotMeasured("the traffic holds no call of a tool with a page")
	case !slices.Contains(consent, evidence.EffectCall):
		p.NotMeasured(rule.NeedsCalls)
	case !slices.Contains(consent, evidence.EffectMutate):
		p.NotMeasured("no read-only tool with a page was called; the others need " + string(evidence.SettingMutating))
	default:
		p.NotMeasured("no tool with a page was called" + samples)
	}
}

func saysSomething(content wire.Value) bool {
	for _, block := range content.Items() {
		if block.Get("type").Str() != "text" || strings.TrimSpace(block.Get("text").Str()) != "" {
			return true
		}
	}
	return false
}

// wantsApps reports whether a call failed with the extension as its stated reason.
func wantsApps(c *view.ToolCall) bool {
	said := strings.ToLower(answers.FailureText(c.Last.Reply))
	return spec.Apps.In(c.Last.Reply.Error.Get("data", "requiredCapabilities")) ||
		strings.Contains(said, string(spec.Apps)) || strings.Contains(said, "mcp app") ||
		slices.Contains(strings.Fields(strings.Trim(said, ".")), "ui")
}
