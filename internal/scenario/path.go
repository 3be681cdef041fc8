package scenario

import (
	"fmt"

	"github.com/theory/jsonpath"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Selection is what a path selects.
type Selection struct {
	path string
	// single is set for a path of names and indexes, which selects one value at most.
	single bool
	nodes  []wire.Value
	data   wire.Value
}

func (v Values) path(text string) (*jsonpath.Path, error) {
	parsed, err := jsonpath.Parse(v.fill(text, inPath))
	if err != nil {
		return nil, fmt.Errorf("%s is not a JSONPath such as $.items[0].name (%w)", wire.Quote(text), err)
	}
	return parsed, nil
}

// Select applies a JSONPath. The values come in the order of their paths, since
// RFC 9535 leaves that of an object's members open.
func (v Values) Select(path string, data wire.Value) (Selection, error) {
	parsed, err := v.path(path)
	if err != nil {
		return Selection{}, err
	}
	s := Selection{path: path, single: parsed.Query().Singular() != nil, data: data}
	if !data.Exists() {
		return s, nil
	}
	located := parsed.SelectLocated(data.Decode())
	located.Sort()
	for node := range located.Nodes() {
		s.nodes = append(s.nodes, wire.JSON(wire.Encode(node)))
	}
	return s, nil
}

// value is the one value of a single path, and the list of values of any other.
func (s Selection) value() wire.Value {
	switch {
	case !s.single:
		return wire.JSON(wire.Encode(append([]wire.Value{}, s.nodes...)))
	case len(s.nodes) == 0:
		return wire.Value{}
	}
	return s.nodes[0]
}

func (s Selection) describe() string {
	switch {
	case len(s.nodes) > 0:
		return s.path + " is " + s.value().String()
	case !s.data.Exists():
		return s.path + " is absent: the answer has no data"
	case s.data.Is(wire.String):
		return s.path + " is absent: the answer is the text " + s.data.String() + ", not JSON"
	}
	return s.path + " is absent from " + s.data.String()
}

var shorthand = pattern(`^[A-Za-z_]\w*$`)

// Member extends a JSONPath by a key.
func Member(path, key string) string {
	if shorthand().MatchString(key) {
		return path + "." + key
	}
	return path + "[" + wire.Encode(key) + "]"
}
