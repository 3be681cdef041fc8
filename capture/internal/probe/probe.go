// Package probe runs probes against a server: it finds out which eras the
// server speaks, shares connections among probes, and restarts what dies.
//
// A probe sends and records. It may look at a reply to decide what to send
// next, and never says whether the reply was right.
package probe

import (
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Probe is one stimulus.
type Probe struct {
	ID spec.Probe
	// Effect decides which consent it needs. Empty means evidence.EffectRead.
	Effect evidence.Effect
	Phase  Phase
	// Since and Until bound the session's revision. An empty bound is open.
	Since, Until spec.Revision
	// Transports limits where it runs. Empty means everywhere.
	Transports []evidence.Transport
	// Capability, if set, is one that the server must have declared.
	Capability string
	// Extension, if set, is one that the server must have declared. The client then declares it too.
	Extension spec.Extension
	// Once keeps it from running again in a dual-era server's second era.
	Once bool
	// Essential keeps it in a narrowed run: the other probes depend on what it learns.
	Essential bool
	// After names the probes whose results it uses. A narrowed run keeps them with it.
	After []spec.Probe
	// Sessionless lets it run when the handshake was refused with 401 or 403.
	// The session then has a connection and no revision.
	Sessionless bool
	Run         func(*Session)
}

// Phase orders probes from harmless to hostile. Within a phase they keep the
// order of the plan.
type Phase int

// The phases.
const (
	// Opening is what clients do between the handshake and their first listing.
	Opening Phase = iota - 1
	// Ordinary is what any client does. Losing the server here leaves the capture
	// incomplete. In other phases it is started again and the loss is evidence.
	Ordinary
	// Unusual is legal and rare, or asks for what does not exist.
	Unusual
	// Calls runs tools with good input.
	Calls
	// Intrusive runs tools with hostile input, or changes data.
	Intrusive
	// Hostile breaks the protocol.
	Hostile
	// Apart gives up the shared connection and opens its own.
	Apart
)

// Values for Probe.Transports.
var (
	OnStdio   = []evidence.Transport{evidence.Stdio}
	OnHTTP    = []evidence.Transport{evidence.HTTP}
	OnAnyHTTP = []evidence.Transport{evidence.HTTP, evidence.SSE}
)

func (p Probe) fits(s *Session) bool {
	return s.Revision.Within(p.Since, p.Until) &&
		(p.Transports == nil || slices.Contains(p.Transports, s.Conn.Transport))
}
