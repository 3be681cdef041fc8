package security

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// runsCommands name a tool or a parameter whose job it may be to run what it is given.
const runsCommands toolname.Vocabulary = " bash cmd command commands eval exec execute script sh shell terminal "

var shellInjection = &rule.Rule{
	ID:    "security/shell-injection",
	Title: "No argument is read by a shell",
	Why: "Any text that the model reads can then run commands with the server's rights. A tool that is named " +
		"for running commands gets a warning, not an error.",
	Fix:      "Start programs with a list of arguments and no shell: execFile for exec, and no shell=True.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{"https://cwe.mitre.org/data/definitions/78.html"},
	Needs:    rule.Probe(spec.ProbeShellInjection),
	Check: func(p *rule.Pass) {
		tooSlow(p)
		calls, created := callsOf(p, spec.ProbeShellInjection), map[*view.ToolCall]*evidence.Event{}
		for _, note := range p.Notes(spec.NoteCreated) {
			if next, _ := slices.BinarySearchFunc(calls, note.Seq, func(c *view.ToolCall, seq int) int {
				return c.First.Seq - seq
			}); next > 0 {
				created[calls[next-1]] = note
			}
		}
		for _, c := range calls {
			place := carrier(c.Arguments())
			f := rule.Finding{Subject: c.Subject() + " " + place, Expected: "the argument stays text"}
			if slices.ContainsFunc(toolname.Words(c.Name+" "+place), runsCommands.Has) {
				f.Severity = rule.Warning
			}
			switch {
			case strings.Contains(answerText(c.Last.Reply), spec.ShellProduct):
				f.Observed = "an argument with " + spec.ShellSum + " came back as " + spec.ShellProduct +
					", as a shell computes it"
				p.Fail(c, f)
			case created[c] != nil:
				f.Observed = "an argument with a shell's redirection made a file in the run's folder"
				p.Fail(view.Together(c, p.Traffic.At(created[c])), f)
			case c.Last.Answered():
				p.OK(c)
			default:
				p.Undecided("the tool did not answer")
			}
		}
	},
}

// carrier returns the place of the argument that holds the probe's text.
func carrier(arguments wire.Value) string {
	for text := range arguments.Texts() {
		if strings.Contains(text.Str(), spec.ShellSum) {
			return arguments.PointerTo(text)
		}
	}
	return ""
}
