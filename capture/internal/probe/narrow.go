package probe

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Narrow returns the wanted probes, the essential ones, and those that they come
// after. It notes the others as left out.
func (r *Run) Narrow(probes []Probe, wanted []string) []Probe {
	kept := map[spec.Probe]bool{}
	var keep func(id spec.Probe)
	keep = func(id spec.Probe) {
		if kept[id] {
			return
		}
		kept[id] = true
		for _, p := range probes {
			if p.ID == id {
				for _, earlier := range p.After {
					keep(earlier)
				}
			}
		}
	}
	for _, id := range wanted {
		keep(spec.Probe(id))
	}
	return slices.DeleteFunc(slices.Clone(probes), func(p Probe) bool {
		if p.Essential || kept[p.ID] {
			return false
		}
		r.Log.Ran(evidence.ProbeRun{Probe: string(p.ID), Effect: cmp.Or(p.Effect, evidence.EffectRead),
			Status: evidence.ProbeLeftOut})
		return true
	})
}
