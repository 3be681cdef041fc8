package fleet

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// notableBytes is some 10,000 tokens.
	notableBytes  = 40_000
	bytesPerToken = 4
)

var toolCount = &setRule{rule.Rule{
	ID:      "fleet/tool-count",
	Title:   "All servers together have no more tools than any client takes",
	Problem: "Together the servers have too many tools",
	Why: "A client counts the tools of all its servers against its limit, and is reported to refuse every request " +
		"past it. It is an error for a client that the servers have to work in.",
	Fix:      "Switch off the servers or tools that you do not need, beginning with the largest.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources:  []string{"https://github.com/microsoft/vscode-copilot-release/issues/11653"},
	Needs:    needsTools,
}, func(p *pass) {
	total, shares, names := p.sum(func(Tool) int { return 1 })
	for _, c := range clients.All() {
		if c.MaxTools == 0 || total <= c.MaxTools {
			continue
		}
		p.fail(Finding{Servers: names, Finding: rule.Finding{
			Severity: p.severityFor(c.ID, rule.Info), Subject: "client:" + c.ID,
			Observed: fmt.Sprintf("%d tools: %s", total, shares),
			Expected: fmt.Sprintf("at most %d, the reported limit of %s", c.MaxTools, c.Name),
		}})
	}
}}

var totalSize = &setRule{rule.Rule{
	ID:      "fleet/catalog-size",
	Title:   "The tools of all servers together take little of the model's context",
	Problem: "Together the tools take much of the model's context",
	Why: "A client that has no tool search sends every name, description and inputSchema with every request. " +
		"Past 40,000 bytes the size is noted.",
	Fix:      "Switch off the servers or tools that you do not need, beginning with the largest.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Needs:    needsTools,
}, func(p *pass) {
	if total, shares, names := p.sum(func(t Tool) int { return t.Bytes }); total > notableBytes {
		p.fail(Finding{Servers: names, Finding: rule.Finding{
			Severity: rule.Info, Subject: "tools",
			Observed: fmt.Sprintf("%d bytes, roughly %d tokens: %s", total, total/bytesPerToken, shares),
			Expected: "no more than the work needs",
		}})
	}
}}

// share is one server's part of a sum.
type share struct {
	server string
	amount int
}

func (s share) String() string { return fmt.Sprintf("%s has %d", wire.Brief(s.server), s.amount) }

// sum adds up a measure of each tool. It also describes the largest shares, and names all servers.
func (set *Set) sum(measure func(Tool) int) (total int, largest string, names []string) {
	var shares []share
	seen := map[string]bool{}
	for _, s := range set.servers {
		if seen[s.Name] {
			continue // another capture of the same entry
		}
		own := share{server: s.Name}
		for _, tool := range s.Tools {
			own.amount += measure(tool)
		}
		seen[s.Name], total, shares, names = true, total+own.amount, append(shares, own), append(names, s.Name)
	}
	slices.SortStableFunc(shares, func(a, b share) int { return b.amount - a.amount })
	return total, some(shares), names
}
