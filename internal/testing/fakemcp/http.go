package fakemcp

import (
	"encoding/base64"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// streamable is the Streamable HTTP endpoint.
type streamable struct {
	*Server
	sessions sync.Map // by id
}

// Handler serves Streamable HTTP at /mcp.
func (s *Server) Handler() http.Handler {
	h := &streamable{Server: s}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /mcp", h.post)
	mux.HandleFunc("GET /mcp", h.get)
	mux.HandleFunc("DELETE /mcp", h.end)
	return localOnly(mux)
}

// localOnly refuses what a page on another site, or a rebound name, would send.
func localOnly(next http.Handler) http.Handler {
	local := func(address string) bool {
		u, err := url.Parse(address)
		return err == nil && slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, u.Hostname())
	}
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if origin := req.Header.Get("Origin"); !local("//"+req.Host) || origin != "" && !local(origin) {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, req)
	})
}

func (h *streamable) end(w http.ResponseWriter, req *http.Request) {
	id := req.Header.Get(spec.HeaderSession)
	if id == "" || h.newestLegacy() == "" || h.NewSessionID == nil {
		w.WriteHeader(http.StatusMethodNotAllowed)
	} else if _, known := h.sessions.LoadAndDelete(id); !known {
		w.WriteHeader(http.StatusNotFound)
	}
}

// get resumes a stream, or opens one for a server that has changes to tell of.
func (h *streamable) get(w http.ResponseWriter, req *http.Request) {
	found, known := h.sessions.Load(req.Header.Get(spec.HeaderSession))
	last := req.Header.Get(spec.HeaderLastEvent)
	if !known || last == "" && !h.declares("tools", "listChanged") {
		w.WriteHeader(http.StatusMethodNotAllowed)
		return
	}
	streams := streamsOf(found.(*Session))
	out := &answer{w: w, server: h.Server}
	out.write("")
	if last != "" {
		out.write(streams.after(last))
		return
	}
	defer out.finish(http.StatusOK, "")
	defer streams.open(out)()
	<-req.Context().Done()
}

func (h *streamable) post(w http.ResponseWriter, req *http.Request) {
	data, _ := io.ReadAll(req.Body)
	out := &answer{w: w, server: h.Server}
	base := Request{Ctx: req.Context(), Header: req.Header, Session: newSession(), send: out.event, detach: func() {}}
	base.Message = wire.ReadMessage(wire.JSON(string(data)))
	modern := h.isModern(&base)
	if status, refusal := h.admit(&base, modern); refusal != nil {
		out.finish(status, wire.Encode(refusal))
		return
	}
	if req.Header.Get(spec.HeaderSession) != "" && req.Header.Get(spec.HeaderVersion) == string(spec.Rev20251125) {
		out.kept = streamsOf(base.Session).begin()
	}
	if base.Method == "initialize" && !modern && h.NewSessionID != nil && h.newestLegacy() != "" {
		id := h.NewSessionID()
		h.sessions.Store(id, base.Session)
		w.Header().Set(spec.HeaderSession, id)
	}
	response := h.receive(base, string(data))
	status := http.StatusOK
	switch code := wire.ReadMessage(wire.JSON(response)).Code(); {
	case response == "":
		status = http.StatusAccepted
	case modern && code == spec.CodeMethodNotFound:
		status = http.StatusNotFound
	case code == spec.CodeParse, code == spec.CodeInvalidRequest, code == spec.CodeUnsupportedVersion,
		modern && slices.Contains([]int{spec.CodeInvalidParams, spec.CodeMissingCapability, spec.CodeHeaderMismatch},
			code):
		status = http.StatusBadRequest
	}
	out.finish(status, response)
}

// admit checks the headers, and finds a legacy request's session.
func (h *streamable) admit(r *Request, modern bool) (status int, refusal wire.Map) {
	version, id := r.Header.Get(spec.HeaderVersion), r.Header.Get(spec.HeaderSession)
	switch {
	case modern:
		if r.IsRequest() && !headersMatch(r) {
			return http.StatusBadRequest, r.Fail(spec.CodeHeaderMismatch, "Header mismatch")
		}
	case version != "" && !h.serves(spec.Revision(version)):
		if h.serves(spec.Modern) {
			return http.StatusBadRequest, h.unsupported(r, version)
		}
		return http.StatusBadRequest, r.Fail(spec.CodeInvalidRequest, "Unsupported protocol version")
	case r.Method == "initialize":
	case h.NewSessionID == nil:
		r.Session.revision = max(spec.Revision(version), spec.Rev20250326)
	case id == "":
		return http.StatusBadRequest, r.Fail(spec.CodeInvalidRequest, "Mcp-Session-Id is required")
	default:
		session, known := h.sessions.Load(id)
		if !known {
			return http.StatusNotFound, r.Fail(spec.CodeInvalidRequest, "Session not found")
		}
		r.Session = session.(*Session)
	}
	return 0, nil
}

func headersMatch(r *Request) bool {
	version := r.Params.Get("_meta", spec.MetaVersion)
	name := r.Params.Get(map[string]string{"tools/call": "name", "prompts/get": "name", "resources/read": "uri",
		"tasks/get": "taskId", "tasks/update": "taskId", "tasks/cancel": "taskId"}[r.Method])
	return (!version.Exists() || r.Header.Get(spec.HeaderVersion) == version.Str()) &&
		r.Header.Get(spec.HeaderMethod) == r.Method &&
		(!name.Is(wire.String) || HeaderIs(r.Header, spec.HeaderName, name.Str()))
}

// HeaderIs reports whether a routing header is present, well formed and means a value.
func HeaderIs(h http.Header, name, value string) bool {
	sent := h.Get(name)
	if inner, wrapped := strings.CutPrefix(sent, "=?base64?"); wrapped && strings.HasSuffix(inner, "?=") {
		decoded, err := base64.StdEncoding.DecodeString(strings.TrimSuffix(inner, "?="))
		return err == nil && string(decoded) == value
	}
	return len(h.Values(name)) > 0 && sent == value && !strings.ContainsFunc(sent, func(c rune) bool { return c > '~' })
}
