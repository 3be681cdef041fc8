package apps

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/webpage"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// needsPages names a method too, so that a rule also judges the pages that a recorded client has read.
var needsPages = rule.Need{Probes: []spec.Probe{spec.ProbeAppPages}, Methods: []string{spec.Tools.Method},
	Enough: []spec.Probe{spec.ProbeAppPages}}

const noRead = "no page was read as a client of MCP Apps: run probetape check"

// served is one distinct answer to a read of a page.
type served struct {
	*view.Exchange
	uri string
	// contents is the entry of the result that holds the page, or Missing.
	contents wire.Value
	// document is the text of the page. html is nil when contents has none that can be read.
	document string
	html     *webpage.Page
}

func (s served) subject() string { return "resource:" + s.uri }

// inventory is what the traffic holds of a server's apps.
type inventory struct {
	// tools has the tools that link to each URI, and listed each URI's entry in resources/list.
	tools  map[string][]*view.Item
	listed map[string]*view.Item
	// reads has the final answers to the reads of each linked page.
	reads map[string][]*view.Exchange
	pages []served
}

var found = rule.Shared(func(t *view.Traffic) inventory {
	all := inventory{tools: map[string][]*view.Item{}, listed: map[string]*view.Item{},
		reads: map[string][]*view.Exchange{}}
	for _, tool := range t.Items(spec.Tools) {
		if uri := spec.AppLink(tool.JSON); strings.HasPrefix(uri, spec.AppScheme) {
			all.tools[uri] = append(all.tools[uri], tool)
		}
	}
	for _, resource := range t.Catalog(spec.Resources) {
		all.listed[resource.Name] = resource
	}
	seen := map[[2]string]bool{}
	for _, x := range t.Exchanges {
		uri, contents := x.Request.Params.Get("uri").Str(), x.Reply.Result.Get("contents")
		if x.Method != "resources/read" || x.Irregular || all.tools[uri] == nil || x.AsksForInput() {
			continue
		}
		// A server owes its pages only to a client that can show them.
		if x.Probe != spec.ProbeAppPages && !spec.Apps.In(x.Client()) {
			continue
		}
		all.reads[uri] = append(all.reads[uri], x)
		if key := [2]string{uri, contents.Raw()}; contents.Is(wire.Array) && !seen[key] {
			seen[key], all.pages = true, append(all.pages, readPage(x, uri, contents))
		}
	}
	return all
})

func readPage(x *view.Exchange, uri string, contents wire.Value) served {
	s := served{Exchange: x, uri: uri, contents: contents.Index(0)}
	for _, entry := range contents.Items() {
		if entry.Get("uri").Str() == uri {
			s.contents = entry
			break
		}
	}
	text, blob := s.contents.Get("text"), s.contents.Get("blob")
	decoded, err := base64.StdEncoding.DecodeString(blob.Str())
	switch {
	case text.Is(wire.String):
		s.document = text.Str()
	case blob.Is(wire.String) && err == nil:
		s.document = string(decoded)
	default:
		return s
	}
	s.html = webpage.Read(s.document)
	return s
}

// pages returns those that were served, and says why a rule is undecided if there is none.
func pages(p *rule.Pass) []served {
	switch all := found(p); {
	case len(all.tools) == 0:
		p.NotApplicable("no tool links to a ui:// resource")
	case len(all.reads) == 0:
		p.NotMeasured(noRead)
	case len(all.pages) == 0:
		p.Undecided("no page was served")
	}
	return found(p).pages
}

// forAppsOnly reports whether hosts keep a tool from the model.
func forAppsOnly(tool wire.Value) bool {
	audience := tool.Get("_meta", "ui", "visibility").Strings()
	return slices.Contains(audience, "app") && !slices.Contains(audience, "model")
}
