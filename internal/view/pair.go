package view

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// lookBack bounds the search for what a response without a usable id answers.
const lookBack = 64

// pair matches each response of a connection to what it answers: first all
// that name a request, then the rest by their place.
func pair(c *Conn, garbled []*Frame) {
	exact, loose := openRequests{}, openRequests{}
	for _, x := range c.Exchanges {
		if id := x.Request.ID; id.Exists() && !id.Is(wire.Null) && !x.Request.Result.Exists() &&
			!x.Request.Error.Exists() && !x.endedAtStatus() {
			exact.add(wire.IDKey(id), x)
			loose.add(wire.LooseIDKey(id), x)
		}
	}
	var strays []*Message
	named := map[*Message]*Exchange{}
	asked := map[string][]*Message{}
	for i, m := range c.Messages {
		switch {
		case m.IsRequest():
			asked[wire.IDKey(m.ID)] = append(asked[wire.IDKey(m.ID)], m)
		case !m.IsResponse():
		case carrier(m.Frame) != nil && m.Frame.JSON == m.JSON && !m.Frame.Via.InBatch && !m.Frame.Via.HTTP.IsStream():
			answer(m.Frame.Via, m)
		default:
			x := exact.take(wire.IDKey(m.ID), m.Seq)
			if x == nil {
				x = loose.take(wire.LooseIDKey(m.ID), m.Seq)
			}
			if x == nil || x.Answered() && !m.JSON.Equal(x.Reply.JSON) {
				x = cmp.Or(inTurn(c, i), x)
			}
			// A server may write one placeholder for every id that it has not read.
			if x != nil && x.Answered() && isPlaceholder(m.ID) && !m.JSON.Equal(x.Reply.JSON) {
				named[m], x = x, nil
			}
			if !answer(x, m) {
				strays = append(strays, m)
			}
		}
	}
	for _, f := range garbled {
		x := loose.take(wire.LooseIDKey(f.ID), f.Event.Seq)
		if x == nil {
			x = carrier(f)
		}
		if x != nil && !x.Answered() && x.Garbled == nil {
			x.Garbled = f
		}
	}
	for _, m := range strays {
		if x := carrier(m.Frame); x != nil {
			answer(x, m)
		} else if m.Frame.Via == nil || c.Transport == evidence.SSE {
			answer(cmp.Or(likeliest(c, m), named[m]), m)
		}
	}
	for _, x := range c.Exchanges {
		key := wire.IDKey(x.Request.ID)
		if waiting := asked[key]; len(waiting) > 0 && x.Request.IsResponse() {
			waiting[0].Response, asked[key] = x, waiting[1:]
		}
	}
}

// endedAtStatus reports whether an HTTP error or a closed socket is all that a request
// will get, so that an answer with its id belongs to a later try.
func (x *Exchange) endedAtStatus() bool {
	// The body of a refused batch may hold an error for each of its requests.
	namesOne := x.InBatch && slices.ContainsFunc(x.HTTP.Messages, func(m *Message) bool { return !isPlaceholder(m.ID) })
	return (x.HTTP.Status >= httpspec.StatusBadRequest || x.Answer().Failed) && x.Conn.Transport == evidence.HTTP &&
		!namesOne && !x.HTTP.IsStream()
}

// inTurn returns the request that a result with a made-up id answers: the one just
// before it, if the client heard nothing else until it sent again.
func inTurn(c *Conn, i int) *Exchange {
	m := c.Messages[i]
	next := c.SentBefore(m.Seq)
	if next == 0 || !m.Result.Exists() || isPlaceholder(m.ID) || carrier(m.Frame) != nil {
		return nil
	}
	x := c.Exchanges[next-1]
	alone := i+1 == len(c.Messages) || next < len(c.Exchanges) && c.Exchanges[next].Seq < c.Messages[i+1].Seq
	if !alone || x.Answered() || x.Irregular || !x.Request.IsRequest() {
		return nil
	}
	return x
}

// isPlaceholder reports whether an id is one that servers write when they have none.
func isPlaceholder(id wire.Value) bool {
	return slices.Contains([]string{"", "null", "0", "-1", `""`, `"0"`, `"unknown"`, `"error"`}, id.Raw())
}

// carrier returns the POST whose response holds the frame, or nil.
func carrier(f *Frame) *Exchange {
	if f.Via == nil || (f.Via.HTTP.Method == httpspec.MethodGet && f.Via.HTTP.IsStream()) {
		return nil
	}
	return f.Via
}

func answer(x *Exchange, m *Message) bool {
	if x == nil {
		return false
	}
	if m.To, x.Answers = x, append(x.Answers, m); len(x.Answers) == 1 {
		x.Reply = m.Message
	}
	return true
}

// openRequests queues requests by id, since a client may use an id again.
type openRequests map[string][]*Exchange

func (o openRequests) add(key string, x *Exchange) { o[key] = append(o[key], x) }

// take returns the oldest unanswered request with the id that was sent before
// seq. If all are answered it returns the latest, which is then answered twice.
func (o openRequests) take(key string, seq int) *Exchange {
	queue := o[key]
	for len(queue) > 1 && queue[0].Answered() && queue[1].Seq < seq {
		queue = queue[1:]
	}
	if len(queue) == 0 || queue[0].Seq > seq {
		return nil
	}
	o[key] = queue
	return queue[0]
}

// likeliest finds what a response that names no request is about: the latest
// thing before it that is owed an answer and has none, or else, for a response
// without a real id, the latest notification. Barriers do not count as distance.
func likeliest(c *Conn, m *Message) *Exchange {
	end := c.SentBefore(m.Seq)
	var notification *Exchange
	passed := 0
	for _, x := range slices.Backward(c.Exchanges[max(0, end-lookBack):end]) {
		switch owed := x.Malformed ||
			(x.Request.IsRequest() && (x.Method != "subscriptions/listen" || m.Failed() && m.ID.Exists())); {
		case x.Answered() || x.Garbled != nil:
			if x.Step != spec.StepBarrier && x.Answered() && x.Answers[0].Seq < m.Seq && !x.Request.IsNotification() {
				passed++
			}
		case x.Step == spec.StepBarrier && (m.Code() == spec.CodeParse || m.Code() == spec.CodeInvalidRequest):
			// That is about what the barrier followed.
		case owed && (x.Timeout == nil || x.Timeout.Seq > m.Seq) && notification == nil:
			return x
		case x.Request.IsNotification() && notification == nil && isPlaceholder(m.ID):
			notification = x
		}
		if passed > 0 && notification != nil || passed > 1 {
			break
		}
	}
	return notification
}
