package faults

import (
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func appFaults() []fault {
	all := slices.Concat(appToolFaults(), appPageFaults())
	for i := range all {
		if all[i].setup == nil {
			all[i].setup = fakemcp.Apps
		}
	}
	return all
}

func appToolMeta(meta wire.Map) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		for _, tool := range s.Tools {
			if tool.Definition["name"] == fakemcp.AppTool {
				tool.Definition["_meta"] = meta
			}
		}
	}
}

func appToolFaults() []fault {
	const link, visibility, fallback = "protocol/app-link", "protocol/app-visibility", "protocol/app-text-fallback"
	calls := []evidence.Effect{evidence.EffectCall}
	ui := func(ui wire.Map) func(*fakemcp.Server) { return appToolMeta(wire.Map{"ui": ui}) }
	gone := ui(wire.Map{"resourceUri": "ui://fake/gone.html"})
	era := func(only func(*fakemcp.Server)) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			only(s)
			fakemcp.Apps(s)
		}
	}
	result := func(forWhom func(*fakemcp.Request) bool, given wire.Map) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Intercept("tools/call", func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
				if callOf(fakemcp.AppTool)(r) && forWhom(r) {
					return r.Result(given)
				}
				return next(r)
			})
		}
	}
	return []fault{
		{rule: link, breaks: "apps-page-exists", severity: analyzers.Error, setup: era(fakemcp.Legacy), inject: gone},
		{name: "modern-page-missing", rule: link, breaks: "apps-page-exists", over: evidence.HTTP,
			setup: era(fakemcp.Modern), inject: gone},
		{rule: link, breaks: "apps-uri-scheme", inject: ui(wire.Map{"resourceUri": "https://example.com/chart"})},
		{rule: link, breaks: "apps-tool-meta", inject: ui(wire.Map{"resource_uri": fakemcp.AppPage})},
		{rule: link, breaks: "apps-nested-link", severity: analyzers.Info,
			inject: appToolMeta(wire.Map{spec.MetaFlatAppLink: fakemcp.AppPage})},
		{rule: visibility, breaks: "apps-tool-meta",
			inject: ui(wire.Map{"resourceUri": fakemcp.AppPage, "visibility": []string{"user"}})},
		{rule: visibility, breaks: "apps-client-checked", severity: analyzers.Info, inject: func(s *fakemcp.Server) {
			s.Before(spec.Tools.Method, func(r *fakemcp.Request) {
				r.Client = wire.JSON(`{"extensions":{"io.modelcontextprotocol/ui":{}}}`)
			})
		}},
		{rule: fallback, breaks: "apps-result-content", consent: calls,
			inject: result(func(*fakemcp.Request) bool { return true },
				wire.Map{"content": []any{}, "structuredContent": wire.Map{"rise": 3}})},
		{rule: fallback, breaks: "apps-text-fallback", consent: calls,
			inject: result(func(r *fakemcp.Request) bool { return !spec.Apps.In(r.Client) },
				fakemcp.Failure("This tool needs a client with MCP Apps."))},
	}
}

func appPageFaults() []fault {
	const page, csp = "protocol/app-page", "protocol/app-csp"
	set := func(key string, value any) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.EditResult("resources/read", func(r *fakemcp.Request, result wire.Map) {
				if r.Params.Get("uri").Str() == fakemcp.AppPage {
					fakemcp.At(result, "contents", 0)[key] = value
				}
			})
		}
	}
	origins := func(list any) func(*fakemcp.Server) {
		return set("_meta", wire.Map{"ui": wire.Map{"csp": wire.Map{"resourceDomains": list}}})
	}
	return []fault{
		{rule: page, breaks: "apps-media-type", severity: analyzers.Error, inject: set("mimeType", "text/html")},
		{rule: page, breaks: "apps-listed-media-type", severity: analyzers.Info, inject: func(s *fakemcp.Server) {
			s.Resources[len(s.Resources)-1]["mimeType"] = "text/html"
		}},
		{rule: page, breaks: "apps-page-content", inject: set("text", "")},
		{rule: page, breaks: "apps-page-html", inject: set("text", "dist/chart.html")},
		{rule: page, breaks: "apps-page-meta", inject: origins("https://cdn.example")},
		{rule: csp, breaks: "apps-csp-complete", severity: analyzers.Error, inject: set("_meta", wire.Map{})},
		{rule: csp, breaks: "apps-page-meta", inject: origins([]string{"https://cdn.example, https://img.example"})},
	}
}
