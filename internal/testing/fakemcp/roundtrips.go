package fakemcp

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// AskingTool is the tool that RoundTrips adds.
const AskingTool = "get_greeting"

// RoundTrips makes the server modern, with a tool that asks for a name in a
// form and binds its requestState to the call's arguments.
func RoundTrips(s *Server) {
	Modern(s)
	s.Tools = append(s.Tools, NewTool(AskingTool, wire.Map{"text": wire.Map{"type": "string"}},
		func(*Request, wire.Value) wire.Map { return Text("Hello.") }))
	s.Intercept("tools/call", func(r *Request, next Handler) wire.Map {
		if r.Params.Get("name").Str() != AskingTool || !r.Params.Get("arguments", "text").Is(wire.String) {
			return next(r)
		}
		signature := hmac.New(sha256.New, []byte("a key of the test server"))
		signature.Write([]byte(r.Params.Get("arguments").Canonical()))
		state, answer := hex.EncodeToString(signature.Sum(nil)), r.Params.Get("inputResponses", "who")
		switch action := answer.Get("action").Str(); {
		case !r.Client.Has("elicitation"):
			return r.Fail(spec.CodeMissingCapability, "The tool needs elicitation",
				wire.Map{"requiredCapabilities": wire.Map{"elicitation": wire.Map{}}})
		case r.Params.Has("requestState") && r.Params.Get("requestState").Str() != state:
			return r.Fail(spec.CodeInvalidParams, "The requestState is not valid")
		case !answer.Exists():
			return r.Result(wire.Map{"resultType": "input_required", "requestState": state,
				"inputRequests": wire.Map{"who": nameForm()}})
		case action == "" || (action == "accept" && !answer.Get("content", "name").Is(wire.String)):
			return r.Fail(spec.CodeInvalidParams, "The response is not valid")
		}
		return next(r)
	})
}

func nameForm() wire.Map {
	return wire.Map{"method": "elicitation/create", "params": wire.Map{
		"message":         "Who is to be greeted?",
		"requestedSchema": wire.Map{"type": "object", "properties": wire.Map{"name": wire.Map{"type": "string"}}},
	}}
}
