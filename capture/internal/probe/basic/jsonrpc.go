package basic

import (
	"encoding/json"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var ping = probe.Probe{
	ID: spec.ProbePing, Phase: probe.Unusual, Until: spec.LastLegacy,
	Run: func(s *probe.Session) { s.Request("", "ping", nil) },
}

// ids sends each kind of id that clients use. The numbers are beyond any that
// the run's own counter reaches.
var ids = probe.Probe{
	ID: spec.ProbeIDs, Phase: probe.Unusual,
	Run: func(s *probe.Session) {
		withID := func(step, id string) conn.Out {
			m := s.Message(s.Trivial(), nil)
			m["id"] = json.RawMessage(id)
			return conn.Out{Step: step, Body: wire.Encode(m)}
		}
		for _, id := range [][2]string{
			{"text", `"req-é-1"`}, {"digits", `"9000001"`}, {"zero", "0"}, {"large", "9007199254740991"},
		} {
			s.Do(withID(id[0], id[1]))
		}
		s.SendIrregular(withID(spec.StepNegative, "-7"))
		s.SendIrregular(withID(spec.StepBeyondDouble, "9007199254740993"))
	},
}

var concurrent = probe.Probe{
	ID: spec.ProbeConcurrent, Phase: probe.Unusual,
	Run: func(s *probe.Session) {
		var calls []*conn.Pending
		for _, method := range []string{s.Trivial(), s.Cheapest(), s.Trivial(), s.Trivial()} {
			calls = append(calls, s.Start(conn.Out{Body: s.Encode(method, nil)}))
		}
		for _, call := range calls {
			s.Await(call)
		}
	},
}

// tolerance sends what is optional, and what some servers have never seen.
var tolerance = probe.Probe{
	ID: spec.ProbeTolerance, Phase: probe.Unusual,
	Run: func(s *probe.Session) {
		if !s.Revision.IsModern() {
			s.Request(spec.StepEmptyParams, s.Cheapest(), wire.Map{})
		}
		s.Request("meta", mainListing(s), probe.Meta(wire.Map{"progressToken": s.Token(), "com.example/trace": "a1"}))
		for _, prompt := range spread(s.Catalog[spec.Prompts], sampleSize) {
			if prompt.Get("name").Is(wire.String) && len(promptArguments(prompt)) == 0 {
				s.Request(spec.StepNoArguments, "prompts/get", wire.Map{"name": prompt.Get("name")})
				return
			}
		}
	},
}

// largeRequest is longer than a pipe's buffer and than Go's default line limit.
// HTTP servers may limit a body's size, and have a status to say so.
var largeRequest = probe.Probe{
	ID: spec.ProbeLargeRequest, Phase: probe.Hostile, Transports: probe.OnStdio, Once: true,
	Run: func(s *probe.Session) {
		s.Request("", s.Trivial(), probe.Meta(wire.Map{"com.example/padding": strings.Repeat(".", 66_000)}))
	},
}

var notification = probe.Probe{
	ID: spec.ProbeNotification, Phase: probe.Unusual,
	Run: func(s *probe.Session) {
		s.Notify(spec.StepUnknown, "notifications/probetape/unknown", nil)
		if s.Barrier() && !s.Revision.IsModern() && s.Client["roots"] != nil {
			s.Notify("roots-changed", "notifications/roots/list_changed", nil)
			s.Barrier()
		}
	},
}

var cancellation = probe.Probe{
	ID: spec.ProbeCancellation, Phase: probe.Unusual,
	Run: func(s *probe.Session) {
		if s.Revision.IsModern() && s.Conn.Transport != evidence.Stdio {
			s.Inapplicable("over HTTP a modern client cancels by closing the stream")
			return
		}
		const method = "notifications/cancelled"
		done := s.Message(s.Trivial(), nil)
		s.Do(conn.Out{Step: spec.StepControl, Body: wire.Encode(done)})
		s.Notify(spec.StepLate, method, wire.Map{"requestId": done["id"], "reason": "no longer needed"})
		s.Barrier()
		for _, bad := range []struct {
			step   string
			params wire.Map
		}{{spec.StepUnknown, wire.Map{"requestId": "never-sent"}}, {spec.StepMissing, wire.Map{}}} {
			if s.SendIrregular(conn.Out{Step: bad.step,
				Body: wire.Encode(s.Notification(method, bad.params))}); s.Conn.Transport == evidence.HTTP {
				s.Barrier()
			}
		}
	},
}

var unknownMethod = probe.Probe{
	ID: spec.ProbeUnknownMethod, Phase: probe.Unusual,
	Run: func(s *probe.Session) { s.Request("", "probetape/unknown", nil) },
}

var badRequest = probe.Probe{
	ID: spec.ProbeBadRequest, Phase: probe.Hostile,
	Run: func(s *probe.Session) {
		for _, bad := range []struct {
			step string
			edit func(wire.Map)
		}{
			{"no-jsonrpc", func(m wire.Map) { delete(m, "jsonrpc") }},
			{"jsonrpc-1.0", func(m wire.Map) { m["jsonrpc"] = "1.0" }},
			{"numeric-method", func(m wire.Map) { m["method"] = 7 }},
		} {
			m := s.Message(s.Trivial(), nil)
			bad.edit(m)
			// One death says enough, and each costs a start.
			if s.SendIrregular(conn.Out{Step: bad.step, Body: wire.Encode(m)}); s.Lost() {
				return
			}
		}
	},
}

// notJSON is no prefix of any JSON text: a streaming parser would wait for the rest.
var notJSON = probe.Probe{
	ID: spec.ProbeNotJSON, Phase: probe.Hostile,
	Run: func(s *probe.Session) { s.SendIrregular(conn.Out{Body: "this is not JSON"}) },
}

var batch = probe.Probe{
	ID: spec.ProbeBatch, Phase: probe.Apart, Since: spec.Rev20250326, Until: spec.Rev20250326,
	Transports: []evidence.Transport{evidence.Stdio, evidence.HTTP}, After: []spec.Probe{spec.ProbeVersions},
	Run: func(s *probe.Session) {
		s.SendIrregular(conn.Out{Body: wire.Encode([]wire.Map{s.Message("ping", nil), s.Message("ping", nil)})})
	},
}
