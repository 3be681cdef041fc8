package call

import (
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// badArguments makes the mistakes that a model makes, one at a time, on the calls that worked.
func (v *survey) badArguments(s *probe.Session) {
	each(s, v.worked, func(c toolcall.Call) {
		for _, mistake := range []struct {
			step string
			make func(toolcall.Call) wire.Map
		}{{spec.StepMissing, leaveOut}, {spec.StepMistyped, mistype}, {spec.StepDialect, breakTuple}} {
			bad := irregular(c, mistake.step)
			if bad.Arguments = mistake.make(c); bad.Arguments != nil && !bad.Do(s).Answered {
				return
			}
		}
	})
}

// mayFallBack reports whether a tool could put a URL or a path of its own in
// the place of a parameter that it does not get.
func mayFallBack(t toolcall.Tool) func(name string) bool {
	params := t.Params()
	return func(name string) bool {
		return slices.ContainsFunc(params, func(p toolcall.Param) bool {
			return p.Kind != toolcall.Text && p.Within(name)
		})
	}
}

func leaveOut(c toolcall.Call) wire.Map {
	risky := mayFallBack(c.Tool)
	for _, name := range c.Tool.Schema().Get("required").Strings() {
		if !risky(name) && !c.Tool.Schema().Has("properties", name, "default") {
			return with(c.Arguments, name, nil)
		}
	}
	return nil
}

func mistype(c toolcall.Call) wire.Map {
	risky, required := mayFallBack(c.Tool), c.Tool.Schema().Get("required").Strings()
	for name, property := range c.Tool.Schema().Get("properties").Members() {
		if wrong := misfit(property); wrong != nil && slices.Contains(required, name) && !risky(name) {
			return with(c.Arguments, name, wrong)
		}
	}
	return nil
}

// misfit returns a value that no lenient reader turns into the schema's type, or nil.
func misfit(property wire.Value) any {
	switch types := schema.Types(property); {
	case len(types) == 0:
		return nil
	case !slices.Contains(types, "object"):
		return wire.Map{"wrong": "type"}
	case !slices.Contains(types, "boolean"):
		return true
	}
	return nil
}

// breakTuple gives a tuple's first item the wrong type. The dialects spell
// tuples differently, so a validator in the wrong one lets it through.
func breakTuple(c toolcall.Call) wire.Map {
	keyword := "items"
	if schema.DialectOf(c.Tool.Schema()) == schema.Draft2020 {
		keyword = "prefixItems"
	}
	risky := mayFallBack(c.Tool)
	for name, property := range c.Tool.Schema().Get("properties").Members() {
		items, _ := c.Arguments[name].([]any)
		if wrong := misfit(property.Get(keyword).Index(0)); wrong != nil && len(items) > 0 && !risky(name) {
			return with(c.Arguments, name, append([]any{wrong}, items[1:]...))
		}
	}
	return nil
}

func (v *survey) nameCase(s *probe.Session) {
	// A name that two tools share but for its case could reach the other one.
	alike := map[string]int{}
	for _, listed := range s.Catalog[spec.Tools] {
		alike[strings.ToUpper(listed.Get("name").Str())]++
	}
	each(s, first(1, v.worked, func(t toolcall.Tool) bool {
		return strings.ToUpper(t.Name) != t.Name && alike[strings.ToUpper(t.Name)] == 1
	}), func(c toolcall.Call) {
		c.Tool.Name = strings.ToUpper(c.Tool.Name)
		irregular(c, "").Do(s)
	})
}

// noArguments repeats calls whose arguments were empty, so it asks for nothing new.
func (v *survey) noArguments(s *probe.Session) {
	left := fewTools
	each(s, v.worked, func(c toolcall.Call) {
		if len(c.Arguments) == 0 && !takesTasks(c.Tool) && left > 0 {
			c.Params = wire.Map{"arguments": nil}
			c.Do(s)
			left--
		}
	})
}

// optionalInput shows whether a tool failed for want of what its schema calls optional.
func (v *survey) optionalInput(s *probe.Session) {
	if len(v.failed) == 0 && len(v.worked) > 0 {
		s.Inapplicable("every tool that was called worked")
		return
	}
	each(s, v.failed, func(c toolcall.Call) {
		if all, ok := c.Tool.Arguments(s, toolcall.Input{Optional: true}); ok && len(all) > len(c.Arguments) {
			c.Arguments = all
			c.Do(s)
		}
	})
}

// otherArguments returns the call's arguments with another text in each place that takes any.
func otherArguments(s *probe.Session, c toolcall.Call) (other wire.Map, differs bool) {
	texts := map[string]string{}
	for _, param := range c.Tool.Params() {
		if param.Kind == toolcall.Text {
			texts[param.Pointer] = "other"
		}
	}
	other, ok := c.Tool.Arguments(s, toolcall.Input{Texts: texts})
	maps.DeleteFunc(other, func(name string, _ any) bool { return c.Arguments[name] == nil })
	return other, ok && wire.Encode(other) != wire.Encode(c.Arguments)
}
