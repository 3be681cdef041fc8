package apps

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var visibility = &rule.Rule{
	ID:      "protocol/app-visibility",
	Title:   "A tool's visibility says whether the model, the MCP App or both may call it",
	Problem: "A tool's visibility does not have the intended effect",
	Why: `A host hides a tool from the model unless the list has "model", and refuses the page's calls unless it has ` +
		`"app". A client without MCP Apps ignores the list, and shows the model every tool.`,
	Fix: `Set _meta.ui.visibility to ["model"], ["app"] or both, or leave it out. List a tool that is only for the ` +
		`page only to clients that declare io.modelcontextprotocol/ui.`,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"apps-tool-meta", "apps-client-checked"},
	Needs:        rule.Method(spec.Tools.Method),
	Check: func(p *rule.Pass) {
		for _, tool := range p.Items(spec.Tools) {
			reportToolShape(p, tool, isAboutVisibility)
			if audience := tool.JSON.Get("_meta", "ui", "visibility"); spec.UsesApps(tool.JSON) {
				p.Expect(!audience.Is(wire.Array) || audience.Len() > 0, tool, rule.Finding{
					Severity: rule.Warning, Requirement: rule.NoRequirement, Subject: tool.Subject(),
					Observed: "visibility is empty, so neither the model nor the page may call the tool",
					Expected: `"model", "app" or both`,
				})
			}
		}
		for _, listing := range p.Listings(spec.Tools) {
			first := listing.Pages[0]
			for _, tool := range listing.Items {
				if client := first.Client(); forAppsOnly(tool.JSON) && client.Exists() && !spec.Apps.In(client) {
					p.Fail(first, rule.Finding{
						Severity: rule.Info, Requirement: "apps-client-checked", Subject: tool.Subject(),
						Fold:     "listed",
						Observed: "a tool that is only for the page is listed to a client without MCP Apps",
						Expected: "only tools that the model may call",
					})
				}
			}
		}
	},
}

func isAboutVisibility(pointer string) bool {
	return strings.HasPrefix(pointer, "/_meta/ui/visibility")
}
