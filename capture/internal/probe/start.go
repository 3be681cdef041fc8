package probe

import (
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// pollInterval is how often a wait for one of several answers looks at the others.
const pollInterval = 50 * time.Millisecond

// withinConnectTimeout shortens a wait to what is left of the connect timeout,
// while the server has not answered anything. A last try gets a little time even
// then, since it may be server/discover that the server hangs on.
func (r *Run) withinConnectTimeout(limit time.Duration) time.Duration {
	if r.connectBy.IsZero() {
		return limit
	}
	return min(limit, max(time.Until(r.connectBy), min(r.Timeout, r.ConnectTimeout/3)))
}

// discoverAtStart sends the run's first request, and reports whether the session's
// connection shows any sign of life. If the server answers nothing but
// initialize, the session is open afterwards.
func (s *Session) discoverAtStart() (reply conn.Reply, alive bool, err error) {
	limit := s.ConnectTimeout
	if s.Conn.Transport == evidence.Stdio {
		limit = min(limit/2, s.Timeout)
	}
	call, reply, alive := s.discover(limit)
	if !alive && !reply.Ended && s.Conn.Transport == evidence.Stdio && s.awaitSlowStart(call) {
		// That process was sent both ways to begin, so the run goes on with another.
		s.connectBy = time.Time{}
		if err := s.dial(); err != nil {
			return reply, false, err
		}
		call, reply, alive = s.discover(s.ConnectTimeout)
	}
	if !reply.Answered && !reply.Ended {
		call.GiveUp()
	}
	return reply, alive, nil
}

// discover sends server/discover and reports whether the server showed
// any sign of life. Some legacy servers ignore unknown methods: a ping tells
// them from a slow start. It has the modern envelope, so it picks no era.
func (s *Session) discover(limit time.Duration) (call *conn.Pending, reply conn.Reply, alive bool) {
	call = s.Conn.Start(conn.Out{Probe: spec.ProbeHandshake, Body: s.Encode("server/discover", nil)})
	deadline := time.Now().Add(limit)
	if s.Conn.Transport == evidence.Stdio {
		limit = min(limit/2, barrierPatience)
	}
	reply, ok := call.Wait(limit)
	if !ok && s.Conn.Transport == evidence.Stdio {
		ping := s.Conn.Start(conn.Out{Probe: spec.ProbeHandshake, Step: spec.StepBarrier, Body: s.Encode("ping", nil)})
		alive = s.awaitAny(deadline, call, ping) && ping.Reply().Answered
		if reply = call.Reply(); alive {
			reply, _ = call.Wait(s.patience())
		}
	}
	return call, reply, alive || reply.Answered || reply.Status != 0
}

// awaitSlowStart goes on with a process that has answered nothing yet, and
// reports whether it was only slow. It ends none before the connect timeout, since
// an install that is killed may leave a lock or half a download behind.
func (s *Session) awaitSlowStart(discover *conn.Pending) (slow bool) {
	s.Revision = spec.LastLegacy
	initialize := s.Conn.Start(conn.Out{Probe: spec.ProbeHandshake,
		Body: s.Encode("initialize", s.InitializeParams(spec.LastLegacy))})
	patience := min(barrierPatience, s.ConnectTimeout/4)
	if s.awaitAny(time.Now().Add(patience), discover, initialize) {
		// A server that ignores whatever comes before initialize needs no other process.
		if _, answered := discover.Wait(patience); !answered && s.Accept(initialize.Reply()) {
			return false
		}
	} else {
		// A process that is stuck is likely to exit now. One that is still starting will, once it has answered.
		s.Conn.CloseStdin()
		s.awaitAny(s.connectBy, discover, initialize)
	}
	s.Revision = spec.Modern
	if slow = discover.Reply().Answered || initialize.Reply().Answered; !slow && time.Now().After(s.connectBy) {
		s.lost = errNoAnswer
	}
	return slow
}

// awaitAny reports whether one of the calls is answered, or the connection ends, by a deadline.
func (s *Session) awaitAny(deadline time.Time, first, second *conn.Pending) bool {
	for time.Now().Before(deadline) && s.Ctx.Err() == nil {
		if _, over := first.Wait(pollInterval); over || second.Reply().Answered {
			return true
		}
	}
	return false
}
