package tasks

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// fewestChanges is how many characters have to differ between two ids. Random ids
// of 64 bits, written in hexadecimal, fall short of it in less than one pair of a billion.
const fewestChanges = 8

var ids = &rule.Rule{
	ID:      "security/task-ids",
	Title:   "One task's id does not give away the next",
	Problem: "Task ids can be guessed",
	Why: "Whoever knows a task's id can read its result, answer its questions and cancel it, unless the server also " +
		"checks who asks.",
	Fix:          "Draw each id from a secure random source, such as a version 4 UUID.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"task-ext-unguessable"},
	Check: func(p *rule.Pass) {
		var before *history
		for _, h := range tasks(p) {
			id := h.id().Str()
			if id == "" || strings.Contains(id, evidence.Redacted) {
				p.Undecided("a task's id is missing or was redacted")
				continue
			}
			// A server may hand out one task again for the same call.
			if before == nil || before.id().Str() == id {
				p.Undecided("there are no two task ids to compare")
				before = h
				continue
			}
			f := rule.Finding{Subject: "taskId", Suspected: true, Expected: "ids with at least 64 random bits",
				Observed: fmt.Sprintf("one task's id was %s, and the next one's %s", before.id(), h.id())}
			if h.created.Conn.Transport == evidence.Stdio {
				f.Severity = rule.Info // Nobody else can reach the process.
			}
			p.Expect(changed(before.id().Str(), id) >= fewestChanges, view.Together(before.created, h.created), f)
			before = h
		}
	},
}

// changed counts the characters of the longer of two texts between what they begin and end with alike.
func changed(a, b string) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b))
}
