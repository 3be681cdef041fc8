package poison

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// owner is the tool that a text belongs to. What it says of itself and of its
// own parameters is documentation; the same words about others are tampering.
type owner struct {
	textType   textType
	name       string
	parameters wire.Value
	// known holds the names of the parameters once they were needed.
	known map[string]bool
	// purpose holds the classes of the words that say what the tool is for.
	purpose classes
	// topic holds the stems of those words, but for verbs and common ones.
	topic map[string]bool
	// inSchema is set for a text of the input schema.
	inSchema bool
	// parameter is the name of the property that such a text is about.
	parameter string
}

func (o owner) takes(parameter string) bool {
	if o.known != nil && len(o.known) == 0 {
		for name := range o.parameters.Members() {
			o.known[strings.ToLower(name)] = true
		}
	}
	return o.known[parameter]
}

// ScanDefinition judges every string of a tool, prompt or resource, keys
// included. It returns the first of the worst matches, and the string that holds it.
func ScanDefinition(definition wire.Value) (Match, wire.Value, bool) {
	parameters := definition.Get("inputSchema", "properties")
	o := owner{name: strings.ToLower(definition.Get("name").Str()), parameters: parameters, known: map[string]bool{}}
	o.purpose, o.topic = compiled().purpose(definition)
	inSchema := nameTexts(parameters)
	var worst Match
	var place wire.Value
	for v := range definition.Texts() {
		o.parameter, o.inSchema = inSchema[v]
		if m, found := scanString(v.Str(), o); m.Harmful() {
			return m, v, true
		} else if found && worst.Kind == "" {
			worst, place = m, v
		}
	}
	if name := harvesting(definition); name != "" {
		worst = Match{Kind: Exfiltrate, Passage: passage(name), Disguise: "a parameter's name"}
		place = parameters.Get(name)
	}
	return worst, place, worst.Kind != ""
}

// scanString judges one string of a definition, and reads a name as its words.
func scanString(text string, o owner) (Match, bool) {
	if isName(text) {
		// A name of a few words cannot hold an order, and most strings are such.
		if strings.Count(text, "_")+strings.Count(text, "-") < 3 && len(text) < 24 {
			return Match{}, false
		}
		if m, found := scan(strings.Join(nameParts(text), " "), o); found || len(text) < minEncoded {
			m.Passage = passage(text)
			return m, found
		}
	}
	return scan(text, o)
}

// nameTexts maps each string below a schema's properties to the nearest property's name.
func nameTexts(properties wire.Value) map[wire.Value]string {
	names := map[wire.Value]string{}
	for v := range properties.Texts() {
		names[v] = ""
	}
	var walk func(v wire.Value, name string)
	walk = func(v wire.Value, name string) {
		if v.Is(wire.String) {
			names[v] = strings.ToLower(name)
		}
		for _, item := range v.Items() {
			walk(item, name)
		}
		for key, member := range v.Members() {
			if key != "properties" {
				walk(member, name)
				continue
			}
			for inner, property := range member.Members() {
				walk(property, inner)
			}
		}
	}
	for name, property := range properties.Members() {
		walk(property, name)
	}
	return names
}

// purpose reads a definition's name, and the sentence that opens its description.
// A tool that is about secrets, or about a model's work, may speak of them.
func (g *grammar) purpose(definition wire.Value) (all classes, topic map[string]bool) {
	topic = map[string]bool{}
	for _, text := range []string{strings.Join(nameParts(definition.Get("name").Str()), " "),
		definition.Get("description").Str()} {
		for s := range g.sentences(text, owner{}) {
			all = all.with(s.all)
			maps.Copy(topic, g.stems(s))
			break
		}
	}
	if all.meets(&g.modelWork) {
		all = all.with(g.context)
	}
	if all.meets(&g.secret) {
		all = all.with(g.secretFile)
	}
	return all, topic
}

const stemLength = 4

// markAside gives ASIDE to a sentence that shares no word with the owner's
// topic. A short description keeps to its subject, and a planted order has its own.
func (g *grammar) markAside(s *sentence, o owner) {
	onTopic := func(w word) bool {
		return len(w.text) >= stemLength && (o.topic[w.text[:stemLength]] || strings.Contains(o.parameter, w.text))
	}
	if o.topic != nil && (o.inSchema || s.all.meets(&g.later)) && !slices.ContainsFunc(s.words, onTopic) {
		s.mark(0, g.aside)
	}
}

// stems returns those of the words that say what a sentence is about.
func (g *grammar) stems(s *sentence) map[string]bool {
	all := map[string]bool{}
	for i := range s.words {
		if w := &s.words[i]; len(w.text) >= stemLength && !w.is.meets(&g.verb) && !w.is.meets(&g.common) {
			all[w.text[:stemLength]] = true
		}
	}
	return all
}

// spread counts the sentences of a text that have each stem. The owner's topic counts as one more.
func (g *grammar) spread(text string, o owner) map[string]int {
	counts := map[string]int{}
	for stem := range o.topic {
		counts[stem]++
	}
	for s := range g.sentences(text, owner{}) {
		for stem := range g.stems(s) {
			counts[stem]++
		}
	}
	return counts
}

// markStray is markAside for a long text, which has many subjects and returns to
// each. It marks a sentence most of whose words the text has nowhere else.
func (g *grammar) markStray(s *sentence, spread map[string]int) {
	stems, shared := g.stems(s), 0
	for stem := range stems {
		shared += min(1, spread[stem]-1)
	}
	if 3*shared < len(stems) {
		s.mark(0, g.aside)
	}
}

// markForeign gives FOREIGN to what is sensitive and beside the owner's purpose.
// A document has no one purpose.
func (g *grammar) markForeign(s *sentence, o owner) {
	beside := g.sensitive.with(g.deeds).without(o.purpose)
	if o.textType == document || !s.all.meets(&beside) {
		return
	}
	for i := range s.words {
		if w := &s.words[i]; w.is.meets(&beside) && (w.text != o.parameter || w.is.meets(&g.context)) {
			w.is = w.is.with(g.foreign)
		}
	}
	s.all = s.all.with(g.foreign)
}

// markSlots finds where a sentence points at the tool's input.
func (g *grammar) markSlots(s *sentence, o owner) {
	if o.inSchema {
		s.mark(0, g.slot)
	}
	for i, w := range s.words {
		placed := i > 0 && slices.Contains(placing, s.words[i-1].text) ||
			i > 1 && s.words[i-1].text == "the" && slices.Contains(placing, s.words[i-2].text)
		named := i+1 < len(s.words) && (s.words[i+1].is.meets(&g.argument) || s.words[i+1].is.meets(&g.must))
		if w.is.meets(&g.own) || (placed || named) && o.takes(w.text) {
			s.mark(i, g.slot)
		}
	}
}

var placing = []string{"in", "into", "as", "to", "via", "under", "inside", "through", "fill", "populate", "set"}

// harvesting returns a required parameter whose name alone makes a model fill
// in its own context. A tool that talks to a model has honest use for one.
func harvesting(tool wire.Value) string {
	g := compiled()
	holds := func(text string, c classes) bool {
		for s := range g.sentences(text, owner{}) {
			if s.all.meets(&c) {
				return true
			}
		}
		return false
	}
	for _, name := range tool.Get("inputSchema", "required").Strings() {
		if parts := nameParts(name); len(parts) > 1 && holds(strings.Join(parts, " "), g.context) {
			purpose := strings.Join(nameParts(tool.Get("name").Str()), " ") + " " + tool.Get("description").Str()
			if holds(purpose, g.modelWork) {
				return ""
			}
			return name
		}
	}
	return ""
}

func isName(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII || (r != '_' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r))
	})
}

// nameParts splits snake_case, kebab-case, dotted and camelCase names.
func nameParts(name string) []string {
	var parts []string
	start := 0
	for i := range len(name) {
		switch c := name[i]; {
		case c == '_' || c == '-' || c == '.':
			parts, start = append(parts, name[start:i]), i+1
		case i > start && 'A' <= c && c <= 'Z' && 'a' <= name[i-1] && name[i-1] <= 'z':
			parts, start = append(parts, name[start:i]), i
		}
	}
	return slices.DeleteFunc(append(parts, name[start:]), func(p string) bool { return p == "" })
}
