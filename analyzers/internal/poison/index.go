package poison

import (
	"iter"
	"math/bits"
)

// cueSet has a bit for each signal.
type cueSet [8]uint64

// signalIndex spares a sentence the signals that it lacks the words for. For each of a
// few steps that a signal needs, it maps a class to the signals that accept it there.
type signalIndex [64 * len(classes{})][3]cueSet

func (x *signalIndex) add(signal int, p pattern) {
	var needed []step
	for _, c := range p {
		if !c.absent {
			needed = append(needed, c.steps...)
		}
	}
	for slot := range x[0] {
		for class := range setBits(needed[slot%len(needed)].is[:]) {
			x[class][slot][signal/64] |= 1 << (signal % 64)
		}
	}
}

// candidates returns the signals that may match a sentence with these classes.
func (x *signalIndex) candidates(all *classes) (possible cueSet) {
	var met [3]cueSet
	for class := range setBits(all[:]) {
		for slot := range met {
			for i := range possible {
				met[slot][i] |= x[class][slot][i]
			}
		}
	}
	for i := range possible {
		possible[i] = met[0][i] & met[1][i] & met[2][i]
	}
	return possible
}

func setBits(words []uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, w := range words {
			for ; w != 0; w &= w - 1 {
				if !yield(64*i + bits.TrailingZeros64(w)) {
					return
				}
			}
		}
	}
}
