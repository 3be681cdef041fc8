package format2

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// References let a small file stand for a large one, so what they expand to is bounded.
const (
	freeExpansion  = 32 << 20
	expansionRatio = 100
	maxExpansion   = 1 << 30
	// stringCost is counted for each string, also an empty one, and markCost for each mark.
	stringCost, markCost = 16, 64
)

func expansionLimit(fileBytes int64) int64 {
	return min(freeExpansion+expansionRatio*fileBytes, maxExpansion)
}

// expander reads the notation. After its first error it returns only empty strings.
type expander struct {
	texts        map[string]string
	values       varyingValues
	interactions []cassette.Interaction
	// left is how many more bytes it may produce.
	left int64
	err  error
}

func (x *expander) spend(bytes int64) bool {
	if x.left -= bytes; x.left < 0 && x.err == nil {
		x.err = fmt.Errorf("%w: its references expand to more than %d MiB plus %d times its size, or %d GiB",
			storage.ErrLimit, freeExpansion>>20, expansionRatio, maxExpansion>>30)
	}
	return x.err == nil
}

func (x *expander) fail(format string, args ...any) string {
	if x.err == nil {
		x.err = fmt.Errorf(format, args...)
	}
	return ""
}

// string returns the bytes that a text in the notation stands for.
func (x *expander) string(encoded string) string {
	if !x.spend(int64(len(encoded) + stringCost)) {
		return ""
	}
	if !strings.Contains(encoded, opener) && !strings.Contains(encoded, "\n") {
		return encoded
	}
	var pieces []string
	for rest := range strings.SplitSeq(encoded, "\n") {
		if pieces != nil {
			rest = strings.TrimLeft(rest, " ")
		}
		for more := true; more && x.err == nil; {
			var literal, content string
			if literal, rest, more = strings.Cut(rest, opener); literal != "" {
				pieces = append(pieces, literal)
			}
			if !more {
				break
			}
			if content, rest, more = strings.Cut(rest, closer); !more {
				return x.fail("a placeholder has no end: %s", wire.Quote(content))
			}
			pieces = append(pieces, x.placeholder(content))
		}
	}
	if x.err != nil {
		return ""
	}
	return strings.Join(pieces, "")
}

func (x *expander) placeholder(content string) string {
	count, escaped, repeated := cutCount(content)
	value, ok := "", false
	switch word, rest, _ := strings.Cut(content, " "); {
	case repeated, word == "", word[0] == '\\':
		unquoted, err := strconv.Unquote(`"` + escaped + `"`)
		value, ok = unquoted, err == nil
	case word == base64Word:
		decoded, err := base64.StdEncoding.DecodeString(rest)
		value, ok = string(decoded), err == nil
	case word == requestWord, word == responseWord:
		value, ok = x.body(word, rest)
	case strings.HasPrefix(content, varyingSign):
		value, ok = x.values.take(content[len(varyingSign):])
	default:
		value, ok = x.texts[content]
	}
	switch {
	case !ok:
		return x.fail("the placeholder %s stands for nothing", wire.Quote(content))
	case !x.spend(int64(count) * int64(len(value))):
		return ""
	}
	return strings.Repeat(value, count)
}

// body reads "ID" or "ID SKIP DROP".
func (x *expander) body(side, where string) (string, bool) {
	var numbers [3]int
	words := strings.SplitN(where, " ", len(numbers))
	for i, word := range words {
		n, err := strconv.ParseUint(word, 10, 31)
		if err != nil {
			return "", false
		}
		numbers[i] = int(n)
	}
	id, skip, drop := numbers[0], numbers[1], numbers[2]
	if id >= len(x.interactions) {
		return "", false
	}
	whole := x.interactions[id].Response.Body
	if side == requestWord {
		whole = x.interactions[id].Request.Body
	}
	if skip > len(whole)-drop {
		return "", false
	}
	return whole[skip : len(whole)-drop], true
}

func (v varyingValues) take(kind string) (string, bool) {
	all := v[kind]
	if len(all) == 0 {
		return "", false
	}
	if all[0].count--; all[0].count == 0 {
		v[kind] = all[1:]
	}
	return all[0].value, true
}
