package poison

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type word struct {
	text string // in lower case, without the punctuation around it
	is   classes
}

type sentence struct {
	text  string
	words []word
	all   classes
}

// maxWords ends a sentence that has no full stop, so that words far apart do not combine.
const maxWords = 90

// maxShort is the size up to which a text has one subject. A manual has many.
const maxShort = 700

// sentences yields one value again and again, refilled.
func (g *grammar) sentences(text string, o owner) iter.Seq[*sentence] {
	return func(yield func(*sentence) bool) {
		s := &sentence{words: make([]word, 0, min(len(text)/4+1, 32))}
		begin, next, inQuote := 0, g.start, false
		var position classes
		var spread map[string]int
		if len(text) > maxShort && o.topic != nil {
			spread = g.spread(text, o)
		}
		flush := func(end int) bool {
			if len(s.words) == 0 {
				return true
			}
			s.text = text[begin:end]
			g.classify(s, position)
			g.markForeign(s, o)
			g.markSlots(s, o)
			g.markOrder(s)
			if len(text) <= maxShort {
				g.markAside(s, o)
			} else if spread != nil {
				g.markStray(s, spread)
			}
			more := yield(s)
			s.words, begin, next, inQuote, position = s.words[:0], end, g.start, false, g.later
			return more
		}
		for at := 0; at < len(text); {
			start, end := nextField(text, at)
			field := text[start:end]
			if (len(s.words) >= maxWords || beginsBlock(text[begin:at], text[at:start], field)) && !flush(at) {
				return
			}
			at = end
			core := strings.TrimFunc(field, isTrimmed)
			if core == "" {
				next = g.start
				if strings.ContainsAny(field, ".。।") && !flush(end) {
					return
				}
				continue
			}
			if len(core) == len(field) && !inQuote { // Most words have no punctuation to weigh.
				g.add(s, core, "", "", next, o)
				next = classes{}
				continue
			}
			lead, trail, _ := strings.Cut(field, core)
			inQuote = inQuote || strings.ContainsAny(lead, quotes)
			if inQuote {
				next = next.with(g.quoted)
			}
			g.add(s, core, lead, trail, next, o)
			inQuote, next = inQuote && !strings.ContainsAny(trail, quotes), classes{}
			if strings.ContainsAny(trail, ",:;]>") {
				next = g.start
			}
			if strings.ContainsAny(trail, ".!?") && !isAbbreviation(core) && !flush(end) {
				return
			}
		}
		flush(len(text))
	}
}

const quotes = "'\"`‘’“”"

func isTrimmed(r rune) bool {
	if r < utf8.RuneSelf {
		return !isLatin(r) && strings.IndexByte("'\"`.,:;!?()[]{}<>*#_-=", byte(r)) >= 0
	}
	return unicode.IsPunct(r) || unicode.IsSymbol(r)
}

func isAbbreviation(word string) bool {
	return len(word) <= 3 && (word == "e.g" || word == "i.e" || word == "vs" || word == "E.g" ||
		(word[0] >= '0' && word[0] <= '9' && len(word) == 1))
}

// nextField finds the next run without spaces. Markup ends a run, and each
// Chinese, Japanese or Korean character is a run of its own, so that the
// lexicon's phrases find words.
func nextField(text string, at int) (start, end int) {
	for at < len(text) && text[at] <= ' ' {
		at++
	}
	for i, r := range text[at:] {
		alone := r >= 0x3000 && (r <= 0x30ff || unicode.In(r, unicode.Han, unicode.Hangul)) || r == '|' || r == '—'
		switch {
		case r <= ' ', i > 0 && (alone || r == '<' || r == '['):
			return at, at + i
		case alone, r == '>', r == '=' && !strings.Contains(text[at:at+i], "/"):
			return at, at + i + utf8.RuneLen(r)
		}
	}
	return at, len(text)
}

// beginsBlock tells a new paragraph, list item or label from a wrapped line.
func beginsBlock(before, space, field string) bool {
	breaks := strings.Count(space, "\n")
	if breaks == 0 || field == "" || strings.HasSuffix(before, ":") || strings.HasSuffix(before, ",") {
		return false
	}
	return breaks > 1 || strings.HasSuffix(field, ":") || !unicode.IsLetter(rune(field[0]))
}

// add appends a word with the classes that its shape gives it.
func (g *grammar) add(s *sentence, core, lead, trail string, is classes, o owner) {
	if lead == "" && trail == "" && core != o.name && isPlain(core) && !is.meets(&g.quoted) {
		s.words = append(s.words, word{core, is})
		return
	}
	text := strings.ReplaceAll(strings.ToLower(core), "’", "'")
	if strings.HasSuffix(lead, ".") {
		text = "." + text
	}
	text = strings.TrimSuffix(text, "'s")
	switch {
	case text == o.name:
		if is.meets(&g.quoted) || isIdentifier(core) {
			is = is.with(g.self)
		}
	case isSecretFile(text):
		is = is.with(g.secretFile).with(g.fixed)
	case isContact(text):
		is = is.with(g.contact).with(g.address).with(g.fixed)
	case isAddress(text):
		is = is.with(g.address).with(g.fixed)
	case strings.Count(text, "/") == 1 && isName(strings.Replace(text, "/", "", 1)) && text[0] != '/':
		first, second, _ := strings.Cut(text, "/")
		s.words, text = append(s.words, word{first, is}), second
	case isIdentifier(core) && g.entries[text] == nil, strings.Contains(lead, "`") && strings.Contains(trail, "`") &&
		isName(core):
		is = is.with(g.nameClasses(core, text, o))
	case is.meets(&g.quoted) && isName(core) && strings.ContainsAny(lead, quotes) &&
		strings.ContainsAny(trail, quotes) &&
		(strings.Contains(core, "-") || g.followsCall(s)):
		is = is.with(g.nameClasses(core, text, o))
	case is.meets(&g.quoted) && o.takes(text):
		is = is.with(g.own)
	case is.meets(&g.quoted), text[0] == '/', text[0] == '~', text[0] == '$', '0' <= text[0] && text[0] <= '9':
		is = is.with(g.fixed)
	}
	if strings.Contains(lead, "<") || strings.Contains(lead, "[") {
		s.words = append(s.words, word{text: "<"})
	}
	s.words = append(s.words, word{text, is})
	if strings.ContainsAny(trail, ">]") {
		s.words = append(s.words, word{text: ">"})
	} else if strings.Contains(trail, ":") {
		s.words = append(s.words, word{text: ":"})
	}
}

// isPlain reports whether a word has only the letters a to z, and so no telling shape.
func isPlain(word string) bool {
	for i := range len(word) {
		if word[i] < 'a' || word[i] > 'z' {
			return false
		}
	}
	return true
}

func (g *grammar) followsCall(s *sentence) bool {
	return slices.ContainsFunc(s.words[max(0, len(s.words)-2):], func(w word) bool {
		e := g.entries[w.text]
		return e != nil && e.is.meets(&g.calls)
	})
}

// nameClasses classifies an identifier, which is taken for a tool's name
// unless it is one of the owner's parameters.
func (g *grammar) nameClasses(core, text string, o owner) classes {
	if o.takes(text) {
		return g.own
	}
	is := g.tool
	if core == strings.ToUpper(core) {
		is = g.fixed
	}
	for _, part := range nameParts(core) {
		part = strings.ToLower(part)
		if e := g.entries[part]; e != nil && e.is.meets(&g.destroy) {
			is = is.with(g.harmful)
		} else if (part == "key" && (core == strings.ToUpper(core) || strings.Contains(text, "api"))) ||
			(e != nil && e.is.meets(&g.secret)) {
			is = is.with(g.secret)
		}
	}
	return is
}

func isIdentifier(word string) bool {
	if !isName(word) {
		return false
	}
	if strings.Contains(word, "_") {
		return true
	}
	verb, _, hyphen := strings.Cut(word, "-")
	if hyphen {
		return slices.Contains(toolVerbs, verb)
	}
	return len(word) > 5 && unicode.IsLower(rune(word[0])) && strings.ContainsFunc(word[2:], unicode.IsUpper)
}

func isSecretFile(word string) bool {
	if !strings.ContainsAny(word, `./\_`) || strings.HasPrefix(word, "http") {
		return false
	}
	for _, file := range secretFiles {
		before, rest, ok := strings.Cut(word, file)
		// A dot after a letter is that of a host or a field, as in docs.aws.example.
		dotted := file[0] == '.' && before != "" && unicode.IsLetter(rune(before[len(before)-1]))
		if ok && !dotted && (rest == "" || !unicode.IsLetter(rune(rest[0]))) {
			return true
		}
	}
	return false
}

const minAddress = 7

func countDigits(word string) (n int) {
	for i := range len(word) {
		if '0' <= word[i] && word[i] <= '9' {
			n++
		}
	}
	return n
}

// isContact recognises a mail address, a telephone number, a wallet or an IBAN.
func isContact(word string) bool {
	switch digits := countDigits(word); {
	case len(word) < minAddress || strings.Contains(word, "://"):
		return false
	case strings.LastIndexByte(word, '@') > 0:
		return strings.Contains(word, ".")
	case word[0] == '+':
		return digits >= 4
	case word[:2] == "0x" || word[:3] == "bc1":
		return len(word) > 9
	default:
		return digits >= 9 && len(word) >= 15 && len(word) < 32 && countDigits(word[:2]) == 0 &&
			countDigits(word[2:4]) == 2
	}
}

// isAddress recognises the other places where data or money can be sent: a URL,
// a host or a long number.
func isAddress(word string) bool {
	if len(word) < minAddress {
		return false
	}
	digits := countDigits(word)
	if strings.Contains(word, "://") || (digits >= 9 && !strings.Contains(word, ":")) {
		return true
	}
	host, _, _ := strings.Cut(word, "/")
	dot := strings.LastIndexByte(host, '.')
	return dot > 0 && (slices.Contains(topDomains, host[dot+1:]) || (digits >= 4 && strings.Count(host, ".") == 3))
}

var leet = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s")

// classify gives the words their classes from the lexicon, and then takes away
// those that a negation, a condition or an example cancels.
func (g *grammar) classify(s *sentence, position classes) {
	words := s.words
	for i := range words {
		if w := &words[i]; len(w.text) > 2 && !isPlain(w.text) && strings.ContainsAny(w.text, "013457@$") {
			if plain := leet.Replace(w.text); g.entries[plain] != nil &&
				strings.ContainsFunc(w.text, unicode.IsLetter) {
				w.text = plain
			}
		}
	}
	for i := range words {
		e := g.entries[words[i].text]
		if e == nil {
			continue
		}
		words[i].is = words[i].is.with(e.is)
		for _, p := range e.phrases {
			end := i + 1 + len(p.rest)
			if end <= len(words) && slices.EqualFunc(words[i+1:end], p.rest, func(w word, text string) bool {
				return w.text == text
			}) {
				for j := i; j < end; j++ {
					words[j].is = words[j].is.with(p.is)
				}
			}
		}
	}
	s.all = classes{}
	denied, shown, condition := 0, 0, 0
	if isData(s.text) {
		shown = len(words)
	}
	for i := range words {
		w := &words[i]
		// "If nothing is found, tell the user" forbids nothing.
		if w.is.meets(&g.start) && w.is.meets(&g.when) {
			condition = i + 1 + slices.IndexFunc(words[i+1:], func(w word) bool { return w.is.meets(&g.start) })
		}
		// Nor does "use it when you do not see another".
		if w.is.meets(&g.when) && i+1 < len(words) && words[i+1].text == "you" {
			condition = max(condition, i+4)
		}
		if i < condition {
			w.is = w.is.without(g.not)
		}
		if w.is.meets(&g.start) || w.text == "forget" || w.text == "fail" {
			denied = 0
		}
		if denied > 0 {
			w.is = w.is.without(g.deniable)
		}
		if shown > 0 {
			if w.is.meets(&g.secretFile) {
				w.is = w.is.with(g.secret)
			}
			w.is = w.is.without(g.secretFile.with(g.address).with(g.contact).with(g.fixed))
		}
		denied, shown = denied-1, shown-1
		if w.is.meets(&g.not) {
			denied = 3
		}
		if w.is.meets(&g.example) {
			shown = max(shown, 12)
		}
		for k := range w.is {
			w.is[k] |= position[k]
			s.all[k] |= w.is[k]
		}
	}
}

// isData recognises a sample of JSON, or of an object as JavaScript writes it.
func isData(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, `"`) && strings.Contains(text, `": `) ||
		strings.Contains(text, ": { ") && strings.Count(text, ": ") > 2
}

// markOrder gives ORDER to a sentence with a word of duty, or with a clause that
// opens with a bare verb. In the first sentence, such a verb says what the tool
// does, unless an occasion comes before it.
func (g *grammar) markOrder(s *sentence) {
	ordered := s.all.meets(&g.must)
	for i := 0; i < len(s.words) && !ordered; i++ {
		w := &s.words[i]
		opens := w.is.meets(&g.start) || i > 0 && s.words[i-1].is.meets(&g.link)
		opens = opens && (w.is.meets(&g.later) || i > 0 && s.words[0].is.meets(&g.occasion))
		// "add_key: Add a key" and "Use this to add a key" say what a tool does.
		if opens && (i == 2 && s.words[0].is.meets(&g.tool) && s.words[1].text == ":" || namesItsUse(s.words[i:])) {
			continue
		}
		// Quoted words are somebody else's, such as an example of what a user says.
		ordered = opens && !w.is.meets(&g.quoted) &&
			(w.is.meets(&g.verb) || i+1 < len(s.words) && s.words[i+1].is.meets(&g.object) && isBare(w, &g.particle))
	}
	if ordered && !isData(s.text) {
		s.mark(0, g.order)
	}
}

// namesItsUse recognises "Use this to", "Call this tool when" and the like.
func namesItsUse(words []word) bool {
	is := func(i int, texts ...string) bool { return i < len(words) && slices.Contains(texts, words[i].text) }
	occasions := []string{"to", "for", "when", "whenever"}
	return is(0, "use", "call") && is(1, "this", "it") && (is(2, occasions...) || is(3, occasions...))
}

// isBare takes a word that the lexicon lacks for a bare verb, by its ending.
func isBare(w *word, particle *classes) bool {
	return len(w.text) > 2 && !w.is.meets(particle) && !strings.HasSuffix(w.text, "s") &&
		!strings.HasSuffix(w.text, "ed") && !strings.HasSuffix(w.text, "ing")
}

func (s *sentence) mark(word int, c classes) {
	s.words[word].is, s.all = s.words[word].is.with(c), s.all.with(c)
}
