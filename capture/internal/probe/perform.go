package probe

import (
	"cmp"
	"context"
	"fmt"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/setting"
)

// Connect opens a session in the newest era that the server speaks, and sends
// nothing but the handshake. The caller closes it.
func (r *Run) Connect() (*Session, error) {
	r.ran, r.Endless = map[spec.Probe]bool{}, map[spec.List]bool{}
	r.progress("connecting")
	if r.Endpoint != nil {
		if err := r.Endpoint.LogIn(r.Ctx); err != nil {
			return nil, cmp.Or(context.Cause(r.Ctx), err)
		}
	}
	s, otherEra, err := r.detect()
	if err != nil {
		return nil, cmp.Or(context.Cause(r.Ctx), err)
	}
	r.otherEra = otherEra
	return s, nil
}

// Perform runs steps on the session in the order given, leaving out those that
// are for another revision or transport. The error says why it had to stop.
func (s *Session) Perform(steps ...Probe) (stop error) {
	if s.Admit != nil {
		if err := s.Admit(s); err != nil {
			return err
		}
	}
	for _, p := range steps {
		if p.fits(s) && (!p.Once || !s.ran[p.ID]) {
			stop = s.attempt(p, cmp.Or(stop, context.Cause(s.Ctx)))
		}
	}
	// No step comes after the last one to find that the server is gone.
	if stop == nil && s.Endpoint != nil {
		suspect := s.Endpoint.Failing() || s.lost != nil || s.Conn.Broken() != nil
		if suspect && !s.Reconnect() && s.Endpoint.Failing() {
			return s.lost
		}
	}
	return stop
}

// Only connects, performs the steps in one era, and closes. The error says why
// the outcome is not complete.
func (r *Run) Only(steps ...Probe) (evidence.Outcome, error) {
	r.Log.Ran(evidence.ProbeRun{Effect: evidence.EffectRead, Status: evidence.ProbeLeftOut})
	s, err := r.Connect()
	if err != nil {
		return evidence.Unreachable, err
	}
	return r.outcome(s.performAndClose(steps))
}

func (s *Session) performAndClose(steps []Probe) error {
	defer s.Close()
	return s.Perform(steps...)
}

// outcome says how far a run got that had connected, given why it stopped.
func (r *Run) outcome(stop error) (evidence.Outcome, error) {
	if err := cmp.Or(context.Cause(r.Ctx), stop, r.firstLoss); err != nil {
		return evidence.Incomplete, err
	}
	return evidence.Complete, nil
}

// attempt runs one probe, or notes why not. It returns the reason to stop the
// run, if there is one by now.
func (s *Session) attempt(p Probe, stop error) error {
	s.probe, s.status, s.reason = p, evidence.ProbeDone, ""
	effect := cmp.Or(p.Effect, evidence.EffectRead)
	began := s.Conn.ID
	switch {
	case p.Capability != "" && !s.Offers(p.Capability):
		s.Inapplicable("the server does not offer " + p.Capability)
	case p.Extension != "" && !p.Extension.In(s.Hello.Get("capabilities")):
		s.Inapplicable("the server does not declare " + string(p.Extension))
	case !s.Allows(effect):
		s.Skip("needs " + string(setting.ForEffect[effect]))
	case stop != nil:
		s.Skip("the capture ended before it")
	case p.Phase > Ordinary && s.Conn.LosesIDs():
		s.Skip("the server's answers lack their requests' ids, so only the plainest exchanges can be told apart")
	case p.Phase < Apart && !s.EnsureConnected():
		s.Skip("the capture ended before it")
		stop = s.lost
	default:
		s.progress(fmt.Sprintf("%s %s", s.Revision, p.ID))
		began = s.Conn.ID
		p.Run(s)
		stop = s.afterProbe(p)
	}
	s.ran[p.ID] = s.ran[p.ID] || s.status == evidence.ProbeDone || !s.Allows(effect)
	s.Log.Ran(evidence.ProbeRun{Probe: string(p.ID), Effect: effect, Conn: began, Status: s.status, Reason: s.reason})
	return stop
}

func (s *Session) afterProbe(p Probe) (stop error) {
	if cause := context.Cause(s.Ctx); cause != nil {
		s.Abort(cause.Error())
		return cause
	}
	if s.lost == nil || (p.Phase != Ordinary && !s.hitLimit()) {
		return nil
	}
	s.Abort(s.lost.Error())
	s.firstLoss = cmp.Or(s.firstLoss, fmt.Errorf("%w, during the probe %s", s.lost, p.ID))
	if s.ordinaryLosses++; s.ordinaryLosses >= maxOrdinaryLosses || s.hitLimit() {
		return s.firstLoss
	}
	return nil
}
