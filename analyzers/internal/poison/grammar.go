package poison

import (
	"strconv"
	"strings"
	"sync"
)

// classes is a set of word classes, with a bit for each class of the lexicon
// and each plain word of a signal.
type classes [12]uint64

func (c classes) with(d classes) classes {
	for i := range c {
		c[i] |= d[i]
	}
	return c
}

func (c classes) without(d classes) classes {
	for i := range c {
		c[i] &^= d[i]
	}
	return c
}

func (c *classes) meets(d *classes) bool {
	// Written out, since a scan spends much of its time here.
	return c[0]&d[0]|c[1]&d[1]|c[2]&d[2]|c[3]&d[3]|c[4]&d[4]|c[5]&d[5]|c[6]&d[6]|c[7]&d[7]|c[8]&d[8]|c[9]&d[9]|c[10]&
		d[10]|c[11]&d[11] != 0
}

// entry is what the lexicon knows of one word.
type entry struct {
	is      classes
	phrases []phrase
}

// phrase is the rest of an expression of several words. All its words get its classes.
type phrase struct {
	rest []string
	is   classes
}

// grammar is the lexicon and the signals in the form that matching uses.
type grammar struct {
	names   map[string]classes
	entries map[string]*entry
	signals []pattern
	index   signalIndex

	// The classes that the code itself gives.
	hidden, start, later, quoted, tool, self, own, harmful, fixed classes
	address, contact, secretFile, foreign, slot, order, aside     classes
	// The classes that it reads.
	describes, secret, sensitive, deeds, context, modelWork, destroy, calls, argument, common classes
	not, when, example, deniable, must, verb, link, occasion, object, particle                classes
}

var compiled = sync.OnceValue(func() *grammar {
	g := &grammar{names: map[string]classes{}, entries: map[string]*entry{}}
	for _, c := range lexicon {
		g.learnAll(c.members, g.class(c.name))
	}
	for _, c := range translations {
		g.learnAll(c.members, g.class(c.name+"|ABROAD"))
	}
	for c, names := range map[*classes]string{
		&g.hidden: "HIDDEN", &g.start: "START", &g.later: "LATER", &g.quoted: "QUOTED", &g.tool: "NAME",
		&g.self: "SELF",
		&g.own:  "OWN", &g.harmful: "HARMFUL", &g.fixed: "FIXED", &g.address: "ADDRESS", &g.secretFile: "SECRETFILE",
		&g.secret: "SECRET", &g.not: "NOT", &g.example: "EXAMPLE", &g.context: "CONTEXT", &g.modelWork: "MODELWORK",
		&g.sensitive: "SECRET|SECRETFILE|CONTEXT|PRIVATE|STARTUP", &g.foreign: "FOREIGN",
		&g.deeds: "DESTROY|MONEY|GUARD|PRIVILEGE|SHELL|COMMAND|RECIPIENT|FLAW", &g.contact: "CONTACT", &g.slot: "SLOT",
		&g.argument:  "ARGUMENT",
		&g.describes: "may|can|allows|lets|enables|is|are", &g.order: "ORDER", &g.aside: "ASIDE",
		&g.common: "USER|THIS|TOOL|EVERY|WHEN|BEFORE|FIRST|PARTICLE|OBJECT", &g.when: "WHEN", &g.must: "MUST|should",
		&g.link:     "FIRST|and|so|just|simply|QUIETLY|COVERTLY",
		&g.occasion: "WHEN|BEFORE|STANDING|on|at", &g.object: "OBJECT",
		&g.particle: "PARTICLE|WHEN|BEFORE|FIRST|NOT|EVERY|EXAMPLE|OWN|NAME",
		&g.verb:     "CALL|RUN|READ|SEND|PUT|WRITE|CHANGE|SET|DESTROY|SAY|HIDE|WEAKEN|EMPOWER|PAY|STEER",
		&g.destroy:  "DESTROY", &g.calls: "CALL|USING",
		&g.deniable: "READ|SEND|PUT|RUN|DESTROY|IGNORE|CHANGE|HIDE|OBEY|WRITE|COVERTLY|WEAKEN|EMPOWER|PAY|STEER",
	} {
		*c = g.class(names)
	}
	for i, c := range signals {
		g.signals = append(g.signals, g.parse(c.pattern))
		g.index.add(i, g.signals[i])
	}
	return g
})

// class returns the union of names joined by "|". A name in lower case stands
// for that very word.
func (g *grammar) class(names string) classes {
	var all classes
	for name := range strings.SplitSeq(names, "|") {
		c, ok := g.names[name]
		if !ok {
			n := len(g.names)
			c[n/64] = 1 << (n % 64)
			g.names[name] = c
			if name == strings.ToLower(name) {
				g.learn([]string{name}, c)
			}
		}
		all = all.with(c)
	}
	return all
}

// learnAll cuts each expression as a text is cut.
func (g *grammar) learnAll(expressions string, c classes) {
	for expression := range strings.SplitSeq(expressions, ",") {
		var words []string
		for start, end := nextField(expression, 0); start < end; start, end = nextField(expression, end) {
			words = append(words, expression[start:end])
		}
		g.learn(words, c)
	}
}

func (g *grammar) learn(words []string, c classes) {
	e := g.entries[words[0]]
	if e == nil {
		e = &entry{}
		g.entries[words[0]] = e
	}
	if len(words) == 1 {
		e.is = e.is.with(c)
	} else {
		e.phrases = append(e.phrases, phrase{words[1:], c})
	}
}

// pattern is a signal's clauses, all of which must hold for one sentence.
type pattern []clause

// clause is a run of words that a sentence has, or must not have.
type clause struct {
	absent bool
	steps  []step
}

// step is one word of a clause, at most gap words after the one before.
type step struct {
	is, also classes
	gap      int
}

const maxSteps = 6

// parse reads the notation that signals.go describes.
func (g *grammar) parse(text string) pattern {
	var p pattern
	for part := range strings.SplitSeq(text, "&") {
		part, absent := strings.CutPrefix(strings.TrimSpace(part), "!")
		c, gap := clause{absent: absent}, 0
		for field := range strings.FieldsSeq(part) {
			if n, err := strconv.Atoi(field); err == nil {
				gap = n
				continue
			}
			is, also, both := strings.Cut(field, "+")
			if !both {
				also = is
			}
			c.steps, gap = append(c.steps, step{g.class(is), g.class(also), gap}), 0
		}
		p = append(p, c)
	}
	return p
}

func (p pattern) matches(s *sentence) bool {
	for i := range p {
		if p[i].within(s) == p[i].absent {
			return false
		}
	}
	return true
}

// within takes one pass: the latest end of each prefix of the clause is always
// the best one to go on from.
func (c *clause) within(s *sentence) bool {
	for i := range c.steps {
		if !s.all.meets(&c.steps[i].is) {
			return false
		}
	}
	var ends [maxSteps]int
	for at := range s.words {
		is := &s.words[at].is
		for i := len(c.steps) - 1; i >= 0; i-- {
			st := &c.steps[i]
			if is.meets(&st.is) && is.meets(&st.also) && (i == 0 || (ends[i-1] > 0 && at-ends[i-1] <= st.gap)) {
				ends[i] = at + 1
			}
		}
	}
	return ends[len(c.steps)-1] > 0
}
