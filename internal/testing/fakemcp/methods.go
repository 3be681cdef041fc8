package fakemcp

import (
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func legacyOnly(h Handler) Handler {
	return func(r *Request) wire.Map {
		if r.Revision.IsModern() {
			return NotFound(r)
		}
		return h(r)
	}
}

func empty(r *Request) wire.Map { return r.Result(wire.Map{}) }

func (s *Server) hello(result wire.Map) wire.Map {
	if result["capabilities"] = s.Capabilities; s.Instructions != "" {
		result["instructions"] = s.Instructions
	}
	return result
}

func (s *Server) initialize(r *Request) wire.Map {
	revision := spec.Revision(r.Params.Get("protocolVersion").Str())
	switch {
	case s.newestLegacy() == "":
		return s.unsupported(r, string(revision))
	case revision == "":
		return r.Fail(spec.CodeInvalidParams, "protocolVersion is required")
	case !revision.IsLegacy() || !s.serves(revision):
		revision = s.newestLegacy()
	}
	r.Revision = revision
	r.Session.locked(func() { r.Session.revision, r.Session.client = revision, r.Params.Get("capabilities") })
	return r.Result(s.hello(wire.Map{"protocolVersion": revision, "serverInfo": s.Info}))
}

func (s *Server) discover(r *Request) wire.Map {
	if !r.Revision.IsModern() {
		return NotFound(r)
	}
	return r.Result(s.hello(wire.Map{"supportedVersions": s.Revisions}))
}

func (s *Server) items(list spec.List) []wire.Map {
	items := []wire.Map{}
	if list != spec.Tools {
		return append(items, map[spec.List][]wire.Map{spec.Resources: s.Resources, spec.Templates: s.Templates,
			spec.Prompts: s.Prompts}[list]...)
	}
	for _, tool := range s.Tools {
		items = append(items, tool.Definition)
	}
	return items
}

func (s *Server) list(list spec.List) Handler {
	return func(r *Request) wire.Map {
		items, from := s.items(list), 0
		if len(items) == 0 && !s.declares(list.Capability) {
			return NotFound(r)
		}
		if cursor := r.Params.Get("cursor"); cursor.Exists() {
			if from, _ = strconv.Atoi(strings.TrimPrefix(cursor.Str(), "from-")); from <= 0 || from >= len(items) {
				return r.Fail(spec.CodeInvalidParams, "Unknown cursor")
			}
		}
		result := wire.Map{list.Field: items[from:]}
		if to := from + s.PageSize; s.PageSize > 0 && to < len(items) {
			result[list.Field], result["nextCursor"] = items[from:to], "from-"+strconv.Itoa(to)
		}
		return r.Result(result)
	}
}

func find(items []wire.Map, key string, value wire.Value) wire.Value {
	if at := slices.IndexFunc(items, func(item wire.Map) bool {
		return value.Is(wire.String) && item[key] == value.Str()
	}); at >= 0 {
		return wire.JSON(wire.Encode(items[at]))
	}
	return wire.Value{}
}

func (s *Server) readResource(r *Request) wire.Map {
	uri := r.Params.Get("uri")
	switch {
	case find(s.Resources, "uri", uri).Exists():
		return r.Result(wire.Map{"contents": []wire.Map{{"uri": uri, "mimeType": "text/plain", "text": "A note."}}})
	case !uri.Is(wire.String) || r.Revision.IsModern():
		return r.Fail(spec.CodeInvalidParams, "Resource not found")
	}
	return r.Fail(spec.CodeResourceNotFound, "Resource not found")
}

func (s *Server) getPrompt(r *Request) wire.Map {
	prompt := find(s.Prompts, "name", r.Params.Get("name"))
	if !prompt.Exists() {
		return r.Fail(spec.CodeInvalidParams, "Unknown prompt")
	}
	for _, argument := range prompt.Get("arguments").Items() {
		given := r.Params.Get("arguments", argument.Get("name").Str())
		if !given.Is(wire.String) && (given.Exists() || argument.Get("required").True()) {
			return r.Fail(spec.CodeInvalidParams, "An argument is missing or is no string")
		}
	}
	return r.Result(wire.Map{"messages": []wire.Map{{"role": "user",
		"content": wire.Map{"type": "text", "text": "Say hello."}}}})
}

func (s *Server) complete(r *Request) wire.Map {
	ref := r.Params.Get("ref")
	known := find(s.Prompts, "name", ref.Get("name")).Exists() ||
		find(s.Templates, "uriTemplate", ref.Get("uri")).Exists()
	switch {
	case !s.declares("completions"):
		return NotFound(r)
	case !known || !r.Params.Has("argument", "name"):
		return r.Fail(spec.CodeInvalidParams, "Unknown ref, or no argument")
	}
	return r.Result(wire.Map{"completion": wire.Map{"values": []string{"first"}}})
}

func (s *Server) setLevel(r *Request) wire.Map {
	switch {
	case !s.declares("logging"):
		return NotFound(r)
	case !slices.Contains(spec.LogLevels, r.Params.Get("level").Str()):
		return r.Fail(spec.CodeInvalidParams, "Unknown log level")
	}
	return empty(r)
}

func (s *Server) subscribe(r *Request) wire.Map {
	if !s.declares("resources", "subscribe") {
		return NotFound(r)
	}
	return empty(r)
}

func cancel(r *Request) wire.Map {
	r.Session.locked(func() {
		if stop := r.Session.running[wire.IDKey(r.Params.Get("requestId"))]; stop != nil {
			stop()
		}
	})
	return nil
}
