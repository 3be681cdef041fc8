package storage

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v4"

	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// MaxKeys bounds one mapping: the library's search for repeated keys is quadratic.
	MaxKeys = 2000
	// MaxPunctuation bounds the nodes that one piece can make, each of which
	// costs a hundred times its text.
	MaxPunctuation = 1_000_000
)

// Punctuation counts the characters of which YAML needs one for each node.
func Punctuation[T string | []byte](text T) (n int) {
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
	if len(p.text) > MaxPunctuation && Punctuation(p.text) > MaxPunctuation {
		return fmt.Errorf("%w: an entry after line %d has more than %d punctuation marks", ErrLimit, p.line,
			MaxPunctuation)
	}
	var root yaml.Node
	if err := yaml.Load(p.text, &root); err != nil {
		return p.explain(err)
	}
	if err := p.check(&root); err != nil {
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

func (p piece) check(n *yaml.Node) error {
	line := p.line + n.Line - 1
	switch {
	case n.Kind == yaml.AliasNode:
		return fmt.Errorf("near line %d: a cassette has no YAML aliases", line)
	case n.Kind == yaml.MappingNode && len(n.Content) > 2*MaxKeys:
		return fmt.Errorf("%w: the mapping near line %d has more than %d keys", ErrLimit, line, MaxKeys)
	case n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null":
		return fmt.Errorf("near line %d: an entry is null", line)
	}
	for _, child := range n.Content {
		if err := p.check(child); err != nil {
			return err
		}
	}
	return nil
}
