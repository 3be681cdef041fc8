// Package basic holds the probes that suit every transport and call no real
// tool: the catalog, JSON-RPC, version negotiation and the small features.
package basic

import "github.com/probetape/probetape/capture/internal/probe"

// Probes lists them. The catalog comes first, since most others read it.
func Probes() []probe.Probe {
	return []probe.Probe{
		catalog, read,
		undeclared, relist, bareListing, ping, ids, concurrent, tolerance, notification, cancellation,
		completion, logging, subscribe, clientInfo, unknownMethod, unknownItem, badCursor,
		badParams, badVersion, badEnvelope, undiscovered, largeRequest, badRequest, notJSON,
		freshCatalog, versions, olderRevision, batch,
	}
}
