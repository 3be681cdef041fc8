package replay

import (
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/system/browser"
)

// maxSessions bounds how many sessions one replay issues.
const maxSessions = 10_000

// server serves a script over HTTP, at any path.
type server struct {
	*run
	// sessionless takes the requests that name no session.
	sessionless *webSession

	mu       sync.Mutex
	sessions map[string]*webSession
	channels map[string]*channel // of HTTP+SSE
}

// newServer serves a cassette by Streamable HTTP, and one of HTTP+SSE also by that.
func newServer(r *run) *server {
	sessionless := newWebSession(r)
	sessionless.end = func() {} // These requests have no session to lose.
	if !r.sameTransport {
		sessionless.sessionState.stage = contacted // They are like those to a process that is running.
	}
	return &server{run: r, sessionless: sessionless, sessions: map[string]*webSession{},
		channels: map[string]*channel{}}
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
	if tooLong := new(http.MaxBytesError); errors.As(err, &tooLong) {
		http.Error(w, errLongRequest.Error(), http.StatusRequestEntityTooLarge)
		return
	} else if err != nil {
		return
	}
	recorded, _ := url.Parse(s.ev.Target.URL)
	atRecordedPath := recorded != nil && r.URL.Path == recorded.Path
	switch fetched := s.fetches[r.Method+" "+r.URL.Path]; {
	case fetched != nil && !atRecordedPath && !browser.Foreign(r):
		s.copyHead(w, r, fetched.HTTP)
		_, _ = io.WriteString(w, s.rewriteLinks(fetched.HTTP.Body, r))
	case strings.HasPrefix(r.URL.Path, "/.well-known/"):
		http.NotFound(w, r)
	case s.ev.Target.Transport == evidence.SSE && (atRecordedPath || r.URL.Query().Has(channelParameter)):
		s.serveSSE(w, r, string(body))
	default:
		s.serveStreamable(w, r, readRequest(string(body)))
	}
}

func (s *server) serveStreamable(w http.ResponseWriter, r *http.Request, req request) {
	if s.sameTransport {
		req.method, req.host, req.header = r.Method, r.Host, r.Header
	}
	session := s.sessionOf(r)
	at, hung := session.state()
	// What a replay refuses by itself, it still answers as the server answered a probe.
	refusal, loosest := 0, similar
	if browser.Foreign(r) {
		refusal, loosest = http.StatusForbidden, sameVariant
	} else if at.stage == ended || at.stage == unknown {
		refusal, loosest = http.StatusNotFound, sameVariant
	}
	if refusal == 0 && !hung && r.Method == http.MethodPost && s.intercept(w, r, session, req) {
		return
	}
	var found *recording
	if s.sameTransport || (refusal == 0 && r.Method == http.MethodPost) {
		found = session.match(req, loosest)
	}
	switch {
	case hung:
		<-r.Context().Done()
	case found != nil:
		s.answer(w, r, session, found, req)
	case refusal != 0:
		http.Error(w, http.StatusText(refusal), refusal)
	case r.Method == http.MethodPost:
		s.answerUnrecorded(w, r, session, req)
	case r.Method == http.MethodGet && session != s.sessionless:
		w.Header().Set("Content-Type", eventStream)
		w.WriteHeader(http.StatusOK)
		session.relay(r.Context(), flusher{w}, nil)
	case r.Method == http.MethodDelete && session != s.sessionless:
		session.end()
	default:
		w.Header().Set("Allow", http.MethodPost)
		w.WriteHeader(http.StatusMethodNotAllowed)
	}
}

func (s *server) sessionOf(r *http.Request) *webSession {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := r.Header.Get(spec.HeaderSession)
	if id == "" {
		return s.sessionless
	}
	session := s.sessions[id]
	if session == nil {
		session = newWebSession(s.run)
		session.sessionState.stage = unknown
	}
	return session
}

// issue begins a session and returns its id, which is empty past the limit.
func (s *server) issue() (string, *webSession) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.sessions) >= maxSessions {
		return "", nil
	}
	id := rand.Text()
	s.sessions[id] = newWebSession(s.run)
	return id, s.sessions[id]
}

// intercept deals with a request that is not for the cassette, and reports whether this was one.
func (s *server) intercept(w http.ResponseWriter, r *http.Request, session *webSession, req request) bool {
	if session.noteHandshake(req); session.answersLiveServer(req) {
		w.WriteHeader(http.StatusAccepted)
		return true
	}
	switch o := s.override(req); {
	case !sleep(r.Context(), o.delay):
	case o.fault == FaultHang:
		<-r.Context().Done()
	case o.fault == FaultDisconnect:
		panic(http.ErrAbortHandler)
	case o.fault == FaultRateLimit:
		refuseAsRateLimited(w, o.answer)
	case o.answer != "":
		writeJSON(w, http.StatusOK, o.answer)
	default:
		return false
	}
	return true
}

func writeJSON(w http.ResponseWriter, status int, body string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body)
}

func refuseAsRateLimited(w http.ResponseWriter, body string) {
	w.Header().Set("Retry-After", strconv.Itoa(retryAfterSeconds))
	writeJSON(w, http.StatusTooManyRequests, body)
}

func (s *server) answerUnrecorded(w http.ResponseWriter, r *http.Request, session *webSession, req request) {
	begun, streaming := false, false
	emit := func(text string) {
		m := wire.ReadMessages(wire.JSON(text))[0]
		if !begun && m.IsResponse() {
			writeJSON(w, s.statusFor(req, wire.ReadMessage(wire.JSON(text))), text)
		} else if !begun || streaming {
			w.Header().Set("Content-Type", eventStream)
			flusher{w}.write(sseMessage(text))
			streaming = true
		}
		begun = true
	}
	if s.forwards(req) {
		session.forward(req)(r.Context(), emit)
	} else if answer := s.unrecorded(req); answer != "" {
		emit(answer)
	}
	if !begun {
		w.WriteHeader(http.StatusAccepted)
	}
}

// statusFor returns the HTTP status that goes with an answer which had none.
func (s *script) statusFor(req request, answer wire.Message) int {
	modern := era(req.messages[0]) != ""
	switch code := answer.Code(); {
	case !answer.Failed():
		return http.StatusOK
	case code == spec.CodeParse, code == spec.CodeInvalidRequest, modern && !s.servesModern && !s.isEmpty():
		return http.StatusBadRequest
	case !modern, code == spec.CodeInternal:
		return http.StatusOK
	case code == spec.CodeMethodNotFound:
		return http.StatusNotFound
	}
	return http.StatusBadRequest
}
