package shape

import (
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var (
	appTool = may("_meta", all(
		may("ui", object(may("resourceUri", text), may("visibility", arrayOf(word("model", "app"))))),
		may(spec.MetaFlatAppLink, text),
	))

	appPage = may("_meta", may("ui", object(
		may("csp", object(
			may("connectDomains", texts), may("resourceDomains", texts), may("frameDomains", texts),
			may("baseUriDomains", texts), may("wasmUnsafeEval", boolean),
		)),
		may("permissions", object(
			may("camera", anyObject), may("microphone", anyObject), may("geolocation", anyObject),
			may("clipboardWrite", anyObject),
		)),
		may("domain", text), may("prefersBorder", boolean),
	)))
)

// AppTool checks what a tool's definition says to a client of MCP Apps.
func AppTool(tool wire.Value) Report { return check(appTool, spec.Modern, tool) }

// AppPage checks what the contents of a page say to such a client.
func AppPage(contents wire.Value) Report { return check(appPage, spec.Modern, contents) }
