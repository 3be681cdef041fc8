package shape

import (
	"encoding/base64"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/yosida95/uritemplate/v3"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// syntax says why a string is not of a format, or "" if it is.
type syntax func(s string) (flaw string, grade Grade)

// formatted is a string with a syntax. One that redaction changed is not judged.
func formatted(expected string, flawOf syntax) shape {
	return func(w *walk, v wire.Value) {
		if !v.Is(wire.String) {
			w.wrong(v, expected)
		} else if s := v.Str(); !strings.Contains(s, evidence.Redacted) {
			if flaw, grade := flawOf(s); flaw != "" {
				w.report(Problem{Grade: grade, Observed: "is " + v.String() + ", which " + flaw, Expected: expected})
			}
		}
	}
}

// pattern compiles on first use, and matches whole strings.
func pattern(expression string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + expression + `)$`) })
	return func(s string) bool { return compiled().MatchString(s) }
}

func matching(expected string, grade Grade, matches func(string) bool) shape {
	return formatted(expected, func(s string) (string, Grade) {
		if matches(s) {
			return "", 0
		}
		return "has another syntax", grade
	})
}

var (
	uri         = formatted("a URI", uriFlaw)
	uriTemplate = formatted("an RFC 6570 template", templateFlaw)
	base64Data  = formatted("plain base64", base64Flaw)
	mediaType   = matching("a media type such as image/png", Breaking, pattern(`[\w!#$&^.+-]+/[\w!#$&^.+-]+(\s*;.*)?`))
	// The TypeScript SDK's types.ts demands a time and an offset, which ISO 8601 does not.
	timestamp = formatted("a time with an offset, such as 2026-01-12T15:00:58Z", func(s string) (string, Grade) {
		for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00"} {
			if _, err := time.ParseInLocation(layout, s, time.UTC); err == nil {
				return "", 0
			}
		}
		return "lacks a time or an offset", Legal
	})
)

const (
	letters       = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits        = "0123456789"
	uriCharacters = letters + digits + "-._~:/?#@!$&'()*+,;=%"
)

func only(s, characters string) bool { return strings.TrimLeft(s, characters) == "" }

// uriFlaw follows RFC 3986. Clients parse URLs as browsers do, so they mend
// stray characters after the host, and give up on a bad scheme, host or port.
func uriFlaw(s string) (string, Grade) {
	scheme, rest, found := strings.Cut(s, ":")
	if !found || scheme == "" || !only(scheme[:1], letters) || !only(scheme, letters+digits+"+-.") {
		return "has no scheme", Breaking
	}
	if after, ok := strings.CutPrefix(rest, "//"); ok {
		authority := after[:strings.IndexAny(after+"/", `/?#\`)]
		host := authority[strings.LastIndexByte(authority, '@')+1:]
		if literal, port, closed := strings.Cut(host, "]"); closed && strings.HasPrefix(literal, "[") {
			host, rest = port, after[len(authority):]
		}
		if _, port, _ := strings.Cut(host, ":"); !only(port, digits) {
			return "has a port that is no number", Breaking
		}
		if strings.Contains(host, " ") {
			return "has a space in its host", Breaking
		}
	}
	if stray := strings.TrimLeft(rest, uriCharacters); stray != "" {
		for _, c := range stray {
			return "has an unescaped " + wire.Quote(string(c)), Tolerated
		}
	}
	for _, escape := range strings.Split(rest, "%")[1:] {
		if len(escape) < 2 || !only(escape[:2], digits+"abcdefABCDEF") {
			return `has an unescaped "%"`, Tolerated
		}
	}
	if strings.Count(rest, "#") > 1 {
		return `has an unescaped "#"`, Tolerated
	}
	return "", 0
}

func templateFlaw(s string) (string, Grade) {
	if strings.LastIndexByte(s, '{') > strings.LastIndexByte(s, '}') {
		return "never closes a brace", Breaking
	}
	if _, err := uritemplate.New(s); err != nil {
		return "has a character that a template cannot have there", Tolerated
	}
	return "", 0
}

// base64Flaw lets line breaks and missing padding off lightly, as atob does.
func base64Flaw(s string) (string, Grade) {
	if _, err := base64.StdEncoding.DecodeString(s); err == nil && !strings.ContainsAny(s, "\r\n") {
		return "", 0
	}
	if strings.HasPrefix(s, "data:") {
		return "is a data: URL", Breaking
	}
	joined := strings.Join(strings.Fields(s), "")
	for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.RawStdEncoding} {
		if _, err := encoding.DecodeString(joined); err == nil {
			return "has white space or lacks its padding", Tolerated
		}
	}
	return "does not decode", Breaking
}
