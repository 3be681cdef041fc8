package transport

import (
	"net/http"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// reconnectDelay is how long the TypeScript SDK waits before it opens a stream again.
const reconnectDelay = time.Second

// reopenStream drops a GET stream and opens it again, as a client does after an
// idle timeout. It has a session of its own, which the server may end.
var reopenStream = probe.Probe{
	ID: spec.ProbeReopenStream, Phase: probe.Hostile, Until: spec.LastLegacy, Transports: probe.OnHTTP,
	Run: func(s *probe.Session) {
		s.WithSecondClient(func(second *probe.Session) {
			if !holdStream(second, spec.StepControl) {
				s.Inapplicable("the server keeps no stream open for GET")
				return
			}
			// The server may not yet have seen the old stream end.
			if !holdStream(second, spec.StepReopened) && s.Pause(reconnectDelay) {
				holdStream(second, spec.StepReopened)
			}
		})
	},
}

// holdStream opens a stream, has a request served beside it, and drops it. It
// reports whether both worked.
func holdStream(s *probe.Session, step string) bool {
	stream := openStream(s, conn.Out{Step: step}, headGrace)
	defer stream.Close()
	if step == spec.StepControl && stream.Reply().Status > http.StatusOK {
		return false
	}
	beside, _ := s.Start(conn.Out{Step: spec.StepBeside, Irregular: true, Body: s.Encode(s.Trivial(), nil)}).
		Wait(patience(s))
	reply, _ := stream.Until(patience(s), begun)
	return beside.Answered && beside.Status == http.StatusOK && reply.IsStream() && !reply.Ended
}
