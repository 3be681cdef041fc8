package call

import (
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// sameIDRounds is how often two requests are sent that take next to no time, and so may not overlap.
	sameIDRounds = 3
	// sameIDPatience is the least wait for an answer that has come at once before.
	sameIDPatience = 3 * time.Second
)

// sameID is what two clients do all the time, since each counts its ids from 0 or 1.
var sameID = probe.Probe{
	ID: spec.ProbeSameID, Phase: probe.Hostile, Transports: probe.OnAnyHTTP,
	Run: func(s *probe.Session) {
		methods := [2]string{s.Cheapest(), s.Trivial()}
		shareIDs(s, sameIDRounds, func(client int) conn.Out { return conn.Out{Body: s.Encode(methods[client], nil)} })
	},
}

func (v *survey) sameIDCall(s *probe.Session) {
	each(s, v.overlappable(), func(c toolcall.Call) {
		calls, rounds := [2]toolcall.Call{c, c}, sameIDRounds
		if other, ok := otherArguments(s, c); ok {
			calls[1].Arguments = other
		}
		if v.isSlow(c.Tool) {
			rounds = 1
		}
		shareIDs(s, rounds, func(client int) conn.Out { return calls[client].Out(s) })
	})
}

// shareIDs has two clients send their requests at once: first with distinct ids,
// as the control, and then with one id. It stops at the first missing answer.
func shareIDs(s *probe.Session, rounds int, request func(client int) conn.Out) {
	s.WithSecondClient(func(second *probe.Session) {
		limit := 2 * s.Timeout
		for round := range rounds + 1 {
			outs := [2]conn.Out{request(0), request(1)}
			step := spec.StepControl
			if round > 0 {
				message := wire.JSON(outs[1].Body).Decode().(wire.Map)
				message["id"] = wire.JSON(outs[0].Body).Get("id")
				step, outs[1].Body = spec.StepSameID, wire.Encode(message)
			}
			began := time.Now()
			var calls []*conn.Pending
			for client, session := range []*probe.Session{s, second} {
				// As irregular requests, answers that went astray are not taken for the server's listings.
				outs[client].Step, outs[client].Irregular = step, true
				calls = append(calls, session.Start(outs[client]))
			}
			if !allAnswered(calls, began.Add(limit)) {
				return
			}
			limit = min(limit, sameIDPatience+3*time.Since(began))
		}
	})
}

func allAnswered(calls []*conn.Pending, deadline time.Time) bool {
	all := true
	for _, call := range calls {
		reply, inTime := call.Wait(time.Until(deadline))
		if !inTime {
			call.GiveUp()
			call.Close()
		}
		all = all && reply.Answered
	}
	return all
}
