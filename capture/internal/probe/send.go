package probe

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// barrierPatience is the least time allowed for a request that costs the
	// server nothing.
	barrierPatience = 3 * time.Second
	// shortPatience is the least time allowed for a refusal, once the server has
	// let a whole timeout pass in silence. Late answers still reach the log.
	shortPatience = 500 * time.Millisecond
	// firstListingTimeouts is how many timeouts the first listing of a connection
	// may take, since many servers load their tools only then.
	firstListingTimeouts = 3
)

// pace is what a session has learned about the server's way of answering.
type pace struct {
	slowest      time.Duration // of the barriers
	latest       time.Duration // likewise
	answersPing  bool
	ignoresPing  bool
	listed       *conn.Conn // the latest connection on which a listing was asked for
	letsRequests bool       // it left a request unanswered and lived
}

func (s *Session) patience() time.Duration {
	return min(s.Timeout, max(barrierPatience, 20*s.pace.slowest))
}

// limit is how long the next request may take.
func (s *Session) limit() time.Duration {
	switch phase := s.probe.Phase; {
	case s.fresh && s.Conn.Transport == evidence.Stdio:
		return s.ConnectTimeout
	case s.pace.letsRequests && (phase == Unusual || phase == Hostile):
		return min(s.Timeout, max(shortPatience, 20*s.pace.slowest))
	}
	return s.Timeout
}

// Start sends as part of the running probe, and does not wait.
func (s *Session) Start(out conn.Out) *conn.Pending {
	if s.lost = cmp.Or(s.lost, s.Conn.Broken(), s.Ctx.Err()); s.lost != nil {
		s.Abort(s.lost.Error())
		return s.Conn.Unsent(s.lost)
	}
	out.Probe = cmp.Or(out.Probe, s.probe.ID)
	out.Changes = s.mayChangeData() && wire.JSON(out.Body).Get("method").Str() == "tools/call"
	return s.Conn.Start(out)
}

func (s *Session) mayChangeData() bool {
	return s.probe.Effect != "" && s.probe.Effect != evidence.EffectRead && s.probe.Effect != evidence.EffectCall
}

// Await waits for a call's answer for as long as the timeout allows. When none
// comes, it finds out whether the server is still there.
func (s *Session) Await(call *conn.Pending) conn.Reply { return s.AwaitFor(call, s.limit()) }

// AwaitFor is Await with a limit of the probe's own.
func (s *Session) AwaitFor(call *conn.Pending, limit time.Duration) conn.Reply {
	reply, inTime := s.Wait(call, limit)
	s.fresh = false
	if !inTime {
		call.GiveUp()
	}
	if !call.Irregular() {
		s.noteDisturbance(call, reply)
	}
	suspect := !inTime || (!reply.Answered && reply.Err != nil) || (!call.Irregular() && s.gone(reply))
	if suspect && s.lost == nil && s.Barrier() && !inTime {
		s.pace.letsRequests = true
	}
	return reply
}

// Wait is call.Wait, with more time for the first tools/list of a connection.
func (s *Session) Wait(call *conn.Pending, limit time.Duration) (conn.Reply, bool) {
	if call.Request.Method != spec.Tools.Method || call.Irregular() || s.pace.listed == s.Conn || s.listingHangs {
		return call.Wait(limit)
	}
	s.pace.listed = s.Conn
	reply, inTime := call.Wait(max(limit, firstListingTimeouts*s.Timeout))
	s.listingHangs = !inTime
	return reply, inTime
}

// noteDisturbance leaves the run incomplete when a gateway kept a correct request from the server.
func (s *Session) noteDisturbance(call *conn.Pending, reply conn.Reply) {
	switch reply.Disturbance {
	case disturbance.Gateway, disturbance.Unavailable:
		why := fmt.Errorf("%s got HTTP %d from a gateway", cmp.Or(call.Request.Method, "a request"), reply.Status)
		s.Abort(why.Error())
		s.firstLoss = cmp.Or(s.firstLoss, fmt.Errorf("%w, during the probe %s", why, s.probe.ID))
	case disturbance.Scope:
		if s.probe.Phase == Ordinary {
			s.Abort("the token has too little scope for " + call.Request.Method)
		}
	default:
	}
}

// gone reports whether an HTTP status says that the server or session has ended.
func (s *Session) gone(r conn.Reply) bool {
	return r.Status == http.StatusBadGateway || r.Status == http.StatusServiceUnavailable ||
		r.Status == http.StatusGatewayTimeout ||
		(r.Status == http.StatusNotFound && s.Conn.SessionID() != "" && r.Code() != spec.CodeMethodNotFound)
}

// Do is Start and Await.
func (s *Session) Do(out conn.Out) conn.Reply { return s.Await(s.Start(out)) }

// Pause waits where the server or the user asked for a delay. It reports false
// when the run ended meanwhile.
func (s *Session) Pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-s.Ctx.Done():
		return false
	}
}

// Request sends a correct request and waits for its answer.
func (s *Session) Request(step, method string, params wire.Map) conn.Reply {
	return s.Do(conn.Out{Step: step, Body: s.Encode(method, params)})
}

// RequestIrregular is Request for params that a correct client would not send. It
// reconnects to the server first.
func (s *Session) RequestIrregular(step, method string, params wire.Map) conn.Reply {
	s.EnsureConnected()
	return s.Do(conn.Out{Step: step, Irregular: true, Body: s.Encode(method, params)})
}

// Notify sends a notification.
func (s *Session) Notify(step, method string, params wire.Map) conn.Reply {
	return s.Do(conn.Out{Step: step, Body: wire.Encode(s.Notification(method, params))})
}

// SendIrregular sends something irregular, which a server may well ignore or die of.
// It reconnects to the server first, and proves silence with barriers, not by waiting.
func (s *Session) SendIrregular(out conn.Out) conn.Reply {
	s.EnsureConnected()
	out.Irregular = true
	if s.Conn.Transport == evidence.HTTP {
		return s.Do(out)
	}
	call := s.Start(out)
	if s.Conn.Transport == evidence.SSE {
		call.Until(s.patience(), func(r conn.Reply) bool { return r.Status != 0 })
	}
	// One barrier may overtake the answer, on a server that works concurrently.
	if call.Request.IsRequest() {
		call.Until(max(5*time.Millisecond, 3*s.pace.latest), func(r conn.Reply) bool { return r.Answered })
	}
	for range 2 {
		if !call.Reply().Answered && s.lost == nil {
			s.Barrier()
		} else {
			s.lastID.Add(1) // Later ids then do not depend on timing, which keeps a cassette's diff short.
		}
	}
	return call.Reply()
}

// Trivial returns the method that costs the server least.
func (s *Session) Trivial() string {
	switch {
	case s.Revision.IsModern():
		return "server/discover"
	case s.pace.ignoresPing:
		return spec.Tools.Method
	}
	return "ping"
}

// Barrier sends a harmless request and reports whether any answer came, an
// error included. If none did, the server is lost.
func (s *Session) Barrier() bool {
	call := s.Start(conn.Out{Step: spec.StepBarrier, Body: s.Encode(s.Trivial(), nil)})
	reply, inTime := call.Until(s.patience(), func(r conn.Reply) bool { return r.Answered || r.Ended })
	switch {
	case s.lost != nil:
	case (reply.Answered || reply.Status >= 400) && !s.gone(reply):
		s.pace.latest, s.pace.answersPing = call.Elapsed(), true
		s.pace.slowest = max(s.pace.slowest, s.pace.latest)
	case !inTime && s.Trivial() == "ping" && !s.pace.answersPing:
		call.GiveUp()
		s.pace.ignoresPing = true
		return s.Barrier()
	case !inTime:
		call.GiveUp()
		s.lost = errors.New("the server stopped answering")
	case reply.Err != nil:
		s.lost = reply.Err
	default:
		s.lost = conn.StatusError(reply.Status)
	}
	return s.lost == nil
}
