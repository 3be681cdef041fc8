package redact

import (
	"iter"
	"net/url"
	"strings"
)

var userInfoChars = newCharset(letterList + digitList + "-._~%!$&*+;=:@^")

// userInfo locates the user and password of the authority that begins at an offset.
func userInfo(text string, at int) (user, password span) {
	authority := text[at:userInfoChars.skip(text, at)]
	end, colon := strings.LastIndexByte(authority, '@'), strings.IndexByte(authority, ':')
	isWeb := endsWithAny(text[:at], "http://", "https://")
	if colon >= 0 && (end < 0 || colon < end && !isWeb) {
		if length := rawPasswordLength(text[at+colon+1:], isWeb); length >= 0 {
			end = max(end, colon+1+length)
		}
	}
	switch {
	case end < 0:
		return span{}, span{}
	case colon < 0 || colon > end:
		return span{at, at + end}, span{}
	}
	return span{at, at + colon}, span{at + colon + 1, at + end}
}

// rawPasswordLength finds the @ after a password that holds # / or ? as they are,
// which many database drivers accept. It is -1 if there is none.
func rawPasswordLength(text string, isWeb bool) int {
	const longest = 256
	word := text[:min(len(text), longest)]
	if end := strings.IndexAny(word, " \t\r\n\"\\`"); end >= 0 {
		word = word[:end]
	}
	word, _, _ = strings.Cut(word, "://")
	port := digits.skip(word, 0)
	mayBePort := port > 0 && port < len(word) && strings.ContainsRune("/?#,", rune(word[port]))
	end := -1
	for at := range len(word) {
		switch c := word[at]; {
		case c == '=' && (end >= 0 || mayBePort) && strings.Contains(word[max(end, 0):at], "?"):
			return end // The rest is the query.
		case c == '@' && (alphanumerics.at(word, at+1) || strings.HasPrefix(word[at+1:], "[")) &&
			(!mayBePort || !isWeb):
			end = at
		}
	}
	return end
}

// userInfoSpans locates what is secret in the user info of a text's first URL.
func userInfoSpans(text string) []span {
	at := strings.Index(text, "://")
	if at < 0 {
		return nil
	}
	var spans []span
	user, password := userInfo(text, at+len("://"))
	if looksRandom(user.of(text)) {
		spans = append(spans, user)
	}
	if password.length() > 0 {
		spans = append(spans, password)
	}
	return spans
}

// parameters yields the names and values of a URL's query and fragment.
func parameters(rawURL string) iter.Seq2[string, span] {
	return func(yield func(string, span) bool) {
		for at := strings.IndexAny(rawURL, "?#"); at >= 0 && at < len(rawURL); {
			pair := rawURL[at+1:]
			if end := strings.IndexAny(pair, "&#"); end >= 0 {
				pair = pair[:end]
			}
			at += 1 + len(pair)
			name, value, _ := strings.Cut(pair, "=")
			if strings.Trim(value, "=") == "" {
				name, value = "", pair // A value may stand alone.
			}
			if value != "" && !isStandIn(value) && !yield(name, span{at - len(value), at}) {
				return
			}
		}
	}
}

func unescapeURL(s string) string {
	if plain, err := url.PathUnescape(s); err == nil {
		return plain
	}
	return s
}

// findInURL adds what a URL's own structure shows to be secret.
func (r *Redactor) findInURL(rawURL string) []edit {
	var edits []edit
	for name, at := range parameters(rawURL) {
		value := unescapeURL(at.of(rawURL))
		known := r.secrets[value]
		switch {
		case namesSession(name) || known != nil && known.label == LabelSession && isOneOf(name, "id s"):
			edits = append(edits, edit{span: at, secret: r.learn(LabelSession, value)})
		case name == "code":
			edits = append(edits, edit{span: at, secret: r.learn(LabelOAuth, value)})
		case LooksSecret(name):
			edits = append(edits, edit{span: at, secret: r.learn(LabelHeader, value)})
		}
	}
	return append(edits, r.find(rawURL)...)
}
