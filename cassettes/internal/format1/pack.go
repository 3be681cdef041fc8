package format1

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/evidence"
)

// pack turns evidence into the document that stores it, without the seal.
func pack(ev *evidence.ProbeEvidence) *document {
	d := &document{Version: cassette.CassetteFormatVersion, Evidence: &body{
		Schema: schema, CapturedBy: ev.Version, CapturedAt: ev.CapturedAt, Commit: ev.Commit, Recorded: ev.Recorded,
		Trimmed: ev.Trimmed,
		Outcome: ev.Outcome, Reason: ev.Reason, Consent: ev.Consent,
		Target:      packTarget(ev.Target),
		Connections: lists.Map(ev.Connections, packConnection),
		Probes:      lists.Map(ev.Probes, func(p evidence.ProbeRun) probeRun { return probeRun(p) }),
		Canaries:    lists.Map(ev.Canaries, func(c evidence.Canary) canary { return canary(c) }),
		Events:      lists.Map(ev.Events, packEvent),
	}}
	d.packInteractions()
	return d
}

func packTarget(t evidence.Target) target {
	return target{t.Name, t.Transport, t.URL, t.Command, t.Env, t.Credentials, t.Elsewhere, t.Sandbox, t.Listener,
		lists.Map(t.Marks, packMark)}
}

func packConnection(c evidence.Connection) connection { return connection(c) }

func packEvent(e evidence.Event) event {
	return event{
		Seq: e.Seq, At: e.At, Conn: e.Conn, Kind: e.Kind, Ref: e.Ref, Probe: e.Probe, Step: e.Step,
		Irregular: e.Irregular,
		HTTP:      (*httpHead)(e.HTTP), Data: e.Data, Marks: lists.Map(e.Marks, packMark),
	}
}

func packMark(m evidence.Mark) mark {
	return mark{m.Label, m.Encoding, m.Place, m.Offset, m.Length, (*sessionFacts)(m.Session)}
}

// packInteractions moves each HTTP exchange that got a response out of the
// events. go-vcr has no place for one that got none.
func (d *document) packInteractions() {
	type exchange struct {
		send, response *event
		chunks         []*event
	}
	var all []*exchange
	bySeq := map[int]*exchange{}
	for i := range d.Evidence.Events {
		e := &d.Evidence.Events[i]
		switch x := bySeq[e.Ref]; {
		case e.Kind == evidence.Send && e.HTTP != nil && e.HTTP.Status == 0:
			bySeq[e.Seq] = &exchange{send: e}
			all = append(all, bySeq[e.Seq])
		case x == nil:
		case e.Kind == evidence.Response && x.response == nil && e.HTTP != nil &&
			e.HTTP.Method+e.HTTP.URL+e.HTTP.Host == "":
			x.response = e
		case e.Kind == evidence.Receive && x.response != nil:
			x.chunks = append(x.chunks, e)
		}
	}
	for _, x := range all {
		if x.response == nil {
			continue
		}
		parts := lists.Map(x.chunks, func(e *event) string { return e.Data })
		for _, e := range x.chunks {
			e.Bytes, e.Data = len(e.Data), ""
		}
		id := len(d.Interactions)
		d.Interactions = append(d.Interactions, newInteraction(id, x.send, x.response, strings.Join(parts, "")))
		x.send.Interaction, x.send.HTTP, x.send.Data = &id, nil, ""
		x.response.Interaction, x.response.HTTP = &id, nil
	}
}

func newInteraction(id int, send, response *event, responseBody string) cassette.Interaction {
	const proto = "HTTP/1.1"
	asked, status := send.HTTP, response.HTTP.Status
	return cassette.Interaction{
		ID: id,
		Request: cassette.Request{
			Proto: proto, ProtoMajor: 1, ProtoMinor: 1, ContentLength: int64(len(send.Data)),
			Method: asked.Method, URL: asked.URL, Host: cmp.Or(asked.Host, hostOf(asked.URL)), Headers: asked.Header,
			Body: send.Data,
		},
		Response: cassette.Response{
			Proto: proto, ProtoMajor: 1, ProtoMinor: 1, ContentLength: int64(len(responseBody)),
			Code: status, Status: strings.TrimSpace(fmt.Sprint(status, " ", http.StatusText(status))),
			Headers: response.HTTP.Header, Body: responseBody, Duration: response.At - send.At,
		},
	}
}

func hostOf(address string) string {
	if u, err := url.Parse(address); err == nil {
		return u.Host
	}
	return ""
}
