package config

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// LoadScenarios reads files of scenarios that take the place of the named servers'
// own. If that is one server, the snapshots are its own. Its error lists every problem.
func (c *Config) LoadScenarios(paths, servers []string) ([]evidence.Scenario, error) {
	l, s := newLoader(Options{}), &Server{}
	for _, path := range paths {
		if err := l.scenarioFile(path, s); err != nil {
			return nil, err
		}
	}
	folder := snapshotsBeside(paths[0])
	if chosen, _ := c.Select(servers); len(chosen) == 1 {
		folder = c.snapshotsOf(chosen[0].Name)
	}
	err := cmp.Or(l.errors.err(), s.loadSnapshots(folder))
	return s.Scenarios, err
}

func (s *Server) readScenarioFiles(n node) {
	oneOrList(n, func(n node) node {
		pattern := n.path()
		paths := []string{pattern}
		if strings.ContainsAny(n.Str(), "*?[") {
			// The folder of the config is no pattern, whatever is in its name.
			paths, _ = filepath.Glob(resolve(literalPath.Replace(filepath.Dir(n.in.path)), n.Str()))
		}
		if len(paths) == 0 && !n.in.AllowMissingFiles {
			n.fail("no file matches %s", pattern)
		}
		for _, path := range paths {
			if err := n.in.scenarioFile(path, s); err != nil && path != "" && !n.in.AllowMissingFiles {
				n.fail("%v", err)
			}
		}
		return n
	})
}

var literalPath = strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]")

// scenarioFile reads one scenario, or a list of them under "scenarios". Its error
// is for a file that cannot be read at all.
func (l *loader) scenarioFile(path string, s *Server) error {
	if slices.Contains(s.ScenarioFiles, path) {
		return nil
	}
	s.ScenarioFiles = append(s.ScenarioFiles, path)
	root, err := l.open(path)
	if bad, ok := errors.AsType[*problem](err); ok {
		l.errors.add(bad)
		return nil
	} else if err != nil {
		return err
	}
	if root.Has("scenarios") {
		root.object(joined(fileFields(), fields{"scenarios": s.readScenarios}))
	} else {
		s.readScenario(root, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), fileFields())
	}
	return nil
}

func fileFields() fields {
	return fields{"$schema": func(n node) { n.text() }, "version": readVersion}
}

func (s *Server) readScenarios(n node) {
	list(n, func(n node) node {
		s.readScenario(n, "", nil)
		return n
	})
}

func (s *Server) readScenario(n node, name string, more fields) {
	one := evidence.Scenario{Name: name}
	// Steps are read before the clean-up, wherever that stands, since it uses what they save.
	var steps, cleanup node
	if !n.object(joined(scenarioFields(&one, &steps, &cleanup), more)) {
		return
	}
	r := stepReader{scenario.Values{Saved: map[string]wire.Value{}}}
	if steps.Exists() {
		one.Steps = list(steps, r.readStep)
	}
	if cleanup.Exists() {
		one.Cleanup = list(cleanup, r.readStep)
	}
	switch {
	case one.Name == "" && n.Get("name").Kind() <= wire.Null:
		n.fail(`needs a "name"`)
	case slices.ContainsFunc(s.Scenarios, func(other evidence.Scenario) bool { return other.Name == one.Name }):
		n.fail("another scenario has the name %s", wire.Quote(one.Name))
	case !steps.Exists() || steps.Is(wire.Array) && steps.Len() == 0:
		n.fail(`needs "steps", with one step at least`)
	}
	s.Scenarios = append(s.Scenarios, one)
}

func scenarioFields(one *evidence.Scenario, steps, cleanup *node) fields {
	return fields{
		"name":        func(n node) { one.Name = n.text() },
		"description": func(n node) { n.word() },
		"steps":       func(n node) { *steps = n },
		"cleanup":     func(n node) { *cleanup = n },
	}
}

func (r stepReader) readStep(n node) evidence.Step {
	step := evidence.Step{Place: n.place()}
	if !n.objectWithHints(r.stepFields(&step)) {
		return step
	}
	var actions []string
	for key, member := range n.Members() {
		if scenario.Methods[evidence.Action(key)] != "" && !member.Is(wire.Null) {
			actions = append(actions, key)
		}
	}
	switch {
	case len(actions) == 0:
		n.fail(`needs one of "call", "read" and "prompt"`)
	case len(actions) > 1:
		n.fail(`has both %q and %q: begin each step with "- "`, actions[0], actions[1])
	case step.Action == evidence.ActionRead && step.Input != "":
		n.fail(`"read" takes no input: put the values into the URI`)
	}
	r.checkReferences(n)
	for _, save := range step.Save {
		r.values.Saved[save.Name] = wire.JSON("0")
	}
	return step
}

// objectWithHints is object for a step or a sample call. It says where a key belongs that people put there.
func (n node) objectWithHints(known fields) bool {
	belongs := map[string]string{"args": "input", "arguments": "input", "params": "input", "until": "retry"}
	for key := range (stepReader{}).expectFields(nil) {
		belongs[key] = "expect"
	}
	for key := range n.Members() {
		if belongs[key] != "" {
			known[key] = func(n node) { n.fail("this goes under %q", belongs[key]) }
		}
	}
	return n.object(known)
}

func (r stepReader) stepFields(step *evidence.Step) fields {
	known := r.fields(step)
	for action := range scenario.Methods {
		known[string(action)] = func(n node) { step.Action, step.Target = action, n.text() }
	}
	known["save"] = func(n node) {
		n.members(func(name string, from node) { step.Save = append(step.Save, r.readSave(name, from)) })
	}
	return known
}

func (r stepReader) readSave(name string, n node) evidence.Save {
	save := evidence.Save{Name: name, Path: "$"}
	if names := scenario.References("{{" + name + "}}"); !slices.Equal(names, []string{name}) {
		n.fail("a name begins with a letter, and goes on with letters, digits, _, - and .")
	}
	known := r.saveFields(&save)
	if n.Is(wire.Object) {
		n.object(known)
	} else {
		known["path"](n)
	}
	return save
}

func (r stepReader) saveFields(save *evidence.Save) fields {
	return fields{
		"path":    func(n node) { save.Path = r.checkPath(n, n.text()) },
		"pattern": func(n node) { save.Pattern = r.pattern(n) },
		"number":  func(n node) { save.Number = n.flag() },
	}
}
