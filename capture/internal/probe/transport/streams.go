package transport

import (
	"net/http"
	"slices"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// getStream comes first and leaves its streams open, as clients do: a server
// may ask for roots there, and serve nothing until it has them.
var getStream = probe.Probe{
	ID: spec.ProbeGetStream, Phase: probe.Opening, Until: spec.LastLegacy, Transports: probe.OnHTTP, Essential: true,
	Run: func(s *probe.Session) {
		stream := openStream(s, conn.Out{}, headGrace)
		if reply := stream.Reply(); reply.Ended || reply.Status >= http.StatusMultipleChoices {
			return
		}
		method := s.Trivial()
		if s.Declares(spec.Tools.Capability) { // More servers serve it than ping.
			method = spec.Tools.Method
		}
		beside := s.Start(conn.Out{Step: spec.StepBeside, Body: s.Encode(method, nil)})
		if _, inTime := s.Wait(beside, s.Timeout); !inTime {
			// A server that takes one request at a time is stuck in the stream.
			stream.Close()
			s.Await(beside)
			return
		}
		if reply := stream.Reply(); reply.Status == http.StatusOK && !reply.Ended {
			openStream(s, conn.Out{Step: spec.StepSecondStream}, headGrace)
		}
	},
}

// resume goes back to the first event of one stream, after another has had
// events too. The answer to the other must not come with the replay.
var resume = probe.Probe{
	ID: spec.ProbeResume, Phase: probe.Unusual, Until: spec.LastLegacy, Transports: probe.OnHTTP,
	Run: func(s *probe.Session) {
		first := s.Start(conn.Out{Step: spec.StepControl, Body: s.Encode(s.Trivial(), nil)})
		s.Await(first)
		s.Request(spec.StepControl, s.Trivial(), nil)
		events := first.Reply().Events
		at := slices.IndexFunc(events, func(e wire.SSEEvent) bool { return e.ID != "" })
		if at < 0 {
			s.Inapplicable("the server gives its events no ids, so no stream can be resumed")
			return
		}
		replay := openStream(s,
			conn.Out{Step: spec.StepResumption, Header: http.Header{spec.HeaderLastEvent: {events[at].ID}}}, headGrace)
		s.Barrier() // One barrier may overtake the replay.
		if s.Barrier() {
			replay.Until(headGrace, func(r conn.Reply) bool { return len(r.Events) > 0 })
		}
	},
}

// legacyHTTP does what only older clients do. A dual-era server may serve it all.
var legacyHTTP = probe.Probe{
	ID: spec.ProbeLegacyHTTP, Phase: probe.Hostile, Since: spec.Modern, Transports: probe.OnHTTP,
	Run: func(s *probe.Session) {
		s.SendIrregular(withHeader(s, spec.StepInSession, spec.HeaderSession, "probetape-never-issued"))
		s.SendIrregular(withHeader(s, spec.StepResumption, spec.HeaderLastEvent, "1"))
		s.SendIrregular(conn.Out{Step: spec.StepEnd, Method: http.MethodDelete})
		if stream := openStream(s, conn.Out{Irregular: true}, headGrace); stream.Reply().Status == http.StatusOK {
			stream.Close()
		}
	},
}
