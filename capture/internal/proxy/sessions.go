package proxy

import (
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// connection is one of the log's. The zero value stands for traffic that is not recorded.
type connection struct {
	id        int
	transport evidence.Transport
}

// sessions sorts the requests of any number of clients into connections.
type sessions struct {
	recorder *Recorder
	path     string

	mu sync.Mutex
	// byID and byEndpoint know the sessions of Streamable HTTP and of HTTP+SSE.
	byID, byEndpoint map[string]connection
	// greeted is that of the latest accepted initialize. It takes the legacy
	// requests that name no session, as modern takes those of its era.
	greeted, modern, stray, fetch connection
}

func newSessions(recorder *Recorder, server *url.URL) *sessions {
	return &sessions{recorder: recorder, path: strings.TrimSuffix(server.Path, "/"), byID: map[string]connection{},
		byEndpoint: map[string]connection{}}
}

func (s *sessions) connect(c *connection, transport evidence.Transport) connection {
	if c.id == 0 {
		*c = connection{s.recorder.connect(transport), transport}
	}
	return *c
}

func (s *sessions) place(req *http.Request, m wire.Message) connection {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := req.Header.Get(spec.HeaderSession)
	posted, announced := s.byEndpoint[endpointKey(req.URL)]
	switch {
	case announced && req.Method == http.MethodPost:
		return posted
	case req.Method == http.MethodGet && strings.Contains(req.URL.Path, "/.well-known/"):
		return s.connect(&s.fetch, evidence.Fetch)
	case strings.TrimSuffix(req.URL.Path, "/") != s.path && !m.JSON.Has("jsonrpc") && id == "":
		return connection{} // It may be a login form, or a request for a token.
	case id != "":
		c := s.byID[id]
		s.byID[id] = s.connect(&c, evidence.HTTP)
		return c
	case m.Params.Has("_meta", spec.MetaVersion), spec.Revision(req.Header.Get(spec.HeaderVersion)).IsModern() &&
		m.Method != "initialize":
		return s.connect(&s.modern, evidence.HTTP)
	case m.Method == "initialize":
		return s.connect(&connection{}, evidence.HTTP)
	case s.greeted.id != 0:
		return s.greeted
	case req.Method == http.MethodGet:
		return s.connect(&connection{}, evidence.SSE)
	}
	return s.connect(&s.stray, evidence.HTTP)
}

// settle learns of a session from the response to initialize.
func (s *sessions) settle(c connection, request wire.Message, resp *http.Response) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if request.Method != "initialize" || c.transport != evidence.HTTP || resp.StatusCode/100 != 2 {
		return
	}
	if s.greeted = c; resp.Header.Get(spec.HeaderSession) != "" {
		s.byID[resp.Header.Get(spec.HeaderSession)] = c
	}
}

// announce learns where the client of an HTTP+SSE stream will post.
func (s *sessions) announce(c connection, stream *url.URL, endpoint string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if to, err := stream.Parse(endpoint); err == nil && c.id != 0 {
		s.byEndpoint[endpointKey(to)] = c
	}
}

// endpointKey is the query alone where there is one, since a client resolves a
// relative path against the proxy's URL.
func endpointKey(u *url.URL) string {
	if u.RawQuery != "" {
		return u.Query().Encode()
	}
	return u.Path
}
