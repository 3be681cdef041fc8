package scaffold

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const draftHead = "# The scenario is drafted from a recorded session. Read it before you run it: its calls are\n" +
	"# really made. Remove what may differ from run to run, and add a `cleanup` if it leaves data behind.\n"

// AddScenario puts a drafted scenario into the entry.
func (s *Server) AddScenario(one evidence.Scenario) {
	s.Scenarios = append(s.Scenarios, scenarioNode(one))
}

// ScenarioFile returns the text of a file with one drafted scenario, which takes its name from the file.
func ScenarioFile(one evidence.Scenario) ([]byte, error) {
	one.Name = ""
	body, err := yaml.Dump(scenarioNode(one), yaml.WithLineWidth(-1))
	if err != nil {
		return nil, fmt.Errorf("write the scenario: %w", err)
	}
	return append([]byte(draftHead), body...), nil
}

// mapping keeps its keys in the order in which they are set.
type mapping struct{ *yaml.Node }

func newMapping() mapping { return mapping{&yaml.Node{Kind: yaml.MappingNode}} }

// set leaves out a value that is an empty text, list or map.
func (m mapping) set(key string, value *yaml.Node) {
	if value.Value != "" || len(value.Content) > 0 {
		m.Content = append(m.Content, text(key), value)
	}
}

func text(value string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value}
	if strings.HasPrefix(value, "{") {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

func sequence[T any](items []T, node func(T) *yaml.Node) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		list.Content = append(list.Content, node(item))
	}
	return list
}

// longLine is the length of JSON past which a value takes several lines.
const longLine = 70

func jsonNode(raw string) *yaml.Node { return valueNode(wire.JSON(raw)) }

func valueNode(v wire.Value) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode}
	switch v.Kind() {
	case wire.String, wire.Missing:
		return text(v.Str())
	case wire.Object:
		node.Kind = yaml.MappingNode
		for key, member := range v.Members() {
			node.Content = append(node.Content, text(key), valueNode(member))
		}
	case wire.Array:
		for _, item := range v.Items() {
			node.Content = append(node.Content, valueNode(item))
		}
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: v.Raw()}
	}
	if len(v.Raw()) <= longLine {
		node.Style = yaml.FlowStyle
	}
	return node
}

func scenarioNode(one evidence.Scenario) *yaml.Node {
	m := newMapping()
	m.set("name", text(one.Name))
	m.set("steps", sequence(one.Steps, stepNode))
	return m.Node
}

func stepNode(step evidence.Step) *yaml.Node {
	m, answers, saves := newMapping(), newMapping(), newMapping()
	m.set(string(step.Action), text(step.Target))
	m.set("input", jsonNode(step.Input))
	if step.ExtraArguments {
		m.set("extraArguments", jsonNode("true"))
	}
	answers.set("elicitation", sequence(step.Answers.Elicitation, jsonNode))
	answers.set("sampling", sequence(step.Answers.Sampling, jsonNode))
	m.set("answers", answers.Node)
	for _, save := range step.Save {
		saves.set(save.Name, saveNode(save))
	}
	m.set("save", saves.Node)
	m.set("expect", expectNode(step.Expect))
	return m.Node
}

func saveNode(save evidence.Save) *yaml.Node {
	if save.Pattern == "" && !save.Number {
		return text(save.Path)
	}
	m := newMapping()
	m.set("path", text(save.Path))
	m.set("pattern", text(save.Pattern))
	if save.Number {
		m.set("number", jsonNode("true"))
	}
	return m.Node
}

func expectNode(e evidence.Expect) *yaml.Node {
	m := newMapping()
	m.set("status", text(string(e.Status)))
	m.set("contains", sequence(e.Contains, text))
	for _, predicate := range []evidence.Predicate{evidence.Equals, evidence.HasLength, evidence.HasType} {
		checks := newMapping()
		for _, c := range e.Checks {
			if c.Predicate == predicate {
				checks.Content = append(checks.Content, text(c.Path), jsonNode(c.Value))
			}
		}
		m.set(string(predicate), checks.Node)
	}
	return m.Node
}
