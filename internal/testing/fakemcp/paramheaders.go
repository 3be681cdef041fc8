package fakemcp

import (
	"cmp"
	"strings"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// ParamHeaders makes the server modern, with a tool whose required region and
// optional shard are repeated in headers.
func ParamHeaders(s *Server) {
	Modern(s)
	lookup := NewTool("get_weather", wire.Map{
		"region": wire.Map{"type": "string", "x-mcp-header": "Region"},
		"shard":  wire.Map{"type": "integer", "x-mcp-header": "Shard"},
	}, func(*Request, wire.Value) wire.Map { return Text("Sunny.") })
	At(lookup.Definition, "inputSchema")["required"] = []string{"region"}
	s.Tools = append(s.Tools, lookup)
	s.Intercept("tools/call", func(r *Request, next Handler) wire.Map {
		for _, name := range []string{"region", "shard"} {
			value, header := r.Params.Get("arguments", name), spec.HeaderParamPrefix+name
			sameNumber := value.Is(wire.Number) && strings.TrimSuffix(r.Header.Get(header), ".0") == value.Raw()
			if r.Header != nil && (value.Is(wire.String) || value.Is(wire.Number)) && !sameNumber &&
				!HeaderIs(r.Header, header, cmp.Or(value.Str(), value.Raw())) {
				return r.Fail(spec.CodeHeaderMismatch, "Header mismatch")
			}
		}
		return next(r)
	})
}
