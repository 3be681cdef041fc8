package view

import (
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Whole reports whether the capture is a probing run that reached its end, so that
// what is absent from it shows something. Given probes, only those have to be in it.
func (t *Traffic) Whole(probes ...spec.Probe) bool {
	ev := t.Evidence
	return ev.Outcome == evidence.Complete && !ev.Recorded && !ev.Trimmed && !t.LeftOut(probes...)
}

// LeftOut reports whether the run was told to leave out one of the probes, or with none given, any.
func (t *Traffic) LeftOut(probes ...spec.Probe) bool {
	return slices.ContainsFunc(t.Evidence.Probes, func(run evidence.ProbeRun) bool {
		return run.Status == evidence.ProbeLeftOut &&
			(run.Probe == "" || len(probes) == 0 || slices.Contains(probes, spec.Probe(run.Probe)))
	})
}
