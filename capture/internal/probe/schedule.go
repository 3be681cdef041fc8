package probe

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
)

// Schedule runs probes from harmless to hostile, in each era that the server
// speaks. The error says why the outcome is not complete.
func (r *Run) Schedule(probes ...Probe) (evidence.Outcome, error) {
	probes = slices.Clone(probes)
	slices.SortStableFunc(probes, func(a, b Probe) int { return cmp.Compare(a.Phase, b.Phase) })

	first, err := r.Connect()
	if err != nil {
		if Refused(err) {
			r.probeWithoutSession(probes)
		}
		return evidence.Unreachable, cmp.Or(context.Cause(r.Ctx), err)
	}
	if err = first.performAndClose(probes); err == nil && r.otherEra != nil {
		var second *Session
		if second, err = r.otherEra(); second != nil {
			err = second.performAndClose(probes)
		}
	}
	// After a slow start, a newline before the second answer ends the first, and the handshake seems to work.
	if framing, found := errors.AsType[conn.FramingError](err); found && r.Transport == evidence.Stdio {
		return evidence.Unreachable, framing
	}
	return r.outcome(err)
}

// probeWithoutSession learns what it can of a server that refused the handshake with 401 or 403.
func (r *Run) probeWithoutSession(probes []Probe) {
	s := r.newSession("")
	s.Conn = conn.OpenHTTP(r.Ctx, r.Log, r.Endpoint, nil)
	defer s.Close()
	for _, p := range probes {
		if p.Sessionless && r.Ctx.Err() == nil {
			s.lost = nil
			_ = s.attempt(p, nil) // With no session there is none to lose.
		}
	}
}
