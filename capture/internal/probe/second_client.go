package probe

import (
	"cmp"

	"github.com/probetape/probetape/internal/protocol/spec"
)

// AsSecondClient runs part of a probe in a session of its own, and reports
// whether the server granted one. It then looks whether the first is still there.
func (s *Session) AsSecondClient(run func(second *Session)) bool {
	second := s.Fork()
	granted := second.Redial() && (s.Revision.IsModern() ||
		second.Accept(second.Initialize(spec.StepOpening, cmp.Or(s.Revision, spec.LastLegacy))))
	if granted {
		run(second)
	}
	second.Close()
	if alive := s.Barrier(); !alive || !granted {
		s.oneClient = true
	}
	return granted
}

// WithSecondClient is AsSecondClient for a probe that is about something else. It
// skips the probe on a server that has shown to serve only one client.
func (s *Session) WithSecondClient(run func(second *Session)) {
	if s.oneClient || !s.AsSecondClient(run) {
		s.Skip("it needs a second session, and the server keeps only one")
	}
}
