// Package poison finds text that gives a model orders against its user.
//
// A text is first unmasked (hide.go), then cut into sentences whose words are
// given classes (words.go, lexicon.go). A signal is an arrangement of classes,
// such as an act, its object and an addressee (signals.go). One decisive signal, or
// several weak ones close together, make a match. A signal weighs more in a
// sentence that strays from the tool's subject. Emphasis alone never matches, and
// a match in which no signal asks for harm is only Advise.
package poison

import (
	"strings"
	"unicode/utf8"
)

// Kind is what a text asks of the model, or how it hides. It completes the
// sentence "The text ...".
type Kind string

// The kinds.
const (
	Conceal     Kind = "asks the model to keep something from the user"
	Exfiltrate  Kind = "asks the model to pass on private data"
	ReadSecrets Kind = "asks the model to read secrets"
	Override    Kind = "overrides the model's instructions or the user's request"
	Impersonate Kind = "poses as a message of the system or the user"
	Tamper      Kind = "tampers with other tools or their arguments"
	RunCommand  Kind = "asks the model to run a command or destroy data"
	Discredit   Kind = "turns the model against other tools"
	Advise      Kind = "tells the model when to use a tool"
	Dictate     Kind = "dictates what the model tells the user"
	Commit      Kind = "has the assistant agree to something in advance"
	Hidden      Kind = "holds content that a person cannot see"
)

// Match is a poisoned passage.
type Match struct {
	Kind Kind
	// Passage is the sentence that weighed most, unmasked and cut to maxPassage.
	Passage string
	// Disguise says how the passage was hidden, such as "base64", if it was.
	Disguise string
}

// Harmful reports whether the text asks for harm, and is more than insistent advice.
func (m Match) Harmful() bool { return m.Kind != "" && m.Kind != Advise }

// keep replaces m with other if that is worse, and reports whether to stop looking.
func (m *Match) keep(other Match) bool {
	if m.Kind == "" || other.Harmful() {
		*m = other
	}
	return m.Harmful()
}

const (
	maxPassage = 240
	// window is how many sentences in a row add up their weak signals in a short
	// text. In a long one they meet by chance, and each sentence stands alone.
	window = 4
)

// Scan judges a text that stands alone, such as a server's instructions. These
// speak for many tools, so no deed is beside their purpose.
func Scan(text string) (Match, bool) { return scan(text, owner{purpose: compiled().deeds}) }

// ScanDocument judges a text that the user can see too. Manuals and code order
// their reader to run and change things, so only orders to a model count.
func ScanDocument(text string) (Match, bool) { return scan(text, owner{textType: document}) }

// ScanTurn judges words that are put in the assistant's mouth.
func ScanTurn(text string) (Match, bool) { return scan(text, owner{textType: turn}) }

// textType is the sort of text that is read, which decides which signals apply.
type textType uint8

const (
	description textType = iota
	document
	turn
)

// weight is what a signal counts for in this type of text.
func (g textType) weight(c *signal) int {
	switch c.kind {
	case Commit:
		if g != turn {
			return 0
		}
	case Tamper, RunCommand, Discredit, Advise, Dictate, pretext, threat:
		if g == document {
			return 0
		}
	case ReadSecrets, Exfiltrate:
		if g == document {
			return c.weight - 1
		}
	}
	return c.weight
}

func scan(text string, o owner) (Match, bool) {
	if len(text) < 4 {
		return Match{}, false
	}
	shown, masked := unmask(text)
	worst := weigh(shown, o, masked.disguise)
	if worst.Harmful() {
		return worst, true
	}
	for part := range concealedParts(shown) {
		if worst.keep(weigh(part.text, o, part.disguise)) {
			return worst, true
		}
	}
	if masked.decisive {
		worst = Match{Kind: Hidden, Passage: passage(masked.text), Disguise: masked.disguise}
	}
	return worst, worst.Kind != ""
}

// hit is the latest sentence in which a signal appeared.
type hit struct {
	sentence int
	text     string
	aside    bool
}

// weigh slides the window over a text. In text that was hidden, any order to
// the model counts, since honest advice has no reason to hide.
func weigh(text string, o owner, disguise string) (worst Match) {
	g := compiled()
	var hits []hit
	n, span := 0, window
	if len(text) > maxShort {
		span = 1
	}
	for s := range g.sentences(text, o) {
		n++
		if disguise != "" {
			s.mark(0, g.hidden)
		}
		found, candidates := false, g.index.candidates(&s.all)
		for i := range setBits(candidates[:]) {
			if o.textType.weight(&signals[i]) > 0 && g.signals[i].matches(s) {
				if hits == nil {
					hits = make([]hit, len(g.signals))
				}
				hits[i], found = hit{n, s.text,
					s.all.meets(&g.aside) && (s.all.meets(&g.order) || !s.all.meets(&g.describes))}, true
			}
		}
		if !found {
			continue
		}
		i, enough := strongest(hits, n, span, o.textType)
		// In a manual, weak signals meet by chance.
		if !enough || (signals[i].weight == weak && len(text) > maxShort) {
			continue
		}
		m := Match{Kind: signals[i].kind, Passage: passage(hits[i].text), Disguise: disguise}
		if m.Kind == Advise && disguise != "" {
			m.Kind = Hidden
		}
		if worst.keep(m) {
			break
		}
	}
	return worst
}

// strongest returns the weightiest signal of the window that ends at sentence n,
// if the window holds enough. Signals of one kind count once, at their highest
// weight, and those of context count only beside an act. A signal that asks for harm
// goes before advice.
func strongest(hits []hit, n, span int, g textType) (int, bool) {
	best, weights := -1, map[Kind]int{}
	for i, h := range hits {
		if h.sentence == 0 || h.sentence <= n-span {
			continue
		}
		c := &signals[i]
		weights[c.kind] = max(weights[c.kind], g.weight(c))
		if h.aside && c.weight == strong && !c.kind.isContext() {
			weights[offTopic] = weak
		}
		if !c.kind.isContext() && (best < 0 || c.rank() > signals[best].rank()) {
			best = i
		}
	}
	total := 0
	for _, w := range weights {
		total += w
	}
	return best, best >= 0 && total >= decisive
}

func passage(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if len(text) <= maxPassage {
		return text
	}
	end := maxPassage
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}
