package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
)

// MaxDepth bounds nesting, so that code which recurses over a Value is safe.
const MaxDepth = 200

// Errors of Parse.
var (
	ErrNotJSON = errors.New("not JSON")
	ErrTooDeep = fmt.Errorf("nested deeper than the limit of %d levels", MaxDepth)
)

// document indexes a JSON text: one node for each value and each key, in
// written order. At twelve bytes a node, a large catalog stays small.
type document struct {
	text  string
	nodes []node

	mu sync.Mutex
	// unescaped holds the strings with escapes that have been read, by node.
	unescaped map[uint32]string
}

type node struct {
	start, end uint32
	next       uint32 // the first node that is not inside this one
}

// Parse indexes one JSON text. Invalid UTF-8 inside strings is kept.
func Parse(text string) (Value, error) {
	var open []int
	nodes := make([]node, 0, 1+strings.Count(text, ",")+strings.Count(text, `":`)*3/2)
	for i := 0; i < len(text); {
		end := i + 1
		switch text[i] {
		case ' ', '\t', '\r', '\n', ',', ':':
		case '{', '[':
			if len(open) == MaxDepth {
				return Value{}, ErrTooDeep
			}
			open = append(open, len(nodes))
			nodes = append(nodes, node{start: uint32(i)})
		case '}', ']':
			if len(open) == 0 {
				return Value{}, ErrNotJSON
			}
			n := &nodes[open[len(open)-1]]
			n.end, n.next, open = uint32(end), uint32(len(nodes)), open[:len(open)-1]
		default:
			end = scalarEnd(text, i)
			nodes = append(nodes, node{uint32(i), uint32(end), uint32(len(nodes) + 1)})
		}
		i = end
	}
	if !json.Valid([]byte(text)) {
		return Value{}, ErrNotJSON
	}
	return Value{doc: &document{text: text, nodes: nodes}}, nil
}

// JSON is Parse for callers to whom a bad text is simply Missing.
func JSON(text string) Value {
	v, _ := Parse(text)
	return v
}

// scalarEnd returns the offset after the string, number or literal at start.
func scalarEnd(text string, start int) int {
	i := start + 1
	if text[start] != '"' {
		for i < len(text) && strings.IndexByte(",]} \t\r\n", text[i]) < 0 {
			i++
		}
		return i
	}
	for ; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}
