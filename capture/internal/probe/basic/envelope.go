package basic

import (
	"net/http"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var clientInfo = probe.Probe{
	ID: spec.ProbeClientInfo, Phase: probe.Unusual, Since: spec.Modern,
	Run: func(s *probe.Session) {
		s.Request(spec.StepMissing, s.Cheapest(), probe.Meta(wire.Map{spec.MetaClientInfo: nil}))
		s.Request(spec.StepOther, mainListing(s),
			probe.Meta(wire.Map{spec.MetaClientInfo: wire.Map{"name": "another-client", "version": "0.0.1"}}))
	},
}

var badVersion = probe.Probe{
	ID: spec.ProbeBadVersion, Phase: probe.Hostile, Since: spec.Modern,
	Run: func(s *probe.Session) { askUnknownVersion(s, spec.StepUnknownVersion) },
}

func askUnknownVersion(s *probe.Session, step string) {
	s.RequestIrregular(step, s.Cheapest(), probe.Meta(wire.Map{spec.MetaVersion: spec.UnknownRevision}))
}

var badEnvelope = probe.Probe{
	ID: spec.ProbeBadEnvelope, Phase: probe.Hostile, Since: spec.Modern,
	Run: func(s *probe.Session) {
		s.RequestIrregular(spec.StepNoCapabilities, s.Cheapest(), probe.Meta(wire.Map{spec.MetaCapabilities: nil}))
		s.RequestIrregular(spec.StepNoVersion, s.Cheapest(), probe.Meta(wire.Map{spec.MetaVersion: nil}))
	},
}

// undiscovered finds a dual-era server that lacks server/discover, and so passed for a legacy one.
var undiscovered = probe.Probe{
	ID: spec.ProbeUndiscovered, Phase: probe.Hostile, Until: spec.LastLegacy,
	Transports: []evidence.Transport{evidence.Stdio, evidence.HTTP},
	Run: func(s *probe.Session) {
		if s.SawModern() {
			s.Inapplicable("the server serves server/discover")
			return
		}
		method := s.Cheapest()
		s.SendIrregular(conn.Out{
			Header: http.Header{spec.HeaderVersion: {string(spec.Modern)}, spec.HeaderMethod: {method},
				spec.HeaderSession: nil},
			Body: s.Encode(method,
				probe.Meta(wire.Map{spec.MetaVersion: spec.Modern, spec.MetaCapabilities: wire.Map{}})),
		})
	},
}
