package auth

import (
	"cmp"
	"maps"
	"net/http"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// await waits for an answer or a whole body, and of any other stream for its status.
func await(s *probe.Session, call *conn.Pending) conn.Reply {
	reply, inTime := call.Wait(s.Timeout)
	if !inTime {
		call.GiveUp()
	}
	if !reply.Answered {
		call.Close()
	}
	return reply
}

// visit comes as a stranger, with a header in place of the credential. It goes
// on from the handshake to a listing, since some servers guard only what
// follows the handshake. It returns the last reply, and whether that was served.
// If it was, it sends the further requests too.
func visit(s *probe.Session, id spec.Probe, step string, header http.Header, further ...wire.Map) (reply conn.Reply,
	admitted bool) {
	out := conn.Out{Probe: id, Step: step, Header: header, Anonymous: true, Irregular: true}
	if s.Transport == evidence.SSE {
		reply = visitStream(s, out)
		return reply, reply.Status == http.StatusOK
	}
	c := conn.OpenHTTP(s.Ctx, s.Log, s.Endpoint, nil)
	defer c.Close(0)
	send := func(message wire.Map) conn.Reply {
		out.Body = wire.Encode(message)
		return await(s, c.Start(out))
	}
	if s.Revision.IsModern() {
		reply = send(s.Message("server/discover", nil))
	} else {
		params := s.InitializeParams(cmp.Or(s.Revision, spec.LastLegacy))
		params["capabilities"] = wire.Map{}
		if reply = send(s.Message("initialize", params)); reply.Succeeded() {
			c.SetRevision(spec.Revision(reply.Result.Get("protocolVersion").Str()))
			send(s.Notification("notifications/initialized", nil))
		}
	}
	if reply.Succeeded() {
		reply = send(s.Message(firstListing(s, reply.Result), nil))
	}
	for _, request := range further {
		if reply.Succeeded() {
			send(request)
		}
	}
	if c.SessionID() != "" {
		out.Step, out.Method, out.Body = spec.StepTidy, http.MethodDelete, ""
		await(s, c.Start(out))
	}
	return reply, reply.Succeeded()
}

func firstListing(s *probe.Session, hello wire.Value) string {
	for _, list := range spec.Lists {
		if hello.Has("capabilities", list.Capability) {
			return list.Method
		}
	}
	return s.Trivial()
}

// visitStream asks for the stream with which the HTTP+SSE transport begins.
func visitStream(s *probe.Session, out conn.Out) conn.Reply {
	c := conn.OpenFetch(s.Ctx, s.Log, s.Endpoint)
	defer c.Close(0)
	header := http.Header{"Accept": {"text/event-stream"}}
	maps.Copy(header, s.Endpoint.Header)
	maps.Copy(header, out.Header)
	out.URL, out.Header = s.Endpoint.URL.String(), header
	return await(s, c.Start(out))
}
