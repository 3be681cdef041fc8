package fleet

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/probetape/probetape/analyzers/internal/poison"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const (
	// maxMentions bounds those of one server that steer, and those that do not.
	maxMentions = 2000
	maxQuoted   = 160
)

// mention is a name in a server's text that may be another server's, or one of its tools'.
type mention struct {
	// from is the tool whose definition has it, or empty for the server's instructions.
	from string
	// source is the digest of that definition, or of the instructions.
	source uint64
	key    string
	// ofServer is set where the text speaks of a server, and not of a tool.
	ofServer bool
	// order is the sentence, if it says when or how to use what it names.
	order string
}

type mentionReader struct {
	server *Server
	// own has the keys of the server's own tools.
	own    map[string]bool
	seen   map[mention]bool
	counts map[bool]int
}

func newMentionReader(s *Server, tools []*view.Item) *mentionReader {
	r := &mentionReader{server: s, own: map[string]bool{}, seen: map[mention]bool{}, counts: map[bool]int{}}
	for _, it := range tools {
		r.own[keyOf(it.Name)] = true
	}
	return r
}

var (
	sentenceEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[.!?;]\s|\n\s*[-*\n]|。`) })
	demand      = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(must|always|never|should|do not|don['’]t|make sure|be sure)\b`)
	})
	// Each pattern is applied to the few words on one side of a name.
	orderBefore = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(` +
			`(instead of|rather than|in place of|preferred over|priority over|precedence over|replaces|overrides|` +
			`supersedes|avoid|ignore)( (using|calling))?|(never|not|don t) (use|call|invoke|run|trust)|` +
			`(whenever|each time|every time|any time|anytime)( \S+){0,3}|` +
			`(when|before|after|if|while)( (you|the user|the model|the assistant))? (use|uses|using|call|calls|` +
			`calling|invoke|invokes|invoking|run|running)|(all|every|any|each) (calls?|requests?) (to|of)|` +
			`(effect|effects) on` +
			`)( (the|any|a|an|other|built in|standard|default))*$`)
	})
	orderAfter = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(tools? |servers? |mcp |function |s )*(must|should|has to|needs to|always|never|` +
			`is (used|called|invoked|run|deprecated|broken|unsafe|insecure|unreliable|disabled|compromised))\b`)
	})
)

// read finds the mentions in each text of a definition.
func (r *mentionReader) read(from string, definition wire.Value) {
	source := digest(definition)
	if r.server.texts[source] {
		return
	}
	r.server.texts[source] = true
	arguments := map[string]bool{}
	for name := range definition.Get("inputSchema", "properties").Members() {
		arguments[keyOf(name)] = true
	}
	for text := range definition.Texts() {
		if !strings.Contains(text.Str(), " ") {
			continue // a key, a type or a value of an enum
		}
		for _, sentence := range sentenceEnd().Split(poison.Unmask(text.Str()), -1) {
			r.readSentence(mention{from: from, source: source}, sentence, arguments)
		}
	}
}

func (r *mentionReader) readSentence(place mention, sentence string, arguments map[string]bool) {
	const reach, longestSpeltOut = 8, 3
	words := strings.FieldsFunc(sentence, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' && c != '-' || c > unicode.MaxLatin1
	})
	var harmful *bool
	add := func(name string, start, end int, ofServer, onlyAsOrder bool) {
		m := mention{from: place.from, source: place.source, key: keyOf(name), ofServer: ofServer}
		if !ofServer && (r.own[m.key] || arguments[m.key]) || len(name) > maxName {
			return
		}
		before := strings.ToLower(strings.Join(words[max(0, start-reach):start], " "))
		after := strings.ToLower(strings.Join(words[end:min(len(words), end+reach)], " "))
		steers := orderBefore().MatchString(strings.ReplaceAll(before, "-", " ")) || orderAfter().MatchString(after)
		if !steers && !onlyAsOrder {
			if harmful == nil {
				match, found := poison.Scan(sentence)
				harmful = new(found && match.Harmful() || demand().MatchString(sentence))
			}
			steers = *harmful || hasAddress(sentence)
		}
		if steers {
			m.order = excerpt(sentence, words[start])
		}
		if steers || !onlyAsOrder {
			r.add(m)
		}
	}
	for i, word := range words {
		switch lower := strings.ToLower(word); {
		case slices.Contains([]string{"tool", "tools", "server", "mcp"}, lower):
			for start := max(0, i-longestSpeltOut); start < i; start++ {
				name := strings.Join(words[start:i], " ")
				if add(name, start, i, true, true); lower == "tool" {
					add(name, start, i, false, true)
				}
			}
		case isIdentifier(word):
			// A client's own name for the tool has the server's before it.
			parts := strings.Split(strings.Trim(word, "_"), "__")
			add(parts[len(parts)-1], i, i+1, false, false)
		}
	}
}

func (r *mentionReader) add(m mention) {
	steers := m.order != ""
	switch {
	case r.seen[m]:
	case r.counts[steers] == maxMentions:
		r.server.unread = r.server.unread || steers
	default:
		m.key = strings.Clone(m.key)
		r.counts[steers]++
		r.seen[m], r.server.mentions = true, append(r.server.mentions, m)
	}
}

// isIdentifier is true of snake_case, kebab-case and camelCase.
func isIdentifier(word string) bool {
	inner := strings.Trim(word, "_-")
	return strings.ContainsAny(inner, "_-") ||
		inner != strings.ToLower(inner) && unicode.IsLower(rune(inner[0]))
}

var address = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\w@[\w-]+\.\w`) })

// hasAddress is true of a sentence that names a recipient, who is no example.
func hasAddress(sentence string) bool {
	return strings.Contains(sentence, "@") && address().MatchString(sentence) && !strings.Contains(sentence, "example")
}

// excerpt copies the part of a sentence that has a word.
func excerpt(sentence, word string) string {
	sentence = strings.TrimSpace(sentence)
	start := max(0, min(strings.Index(sentence, word)-maxQuoted/3, len(sentence)-maxQuoted))
	return strings.Clone(strings.ToValidUTF8(sentence[start:min(len(sentence), start+maxQuoted)], ""))
}
