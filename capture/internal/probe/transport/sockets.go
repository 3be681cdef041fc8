package transport

import (
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// secondSocket comes before any probe that sends two requests at once. A server
// that waits on an idle socket would otherwise fail them all, each by a timeout.
var secondSocket = probe.Probe{
	ID: spec.ProbeSecondSocket, Phase: probe.Opening, Transports: probe.OnHTTP, Once: true, Essential: true,
	Run: func(s *probe.Session) {
		ask := func(step string, own bool) *conn.Pending {
			return s.Start(conn.Out{Step: step, OwnSocket: own, Body: s.Encode(s.Trivial(), nil)})
		}
		// The end of the response, and not only its answer, leaves the socket idle.
		onOldSocket := func() bool {
			control := ask(spec.StepControl, false)
			reply, _ := control.Until(patience(s), func(r conn.Reply) bool { return r.Answered })
			control.Until(headGrace, func(conn.Reply) bool { return false })
			return reply.Answered
		}
		began := time.Now()
		if !onOldSocket() {
			s.Skip("the server did not answer " + s.Trivial() + " at once")
			return
		}
		limit := min(s.Timeout, max(time.Second, 10*time.Since(began)))
		second := ask(spec.StepBeside, true)
		if _, responded := second.Until(limit, begun); !responded && onOldSocket() && !begun(second.Reply()) {
			s.Note(spec.NoteSocketsClosed, "")
			s.Endpoint.StopKeepAlive()
		}
		s.Await(second)
	},
}
