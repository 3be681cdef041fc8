package schema

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Node is one subschema, in the place where it is written.
type Node struct {
	// Schema is an object or a boolean.
	Schema wire.Value
	// Parent holds it under Keyword. The root has neither. A subschema that
	// only a reference leads to has the root and the keyword "$ref".
	Parent  *Node
	Keyword string
	// Name is its key or index within the keyword's value, if it has one.
	Name string

	// named tells a member called "" from no name at all.
	named   bool
	refines bool
}

// Pointer returns the JSON Pointer from the root to the subschema.
func (n *Node) Pointer() string {
	var steps []string
	for ; n.Parent != nil; n = n.Parent {
		if n.Keyword == "$ref" {
			steps = append(steps, n.Name)
			break
		}
		// A key is as long as a server likes, and is repeated for all below it.
		if n.named {
			steps = append(steps, wire.Pointer("", wire.Brief(n.Name)))
		}
		steps = append(steps, "/"+n.Keyword)
	}
	slices.Reverse(steps)
	return strings.Join(steps, "")
}

// Refines reports whether the subschema only adds to what another says of the
// same value: a condition, a part of allOf, an alternative beside "properties",
// or anything inside one of them.
func (n *Node) Refines() bool { return n.refines }

// at returns a copy of the node that stands for one member of its keyword.
func (n Node) at(s wire.Value, name string) *Node {
	n.Schema, n.Name = s, name
	return &n
}

func (n *Node) refinedBy(keyword string, hasProperties bool) bool {
	switch keyword {
	case "not", "if", "then", "else", "allOf", "dependencies", "dependentSchemas", "contains", "propertyNames":
		return true
	case "anyOf", "oneOf":
		return n.refines || hasProperties
	}
	return n.refines
}

// children yields what stands where a subschema belongs, be it one or not.
func (n *Node) children(yield func(*Node) bool) {
	hasProperties := n.Schema.Has("properties")
	for keyword, value := range n.Schema.Members() {
		how, _ := holds(keyword, value)
		child := Node{Parent: n, Keyword: keyword, named: how != holdsOne, refines: n.refinedBy(keyword, hasProperties)}
		switch how {
		case holdsOne:
			if !yield(child.at(value, "")) {
				return
			}
		case holdsList:
			for i, item := range value.Items() {
				if !yield(child.at(item, strconv.Itoa(i))) {
					return
				}
			}
		case holdsNamed:
			for name, member := range value.Members() {
				if !yield(child.at(member, name)) {
					return
				}
			}
		case holdsNone:
		}
	}
}

// descend visits n and the subschemas written inside it, but for those inside
// a node that visit turns down.
func (n *Node) descend(visit func(*Node) bool) {
	if !IsSchema(n.Schema) || !visit(n) {
		return
	}
	for child := range n.children {
		child.descend(visit)
	}
}

// Walk yields the root and every subschema once, in written order, whichever
// dialect has the keyword. Last come those that only a local $ref leads to.
// Values under default, const, enum and examples are data, and are left alone.
func Walk(root wire.Value) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		top, going := &Node{Schema: root}, true
		if !strings.Contains(root.Raw(), `ref"`) {
			top.descend(func(n *Node) bool {
				going = going && yield(n)
				return going
			})
			return
		}
		refs, seen := NewResolver(root), map[wire.Value]bool{}
		for queue := []*Node{top}; going && len(queue) > 0; queue = queue[1:] {
			queue[0].descend(func(n *Node) bool {
				if !going || seen[n.Schema] {
					return false
				}
				seen[n.Schema] = true
				if target, pointer, _ := refs.locate(n.Schema); pointer != "" {
					queue = append(queue, &Node{Schema: target, Parent: top, Keyword: "$ref", Name: pointer})
				}
				going = yield(n)
				return going
			})
		}
	}
}
