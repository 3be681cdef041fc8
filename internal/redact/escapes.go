package redact

import (
	"sort"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// escaping is a way of writing text that hides a value from a plain search.
// Any character may or may not be escaped, so the text is decoded: the
// spellings of a value are too many to list.
type escaping struct {
	name   string
	lead   byte
	layers int
	// read decodes the escape at text[at:]. Its width is 0 if there is none.
	read func(text string, at int) (decoded string, width int)
}

var escapings = [...]escaping{
	{"json", '\\', 3, readBackslash},
	{"url", '%', 2, readPercent},
	{"", '\n', 1, readFold},
}

// find returns the edits for a text, under every layer of escapes.
func (r *Redactor) find(text string) []edit {
	before := r.learned
	edits := r.findUnder(text, 0, 0)
	if r.learned > before {
		// What the text taught may also stand earlier in it.
		edits = r.findUnder(text, 0, 0)
	}
	return edits
}

// findInData adds the values that only their names mark as secret.
func (r *Redactor) findInData(text string, by author) []edit {
	edits, before := r.find(text), r.learned
	named := r.findNamed(text, by)
	if r.learned > before {
		edits = r.find(text)
	}
	return append(edits, named...)
}

func (r *Redactor) findUnder(text string, first, layer int) []edit {
	edits := r.index.search(text)
	for i := first; i < len(escapings); i, layer = i+1, 0 {
		how := escapings[i]
		if layer == how.layers {
			continue
		}
		decoded, changed := how.decode(text)
		if !changed {
			continue
		}
		if inner := r.findUnder(decoded, i, layer+1); len(inner) > 0 {
			edits = append(edits, how.locate(text, inner)...)
		}
		break
	}
	return edits
}

// each calls visit for every escape of a text, in order.
func (how escaping) each(text string, visit func(at, width int, decoded string)) {
	for at := 0; ; {
		skip := strings.IndexByte(text[at:], how.lead)
		if skip < 0 {
			return
		}
		at += skip
		decoded, width := how.read(text, at)
		if width > 0 {
			visit(at, width, decoded)
		}
		at += max(width, 1)
	}
}

func (how escaping) decode(text string) (string, bool) {
	var b strings.Builder
	done := 0
	how.each(text, func(at, width int, decoded string) {
		if done == 0 {
			b.Grow(len(text))
		}
		b.WriteString(text[done:at])
		b.WriteString(decoded)
		done = at + width
	})
	if done == 0 {
		return text, false
	}
	b.WriteString(text[done:])
	return b.String(), true
}

// locate moves edits from the decoded text to the text as it was written.
func (how escaping) locate(text string, edits []edit) []edit {
	offsets := make([]*int, 0, 2*len(edits))
	lengths := make([]int, len(edits))
	for i := range edits {
		offsets = append(offsets, &edits[i].start, &edits[i].end)
		lengths[i] = edits[i].length()
	}
	sort.Slice(offsets, func(i, j int) bool { return *offsets[i] < *offsets[j] })
	shift := 0
	settle := func(upTo int) {
		for ; len(offsets) > 0 && *offsets[0]+shift <= upTo; offsets = offsets[1:] {
			*offsets[0] += shift
		}
	}
	how.each(text, func(at, width int, decoded string) {
		settle(at)
		shift += width - len(decoded)
	})
	settle(len(text))
	for i := range edits {
		if edits[i].encoding == "" && edits[i].length() != lengths[i] {
			edits[i].encoding = how.name
		}
	}
	return edits
}

const unicodeEscapeWidth = len(`\u0000`)

func readBackslash(text string, at int) (string, int) {
	if at+1 == len(text) {
		return "", 0
	}
	if i := strings.IndexByte(`"\/bfnrt'`, text[at+1]); i >= 0 {
		return "\"\\/\b\f\n\r\t'"[i : i+1], 2
	}
	c, ok := readCodeUnit(text[at:])
	if !ok {
		return "", 0
	}
	if low, ok := readCodeUnit(text[at+unicodeEscapeWidth:]); ok {
		if pair := utf16.DecodeRune(c, low); pair != utf8.RuneError {
			return string(pair), 2 * unicodeEscapeWidth
		}
	}
	return string(c), unicodeEscapeWidth
}

func readCodeUnit(s string) (rune, bool) {
	if len(s) < unicodeEscapeWidth || !strings.HasPrefix(s, `\u`) {
		return 0, false
	}
	n, err := strconv.ParseUint(s[2:unicodeEscapeWidth], 16, 16)
	return rune(n), err == nil
}

func readPercent(text string, at int) (string, int) {
	if at+2 >= len(text) || !hexDigits.has(text[at+1]) || !hexDigits.has(text[at+2]) {
		return "", 0
	}
	n, _ := strconv.ParseUint(text[at+1:at+3], 16, 8)
	return string([]byte{byte(n)}), 3
}

// foldWidth is the least at which encoders fold base64 and hex into lines.
const foldWidth = 60

func readFold(text string, at int) (string, int) {
	if at < foldWidth || !base64Chars.at(text, at+1) || !base64Chars.all(text[at-foldWidth:at]) {
		return "", 0
	}
	return "", 1
}
