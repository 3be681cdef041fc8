// Package fakemcp is a correct MCP server for tests, in every revision and on
// every transport, with hooks that change it in one place.
package fakemcp

import (
	"crypto/rand"
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Handler returns the whole response to a message, or nil for none.
type Handler func(*Request) wire.Map

// Server may be changed freely until it serves.
type Server struct {
	// Revisions are those that it serves, newest first.
	Revisions          []spec.Revision
	Info, Capabilities wire.Map
	Instructions       string

	Tools                         []Tool
	Resources, Templates, Prompts []wire.Map
	// PageSize, unless zero, cuts listings into pages.
	PageSize int
	// Methods serves well-formed requests and notifications.
	Methods map[string]Handler

	// Frame, if set, changes the text of each message. On stdio that includes the newline.
	Frame func(text string) string
	// Banner is written to stdout first.
	Banner string
	// Lingers keeps a stdio server running after its stdin has ended.
	Lingers bool
	// Streams answers every POSTed request with an SSE stream, also where JSON would do.
	Streams bool
	// NewSessionID names each legacy HTTP session. Nil issues none.
	NewSessionID func() string

	handle Handler
}

// New returns a dual-era server with two tools, a resource, a template and a prompt.
func New() *Server {
	s := &Server{
		Revisions: slices.Clone(spec.Revisions),
		Info:      wire.Map{"name": "fake", "version": "1.0.0"},
		Capabilities: wire.Map{"tools": wire.Map{}, "resources": wire.Map{}, "prompts": wire.Map{},
			"completions": wire.Map{}},
		Tools:     defaultTools(),
		Resources: []wire.Map{{"uri": "fake://notes/first", "name": "first", "mimeType": "text/plain"}},
		Templates: []wire.Map{{"uriTemplate": "fake://notes/{name}", "name": "note"}},
		Prompts: []wire.Map{{"name": "greet", "description": "Asks for a greeting.",
			"arguments": []wire.Map{{"name": "who", "required": true}}}},
		NewSessionID: rand.Text,
	}
	s.handle = s.dispatch
	s.Methods = map[string]Handler{
		"initialize": legacyOnly(s.initialize), "ping": legacyOnly(empty), "server/discover": s.discover,
		"tools/call": s.callTool, "resources/read": s.readResource, "prompts/get": s.getPrompt,
		"completion/complete": s.complete, "logging/setLevel": legacyOnly(s.setLevel),
		"resources/subscribe": legacyOnly(s.subscribe), "resources/unsubscribe": legacyOnly(s.subscribe),
		"notifications/cancelled": cancel,
	}
	for _, list := range spec.Lists {
		s.Methods[list.Method] = s.list(list)
	}
	return s
}

// Legacy makes the server know nothing of the modern era.
func Legacy(s *Server) { s.Revisions = slices.DeleteFunc(s.Revisions, spec.Revision.IsModern) }

// Modern makes the server drop the legacy era.
func Modern(s *Server) { s.Revisions = slices.DeleteFunc(s.Revisions, spec.Revision.IsLegacy) }

// Around wraps the handling of everything that arrives: requests, notifications
// and what is malformed or not JSON. What next returns is the caller's own
// copy, in which objects are wire.Map and arrays []any.
func (s *Server) Around(hook func(r *Request, next Handler) wire.Map) {
	next := s.handle
	s.handle = func(r *Request) wire.Map { return hook(r, next) }
}

// Edit changes each response to a method, or with "" to any.
func (s *Server) Edit(method string, edit func(r *Request, response wire.Map)) {
	s.Around(func(r *Request, next Handler) wire.Map {
		response := next(r)
		if response != nil && (method == "" || r.Method == method) {
			edit(r, response)
		}
		return response
	})
}

// EditResult changes each result of a method, or with "" of any.
func (s *Server) EditResult(method string, edit func(r *Request, result wire.Map)) {
	s.Edit(method, func(r *Request, response wire.Map) {
		if result, ok := response["result"].(wire.Map); ok {
			edit(r, result)
		}
	})
}

// Before runs something ahead of each message with a method, such as a notification.
func (s *Server) Before(method string, do func(r *Request)) {
	s.Around(func(r *Request, next Handler) wire.Map {
		if r.Method == method {
			do(r)
		}
		return next(r)
	})
}

// At returns the object at a path of keys and indexes in a response or result.
func At(m wire.Map, path ...any) wire.Map {
	var v any = m
	for _, step := range path {
		if index, ok := step.(int); ok {
			v = v.([]any)[index]
		} else {
			v = v.(wire.Map)[step.(string)]
		}
	}
	return v.(wire.Map)
}

func (s *Server) frame(text string) string {
	if s.Frame == nil {
		return text
	}
	return s.Frame(text)
}

func (s *Server) serves(r spec.Revision) bool { return slices.Contains(s.Revisions, r) }

func (s *Server) newestLegacy() spec.Revision {
	if at := slices.IndexFunc(s.Revisions, spec.Revision.IsLegacy); at >= 0 {
		return s.Revisions[at]
	}
	return ""
}

func (s *Server) declares(path ...string) bool {
	return wire.JSON(wire.Encode(s.Capabilities)).Has(path...)
}
