package replay

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// processFailure is a process exiting on its own, or no longer answering.
type processFailure struct {
	at *evidence.Event
	// after is the send that caused it. It is nil when nothing was sent.
	after *view.Exchange
}

func processFailureOf(c *view.Conn) processFailure {
	if c.Transport != evidence.Stdio {
		return processFailure{}
	}
	d := processFailure{after: c.LastReached()}
	switch last := len(c.Exchanges) - 1; {
	case c.Ending.Died:
		d.at = c.Ending.Exit
	case last >= 0 && c.Exchanges[last].Waiting():
		d.at = c.Exchanges[last].Silence().At
	}
	if d.at == nil {
		return processFailure{}
	}
	return d
}

// finish adds the way that the connection ended, and returns its recordings.
func (d *scriptBuilder) finish() []*recording {
	exit, kill := d.conn.Ending.Exit, d.conn.Ending.Kill
	switch end := d.end; {
	case end.at != nil:
		c := playStep{action: hang, seq: end.at.Seq, at: end.at.At}
		if end.at == exit {
			c.action, c.exitCode = crash, exitCode(exit.Data)
		}
		if end.after == nil {
			d.opening = append(d.opening, c)
			break
		}
		r := d.bySend[end.after.Seq]
		r.steps = append(r.steps, c)
		d.recordings = slices.DeleteFunc(d.recordings, func(later *recording) bool { return later.Seq > r.Seq })
	case kill != nil && d.closed != nil && kill.At-d.closed.At >= spec.ExitGrace:
		d.outlivesStdin = true
	case d.typical && exit != nil && kill == nil:
		d.exitCode = exitCode(exit.Data)
	}
	for _, r := range d.recordings {
		slices.SortStableFunc(r.steps, func(a, b playStep) int { return cmp.Compare(a.seq, b.seq) })
	}
	return d.recordings
}
