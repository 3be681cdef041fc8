package diff

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Past these limits the effect of a schema's change is unknown.
const (
	maxAlternatives = 1024
	maxNesting      = 100
	// maxSteps is for one pair of schemas, beside stepsPerByte of their size.
	maxSteps     = 20_000
	stepsPerByte = 8
)

// budget counts the work on one pair of schemas.
type budget struct{ left int }

func (b *budget) spend(steps int) bool {
	b.left -= steps
	return b.left >= 0
}

func (b *budget) exhaust() { b.left = -1 }

// document is one schema with its references.
type document struct {
	refs *schema.Resolver
	*budget
}

// branch is one way to fit a schema: a value fits it when it fits the plain
// keywords of every part.
type branch struct {
	parts []wire.Value
	// choices are the members of anyOf and oneOf that lead to it, and oneOfs the
	// lists in which no other member may fit as well.
	choices, oneOfs []wire.Value
}

// expand multiplies out the $ref, allOf, anyOf and oneOf of schemas that all apply.
func (d document) expand(all []wire.Value, depth int) []branch {
	branches := []branch{{}}
	if depth > maxNesting {
		d.exhaust()
	}
	for _, s := range all {
		if s.Raw() == "false" || !d.spend(1+s.Len()) {
			return nil
		}
		if !s.Is(wire.Object) {
			continue
		}
		var also []wire.Value
		if target, _ := d.refs.Target(s); target.Exists() {
			also = append(also, target)
		}
		for _, part := range s.Get("allOf").Items() {
			also = append(also, part)
		}
		branches = d.product(d.product(branches, []branch{{parts: []wire.Value{s}}}), d.expand(also, depth+1))
		for _, keyword := range []string{"anyOf", "oneOf"} {
			if list := s.Get(keyword); list.Is(wire.Array) {
				branches = d.product(branches, d.choose(list, keyword == "oneOf", depth))
			}
		}
	}
	return branches
}

func (d document) choose(list wire.Value, exclusive bool, depth int) (branches []branch) {
	for _, choice := range list.Items() {
		way := branch{choices: []wire.Value{choice}}
		if exclusive {
			way.oneOfs = []wire.Value{list}
		}
		branches = append(branches, d.product([]branch{way}, d.expand([]wire.Value{choice}, depth+1))...)
	}
	return branches
}

func (d document) product(left, right []branch) (branches []branch) {
	if len(left)*len(right) > maxAlternatives {
		d.exhaust()
	}
	for _, l := range left {
		for _, r := range right {
			if !d.spend(1 + len(l.parts) + len(r.parts)) {
				return nil
			}
			branches = append(branches, branch{slices.Concat(l.parts, r.parts), slices.Concat(l.choices, r.choices),
				slices.Concat(l.oneOfs, r.oneOfs)})
		}
	}
	return branches
}

// fingerprint gives a text that is the same for values which differ only in
// order, with the fingerprints of all that they refer to.
func (d document) fingerprint(v wire.Value) string {
	var prints []string
	for target := range d.reached(v) {
		prints = append(prints, unordered(target))
	}
	slices.Sort(prints)
	return unordered(v) + strings.Join(prints, "")
}

// reached returns what the references in a value lead to, however many steps
// away. Definitions count only when one leads to them.
func (d document) reached(start wire.Value) map[wire.Value]bool {
	targets := map[wire.Value]bool{}
	d.spend(len(start.Raw()) / stepsPerByte)
	for queue := []wire.Value{start}; len(queue) > 0 && d.spend(1); queue = queue[1:] {
		if target, _ := d.refs.Target(queue[0]); target.Exists() && !targets[target] &&
			d.spend(len(target.Raw())/stepsPerByte) {
			targets[target], queue = true, append(queue, target)
		}
		for key, member := range queue[0].Members() {
			if key != "$defs" && key != "definitions" {
				queue = append(queue, member)
			}
		}
		for _, item := range queue[0].Items() {
			queue = append(queue, item)
		}
	}
	return targets
}

// unordered is Canonical, with the lists whose order means nothing sorted.
func unordered(v wire.Value) string { return canonical(v, false) }

func canonical(v wire.Value, isSet bool) string {
	var inside []string
	switch v.Kind() {
	case wire.Object:
		for key, member := range maps.Collect(v.Members()) {
			inside = append(inside, wire.Encode(key)+":"+canonical(member, slices.Contains(sets, key)))
		}
		slices.Sort(inside)
		return fmt.Sprintf("{%s}", strings.Join(inside, ","))
	case wire.Array:
		for _, item := range v.Items() {
			inside = append(inside, canonical(item, false))
		}
		if isSet {
			slices.Sort(inside)
		}
		return fmt.Sprintf("[%s]", strings.Join(inside, ","))
	default:
		return v.Canonical()
	}
}

// sets are the keys whose lists have no order.
var sets = []string{"type", "enum", "required", "allOf", "anyOf", "oneOf", "audience"}
