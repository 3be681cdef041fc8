package capture

import (
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/capture/internal/proxy"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
)

// recording follows a recording's events, for what they show of the target and for the journal.
type recording struct {
	recorder *proxy.Recorder
	journal  func(*evidence.ProbeEvidence)

	mu       sync.Mutex
	head     evidence.ProbeEvidence
	seen     map[int]bool // connections
	answered bool
	finished bool
}

func newRecording(head *evidence.ProbeEvidence, recorder *proxy.Recorder,
	journal func(*evidence.ProbeEvidence)) *recording {
	if journal == nil {
		journal = func(*evidence.ProbeEvidence) {}
	}
	r := &recording{recorder: recorder, journal: journal, head: *head, seen: map[int]bool{}}
	recorder.OnEvent(r.follow)
	journal(head)
	return r
}

func (r *recording) follow(c evidence.Connection, e evidence.Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.finished {
		return
	}
	part := &evidence.ProbeEvidence{Events: []evidence.Event{e}}
	if !r.seen[c.ID] {
		r.seen[c.ID], part.Connections = true, []evidence.Connection{c}
	}
	if r.learn(c, e) {
		part.Target = r.head.Target
	}
	r.answered = r.answered || (e.Kind == evidence.Receive && c.Transport != evidence.Fetch)
	r.journal(part)
}

// learn reports whether an event changed the description of the target.
func (r *recording) learn(c evidence.Connection, e evidence.Event) (changed bool) {
	target := &r.head.Target
	if c.Transport == evidence.SSE && target.Transport != evidence.SSE && e.Kind == evidence.Receive &&
		wire.ReadSSE(e.Data).Name == "endpoint" {
		target.Transport, changed = evidence.SSE, true
	}
	for _, m := range e.Marks {
		name, inHeader := strings.CutPrefix(m.Place, "header:")
		if e.Kind == evidence.Send && inHeader && (m.Label == redact.LabelCredential || name == "Authorization") &&
			!slices.Contains(target.Credentials, name) {
			target.Credentials, changed = append(slices.Clip(target.Credentials), name), true
		}
	}
	return changed
}

// finish returns the whole recording. failure is why the proxy could not go on, if it could not.
func (r *recording) finish(failure error) *evidence.ProbeEvidence {
	ev := r.recorder.Log.Evidence()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.finished = true
	ev.Version, ev.Recorded, ev.Target, ev.Outcome = r.head.Version, true, r.head.Target, evidence.Complete
	switch stopped := r.recorder.Stopped(); {
	case stopped != nil:
		ev.Outcome, ev.Reason = evidence.Incomplete, "the recording stopped early: "+stopped.Error()
	case failure != nil:
		ev.Outcome, ev.Reason = evidence.Incomplete, r.recorder.Log.Redactor.Text(failure.Error())
		if !r.answered {
			ev.Outcome = evidence.Unreachable
		}
	case !slices.ContainsFunc(ev.Events, func(e evidence.Event) bool { return e.Kind == evidence.Send }):
		ev.Outcome, ev.Reason = evidence.Incomplete, "the client sent nothing"
	case !r.answered:
		ev.Outcome, ev.Reason = evidence.Unreachable, "the server never answered the client"
		if at := slices.IndexFunc(ev.Events, func(e evidence.Event) bool {
			return e.Kind == evidence.Failure || e.Kind == evidence.Exit
		}); at >= 0 {
			ev.Reason += " (" + ev.Events[at].Data + ")"
		}
	}
	return ev
}
