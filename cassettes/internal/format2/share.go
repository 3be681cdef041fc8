package format2

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// minShared is the size of the smallest part that is worth a name, and minBorrowed
	// of the smallest part of a body that is taken from the interactions.
	minShared, minBorrowed = 80, 256
	// sharedDepth reaches the members of a tool: a message, its result, the list, the tool, its schema.
	sharedDepth = 4
	// maxParts bounds the names in one cassette. Later parts stay where they are.
	maxParts   = 100_000
	maxNameLen = 60
)

// part is an event's data or a JSON value in it.
type part struct {
	// first is the Seq of the event that it was first seen in, and shared is set once another has it.
	first  int
	shared bool
	// borrowed is its placeholder in the interactions, if it is there.
	borrowed string
	// name is set once it is an entry of texts.
	name string
	// json is the JSON in an event's data, and offset where it begins.
	json   wire.Value
	offset int
}

// place is where an event's data lies in a body of the interactions.
type place struct {
	side              string
	id, offset, total int
}

func (p place) placeholder(start, end int) string {
	if skip, drop := p.offset+start, p.total-p.offset-end; skip+drop > 0 {
		return placeholder(fmt.Sprint(p.side, " ", p.id, " ", skip, " ", drop))
	}
	return placeholder(fmt.Sprint(p.side, " ", p.id))
}

// draft is a text with the spans in it that are stored elsewhere.
type draft struct {
	name, raw string
	spans     []span
}

// sharer stores once what several events have in common. It knows JSON, and nothing of MCP.
type sharer struct {
	parts map[string]*part
	// texts are in the order of definition, so each refers only to earlier ones.
	texts []draft
	names map[string]int
}

// jsonIn finds the JSON in a line, a body or an SSE event.
func jsonIn(data string) (v wire.Value, offset int) {
	if start, end := strings.IndexAny(data, "{["), strings.LastIndexAny(data, "}]"); start >= 0 && end > start {
		return wire.JSON(data[start : end+1]), start
	}
	return wire.Value{}, 0
}

// eachPart calls use for the members or items of a value that are large enough to be shared.
func eachPart(v wire.Value, use func(key string, inner wire.Value)) {
	for key, member := range v.Members() {
		if len(member.Raw()) >= minShared {
			use(key, member)
		}
	}
	for _, item := range v.Items() {
		if len(item.Raw()) >= minShared {
			use(cmp.Or(item.Get("name").Str(), "item"), item)
		}
	}
}

// count notes the parts of an event's data. at is nil unless that is in the interactions.
func (s *sharer) count(seq int, data string, at *place) {
	isNew := func(start, end, least int) bool {
		if p := s.parts[data[start:end]]; p != nil {
			p.shared = p.shared || p.first != seq
			return false
		}
		p := &part{first: seq}
		if s.parts[data[start:end]] = p; at != nil && end-start >= least {
			p.borrowed = at.placeholder(start, end)
		}
		return true
	}
	if len(data) < minShared || !isNew(0, len(data), minShared) {
		return
	}
	root, offset := jsonIn(data)
	s.parts[data].json, s.parts[data].offset = root, offset
	var walk func(v wire.Value, depth int)
	walk = func(v wire.Value, depth int) {
		eachPart(v, func(_ string, inner wire.Value) {
			if start, end := inner.Span(); isNew(offset+start, offset+end, minBorrowed) && depth < sharedDepth {
				walk(inner, depth+1)
			}
		})
	}
	walk(root, 1)
}

// draft finds the shared parts of an event's data. Names begin with the prefix, which keeps
// them from being renumbered by a change elsewhere.
func (s *sharer) draft(data, prefix, key string) draft {
	return draft{raw: data, spans: s.spans(data, prefix, key, func() []span {
		p := s.parts[data]
		if !p.json.Exists() { // It was first seen inside another event's data.
			p.json, p.offset = jsonIn(data)
		}
		return shift(s.spansInside(p.json, prefix, 1), p.offset)
	})}
}

// spans says how a part is written. inside finds the shared parts within it.
func (s *sharer) spans(raw, prefix, key string, inside func() []span) []span {
	p := s.parts[raw]
	switch {
	case p == nil:
		return nil
	case p.name != "":
		return []span{{0, len(raw), placeholder(p.name)}}
	}
	own := []span{{0, len(raw), p.borrowed}}
	if p.borrowed == "" {
		own = inside()
	}
	if !p.shared || len(s.texts) >= maxParts {
		return own
	}
	key = key[strings.LastIndexByte(key, '/')+1:]
	return []span{{0, len(raw), s.define(p, prefix+"."+key, draft{raw: raw, spans: own})}}
}

func (s *sharer) spansInside(v wire.Value, prefix string, depth int) (all []span) {
	if depth > sharedDepth {
		return nil
	}
	outer, _ := v.Span()
	eachPart(v, func(key string, inner wire.Value) {
		start, _ := inner.Span()
		own := s.spans(inner.Raw(), prefix, key, func() []span { return s.spansInside(inner, prefix, depth+1) })
		all = append(all, shift(own, start-outer)...)
	})
	return all
}

func shift(spans []span, by int) []span {
	for i := range spans {
		spans[i].start, spans[i].end = spans[i].start+by, spans[i].end+by
	}
	return spans
}

// define makes a part an entry of texts, and returns its placeholder.
func (s *sharer) define(p *part, name string, d draft) string {
	p.name = s.unique(nameFrom(name))
	d.name = p.name
	s.texts = append(s.texts, d)
	return placeholder(p.name)
}

// unique numbers a name that has been given before.
func (s *sharer) unique(name string) string {
	if s.names[name]++; s.names[name] > 1 {
		return fmt.Sprint(name, "/", s.names[name])
	}
	return name
}

// nameFrom keeps the characters of a text that have no other meaning in a placeholder.
func nameFrom(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 0x80 && r != ':' && inWord(byte(r)) || r == '_' {
			return r
		}
		return '-'
	}, text[:min(len(text), maxNameLen)])
}
