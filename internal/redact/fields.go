package redact

import "strings"

// addFields seeks the ends of names such as access_token and DB_PASSWORD.
func (r *Redactor) addFields() {
	for ending := range strings.FieldsSeq("oken OKEN ecret ECRET assword ASSWORD _key _KEY -key -Key iKey ikey " +
		"_verifier _assertion") {
		r.index.add(ending, func(text string, at int) (edit, int) { return r.matchField(text, at+len(ending)) })
	}
}

const (
	oauthFields = "access_token refresh_token id_token client_secret registration_access_token code_verifier " +
		"client_assertion subject_token"
	maxName = 64
)

var (
	blanks     = newCharset(" \t")
	quotes     = newCharset(`"'`)
	valueChars = newCharset(letterList + digitList + "-._~+/=%!@#$^*|:")
)

// matchField reads name=value, name: value or "name":"value", from the end of the name.
func (r *Redactor) matchField(text string, nameEnd int) (edit, int) {
	value, ok := assignedValue(text, nameEnd)
	if !ok {
		return edit{}, value.end
	}
	nameStart := nameEnd
	for tokenChars.at(text, nameStart-1) && nameEnd-nameStart < maxName {
		nameStart--
	}
	name, v := text[nameStart:nameEnd], value.of(text)
	known := r.secrets[v]
	var s *secret
	switch {
	case !LooksSecret(name) && !isOneOf(name, oauthFields):
	case known != nil && known.rank == given && !isOneOf(v, "true false null"):
		s = known
	case isPlaceholder(v):
	case isOneOf(name, oauthFields) && (looksRandom(v) || distinctive(v) && !letters.all(v)):
		s = r.learn(LabelOAuth, v)
	case looksRandom(v) && letters.some(v) && !strings.EqualFold(name, "token") && !looksLikeFile(v):
		s = r.secret(LabelField, v, guessed)
	}
	return edit{span: value, secret: s}, value.end
}

func assignedValue(text string, nameEnd int) (span, bool) {
	at := nameEnd
	quotedName := quotes.at(text, at)
	if quotedName {
		at++
	}
	at = blanks.skip(text, at)
	if at == len(text) || text[at] != ':' && text[at] != '=' {
		return span{}, false
	}
	at = blanks.skip(text, at+1)
	quotedValue := quotes.at(text, at)
	if quotedValue {
		at++
	}
	value := span{at, valueChars.skip(text, at)}
	// What goes on past a space is a sentence, and a bare JSON value is no token.
	// Before a backslash the value is not whole: it is read when that is decoded.
	whole := quotes.at(text, value.end) || !quotedValue && !quotedName
	return value, whole && value.length() > 0 && !strings.HasPrefix(text[value.end:], `\`)
}
