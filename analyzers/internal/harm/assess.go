package harm

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// Outcome is how one client fares.
type Outcome struct {
	Client clients.Client
	// Tools counts those of the server, and Called those whose results were judged.
	Tools, Called int
	// Losses has the worst first.
	Losses []Loss
	// Unknown, unless empty, says why the losses may not be all.
	Unknown string
}

// Loss is what one fault costs a client.
type Loss struct {
	clients.Claim
	// Tools are those in which the fault was seen, and Events some of the evidence.
	Tools  []string
	Events []int

	in *session
}

// maxEvents bounds the evidence of one Loss.
const maxEvents = 8

// Assess judges each known client. findings has, by rule, those of every rule that it Reads.
func Assess(traffic *view.Traffic, findings map[string][]rule.Finding) (outcomes []Outcome) {
	// As with a rule, a bug here must not cost the rest of the report.
	defer func() {
		if cause := recover(); cause != nil {
			outcomes = nil
			for _, c := range clients.All() {
				outcomes = append(outcomes, Outcome{Client: c, Unknown: fmt.Sprint("probetape crashed: ", cause)})
			}
		}
	}()
	schemas := &schemaReader{compiled: map[wire.Value]*Validators{}}
	legacy, modern := newSession(traffic, false, schemas), newSession(traffic, true, schemas)
	for _, id := range slices.Sorted(maps.Keys(findings)) {
		legacy.readFindings(id, findings[id])
		modern.readFindings(id, findings[id])
	}
	transport := clients.Setup(traffic.Evidence.Target.Transport)
	var fatal string
	for _, c := range clients.All() {
		s := legacy
		if (modern.hello != nil || modern.listing != nil) && (c.Provider && legacy.hello == nil ||
			clients.Measured().PrefersModern(c.ID, transport)) {
			s = modern
		}
		o := Outcome{Client: c, Tools: len(s.tools), Called: s.called(), Losses: s.losses(c, transport)}
		switch {
		case !s.complete():
			o.Unknown = s.whyIncomplete()
		case s.unanswered != nil && !c.Provider:
			o.Unknown = "a call of the tool " + wire.Quote(s.unanswered.Name) + " got no answer"
		// A fault that breaks measured clients is likely to break others, and no report says how they take it.
		case fatal != "" && !c.IsMeasured() && !c.Provider:
			o.Unknown = "no report says how it takes " + fatal
		}
		if len(o.Losses) > 0 && o.Losses[0].Effect == clients.LosesServer && c.IsMeasured() {
			fatal = cmp.Or(fatal, o.Losses[0].Fault.Description())
		}
		outcomes = append(outcomes, o)
	}
	return outcomes
}

func (s *session) called() int {
	names := map[string]bool{}
	for _, call := range s.calls {
		names[call.Name] = true
	}
	return len(names)
}

func (s *session) whyIncomplete() string {
	switch ev := s.traffic.Evidence; {
	case ev.Outcome != evidence.Complete:
		return "the capture is " + string(cmp.Or(ev.Outcome, evidence.Incomplete))
	case ev.Trimmed:
		return "the cassette was trimmed"
	case s.hello == nil:
		return "the traffic holds no handshake in a revision that it speaks"
	}
	return "the traffic holds no whole tool list"
}

func (s *session) losses(c clients.Client, transport clients.Setup) (losses []Loss) {
	type key struct {
		clients.Claim
		tool *view.Item
	}
	places, seen := map[clients.Claim]int{}, map[key]bool{}
	for _, sight := range s.sightings {
		claim := c.Claim(sight.fault, transport, s.modern)
		if claim.Effect >= clients.LosesResult && sight.stage != 0 {
			claim.Effect = stageLosses[sight.stage]
		}
		if claim.Effect <= clients.Unharmed || seen[key{claim, sight.tool}] {
			continue
		}
		seen[key{claim, sight.tool}] = true
		if _, listed := places[claim]; !listed {
			places[claim], losses = len(losses), append(losses, Loss{Claim: claim, in: s})
		}
		loss := &losses[places[claim]]
		if sight.tool != nil {
			loss.Tools = append(loss.Tools, sight.tool.Name)
		}
		if len(loss.Events) < maxEvents {
			loss.Events = slices.Compact(slices.Sorted(slices.Values(slices.Concat(loss.Events, sight.events))))
		}
	}
	slices.SortFunc(losses, func(a, b Loss) int {
		return cmp.Or(cmp.Compare(b.Effect, a.Effect), cmp.Compare(a.Fault.Rule, b.Fault.Rule),
			cmp.Compare(a.Fault.Name, b.Fault.Name))
	})
	return losses
}

// Reported returns the indexes of the findings, of the loss's rule, that report it.
func (l Loss) Reported(findings []rule.Finding) (indexes []int) {
	lost := map[string]bool{}
	for _, name := range l.Tools {
		lost[name] = true
	}
	var loose []int
	for i, f := range findings {
		tools := l.in.toolsOf(f)
		switch {
		case f.Fault != "" && f.Fault != l.Fault.Name:
		case tools != nil && l.Tools != nil:
			if slices.ContainsFunc(tools, func(name string) bool { return lost[name] }) {
				indexes = append(indexes, i)
			}
		case slices.ContainsFunc(f.Events, func(seq int) bool { return slices.Contains(l.Events, seq) }):
			indexes = append(indexes, i)
		default:
			loose = append(loose, i)
		}
	}
	// A finding cites only its first few events, which may be of another era or another message.
	if indexes == nil && loose != nil {
		return loose[:1]
	}
	return indexes
}
