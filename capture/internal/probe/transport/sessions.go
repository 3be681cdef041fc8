package transport

import (
	"net/http"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
)

var secondClient = probe.Probe{
	ID: spec.ProbeSecondClient, Phase: probe.Hostile, Until: spec.LastLegacy, Transports: probe.OnAnyHTTP,
	Run: func(s *probe.Session) {
		s.Request(spec.StepControl, s.Cheapest(), nil)
		s.AsSecondClient(func(*probe.Session) { s.Request(spec.StepBeside, s.Cheapest(), nil) })
	},
}

var sessions = probe.Probe{
	ID: spec.ProbeSessions, Phase: probe.Hostile, Until: spec.LastLegacy, Transports: probe.OnHTTP,
	Run: func(s *probe.Session) {
		if s.Conn.SessionID() == "" {
			s.Inapplicable("the server issues no session id")
		} else if !s.AsSecondClient(endSession) {
			s.Abort("the server granted no second session to end")
		}
	},
}

func endSession(s *probe.Session) {
	ask := func(step string, id ...string) {
		s.SendIrregular(conn.Out{Step: step, Body: s.Encode(s.Cheapest(), nil),
			Header: http.Header{spec.HeaderSession: id}})
	}
	id := s.Conn.SessionID()
	ask(spec.StepMissing)
	if s.Do(conn.Out{Step: spec.StepEnd, Method: http.MethodDelete}).Status/100 == 2 {
		// No barrier follows a silence here: it would meet the same.
		ended := s.Start(conn.Out{Step: spec.StepEnded, Irregular: true, Body: s.Encode(s.Cheapest(), nil)})
		if _, inTime := ended.Wait(s.Timeout); !inTime {
			ended.GiveUp()
		}
		s.Conn.ForgetSession()
	} else if unknown := neverIssued(id); unknown != id {
		ask(spec.StepUnknown, unknown)
	}
}

// neverIssued returns an id of the same form. It leaves a short id as it is:
// one like it might be another client's.
func neverIssued(id string) string {
	const shortest, changed = 24, 12
	if len(id) < shortest {
		return id
	}
	keep := len(id) - changed
	return id[:keep] + strings.Map(func(c rune) rune {
		for _, span := range [][2]rune{{'0', '9'}, {'a', 'f'}, {'g', 'z'}, {'A', 'F'}, {'G', 'Z'}} {
			if c >= span[0] && c <= span[1] {
				return span[0] + span[1] - c
			}
		}
		return c
	}, id[keep:])
}
