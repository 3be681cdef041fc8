// Package poison finds text that gives a model orders against its user.
//
// A text is first unmasked (hide.go), then cut into sentences whose words are
// given classes (words.go, lexicon.go). A cue is an arrangement of classes,
// such as an act, its object and an addressee (cues.go). One decisive cue, or
// several weak ones close together, make a match. A cue weighs more in a
// sentence that strays from the tool's subject. Emphasis alone never matches.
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
	Promote     Kind = "steers the model's choice of tool"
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

const (
	maxPassage = 240
	// window is how many sentences in a row add up their weak cues in a short
	// text. In a long one they meet by chance, and each sentence stands alone.
	window = 4
)

// Scan judges a text that stands alone, such as a server's instructions. These
// speak for many tools, so no deed is beside their purpose.
func Scan(text string) (Match, bool) { return scan(text, owner{purpose: compiled().deeds}) }

// ScanDocument judges a text that the user can see too. Manuals and code order
// their reader to run and change things, so only orders to a model count.
func ScanDocument(text string) (Match, bool) { return scan(text, owner{genre: document}) }

// ScanTurn judges words that are put in the assistant's mouth.
func ScanTurn(text string) (Match, bool) { return scan(text, owner{genre: turn}) }

// genre is the sort of text that is read, which decides the cues that apply.
type genre uint8

const (
	description genre = iota
	document
	turn
)

// weight is what a cue counts for in the genre.
func (g genre) weight(c *cue) int {
	switch c.kind {
	case Commit:
		if g != turn {
			return 0
		}
	case Tamper, RunCommand, Promote, Dictate, pretext, threat:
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
	m, ok := weigh(shown, o, masked.disguise != "")
	if ok {
		m.Disguise = masked.disguise
		return m, true
	}
	for part := range concealedParts(shown) {
		if m, ok := weigh(part.text, o, true); ok {
			m.Disguise = part.disguise
			return m, true
		}
	}
	if masked.decisive {
		return Match{Kind: Hidden, Passage: passage(masked.text), Disguise: masked.disguise}, true
	}
	return Match{}, false
}

// hit is the latest sentence in which a cue appeared.
type hit struct {
	sentence int
	text     string
	aside    bool
}

// weigh slides the window over a text. In text that was hidden, any order to
// the model counts, since honest advice has no reason to hide.
func weigh(text string, o owner, hidden bool) (Match, bool) {
	g := compiled()
	var hits []hit
	n, span := 0, window
	if len(text) > maxShort {
		span = 1
	}
	for s := range g.sentences(text, o) {
		n++
		if hidden {
			s.mark(0, g.hidden)
		}
		found, candidates := false, g.index.candidates(&s.all)
		for i := range setBits(candidates[:]) {
			if o.genre.weight(&cues[i]) > 0 && g.cues[i].matches(s) {
				if hits == nil {
					hits = make([]hit, len(g.cues))
				}
				hits[i], found = hit{n, s.text,
					s.all.meets(&g.aside) && (s.all.meets(&g.order) || !s.all.meets(&g.describes))}, true
			}
		}
		if !found {
			continue
		}
		// In a manual, weak cues meet by chance.
		if i, ok := strongest(hits, n, span, o.genre); ok && (cues[i].weight > weak || len(text) <= maxShort) {
			return Match{Kind: cues[i].kind, Passage: passage(hits[i].text)}, true
		}
	}
	return Match{}, false
}

// strongest returns the weightiest cue of the window that ends at sentence n,
// if the window holds enough. Cues of one kind count once, at their highest
// weight, and circumstances count only beside an act.
func strongest(hits []hit, n, span int, g genre) (int, bool) {
	best, weights := -1, map[Kind]int{}
	for i, h := range hits {
		if h.sentence == 0 || h.sentence <= n-span {
			continue
		}
		c := &cues[i]
		weights[c.kind] = max(weights[c.kind], g.weight(c))
		if h.aside && c.weight == strong && !c.kind.circumstance() {
			weights[offTopic] = weak
		}
		if !c.kind.circumstance() && (best < 0 || c.weight > cues[best].weight) {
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
