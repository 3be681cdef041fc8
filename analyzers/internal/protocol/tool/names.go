package tool

import (
	"fmt"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const maxNameLength = 128

var nameForm = &rule.Rule{
	ID:      "protocol/tool-name",
	Title:   "A tool's name has 1 to 128 letters, digits, underscores, hyphens and dots",
	Problem: "A tool's name is empty, too long or has an unusual character",
	Why: "A client has to rewrite such a name before it passes the tool to a model, or risks that the provider " +
		"refuses the request.",
	Fix:          "Use a short name of letters, digits and underscores, and put the readable one in title.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Cause:        published.UnusualNames,
	Requirements: []spec.Requirement{"tools-name-length", "tools-name-charset"},
	Scope:        ofTools,
	Needs:        published.ToolList,
	Check: func(p *rule.Pass) {
		for _, tool := range published.Tools(p) {
			if !tool.JSON.Get("name").Is(wire.String) {
				continue
			}
			length := utf8.RuneCountInString(tool.Name)
			p.Expect(length >= 1 && length <= maxNameLength, tool, rule.Finding{
				Requirement: "tools-name-length", Subject: tool.Subject(),
				Observed: fmt.Sprintf("the name has %d characters", length), Expected: "1 to 128",
			})
			if odd := published.Outside(tool.Name, "_-."); odd != "" {
				p.Fail(tool, rule.Finding{Requirement: "tools-name-charset", Subject: tool.Subject(), Fold: odd,
					Observed: "the name has " + odd, Expected: `only A-Z, a-z, 0-9, "_", "-" and "."`})
			}
		}
	},
}

const uniqueNames spec.Requirement = "tools-name-unique"

var nameUnique = &rule.Rule{
	ID:           "protocol/tool-name-unique",
	Title:        "No two tools share a name",
	Problem:      "Two tools have the same name",
	Why:          "A call can reach only one of them, and the model may have read the other's description.",
	Fix:          "Rename one, or register it only once.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{uniqueNames},
	Scope:        rule.Scope{Since: spec.Rev20241105, Capability: "tools"},
	Needs:        published.ToolList,
	Check: func(p *rule.Pass) {
		published.Tools(p)
		for _, l := range p.Listings(spec.Tools) {
			judgeUniqueness(p, l)
		}
	},
}

func judgeUniqueness(p *rule.Pass, l *view.Listing) {
	type entry struct {
		page *view.Exchange
		text string
	}
	seen := map[string]entry{}
	for _, page := range l.Pages {
		for _, tool := range page.Reply.Result.Get(spec.Tools.Field).Items() {
			name := tool.Get("name").Str()
			earlier, repeated := seen[name]
			// The very same definition on a later page is a fault of the paging.
			if !repeated || name == "" || earlier.page != page && earlier.text == tool.Raw() {
				seen[name] = entry{page, tool.Raw()}
				p.OK(page)
				continue
			}
			f := rule.Finding{Subject: "tool:" + name, Observed: "one listing has the name " + wire.Quote(name) +
				" more than once", Expected: "each name once"}
			if !uniqueNames.Binds(page.Revision) {
				f.Requirement = rule.NoRequirement
			}
			p.Fail(view.Together(earlier.page, page), f)
		}
	}
}
