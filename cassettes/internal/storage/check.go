package storage

import (
	"errors"
	"fmt"
	"slices"

	"github.com/probetape/probetape/evidence"
)

// Checker checks the references in a log of events. Anyone can compute a seal, so it does not vouch for them.
type Checker struct {
	conns, sends map[int]bool
	lastSeq      int
}

// NewChecker checks the outcome and the connections of evidence that has been read.
func NewChecker(ev *evidence.ProbeEvidence) (*Checker, error) {
	outcomes := []evidence.Outcome{"", evidence.Complete, evidence.Incomplete, evidence.Unreachable}
	if !slices.Contains(outcomes, ev.Outcome) {
		return nil, errors.New("its outcome is not complete, incomplete or unreachable")
	}
	c := &Checker{conns: map[int]bool{0: true}, sends: map[int]bool{0: true}}
	for _, conn := range ev.Connections {
		if c.conns[conn.ID] {
			return nil, fmt.Errorf("the connection id %d is zero or is used twice", conn.ID)
		}
		c.conns[conn.ID] = true
	}
	return c, nil
}

// Next checks the number and the references of the next event. Its error reads on from "event N".
func (c *Checker) Next(e evidence.Event) error {
	switch {
	case e.Seq <= c.lastSeq:
		return errors.New("is out of order")
	case !c.conns[e.Conn]:
		return fmt.Errorf("refers to the connection %d, which is not there", e.Conn)
	case !c.sends[e.Ref]:
		return fmt.Errorf("refers to the event %d, which is no earlier send", e.Ref)
	}
	if c.lastSeq = e.Seq; e.Kind == evidence.Send {
		c.sends[e.Seq] = true
	}
	return nil
}

// CheckMarks checks that an event's marks lie inside it. Its error reads on from "event N".
func CheckMarks(e evidence.Event) error {
	for _, m := range e.Marks {
		if m.Offset < 0 || m.Length < 0 || m.Place == "" && m.Length > len(e.Data)-m.Offset {
			return errors.New("has a mark outside its data")
		}
	}
	return nil
}
