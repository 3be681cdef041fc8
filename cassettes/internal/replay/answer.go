package replay

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// answer plays a recording as the response to an HTTP request.
func (s *server) answer(w http.ResponseWriter, r *http.Request, session *webSession, found *recording, req request) {
	id := r.Header.Get(spec.HeaderSession)
	hadSession := found.HTTP.Header.Get(spec.HeaderSession) != ""
	if found.scope != "" && id == "" && (hadSession || !s.sameTransport) {
		if id, session = s.issue(); session == nil {
			http.Error(w, fmt.Sprintf("the replay has issued its limit of %d sessions", maxSessions),
				http.StatusServiceUnavailable)
			return
		}
	}
	if id != "" && (hadSession || found.scope != "") {
		w.Header().Set(spec.HeaderSession, id)
	}
	if session != s.sessionless {
		session.noteHandshake(req)
		session.advance(found)
	}
	out := response{server: s, flusher: flusher{w}, r: r, session: session, found: found, req: req}
	out.play()
	if at, _ := session.state(); at.stage == ended {
		session.end()
	}
}

// response is one HTTP response that is being written.
type response struct {
	*server
	flusher
	r       *http.Request
	session *webSession
	found   *recording
	req     request
}

func (o response) play() {
	ctx, found := o.r.Context(), o.found
	standalone := found.HTTP.Method == http.MethodGet && found.HTTP.IsStream()
	subscribed := found.Method == listen && !found.Refused()
	if subscribed {
		defer o.session.subscribe(found.Exchange)()
	}
	own := func(c playStep) bool { return c.action == write && (c.stream == nil || c.stream == found.Exchange) }
	p := found.playback(o.req, nil)
	emit := o.begin(&p, own, subscribed)
	p.emit = func(c playStep, text string) {
		if own(c) && emit != nil {
			emit(text)
		} else {
			o.session.sendOnStream(c, text)
		}
	}
	crash := o.session.play(ctx, p)

	_, hung := o.session.state()
	switch end := found.HTTP.End; {
	case crash != nil:
		o.session.end()
		panic(http.ErrAbortHandler)
	case subscribed && (end == nil || end.Kind == evidence.Close ||
		found.Answered() && !slices.ContainsFunc(found.steps, answers(found))):
		o.session.relay(ctx, o.flusher, found.Exchange)
	case standalone && (end == nil || end.Kind == evidence.Close ||
		len(found.HTTP.Messages) > 0 && o.r.Header.Get(spec.HeaderLastEvent) == ""):
		o.session.relay(ctx, o.flusher, nil)
	case o.sameTransport && end != nil && (end.Kind == evidence.Failure || end.Kind == evidence.Limit):
		panic(http.ErrAbortHandler)
	case hung, o.silent():
		<-ctx.Done()
	}
}

func answers(r *recording) func(playStep) bool {
	return func(c playStep) bool { return c.seq == r.Answers[0].Seq }
}

// silent reports whether the server left the client waiting.
func (o response) silent() bool {
	found := o.found
	if !o.sameTransport {
		return o.req.expectsAnswer() && found.Waiting() && !found.Irregular &&
			o.errorForHTTPFailure(found, o.req) == ""
	}
	closed := found.HTTP.End == nil || found.HTTP.End.Kind == evidence.Close
	return closed && (found.HTTP.Status == 0 || found.HTTP.IsStream() && found.Waiting())
}

// begin writes the head where it is known by now, and returns what writes the
// body. That is nil when the response has none.
func (o response) begin(p *playback, own func(playStep) bool, subscribed bool) func(string) {
	found := o.found
	if o.sameTransport {
		if head := found.HTTP.Response; head != nil {
			o.session.keepDelay(o.r.Context(), *p, head.At-p.began)
			p.began = head.At
			o.copyHead(o.ResponseWriter, o.r, found.HTTP)
		}
		if found.HTTP.IsStream() {
			o.write("")
		}
		return o.write
	}
	if answer := o.errorForHTTPFailure(found, o.req); answer != "" {
		p.steps = []playStep{{output: template{text: answer}}}
	}
	written := slices.DeleteFunc(slices.Clone(p.steps), func(c playStep) bool { return !own(c) })
	switch {
	case len(written) == 1 && !subscribed && (found.Answered() || found.HTTP.Status >= http.StatusBadRequest):
		return func(text string) {
			o.Header().Set("Content-Type", "application/json")
			o.WriteHeader(o.statusFor(o.req, wire.ReadMessage(wire.JSON(text))))
			o.write(text)
		}
	case len(written) == 0 && (found.Malformed || found.Irregular && o.req.expectsAnswer()):
		o.WriteHeader(http.StatusBadRequest)
	case !o.req.expectsAnswer():
		o.WriteHeader(http.StatusAccepted)
	default:
		o.Header().Set("Content-Type", eventStream)
		o.write("")
		return func(text string) { o.write(sseMessage(text)) }
	}
	return nil
}

// copyHead writes a recorded status and headers, less those that describe the
// old connection or the length and coding of the old bytes.
func (s *server) copyHead(w http.ResponseWriter, r *http.Request, h *view.HTTP) {
	stale := []string{"Connection", "Content-Encoding", "Content-Length", "Date", "Keep-Alive", "Trailer",
		"Transfer-Encoding", spec.HeaderSession}
	w.Header()["Content-Type"] = nil // Else one is guessed for a response that had none.
	for name, values := range h.Header {
		for _, value := range values {
			if !slices.Contains(stale, http.CanonicalHeaderKey(name)) {
				w.Header().Add(name, s.rewriteLinks(value, r))
			}
		}
	}
	status := h.Status
	if status < http.StatusOK || status > 999 {
		status = http.StatusBadGateway
	}
	w.WriteHeader(status)
}

// rewriteLinks points links at the replay, so that no client is led to the live server.
func (s *server) rewriteLinks(text string, r *http.Request) string {
	here := "http://" + r.Host
	return strings.ReplaceAll(text, cmp.Or(origin.Of(s.ev.Target.URL), here), here)
}
