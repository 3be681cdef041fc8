package format2

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The notation writes any bytes as printable text. A line break and the spaces after it
// are only layout. Everything else stands for itself, apart from these placeholders:
//
//	${\r\n} ${ }        those bytes, escaped as in a Go string
//	${65536*.}          those bytes, that many times
//	${base64 /w==}      those bytes
//	${catalog.tools}    an earlier entry of texts
//	${response 3 40 2}  a body of interactions, without that many bytes at its start and its end
//	${~port}            the next varying value of that kind
const (
	opener, closer = "${", "}"
	varyingSign    = "~"
	base64Word     = "base64"
	requestWord    = "request"
	responseWord   = "response"

	// maxPlaceholder is the longest that a placeholder is written, so that lines can break between them.
	maxPlaceholder = 200
	maxEscaped     = 16
	maxBase64Bytes = 96

	// minPadding is the shortest repetition that is written as one, and maxUnit the longest thing repeated.
	minPadding, maxUnit = 256, 16
)

func placeholder(content string) string { return opener + content + closer }

// escape writes bytes in the notation, on one line.
func escape(raw string) string {
	if plainPrefix(raw) == len(raw) {
		return raw
	}
	var b strings.Builder
	for rest := raw; rest != ""; {
		plain := plainPrefix(rest)
		b.WriteString(rest[:plain])
		rest = rest[plain:]
		end := 0
		for n := 0; n < maxEscaped && end < len(rest); n++ {
			size, plain := firstRune(rest[end:])
			if plain {
				break
			}
			end += size
		}
		if end > 0 {
			b.WriteString(placeholder(quoteBytes(rest[:end])))
		}
		if rest = rest[end:]; b.Len() > 2*len(raw)+maxPlaceholder {
			return asBase64(raw)
		}
	}
	return b.String()
}

func plainPrefix(s string) (n int) {
	for n < len(s) {
		if c := s[n]; c >= ' ' && c <= '~' && c != '$' {
			n++
		} else if size, plain := firstRune(s[n:]); plain {
			n += size
		} else {
			break
		}
	}
	return n
}

// firstRune reports whether a text's first character can stand for itself. An invisible one
// cannot, so that a reviewer sees it. A last "$" cannot, since a brace may come to follow it.
func firstRune(s string) (size int, plain bool) {
	r, size := utf8.DecodeRuneInString(s)
	return size, r != utf8.RuneError && strconv.IsPrint(r) && s != "$" && !strings.HasPrefix(s, opener)
}

// Inside a placeholder, these would end it or be taken for structure by the layout.
var structural = strings.NewReplacer(`\"`, `\x22`, `\\`, `\x5c`, "$", `\x24`, "{", `\x7b`, "}", `\x7d`)

func quoteBytes(raw string) string {
	quoted := strconv.QuoteToASCII(raw)
	return structural.Replace(quoted[1 : len(quoted)-1])
}

func asBase64(raw string) string {
	var b strings.Builder
	for at := 0; at < len(raw); at += maxBase64Bytes {
		chunk := raw[at:min(at+maxBase64Bytes, len(raw))]
		b.WriteString(placeholder(base64Word + " " + base64.StdEncoding.EncodeToString([]byte(chunk))))
	}
	return b.String()
}

// span is a part of a text that is written in some other way than as itself.
type span struct {
	start, end int
	as         string
}

// paddingIn finds long repetitions of a few bytes.
func paddingIn(s string) (found []span) {
	const window = minPadding / 2
	for at, done := 0, 0; at+window <= len(s); at += window {
		for unit := 1; unit <= maxUnit && at >= done; unit++ {
			if s[at:at+window-unit] != s[at+unit:at+window] {
				continue
			}
			start, end := at, at+window
			for start > done && s[start-1] == s[start-1+unit] {
				start--
			}
			for end < len(s) && s[end] == s[end-unit] {
				end++
			}
			if count := (end - start) / unit; end-start >= minPadding {
				done = start + count*unit
				found = append(found,
					span{start, done, placeholder(fmt.Sprint(count, "*", quoteBytes(s[start:start+unit])))})
			}
			break
		}
	}
	return found
}

// replaceSpans writes each span in its way, and what lies between them with another function.
func replaceSpans(s string, spans []span, between func(string) string, write func(span) string) string {
	if len(spans) == 0 {
		return between(s)
	}
	var b strings.Builder
	done := 0
	for _, sp := range spans {
		b.WriteString(between(s[done:sp.start]))
		b.WriteString(write(sp))
		done = sp.end
	}
	b.WriteString(between(s[done:]))
	return b.String()
}

func written(sp span) string { return sp.as }
