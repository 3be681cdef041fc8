package diff

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// shapes compares what two alternatives ask of one class.
func (p *schemaPair) shapes(path, class string, old, now *shape) {
	p.values(path, old, now)
	// A list of values may meet a new constraint already, or make an old one idle.
	d := p.direction
	if old.values != nil && d.narrowed == Breaking {
		d.narrowed = Unknown
	}
	if now.values != nil && d.widened == Breaking {
		d.widened = Unknown
	}
	for side, keyword := range limits[class] {
		was, is := old.bounds[side], now.bounds[side]
		if impact := d.widened; was != is {
			if is.tighter(was) {
				impact = d.narrowed
			}
			p.tell(impact, path, "%s was %s, is %s", keyword, was.text(side), is.text(side))
		}
	}
	p.assertions(d, path, old, now)
	p.properties(path, old, now)
	p.others(path, old, now)
	p.compare(path+"/*", old.items, now.items)
}

func (b bound) text(side int) string {
	if math.IsInf(b.value, 0) {
		return "absent"
	}
	if side == 1 {
		b.value = -b.value
	}
	text := strconv.FormatFloat(b.value, 'f', -1, 64)
	if b.exclusive {
		text += " (exclusive)"
	}
	return text
}

func (p *schemaPair) values(path string, old, now *shape) {
	var lost, gained []string
	for _, value := range keysOf(old.values, now.values) {
		if now.values != nil && !now.values[value] ||
			now.values == nil && now.integer && !wire.JSON(value).IsInteger() {
			lost = append(lost, value)
		} else if old.values != nil && !old.values[value] ||
			old.values == nil && old.integer && !wire.JSON(value).IsInteger() {
			gained = append(gained, value)
		}
	}
	switch {
	case old.values == nil && now.values != nil:
		p.tell(p.narrowed, path, "is now limited to %s", describe("", []*shape{now}))
	case old.values != nil && now.values == nil:
		p.tell(p.widened, path, "is no longer limited to %s", describe("", []*shape{old}))
	case old.values == nil && now.integer && !old.integer:
		p.tell(p.narrowed, path, "was any number, is an integer")
	case old.values == nil && old.integer && !now.integer:
		p.tell(p.widened, path, "was an integer, is any number")
	}
	if lost != nil {
		p.tell(p.narrowed, path, "can no longer be %s", wire.Brief(strings.Join(lost, ", ")))
	}
	if gained != nil {
		p.tell(p.widened, path, "can now be %s", wire.Brief(strings.Join(gained, ", ")))
	}
}

func (p *schemaPair) assertions(d direction, path string, old, now *shape) {
	prints := func(doc document, values []wire.Value) string {
		var all []string
		for _, v := range values {
			all = append(all, doc.fingerprint(v))
		}
		return joined(all)
	}
	for _, keyword := range keysOf(old.asserted, now.asserted) {
		was, is := prints(p.old, old.asserted[keyword]), prints(p.now, now.asserted[keyword])
		c := Change{Impact: Unknown, Subject: p.subject + path, Summary: keyword + " changed", Old: was, New: is}
		switch {
		case was == is:
			continue
		case slices.Contains(entangled, keyword):
		case was == "":
			c.Impact, c.Summary = d.narrowed, keyword+" was added"
		case is == "":
			c.Impact, c.Summary = d.widened, keyword+" was removed"
		}
		p.record(c)
	}
}

// properties holds that clients use the properties that a schema names, and
// pass over those that they do not know.
func (p *schemaPair) properties(path string, old, now *shape) {
	for _, name := range keysOf(old.properties, now.properties) {
		at, was, is := wire.Pointer(path, wire.Brief(name)), old.properties[name], now.properties[name]
		switch {
		case is == nil:
			p.tell(Breaking, at, "removed")
		case was == nil:
			c := Change{Impact: Compatible, Subject: p.subject + at, Summary: "added",
				New: joined(p.now.notes(p.now.expand(is, 0))["description"])}
			if now.required[name] && !old.required[name] {
				c.Impact, c.Summary = p.narrowed, "added, and required"
			}
			p.record(c)
		default:
			p.compare(at, was, is)
		}
	}
	for _, name := range keysOf(old.required, now.required) {
		switch at := wire.Pointer(path, wire.Brief(name)); {
		case old.required[name] == now.required[name]:
		case now.required[name] && (old.properties[name] != nil || now.properties[name] == nil):
			p.tell(p.narrowed, at, "now required")
		case old.required[name] && (now.properties[name] != nil || old.properties[name] == nil):
			p.tell(p.widened, at, "no longer required")
		}
	}
}

func (p *schemaPair) others(path string, old, now *shape) {
	closed := func(s *shape) bool {
		return slices.ContainsFunc(s.others, func(v wire.Value) bool { return v.Raw() == "false" })
	}
	switch was, is := closed(old), closed(now); {
	case !was && !is:
		p.compare(path+"/*", old.others, now.others)
	case !was:
		p.tell(p.narrowed, path, "other properties are no longer allowed")
	case !is:
		p.tell(Compatible, path, "other properties are now allowed")
	}
}
