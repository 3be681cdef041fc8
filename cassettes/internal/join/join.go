// Package join puts the traffic of two runs into one log.
package join

import (
	"slices"

	"github.com/probetape/probetape/evidence"
)

// Logs returns the connections and events of a run, followed by those of a later one with new numbers and times.
func Logs(first, later *evidence.ProbeEvidence) ([]evidence.Connection, []evidence.Event) {
	var last evidence.Event
	if len(first.Events) > 0 {
		last = first.Events[len(first.Events)-1]
	}
	lastConn, start := 0, max(later.CapturedAt.Sub(first.CapturedAt), last.At)
	for _, c := range first.Connections {
		lastConn = max(lastConn, c.ID)
	}
	// 0 stands for no connection and no reference.
	shift := func(n, by int) int { return n + by*min(n, 1) }
	connections, events := slices.Clone(first.Connections), slices.Clone(first.Events)
	for _, c := range later.Connections {
		c.ID += lastConn
		connections = append(connections, c)
	}
	for _, e := range later.Events {
		e.Seq, e.Ref, e.Conn, e.At = e.Seq+last.Seq, shift(e.Ref, last.Seq), shift(e.Conn, lastConn), e.At+start
		events = append(events, e)
	}
	return connections, events
}
