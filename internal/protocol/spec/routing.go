package spec

import (
	"slices"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// NameParam returns the param of a modern request that the Mcp-Name header repeats, or "".
func NameParam(method string) string {
	if slices.Contains(TaskMethods, method) {
		return "taskId"
	}
	return map[string]string{"tools/call": "name", "prompts/get": "name", "resources/read": "uri"}[method]
}

// RoutingName returns the value of that header, which is empty if the param is missing.
// It reports false for a method without one, and for params of the wrong type.
func RoutingName(request wire.Message) (string, bool) {
	key := NameParam(request.Method)
	name := request.Params.Get(key)
	return name.Str(), key != "" && request.Params.Is(wire.Object) && (name.Kind() <= wire.Null || name.Is(wire.String))
}
