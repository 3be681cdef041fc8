// Package apps holds the rules of the extension MCP Apps, in which a tool links
// to an HTML page that the client shows with the tool's result.
package apps

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule { return []*rule.Rule{link, visibility, page, csp, textFallback} }
