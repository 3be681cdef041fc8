package steps

import (
	"context"
	"time"

	"github.com/probetape/probetape/capture/internal/probe"
)

// cleanupTime bounds a scenario's clean-up once the run is to end.
const cleanupTime = 30 * time.Second

// Ending keeps the server and its connection alive after an interrupt, or at the
// run's time limit, until the running scenario has cleaned up or a running task is cancelled.
type Ending struct {
	// asked is done when the run is to end.
	asked context.Context
	end   context.CancelCauseFunc
	// held has an element while a scenario or a task runs.
	held chan struct{}
}

// postponed is a context that ends later than its deadline says.
type postponed struct {
	context.Context
	asked context.Context
}

func (p postponed) Deadline() (time.Time, bool) { return p.asked.Deadline() }

// PostponeEnd replaces the run's context, which its connections will hold. Call it before the run connects.
func PostponeEnd(run *probe.Run) *Ending {
	ctx, end := context.WithCancelCause(context.WithoutCancel(run.Ctx))
	e := &Ending{asked: run.Ctx, end: end, held: make(chan struct{}, 1)}
	run.Ctx = postponed{ctx, e.asked}
	context.AfterFunc(e.asked, func() {
		select {
		case e.held <- struct{}{}:
			defer func() { <-e.held }()
		case <-time.After(cleanupTime):
		}
		end(context.Cause(e.asked))
	})
	return e
}

// hold keeps the run from ending until the returned function is called.
func (e *Ending) hold() (release func()) {
	e.held <- struct{}{}
	return func() {
		if cause := context.Cause(e.asked); cause != nil {
			e.end(cause)
		}
		<-e.held
	}
}
