package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Extension is the identifier of an extension, its key in capabilities.extensions.
type Extension string

// The extensions that probetape knows.
const (
	Apps  Extension = "io.modelcontextprotocol/ui"
	Tasks Extension = "io.modelcontextprotocol/tasks"
)

// Extensions lists them.
var Extensions = []Extension{Apps, Tasks}

var extensionTexts = map[Extension]struct{ title, source string }{
	Apps:  {"MCP Apps", "https://github.com/modelcontextprotocol/ext-apps/blob/main/specification/2026-01-26/apps.mdx"},
	Tasks: {"Tasks", "https://github.com/modelcontextprotocol/ext-tasks/blob/main/specification/2026-07-28/tasks.md"},
}

// Title returns the extension's name in prose.
func (e Extension) Title() string { return extensionTexts[e].title }

// Source returns the address of the text that defines the extension.
func (e Extension) Source() string { return extensionTexts[e].source }

// In reports whether a client's or a server's capabilities declare the extension.
func (e Extension) In(capabilities wire.Value) bool { return capabilities.Has("extensions", string(e)) }

// Settings returns what a client declares of the extension.
func (e Extension) Settings() wire.Map {
	if e == Apps {
		return wire.Map{"mimeTypes": []string{AppMediaType}}
	}
	return wire.Map{}
}

// Names of MCP Apps.
const (
	AppMediaType = "text/html;profile=mcp-app"
	AppScheme    = "ui://"
	// MetaFlatAppLink is the deprecated key for _meta.ui.resourceUri.
	MetaFlatAppLink = "ui/resourceUri"
)

// AppLink returns the URI of the page that shows a tool's results, or "".
func AppLink(tool wire.Value) string {
	meta := tool.Get("_meta")
	return cmp.Or(meta.Get("ui", "resourceUri").Str(), meta.Get(MetaFlatAppLink).Str())
}

// AppPages returns each ui:// resource that one of the tools links to.
func AppPages(tools []wire.Value) (uris []string) {
	for _, tool := range tools {
		if uri := AppLink(tool); strings.HasPrefix(uri, AppScheme) {
			uris = append(uris, uri)
		}
	}
	slices.Sort(uris)
	return slices.Compact(uris)
}

// UsesApps reports whether a tool's definition says anything to a client of MCP Apps.
func UsesApps(tool wire.Value) bool {
	meta := tool.Get("_meta")
	return meta.Has("ui", "resourceUri") || meta.Has("ui", "resource_uri") || meta.Has("ui", "visibility") ||
		meta.Has(MetaFlatAppLink)
}
