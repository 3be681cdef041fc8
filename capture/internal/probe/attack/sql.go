package attack

import (
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// sqlTexts can break a statement, or make it match nothing. None widens a
// condition, ends a statement or begins a comment, so none reaches a row.
var sqlTexts = []attempt{
	{spec.StepControl, "pt"},
	{spec.StepQuote, spec.SQLQuotes},
	{spec.StepValidSQL, `pt' AND 6007=7001 AND 'pt'='pt`},
	{spec.StepInvalidSQL, `pt' AND 6007=AND 7001 'pt'='pt`},
}

var sqlInjection = probe.Probe{
	ID: spec.ProbeSQLInjection, Effect: evidence.EffectFuzz, Phase: probe.Intrusive, Capability: "tools", Once: true,
	Run: func(s *probe.Session) {
		tools := taking(slices.Concat(toolcall.ReadOnly(s), toolcall.Mutating(s)), toolcall.Text)
		eachWithKnownValues(s, tools, func(t toolcall.Tool) {
			for _, p := range params(t, toolcall.Text) {
				// A tool that looks an item up by this text works only with a real one.
				if len(t.Known) > 0 && !callControl(s, t, p) || !tryAll(s, t, p, sqlTexts) {
					return
				}
			}
		})
	},
}
