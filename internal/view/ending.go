package view

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Ending is how a server's process ended. Each event is nil if there was none.
type Ending struct {
	// Close is the client closing stdin, and Kill its ending the process by force.
	Close, Kill, Exit *evidence.Event
	// Died is set when the process exited without having been asked to.
	Died bool
}

// How says of a process that died how it did, such as "exited (exit status 1)".
func (e Ending) How() string { return "exited (" + e.Exit.Data + ")" }

func (c *Conn) readEnding(recorded bool) {
	if c.Transport != evidence.Stdio {
		return
	}
	e := Ending{Close: c.Find(evidence.Close), Kill: c.Find(evidence.Kill), Exit: c.Find(evidence.Exit)}
	if e.Exit != nil && e.Kill == nil {
		// A real client that pipes its requests in has closed stdin long before a crash.
		last := c.LastReached()
		midRequest := recorded && e.Exit.Data != "exit status 0" && last != nil && last.Waiting()
		e.Died = e.Close == nil || e.Close.Seq > e.Exit.Seq || midRequest
	}
	c.Ending = e
}

// Waiting reports whether the send is owed an answer, and got none.
func (x *Exchange) Waiting() bool {
	owed := x.Malformed || x.Request.IsRequest() && x.Method != "subscriptions/listen"
	return owed && !x.Answered() && x.Garbled == nil
}

// LastReached returns the last send that the server got to: the first one still
// waiting after the last that was answered, or else the last that is no barrier.
func (c *Conn) LastReached() (last *Exchange) {
	for _, x := range slices.Backward(c.Exchanges) {
		switch {
		case x.Answered() || x.Garbled != nil:
			return cmp.Or(last, x)
		case x.Step == spec.StepBarrier:
		case x.Waiting(), last == nil:
			last = x
		}
	}
	return last
}

// Silence is a barrier that nothing answered, which shows that the server was gone.
type Silence struct {
	// At is the timeout or the failure, and is nil if the barrier was answered or is none.
	At *evidence.Event
	// How says in a sentence what the server did, such as "stopped answering".
	How string
}

// Silence returns what a barrier shows of the server's end.
func (x *Exchange) Silence() Silence {
	switch end := x.HTTP.End; {
	case x.Step != spec.StepBarrier || x.Answered():
	case x.Timeout != nil:
		return Silence{x.Timeout, "stopped answering"}
	case end != nil && end.Kind == evidence.Failure:
		return Silence{end, "could no longer be reached"}
	}
	return Silence{}
}
