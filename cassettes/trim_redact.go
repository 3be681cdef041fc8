package cassettes

import (
	"strings"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
)

// Redact returns a copy of the evidence without the given texts, as they are
// and JSON-escaped, URL-encoded or in base64. Each leaves a mark.
func Redact(ev *evidence.ProbeEvidence, texts ...string) *evidence.ProbeEvidence {
	r := redact.New()
	for _, c := range ev.Canaries {
		r.Keep(c.Value)
	}
	for _, text := range texts {
		if text != "" {
			r.Secret(redact.LabelText, text)
		}
	}
	clean := *ev
	clean.Seal, clean.Reason, clean.Commit, clean.Target = "", r.Text(ev.Reason), r.Text(ev.Commit), r.Target(ev.Target)
	clean.Target.Env, clean.Target.Credentials = lists.Map(ev.Target.Env, r.Text),
		lists.Map(ev.Target.Credentials, r.Text)
	clean.Target.Listener = r.Text(ev.Target.Listener)
	clean.Connections = lists.Map(ev.Connections, func(c evidence.Connection) evidence.Connection {
		c.ClientCapabilities = r.Text(c.ClientCapabilities)
		return c
	})
	clean.Probes = lists.Map(ev.Probes, func(run evidence.ProbeRun) evidence.ProbeRun {
		run.Reason = r.Text(run.Reason)
		return run
	})
	clean.Canaries = lists.Map(ev.Canaries, func(c evidence.Canary) evidence.Canary {
		c.Place, c.Value = r.Text(c.Place), r.Text(c.Value)
		return c
	})
	clean.Events = lists.Map(ev.Events, func(e evidence.Event) evidence.Event {
		e.Step = r.Text(e.Step)
		return redactHeaderNames(r, r.Event(e))
	})
	return &clean
}

func redactHeaderNames(r *redact.Redactor, e evidence.Event) evidence.Event {
	if e.HTTP == nil || len(e.HTTP.Header) == 0 {
		return e
	}
	head := *e.HTTP
	head.Header = map[string][]string{}
	for name, values := range e.HTTP.Header {
		head.Header[r.Text(name)] = values
	}
	e.HTTP, e.Marks = &head, lists.Map(e.Marks, func(m evidence.Mark) evidence.Mark {
		if name, inHeader := strings.CutPrefix(m.Place, "header:"); inHeader {
			m.Place = "header:" + r.Text(name)
		}
		return m
	})
	return e
}
