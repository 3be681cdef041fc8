package view

import (
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
)

// Uses reports whether the server makes use of an extension. Servers of MCP Apps
// seldom declare it, and a declaration alone gives nothing to judge.
func (t *Traffic) Uses(e spec.Extension) bool {
	if e == spec.Apps {
		return slices.ContainsFunc(t.Items(spec.Tools), func(it *Item) bool { return spec.UsesApps(it.JSON) })
	}
	return slices.ContainsFunc(t.Conns, func(c *Conn) bool { return e.In(c.Capabilities()) })
}
