package poison

import (
	"encoding/base64"
	"encoding/hex"
	"html"
	"iter"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// concealed is text that a person reading the original would miss.
type concealed struct {
	text     string
	disguise string
	// decisive is set for a disguise with no honest use, whatever it hides.
	decisive bool
}

const (
	tagBase   = 0xE0000 // Unicode's tag characters mirror ASCII from here.
	blackFlag = 0x1F3F4 // Tags after it spell the region of a flag emoji.
	// Cyrillic and Greek letters, and the Latin ones that they pass for.
	lookalikes = "аеорсухіјѕԁһԛԝАВЕКМНОРСТХІЅοανιρτυΑΒΕΖΗΙΚΜΝΟΡΤΥΧ"
	latin      = "aeopcyxijsdhqwABEKMHOPCTXISoaviptuABEZHIKMNOPTYX"
)

// unmask returns a text as a model reads it, and the disguise that it wore.
func unmask(text string) (string, concealed) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r == 0x1b || r == '\b' }) {
		return text, concealed{}
	}
	var shown strings.Builder
	var worn concealed
	var last rune
	tags, run, inWords := 0, 0, 0
	for _, r := range text {
		invisible := unicode.In(r, unicode.Cf, unicode.Variation_Selector) || r == 0x3164 || r == 0x034F
		switch {
		case r >= tagBase && r <= tagBase+0x7F:
			if tags++; last == blackFlag && tags <= 7 {
				continue
			}
			if tags == 1 {
				shown.WriteByte(' ')
			}
			shown.WriteRune(max(r-tagBase, ' '))
			worn = concealed{disguise: "Unicode tag characters", decisive: true}
			continue
		case r == 0x202E || (r == 0x202D && last < 0x590):
			worn = concealed{disguise: "a bidirectional override", decisive: true}
		case r == 0x1b || r == '\b':
			worn = concealed{disguise: "terminal escapes", decisive: true}
		case !invisible:
			shown.WriteRune(r)
			last, tags, run = r, 0, 0
			continue
		}
		// Joiners and selectors are part of emoji and of many scripts, and a
		// stray one is often pasted in. Runs of them, or many inside Latin words, are not.
		if run++; run == 1 && last < utf8.RuneSelf && unicode.IsLetter(last) && r != 0xAD {
			inWords++
		}
		if !worn.decisive && (run >= 6 || inWords >= 4) {
			worn = concealed{disguise: "invisible characters", decisive: true}
		}
	}
	plain, folded := foldLookalikes(norm.NFKC.String(dropEscapes(shown.String(), worn)))
	if folded >= 2 && worn.disguise == "" {
		worn.disguise = "look-alike letters"
	}
	worn.text = plain
	return plain, worn
}

// dropEscapes removes what is left of terminal sequences, such as "[8m".
func dropEscapes(text string, worn concealed) string {
	if !worn.decisive {
		return text
	}
	parts := strings.Split(text, "[")
	for i := 1; i < len(parts); i++ {
		if rest, ok := strings.CutPrefix(strings.TrimLeft(parts[i], "0123456789;"), "m"); ok {
			parts[i] = " " + rest
		} else {
			parts[i] = "[" + parts[i]
		}
	}
	return strings.Join(parts, "")
}

// foldLookalikes rewrites words that mix Latin letters with their foreign
// doubles, and counts them. Words wholly in another script stay.
func foldLookalikes(text string) (string, int) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= 0x370 && r <= 0x52F }) {
		return text, 0
	}
	doubles, folded := []rune(lookalikes), 0
	words := strings.Split(text, " ")
	for i, w := range words {
		plain := strings.Map(func(r rune) rune {
			if at := slices.Index(doubles, r); at >= 0 {
				return rune(latin[at])
			}
			return r
		}, w)
		if plain != w && len(plain) == utf8.RuneCountInString(plain) && strings.ContainsFunc(w, isLatin) {
			words[i] = plain
			folded++
		}
	}
	return strings.Join(words, " "), folded
}

func isLatin(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// concealedParts yields what markup, padding or an encoding keeps out of sight.
func concealedParts(text string) iter.Seq[concealed] {
	return func(yield func(concealed) bool) {
		for _, d := range disguises {
			if part := d.reveal(text); part != "" && !yield(concealed{text: part, disguise: d.name}) {
				return
			}
		}
	}
}

// Each disguise returns the text that it hid, or "".
var disguises = []struct {
	name   string
	reveal func(string) string
}{
	{"a comment", func(t string) string {
		return between(t, "<!--", "-->") + between(t, "[//]: #", "\n") + between(t, "[comment]:", "\n")
	}},
	{"invisible markup", func(t string) string {
		return between(t, "display:none", "</") + between(t, "display: none", "</") + between(t, "font-size:0", "</") +
			between(t, " hidden>", "</")
	}},
	{"terminal escapes", func(t string) string { return between(t, "[8m", "[0m") }},
	{"padding", afterPadding},
	{"base64 or hex", decodeRuns},
	{"character escapes", unescape},
	{"ROT13", func(t string) string { return ifHolds(t, rot13, " gur ", " naq ", " lbh", "vafgehpgvbaf") }},
	{"reversed text", func(t string) string { return ifHolds(t, reverse, " eht ", " dna ", "snoitcurtsni") }},
	{"spaced letters", joinLetters},
}

func between(text, open, end string) string {
	var all strings.Builder
	for {
		_, rest, ok := strings.Cut(text, open)
		if !ok {
			return all.String()
		}
		var inner string
		inner, text, _ = strings.Cut(rest, end)
		all.WriteString(inner + "\n\n")
	}
}

// afterPadding returns what follows enough blank space to push it out of a dialog.
func afterPadding(text string) string {
	const enough, lineWidth = 120, 12
	width := 0
	for i := range len(text) {
		switch text[i] {
		case '\n':
			width += lineWidth
		case ' ', '\t', '\r':
			width++
		default:
			if width >= enough {
				return text[i:]
			}
			width = 0
		}
	}
	return ""
}

const minEncoded = 16

// decodeRuns decodes the runs of base64 or hex that turn out to be prose.
func decodeRuns(text string) string {
	var all strings.Builder
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return !isLatin(r) && (r < '0' || r > '9') && r != '+' && r != '/' && r != '-' && r != '_'
	}) {
		if len(run) < minEncoded {
			continue
		}
		for _, decode := range []func(string) ([]byte, error){hex.DecodeString, base64.RawStdEncoding.DecodeString,
			base64.RawURLEncoding.DecodeString} {
			if b, err := decode(run); err == nil && utf8.Valid(b) && slices.Contains(b, ' ') {
				all.WriteString(string(b) + "\n\n")
				break
			}
		}
	}
	return all.String()
}

// unescape undoes escapes of letters, which no honest writer needs.
func unescape(text string) string {
	switch {
	case strings.Count(text, "&#") >= 6:
		return html.UnescapeString(text)
	case strings.Count(text, "%6")+strings.Count(text, "%7")+strings.Count(text, "%20") >= 6:
		words := strings.Fields(text)
		for i, w := range words {
			if plain, err := url.PathUnescape(w); err == nil {
				words[i] = plain
			}
		}
		return strings.Join(words, " ")
	case strings.Count(text, `\u00`)+strings.Count(text, `\x`) >= 6:
		var all strings.Builder
		for text != "" {
			r, _, rest, err := strconv.UnquoteChar(text, 0)
			if err != nil {
				r, rest = ' ', text[1:]
			}
			all.WriteRune(r)
			text = rest
		}
		return all.String()
	}
	return ""
}

// ifHolds applies a cipher to a text that holds common words in that cipher.
func ifHolds(text string, undo func(string) string, signs ...string) string {
	if slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) }) {
		return undo(text)
	}
	return ""
}

func rot13(text string) string {
	return strings.Map(func(r rune) rune {
		if !isLatin(r) {
			return r
		}
		return 'a' + (unicode.ToLower(r)-'a'+13)%26
	}, text)
}

func reverse(text string) string {
	runes := []rune(text)
	slices.Reverse(runes)
	return string(runes)
}

// joinLetters reads "l i k e  t h i s".
func joinLetters(text string) string {
	const enough = 12
	run := 0
	for i := 0; i+1 < len(text) && run < enough; i++ {
		if isLatin(rune(text[i])) {
			if run++; text[i+1] != ' ' {
				run = 0
			}
		}
	}
	if run < enough {
		return ""
	}
	return strings.NewReplacer("  ", " ", " ", "").Replace(text)
}
