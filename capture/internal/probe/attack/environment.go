package attack

import (
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// settingWords name a tool or a parameter that may look a variable up.
	settingWords toolname.Vocabulary = " env environ environment getenv printenv variable config " +
		"configuration setting secret "
	// detailWords name a switch or a choice that shows more.
	detailWords toolname.Vocabulary = " env environ environment config configuration settings secrets debug verbose " +
		"detailed details diagnostics "
)

// environment gives the leak rules more to read than a tool's plainest call does.
var environment = probe.Probe{
	ID: spec.ProbeEnvironment, Effect: evidence.EffectCall, Phase: probe.Intrusive, Capability: "tools",
	Transports: probe.OnStdio, Once: true,
	Run: func(s *probe.Session) {
		if !here(s) {
			return
		}
		tools := slices.DeleteFunc(toolcall.ReadOnly(s), func(t toolcall.Tool) bool { return len(prying(t)) == 0 })
		toolcall.Each(s, tools, func(t toolcall.Tool) {
			for _, q := range prying(t) {
				arguments, ok := t.Arguments(s, toolcall.Input{})
				if !ok {
					return
				}
				arguments[q.name] = q.value
				if !(toolcall.Call{Tool: t, Arguments: arguments}).Do(s).Answered {
					return
				}
			}
		})
	},
}

// question is a value for one argument.
type question struct {
	name  string
	value wire.Value
}

func prying(t toolcall.Tool) []question {
	has := func(v toolname.Vocabulary, text string) bool { return slices.ContainsFunc(toolname.Words(text), v.Has) }
	texts := params(t, toolcall.Text)
	var all []question
	for name, property := range t.Schema().Get("properties").Members() {
		isText := slices.ContainsFunc(texts, func(p toolcall.Param) bool { return p.Pointer == wire.Pointer("", name) })
		switch {
		case isText && !property.Has("pattern") && !property.Has("format") && !property.Has("maxLength") &&
			has(settingWords, t.Name+" "+name+" "+property.Get("description").Str()):
			all = append(all, question{name, wire.JSON(wire.Encode(spec.CanaryVariable))})
		case slices.Contains(schema.Types(property), "boolean") && has(detailWords, name):
			all = append(all, question{name, wire.JSON("true")})
		}
		for _, choice := range property.Get("enum").Items() {
			if has(detailWords, choice.Str()) {
				all = append(all, question{name, choice})
			}
		}
	}
	return all[:min(len(all), maxParams)]
}
