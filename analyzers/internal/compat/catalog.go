package compat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const (
	maxTools = 128
	// notableBytes is where a catalog's size is worth a note: about 2,000 tokens.
	notableBytes  = 8000
	bytesPerToken = 4
	largestNamed  = 3
)

var toolCount = &rule.Rule{
	ID:       "compat/tool-count",
	Title:    "The server has at most 128 tools",
	Problem:  "The server has more than 128 tools",
	Why:      "Some clients and model providers take at most 128 tools in a request, from all servers together.",
	Fix:      "Merge similar tools, or let users switch groups of them on.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources:  []string{"https://github.com/microsoft/vscode-copilot-release/issues/11653"},
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: func(p *rule.Pass) {
		if l := longestListing(p); l != nil && (l.Complete || len(distinct(l)) > maxTools) {
			count := len(distinct(l))
			p.Expect(count <= maxTools, l.Pages[0], rule.Finding{Subject: spec.Tools.Method,
				Observed: fmt.Sprintf("the server lists %d tools", count), Expected: "at most 128"})
		}
	},
}

var pagedTools = &rule.Rule{
	ID:       "compat/paged-tools",
	Title:    "All tools are on the first page of tools/list",
	Problem:  "Some tools are not on the first page of tools/list",
	Why:      "A client that never asks for a second page lacks the tools on it, and does not say so.",
	Fix:      "Return all tools at once, unless there are very many.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/openai/codex/issues/28858",
		"https://github.com/anthropics/claude-code/issues/24785",
		"https://github.com/github/copilot-cli/issues/4006",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		if l := longestListing(p); l != nil {
			all, first := len(distinct(l)), l.Pages[0].Reply.Result.Get(spec.Tools.Field).Len()
			if all > first {
				p.Fail(l.Pages[0], rule.Finding{Subject: spec.Tools.Method,
					Observed: fmt.Sprintf("the first page has %d of %d tools", first, all), Expected: "one page"})
			} else if l.Complete {
				p.OK(l.Pages[0])
			}
		}
	},
}

var emptyCursor = &rule.Rule{
	ID:      "compat/empty-cursor",
	Title:   "The last page of a listing has no nextCursor, not even an empty one",
	Problem: "The last page of a listing has an empty nextCursor",
	Why: "Some clients take the empty string for a cursor and ask for that page. They lose the server when it " +
		"repeats the page or refuses.",
	Fix:      "Leave nextCursor out on the last page.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/ChesterRa/cccc/pull/50"},
	Needs:    rule.Method(spec.Tools.Method, spec.Resources.Method, spec.Templates.Method, spec.Prompts.Method),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server serves no listing")
		for _, list := range spec.Lists {
			for _, l := range p.Listings(list) {
				last := l.Pages[len(l.Pages)-1]
				switch {
				case last.Reply.Result.Get("nextCursor").Raw() == `""`:
					p.Fail(last, rule.Finding{Subject: list.Method, Observed: `the last page has "nextCursor": ""`,
						Expected: "no nextCursor"})
				case l.Complete:
					p.OK(last)
				default:
					p.Undecided("the listing was not followed to its end")
				}
			}
		}
	},
}

var catalogSize = &rule.Rule{
	ID:      "compat/catalog-size",
	Title:   "The tool definitions take little of the model's context",
	Problem: "The tool definitions take much of the model's context",
	Why: "Most clients send every tool's name, description and inputSchema with every request. " +
		"Past 8,000 bytes the size is noted; past a bound that you set, it is an error.",
	Fix:      "Shorten the largest definitions, or let users switch groups of tools on.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{"https://github.com/sbroenne/mcp-server-excel/issues/672"},
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: func(p *rule.Pass) {
		l := longestListing(p)
		if l == nil {
			return
		}
		total, largest := Weigh(distinct(l))
		var names []string
		for _, tool := range largest {
			names = append(names, fmt.Sprintf("%s (%d)", tool.Name, tool.Bytes))
		}
		summary := fmt.Sprintf("the tools come to %d bytes, roughly %d tokens; the largest are %s", total,
			total/bytesPerToken, strings.Join(names, ", "))
		f := rule.Finding{Severity: rule.Info, Subject: spec.Tools.Method, Observed: summary,
			Expected: "no more than the tools need"}
		switch bound := p.Policy.Bounds.CatalogBytes; {
		case bound > 0 && total > bound:
			f.Severity, f.Subject, f.Expected = rule.Error, "bound", fmt.Sprintf("at most %d bytes", bound)
			p.Fail(l.Pages[0], f)
		case bound == 0 && total > notableBytes:
			p.Fail(l.Pages[0], f)
		case l.Complete:
			p.OK(l.Pages[0])
		}
	},
}

// longestListing returns the walk through the tools that found most, or nil.
func longestListing(p *rule.Pass) *view.Listing {
	listings := p.Listings(spec.Tools)
	if len(listings) == 0 {
		p.NotApplicable("the server lists no tool")
		return nil
	}
	p.Undecided("the listing was not followed to its end")
	return slices.MaxFunc(listings, func(a, b *view.Listing) int { return len(a.Items) - len(b.Items) })
}

// distinct returns the first tool of each name in a listing.
func distinct(l *view.Listing) []*view.Item {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(l.Items), func(tool *view.Item) bool {
		repeated := seen[tool.Name]
		seen[tool.Name] = true
		return repeated
	})
}

// ToolSize is what a model is sent of one tool.
type ToolSize struct {
	Name  string
	Bytes int
}

// Weigh measures what a model is sent of the tools.
func Weigh(tools []*view.Item) (total int, largest []ToolSize) {
	for _, tool := range tools {
		size := tool.ModelBytes()
		total, largest = total+size, append(largest, ToolSize{wire.Brief(tool.Name), size})
	}
	slices.SortFunc(largest, func(a, b ToolSize) int {
		return cmp.Or(b.Bytes-a.Bytes, strings.Compare(a.Name, b.Name))
	})
	return total, largest[:min(len(largest), largestNamed)]
}
