package scenario

import (
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Status gives the verdict on an answer before any assertion.
func (a Answer) Status(warnCodes []string) evidence.SampleStatus {
	switch {
	case !a.Failed():
		return evidence.SamplePass
	case a.deniesAccess(), !a.Unanswered() && carries(a.reason(), warnCodes...):
		return evidence.SampleWarn
	default:
		return evidence.SampleFail
	}
}

var (
	// denial matches 401 and 403 where they are given as a status, and their names
	// where those are no adjective of something else, as in "forbidden character".
	denial = pattern(`(?m)(^\W*|(http\S*|status|code|error|failed|returned|responded|response|answered|said|got|` +
		`received)( with)?\W{1,4}|[(\[])40[13]($|[^\w.]|\.\W|\.$)|\b40[13] client error|` +
		`(^|[^a-z])(unauthori[sz]ed(error|(access)?exception)?($|[^a-z])|` +
		`forbidden(error|exception)?($|[^a-z ]| [^a-z]| (access|by|error|for|from|to)\b))`)
	// stackFrame matches a line of a stack trace of JavaScript, Java, .NET, Python or Go.
	stackFrame = pattern(`(?m)^[ \t]+(at |file ").*$|^\t\S+\.go:\d+.*$|\bline \d+`)
)

// deniesAccess reports whether an error says that a credential or a permission is missing.
func (a Answer) deniesAccess() bool {
	if a.HTTPStatus == httpspec.StatusUnauthorized || a.HTTPStatus == httpspec.StatusForbidden {
		return true
	}
	if code := a.Error.Get("code").Raw(); code == "401" || code == "403" {
		return true
	}
	return !a.Unanswered() && denial().MatchString(a.reason())
}

// reason returns, in lower case, what an error says of its cause. It leaves out
// stack frames and the request's own values, which errors often quote.
func (a Answer) reason() string {
	var text strings.Builder
	for _, piece := range a.Texts() {
		// A number stays beside its key, which says what kind of number it is.
		if _, err := strconv.Atoi(piece); err != nil {
			text.WriteString("\n")
		} else {
			text.WriteString(" ")
		}
		text.WriteString(piece)
	}
	reason := stackFrame().ReplaceAllString(strings.ToLower(text.String()), "")
	quoted := []string{a.Params.Get("uri").Str()}
	for _, value := range a.Params.Get("arguments").Members() {
		quoted = appendTexts(quoted, value, maxEncodings)
	}
	said := a.Said()
	for _, value := range quoted[:min(len(quoted), maxQuoted)] {
		// An error that says nothing else is not quoting.
		if len(value) > 2 && !slices.Contains(said, value) {
			reason = replaceWord(reason, strings.ToLower(value), "\x00value\x00", 1)
		}
	}
	return reason
}

// maxQuoted bounds how many of a request's values are looked for in its error.
const maxQuoted = 100

// replaceWord replaces the first n places where a word stands apart from letters and digits.
func replaceWord(text, word, with string, n int) string {
	const inWord = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	var replaced strings.Builder
	done := 0
	for from := 0; n > 0; {
		i := strings.Index(text[from:], word)
		if i < 0 {
			break
		}
		start, end := from+i, from+i+len(word)
		if from = start + 1; !byteIn(text, start-1, inWord) && !byteIn(text, end, inWord) {
			replaced.WriteString(text[done:start] + with)
			done, from, n = end, end, n-1
		}
	}
	return replaced.String() + text[done:]
}

func byteIn(text string, i int, set string) bool {
	return i >= 0 && i < len(text) && strings.IndexByte(set, text[i]) >= 0
}

// carries reports whether a text in lower case holds one of the codes or words.
// A number counts only where it stands alone: 401 is not in 84012.
func carries(text string, codes ...string) bool {
	return slices.ContainsFunc(codes, func(code string) bool {
		if wire.JSON(code).IsInteger() {
			return holdsNumber(text, code)
		}
		return strings.Contains(text, strings.ToLower(code))
	})
}

func holdsNumber(text, number string) bool {
	in := func(set string, i int) bool { return byteIn(text, i, set) }
	const digits, hex = "0123456789", "0123456789abcdef"
	for from := 0; ; {
		i := strings.Index(text[from:], number)
		if i < 0 {
			return false
		}
		start, end := from+i, from+i+len(number)
		// Not part of an id, a decimal, a time, or a stack frame's line and column.
		if !in(hex, start-1) && !in(hex, end) &&
			(!in(".:", start-1) || !in(digits, start-2)) && (!in(".:", end) || !in(digits, end+1)) {
			return true
		}
		from = start + 1
	}
}
