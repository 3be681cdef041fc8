package format1

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v4"

	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// maxKeys bounds one mapping: the library's search for repeated keys is quadratic.
	maxKeys = 2000
	// maxPunctuation bounds the nodes that one piece can make, each of which
	// costs a hundred times its text.
	maxPunctuation = 1_000_000
)

// punctuation counts the characters of which YAML needs one for each node.
func punctuation[T string | []byte](text T) (n int) {
	for i := range len(text) {
		switch text[i] {
		case ',', ':', '-', '?', '[', '{':
			n++
		}
	}
	return n
}

// decode reads a piece of YAML that has only what Save writes.
func decode[T any](p piece, into *T) error {
	if len(p.text) > maxPunctuation && punctuation(p.text) > maxPunctuation {
		return fmt.Errorf("%w: an entry after line %d has more than %d punctuation marks", errLimit, p.line,
			maxPunctuation)
	}
	var root yaml.Node
	if err := yaml.Load(p.text, &root); err != nil {
		return p.explain(err)
	}
	if err := p.vet(&root); err != nil {
		return err
	}
	return p.explain(root.Load(into, yaml.WithKnownFields()))
}

func (p piece) explain(err error) error {
	if err == nil {
		return nil
	}
	if located := (*yaml.LoadError)(nil); errors.As(err, &located) {
		return fmt.Errorf("near line %d: %s", p.line+max(located.Mark.Line, 1)-1, wire.Brief(located.Message))
	}
	return fmt.Errorf("after line %d: %s", p.line, wire.Brief(err.Error()))
}

func (p piece) vet(n *yaml.Node) error {
	line := p.line + n.Line - 1
	switch {
	case n.Kind == yaml.AliasNode:
		return fmt.Errorf("near line %d: a cassette has no YAML aliases", line)
	case n.Kind == yaml.MappingNode && len(n.Content) > 2*maxKeys:
		return fmt.Errorf("%w: the mapping near line %d has more than %d keys", errLimit, line, maxKeys)
	case n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null":
		return fmt.Errorf("near line %d: an entry is null", line)
	}
	for _, child := range n.Content {
		if err := p.vet(child); err != nil {
			return err
		}
	}
	return nil
}
