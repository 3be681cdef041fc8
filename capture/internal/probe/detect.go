package probe

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// opener opens a session in the era that has not been tried. It returns nil
// and no error when the server does not speak that era.
type opener func() (*Session, error)

// detect opens the first session as a dual-era client would: server/discover
// first, and initialize if that brings nothing modern.
func (r *Run) detect() (*Session, opener, error) {
	s := r.newSession(spec.Modern)
	r.connectBy = time.Now().Add(r.ConnectTimeout)
	defer func() { r.connectBy = time.Time{} }()
	if r.Transport == evidence.SSE {
		return s, nil, s.openLegacy(false, nil)
	}
	if err := s.dial(); err != nil {
		return nil, nil, err
	}
	reply, alive, err := s.discoverAtStart()
	if alive {
		r.connectBy = time.Time{}
	}
	switch {
	case err != nil:
		return nil, nil, err
	case s.Hello.Exists():
		return s, nil, nil
	case s.adoptModern(reply):
		r.Transport = s.Conn.Transport
		return s, func() (*Session, error) { return r.legacyEra(reply.Result.Get("supportedVersions").Strings()) }, nil
	case errors.As(reply.Err, new(conn.FramingError)), s.hitLimit(), r.Ctx.Err() != nil:
		s.Close()
		return nil, nil, r.describeFailure(reply, r.ConnectTimeout)
	}

	// A process that has served discover may be bound to the modern era.
	err = s.openLegacy(alive && !reply.Succeeded() && s.Conn.Transport == evidence.Stdio, nil)
	unheard := !reply.Answered && !reply.Ended && !alive
	switch {
	// A gateway answers so while its server starts.
	case err == nil && (unheard || reply.Disturbance == disturbance.Gateway ||
		reply.Disturbance == disturbance.Unavailable):
		return s, r.modernEra, nil
	case err == nil:
		return s, nil, nil
	case errors.Is(err, errDeclined) && unheard && s.openModern():
		return s, nil, nil
	case errors.Is(err, errDeclined) && s.openWithoutDiscover():
		return s, nil, nil
	case r.Transport == "" && mayBeSSE(err):
		r.Transport = evidence.SSE
		sseErr := s.openLegacy(false, nil)
		// A server that refused the POST in JSON-RPC has told more than its stream does.
		badStream := errors.Is(sseErr, conn.ErrEndpoint) && !errors.Is(err, errDeclined)
		if sseErr == nil || Refused(sseErr) || badStream || s.Conn.Transport == evidence.SSE {
			return s, nil, sseErr
		}
		r.Transport = ""
	}
	return nil, nil, err
}

func mayBeSSE(err error) bool {
	var status conn.StatusError
	return errors.As(err, &status) &&
		slices.Contains([]int{http.StatusBadRequest, http.StatusNotFound, http.StatusMethodNotAllowed}, int(status))
}

// adoptModern makes the session modern if the answer to discover allows it. A
// result may list legacy versions only, or be a legacy server's catch-all.
func (s *Session) adoptModern(reply conn.Reply) bool {
	versions := reply.Result.Get("supportedVersions")
	modern := slices.Contains(versions.Strings(), string(spec.Modern))
	if len(versions.Strings()) == 0 {
		modern = versions.Exists() || reply.Result.Has("resultType")
	}
	if modern {
		s.adopt(spec.Modern, reply.Result)
	}
	return modern
}

// openWithoutDiscover tries a server that refused both ways to begin, and may
// be a modern one that lacks server/discover.
func (s *Session) openWithoutDiscover() bool {
	s.Revision = spec.Modern
	if s.dial() != nil {
		return false
	}
	for _, list := range spec.Lists {
		if s.opening(list.Method, nil).Result.Has("resultType") {
			s.adopt(spec.Modern, wire.Value{})
			return true
		}
	}
	s.Close()
	return false
}

// legacyEra opens a modern server's other era, in a process of its own.
func (r *Run) legacyEra(supported []string) (*Session, error) {
	s := r.newSession(spec.LastLegacy)
	advertised := legacyAmong(supported)
	err := s.openLegacy(false, append([]spec.Revision{spec.LastLegacy}, advertised...))
	var status conn.StatusError
	switch {
	case err == nil:
		return s, nil
	case errors.As(err, &status) && status > http.StatusNotImplemented && len(advertised) > 0 &&
		!r.Allows(evidence.EffectBurst):
		// That says nothing of the era. After a burst it is what a limiter should do.
	case errors.Is(err, errDeclined), errors.As(err, &status), len(advertised) == 0:
		return nil, nil
	}
	return nil, fmt.Errorf("in the legacy era: %w", err)
}

// modernEra asks again a server that did not answer the first request, and may
// only have been slow to start.
func (r *Run) modernEra() (*Session, error) {
	if s := r.newSession(spec.Modern); s.openModern() {
		return s, nil
	}
	return nil, nil
}

// openModern sends server/discover on a new connection, to a server that is known to start.
func (s *Session) openModern() bool {
	s.Revision = spec.Modern
	if s.dial() != nil {
		return false
	}
	call, reply, _ := s.discover(3*s.startup + s.patience())
	if s.adoptModern(reply) {
		return true
	}
	if !reply.Answered && !reply.Ended {
		call.GiveUp()
	}
	s.open = false
	s.Conn.Close(0)
	return false
}
