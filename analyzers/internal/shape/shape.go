// Package shape describes what each message of a server looks like in each
// revision, and finds where a message departs from that. Members that it does
// not know are always fine.
package shape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxProblems bounds what is reported of one message under one requirement.
const maxProblems = 1000

// Grade says how far a problem goes.
type Grade uint8

// The grades, mildest first.
const (
	// Legal is allowed by the revision, and rejected by clients all the same:
	// they read every revision with the types of their newest.
	Legal Grade = iota
	// Tolerated breaks the specification in a way that clients let pass.
	Tolerated
	// Breaking makes a validating client reject the message.
	Breaking
)

// Problem is one place at which a message is not as described.
type Problem struct {
	// Requirement says what kind of problem it is. It need not bind the revision.
	Requirement spec.Requirement
	Grade       Grade
	// Pointer locates it in what was checked, and Place does so with * for
	// each index, from Subject on if there is one.
	Pointer, Place string
	// Subject is the listed item or the key that it is about, or empty.
	Subject string
	// Observed continues a sentence that begins with the pointer.
	Observed, Expected string
}

// Report is what came of checking one message.
type Report struct {
	Problems []Problem
	// Checked lists the requirements that had something to apply to.
	Checked []spec.Requirement
}

// shape checks a value that is present.
type shape func(w *walk, v wire.Value)

// walk is one pass over a message.
type walk struct {
	Report
	revision spec.Revision
	path     []step
	counts   map[spec.Requirement]int
	setting
}

// setting is what a shape passes on to those inside it.
type setting struct {
	requirement spec.Requirement
	// worst caps the grade of problems.
	worst Grade
	// item is the listed item that the walk is in, which begins at path[itemAt].
	item   string
	itemAt int
}

// step is an object's key, or an array's index.
type step struct {
	key     string
	index   int
	inArray bool
}

// check takes a revision that is not known for the last with a handshake, which allows the most.
func check(s shape, revision spec.Revision, v wire.Value) Report {
	if !revision.Known() {
		revision = spec.LastLegacy
	}
	w := &walk{revision: revision, counts: map[spec.Requirement]int{}, setting: setting{worst: Breaking}}
	s(w, v)
	return w.Report
}

func (w *walk) into(at step, s shape, v wire.Value) {
	w.path = append(w.path, at)
	s(w, v)
	w.path = w.path[:len(w.path)-1]
}

// with runs a shape under another setting.
func (w *walk) with(changed setting, s shape, v wire.Value) {
	outer := w.setting
	w.setting = changed
	s(w, v)
	w.setting = outer
}

// wrong reports a value that is not what was expected.
func (w *walk) wrong(v wire.Value, expected string) {
	w.report(Problem{Grade: Breaking, Observed: "is " + v.String(), Expected: expected})
}

// report fills in where a problem is.
func (w *walk) report(p Problem) {
	if w.counts[w.requirement]++; w.counts[w.requirement] > maxProblems {
		return
	}
	p.Requirement, p.Grade, p.Pointer = w.requirement, min(p.Grade, w.worst), pointer(w.path, strconv.Itoa)
	if p.Subject == "" {
		p.Subject, p.Place = w.item, pointer(w.path[w.itemAt:], func(int) string { return "*" })
	}
	w.Problems = append(w.Problems, p)
}

func pointer(path []step, index func(int) string) string {
	var b strings.Builder
	for _, s := range path {
		if s.inArray {
			b.WriteString("/" + index(s.index))
		} else {
			b.WriteString(wire.Pointer("", wire.Brief(s.key)))
		}
	}
	return b.String()
}

// under files the problems of a shape under a requirement.
func under(requirement spec.Requirement, s shape) shape {
	return func(w *walk, v wire.Value) {
		if !slices.Contains(w.Checked, requirement) {
			w.Checked = append(w.Checked, requirement)
		}
		changed := w.setting
		changed.requirement = requirement
		w.with(changed, s, v)
	}
}

// atWorst caps the grade of a shape's problems.
func atWorst(grade Grade, s shape) shape {
	return func(w *walk, v wire.Value) {
		changed := w.setting
		changed.worst = min(grade, w.worst)
		w.with(changed, s, v)
	}
}

// listed makes an item of a list the subject of its problems.
func listed(list spec.List, s shape) shape {
	return func(w *walk, v wire.Value) {
		changed := w.setting
		if name := v.Get(list.Key).Str(); name != "" {
			changed.item, changed.itemAt = list.Noun+":"+name, len(w.path)
		}
		w.with(changed, s, v)
	}
}
