package call

import (
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// bareCalls repeats the calls that worked, as a client that declares no
// capability. In the legacy era it takes the session that spec.ProbeVersions
// leaves, which spares a start.
func (v *survey) bareCalls(s *probe.Session) {
	if !s.Revision.IsModern() && len(s.Client) > 0 {
		s.Client = wire.Map{}
		s.Reconnect()
	}
	// A server may offer such a client fewer tools.
	listed := s.Catalog[spec.Tools]
	if s.Revision.IsModern() {
		listed = nil
		bare := probe.Meta(wire.Map{spec.MetaCapabilities: wire.Map{}})
		for _, tool := range s.Request("", spec.Tools.Method, bare).Result.Get(spec.Tools.Field).Items() {
			listed = append(listed, tool)
		}
	}
	each(s, first(len(v.worked), v.worked, func(t toolcall.Tool) bool {
		return t.TaskSupport() != "required" && !v.hasAsked(t) &&
			slices.ContainsFunc(listed, func(tool wire.Value) bool { return tool.Get("name").Str() == t.Name })
	}), func(c toolcall.Call) {
		if s.Revision.IsModern() {
			c.Meta = wire.Map{spec.MetaCapabilities: wire.Map{}}
		}
		c.Once(s)
	})
}
