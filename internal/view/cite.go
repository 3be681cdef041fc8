package view

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Citation points at the events that show something. It has none when the
// evidence is the target itself, such as its launch command.
type Citation struct {
	Events   []int
	Revision spec.Revision
}

// Witness is anything in a Traffic that can be cited.
type Witness interface{ Cite() Citation }

// Cite returns the citation itself.
func (c Citation) Cite() Citation { return c }

// Together cites several witnesses, under the revision of the first.
func Together(first Witness, more ...Witness) Citation {
	c := first.Cite()
	for _, w := range more {
		c.Events = slices.Concat(c.Events, w.Cite().Events)
	}
	return c
}

// At cites one event.
func (t *Traffic) At(e *evidence.Event) Citation {
	c := Citation{Events: []int{e.Seq}}
	if conn := t.Conn(e.Conn); conn != nil {
		c.Revision = conn.Revision
	}
	return c
}

// Cite points at the send and at what answered it.
func (x *Exchange) Cite() Citation {
	c := Citation{Events: []int{x.Seq}, Revision: x.Revision}
	switch {
	case x.Answered():
		c.Events = append(c.Events, x.Answers[0].Seq)
	case x.HTTP.Response != nil:
		c.Events = append(c.Events, x.HTTP.Response.Seq)
	case x.Timeout != nil:
		c.Events = append(c.Events, x.Timeout.Seq)
	}
	return c
}

// Cite points at the message, and at the request that it answers.
func (m *Message) Cite() Citation {
	if m.To != nil {
		return Citation{[]int{m.To.Seq, m.Seq}, m.Revision}
	}
	return Citation{[]int{m.Seq}, m.Revision}
}

// Cite points at the event in which the frame began.
func (f *Frame) Cite() Citation { return Citation{[]int{f.Event.Seq}, f.Conn.Revision} }

// Cite points at the first page that listed the item.
func (it *Item) Cite() Citation { return it.Pages[0].Cite() }

// Outcome says in a few words what came of the exchange.
func (x *Exchange) Outcome() string {
	var answer string
	switch {
	case x.Reply.Failed() && x.Reply.Error.Has("code"):
		answer = fmt.Sprintf("error %s %s", x.Reply.Error.Get("code"), x.Reply.Error.Get("message"))
	case x.Reply.Failed():
		answer = "the error " + x.Reply.Error.String()
	case x.Succeeded():
		answer = "the result " + x.Reply.Result.String()
	case x.Answered():
		answer = x.Reply.JSON.String()
	case x.HTTP.Body != "":
		answer = "the body " + wire.Quote(x.HTTP.Body)
	case x.Garbled != nil:
		answer = "an unreadable answer"
	}
	switch status := x.HTTP.Status; {
	case answer == "" && status == 0, x.Conn.Transport == evidence.SSE && status == httpspec.StatusAccepted &&
		!x.Answered() && x.Garbled == nil:
		return "no answer"
	case answer == "":
		return fmt.Sprintf("HTTP %d and no answer", status)
	case status == 0, x.Conn.Transport == evidence.SSE && status == httpspec.StatusAccepted:
		return answer
	}
	return fmt.Sprintf("HTTP %d with %s", x.HTTP.Status, answer)
}
