package report

import (
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// FleetName stands in the place of a server's name for what lies between servers, also in a baseline.
const FleetName = "between servers"

// Fleet is a set of servers, as far as a report describes it.
type Fleet struct {
	*analyzers.FleetReport
	Servers int
	// Incomplete is set when a server was not captured whole, and Subset when some of the config's were left out.
	Incomplete, Subset bool
	// CapturedAt is the time of the latest capture.
	CapturedAt time.Time
}

// Entry returns the findings between the servers as the last entry of a report.
func (f *Fleet) Entry() Server {
	analysis := &analyzers.ServerReport{Name: FleetName, Outcome: evidence.Complete, Score: f.Score,
		Results: f.Results, Skipped: f.Skipped, Catalog: analyzers.Catalog{Tools: f.Tools, ToolBytes: f.ToolBytes},
		Cassette: analyzers.Receipt{CapturedAt: f.CapturedAt}}
	if f.Incomplete {
		analysis.Outcome = evidence.Incomplete
	}
	return Server{ServerReport: analysis, Fleet: f}
}

func (f *Fleet) facts() string {
	return count(f.Servers, "server") + " · " + count(f.Tools, "tool") + " (" + size(f.ToolBytes) + ")"
}

// fleetJSON is that entry in the JSON report.
type fleetJSON struct {
	Verdict Verdict `json:"verdict"`
	analyzers.FleetReport
	Baseline *Baseline `json:"baseline,omitempty"`
	Omitted  *Omitted  `json:"omitted,omitempty"`
}

func newFleetJSON(s Server) fleetJSON {
	described := fleetJSON{s.Verdict, *s.Fleet.FleetReport, s.Baseline, s.Omitted}
	described.Results, described.Skipped = s.Results, s.Skipped
	return described
}
