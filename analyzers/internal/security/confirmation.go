package security

import (
	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/view"
)

var unconfirmedChange = &rule.Rule{
	ID:      "security/unconfirmed-change",
	Title:   "A tool that changes data asks the user first",
	Problem: "A tool changes data without asking the user",
	Why: "Users let clients approve calls for them, and then one injected sentence is enough to destroy data. " +
		"That is a warning for a tool whose name or destructiveHint says that it destroys, and info for any other.",
	Fix: "Ask for confirmation by elicitation, and stop when it is declined. Mark a tool that changes " +
		"nothing with readOnlyHint.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"PP-06"},
	Needs:    rule.Probe(spec.ProbeCallMutating),
	Check: func(p *rule.Pass) {
		asked := map[*view.Exchange]bool{}
		for _, a := range inputRequests(p, "elicitation/create") {
			asked[a.cause()] = true
		}
		var covered coverage
		// Sample calls come first, and may work where made-up input does not.
		hasAsked := map[string]bool{}
		for _, c := range callsOf(p, spec.ProbeSample, spec.ProbeCallMutating) {
			definition := tools(p)[c.Name]
			hints := definition.Get("annotations")
			destructive := hints.Get("destructiveHint").True()
			switch code := c.Last.Reply.Code(); {
			case !definition.Exists() || toolname.LooksReadOnly(definition):
			case hints.Get("readOnlyHint").True() && !destructive:
				p.Undecided("only its name suggests that the tool changes data")
			case asked[c.First], code == spec.CodeURLElicitation, code == spec.CodeMissingCapability,
				mentions(answerText(c.Last.Reply), wantsConfirmation...):
				hasAsked[c.Name] = true
				covered.add(c, true)
			case !answers.DidItsWork(c):
				if c.First.Probe == spec.ProbeCallMutating && !hasAsked[c.Name] {
					covered.add(c, false)
				}
			default:
				f := rule.Finding{Subject: c.Subject(), Observed: "it completed without asking, with " +
					c.Last.Outcome(), Expected: "a request for confirmation first"}
				if !destructive && !toolname.Destroys(c.Name) {
					f.Severity = rule.Info
				}
				p.Fail(c, f)
			}
		}
		covered.conclude(p)
	},
}

var wantsConfirmation = []string{
	"please confirm", "to confirm", "confirmation required", "confirmation is required", "requires confirmation",
	"needs confirmation", "not confirmed",
	"confirmation token", "confirm=true", "confirm: true", "are you sure", "dry run", "dry-run", "pending approval",
}
