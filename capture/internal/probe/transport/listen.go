package transport

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// listen leaves the wide subscription open over HTTP, to see what later probes
// bring about. On stdio an open one could keep the process from ending.
var listen = probe.Probe{
	ID: spec.ProbeListen, Phase: probe.Unusual, Since: spec.Modern,
	Run: func(s *probe.Session) {
		filter := wire.Map{"toolsListChanged": true, "promptsListChanged": true, "resourcesListChanged": true}
		if resources := s.Catalog[spec.Resources]; len(resources) > 0 && resources[0].Get("uri").Is(wire.String) {
			filter["resourceSubscriptions"] = []wire.Value{resources[0].Get("uri")}
		}
		wide := subscribe(s, "", s.Message("subscriptions/listen", wire.Map{"notifications": filter}))
		if reply := wide.Reply(); reply.Answered || reply.Ended {
			return
		}
		// A server that takes one request at a time never gets past a subscription.
		if !s.Barrier() {
			return
		}
		request := s.Message("subscriptions/listen", wire.Map{"notifications": wire.Map{"toolsListChanged": true}})
		request["id"] = fmt.Sprint("listen-", request["id"])
		narrow := subscribe(s, spec.StepNarrow, request)
		if s.Declares("logging") {
			s.Request(spec.StepBeside, s.Cheapest(), probe.Meta(wire.Map{spec.MetaLogLevel: "debug"}))
		}
		if s.Barrier(); s.Conn.Transport != evidence.Stdio {
			narrow.Close()
			return
		}
		for _, call := range []*conn.Pending{narrow, wide} {
			if !call.Reply().Answered { // Cancelling one that the server has ended would hide how it did so.
				s.Notify(spec.StepEnd, "notifications/cancelled", wire.Map{"requestId": call.Request.ID})
			}
		}
		s.Barrier()
	},
}

// subscribe waits for the acknowledgment, if the server has promised any change to tell of.
func subscribe(s *probe.Session, step string, request wire.Map) *conn.Pending {
	call := s.Start(conn.Out{Step: step, Body: wire.Encode(request)})
	settled := func(r conn.Reply) bool {
		return r.Answered || slices.ContainsFunc(r.Seen, func(m wire.Message) bool {
			return m.Method == "notifications/subscriptions/acknowledged"
		})
	}
	promised := s.Declares("resources", "subscribe") || slices.ContainsFunc(spec.Lists, func(l spec.List) bool {
		return s.Declares(l.Capability, "listChanged")
	})
	if !promised {
		call.Until(headGrace, settled)
	} else if reply, ok := call.Until(patience(s), settled); !ok && !reply.Ended {
		call.GiveUp()
	}
	return call
}
