package replay

import (
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"net/url"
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
	*script
	opts Options
	// sessionless takes the requests that name no session.
	sessionless *webSession

	mu       sync.Mutex
	sessions map[string]*webSession
	channels map[string]*channel // of HTTP+SSE
}

// Handler serves a cassette by Streamable HTTP, and one of HTTP+SSE also by that.
func Handler(ev *evidence.ProbeEvidence, opts Options) (http.Handler, error) {
	s, err := newScript(ev, evidence.HTTP)
	if err != nil {
		return nil, err
	}
	sessionless := newWebSession(s, opts)
	sessionless.end = func() {} // These requests have no session to lose.
	if !s.verbatim {
		sessionless.sessionState.stage = spoken // They are like those to a process that is running.
	}
	return &server{script: s, opts: opts, sessionless: sessionless, sessions: map[string]*webSession{},
		channels: map[string]*channel{}}, nil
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
		_, _ = io.WriteString(w, s.rehome(fetched.HTTP.Body, r))
	case strings.HasPrefix(r.URL.Path, "/.well-known/"):
		http.NotFound(w, r)
	case s.ev.Target.Transport == evidence.SSE && (atRecordedPath || r.URL.Query().Has(channelParameter)):
		s.serveSSE(w, r, string(body))
	default:
		s.serveStreamable(w, r, readRequest(string(body)))
	}
}

func (s *server) serveStreamable(w http.ResponseWriter, r *http.Request, req request) {
	if s.verbatim {
		req.method, req.host, req.header = r.Method, r.Host, r.Header
	}
	session := s.sessionOf(r)
	at, hung := session.state()
	// What a replay turns down by itself, it still answers as the server answered a probe.
	refusal, loosest := 0, sameIdentity
	if browser.Foreign(r) {
		refusal, loosest = http.StatusForbidden, sameManner
	} else if at.stage == ended || at.stage == unknown {
		refusal, loosest = http.StatusNotFound, sameManner
	}
	var found *recording
	if s.verbatim || (refusal == 0 && r.Method == http.MethodPost) {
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
		s.answerMiss(w, req)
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
		session = newWebSession(s.script, s.opts)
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
	s.sessions[id] = newWebSession(s.script, s.opts)
	return id, s.sessions[id]
}

func (s *server) answerMiss(w http.ResponseWriter, req request) {
	answer, reason := s.miss(req)
	if answer == "" {
		w.WriteHeader(http.StatusAccepted)
		return
	}
	s.opts.Missed(reason)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(s.statusFor(req, wire.ReadMessage(wire.JSON(answer))))
	_, _ = io.WriteString(w, answer)
}

// statusFor returns the HTTP status that goes with an answer which had none.
func (s *script) statusFor(req request, answer wire.Message) int {
	modern := era(req.messages[0]) != ""
	switch code := answer.Code(); {
	case !answer.Failed():
		return http.StatusOK
	case code == spec.CodeParse, code == spec.CodeInvalidRequest, modern && !s.servesModern:
		return http.StatusBadRequest
	case !modern, code == spec.CodeInternal:
		return http.StatusOK
	case code == spec.CodeMethodNotFound:
		return http.StatusNotFound
	}
	return http.StatusBadRequest
}
