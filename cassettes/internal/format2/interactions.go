package format2

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/cassettes/internal/replay"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/noise"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// exchange is an HTTP request that got a response. go-vcr has no place for one that got none.
type exchange struct {
	send, response *evidence.Event
	chunks         []*evidence.Event
}

func exchangesOf(ev *evidence.ProbeEvidence) (all []*exchange) {
	bySeq := map[int]*exchange{}
	for i := range ev.Events {
		e := &ev.Events[i]
		switch x := bySeq[e.Ref]; {
		case e.Kind == evidence.Send && e.HTTP != nil && e.HTTP.Method != "":
			bySeq[e.Seq] = &exchange{send: e}
			all = append(all, bySeq[e.Seq])
		case x == nil:
		case e.Kind == evidence.Response && x.response == nil && e.HTTP != nil:
			x.response = e
		case e.Kind == evidence.Receive && x.response != nil:
			x.chunks = append(x.chunks, e)
		}
	}
	return slices.DeleteFunc(all, func(x *exchange) bool { return x.response == nil })
}

// playable picks the exchanges of a capture that a client may repeat: one for each distinct
// well-formed request, and all that the user wrote down, whose answers may depend on their order.
func playable(ev *evidence.ProbeEvidence, all []*exchange) []*exchange {
	written := replay.WrittenByUser(ev)
	var chosen []*exchange
	index := map[string]int{}
	for _, x := range all {
		if x.send.Irregular || !written[x.send.Probe] && len(paddingIn(x.send.Data)) > 0 {
			continue
		}
		key := x.key()
		switch at, seen := index[key]; {
		case seen && !chosen[at].accepted() && x.accepted():
			chosen[at] = x
		case !seen || written[x.send.Probe]:
			index[key], chosen = len(chosen), append(chosen, x)
		}
	}
	return chosen
}

func (x *exchange) accepted() bool { return x.response.HTTP.Status < http.StatusBadRequest }

// key is the same for two requests that the matcher for go-vcr cannot tell apart.
func (x *exchange) key() string {
	h := http.Header(x.send.HTTP.Header)
	parts := []string{x.send.HTTP.Method, x.send.HTTP.URL, x.send.HTTP.Host, h.Get("Origin"),
		fmt.Sprint(h.Get(spec.HeaderSession) != ""), replay.Identity(x.send.Data)}
	return strings.Join(append(parts, lists.Map(replay.MatchedHeaders, h.Get)...), "\x00")
}

// packInteractions returns the part of the file that go-vcr reads, and where each event's data lies in it, by Seq.
func packInteractions(ev *evidence.ProbeEvidence, varying varyingHeaders) ([]cassette.Interaction, map[int]*place) {
	all, places := exchangesOf(ev), map[int]*place{}
	if !ev.Recorded {
		all = playable(ev, all)
	}
	var interactions []cassette.Interaction
	for id, x := range all {
		body := strings.Join(lists.Map(x.chunks, func(e *evidence.Event) string { return e.Data }), "")
		if !needsBase64(x.send.Data) {
			places[x.send.Seq] = &place{requestWord, id, 0, len(x.send.Data)}
		}
		for offset, i, readable := 0, 0, !needsBase64(body); i < len(x.chunks) && readable; i++ {
			places[x.chunks[i].Seq] = &place{responseWord, id, offset, len(body)}
			offset += len(x.chunks[i].Data)
		}
		if ev.Recorded {
			interactions = append(interactions, x.asRecorded(id, body))
		} else {
			interactions = append(interactions, x.asCaptured(id, body, loopbackPort(ev.Target.URL), varying))
		}
	}
	return interactions, places
}

// asRecorded has all that go-vcr's own matcher compares.
func (x *exchange) asRecorded(id int, body string) cassette.Interaction {
	const proto = "HTTP/1.1"
	asked, status := x.send.HTTP, x.response.HTTP.Status
	host := asked.Host
	if u, err := url.Parse(asked.URL); err == nil {
		host = cmp.Or(host, u.Host)
	}
	return cassette.Interaction{
		ID: id,
		Request: cassette.Request{
			Proto: proto, ProtoMajor: 1, ProtoMinor: 1, ContentLength: int64(len(x.send.Data)),
			Method: asked.Method, URL: asked.URL, Host: host, Headers: asked.Header, Body: x.send.Data,
		},
		Response: cassette.Response{
			Proto: proto, ProtoMajor: 1, ProtoMinor: 1, ContentLength: int64(len(body)),
			Code: status, Status: statusLine(status), Headers: x.response.HTTP.Header, Body: body,
			Duration: x.response.At - x.send.At,
		},
	}
}

// unplayed are the headers that mean nothing without a connection.
var unplayed = []string{"Connection", "Keep-Alive", "User-Agent"}

// asCaptured leaves out what would differ in the next capture. The events still have it.
func (x *exchange) asCaptured(id int, body, port string, varying varyingHeaders) cassette.Interaction {
	withoutPort := func(s string) string {
		if port == "" {
			return s
		}
		return strings.ReplaceAll(s, ":"+port, "")
	}
	steady := func(header map[string][]string) http.Header {
		kept := http.Header{}
		for name, values := range header {
			if !varying.has(name) && !slices.Contains(unplayed, name) {
				kept[name] = lists.Map(values, withoutPort)
			}
		}
		return kept
	}
	asked, status := x.send.HTTP, x.response.HTTP.Status
	return cassette.Interaction{
		ID: id,
		Request: cassette.Request{Method: asked.Method, URL: withoutPort(asked.URL), Host: withoutPort(asked.Host),
			Headers: steady(asked.Header), Body: x.send.Data},
		Response: cassette.Response{ContentLength: -1, Code: status, Status: statusLine(status),
			Headers: steady(x.response.HTTP.Header), Body: body},
	}
}

// varyingHeaders remembers of each header's name whether its value differs between runs.
type varyingHeaders map[string]bool

// has leaves out the two ids that requests are matched by. A session's is redacted to a steady text.
func (v varyingHeaders) has(name string) bool {
	if _, known := v[name]; !known {
		v[name] = noise.VaryingHeader(name) && !strings.EqualFold(name, spec.HeaderSession) &&
			!strings.EqualFold(name, spec.HeaderLastEvent)
	}
	return v[name]
}

func statusLine(code int) string {
	return strings.TrimSpace(fmt.Sprint(code, " ", http.StatusText(code)))
}
