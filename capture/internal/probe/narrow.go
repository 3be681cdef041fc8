package probe

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Narrow returns the wanted probes, the essential ones, and those that they build
// on. It notes the others as left out.
func (r *Run) Narrow(probes []Probe, wanted []string) []Probe {
	kept := map[spec.Probe]bool{}
	var keep func(p Probe)
	keep = func(p Probe) {
		kept[p.ID] = true
		for _, other := range probes {
			if !kept[other.ID] && p.buildsOn(other) {
				keep(other)
			}
		}
	}
	for _, p := range probes {
		if slices.Contains(wanted, string(p.ID)) {
			keep(p)
		}
	}
	return slices.DeleteFunc(slices.Clone(probes), func(p Probe) bool {
		leftOut := !kept[p.ID] && !p.Essential
		if leftOut {
			r.Log.Ran(evidence.ProbeRun{Probe: string(p.ID), Effect: cmp.Or(p.Effect, evidence.EffectRead),
				Status: evidence.ProbeLeftOut})
		}
		return leftOut
	})
}

func (p Probe) buildsOn(other Probe) bool {
	switch {
	case slices.Contains(p.After, other.ID):
		return true
	case p.ID == spec.ProbeCatalog || p.Effect == evidence.EffectSample:
		return false
	case other.Effect == "":
		// An answer is judged against how the server treats legal requests, which cost next to nothing.
		return other.Phase <= Unusual
	}
	// A probe that calls tools varies the calls that have worked.
	return p.Effect != "" && (other.Effect == evidence.EffectSample || other.ID == spec.ProbeCall)
}
