package cassettes

import (
	"errors"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

// maxTrials bounds how often Trim has a candidate judged. What it has not tried
// to remove by then stays.
const maxTrials = 400

// Trim returns a small part of the evidence for which holds is true, marked as
// trimmed. It starts from the cited events, and adds others only where it must.
//
// Whatever is kept comes with what makes sense of it and lets it be replayed:
// a request with its answer, and both with their session's handshake. No event
// is changed or renumbered.
func Trim(ev *evidence.ProbeEvidence, cited []int, holds func(*evidence.ProbeEvidence) bool) (*evidence.ProbeEvidence,
	error) {
	traffic := view.New(ev)
	t := trimmer{ev: ev, ties: tie(traffic), holds: holds, roots: map[int]bool{}}
	cited = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(cited))), func(seq int) bool {
		return traffic.Event(seq) == nil
	})
	touched := map[int]bool{}
	for _, seq := range cited {
		t.roots[seq], touched[traffic.Event(seq).Conn] = true, true
	}
	var near, far []int
	for _, e := range ev.Events {
		switch {
		case t.roots[e.Seq]:
		case touched[e.Conn]:
			near = append(near, e.Seq)
		default:
			far = append(far, e.Seq)
		}
	}
	var added []int
	for _, wider := range [][]int{nil, near, far} {
		added = append(added, wider...)
		if t.set(wider, true); holds(t.part()) {
			t.shrink(added)
			t.shrink(cited)
			return t.part(), nil
		}
	}
	return nil, errors.New("what is to be kept does not hold for any part of the cassette")
}

type trimmer struct {
	ev    *evidence.ProbeEvidence
	ties  ties
	holds func(*evidence.ProbeEvidence) bool
	// roots are the events kept for their own sake, by Seq.
	roots  map[int]bool
	trials int
}

func (t *trimmer) set(seqs []int, kept bool) {
	for _, seq := range seqs {
		t.roots[seq] = kept
	}
}

// shrink drops as many of some roots as it can: all, or else what it can of
// each half. The later half goes first, so that the earliest evidence stays.
func (t *trimmer) shrink(seqs []int) {
	if len(seqs) == 0 || t.trials >= maxTrials {
		return
	}
	before := len(t.ties.closure(t.roots))
	t.set(seqs, false)
	if len(t.ties.closure(t.roots)) == before {
		return // Others need them anyway.
	}
	if t.trials++; t.holds(t.part()) {
		return
	}
	if t.set(seqs, true); len(seqs) > 1 {
		t.shrink(seqs[len(seqs)/2:])
		t.shrink(seqs[:len(seqs)/2])
	}
}

// part returns the evidence of the roots.
func (t *trimmer) part() *evidence.ProbeEvidence {
	part, kept := *t.ev, t.ties.closure(t.roots)
	part.Trimmed, part.Seal, part.Events = true, "", nil
	conns, probes := map[int]bool{}, map[string]bool{}
	for _, e := range t.ev.Events {
		if kept[e.Seq] {
			part.Events, conns[e.Conn], probes[e.Probe] = append(part.Events, e), true, true
		}
	}
	part.Connections = slices.DeleteFunc(slices.Clone(part.Connections), func(c evidence.Connection) bool {
		return !conns[c.ID]
	})
	part.Probes = slices.DeleteFunc(slices.Clone(part.Probes), func(run evidence.ProbeRun) bool {
		return !probes[run.Probe]
	})
	return &part
}
