package replay

import "fmt"

// maxMisses bounds the distinct misses that are kept. Later ones count as one.
const maxMisses = 1000

func (r *run) markPlayed(found *recording) {
	r.tally.Lock()
	defer r.tally.Unlock()
	r.used[found] = true
}

func (r *run) noteMiss(reason string) {
	r.opts.Missed(reason)
	r.tally.Lock()
	defer r.tally.Unlock()
	if r.missed[reason] == 0 && len(r.misses) >= maxMisses {
		reason = "further requests"
	}
	if r.missed[reason]++; r.missed[reason] == 1 {
		r.misses = append(r.misses, reason)
	}
}

// Summary lists the requests that got no answer, and the calls and stubs that no request asked for.
func (p Player) Summary() (misses, unused []string) {
	p.tally.Lock()
	defer p.tally.Unlock()
	for _, reason := range p.misses {
		if n := p.missed[reason]; n > 1 {
			reason = fmt.Sprintf("%s (%d times)", reason, n)
		}
		misses = append(misses, reason)
	}
	// A capture may hold one call several times, of which a client is given any.
	asked := map[string]bool{}
	for r := range p.used {
		if r != nil && r.Probe != "" && !p.opts.Ordered {
			asked[messageIdentity(r.Request)] = true
		}
	}
	for _, r := range p.calls {
		if !p.used[r] && !asked[messageIdentity(r.Request)] {
			unused = append(unused, fmt.Sprintf("event %d, %s", r.Seq, describe(r.Request)))
		}
	}
	for i, s := range p.opts.Stubs {
		if !p.stubbed[i] {
			unused = append(unused, fmt.Sprintf("stub %d, %s", i+1, s.describe()))
		}
	}
	return misses, unused
}
