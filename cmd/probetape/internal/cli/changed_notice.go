package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// shownChanges is how many changes a notice names.
const shownChanges = 3

// saveAndTell is saveCapture, and says what the new cassette changes for clients. Once it
// has replaced the old one, verify can no longer tell.
func saveAndTell(a *app, path string, ev *evidence.ProbeEvidence) (savedAt string, err error) {
	earlier, _ := cassettes.Load(path) // With none there is nothing to tell.
	if savedAt, err = saveCapture(a, path, ev); savedAt != path || earlier == nil || earlier.Recorded {
		return savedAt, err
	}
	// Findings are the report's business. Diff compares none of the client family, so no rule runs.
	c, diffErr := analyzers.Diff(earlier, ev, analyzers.Policy{Only: []string{"client"}})
	if diffErr != nil {
		return savedAt, diffErr
	}
	changes := slices.DeleteFunc(c.Changes, func(c analyzers.Change) bool {
		return c.Impact == analyzers.ImpactUnknown &&
			(earlier.Outcome != evidence.Complete || ev.Outcome != evidence.Complete || earlier.Trimmed)
	})
	if len(changes) == 0 {
		return savedAt, nil
	}
	var lines strings.Builder
	for _, change := range changes[:min(len(changes), shownChanges)] {
		fmt.Fprintf(&lines, "\n  %s: %s: %s", change.Impact, wire.Brief(change.Subject), wire.Brief(change.Summary))
	}
	if more := len(changes) - shownChanges; more > 0 {
		fmt.Fprintf(&lines, "\n  and %d more", more)
	}
	a.notice("what clients see has changed, and %s was rewritten:%s\n"+
		"  if it is committed, `probetape diff %[1]s --against HEAD` shows every change", path, &lines)
	return savedAt, nil
}
