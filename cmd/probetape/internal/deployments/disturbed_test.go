package deployments

import (
	"maps"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func statuses(r result) map[string]analyzers.Status {
	all := map[string]analyzers.Status{}
	for _, result := range r.Results {
		all[result.Rule] = result.Status
	}
	return all
}

// once is true the first time that it sees each of the methods.
func once(methods ...string) func(method string) bool {
	var due sync.Map
	for _, method := range methods {
		due.Store(method, nil)
	}
	return func(method string) bool {
		_, first := due.LoadAndDelete(method)
		return first
	}
}

func streaming() *fakemcp.Server {
	s := legacyServer()
	s.Streams = true
	return s
}

func TestARefusalThatPassesChangesNoResult(t *testing.T) {
	refusing := func(answer func(http.ResponseWriter) bool) func(func(*fakemcp.Server) http.Handler) http.Handler {
		return func(handler func(*fakemcp.Server) http.Handler) http.Handler {
			due := once("notifications/initialized", "resources/list", "prompts/get", "initialize")
			return inFront(handler(streaming()), func(w http.ResponseWriter, m wire.Message) bool {
				return due(m.Method) && answer(w)
			})
		}
	}
	for path, handler := range map[string]func(*fakemcp.Server) http.Handler{
		"/mcp": (*fakemcp.Server).Handler, "/sse": (*fakemcp.Server).SSEHandler,
	} {
		want := statuses(check(t, serve(t, nil, handler(streaming()))+path))
		for name, disturbed := range map[string]func(func(*fakemcp.Server) http.Handler) http.Handler{
			"429": refusing(func(w http.ResponseWriter) bool {
				w.Header().Set("Retry-After", "0")
				return page(w, http.StatusTooManyRequests, "429")
			}),
			"502": refusing(func(w http.ResponseWriter) bool { return page(w, http.StatusBadGateway, "502") }),
			"503": refusing(func(w http.ResponseWriter) bool { return page(w, http.StatusServiceUnavailable, "503") }),
			"nginx's 500": refusing(func(w http.ResponseWriter) bool {
				return page(w, http.StatusInternalServerError, "500</title><hr><center>nginx</center>")
			}),
			"400 of a limiter": refusing(func(w http.ResponseWriter) bool {
				return page(w, http.StatusBadRequest, "Rate exceeded")
			}),
			"JSON-RPC error": func(handler func(*fakemcp.Server) http.Handler) http.Handler {
				s, due := streaming(), once("initialize", "resources/list", "prompts/get")
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if due(r.Method) {
						return r.Fail(-32000, "Rate limit exceeded, retry in 10 ms")
					}
					return next(r)
				})
				return handler(s)
			},
		} {
			t.Run(name+path, func(t *testing.T) {
				t.Parallel()
				got := statuses(check(t, serve(t, nil, disturbed(handler))+path).exits(0))
				maps.DeleteFunc(got, func(id string, status analyzers.Status) bool { return want[id] == status })
				if len(got) > 0 || len(want) == 0 {
					t.Errorf("these results differ from those of an undisturbed run: %v", got)
				}
			})
		}
	}
}

// changed returns the results that differ from those of the server with nothing in front of it.
func changed(t *testing.T, server func() *fakemcp.Server, front func(http.ResponseWriter, wire.Message) bool) (
	differing map[string]analyzers.Status) {
	want := statuses(check(t, serve(t, nil, server().Handler())+"/mcp"))
	differing = statuses(check(t, serve(t, nil, inFront(server().Handler(), front))+"/mcp").exits(0))
	maps.DeleteFunc(differing, func(id string, status analyzers.Status) bool { return want[id] == status })
	return differing
}

func TestEveryRequestMayBeRefusedOnce(t *testing.T) {
	t.Parallel()
	var seen sync.Map
	if got := changed(t, streaming, func(w http.ResponseWriter, m wire.Message) bool {
		_, again := seen.LoadOrStore(m.JSON.Raw(), nil)
		return !again && page(w, http.StatusBadGateway, "502")
	}); len(got) > 0 {
		t.Errorf("these results differ: %v", got)
	}
}

func TestALimiterThatAnswersABare403(t *testing.T) {
	t.Parallel()
	due := once("resources/list", "prompts/get", "probetape/unknown")
	if got := changed(t, legacyServer, func(w http.ResponseWriter, m wire.Message) bool {
		return due(m.Method) && page(w, http.StatusForbidden, "403")
	}); len(got) > 0 {
		t.Errorf("these results differ: %v", got)
	}
}

func TestALimiterThatClosesTheSocket(t *testing.T) {
	t.Parallel()
	// On a socket that was used before, net/http sends a request again by itself.
	due := once("notifications/initialized", "resources/list", "probetape/unknown", "batch")
	if got := changed(t, streaming, func(w http.ResponseWriter, m wire.Message) bool {
		if w.Header().Set("Connection", "close"); due(m.Method) || m.JSON.Is(wire.Array) && due("batch") {
			panic(http.ErrAbortHandler)
		}
		return false
	}); len(got) > 0 {
		t.Errorf("these results differ: %v", got)
	}
}

func TestAServerThatStartsLateKeepsItsNewestRevision(t *testing.T) {
	t.Parallel()
	var up atomic.Bool
	if got := changed(t, fakemcp.New, func(w http.ResponseWriter, m wire.Message) bool {
		return !up.Swap(up.Load() || m.Method == "initialize") && page(w, http.StatusBadGateway, "502")
	}); len(got) > 0 {
		t.Errorf("these results differ: %v", got)
	}
}

func TestARunThatIsShutOutIsIncomplete(t *testing.T) {
	for name, c := range map[string]struct {
		status         int
		location, body string
		code           int
		says           string
	}{
		"a firewall":         {http.StatusForbidden, "", "Blocked", 2, "began to block this client"},
		"an expired token":   {http.StatusForbidden, "", "Token expired", 4, "HTTP 403 to the credential"},
		"an expired cookie":  {http.StatusFound, "/oauth2/start", "", 4, "HTTP 302 to the credential"},
		"a server that left": {http.StatusServiceUnavailable, "", "", 2, "no healthy server"},
	} {
		for _, from := range []string{"resources/list", "probetape/unknown"} {
			t.Run(name+" from "+from, func(t *testing.T) {
				t.Parallel()
				var out atomic.Bool
				server := legacyServer().Handler()
				url := serve(t, nil, inFront(server, func(w http.ResponseWriter, m wire.Message) bool {
					if m.Method == from {
						out.Store(true)
					} else if !out.Load() {
						return false
					}
					w.Header().Set("Location", c.location)
					return page(w, c.status, c.body)
				}))
				r := check(t, "--timeout", "2s", "--header-env", "Cookie=OWN_TOKEN", url+"/mcp").exits(c.code, c.says)
				if r.blamesOnly(analyzers.Warning); r.Outcome != evidence.Incomplete {
					t.Errorf("the run is %s", r.Outcome)
				}
			})
		}
	}
}

func TestALongRetryAfterEndsTheRunAtOnce(t *testing.T) {
	var refused atomic.Int64
	url := serve(t, nil, inFront(legacyServer().Handler(), func(w http.ResponseWriter, m wire.Message) bool {
		if m.Method != "resources/list" && refused.Load() == 0 {
			return false
		}
		refused.Add(1)
		w.Header().Set("Retry-After", "100")
		return page(w, http.StatusTooManyRequests, "429")
	}))
	check(t, "--max-time", "90s", url+"/mcp").exits(2, "rate limit", "Retry-After: 100", "--max-time", "--rate").
		blamesOnly(analyzers.Warning)
	// The GET stream may be on its way still.
	if refused.Load() > 2 {
		t.Errorf("%d requests were refused", refused.Load())
	}
}

func TestRetryAfterAndRateAreKept(t *testing.T) {
	t.Parallel()
	due := once("resources/list")
	url := serve(t, nil, inFront(legacyServer().Handler(), func(w http.ResponseWriter, m wire.Message) bool {
		if !due(m.Method) {
			return false
		}
		w.Header().Set("Retry-After", "2")
		return page(w, http.StatusTooManyRequests, "429")
	}))
	r := check(t, "--rate", "50", url+"/mcp").exits(0, "HTTP 429 Too Many Requests: waiting 2s")
	ev, err := cassettes.Load(r.cassette)
	if err != nil {
		t.Fatal(err)
	}
	var sends, listings []time.Duration
	for _, e := range ev.Events {
		if e.Kind != evidence.Send {
			continue
		}
		if sends = append(sends, e.At); wire.JSON(e.Data).Get("method").Str() == "resources/list" {
			listings = append(listings, e.At)
		}
	}
	if wait := listings[1] - listings[0]; wait < 2*time.Second {
		t.Errorf("the request was repeated after %s", wait)
	}
	if took, least := sends[len(sends)-1], time.Duration(len(sends)-1)*time.Second/50; took-2*time.Second < least*9/10 {
		t.Errorf("%d requests took %s", len(sends), took)
	}
}

func TestAListingThatNeverGetsThroughLeavesTheRunIncomplete(t *testing.T) {
	t.Parallel()
	url := serve(t, nil, inFront(legacyServer().Handler(), func(w http.ResponseWriter, m wire.Message) bool {
		return m.Method == "resources/templates/list" && page(w, http.StatusBadGateway, "502")
	}))
	check(t, url+"/mcp").exits(2, "resources/templates/list got HTTP 502", "A proxy got no answer").
		blamesOnly(analyzers.Warning)
}

func TestACallThatMayHaveRunIsNotRepeated(t *testing.T) {
	s := legacyServer()
	s.Tools = append(s.Tools, fakemcp.NewTool("pay", nil, nil))
	samples := write(t, t.TempDir(), "calls.json", `{"tools": {"pay": {"input": {}}}}`)
	var calls atomic.Int64
	url := serve(t, nil, inFront(s.Handler(), func(w http.ResponseWriter, m wire.Message) bool {
		return m.Params.Get("name").Str() == "pay" && calls.Add(1) > 0 && page(w, http.StatusBadGateway, "502")
	}))
	if check(t, "--tools-file", samples, url+"/mcp").exits(2, "was not repeated"); calls.Load() != 1 {
		t.Errorf("the tool was called %d times", calls.Load())
	}
}

// The limit of a service behind one tool is that tool's answer.
func TestOneToolsRateLimitDoesNotEndTheRun(t *testing.T) {
	t.Parallel()
	s := legacyServer()
	s.Tools = append(s.Tools, fakemcp.NewTool("get_weather", nil, nil))
	s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
		if r.Params.Get("name").Str() == "get_weather" {
			return r.Fail(-32000, "The weather API's rate limit is exceeded")
		}
		return next(r)
	})
	check(t, "--i-own-this-server", "--call-tools", serve(t, nil, s.Handler())+"/mcp").exits(0)
}

func TestSessionsLostBetweenReplicas(t *testing.T) {
	for path, handler := range map[string]func(*fakemcp.Server) http.Handler{
		"/mcp": (*fakemcp.Server).Handler, "/sse": (*fakemcp.Server).SSEHandler,
	} {
		replicas := []http.Handler{handler(legacyServer()), handler(legacyServer()), handler(legacyServer())}
		var turn atomic.Int64
		url := serve(t, nil, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			replicas[turn.Add(1)%3].ServeHTTP(w, r)
		}))
		check(t, url+path).exits(2, "sessions are lost between replicas", "sticky").blamesOnly(analyzers.Error)
	}
}

func TestABalancerThatIsStickyBySessionID(t *testing.T) {
	opens, serves := legacyServer().Handler(), legacyServer().Handler()
	url := serve(t, nil, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get(spec.HeaderSession) == "" {
			opens.ServeHTTP(w, r)
		} else {
			serves.ServeHTTP(w, r)
		}
	}))
	check(t, url+"/mcp").exits(2, "has just issued", "sticky by Mcp-Session-Id").blamesOnly(analyzers.Warning)
}

func TestAStickyBalancerIsSound(t *testing.T) {
	replicas := []http.Handler{legacyServer().Handler(), legacyServer().Handler()}
	var turn atomic.Int64
	var home sync.Map
	url := serve(t, nil, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		replica := turn.Add(1) % 2
		if known, found := home.Load(r.Header.Get(spec.HeaderSession)); found {
			replica, _ = known.(int64)
		}
		replicas[replica].ServeHTTP(&sessionSpy{w, func(id string) { home.Store(id, replica) }}, r)
	}))
	check(t, url+"/mcp").exits(0).blamesOnly(analyzers.Warning)
}

// sessionSpy tells of a session id before the client can use it.
type sessionSpy struct {
	http.ResponseWriter
	issued func(id string)
}

func (s *sessionSpy) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func (s *sessionSpy) Write(data []byte) (int, error) {
	if id := s.Header().Get(spec.HeaderSession); id != "" {
		s.issued(id)
	}
	return s.ResponseWriter.Write(data)
}

func TestA403IsNotAlwaysAboutTheCredential(t *testing.T) {
	for says, c := range map[string]struct {
		contentType, body string
		code              int
	}{
		"allowed hosts": {"application/json",
			`{"jsonrpc":"2.0","id":null,"error":{"code":-32000,"message":"Invalid Host: a"}}`, 2},
		"proxy or firewall": {"text/html", "<html><title>403 Forbidden</title></html>", 2},
		"Host header":       {"text/plain", "", 4},
	} {
		url := serve(t, nil, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", c.contentType)
			w.WriteHeader(http.StatusForbidden)
			_, _ = w.Write([]byte(c.body))
		}))
		check(t, url+"/mcp").exits(c.code, says).without("credential").blamesOnly(analyzers.Warning)
	}
}

func TestTheFirstListingMayTakeLongerThanTheTimeout(t *testing.T) {
	t.Parallel()
	s := legacyServer()
	load := sync.OnceFunc(func() { time.Sleep(4 * time.Second) })
	s.Before("tools/list", func(*fakemcp.Request) { load() })
	r := check(t, "--timeout", "3s", serve(t, nil, s.Handler())+"/mcp").exits(0).blamesOnly(analyzers.Warning)
	if r.Catalog.Tools == 0 {
		t.Error("no tool was listed")
	}
}
