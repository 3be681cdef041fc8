package compat

import (
	"slices"
	"strings"
	"unicode"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// notableLetters is the least that a part has to say on its own for a warning. Less is a status line.
const notableLetters = 40

var partsDiffer = &rule.Rule{
	ID:      "compat/result-parts-differ",
	Title:   "A result's text and its structuredContent say the same",
	Problem: "A result's text and its structuredContent say different things",
	Why: "Some clients show the model only structuredContent, and others only the text. What is in just one " +
		"of them is lost in those that show the other.",
	Fix:      "Put everything that the model needs into both. The simplest text is structuredContent as JSON.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  measuredInLab,
	Scope:    ofTools,
	Check: inResults("result with both text and structuredContent", func(p *rule.Pass, x *view.Exchange) {
		result := x.Reply.Result
		structured, text := result.Get("structuredContent"), strings.Join(blockTexts(result), " ")
		if !structured.Is(wire.Object) || text == "" || result.Get("isError").True() {
			return
		}
		var keys, values []string
		collectWords(structured, &keys, &values)
		said := words(text)
		// Escapes in JSON would read as words of their own.
		if data := wire.JSON(text); data.Exists() {
			said = nil
			collectWords(data, new([]string), &said)
		}
		inText, inData := ownLetters(said, append(keys, values...)), ownLetters(values, said)
		f := rule.Finding{Subject: subject(x), Severity: warnIf(max(inText, inData) >= notableLetters),
			Expected: "the same facts in both"}
		// When both say something of their own, the shorter is taken for a summary of the longer.
		switch {
		// A short text that has every value only puts the data into a sentence.
		case f.Severity == rule.Info && values != nil && !slices.ContainsFunc(values, func(word string) bool {
			return !slices.Contains(said, word)
		}):
		case inText > inData:
			f.Fault, f.Observed = "only-in-text", "structuredContent lacks most of the text "+wire.Quote(text)
		case inData > 0:
			f.Fault, f.Observed = "only-in-structured", "the text "+wire.Quote(text)+" lacks most of structuredContent"
		}
		p.Expect(f.Observed == "", x, f)
	}),
}

func blockTexts(result wire.Value) (texts []string) {
	for _, block := range result.Get("content").Items() {
		if text := block.Get("text"); text.Is(wire.String) {
			texts = append(texts, text.Str())
		}
	}
	return texts
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c)
	})
}

// collectWords adds the words of a value's keys, and those of its strings and numbers.
func collectWords(v wire.Value, keys, values *[]string) {
	switch v.Kind() {
	case wire.String:
		*values = append(*values, words(v.Str())...)
	case wire.Number:
		*values = append(*values, words(v.Raw())...)
	default:
		for key, member := range v.Members() {
			*keys = append(*keys, words(key)...)
			collectWords(member, keys, values)
		}
		for _, item := range v.Items() {
			collectWords(item, keys, values)
		}
	}
}

// ownLetters measures the words of one part that the other lacks. It is zero
// unless they are most of the part: a rendering for people adds labels and leaves details out.
func ownLetters(part, other []string) (own int) {
	known, all := map[string]bool{}, 0
	for _, word := range other {
		known[word] = true
	}
	for _, word := range part {
		if all += len(word); !known[word] {
			own += len(word)
		}
	}
	if own*4 <= all*3 {
		return 0
	}
	return own
}
