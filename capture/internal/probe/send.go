package probe

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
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

	throttleRetries = 2
	maxRetryAfter   = 5 * time.Second
)

var errThrottled = errors.New("the server kept answering HTTP 429")

// pace is what a session has learned about the server's way of answering.
type pace struct {
	slowest      time.Duration // of the barriers
	latest       time.Duration // likewise
	answersPing  bool
	ignoresPing  bool
	waitedInVain bool // a 429 outlasted the retries, and no other status has come since
	letsRequests bool // it left a request unanswered and lived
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
	return s.Conn.Start(out)
}

// Await waits for a call's answer for as long as the timeout allows. When none
// comes, it finds out whether the server is still there.
func (s *Session) Await(call *conn.Pending) conn.Reply { return s.AwaitFor(call, s.limit()) }

// AwaitFor is Await with a limit of the probe's own.
func (s *Session) AwaitFor(call *conn.Pending, limit time.Duration) conn.Reply {
	reply, inTime := call.Wait(limit)
	s.fresh = false
	if !inTime {
		call.GiveUp()
	}
	suspect := !inTime || (!reply.Answered && reply.Err != nil) || (!call.Irregular() && s.gone(reply))
	if suspect && s.lost == nil && s.Barrier() && !inTime {
		s.pace.letsRequests = true
	}
	return reply
}

// gone reports whether an HTTP status says that the server or session has ended.
func (s *Session) gone(r conn.Reply) bool {
	return r.Status == http.StatusBadGateway || r.Status == http.StatusServiceUnavailable ||
		r.Status == http.StatusGatewayTimeout ||
		(r.Status == http.StatusNotFound && s.Conn.SessionID() != "" && r.Code() != spec.CodeMethodNotFound)
}

// Do is Start and Await. It waits and tries again when it is told to slow down.
func (s *Session) Do(out conn.Out) conn.Reply {
	for try := 0; ; try++ {
		reply := s.Await(s.Start(out))
		if reply.Status != http.StatusTooManyRequests {
			s.pace.waitedInVain = false
			return reply
		}
		seconds, err := strconv.Atoi(reply.Header.Get("Retry-After"))
		if err != nil {
			seconds = 1
		}
		if try == throttleRetries || s.pace.waitedInVain || time.Duration(seconds) > maxRetryAfter/time.Second ||
			!s.Pause(time.Duration(seconds)*time.Second) {
			s.pace.waitedInVain = true
			if s.probe.Phase == Ordinary {
				s.Abort(errThrottled.Error())
			}
			if s.probe.Essential {
				s.firstLoss = cmp.Or(s.firstLoss, fmt.Errorf("%w, during the probe %s", errThrottled, s.probe.ID))
			}
			return reply
		}
	}
}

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
	for i := 0; i < 2 && !call.Reply().Answered && s.lost == nil; i++ {
		s.Barrier()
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
	began := time.Now()
	call := s.Start(conn.Out{Step: spec.StepBarrier, Body: s.Encode(s.Trivial(), nil)})
	reply, inTime := call.Until(s.patience(), func(r conn.Reply) bool { return r.Answered || r.Ended })
	switch {
	case s.lost != nil:
	case (reply.Answered || reply.Status >= 400) && !s.gone(reply):
		s.pace.latest, s.pace.answersPing = time.Since(began), true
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
