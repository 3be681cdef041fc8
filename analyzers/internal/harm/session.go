// Package harm works out what each known client loses with a server. It follows the
// part of the traffic that a client would have too (the handshake, the tool list and
// plain calls), names the faults on the way, and looks each up in the client data.
package harm

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// sighting is one fault in one place.
type sighting struct {
	sightingKey
	events []int
}

type sightingKey struct {
	fault clients.Fault
	// tool is the one that it is about, if any.
	tool *view.Item
	// stage is set for a fault of a whole message, which costs what that message was for.
	stage stage
}

type stage int

const (
	connecting stage = iota + 1 // the handshake and the tool list
	calling
)

var stageLosses = map[stage]clients.Effect{connecting: clients.LosesServer, calling: clients.LosesResult}

// session is what a client of one era meets.
type session struct {
	traffic *view.Traffic
	modern  bool
	// hello and listing are nil when the traffic has none.
	hello   *view.Exchange
	listing *view.Listing
	// tools has the first definition of each name.
	tools  []*view.Item
	byName map[string]*view.Item
	calls  []*view.ToolCall
	// unanswered is a call of a tool that never answered, if there is one.
	unanswered *view.ToolCall

	schemas   *schemaReader
	sightings []sighting
	seen      map[sightingKey]bool
}

func newSession(traffic *view.Traffic, modern bool, schemas *schemaReader) *session {
	s := &session{traffic: traffic, modern: modern, byName: map[string]*view.Item{}, schemas: schemas,
		seen: map[sightingKey]bool{}}
	for _, c := range traffic.Conns {
		if c.Hello != nil && c.Revision.IsModern() == modern {
			s.hello = cmp.Or(s.hello, c.Hello)
		}
	}
	for _, l := range traffic.Listings(spec.Tools) {
		if s.inEra(l.Pages[0]) && (s.listing == nil || len(l.Pages) > len(s.listing.Pages)) {
			s.listing = l
		}
	}
	if s.listing != nil {
		for _, tool := range s.listing.Items {
			if s.byName[tool.Name] == nil {
				s.byName[tool.Name], s.tools = tool, append(s.tools, tool)
			}
		}
	}
	s.chooseCalls()
	s.readOpening()
	s.readListing()
	for _, call := range s.calls {
		s.readCall(call)
	}
	s.readTaskDemands()
	return s
}

func (s *session) inEra(x *view.Exchange) bool { return x.Revision.IsModern() == s.modern }

// plainCalls are the probes whose calls a model could have made. A recording has no probe.
var plainCalls = []spec.Probe{"", spec.ProbeCall, spec.ProbeCallMutating, spec.ProbeSample, spec.ProbeScenario}

// chooseCalls takes a tool's calls from the other era only when this one has none.
func (s *session) chooseCalls() {
	all := slices.DeleteFunc(s.traffic.ToolCalls(), func(c *view.ToolCall) bool {
		return c.First.Irregular || !slices.Contains(plainCalls, c.First.Probe) || s.byName[c.Name] == nil
	})
	silent := func(c *view.ToolCall) bool { return c.Last.Waiting() && c.Last.Disturbance == "" && !c.Last.Refused() }
	answered := map[string]bool{}
	for _, c := range all {
		answered[c.Name] = answered[c.Name] || !silent(c)
	}
	if at := slices.IndexFunc(all, func(c *view.ToolCall) bool { return !answered[c.Name] }); at >= 0 {
		s.unanswered = all[at]
	}
	all = slices.DeleteFunc(all, func(c *view.ToolCall) bool { return !c.Result().Exists() && c.Last.Garbled == nil })
	here := map[string]bool{}
	for _, c := range all {
		here[c.Name] = here[c.Name] || s.inEra(c.First)
	}
	s.calls = slices.DeleteFunc(all, func(c *view.ToolCall) bool { return here[c.Name] && !s.inEra(c.First) })
}

// complete reports whether the traffic shows a client's whole way to the tools.
func (s *session) complete() bool {
	ev := s.traffic.Evidence
	return ev.Outcome == evidence.Complete && !ev.Trimmed && (s.listing != nil && s.listing.Complete ||
		s.listing != nil && s.hello != nil && !ev.Recorded || s.hello != nil && !s.declares("tools"))
}

func (s *session) declares(capability string) bool {
	return s.hello != nil && s.hello.Conn.Declares(capability)
}

// place is where faults are being looked for.
type place struct {
	*session
	witness view.Witness
	tool    *view.Item
	stage   stage
}

func (s *session) at(w view.Witness, tool *view.Item) place {
	return place{session: s, witness: w, tool: tool}
}

// seeIf notes a fault when a condition holds, and returns the condition.
func (p place) seeIf(holds bool, rule, name string) bool {
	if holds {
		p.see(clients.Fault{Rule: rule, Name: name})
	}
	return holds
}

func (p place) see(f clients.Fault) {
	if f.Description() == "" {
		panic("the client data lacks the fault " + f.Rule + " " + f.Name)
	}
	if key := (sightingKey{f, p.tool, p.stage}); !p.seen[key] {
		p.seen[key], p.sightings = true, append(p.sightings, sighting{key, p.witness.Cite().Events})
	}
}
