package config

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/probetape/probetape/internal/protocol/wire"
)

func parseYAML(data []byte) (*document, *problem) {
	var all []yaml.Node
	if err := yaml.Load(data, &all, yaml.WithAllDocuments()); err != nil {
		bad := &problem{text: "not valid YAML: " + err.Error()}
		if load, ok := errors.AsType[*yaml.LoadError](err); ok {
			bad.line, bad.text = load.Mark.Line, "not valid YAML: "+strings.TrimSpace(load.Message+" "+load.ContextMsg)
			if strings.Contains(load.Message, "cannot start any token") {
				bad.text += ` (indent with spaces, and quote a value that starts with "@")`
			}
		}
		return nil, bad
	}
	var roots []*yaml.Node
	for _, doc := range all {
		if len(doc.Content) == 1 && doc.Content[0].ShortTag() != "!!null" {
			roots = append(roots, doc.Content[0])
		}
	}
	switch {
	case len(roots) == 0:
		return nil, &problem{text: "the file is empty"}
	case len(roots) > 1:
		return nil, &problem{line: roots[1].Line, text: "a second YAML document: the file must hold one"}
	}
	return documentOf(roots[0])
}

func documentOf(top *yaml.Node) (*document, *problem) {
	w := &jsonWriter{}
	if w.value(top, top.Line, 0); w.bad != nil {
		return nil, w.bad
	}
	root, err := wire.Parse(w.text.String())
	if err != nil {
		return nil, &problem{text: err.Error()}
	}
	w.doc.root = root
	return &w.doc, nil
}

// jsonWriter writes YAML as JSON, with aliases and merge keys resolved.
type jsonWriter struct {
	text strings.Builder
	doc  document
	// merged counts the members that merge keys made it look at. They cost time
	// even where they add no text.
	merged int
	bad    *problem
}

func (w *jsonWriter) fail(n *yaml.Node, text string) {
	if w.bad == nil {
		w.bad = &problem{line: n.Line, text: text}
	}
}

// withinLimits is what ends alias bombs, and aliases that contain themselves.
func (w *jsonWriter) withinLimits(n *yaml.Node, depth int) bool {
	if depth >= wire.MaxDepth {
		w.fail(n, wire.ErrTooDeep.Error())
	} else if w.text.Len()+w.merged > maxBytes {
		w.fail(n, "with its aliases written out, the file is "+tooLarge(maxBytes))
	}
	return w.bad == nil
}

func target(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func (w *jsonWriter) value(n *yaml.Node, line, depth int) {
	if n = target(n); !w.withinLimits(n, depth) {
		return
	}
	if last := len(w.doc.lines) - 1; last < 0 || w.doc.lines[last].line != line {
		w.doc.lines = append(w.doc.lines, lineStart{w.text.Len(), line})
	}
	switch n.Kind {
	case yaml.MappingNode:
		w.text.WriteByte('{')
		members := w.members(n, depth)
		for i := 0; i < len(members) && w.bad == nil; i += 2 {
			if i > 0 {
				w.text.WriteByte(',')
			}
			w.text.WriteString(wire.Encode(target(members[i]).Value) + ":")
			w.value(members[i+1], members[i].Line, depth+1)
		}
		w.text.WriteByte('}')
	case yaml.SequenceNode:
		w.text.WriteByte('[')
		for i, item := range n.Content {
			if i > 0 {
				w.text.WriteByte(',')
			}
			w.value(item, item.Line, depth+1)
		}
		w.text.WriteByte(']')
	default:
		w.text.WriteString(w.scalar(n))
	}
}

func (w *jsonWriter) scalar(n *yaml.Node) string {
	switch tag := n.ShortTag(); tag {
	case "!!null":
		return "null"
	case "!!bool":
		return strings.ToLower(n.Value)
	case "!!int", "!!float":
		if wire.JSON(n.Value).Is(wire.Number) {
			return n.Value
		}
		w.doc.unclear = append(w.doc.unclear, w.text.Len())
	case "!!str", "!!timestamp", "!!merge":
	default:
		w.fail(n,
			fmt.Sprintf("the YAML tag %s is not supported: quote a value that starts with \"!\"", wire.Quote(tag)))
	}
	return wire.Encode(n.Value)
}

// members returns a mapping's keys and values in turn: its own, then those that
// its merge keys add.
func (w *jsonWriter) members(n *yaml.Node, depth int) []*yaml.Node {
	var members, sources []*yaml.Node
	seen := map[string]bool{}
	for i := 0; i+1 < len(n.Content); i += 2 {
		switch key, value := target(n.Content[i]), n.Content[i+1]; {
		case key.Kind != yaml.ScalarNode:
			w.fail(key, "a key must be text: quote a value that starts with \"{\"")
		case key.ShortTag() != "!!merge":
			seen[key.Value] = true
			members = append(members, n.Content[i], value)
		case target(value).Kind == yaml.SequenceNode:
			sources = append(sources, target(value).Content...)
		default:
			sources = append(sources, value)
		}
	}
	for _, source := range sources {
		if source = target(source); source.Kind != yaml.MappingNode {
			w.fail(source, "<< needs a map to merge")
		}
		if w.merged += 1 + len(source.Content); !w.withinLimits(source, depth) {
			return nil
		}
		more := w.members(source, depth+1)
		w.merged += len(more)
		for i := 0; i < len(more); i += 2 {
			if key := target(more[i]).Value; !seen[key] {
				seen[key] = true
				members = append(members, more[i], more[i+1])
			}
		}
	}
	return members
}
