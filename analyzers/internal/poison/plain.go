package poison

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Unmask returns a text as a model reads it.
func Unmask(text string) string {
	plain, _ := unmask(text)
	return plain
}

// AsLatin returns a name as a person reads it: without accents and invisible
// characters, and with the Latin letter for each that passes for one.
func AsLatin(name string) string {
	doubles := []rune(lookalikes)
	return strings.Map(func(r rune) rune {
		if at := slices.Index(doubles, r); at >= 0 {
			return rune(latin[at])
		}
		if r == 'ı' {
			return 'i'
		}
		if unicode.In(r, unicode.Cf, unicode.Mn) {
			return -1
		}
		return r
	}, norm.NFKD.String(name))
}
