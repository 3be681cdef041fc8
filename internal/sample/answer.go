package sample

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Answer is what came of one attempt at a call.
type Answer struct {
	// Result and Error are the members of the response, if there was one.
	Result, Error wire.Value
	// HTTPStatus is 0 on stdio.
	HTTPStatus int
	// Trouble says in words why there is no response, such as "timeout".
	Trouble string
}

// The troubles of an attempt that has no HTTP body to show for itself.
const (
	TimedOut = "timeout"
	NoAnswer = "no answer"
)

// Failed reports whether the call ended in any kind of error.
func (a Answer) Failed() bool {
	return !a.Result.Is(wire.Object) || a.Error.Kind() > wire.Null || a.Result.Get("isError").True()
}

// Texts returns what the answer says, decoded: every key and scalar, also of JSON
// inside strings. The protocol's own framing is left out, or every answer would
// contain "text", "content" and "error".
func (a Answer) Texts() []string {
	var texts []string
	if a.Trouble != "" {
		texts = append(texts, a.Trouble)
	}
	if a.HTTPStatus >= 400 {
		texts = append(texts, "HTTP "+strconv.Itoa(a.HTTPStatus))
	}
	if a.Error.Is(wire.Object) {
		for _, member := range a.Error.Members() {
			texts = appendTexts(texts, member, 0)
		}
	} else if !a.Error.Is(wire.Null) {
		texts = appendTexts(texts, a.Error, 0)
	}
	for key, member := range a.Result.Members() {
		switch {
		case key == "isError" || key == "resultType":
		case key == "structuredContent":
			texts = appendTexts(texts, member, 0)
		case key == "_meta":
			for name, value := range member.Members() {
				if name != spec.MetaServerInfo {
					texts = appendTexts(append(texts, name), value, 0)
				}
			}
		case key == "content" && member.Is(wire.Array):
			for _, block := range member.Items() {
				texts = appendBlock(texts, block)
			}
		default:
			texts = appendTexts(append(texts, key), member, 0)
		}
	}
	return texts
}

func appendBlock(texts []string, block wire.Value) []string {
	if !block.Is(wire.Object) {
		return appendTexts(texts, block, 0)
	}
	for key, member := range block.Members() {
		switch {
		case key == "type":
		case key == "resource":
			texts = appendBlock(texts, member)
		case (key == "blob" || key == "data") && member.Is(wire.String) && !block.Has("text"):
			// Long base64 holds every short word by chance.
		default:
			texts = appendTexts(texts, member, 0)
		}
	}
	return texts
}

// maxEncodings bounds how often JSON in a string in JSON is decoded.
const maxEncodings = 3

func appendTexts(texts []string, v wire.Value, encodings int) []string {
	switch v.Kind() {
	case wire.Missing:
	case wire.Object:
		for key, member := range v.Members() {
			texts = appendTexts(append(texts, key), member, encodings)
		}
	case wire.Array:
		for _, item := range v.Items() {
			texts = appendTexts(texts, item, encodings)
		}
	case wire.String:
		text := v.Str()
		texts = append(texts, text)
		// Without an escape, decoding would show nothing new.
		if encodings < maxEncodings && strings.Contains(text, `\`) {
			texts = appendTexts(texts, Embedded(v), encodings+1)
		}
	default:
		texts = append(texts, v.Raw())
	}
	return texts
}

// Embedded returns the object or array that a string holds, or Missing.
func Embedded(v wire.Value) wire.Value {
	if text := strings.TrimSpace(v.Str()); text != "" && (text[0] == '{' || text[0] == '[') {
		return wire.JSON(text)
	}
	return wire.Value{}
}

// Finder returns a function that reports whether the answer has a text, in any
// case. blind lists what must not be searched, such as stand-ins of redaction.
func (a Answer) Finder(blind ...string) func(snippet string) bool {
	searchable := func(texts ...string) string {
		text := strings.Join(texts, "\x00")
		for _, word := range blind {
			text = strings.ReplaceAll(text, word, "\x00")
		}
		return strings.ToLower(text)
	}
	said := sync.OnceValue(func() string { return searchable(a.Texts()...) })
	written := sync.OnceValue(func() string { return searchable(wire.Encode(a.Result), wire.Encode(a.Error)) })
	return func(snippet string) bool {
		needle := strings.ToLower(snippet)
		// A snippet with a quote in it may be written against the JSON itself.
		return strings.Contains(said(), needle) ||
			(strings.Contains(needle, `"`) && strings.Contains(written(), needle))
	}
}

// Carries reports whether the answer holds one of the codes or words, in any
// case. A number counts only where it stands alone: 401 is not in 84012.
func (a Answer) Carries(codes ...string) bool {
	text := strings.ToLower(strings.Join(a.Texts(), "\x00"))
	return slices.ContainsFunc(codes, func(code string) bool {
		if _, err := strconv.Atoi(code); err == nil {
			return holdsNumber(text, code)
		}
		return strings.Contains(text, strings.ToLower(code))
	})
}

func holdsNumber(text, number string) bool {
	in := func(set string, i int) bool { return i >= 0 && i < len(text) && strings.IndexByte(set, text[i]) >= 0 }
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

// Status gives the verdict on an answer before any assertion.
func (a Answer) Status(warnCodes []string) evidence.SampleStatus {
	switch {
	case !a.Failed():
		return evidence.SamplePass
	case a.Carries(append([]string{"401", "403", "unauthorized", "forbidden"}, warnCodes...)...):
		return evidence.SampleWarn
	default:
		return evidence.SampleFail
	}
}

// synonyms widens the two kinds of failure that have no single spelling.
var synonyms = map[string][]string{
	"timeout":    {"timed out", "timedout", "deadline exceeded"},
	"rate limit": {"rate_limit", "rate-limit", "ratelimit", "too many requests"},
}

// Again reports whether an answer to the given attempt, counted from 1, calls for another.
func Again(r evidence.Retry, attempt int, a Answer) bool {
	if attempt >= min(r.Attempts, MaxAttempts) || !a.Failed() {
		return false
	}
	on := r.On
	if on == nil {
		on = []string{"429", "500", "502", "503", "504", "rate limit", "timeout"}
	}
	var codes []string
	for _, code := range on {
		codes = append(append(codes, code), synonyms[strings.ToLower(code)]...)
	}
	return a.Carries(codes...)
}
