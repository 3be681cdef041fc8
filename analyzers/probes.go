package analyzers

import "slices"

// Probes returns the probes that the selected rules need, for capture.Options. It
// returns nil if they need all, or if the policy is not valid.
func (p Policy) Probes() []string {
	choice, err := p.resolve()
	if err != nil {
		return nil
	}
	var probes []string
	for _, r := range slices.Concat(choice.rules, choice.fleetRules) {
		needed := r.Needs.Narrowest()
		if needed == nil {
			return nil
		}
		for _, probe := range needed {
			probes = append(probes, string(probe))
		}
	}
	slices.Sort(probes)
	return slices.Compact(probes)
}
