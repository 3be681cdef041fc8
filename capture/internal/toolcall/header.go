package toolcall

import (
	"net/http"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Mirrored returns the parameters that a client repeats in Mcp-Param headers.
// A tool whose annotations are not valid has none.
func (t Tool) Mirrored() []mcp.ParamHeaderBinding {
	if mcp.ValidateParamHeaderAnnotations(t.parsed()) != nil {
		return nil
	}
	return mcp.ExtractParamHeaderBindings(t.parsed())
}

func (t Tool) parsed() *mcp.Tool { return &mcp.Tool{RawInputSchema: []byte(wire.Encode(t.Schema()))} }

func (t Tool) paramHeaders(s *probe.Session, params wire.Map) http.Header {
	header := http.Header{}
	if s.Revision.IsModern() && s.Conn.Transport == evidence.HTTP && t.Mirrored() != nil {
		for name, value := range mcp.GenerateParamHeaders(t.parsed(), []byte(wire.Encode(params))) {
			header.Set(name, value)
		}
	}
	return header
}
