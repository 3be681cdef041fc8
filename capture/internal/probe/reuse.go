package probe

import (
	"slices"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// RedialOrReuse is Redial, but it keeps a legacy server's process when a new
// handshake there shows as much as one with a new process. A start costs more
// than all other probes together.
//
// That is so when no tool was called, the server has sent nothing that may depend on
// the first handshake, and it handles each initialize anew. To see the last, it is asked
// for an older revision than the one that it has agreed to.
func (s *Session) RedialOrReuse() bool {
	if !s.renegotiates() {
		return s.Redial()
	}
	s.Conn.BeginAgain(s.responder(s.Client))
	return true
}

func (s *Session) renegotiates() bool {
	older := slices.IndexFunc(spec.Revisions, func(r spec.Revision) bool { return r < s.Revision })
	if s.Conn.Transport != evidence.Stdio || !s.open || s.Lost() || !s.Conn.OnlyAnswered() || older < 0 ||
		len(s.Consent) > 0 {
		return false
	}
	revision := spec.Revisions[older]
	handshake := conn.Out{Probe: spec.ProbeRenegotiate, Step: spec.StepSecondTry, Irregular: true,
		Body: s.Encode("initialize", s.InitializeParams(revision))}
	if s.first(handshake).Result.Get("protocolVersion").Str() != string(revision) {
		return false
	}
	handshake.Body = wire.Encode(s.Notification("notifications/initialized", nil))
	s.Conn.Start(handshake)
	// The server may act on that notification after it has answered the next request.
	for range 2 {
		handshake.Body = s.Encode("ping", nil)
		if !s.first(handshake).Answered {
			return false
		}
	}
	return s.Conn.OnlyAnswered()
}
