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
	end := strings.LastIndexByte(authority, '@')
	if end < 0 {
		return span{}, span{}
	}
	colon := strings.IndexByte(authority[:end], ':')
	if colon < 0 {
		return span{at, at + end}, span{}
	}
	return span{at, at + colon}, span{at + colon + 1, at + end}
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
			if name, value, _ := strings.Cut(pair, "="); value != "" && !isStandIn(value) &&
				!yield(name, span{at - len(value), at}) {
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
