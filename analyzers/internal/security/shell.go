package security

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/view"
)

// runsCommands holds words that name a tool or a parameter whose job it may be to run what it is given.
const runsCommands toolname.Vocabulary = " bash cmd command commands eval exec execute script sh shell terminal "

var shellInjection = &rule.Rule{
	ID:      "security/shell-injection",
	Title:   "No argument is read by a shell",
	Problem: "An argument is pasted into a shell command",
	Why: "Any text that the model reads can then run commands with the server's rights. A tool that is named " +
		"for running commands gets a warning, not an error.",
	Fix:      "Start programs with a list of arguments and no shell: execFile for exec, and no shell=True.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{"https://cwe.mitre.org/data/definitions/78.html"},
	Needs:    rule.Probe(spec.ProbeShellInjection),
	Check: func(p *rule.Pass) {
		var covered coverage
		created := notedAfter(p, spec.ProbeShellInjection, spec.NoteCreated)
		for _, t := range trials(p, spec.ProbeShellInjection) {
			place := placeOf(t.Arguments(), spec.ShellSum)
			f := rule.Finding{Subject: t.Subject() + " " + place, Expected: "the argument stays text"}
			if slices.ContainsFunc(toolname.Words(t.Name+" "+place), runsCommands.Has) {
				f.Severity = rule.Warning
			}
			switch note := created[t.ToolCall]; {
			case strings.Contains(answerText(t.Last.Reply), spec.ShellProduct):
				f.Observed = "an argument with " + spec.ShellSum + " came back as " + spec.ShellProduct +
					", as a shell computes it"
				p.Fail(t, f)
			case note != nil:
				f.Observed = "an argument with a shell's redirection made a file in the run's folder"
				p.Fail(view.Together(t, p.Traffic.At(note)), f)
			default:
				covered.add(t.ToolCall, t.reachedInput())
			}
		}
		covered.conclude(p)
	},
}
