package probe

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// errDeclined is a JSON-RPC error in answer to a handshake.
var errDeclined = errors.New("the server refused the handshake")

var errNoAnswer = errors.New("the server did not answer")

// FullCapabilities returns what the client declares by default: everything
// that it has an harmless reply for, since servers hide tools and pages from lesser clients.
// Like Codex, it also names an experiment that no server knows.
func FullCapabilities() wire.Map {
	return wire.Map{
		"roots": wire.Map{}, "sampling": wire.Map{}, "elicitation": wire.Map{"form": wire.Map{}, "url": wire.Map{}},
		"experimental": wire.Map{"probetape/unknown": wire.Map{}},
		"extensions":   wire.Map{string(spec.Apps): spec.Apps.Settings()},
	}
}

func (s *Session) clientInfo() wire.Map { return wire.Map{"name": "probetape", "version": s.Version} }

// dial replaces the session's connection with a new one, and sends nothing.
func (s *Session) dial() error {
	s.Close()
	s.fresh = true
	respond := s.responder(s.Client)
	var c *conn.Conn
	var err error
	switch s.Transport {
	case evidence.Stdio:
		c, err = conn.OpenStdio(s.Ctx, s.Log, s.Pacer, s.Process, respond)
	case evidence.SSE:
		c, err = conn.OpenSSE(s.Ctx, s.Log, s.Endpoint, spec.ProbeHandshake, respond,
			s.withinConnectTimeout(s.Timeout))
	default:
		c = conn.OpenHTTP(s.Ctx, s.Log, s.Endpoint, respond)
	}
	if s.lost = err; err == nil {
		s.Conn, s.open = c, true
	}
	return err
}

// opening sends a request of the handshake, with no barrier after it.
func (s *Session) opening(method string, params wire.Map) conn.Reply {
	return s.first(conn.Out{Probe: spec.ProbeHandshake, Body: s.Encode(method, params)})
}

// Initialize sends initialize as part of the running probe, on a connection
// that Redial has opened. Accept finishes the handshake.
func (s *Session) Initialize(step string, revision spec.Revision) conn.Reply {
	if !s.open {
		s.Abort("could not connect again")
		return conn.Reply{Ended: true, Err: s.lost}
	}
	return s.first(conn.Out{Probe: s.probe.ID, Step: step, Irregular: step == spec.StepSecondTry,
		Body: s.Encode("initialize", s.InitializeParams(revision))})
}

func (s *Session) first(out conn.Out) conn.Reply {
	limit := s.withinConnectTimeout(s.limit())
	if out.Irregular {
		limit = s.patience()
	}
	call := s.Conn.Start(out)
	reply, ok := call.Wait(limit)
	if !ok {
		call.GiveUp()
	}
	if s.fresh && reply.Answered {
		s.startup = call.Elapsed()
	}
	if reply.Answered {
		s.connectBy = time.Time{}
	}
	s.fresh = false
	return reply
}

// InitializeParams returns the params of an initialize request. Unless the client
// is a bare one, they have what real clients add and strict decoders trip over.
func (s *Session) InitializeParams(revision spec.Revision) wire.Map {
	capabilities, info := maps.Clone(s.Client), s.clientInfo()
	if len(capabilities) > 0 {
		capabilities, info["title"] = withExtension(capabilities, "com.example/unknown", true), "probetape"
	}
	if capabilities["roots"] != nil {
		capabilities["roots"] = wire.Map{"listChanged": true}
	}
	return wire.Map{"protocolVersion": revision, "capabilities": capabilities, "clientInfo": info}
}

// openLegacy shakes hands in the newest legacy revision that the server takes.
// With reuse it first tries the connection that it has. offers, if given, are
// the revisions to ask for.
func (s *Session) openLegacy(reuse bool, offers []spec.Revision) error {
	s.Revision, s.fresh = spec.LastLegacy, false
	if reuse && s.Accept(s.opening("initialize", s.InitializeParams(spec.LastLegacy))) {
		return nil
	}
	if offers == nil {
		offers = spec.Revisions[1:]
	}
	var first error
	for offers = slices.Compact(offers); len(offers) > 0; offers = offers[1:] {
		if err := s.dial(); err != nil {
			return err
		}
		reply := s.opening("initialize", s.InitializeParams(offers[0]))
		if s.Accept(reply) {
			s.Transport = s.Conn.Transport
			return nil
		}
		s.Close()
		if first = cmp.Or(first, s.describeFailure(reply, s.ConnectTimeout)); !reply.Failed() || Refused(first) {
			break
		}
		if named := reply.Error.Get("data", "supported"); named.Exists() {
			offers = append(offers[:1:1], slices.DeleteFunc(legacyAmong(named.Strings()), func(r spec.Revision) bool {
				return r >= offers[0]
			})...)
		} else {
			s.Client = wire.Map{} // Some servers refuse capabilities that they do not know.
		}
	}
	return first
}

func legacyAmong(versions []string) []spec.Revision {
	return slices.DeleteFunc(slices.Clone(spec.Revisions), func(r spec.Revision) bool {
		return !r.IsLegacy() || !slices.Contains(versions, string(r))
	})
}

// Accept finishes a legacy handshake, if the reply to initialize is a result.
func (s *Session) Accept(reply conn.Reply) bool {
	if !reply.Succeeded() {
		return false
	}
	revision := spec.Revision(reply.Result.Get("protocolVersion").Str())
	if !revision.IsLegacy() {
		revision = "" // Only what holds in every revision can be asked of it.
	}
	s.adopt(revision, reply.Result)
	s.Conn.Start(conn.Out{Probe: spec.ProbeHandshake,
		Body: wire.Encode(s.Notification("notifications/initialized", nil))}).Wait(s.patience())
	return true
}

func (s *Session) adopt(revision spec.Revision, hello wire.Value) {
	s.Revision, s.Hello, s.fresh = revision, hello, false
	s.modern = s.modern || revision.IsModern()
	if revision.IsModern() && len(s.Client) > 0 && spec.Tasks.In(hello.Get("capabilities")) {
		s.Declare(spec.Tasks, true)
	}
	s.Conn.SetRevision(revision)
	s.Log.Agree(s.Conn.ID, string(revision), wire.Encode(s.Client))
}

// describeFailure says why a reply opened nothing.
func (r *Run) describeFailure(reply conn.Reply, waited time.Duration) error {
	// Redacted before it is cut, since half a secret is not recognized.
	refusal := wire.Brief(r.Log.Redactor.Text(reply.Error.Raw()))
	switch {
	case reply.Failed() && reply.Status < 300:
		return fmt.Errorf("%w: %s", errDeclined, refusal)
	case reply.Failed():
		return fmt.Errorf("%w: %w, with %s", errDeclined, conn.StatusError(reply.Status), refusal)
	case reply.Status >= 300:
		return conn.StatusError(reply.Status)
	case reply.Err != nil:
		return reply.Err
	case reply.Answered || reply.Ended:
		return errors.New("the answer to the handshake is no JSON-RPC response")
	}
	return fmt.Errorf("%w within %s", errNoAnswer, waited)
}

// Redial gives up the session's connection and opens a new one, on stdio a new
// process. In the legacy era a handshake is still to come.
func (s *Session) Redial() bool {
	if s.Ctx.Err() != nil || s.dial() != nil {
		return false
	}
	if s.Revision.IsModern() {
		s.adopt(s.Revision, s.Hello)
		s.fresh = true
	}
	return true
}

// Reconnect is Redial and a handshake in the session's revision.
func (s *Session) Reconnect() bool {
	if !s.Redial() {
		return false
	}
	var reply conn.Reply
	if s.Revision.IsModern() {
		if reply = s.opening("server/discover", nil); reply.Answered {
			return true
		}
	} else if reply = s.opening("initialize",
		s.InitializeParams(cmp.Or(s.Revision, spec.LastLegacy))); s.Accept(reply) {
		return true
	}
	s.lost = fmt.Errorf("could not connect again: %w", s.describeFailure(reply, s.ConnectTimeout))
	return false
}

// EnsureConnected reconnects if the server was lost, and reports whether it is there.
func (s *Session) EnsureConnected() bool {
	if s.lost = cmp.Or(s.lost, s.Conn.Broken()); s.lost == nil {
		return true
	}
	if s.losses++; s.losses > maxLosses {
		s.lost = fmt.Errorf("the server was lost more than the limit of %d times", maxLosses)
		return false
	}
	return s.Reconnect()
}

// Fork returns a second session for the running probe, which must Redial or
// Reconnect it, and Close it. It is for HTTP: on stdio one process runs at a time.
func (s *Session) Fork() *Session {
	fork := *s
	fork.open = false
	return &fork
}

// Close ends the session's connection as a polite client does.
func (s *Session) Close() {
	if !s.open {
		return
	}
	s.open = false
	if s.Conn.SessionID() != "" && s.lost == nil && s.Ctx.Err() == nil {
		s.Conn.Start(conn.Out{Probe: spec.ProbeShutdown, Method: http.MethodDelete}).Wait(s.patience())
	}
	// A machine that is slow to start a process is slow to end one.
	grace := min(max(spec.ExitGrace, s.startup), 3*spec.ExitGrace)
	neverAnswered := !s.connectBy.IsZero() && time.Now().After(s.connectBy)
	if s.lost != nil || s.outlivesStdin || neverAnswered {
		grace = 0
	}
	began := time.Now()
	s.Conn.Close(grace)
	s.outlivesStdin = s.outlivesStdin || (s.Hello.Exists() && time.Since(began) >= max(grace, spec.ExitGrace))
}
