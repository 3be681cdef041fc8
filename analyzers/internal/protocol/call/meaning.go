package call

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// reportsOnErrors holds words that name a tool whose data may itself be an error message.
const reportsOnErrors toolname.Vocabulary = " check compile console crash diagnose diagnostics error errors " +
	"exception health lint log logs stderr test validate verify "

var failureFlagged = &rule.Rule{
	ID:      "protocol/failure-flagged",
	Title:   "A result that reports a failure has isError",
	Problem: "A tool reports a failure without isError",
	Why: "Clients, gateways and programs go by isError. Without it they count the call as a success, and pass the " +
		"message on as if it were data.",
	Fix:      "Set isError to true in the result, or raise the error and let the SDK do so.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2025-11-25/server/tools#error-handling"},
	Scope:    rule.Scope{Capability: "tools"},
	Needs:    rule.Method("tools/call"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("failure of a tool")
		for _, c := range allCalls(p) {
			switch said := answers.StatedFailure(c); {
			case !definition(p, c).Exists():
			case c.Result().Get("isError").True():
				p.OK(c)
			// What bad arguments get is judged by another rule.
			case said == "", c.First.Irregular, slices.ContainsFunc(toolname.Words(c.Name), reportsOnErrors.Has):
			default:
				p.Fail(c, rule.Finding{Subject: c.Subject(), Fold: "no isError", Expected: "isError: true",
					Observed: "a result without isError says " + wire.Quote(said)})
			}
		}
	},
}

var (
	saysMissing = regexp.MustCompile(`(?i)\b(required|requires|missing|mandatory|must (be ` +
		`)?(provide|specif|suppl|give)|` +
		`not (provided|specified|given)|please (provide|specify))`)
	// saysOneOf is about a choice of arguments, which a plain schema cannot require.
	saysOneOf = regexp.MustCompile(`(?i)\b(either|one of|or|when|if|unless)\b`)
)

var requiredDeclared = &rule.Rule{
	ID:       "protocol/required-declared",
	Title:    "Every argument that a tool needs is required by its schema",
	Problem:  "A tool needs an argument that its schema calls optional",
	Why:      "Models and programs leave out what the schema lets them, and their valid calls fail.",
	Fix:      `Add the argument to "required" in the inputSchema, or give it a default in the tool's code.`,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2025-11-25/server/tools#tool"},
	Scope:    rule.Scope{Capability: "tools"},
	Needs:    rule.Method("tools/call"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("result of a call that leaves out an optional argument")
		workedWithAll := map[string]*view.ToolCall{}
		for _, c := range calls(p, spec.ProbeOptionalInput) {
			if answers.DidItsWork(c) {
				workedWithAll[c.Name] = c
			}
		}
		for _, c := range calls(p, spec.ProbeCall, spec.ProbeCallMutating, spec.ProbeSample, "") {
			declared := definition(p, c).Get("inputSchema")
			if omitted := leftOut(declared, c.Arguments()); len(omitted) > 0 && !c.First.Irregular {
				judgeOmission(p, c, declared, omitted, workedWithAll[c.Name])
			}
		}
	},
}

func leftOut(declared, arguments wire.Value) (names []string) {
	for name := range declared.Get("properties").Members() {
		if !arguments.Has(name) {
			names = append(names, name)
		}
	}
	return names
}

func judgeOmission(p *rule.Pass, c *view.ToolCall, declared wire.Value, omitted []string, withAll *view.ToolCall) {
	said := answers.FailureText(c.Last.Reply) + answers.StatedFailure(c)
	if said == "" {
		if c.Worked() {
			p.OK(c)
		}
		return
	}
	if schema.Validate(declared, c.Arguments()).Outcome != schema.Valid {
		return
	}
	f := rule.Finding{Subject: c.Subject(), Expected: "a call that fits the schema has all that the tool needs"}
	switch name := namedAsMissing(said, omitted); {
	case name != "":
		f.Observed = fmt.Sprintf("the schema does not require %s, and a call without it got %s", wire.Quote(name),
			wire.Quote(said))
		if saysOneOf.MatchString(said) || namesChoice(said, declared, c.Arguments()) {
			f.Severity = rule.Info
		}
		p.Fail(c, f)
	case withAll != nil && answers.IsProgrammingError(c.Last.Reply):
		f.Observed = fmt.Sprintf("a call without the optional %s got %s, and one with all arguments worked",
			wire.Brief(strings.Join(omitted, ", ")), wire.Quote(said))
		p.Fail(view.Together(c, withAll), f)
	}
}

// namedAsMissing returns the argument that a message asks for. It must stand close to the
// words that say so, since "the API key is missing" is not about an argument named key.
func namedAsMissing(said string, omitted []string) string {
	const longest = 2000
	said = said[:min(len(said), longest)]
	if !saysMissing.MatchString(said) {
		return ""
	}
	for _, name := range omitted {
		word := regexp.QuoteMeta(strings.ToValidUTF8(wire.Brief(name), ""))
		if regexp.MustCompile("(?i)[\"'`]" + word + "\\\\?[\"'`]|(?m:^|: |[.,] )(the |either )?" + word + `\b|` +
			`\b(missing|required|requires|provide|specify|argument|parameter|field|property)( an?| the)? ` + word +
			`\b`).
			MatchString(said) {
			return name
		}
	}
	return ""
}

// namesChoice reports whether a message is about the value that the call chose from an enum.
func namesChoice(said string, declared, arguments wire.Value) bool {
	for name, value := range arguments.Members() {
		if declared.Has("properties", name, "enum") && value.Str() != "" && strings.Contains(said, value.Str()) {
			return true
		}
	}
	return false
}
