package schema

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// rootURL stands for the place of a schema that names none.
const rootURL = "probetape://schema/root"

// maxIDLength bounds a base URL, which every reference below it is joined to.
const maxIDLength = 2048

// Resolver follows the references within one schema. It indexes what it reads,
// so it is not safe for concurrent use.
type Resolver struct {
	root wire.Value
	// bases has the base URL of each subschema that refers, and named has what
	// $id and $anchor name. Both are nil until a reference needs them.
	bases map[wire.Value]*url.URL
	named map[string]wire.Value
	steps map[wire.Value]map[string]wire.Value
}

// NewResolver returns a Resolver for the schema.
func NewResolver(root wire.Value) *Resolver { return &Resolver{root: root} }

// Target returns what the $ref of a subschema points at. It is Missing when
// there is no $ref, when it dangles, and when it is external: that is, when it
// names another document.
func (r *Resolver) Target(s wire.Value) (target wire.Value, external bool) {
	target, _, external = r.locate(s)
	return target, external
}

// locate is Target, and also returns the reference's pointer if it starts at the root.
func (r *Resolver) locate(s wire.Value) (target wire.Value, pointer string, external bool) {
	ref := s.Get("$ref")
	if !ref.Is(wire.String) {
		return wire.Value{}, "", false
	}
	r.index()
	address, fragment, _ := strings.Cut(ref.Str(), "#")
	if unescaped, err := url.PathUnescape(fragment); err == nil {
		fragment = unescaped
	}
	base := r.bases[s]
	if base == nil {
		base = r.bases[r.root]
	}
	document := join(base, address).String()
	resource, known := r.named[document]
	if !known {
		return wire.Value{}, "", true
	}
	if fragment != "" && fragment[0] != '/' {
		return r.named[document+"#"+fragment], "", false
	}
	if resource == r.root {
		pointer = fragment
	}
	return r.follow(resource, fragment), pointer, false
}

func join(base *url.URL, address string) *url.URL {
	if address == "" {
		return base
	}
	joined, err := base.Parse(address)
	if err != nil || len(joined.String()) > maxIDLength {
		return &url.URL{Opaque: wire.Brief(address)}
	}
	return joined
}

func (r *Resolver) index() {
	if r.named != nil {
		return
	}
	r.bases, r.named = map[wire.Value]*url.URL{}, map[string]wire.Value{rootURL: r.root}
	r.steps = map[wire.Value]map[string]wire.Value{}
	idKeyword := "$id"
	if DialectOf(r.root) == Draft4 {
		idKeyword = "id"
	}
	start, _ := url.Parse(rootURL)
	r.bases[r.root] = start
	(&Node{Schema: r.root}).descend(func(n *Node) bool {
		base := start
		if n.Parent != nil {
			base = r.bases[n.Parent.Schema]
		}
		address, anchor, _ := strings.Cut(n.Schema.Get(idKeyword).Str(), "#")
		if address != "" {
			base = join(base, address)
			r.named[base.String()] = n.Schema
		}
		for _, name := range []string{anchor, n.Schema.Get("$anchor").Str(), n.Schema.Get("$dynamicAnchor").Str()} {
			if name != "" {
				r.named[base.String()+"#"+name] = n.Schema
			}
		}
		r.bases[n.Schema] = base
		return true
	})
}

var pointerUnescapes = strings.NewReplacer("~1", "/", "~0", "~")

func (r *Resolver) follow(v wire.Value, pointer string) wire.Value {
	for _, token := range strings.Split(pointer, "/")[1:] {
		steps, indexed := r.steps[v]
		if !indexed {
			steps = members(v)
			for i, item := range v.Items() {
				steps[strconv.Itoa(i)] = item
			}
			r.steps[v] = steps
		}
		v = steps[pointerUnescapes.Replace(token)]
	}
	return v
}

// members indexes an object. Of a repeated key it keeps the last.
func members(object wire.Value) map[string]wire.Value {
	index := map[string]wire.Value{}
	for key, member := range object.Members() {
		index[key] = member
	}
	return index
}
