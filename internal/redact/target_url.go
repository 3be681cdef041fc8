package redact

import (
	"encoding/base64"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// giveURL takes the secrets of a URL that the user gave, and whatever else in it could be one.
func (r *Redactor) giveURL(label, rawURL string) []edit {
	edits := r.giveSpans(label, rawURL, urlSecrets(rawURL))
	var unsure []span
	for name, at := range parameters(rawURL) {
		switch value := unescapeURL(at.of(rawURL)); {
		case LooksSecret(name) || isTemplate(value):
		case objectIn(value).Exists():
			edits = append(edits, r.giveEncodedJSON(label, rawURL, at)...)
		case distinctive(value) && !isWords(value) && !looksLikeDate(value) && !isCommit(name, value):
			r.giveParts(label, value)
			unsure = append(unsure, at)
		}
	}
	for _, at := range pathSegments(rawURL) {
		// A package from a repository is pinned to a commit.
		if value := at.of(rawURL); hasRandomRun(value) && !strings.HasPrefix(rawURL, "file:") &&
			!strings.Contains(value, "@") && !isCommit("", strings.Split(value, ".")[0]) {
			unsure = append(unsure, at)
		}
	}
	return append(edits, r.giveSpans(LabelSetting, rawURL, unsure)...)
}

// giveEncodedJSON takes a whole config that is written in base64, and the secrets in it.
func (r *Redactor) giveEncodedJSON(label, text string, at span) []edit {
	object := objectIn(unescapeURL(at.of(text)))
	if !object.Exists() {
		return nil
	}
	r.giveMembers(label, object)
	for value := range object.Texts() {
		if isKeyOrPhrase(value.Str()) {
			r.give(LabelSetting, value.Str())
		}
	}
	return r.giveSpans(LabelSetting, text, []span{at})
}

// objectIn returns the JSON object that a value is, as it stands or in base64.
func objectIn(value string) wire.Value {
	standard := strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(value)
	if plain, err := base64.RawStdEncoding.DecodeString(standard); err == nil {
		value = string(plain)
	}
	if doc := parseContainer(value); doc.Is(wire.Object) {
		return doc
	}
	return wire.Value{}
}

// urlSecrets locates user info, secret parameters, and the long random path
// segment with which some hosts authenticate.
func urlSecrets(rawURL string) []span {
	const shortestInPath = 32
	scheme := strings.Index(rawURL, "://")
	if scheme < 0 {
		return nil
	}
	spans := userInfoSpans(rawURL)
	if user, password := userInfo(rawURL, scheme+len("://")); user.length() > 0 && password.length() == 0 &&
		strings.HasPrefix(rawURL, "http") {
		spans = append(spans, user)
	}
	for name, at := range parameters(rawURL) {
		if LooksSecret(name) {
			spans = append(spans, at)
		}
	}
	for _, at := range pathSegments(rawURL) {
		if segment := at.of(rawURL); len(segment) >= shortestInPath &&
			tokenChars.all(strings.TrimRight(segment, "=")) &&
			digits.some(segment) && uppers.some(segment) && lowers.some(segment) {
			spans = append(spans, at)
		}
	}
	return spans
}

// pathSegments locates what stands between the slashes of a URL, after its host.
func pathSegments(rawURL string) []span {
	path, _, _ := strings.Cut(rawURL, "?")
	path, _, _ = strings.Cut(path, "#")
	var segments []span
	for at := 0; ; {
		slash := strings.IndexByte(path[at:], '/')
		if slash < 0 {
			return segments
		}
		at += slash + 1
		if segment, _, _ := strings.Cut(path[at:], "/"); !strings.HasSuffix(path[:at], "://") {
			segments = append(segments, span{at, at + len(segment)})
		}
	}
}

// isWords is true of a setting such as "repos,issues" or "streamable-http".
func isWords(value string) bool {
	const longestWord = 14
	for _, word := range words(value) {
		if len(word) > longestWord || !lowers.all(word) && (len(word) > 2 || len(value) > 2*longestWord) {
			return false
		}
	}
	return wordListChars.all(value) && !looksRandom(strings.Trim(value, digitList))
}

var wordListChars = newCharset(letterList + digitList + "_-.,/ ")

func isCommit(parameter, value string) bool {
	return parameter == "" && len(value) == 40 && hexDigits.all(value)
}

// hasRandomRun is true of a value with a UUID in it, or with a long run that is no word.
func hasRandomRun(value string) bool {
	const uuid = 36
	for run := range strings.FieldsFuncSeq(value, func(c rune) bool { return c > '~' || !tokenChars.has(byte(c)) }) {
		if len(run) == uuid && hexDigits.all(strings.ReplaceAll(run, "-", "")) {
			return true
		}
		for part := range strings.FieldsFuncSeq(run, func(c rune) bool { return c == '-' || c == '_' }) {
			if len(part) >= minRandom && letters.some(part) && looksRandom(part) {
				return true
			}
		}
	}
	return false
}

// isKeyOrPhrase is true of a key or of a wallet's recovery phrase, whatever its name.
func isKeyOrPhrase(value string) bool {
	const shortestPhrase, longestWord = 12, 8
	if phrase := strings.Fields(value); len(phrase) >= shortestPhrase {
		for _, word := range phrase {
			if !lowers.all(word) || len(word) > longestWord || len(word) < 3 {
				return false
			}
		}
		return true
	}
	return isTokenLike(value) && hasRandomRun(value)
}
