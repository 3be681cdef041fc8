package transcript

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func (r *reader) onStdio() bool { return r.current(evidence.Stdio).Transport == evidence.Stdio }

// httpRef returns the send that an event belongs to. On stdio there is none.
func (r *reader) httpRef() int {
	if r.onStdio() {
		return 0
	}
	return r.ref
}

func (r *reader) send(text string, irregular bool) {
	if r.onStdio() {
		r.add(evidence.Event{Kind: evidence.Send, Irregular: irregular, Data: data(text, "\n")})
		return
	}
	body := data(text, "")
	head := &evidence.HTTPHead{Method: http.MethodPost, URL: r.Evidence.Target.URL,
		Header: r.usualHeaders(wire.JSON(body))}
	r.add(evidence.Event{Kind: evidence.Send, Irregular: irregular, Data: body, HTTP: head})
}

func (r *reader) usualHeaders(message wire.Value) http.Header {
	header := http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	revision := spec.Revision(r.current(evidence.HTTP).Revision)
	if revision != "" && message.Get("method").Str() != "initialize" {
		header.Set(spec.HeaderVersion, string(revision))
	}
	if revision.IsModern() {
		header.Set(spec.HeaderMethod, message.Get("method").Str())
		if name := cmp.Or(message.Get("params", "name").Str(), message.Get("params", "uri").Str()); name != "" {
			header.Set(spec.HeaderName, name)
		}
	}
	if issued := r.response(func(e evidence.Event) bool {
		return e.HTTP.Header[spec.HeaderSession] != nil
	}); issued != nil {
		header[spec.HeaderSession] = issued.HTTP.Header[spec.HeaderSession]
	}
	return header
}

// response returns the current connection's first response that fits, or nil.
func (r *reader) response(fits func(evidence.Event) bool) *evidence.Event {
	at := slices.IndexFunc(r.Evidence.Events, func(e evidence.Event) bool {
		return e.Kind == evidence.Response && e.Conn == r.conn && fits(e)
	})
	if at < 0 {
		return nil
	}
	return &r.Evidence.Events[at]
}

func (r *reader) receive(text string) {
	if r.onStdio() {
		r.add(evidence.Event{Kind: evidence.Receive, Data: data(text, "\n")})
		return
	}
	text = data(text, "")
	switch head := r.response(func(e evidence.Event) bool { return e.Ref == r.ref }); {
	case head == nil:
		r.respond(http.StatusOK, "Content-Type: application/json")
	case wire.MediaType(http.Header(head.HTTP.Header).Get("Content-Type")) == "text/event-stream":
		text = "data: " + text + "\n\n"
	}
	r.add(evidence.Event{Kind: evidence.Receive, Ref: r.ref, Data: text})
}

func (r *reader) request(word, text string) {
	r.current(evidence.HTTP)
	head, body := readHead(text)
	name, irregular := strings.CutSuffix(word, "!")
	head.Method, head.URL = name, cmp.Or(head.URL, r.Evidence.Target.URL)
	head.Host = http.Header(head.Header).Get("Host")
	delete(head.Header, "Host")
	r.add(evidence.Event{Kind: evidence.Send, Irregular: irregular, Data: body, HTTP: head})
}

func (r *reader) respond(status int, text string) {
	head, body := readHead(text)
	head.Status = status
	r.add(evidence.Event{Kind: evidence.Response, Ref: r.ref, HTTP: head})
	if body != "" {
		r.add(evidence.Event{Kind: evidence.Receive, Ref: r.ref, Data: body})
	}
}

// readHead takes a field with no colon for a parameter of the header before it.
func readHead(text string) (head *evidence.HTTPHead, body string) {
	fields, body, _ := strings.Cut(text, "|")
	header, latest := http.Header{}, []string{""}
	head = &evidence.HTTPHead{Header: header}
	for field := range strings.SplitSeq(fields, ";") {
		field = strings.TrimSpace(field)
		switch name, value, found := strings.Cut(field, ":"); {
		case strings.HasPrefix(value, "//"):
			head.URL = field
		case found:
			header.Add(name, data(strings.TrimSpace(value), ""))
			latest = header.Values(name)
		case field != "":
			latest[len(latest)-1] += "; " + field
		}
	}
	return head, data(strings.TrimSpace(body), "")
}
