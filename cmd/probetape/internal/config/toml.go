package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"go.yaml.in/yaml/v4"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxTOMLKeys bounds the time of the decoder, which compares each key with those before it.
const maxTOMLKeys = 20_000

func parseTOML(data []byte) (*document, *problem) {
	places, keys := placesInTOML(data)
	if keys > maxTOMLKeys {
		return nil, &problem{text: fmt.Sprintf("more than the limit of %d keys", maxTOMLKeys)}
	}
	var values map[string]any
	if err := toml.Unmarshal(data, &values); err != nil {
		// What follows a second colon may quote a value.
		reason, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "toml: "), ": ")
		bad := &problem{text: "not valid TOML: " + reason}
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			bad.line, _ = located.Position()
		}
		return nil, bad
	}
	return documentOf(places.node(values, 1, 0))
}

// tomlPlace is where a key first stands. Decoding keeps neither lines nor order.
type tomlPlace struct {
	line  int
	inner map[string]*tomlPlace
}

// placesInTOML reads as far as the text is valid. It also counts the keys, with those of inline tables.
func placesInTOML(data []byte) (root *tomlPlace, keys int) {
	root = &tomlPlace{}
	line, counted := 1, 0
	var visit func(table *tomlPlace, expression *unstable.Node) *tomlPlace
	var visitValue func(place *tomlPlace, value *unstable.Node)
	visit = func(place *tomlPlace, expression *unstable.Node) *tomlPlace {
		for parts := expression.Key(); parts.Next(); keys++ {
			offset, name := max(counted, int(parts.Node().Raw.Offset)), string(parts.Node().Data)
			line, counted = line+bytes.Count(data[counted:offset], []byte("\n")), offset
			if place.inner == nil {
				place.inner = map[string]*tomlPlace{}
			}
			place.inner[name] = cmp.Or(place.inner[name], &tomlPlace{line: line})
			place = place.inner[name]
		}
		if expression.Kind == unstable.KeyValue {
			visitValue(place, expression.Value())
		}
		return place
	}
	visitValue = func(place *tomlPlace, value *unstable.Node) {
		for parts := value.Children(); parts.Next(); {
			if parts.Node().Kind == unstable.KeyValue {
				visit(place, parts.Node())
			} else {
				visitValue(place, parts.Node())
			}
		}
	}
	var parser unstable.Parser
	parser.Reset(data)
	for table := root; parser.NextExpression(); {
		if expression := parser.Expression(); expression.Kind == unstable.KeyValue {
			visit(table, expression)
		} else {
			table = visit(root, expression)
		}
	}
	return root, keys
}

// node gives a decoded value the form that YAML has, with its lines and in its order.
func (p *tomlPlace) node(value any, line, depth int) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Line: line}
	if depth > wire.MaxDepth {
		return n // documentOf refuses it before it gets here.
	}
	switch value := value.(type) {
	case map[string]any:
		n.Kind = yaml.MappingNode
		for _, key := range slices.SortedFunc(maps.Keys(value), func(a, b string) int {
			return cmp.Or(p.inner[a].line-p.inner[b].line, cmp.Compare(a, b))
		}) {
			at := p.inner[key]
			n.Content = append(n.Content, at.node(key, at.line, depth+1), at.node(value[key], at.line, depth+1))
		}
	case []any:
		n.Kind = yaml.SequenceNode
		for _, item := range value {
			n.Content = append(n.Content, p.node(item, line, depth+1))
		}
	case bool:
		n.Tag, n.Value = "!!bool", fmt.Sprint(value)
	case int64, float64:
		n.Tag, n.Value = "!!float", fmt.Sprint(value)
	default:
		n.Value = fmt.Sprint(value)
	}
	return n
}
