package basic

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	unknownName = spec.AbsentName
	unknownURI  = "probetape-missing://no/such/resource"
)

var completion = probe.Probe{
	ID: spec.ProbeCompletion, Phase: probe.Unusual,
	Run: func(s *probe.Session) {
		const method = "completion/complete"
		ask := func(ref wire.Map, argument string) wire.Map {
			return wire.Map{"ref": ref, "argument": wire.Map{"name": argument, "value": ""}}
		}
		unknown := ask(wire.Map{"type": "ref/prompt", "name": unknownName}, "a")
		var known []wire.Map
		for _, prompt := range s.Catalog[spec.Prompts] {
			if argument := prompt.Get("arguments").Index(0).Get("name").Str(); argument != "" && len(known) < 3 {
				known = append(known, ask(wire.Map{"type": "ref/prompt", "name": prompt.Get("name")}, argument))
			}
		}
		for _, template := range spread(s.Catalog[spec.Templates], 2) {
			_, rest, _ := strings.Cut(template.Get("uriTemplate").Str(), "{")
			if variable, _, closed := strings.Cut(rest, "}"); closed {
				known = append(known, ask(wire.Map{"type": "ref/resource", "uri": template.Get("uriTemplate")},
					strings.Trim(variable, "+#./;?&*")))
			}
		}
		if !s.Declares("completions") {
			s.Request(spec.StepUndeclared, method, append(known, unknown)[0])
			return
		}
		for _, params := range known {
			s.Request("", method, params)
		}
		s.Request(spec.StepUnknown, method, unknown)
		s.RequestIrregular(spec.StepMissing, method, wire.Map{"ref": append(known, unknown)[0]["ref"]})
		s.RequestIrregular(spec.StepMistyped, method, ask(wire.Map{"type": "ref/nothing"}, "a"))
	},
}

// logging asks for little and then for all, which is how it leaves the server.
var logging = probe.Probe{
	ID: spec.ProbeLogging, Phase: probe.Unusual, Capability: "logging",
	Run: func(s *probe.Session) {
		for _, level := range []string{"error", "loud", "debug"} {
			method, params := "logging/setLevel", wire.Map{"level": level}
			if s.Revision.IsModern() {
				method, params = s.Cheapest(), probe.Meta(wire.Map{spec.MetaLogLevel: level})
			}
			if !slices.Contains(spec.LogLevels, level) {
				s.RequestIrregular(spec.StepUnknown, method, params)
			} else if s.Request("", method, params); level == "error" && !s.Revision.IsModern() {
				s.Request(spec.StepControl, s.Cheapest(), nil)
			}
		}
	},
}

var subscribe = probe.Probe{
	ID: spec.ProbeSubscribe, Phase: probe.Unusual, Until: spec.LastLegacy,
	Run: func(s *probe.Session) {
		resources := s.Catalog[spec.Resources]
		if !s.Declares("resources", "subscribe") || len(resources) == 0 {
			s.Inapplicable("the server lists no resource to subscribe to")
			return
		}
		params := wire.Map{"uri": resources[0].Get("uri")}
		s.Request("", "resources/subscribe", params)
		s.Request("", "resources/unsubscribe", params)
	},
}

var unknownItem = probe.Probe{
	ID: spec.ProbeUnknownItem, Phase: probe.Unusual,
	Run: func(s *probe.Session) {
		listed := slices.ContainsFunc(s.Catalog[spec.Tools], func(t wire.Value) bool {
			return t.Get("name").Str() == unknownName
		})
		if s.Offers("tools") && !listed {
			s.Request(spec.StepTool, "tools/call", wire.Map{"name": unknownName, "arguments": wire.Map{}})
		}
		// A template that begins with a variable makes any URI a resource.
		catchAll := slices.ContainsFunc(s.Catalog[spec.Templates], func(t wire.Value) bool {
			return strings.HasPrefix(t.Get("uriTemplate").Str(), "{")
		})
		if s.Offers("resources") && !catchAll && s.EnsureConnected() {
			s.Request(spec.StepResource, "resources/read", wire.Map{"uri": unknownURI})
			s.RequestIrregular(spec.StepMistyped, "resources/read", wire.Map{"uri": "::not a URI::"})
		}
		if s.Offers("prompts") && s.EnsureConnected() {
			s.Request(spec.StepPrompt, "prompts/get", wire.Map{"name": unknownName})
			getPromptWrongly(s)
		}
	},
}

// getPromptWrongly leaves a required argument out, and gives one the wrong type.
func getPromptWrongly(s *probe.Session) {
	for _, prompt := range s.Catalog[spec.Prompts] {
		arguments := promptArguments(prompt)
		if len(arguments) == 0 {
			continue
		}
		s.RequestIrregular(spec.StepMissing, "prompts/get",
			wire.Map{"name": prompt.Get("name"), "arguments": wire.Map{}})
		for name := range arguments {
			arguments[name] = wire.Map{"not": "text"}
		}
		s.RequestIrregular(spec.StepMistyped, "prompts/get",
			wire.Map{"name": prompt.Get("name"), "arguments": arguments})
		return
	}
}

var badCursor = probe.Probe{
	ID: spec.ProbeBadCursor, Phase: probe.Unusual,
	Run: func(s *probe.Session) {
		if len(s.Catalog) == 0 {
			s.Inapplicable("the server serves no listing")
		}
		for _, list := range spec.Lists {
			if _, served := s.Catalog[list]; served {
				s.RequestIrregular("", list.Method, wire.Map{"cursor": "!never-issued!"})
			}
		}
	},
}

// badParams names no item at all, so it can reach no tool.
var badParams = probe.Probe{
	ID: spec.ProbeBadParams, Phase: probe.Hostile,
	Run: func(s *probe.Session) {
		tried := false
		for _, m := range [][2]string{{"tools", "tools/call"}, {"resources", "resources/read"},
			{"prompts", "prompts/get"}} {
			if s.Offers(m[0]) {
				tried = true
				s.RequestIrregular(spec.StepMissing, m[1], wire.Map{})
			}
		}
		if !tried {
			s.Inapplicable("the server offers no method with required params")
		}
	},
}
