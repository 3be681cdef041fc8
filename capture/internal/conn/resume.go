package conn

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Limits of polling for one answer.
const (
	maxResumptions = 100
	maxRetryDelay  = 5 * time.Second
	// idleRetryDelay stands in for a retry field once a poll has brought nothing.
	idleRetryDelay = 100 * time.Millisecond
)

// streamPlace is where an interrupted stream goes on, and when.
type streamPlace struct {
	id    string
	delay time.Duration
}

func (p *streamPlace) advance(events []wire.SSEEvent) {
	for _, e := range events {
		if e.HasID && e.Finished {
			p.id = e.ID
		}
		if ms, err := strconv.ParseUint(e.Retry, 10, 32); err == nil {
			p.delay = min(time.Duration(ms)*time.Millisecond, maxRetryDelay)
		}
	}
}

// resume polls for the answer to a legacy request whose stream broke off after
// an event id, as a server may ask of its clients. It reports whether one came.
func (l *httpLink) resume(ctx context.Context, call *Pending) bool {
	if l.Transport != evidence.HTTP || !call.Request.IsRequest() || call.Request.Params.Has("_meta", spec.MetaVersion) {
		return false
	}
	reply := call.Reply()
	var place streamPlace
	place.advance(reply.Events)
	for try := 0; try < maxResumptions && place.id != "" && !reply.Answered && !reply.Ended && ctx.Err() == nil; try++ {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(place.delay):
		}
		poll := l.Start(Out{
			Step: spec.StepResumption, Method: http.MethodGet, Anonymous: call.out.Anonymous,
			Header: http.Header{spec.HeaderLastEvent: {place.id}},
		})
		wake := context.AfterFunc(ctx, poll.Close)
		for over := false; !over && ctx.Err() == nil; {
			over = l.await(time.Hour, func() bool { return call.reply.Answered || poll.reply.Ended })
		}
		wake()
		poll.Close()
		polled := poll.Reply()
		if reply = call.Reply(); reply.Answered || !isEventStream(polled.Header) {
			return reply.Answered
		}
		place.delay = max(place.delay, idleRetryDelay)
		place.advance(polled.Events)
	}
	return false
}
