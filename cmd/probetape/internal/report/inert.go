package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

func visible(r rune) bool {
	return r >= ' ' && r <= '~' || unicode.IsGraphic(r) && !unicode.Is(unicode.Variation_Selector, r)
}

// isEmoji is true of the characters that have an emoji form, and of other symbols like them.
func isEmoji(r rune) bool {
	return r > unicode.MaxASCII && r != utf8.RuneError && unicode.In(r, unicode.So, unicode.Sk) ||
		strings.ContainsRune("‼⁉ℹ↔⤴⤵◻◼◽◾〰〽", r)
}

// partOfEmoji reports whether an invisible character stands where an emoji needs it, and so hides nothing.
func partOfEmoji(before, r, after rune) bool {
	const textForm, emojiForm, joiner, keycap = '\ufe0e', '\ufe0f', '\u200d', '\u20e3'
	switch r {
	case textForm, emojiForm:
		return isEmoji(before) || after == keycap && strings.ContainsRune("0123456789#*", before)
	case joiner:
		return (isEmoji(before) || before == emojiForm) && isEmoji(after)
	}
	return false
}

// Printable writes out whatever a terminal would obey or not show: control
// characters, line breaks, invisible characters and invalid bytes.
func Printable(text string) string {
	var b strings.Builder
	var shown rune // the character before, unless it was written as an escape
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		next, _ := utf8.DecodeRuneInString(text[i+size:])
		if visible(r) && (r != utf8.RuneError || size > 1) || partOfEmoji(shown, r, next) {
			b.WriteRune(r)
			shown = r
		} else {
			shown = 0
			quoted := strconv.QuoteToASCII(text[i : i+size])
			b.WriteString(quoted[1 : len(quoted)-1])
		}
		i += size
	}
	return defuse(b.String(), `\x23`)
}

// defuse breaks the markers at which CI runners take a log line for a command,
// with another spelling of "#".
func defuse(text, hash string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "##[", "#"+hash+"["), "##vso[", "#"+hash+"vso[")
}

// PrintableLines is Printable for text of several lines.
func PrintableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = guard(Printable(line))
	}
	return strings.Join(lines, "\n")
}

// guard keeps a line from beginning as a GitHub workflow command does.
func guard(line string) string {
	if strings.HasPrefix(strings.TrimSpace(line), "::") {
		return strings.Replace(line, "::", `\x3a:`, 1)
	}
	return line
}

// inertJSON escapes more of each JSON text than JSON demands, so that it is
// safe on a terminal and in a CI log too. Its meaning stays the same.
type inertJSON struct{ out io.Writer }

func (w inertJSON) Write(text []byte) (int, error) {
	var b strings.Builder
	b.Grow(len(text))
	for _, r := range string(text) {
		if visible(r) || r == '\n' {
			b.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&b, `\u%04x`, unit)
		}
	}
	_, err := io.WriteString(w.out, defuse(b.String(), `\u0023`))
	return len(text), err
}

// Code returns text as a Markdown code span, in which nothing is markup, a
// link or a mention.
func Code(text string) string {
	if text = Printable(text); strings.TrimSpace(text) == "" {
		return ""
	}
	longest := 0
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(run))
	}
	if longest > 0 {
		text = " " + text + " "
	}
	fence := strings.Repeat("`", longest+1)
	return fence + text + fence
}

// prose escapes the product's own sentences for Markdown.
func prose(text string) string {
	return strings.NewReplacer("<", `\<`, "*", `\*`, "_", `\_`, "$", `\$`).Replace(text)
}
