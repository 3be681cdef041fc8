// Package spec holds the facts of the Model Context Protocol that capture and
// analysis share: revisions, names, requirements and the ids of probes.
package spec

import (
	"slices"
	"strings"
)

// Revision is a protocol version. Revisions are dates, so they order as strings.
type Revision string

// The revisions that probetape knows.
const (
	Rev20241105 Revision = "2024-11-05"
	Rev20250326 Revision = "2025-03-26"
	Rev20250618 Revision = "2025-06-18"
	Rev20251125 Revision = "2025-11-25"
	Rev20260728 Revision = "2026-07-28"

	// LastLegacy is the newest revision that opens with initialize.
	LastLegacy = Rev20251125
	// Modern is the revision whose requests each carry their own context.
	Modern = Rev20260728
)

// Revisions lists the known revisions, newest first.
var Revisions = []Revision{Rev20260728, Rev20251125, Rev20250618, Rev20250326, Rev20241105}

// Known reports whether r is a published revision.
func (r Revision) Known() bool { return slices.Contains(Revisions, r) }

// IsModern reports whether r is a known revision without a handshake.
func (r Revision) IsModern() bool { return r.Known() && r > LastLegacy }

// IsLegacy reports whether r is a known revision with a handshake.
func (r Revision) IsLegacy() bool { return r.Known() && r <= LastLegacy }

// Within reports whether r lies between two revisions, both included. An empty
// bound is open. An unknown revision lies only in the span that has them all.
func (r Revision) Within(since, until Revision) bool {
	if !r.Known() {
		return since <= Rev20241105 && until == ""
	}
	return r >= since && (until == "" || r <= until)
}

// Join lists revisions for a sentence.
func Join(revisions []Revision) string {
	var names []string
	for _, r := range revisions {
		names = append(names, string(r))
	}
	return strings.Join(names, ", ")
}
