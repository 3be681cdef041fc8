package fakemcp

import (
	"context"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// receive serves one text, and returns the text of its response, if any. base
// holds what the transport knows.
func (s *Server) receive(base Request, text string) string {
	base.Session.locked(func() { base.Revision, base.Client = base.Session.revision, base.Session.client })
	body := wire.JSON(text)
	if !body.Is(wire.Array) || body.Len() == 0 || base.Revision != spec.Rev20250326 {
		if response := s.serve(base, body); response != nil {
			return wire.Encode(response)
		}
		return ""
	}
	var responses []wire.Map
	for _, item := range body.Items() {
		if response := s.serve(base, item); response != nil {
			responses = append(responses, response)
		}
	}
	if responses == nil {
		return ""
	}
	return wire.Encode(responses)
}

func (s *Server) serve(r Request, body wire.Value) wire.Map {
	r.Message = wire.ReadMessage(body)
	if s.isModern(&r) {
		r.Revision, r.Client = spec.Modern, r.Params.Get("_meta", spec.MetaCapabilities)
	}
	if r.IsRequest() {
		var stop func()
		r.Ctx, stop = context.WithCancel(r.Ctx)
		r.Session.locked(func() { r.Session.running[wire.IDKey(r.ID)] = stop })
		defer stop()
	}
	return s.handle(&r)
}

func enveloped(m wire.Message) bool {
	return m.Params.Has("_meta", spec.MetaVersion) || m.Params.Has("_meta", spec.MetaCapabilities)
}

func (s *Server) isModern(r *Request) bool {
	opening := r.Method == "initialize" || r.Method == "ping" && s.newestLegacy() != ""
	return s.serves(spec.Modern) && (enveloped(r.Message) || r.Header.Get(spec.HeaderVersion) == string(spec.Modern) ||
		r.Header == nil && r.Revision == "" && !opening)
}

// dispatch is the innermost Handler.
func (s *Server) dispatch(r *Request) wire.Map {
	response := s.route(r)
	if response == nil || r.Ctx.Err() != nil {
		return nil
	}
	response = wire.JSON(wire.Encode(response)).Decode().(wire.Map)
	if result, ok := response["result"].(wire.Map); ok && r.Revision.IsModern() {
		s.addModernFields(r, result)
	}
	return response
}

func (s *Server) route(r *Request) wire.Map {
	handler := s.Methods[r.Method]
	switch {
	case !r.JSON.Exists():
		return r.Fail(spec.CodeParse, "Parse error")
	case r.Message.Result.Exists() || r.Error.Exists():
		r.Session.locked(func() {
			if waiting := r.Session.waiting[r.ID.Str()]; waiting != nil {
				waiting <- r.Message
				delete(r.Session.waiting, r.ID.Str())
			}
		})
		return nil
	case r.JSON.Get("jsonrpc").Str() != "2.0", r.Method == "", r.ID.Exists() && !r.ID.Is(wire.String) &&
		!r.ID.IsInteger():
		return r.Fail(spec.CodeInvalidRequest, "Invalid request")
	case r.IsNotification():
		if handler != nil && strings.HasPrefix(r.Method, "notifications/") {
			handler(r)
		}
		return nil
	}
	if refusal := s.checkEnvelope(r); refusal != nil {
		return refusal
	}
	if handler == nil {
		return NotFound(r)
	}
	return handler(r)
}

// NotFound answers that there is no such method.
func NotFound(r *Request) wire.Map { return r.Fail(spec.CodeMethodNotFound, "Method not found") }

func (s *Server) checkEnvelope(r *Request) wire.Map {
	meta := r.Params.Get("_meta")
	switch version, level := meta.Get(spec.MetaVersion), meta.Get(spec.MetaLogLevel); {
	case !r.Revision.IsModern():
		return nil
	case !version.Is(wire.String) || !r.Client.Is(wire.Object):
		return r.Fail(spec.CodeInvalidParams, "_meta needs protocolVersion and clientCapabilities")
	case version.Str() != string(spec.Modern):
		return s.unsupported(r, version.Str())
	case level.Exists() && !slices.Contains(spec.LogLevels, level.Str()):
		return r.Fail(spec.CodeInvalidParams, "Unknown log level")
	}
	return nil
}

func (s *Server) unsupported(r *Request, requested string) wire.Map {
	return r.Fail(spec.CodeUnsupportedVersion, "Unsupported protocol version",
		wire.Map{"supported": s.Revisions, "requested": requested})
}

// addModernFields adds what every modern result carries, where the handler has not.
func (s *Server) addModernFields(r *Request, result wire.Map) {
	fill := func(m wire.Map, key string, value any) {
		if _, set := m[key]; !set {
			m[key] = value
		}
	}
	fill(result, "resultType", "complete")
	fill(result, "_meta", wire.Map{})
	fill(At(result, "_meta"), spec.MetaServerInfo, wire.JSON(wire.Encode(s.Info)).Decode())
	cached := r.Method == "server/discover" || r.Method == "resources/read" || strings.HasSuffix(r.Method, "/list")
	if cached && result["resultType"] == "complete" {
		fill(result, "ttlMs", 60000)
		fill(result, "cacheScope", "public")
	}
}
