package apps

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var page = &rule.Rule{
	ID:      "protocol/app-page",
	Title:   "An MCP App's page is an HTML document of the type text/html;profile=mcp-app",
	Problem: "An MCP App's page is not one that a host can show",
	Why:     "A host shows a page only if it has exactly that type, and sets up its frame from the page's _meta.ui.",
	Fix: `Answer resources/read with the HTML itself in text or blob, and with "mimeType": ` +
		`"text/html;profile=mcp-app".`,
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"apps-media-type", "apps-listed-media-type", "apps-page-content", "apps-page-html",
		"apps-page-meta"},
	Needs: needsPages,
	Check: func(p *rule.Pass) {
		for _, s := range pages(p) {
			if !s.contents.Exists() {
				p.Fail(s, rule.Finding{Requirement: "apps-page-content", Subject: s.subject(),
					Observed: "contents is empty", Expected: "the page"})
				continue
			}
			judgeMediaType(p, s)
			judgeDocument(p, s)
			for _, problem := range shape.AppPage(s.contents).Problems {
				p.Fail(s, rule.Finding{
					Severity: rule.Warning, Requirement: "apps-page-meta", Subject: s.subject() + " " + problem.Place,
					Observed: problem.Pointer + " " + problem.Observed, Expected: problem.Expected,
					Fold: problem.Place + " " + problem.Observed,
				})
			}
		}
	},
}

func judgeMediaType(p *rule.Pass, s served) {
	given := s.contents.Get("mimeType")
	f := rule.Finding{Requirement: "apps-media-type", Subject: s.subject(), Fold: "type " + given.Raw(),
		Observed: "in resources/read, mimeType is " + given.String(), Expected: wire.Quote(spec.AppMediaType)}
	if given.Str() != spec.AppMediaType {
		p.Fail(s, f)
	} else if listed := found(p).listed[s.uri]; listed != nil &&
		listed.JSON.Get("mimeType").Str() != spec.AppMediaType {
		given = listed.JSON.Get("mimeType")
		f.Severity, f.Requirement, f.Fold = rule.Info, "apps-listed-media-type", "listed type "+given.Raw()
		f.Observed = "in resources/list, mimeType is " + given.String()
		p.Fail(listed, f)
	}
}

func judgeDocument(p *rule.Pass, s served) {
	f := rule.Finding{Requirement: "apps-page-html", Subject: s.subject(), Expected: "an HTML document"}
	switch {
	case s.html == nil:
		p.Undecided("a page's contents are malformed") // The rule about the shape of a result reports it.
		return
	case strings.TrimSpace(s.document) == "":
		f.Requirement, f.Observed = "apps-page-content", "the page is empty"
	case !s.html.HasElements:
		f.Observed = "the page has no HTML element: it is " + wire.Quote(s.document)
	case !s.html.HasDoctype:
		f.Severity, f.Fold = rule.Info, "doctype" // Browsers show it all the same.
		f.Observed, f.Expected = "the page has no doctype", "<!DOCTYPE html> first"
	default:
		p.OK(s)
		return
	}
	p.Fail(s, f)
}
