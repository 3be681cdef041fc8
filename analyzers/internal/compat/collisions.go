package compat

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var nameCollision = &rule.Rule{
	ID:      "compat/tool-name-collision",
	Title:   "Tool names stay distinct when clients rewrite them",
	Problem: "Two tools get the same name when clients rewrite them",
	Why: "Clients put underscores in place of the characters that model providers refuse, and shorten long " +
		"names. Of two tools that then have the same name, some clients keep only one.",
	Fix:      "Rename one of the tools, and keep to short names of letters, digits and underscores.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  measuredInLab,
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: func(p *rule.Pass) {
		var namings []clients.Naming
		for _, c := range clients.All() {
			if c.Naming.Format != "" && !c.Naming.Disambiguates {
				namings = append(namings, c.Naming)
			}
		}
		type rewritten struct {
			by   clients.Naming
			name string
		}
		first := map[rewritten]string{}
		for _, tool := range published.Tools(p) {
			p.OK(tool)
			for _, naming := range namings {
				// The shortest name for the server leaves the most room, so no collision depends on it.
				name, offered := naming.ToolName("s", tool.Name)
				other, taken := first[rewritten{naming, name}]
				if !taken {
					first[rewritten{naming, name}] = tool.Name
				} else if offered && other != tool.Name {
					p.Fail(tool, rule.Finding{Subject: tool.Subject(), Fault: collisionFault(other, tool.Name),
						Observed: "the name cannot be told from " + wire.Quote(other) + " once it is rewritten",
						Expected: "names that differ in a letter or a digit, near their start"})
				}
			}
		}
	},
}

// collisionFault names how two names differ, as the client data does.
func collisionFault(a, b string) string {
	const ending = 30
	plain := clients.Naming{Format: "%s%s", Keeps: "-"}
	plainA, _ := plain.ToolName("", a)
	plainB, _ := plain.ToolName("", b)
	switch {
	case strings.ReplaceAll(a, ".", "_") == strings.ReplaceAll(b, ".", "_"):
		return "dot-and-underscore"
	case plainA == plainB:
		return "slash-and-underscore"
	case strings.HasSuffix(plainA, plainB[max(0, len(plainB)-ending):]):
		return "same-start-and-end"
	}
	return "same-start"
}
