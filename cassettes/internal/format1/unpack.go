package format1

import (
	"errors"
	"fmt"
	"slices"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

// unpack is the reverse of pack. Anyone can compute a seal, so it checks every reference.
func unpack(d *document) (*evidence.ProbeEvidence, error) {
	b, t := d.Evidence, d.Evidence.Target
	ev := &evidence.ProbeEvidence{
		Version: b.CapturedBy, CapturedAt: b.CapturedAt, Commit: b.Commit, Recorded: b.Recorded, Trimmed: b.Trimmed,
		Seal:    b.Seal,
		Outcome: b.Outcome, Reason: b.Reason, Consent: b.Consent,
		Target: evidence.Target{
			Name: t.Name, Transport: t.Transport, URL: t.URL, Command: t.Command, Env: t.Env,
			Credentials: t.Credentials,
			Elsewhere:   t.Elsewhere, Sandbox: t.Sandbox, Listener: t.Listener, Marks: lists.Map(t.Marks, unpackMark),
		},
		Connections: lists.Map(b.Connections, func(c connection) evidence.Connection { return evidence.Connection(c) }),
		Probes:      lists.Map(b.Probes, func(p probeRun) evidence.ProbeRun { return evidence.ProbeRun(p) }),
		Canaries:    lists.Map(b.Canaries, func(c canary) evidence.Canary { return evidence.Canary(c) }),
	}
	check, err := storage.NewChecker(ev)
	if err != nil {
		return nil, err
	}
	u := unpacker{check: check, interactions: d.Interactions, sends: map[int]*int{},
		claimed: make([]int, len(d.Interactions))}
	ev.Events = slices.Grow(ev.Events, len(b.Events))
	for _, stored := range b.Events {
		e, err := u.event(stored)
		if err != nil {
			return nil, fmt.Errorf("event %d %w", stored.Seq, err)
		}
		ev.Events = append(ev.Events, e)
	}
	return ev, nil
}

func unpackMark(m mark) evidence.Mark {
	return evidence.Mark{Label: m.Label, Encoding: m.Encoding, Place: m.Place, Offset: m.Offset, Length: m.Length,
		Session: (*evidence.SessionFacts)(m.Session)}
}

type unpacker struct {
	interactions []cassette.Interaction
	check        *storage.Checker
	sends        map[int]*int // the interaction of each send so far, by its Seq
	claimed      []int        // how many events have named each interaction
}

func (u *unpacker) event(s event) (evidence.Event, error) {
	e := evidence.Event{
		Seq: s.Seq, At: s.At, Conn: s.Conn, Kind: s.Kind, Ref: s.Ref, Probe: s.Probe, Step: s.Step,
		Irregular: s.Irregular,
		HTTP:      (*evidence.HTTPHead)(s.HTTP), Data: s.Data, Marks: lists.Map(s.Marks, unpackMark),
	}
	if err := u.check.Next(e); err != nil {
		return e, err
	}
	switch parent, id := u.sends[s.Ref], s.Interaction; {
	case id != nil:
		if err := u.head(&e, *id); err != nil {
			return e, err
		}
	case s.Bytes != 0:
		if parent == nil || s.Bytes < 0 || s.Bytes > len(u.interactions[*parent].Response.Body) {
			return e, errors.New("refers to bytes that no response has")
		}
		rest := &u.interactions[*parent].Response.Body
		e.Data, *rest = (*rest)[:s.Bytes], (*rest)[s.Bytes:]
	}
	if s.Kind == evidence.Send {
		u.sends[s.Seq] = s.Interaction
	}
	return e, storage.CheckMarks(e)
}

// head gives a send its request, or a response its status and headers. Each
// is given once, or a small file could stand for a huge one.
func (u *unpacker) head(e *evidence.Event, id int) error {
	turn := slices.Index([]evidence.Kind{evidence.Send, evidence.Response}, e.Kind)
	if id < 0 || id >= len(u.interactions) || u.claimed[id] != turn {
		return fmt.Errorf("refers to the interaction %d, which is not there or is another event's", id)
	}
	u.claimed[id]++
	if e.Kind == evidence.Response {
		r := u.interactions[id].Response
		e.HTTP = &evidence.HTTPHead{Status: r.Code, Header: r.Headers}
		return nil
	}
	r := u.interactions[id].Request
	if e.HTTP, e.Data = (&evidence.HTTPHead{Method: r.Method, URL: r.URL, Header: r.Headers}),
		r.Body; r.Host != hostOf(r.URL) {
		e.HTTP.Host = r.Host
	}
	return nil
}
