package fakemcp

import (
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// What Apps adds.
const (
	AppTool     = "get_chart"
	AppOnlyTool = "get_chart_data"
	AppPage     = "ui://fake/chart.html"
)

// Apps adds a tool with a page, and a tool for that page alone. Like the extension's
// own example, it offers the page only to a client that declares the extension.
func Apps(s *Server) {
	chart := func(*Request, wire.Value) wire.Map { return Text("Sales rose by 3%.") }
	shown, hidden := NewTool(AppTool, nil, chart), NewTool(AppOnlyTool, nil, chart)
	shown.Definition["_meta"] = wire.Map{"ui": wire.Map{"resourceUri": AppPage}}
	hidden.Definition["_meta"] = wire.Map{"ui": wire.Map{"visibility": []string{"app"}}}
	s.Tools = append(s.Tools, shown, hidden)
	s.Resources = append(s.Resources, wire.Map{"uri": AppPage, "name": "chart", "mimeType": spec.AppMediaType})
	s.EditResult(spec.Tools.Method, func(r *Request, result wire.Map) {
		if spec.Apps.In(r.Client) {
			return
		}
		tools := slices.DeleteFunc(result["tools"].([]any), func(tool any) bool {
			return tool.(wire.Map)["name"] == AppOnlyTool
		})
		for _, tool := range tools {
			delete(tool.(wire.Map), "_meta")
		}
		result["tools"] = tools
	})
	s.Intercept("resources/read", func(r *Request, next Handler) wire.Map {
		if r.Params.Get("uri").Str() != AppPage {
			return next(r)
		}
		return r.Result(wire.Map{"contents": []wire.Map{{
			"uri": AppPage, "mimeType": spec.AppMediaType,
			"text":  `<!DOCTYPE html><title>Chart</title><script src="https://cdn.example/chart.js"></script>`,
			"_meta": wire.Map{"ui": wire.Map{"csp": wire.Map{"resourceDomains": []string{"https://cdn.example"}}}},
		}}})
	})
}
