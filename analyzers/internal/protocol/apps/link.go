package apps

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var link = &rule.Rule{
	ID:      "protocol/app-link",
	Title:   "A tool's link to its MCP App leads to a page",
	Problem: "A tool's link to its MCP App is broken",
	Why:     "A host reads the page from that URI when the tool is called, and has nothing to show if it cannot.",
	Fix: "Put the page's ui:// URI in the tool's _meta.ui.resourceUri, and serve resources/read for exactly " +
		"that URI.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"apps-page-exists", "apps-uri-scheme", "apps-tool-meta", "apps-nested-link"},
	Needs:        needsPages,
	Check: func(p *rule.Pass) {
		p.NotApplicable("no tool links to a page")
		for _, tool := range p.Items(spec.Tools) {
			reportToolShape(p, tool, func(pointer string) bool { return !isAboutVisibility(pointer) })
			if uri := spec.AppLink(tool.JSON); uri != "" {
				judgeKeys(p, tool)
				judgeTarget(p, tool, uri)
			}
		}
	},
}

func reportToolShape(p *rule.Pass, tool *view.Item, wanted func(pointer string) bool) {
	if !spec.UsesApps(tool.JSON) {
		return
	}
	for _, problem := range shape.AppTool(tool.JSON).Problems {
		if !wanted(problem.Pointer) {
			continue
		}
		f := rule.Finding{
			Requirement: "apps-tool-meta", Subject: tool.Subject() + " " + problem.Place,
			Observed: problem.Pointer + " " + problem.Observed, Expected: problem.Expected,
			Fold: problem.Place + " " + problem.Observed,
		}
		if strings.HasSuffix(problem.Observed, " null") {
			f.Severity = rule.Warning // A host that does not validate takes it for absent.
		}
		p.Fail(tool, f)
	}
}

func judgeKeys(p *rule.Pass, tool *view.Item) {
	nested, flat := tool.JSON.Get("_meta", "ui", "resourceUri"), tool.JSON.Get("_meta", spec.MetaFlatAppLink)
	f := rule.Finding{Requirement: "apps-nested-link", Subject: tool.Subject()}
	switch {
	case !nested.Exists():
		f.Severity, f.Fold, f.Expected = rule.Info, "flat", "the link in _meta.ui.resourceUri"
		f.Observed = `the link is only in the deprecated _meta["ui/resourceUri"]`
		p.Fail(tool, f)
	case nested.Is(wire.String) && flat.Is(wire.String) && !flat.Equal(nested):
		f.Severity, f.Expected = rule.Warning, "one page for every host"
		f.Observed = fmt.Sprintf(`_meta.ui.resourceUri is %s, and _meta["ui/resourceUri"] is %s`, nested, flat)
		p.Fail(tool, f)
	}
}

func judgeTarget(p *rule.Pass, tool *view.Item, uri string) {
	f := rule.Finding{Subject: tool.Subject(), Fold: uri, Observed: "the tool's resourceUri is " + wire.Quote(uri)}
	reads := found(p).reads[uri]
	switch {
	case !strings.HasPrefix(uri, spec.AppScheme):
		f.Requirement, f.Expected = "apps-uri-scheme", "a URI that begins with "+spec.AppScheme
		p.Fail(tool, f)
	case len(reads) == 0:
		p.NotMeasured(noRead)
	}
	for _, x := range reads {
		if !answers.Decisive(p, x) {
			continue
		}
		if x.Succeeded() {
			p.OK(x)
			continue
		}
		failed := f
		failed.Observed += ", and reading it got " + x.Outcome()
		failed.Requirement, failed.Expected = "apps-page-exists", "the page"
		p.Fail(view.Together(x, tool), failed)
	}
}
