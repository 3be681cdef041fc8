package message

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var ownMethods = &rule.Rule{
	ID:      "protocol/own-methods",
	Title:   "The server's notifications and requests have names that clients know",
	Problem: "The server sends a method that clients do not know",
	Why: "A client has no handler for a misspelled method, or for one that only clients send, so the message has " +
		"no effect.",
	Fix: "Spell the method as the specification does, such as notifications/tools/list_changed, and leave " +
		"notifications/initialized to the client.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/schema"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("notification or request")
		meant := map[string]string{"log": logMessage, "logging": logMessage, "loggingmessage": logMessage,
			"canceled": "notifications/cancelled"}
		for _, method := range shape.Methods() {
			meant[stem(method)] = method
		}
		for _, m := range p.Messages() {
			if m.IsResponse() || m.Method == "" {
				continue
			}
			f := rule.Finding{Subject: wire.Brief(m.Method), Observed: "the server sent " + wire.Quote(m.Method),
				Expected: "that only from a client"}
			if right := meant[stem(m.Method)]; right != "" {
				f.Expected = wire.Quote(right)
				p.Expect(m.Method == right, m, f)
			} else {
				p.Expect(!slices.Contains([]string{"initialize", "initialized", "rootslistchanged"}, stem(m.Method)), m,
					f)
			}
		}
	},
}

var separators = strings.NewReplacer("/", "", "_", "", "-", "", ".", "", "$", "")

// stem is what the misspellings of a method have in common.
func stem(method string) string {
	plain := separators.Replace(strings.ToLower(method))
	return strings.TrimPrefix(strings.TrimPrefix(plain, "notifications"), "notification")
}
