package diff

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// direction says what it means for clients that a schema takes fewer values, or more.
type direction struct{ narrowed, widened Impact }

var (
	input  = direction{narrowed: Breaking, widened: Compatible}
	output = direction{narrowed: Compatible, widened: Breaking}
)

// schemaPair is the comparison of an old schema with a new one.
type schemaPair struct {
	direction
	old, now document
	subject  string
	// visited has the pairs of places already compared, which ends recursion and fan-out.
	visited map[string]bool
	told    map[Change]bool
	changes []Change
}

// compareSchemas returns the changes of a tool's schema. Places in their
// subjects are paths into the value, with * for any item or other property.
func compareSchemas(subject string, d direction, old, now wire.Value) []Change {
	switch {
	case unordered(old) == unordered(now):
		return nil
	case d == output && !old.Is(wire.Object):
		return []Change{{Impact: Compatible, Subject: subject, Summary: "added"}}
	case d == output && !now.Is(wire.Object):
		return []Change{{Impact: Breaking, Subject: subject,
			Summary: "removed, so structuredContent is no longer promised"}}
	}
	b := &budget{maxSteps + stepsPerByte*(len(old.Raw())+len(now.Raw()))}
	p := &schemaPair{
		direction: d, subject: subject, visited: map[string]bool{}, told: map[Change]bool{},
		old: document{schema.NewResolver(old), b}, now: document{schema.NewResolver(now), b},
	}
	p.compare("", []wire.Value{old}, []wire.Value{now})
	p.unusedDefinitions(old, now)
	switch {
	case b.left < 0:
		return append(p.changes, Change{Impact: Unknown, Subject: subject,
			Summary: "changed, and is too entangled to compare within the limits"})
	case p.changes == nil:
		return []Change{{Impact: Compatible, Subject: subject, Summary: "written differently, with the same meaning"}}
	}
	return p.changes
}

func (p *schemaPair) tell(impact Impact, path, format string, args ...any) {
	p.record(Change{Impact: impact, Subject: p.subject + path, Summary: fmt.Sprintf(format, args...)})
}

func (p *schemaPair) record(c Change) {
	// Once the budget is gone, what was read of a schema may be only a part.
	if p.old.spend(1) && !p.told[c] {
		p.told[c], p.changes = true, append(p.changes, c)
	}
}

// compare compares the schemas that apply at a path.
func (p *schemaPair) compare(path string, old, now []wire.Value) {
	if len(old)+len(now) == 0 {
		return
	}
	if strings.Count(path, "/") > maxNesting {
		p.old.exhaust()
	}
	before, after := p.old.expand(old, 0), p.now.expand(now, 0)
	key := fmt.Sprint(places(old), places(now))
	if p.visited[key] || !p.old.spend(len(old)+len(now)) {
		return
	}
	p.visited[key] = true
	p.annotations(path, before, after)

	var lost, gained []string
	for _, class := range classes {
		switch was, is := p.old.shapes(before, class), p.now.shapes(after, class); {
		case was != nil && is != nil:
			p.alternatives(path, class, was, is)
		case was != nil:
			lost = append(lost, describe(class, was))
		case is != nil:
			gained = append(gained, describe(class, is))
		}
	}
	if lost != nil {
		p.tell(p.narrowed, path, "can no longer be %s", strings.Join(lost, ", "))
	}
	if gained != nil {
		p.tell(p.widened, path, "can now be %s", strings.Join(gained, ", "))
	}
}

func places(all []wire.Value) (starts []int) {
	for _, v := range all {
		start, _ := v.Span()
		starts = append(starts, start)
	}
	return starts
}

func describe(class string, shapes []*shape) string {
	switch s := shapes[0]; {
	case class == "null":
		return class
	case len(shapes) == 1 && s.values != nil && (class != "boolean" || len(s.values) == 1):
		return wire.Brief(strings.Join(slices.Sorted(maps.Keys(s.values)), ", "))
	case len(shapes) == 1 && s.integer:
		return "an integer"
	case class == "object" || class == "array":
		return "an " + class
	}
	return "a " + class
}

// structural lists the keywords, beside assertions and limits, that hold no text for a reader.
var structural = []string{
	"type", "nullable", "enum", "const", "exclusiveMinimum", "exclusiveMaximum", "properties", "required",
	"additionalProperties", "items",
	"allOf", "anyOf", "oneOf", "$defs", "definitions", "$schema", "$id", "$anchor",
}

func isAnnotation(keyword string) bool {
	for _, pair := range limits {
		if keyword == pair[0] || keyword == pair[1] {
			return false
		}
	}
	_, asserts := assertions[keyword]
	return !asserts && !slices.Contains(structural, keyword)
}

// notes returns the texts of each annotation in a place: descriptions, titles,
// defaults, examples and unknown keywords. A model reads them all.
func (d document) notes(branches []branch) map[string][]string {
	texts, seen := map[string][]string{}, map[wire.Value]bool{}
	for _, b := range branches {
		for _, part := range b.parts {
			if seen[part] {
				continue
			}
			seen[part] = true
			for keyword, value := range part.Members() {
				if !isAnnotation(keyword) || !d.spend(len(value.Raw())/stepsPerByte) {
					continue
				}
				text := value.Str()
				if text == "" || keyword == "default" {
					text = unordered(value)
				}
				texts[keyword] = append(texts[keyword], text)
			}
		}
	}
	return texts
}

func joined(texts []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(texts))), "\n")
}

func (p *schemaPair) annotations(path string, old, now []branch) {
	before, after := p.old.notes(old), p.now.notes(now)
	for _, keyword := range keysOf(before, after) {
		if was, is := joined(before[keyword]), joined(after[keyword]); was != is {
			p.record(textChange(p.subject+path+" "+wire.Brief(keyword), was, is))
		}
	}
}

// unusedDefinitions tells of new text in definitions that nothing refers to. No
// validator reads them, and a model does.
func (p *schemaPair) unusedDefinitions(old, now wire.Value) {
	known := map[string]bool{}
	for n := range schema.Walk(old) {
		if isDefinition(n) && p.old.spend(len(n.Schema.Raw())/stepsPerByte) {
			known[unordered(n.Schema)] = true
		}
	}
	used := p.now.reached(now)
	for n := range schema.Walk(now) {
		if isDefinition(n) && !used[n.Schema] && p.now.spend(len(n.Schema.Raw())/stepsPerByte) &&
			!known[unordered(n.Schema)] {
			p.record(Change{Impact: Review, Subject: p.subject + " " + n.Pointer(),
				Summary: "a definition that nothing uses is new or changed", New: prose(n.Schema)})
		}
	}
}

func isDefinition(n *schema.Node) bool { return n.Keyword == "$defs" || n.Keyword == "definitions" }
