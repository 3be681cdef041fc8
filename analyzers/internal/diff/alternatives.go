package diff

import (
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// alternatives pairs the old ways to take a class with the new ones, whatever
// their order, and compares each pair.
func (p *schemaPair) alternatives(path, class string, old, now []*shape) {
	if len(old) == 1 && len(now) == 1 {
		p.shapes(path, class, old[0], now[0])
		return
	}
	tag := p.tagName(old, now)
	if tag == "" && p.old.exclusions(old) != p.now.exclusions(now) {
		p.tell(Unknown, path, "oneOf changed, and a value may fit more than one of its alternatives")
		return
	}
	keys := []func(document, *shape) string{choiceKey, propertyKey}
	if tag != "" {
		keys = []func(document, *shape) string{func(d document, s *shape) string { return d.tagValue(s, tag) }}
	}
	for _, key := range keys {
		old, now = p.pairBy(key, path, class, old, now)
	}
	switch {
	case tag != "":
		for _, s := range old {
			p.tell(p.narrowed, path, "the alternative with %s %s is gone", wire.Brief(tag),
				wire.Brief(p.old.tagValue(s, tag)))
		}
		for _, s := range now {
			p.tell(p.widened, path, "an alternative with %s %s is new", wire.Brief(tag),
				wire.Brief(p.now.tagValue(s, tag)))
		}
	case len(old) == 1 && len(now) == 1:
		p.shapes(path, class, old[0], now[0])
	case len(old) > 0 && len(now) > 0:
		p.tell(Unknown, path, "the alternatives changed, and the old ones cannot be matched with the new")
	case len(old) > 0:
		p.tell(p.narrowed, path, "has fewer alternatives for %s", describe(class, old))
	case len(now) > 0:
		p.tell(p.widened, path, "has more alternatives for %s", describe(class, now))
	}
}

// pairBy compares the shapes that share a key, and returns the others.
func (p *schemaPair) pairBy(key func(document, *shape) string, path, class string,
	old, now []*shape) (oldLeft, newLeft []*shape) {
	waiting, paired := map[string][]*shape{}, map[*shape]bool{}
	for _, s := range now {
		k := key(p.now, s)
		waiting[k] = append(waiting[k], s)
	}
	for _, s := range old {
		k := key(p.old, s)
		if len(waiting[k]) == 0 || k == "" {
			oldLeft = append(oldLeft, s)
			continue
		}
		p.shapes(path, class, s, waiting[k][0])
		paired[waiting[k][0]], waiting[k] = true, waiting[k][1:]
	}
	return oldLeft, slices.DeleteFunc(slices.Clone(now), func(s *shape) bool { return paired[s] })
}

// choiceKey is the same for alternatives that are written alike.
func choiceKey(d document, s *shape) string {
	var texts []string
	for _, choice := range s.choices {
		if d.spend(len(choice.Raw()) / stepsPerByte) {
			texts = append(texts, unordered(choice))
		}
	}
	return joined(texts)
}

// propertyKey is the same for alternatives that ask for the same names, pattern and format.
func propertyKey(_ document, s *shape) string {
	names := append(slices.Sorted(maps.Keys(s.properties)), slices.Sorted(maps.Keys(s.required))...)
	for _, v := range slices.Concat(s.asserted["pattern"], s.asserted["format"]) {
		names = append(names, v.Raw())
	}
	return strings.Join(names, "\x00")
}

// exclusions fingerprints the oneOf lists that several alternatives came from.
func (d document) exclusions(shapes []*shape) string {
	prints := map[wire.Value]string{}
	for _, s := range shapes {
		for _, list := range s.oneOfs {
			if _, done := prints[list]; !done && len(shapes) > 1 {
				var members []string
				for _, member := range list.Items() {
					members = append(members, d.fingerprint(member))
				}
				prints[list] = joined(members)
			}
		}
	}
	return joined(slices.Collect(maps.Values(prints)))
}

// tagName returns a property whose constant tells the alternatives of each side apart, or "".
func (p *schemaPair) tagName(old, now []*shape) string {
	tells := func(d document, shapes []*shape, name string) bool {
		seen := map[string]bool{"": true}
		for _, s := range shapes {
			value := d.tagValue(s, name)
			if seen[value] {
				return false
			}
			seen[value] = true
		}
		return true
	}
	for _, name := range slices.Sorted(maps.Keys(old[0].properties)) {
		if tells(p.old, old, name) && tells(p.now, now, name) {
			return name
		}
	}
	return ""
}

// tagValue returns the one string or number that a property may be, or "".
func (d document) tagValue(s *shape, name string) string {
	branches := d.expand(s.properties[name], 0)
	if all := append(d.shapes(branches, "string"), d.shapes(branches, "number")...); len(all) == 1 &&
		len(all[0].values) == 1 {
		return joined(slices.Collect(maps.Keys(all[0].values)))
	}
	return ""
}
