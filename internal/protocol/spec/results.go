package spec

import (
	"slices"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// AsksForInput reports whether a result asks for its request to be sent again, with input.
func AsksForInput(result wire.Value) bool { return result.Get("resultType").Str() == InputRequired }

// ServerInfos returns what the result of initialize or server/discover says of
// the server, from each of the two places where that may stand.
func ServerInfos(hello wire.Value) []wire.Value {
	return slices.DeleteFunc([]wire.Value{hello.Get("serverInfo"), hello.Get("_meta", MetaServerInfo)},
		func(v wire.Value) bool {
			return !v.Exists()
		})
}
