package replay

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// callMethods are the requests whose answers may depend on the calls before them.
var callMethods = []string{"tools/call", "resources/read", "prompts/get"}

func isCall(m wire.Message) bool { return m.IsRequest() && slices.Contains(callMethods, m.Method) }

func (r *run) checkOrder() error {
	switch {
	case r.opts.Ordered && r.opts.Live != nil:
		return errors.New("an ordered replay cannot record what is missing, which would have no place in the order")
	case r.opts.Ordered && len(r.calls) == 0:
		return errors.New("the cassette has no calls to play in order: it needs a recording, samples or scenarios")
	}
	return nil
}

// due returns the calls that may come next: the first that has not been played, and
// those that were sent before it or another of them was answered. The caller holds tally.
func (r *run) due() (calls []*recording) {
	for r.firstUnplayed < len(r.calls) && r.used[r.calls[r.firstUnplayed]] {
		r.firstUnplayed++
	}
	firstAnswer := math.MaxInt
	for _, call := range r.calls[r.firstUnplayed:] {
		switch {
		case call.Seq > firstAnswer:
			return calls
		case r.used[call]:
			continue
		case call.Answered():
			firstAnswer = min(firstAnswer, call.Answers[0].Seq)
		default:
			firstAnswer = call.Seq
		}
		calls = append(calls, call)
	}
	return calls
}

// nextInOrder returns the recording of a call if it is its turn. The order is that of the
// whole replay, since a server's state outlasts a session.
func (r *run) nextInOrder(m wire.Message) *recording {
	r.tally.Lock()
	defer r.tally.Unlock()
	due := r.due()
	exact, loose := messageIdentity(m), r.looseIdentity(m)
	for _, fits := range []func(*recording) bool{
		func(c *recording) bool { return messageIdentity(c.Request) == exact },
		func(c *recording) bool { return r.looseIdentity(c.Request) == loose },
		func(c *recording) bool { return r.servesEarlierEra(c) && r.withoutEra(c.Request) == loose },
	} {
		if at := slices.IndexFunc(due, fits); at >= 0 {
			r.used[due[at]] = true
			return due[at]
		}
	}
	return nil
}

// outOfOrder says why a call is not the next one.
func (r *run) outOfOrder(m wire.Message) string {
	r.tally.Lock()
	due := r.due()
	r.tally.Unlock()
	if len(due) == 0 {
		return describe(m) + " comes after the last recorded call"
	}
	if next := due[0].Request; next.Method == m.Method && nameOf(next) == nameOf(m) {
		return fmt.Sprintf("%s is not the next recorded call, which is event %d%s", describe(m), due[0].Seq,
			where(r.differences(m, due[0])))
	}
	return fmt.Sprintf("%s is out of order: the next recorded call is event %d, %s", describe(m), due[0].Seq,
		describe(due[0].Request))
}
