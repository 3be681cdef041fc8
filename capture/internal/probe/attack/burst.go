package attack

import (
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// burstWidth is how many requests of the burst are open at once.
	burstWidth = 10
	// burstCandidates bounds the search for a tool that works.
	burstCandidates = 3
)

// burst comes last, and in a server's last era, so that a limit which it trips
// is in no other probe's way. It ends at the first request that is not served.
var burst = probe.Probe{
	ID: spec.ProbeBurst, Effect: evidence.EffectBurst, Phase: probe.Apart, Once: true,
	Run: func(s *probe.Session) {
		if s.Revision.IsModern() && slices.ContainsFunc(s.Hello.Get("supportedVersions").Strings(),
			func(v string) bool { return spec.Revision(v).IsLegacy() }) {
			s.Skip("it waits for the legacy era, which the server announces")
			return
		}
		s.EnsureConnected()
		method, params := burstRequest(s)
		end := time.Now().Add(s.Timeout)
		for sent, served := 0, true; served && sent < spec.BurstSize && time.Now().Before(end); sent += burstWidth {
			var calls []*conn.Pending
			for range burstWidth {
				calls = append(calls, s.Start(conn.Out{Body: s.Encode(method, params)}))
			}
			for _, call := range calls {
				reply, _ := call.Wait(time.Until(end.Add(s.Timeout)))
				served = served && toolcall.Worked(reply)
			}
		}
	},
}

// burstRequest sends the control, and returns it. It is a call only of a tool
// which says that it reaches nothing outside: the burst is for the server alone.
func burstRequest(s *probe.Session) (method string, params wire.Map) {
	slow := toolcall.Noted(s, spec.NoteSlowTool)
	closed := slices.DeleteFunc(toolcall.ReadOnly(s), func(t toolcall.Tool) bool {
		return t.JSON.Get("annotations", "openWorldHint").Raw() != "false" || slow[t.Name] ||
			t.TaskSupport() == "required" || t.Mirrored() != nil
	})
	for _, t := range closed[:min(len(closed), burstCandidates)] {
		if arguments, ok := t.Arguments(s, toolcall.Input{}); ok &&
			toolcall.Worked(toolcall.Call{Tool: t, Step: spec.StepControl, Arguments: arguments}.Once(s)) {
			return "tools/call", wire.Map{"name": t.Name, "arguments": arguments}
		}
	}
	s.Request(spec.StepControl, s.Cheapest(), nil)
	return s.Cheapest(), nil
}
