package exchange

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var cursors = &rule.Rule{
	ID:      "protocol/pagination",
	Title:   "Following the server's cursors gives each item once, and ends",
	Problem: "A listing cannot be read to its end",
	Why: "A client follows nextCursor until there is none. A refused cursor loses the rest of the list, and a " +
		"cursor that repeats never lets it finish.",
	Fix:          "Continue where the cursor points, and leave nextCursor out on the last page.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"pagination-stable-cursor"},
	Aliases:      []string{"tools-005", "resources-004", "prompts-003"},
	Needs:        rule.Method(spec.Tools.Method, spec.Resources.Method, spec.Templates.Method, spec.Prompts.Method),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no listing has a second page")
		issued := map[string]bool{}
		for _, x := range p.Exchanges() {
			if cursor := x.Request.Params.Get("cursor"); issued[x.Method+cursor.Canonical()] &&
				cursor.Is(wire.String) && answers.Decisive(p, x) {
				p.Expect(x.Succeeded(), x, rule.Finding{Subject: x.Method,
					Observed: fmt.Sprintf("its own cursor %s got %s", cursor, x.Outcome()), Expected: "the next page"})
			}
			issued[x.Method+x.Reply.Result.Get("nextCursor").Canonical()] = true
		}
		for _, list := range spec.Lists {
			for _, l := range p.Listings(list) {
				judgePages(p, list, l)
			}
		}
	},
}

func judgePages(p *rule.Pass, list spec.List, l *view.Listing) {
	if l.Overfull {
		p.Fail(l.Pages[len(l.Pages)-1], rule.Finding{
			Subject: list.Method, Requirement: rule.NoRequirement, Expected: "a listing that a client can hold",
			Observed: fmt.Sprintf("the listing continues past the limit of %d items, and the rest was not examined",
				spec.MaxItems),
		})
		return
	}
	used, pageOf := map[string]bool{}, map[string]*view.Exchange{}
	for _, page := range l.Pages {
		next := page.Reply.Result.Get("nextCursor")
		if next.Is(wire.String) && used[next.Str()] {
			p.Fail(page, rule.Finding{Subject: list.Method, Observed: fmt.Sprintf("the cursor %s came a second time, "+
				"so the listing never ends", next), Expected: "a new cursor, or none"})
			return
		}
		used[next.Str()] = next.Is(wire.String)
		for _, item := range page.Reply.Result.Get(list.Field).Items() {
			if earlier := pageOf[item.Raw()]; earlier != nil && earlier != page {
				p.Fail(view.Together(earlier, page), rule.Finding{Subject: list.Method,
					Observed: item.Get(list.Key).String() + " is on two pages", Expected: "each item once"})
				return
			}
			pageOf[item.Raw()] = page
		}
	}
	if last := l.Pages[len(l.Pages)-1]; !l.Complete && len(l.Pages) >= spec.MaxPages {
		p.Fail(last, rule.Finding{Subject: list.Method, Observed: fmt.Sprintf("the listing had not "+
			"ended after %d pages", len(l.Pages)), Expected: "a last page with no nextCursor"})
	}
}

var invalidCursor = &rule.Rule{
	ID:           "protocol/invalid-cursor",
	Title:        "A cursor that was never issued gets error -32602",
	Problem:      "A cursor that was never issued does not get error -32602",
	Why:          "A client with a stale cursor otherwise takes the first page for a later one, and lists items twice.",
	Fix:          "Refuse a cursor that you did not issue with error -32602.",
	Owner:        rule.Author,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"pagination-invalid-cursor"},
	Needs:        rule.Probe(spec.ProbeBadCursor),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server issues no cursor, so no client has one to send")
		for _, x := range p.Exchanges() {
			if x.Reply.Code() == spec.CodeInvalidParams || issuesCursors(p) {
				answers.ExpectRefusal(p, x, answers.Refusal{Of: "a made-up cursor", Subject: "cursor",
					Codes: []int{spec.CodeInvalidParams}})
			}
		}
	},
}

var issuesCursors = rule.Shared(func(t *view.Traffic) bool {
	return slices.ContainsFunc(t.Exchanges, func(x *view.Exchange) bool {
		return x.Reply.Result.Get("nextCursor").Str() != ""
	})
})
