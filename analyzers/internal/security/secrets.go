package security

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
)

var exposedSecret = &rule.Rule{
	ID:      "security/exposed-secret",
	Title:   "Definitions and results hold nothing that looks like a key or a password",
	Problem: "A definition or result holds what looks like a key or a password",
	Why: "They reach the model, its provider and the client's logs. The cassette holds only a mark " +
		"where the value stood.",
	Fix: "Mask the value, and replace the key if it was real. This is a match by shape: put an " +
		"example in a baseline.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://cwe.mitre.org/data/definitions/200.html"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("result")
		for _, m := range p.Messages() {
			// A failure is errorLeak's, and what the client sent may come back.
			if !m.Result.Exists() || m.Result.Get("isError").True() ||
				m.To != nil && slices.ContainsFunc(m.To.Send.Marks, isKey) {
				continue
			}
			marks := m.Frame.Event.Marks
			if at := slices.IndexFunc(marks, isKey); at >= 0 {
				p.Fail(m, rule.Finding{Subject: topic(m), Observed: "the result holds what looks " +
					"like a secret, marked " + wire.Quote(marks[at].Label), Expected: "no secret"})
			} else {
				p.OK(m)
			}
		}
	},
}

// isKey leaves out what only its name made secret, and JWTs, which servers use
// for cursors, request state and links.
func isKey(m evidence.Mark) bool {
	return m.Place == "" && strings.HasPrefix(m.Label, redact.LabelToken) &&
		!slices.Contains([]string{redact.LabelOAuth, redact.LabelField, redact.LabelToken + "jwt"}, m.Label)
}
