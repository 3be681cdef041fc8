package call

import (
	"encoding/base64"
	"net/http"
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func paramHeaders(s *probe.Session) {
	each(s, first(fewTools, toolcall.ReadOnly(s), func(t toolcall.Tool) bool {
		return t.Mirrored() != nil
	}), func(least toolcall.Call) {
		full, ok := least, false
		full.Step = spec.StepControl
		if full.Arguments, ok = full.Tool.Arguments(s, toolcall.Input{Optional: true}); !ok || !full.Once(s).Answered {
			return
		}
		tried := map[wire.Kind]bool{}
		for _, mirrored := range full.Tool.Mirrored() {
			if !wire.JSON(wire.Encode(least.Arguments)).Has(mirrored.Path...) && least.Step == "" {
				least.Step = spec.StepAbsent
				least.Once(s)
			}
			if value := wire.JSON(wire.Encode(full.Arguments)).Get(mirrored.Path...); value.Exists() &&
				!value.Is(wire.Null) && !tried[value.Kind()] {
				tried[value.Kind()] = true
				varyHeader(s, full, http.CanonicalHeaderKey(mirrored.HeaderName()), mirrored.Path, value)
			}
		}
	})
}

func varyHeader(s *probe.Session, c toolcall.Call, name string, path []string, value wire.Value) {
	send := func(c toolcall.Call, values ...string) {
		c.Header = http.Header{name: values}
		c.Once(s)
	}
	send(irregular(c, spec.StepMissing))
	switch value.Kind() {
	case wire.Bool:
		send(irregular(c, spec.StepMismatch), wire.Encode(!value.True()))
	case wire.Number:
		send(irregular(c, spec.StepMismatch), value.Raw()+"1")
		send(irregular(c, spec.StepDecimal), value.Raw()+".0")
	default:
		c.Step = spec.StepBase64
		send(c, "=?base64?"+base64.StdEncoding.EncodeToString([]byte(value.Str()))+"?=")
		send(irregular(c, spec.StepMismatch), "probetape-mismatch")

		const accented = "tést"
		pointer := ""
		for _, key := range path {
			pointer = wire.Pointer(pointer, key)
		}
		if slices.Contains(c.Tool.Params(), toolcall.Param{Pointer: pointer, Kind: toolcall.Text}) {
			c.Arguments, _ = c.Tool.Arguments(s,
				toolcall.Input{Optional: true, Texts: map[string]string{pointer: accented}})
			if c.Arguments != nil {
				send(irregular(c, spec.StepRawBytes), accented)
			}
		}
	}
}
