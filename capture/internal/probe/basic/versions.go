package basic

import (
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// versions negotiates as clients of other ages do. It leaves the session in
// 2025-03-26 if the server has it, with a client that declares no capability.
//
// Starts are the cost of a stdio capture, so one process gets both the unknown
// and the older request. Only if it refuses a second initialize is another started.
var versions = probe.Probe{
	ID: spec.ProbeVersions, Phase: probe.Apart, Until: spec.LastLegacy,
	Run: func(s *probe.Session) {
		newest := s.Revision
		target := min(newest, spec.Rev20250326)
		s.Client = wire.Map{}
		s.RedialOrReuse()
		s.Initialize(spec.StepUnknownVersion, spec.UnknownRevision)
		if s.Conn.Transport == evidence.Stdio {
			if s.Conn.Broken() == nil {
				if reply := s.Initialize(spec.StepSecondTry,
					target); reply.Result.Get("protocolVersion").Str() == string(target) && s.Accept(reply) {
					return
				}
			}
		} else {
			for _, older := range spec.Revisions {
				if older < newest && older != target && s.Redial() {
					s.Accept(s.Initialize(spec.StepOlder, older))
				}
			}
		}
		if s.Redial() && !s.Accept(s.Initialize(spec.StepOlder, target)) {
			s.Revision = newest
			s.Reconnect()
		}
	},
}

// olderRevision sees whether the server keeps to a revision that is not its newest.
var olderRevision = probe.Probe{
	ID: spec.ProbeOlderRevision, Phase: probe.Apart, Until: spec.LastLegacy, After: []spec.Probe{spec.ProbeVersions},
	Run: func(s *probe.Session) {
		for _, list := range spec.Lists {
			if _, served := s.Catalog[list]; served {
				s.Catalog[list], _ = walk(s, list, 1)
			}
		}
		readSample(s, 2)
	},
}
