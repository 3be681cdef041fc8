package wire

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// LoneSurrogate returns the first escape in a JSON text that is half of a surrogate pair on its own.
func LoneSurrogate(text string) string {
	const size = len(`\u0000`)
	unit := func(s string) rune {
		if len(s) < size || !strings.HasPrefix(s, `\u`) {
			return 0
		}
		n, _ := strconv.ParseUint(s[2:size], 16, 16)
		return rune(n)
	}
	for {
		at := strings.IndexByte(text, '\\')
		if at < 0 {
			return ""
		}
		switch text = text[at:]; {
		case !utf16.IsSurrogate(unit(text)):
			text = text[min(2, len(text)):]
		case utf16.DecodeRune(unit(text), unit(text[size:])) == utf8.RuneError:
			return text[:size]
		default:
			text = text[2*size:]
		}
	}
}
