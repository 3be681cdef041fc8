package transport

import (
	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var removedMethods = probe.Probe{
	ID: spec.ProbeRemovedMethods, Phase: probe.Hostile, Since: spec.Modern,
	Run: func(s *probe.Session) {
		ask := func(method string, params wire.Map) conn.Reply {
			return s.SendIrregular(conn.Out{Body: s.Encode(method, params)})
		}
		ask("ping", nil)
		ask("logging/setLevel", wire.Map{"level": "debug"})
		if resources := s.Catalog[spec.Resources]; len(resources) > 0 {
			if params := (wire.Map{"uri": resources[0].Get("uri")}); ask("resources/subscribe", params).Succeeded() {
				ask("resources/unsubscribe", params)
			}
		}
	},
}

// eachRevision spares a process start for each revision, by shaking hands again
// on the running one. Over HTTP each has had a session of its own.
var eachRevision = probe.Probe{
	ID: spec.ProbeEachRevision, Phase: probe.Apart, Since: spec.Rev20250326, Until: spec.LastLegacy,
	Transports: probe.OnStdio,
	Run: func(s *probe.Session) {
		if s.Lost() {
			s.Skip("the server had stopped answering")
			return
		}
		// The last one leaves the process in the revision that it had.
		for _, revision := range []spec.Revision{spec.Rev20250618, spec.Rev20241105, s.Revision} {
			if !s.SendIrregular(conn.Out{Body: s.Encode("initialize", s.InitializeParams(revision))}).Succeeded() {
				return
			}
		}
	},
}
