package probe

import (
	"maps"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Declare adds an extension to the client's capabilities, or takes it out. That
// holds from the next request in the modern era, and before it from the next handshake.
func (s *Session) Declare(e spec.Extension, declared bool) {
	s.Client = withExtension(s.Client, e, declared)
}

// Without returns the keys of _meta with which one modern request leaves an extension out.
func (s *Session) Without(e spec.Extension) wire.Map {
	return wire.Map{spec.MetaCapabilities: withExtension(s.Client, e, false)}
}

// withExtension returns a copy of a client's capabilities, with or without an extension.
func withExtension(capabilities wire.Map, e spec.Extension, declared bool) wire.Map {
	changed, extensions := maps.Clone(capabilities), wire.Map{}
	before, _ := capabilities["extensions"].(wire.Map)
	maps.Copy(extensions, before)
	if extensions[string(e)] = e.Settings(); !declared {
		delete(extensions, string(e))
	}
	if changed["extensions"] = extensions; len(extensions) == 0 {
		delete(changed, "extensions")
	}
	return changed
}
