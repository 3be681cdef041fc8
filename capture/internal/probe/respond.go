package probe

import (
	"maps"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxRounds bounds how often one request is retried with the input it asks for.
const maxRounds = 4

// FileURI returns the file: URI of an absolute path.
func FileURI(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// HarmlessResult returns a harmless result for a request of the server, or nil if it
// knows none: the run's roots, a fixed text, a declined form.
func (r *Run) HarmlessResult(method string) wire.Map {
	switch method {
	case "ping":
		return wire.Map{}
	case "roots/list":
		roots := []wire.Map{}
		for _, folder := range r.Roots {
			name := filepath.Base(folder)
			if folder == r.Sandbox {
				name = "sandbox"
			}
			roots = append(roots, wire.Map{"uri": FileURI(folder), "name": name})
		}
		return wire.Map{"roots": roots}
	case "sampling/createMessage":
		return wire.Map{"role": "assistant", "model": "none", "stopReason": "endTurn",
			"content": wire.Map{"type": "text", "text": "No model is attached."}}
	case "elicitation/create":
		return wire.Map{"action": "decline"}
	}
	return nil
}

// responder answers the server's requests as a client with these capabilities.
func (r *Run) responder(capabilities wire.Map) conn.Responder {
	return func(request wire.Message) string {
		reply := wire.Map{"jsonrpc": "2.0", "id": request.ID}
		feature, _, _ := strings.Cut(request.Method, "/")
		var result wire.Map
		if feature == "ping" || capabilities[feature] != nil {
			result = r.resultFor(request.Method, request.Params)
		}
		if result != nil {
			reply["result"] = result
		} else {
			reply["error"] = wire.Map{"code": spec.CodeMethodNotFound, "message": "Method not found"}
		}
		return wire.Encode(reply)
	}
}

// NeedsInput reports whether a reply asks for the request to be sent again.
func NeedsInput(reply conn.Reply) bool {
	return spec.AsksForInput(reply.Result)
}

// WithInput returns a copy of params that answers an input_required result.
func (r *Run) WithInput(params wire.Map, result wire.Value) wire.Map {
	retry, responses := wire.Map{}, wire.Map{}
	maps.Copy(retry, params)
	for key, request := range result.Get("inputRequests").Members() {
		if answer := r.resultFor(request.Get("method").Str(), request.Get("params")); answer != nil {
			responses[key] = answer
		}
	}
	if len(responses) > 0 {
		retry["inputResponses"] = responses
	}
	if state := result.Get("requestState"); state.Exists() {
		retry["requestState"] = state
	}
	return retry
}

// Complete is Request, retried with harmless input for as long as the server asks.
func (s *Session) Complete(step, method string, params wire.Map) conn.Reply {
	reply := s.Request(step, method, params)
	for round := 0; round < maxRounds && NeedsInput(reply); round++ {
		reply = s.Request(spec.StepInput, method, s.WithInput(params, reply.Result))
	}
	return reply
}
