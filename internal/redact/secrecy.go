package redact

import (
	"slices"
	"strings"
)

// secrecy is what a name in the traffic says of its value. A higher one is surer.
type secrecy uint8

const (
	harmless       secrecy = iota
	secretIfRandom         // such as s3_key and auth
	token                  // secret, unless it is plainly the name of a currency
	cookies
	setCookie
	password // secret whatever it looks like
)

// secrecyOf is stricter than LooksSecret, since it is asked of every key that a server or client writes.
func secrecyOf(name string) secrecy {
	if len(name) > maxName || !mayNameSecret(name) || strings.Count(name, " ") > 2 || strings.ContainsAny(name, "=:") {
		return harmless
	}
	all := words(name)
	for len(all) > 1 && (digits.all(all[len(all)-1]) ||
		isOneOf(all[len(all)-1], "value string text plain raw hash confirm confirmation new old b64 base64")) {
		all = all[:len(all)-1]
	}
	if len(all) == 0 {
		return harmless
	}
	last, joined := all[len(all)-1], strings.Join(all, "")
	switch {
	case isOneOf(joined, "pwd pw passcode pin pincode otp totp cvv cvc"):
		return password
	case isOneOf(joined, "sid jsessionid phpsessid connectsid"):
		return secretIfRandom
	case !LooksSecret(name) || isOneOf(joined, "key keys sig signature") || strings.Contains(joined, "webhook") &&
		isOneOf(last, "url uri webhook"):
		return harmless
	case strings.HasSuffix(joined, "setcookie"):
		return setCookie
	case isOneOf(last, "cookie cookies"):
		return cookies
	case strings.HasSuffix(joined, "token"), isOneOf(last, "jwt bearer pass credential credentials creds secrets"):
		return token
	case endsWithAny(joined, secretEndings...), isOneOf(last, "authorization pwd pw"):
		return password
	}
	return secretIfRandom
}

// secrecyInURL knows the parameters with which URLs are signed.
func secrecyInURL(name string) secrecy {
	kind, lower := secrecyOf(name), strings.ToLower(name)
	switch {
	case lower == "sig" || strings.HasSuffix(lower, "signature"):
		return token
	case isOneOf(lower, "key code hmac"):
		return secretIfRandom
	}
	return kind
}

// namesAttribute is true of a key that describes a secret, such as the id beside it.
func namesAttribute(name string) bool {
	all := words(name)
	return len(all) == 0 || isOneOf(all[len(all)-1], attributeWords+" pattern format version arn at domain address")
}

// stems holds three letters of each word that may begin a named value.
var stems = func() (set [1 << 15]bool) {
	for stem := range strings.FieldsSeq("tok sec pas pwd key aut coo cre sig jwt pin otp mne phr bea sid pat dsn cvv " +
		"cvc bas use cod hma jse php") {
		set[stemKey(stemKey(stemKey(0, stem[0]), stem[1]), stem[2])] = true
	}
	return set
}()

// stemKey adds a byte to a key of the last three. Both cases of a letter have the same low bits.
func stemKey(key uint16, c byte) uint16 {
	if !letters.has(c) {
		return 0
	}
	return (key<<5 | uint16(c&31)) & (1<<15 - 1)
}

// mayNameSecret spares most text the slower search.
func mayNameSecret(text string) bool {
	var key uint16
	for i := range len(text) {
		if key = stemKey(key, text[i]); stems[key] {
			return true
		}
	}
	return strings.Contains(text, "-u") || strings.Contains(text, "-U") || strings.Contains(text, "pw") ||
		strings.Contains(text, "PW") || strings.Contains(text, "-b") || strings.Contains(text, "BY")
}

// minRandom is the length from which a value is taken for a key on little other evidence.
const minRandom = 16

var keyChars = newCharset(letterList + digitList + "_-.+/=~%")

// isTokenLike is true of a random value that is no path, file or sentence.
func isTokenLike(value string) bool {
	return looksRandom(value) && keyChars.all(value) && letters.some(value) && !looksLikeFile(value) &&
		(!strings.Contains(value, "/") || uppers.some(value) && !strings.Contains(value, ".") && value[0] != '/')
}

// isPublicName is true of what "token" means to a blockchain: a symbol or an address.
func isPublicName(value string) bool {
	const longestSymbol, address = 6, 42
	return len(value) <= longestSymbol && uppers.all(value) || len(value) == address && strings.HasPrefix(value, "0x")
}

// isTemplate is true of a variable or a mask in a secret's place. It is narrower
// than isPlaceholder, since a real password may begin with $ or be "changeme".
func isTemplate(value string) bool {
	value = strings.TrimSpace(value)
	enclosed := func(pair [2]string) bool {
		return strings.HasPrefix(value, pair[0]) && strings.HasSuffix(value, pair[1])
	}
	lower := strings.ToLower(value)
	return strings.Trim(value, "*•xX.…-?") == "" || isStandIn(value) ||
		slices.ContainsFunc([][2]string{{"<", ">"}, {"{", "}"}, {"[", "]"}, {"%", "%"}, {"(", ")"}}, enclosed) ||
		strings.HasPrefix(value, "${") || strings.HasPrefix(value, "$(") || strings.HasPrefix(value, "{{") ||
		value[0] == '$' && !lowers.some(value) && tokenChars.all(value[1:]) ||
		strings.HasPrefix(lower, "your_") || strings.HasPrefix(lower, "your-") || lower == "redacted"
}

// isStateWord is true of what is said about a secret, or of its type, in its place.
func isStateWord(value string) bool {
	value = strings.ToLower(strings.TrimRight(value, ".,;"))
	for _, lead := range []string{"is ", "not "} {
		value = strings.TrimPrefix(value, lead)
	}
	return isOneOf(value, "true false yes no on off ok null nil none undefined unset set empty missing required "+
		"optional invalid valid expired revoked incorrect found provided configured present hidden enabled disabled "+
		"string str text number int bool boolean any object bytes include omit same-origin n/a")
}

// describesSecret is true of documentation such as "The secret of the client".
func describesSecret(value string) bool {
	return (strings.HasPrefix(value, "The ") || strings.HasPrefix(value, "Your ")) &&
		slices.ContainsFunc(words(value), LooksSecret)
}

// isSentence tells "must not be empty" from a passphrase.
func isSentence(value string) bool {
	_, value = cutScheme(value)
	all := strings.Fields(strings.ToLower(value))
	return len(all) > 1 && slices.ContainsFunc(all, func(word string) bool {
		return isOneOf(strings.Trim(word, ".,"), "the a an is are was be been has must should cannot not of to for "+
			"in at by with your required invalid expired missing optional please too =")
	})
}

// isCode is true of an expression that yields a secret, such as os.Getenv("TOKEN") or self.token.
func isCode(value, name string) bool {
	if value == "" {
		return false
	}
	identifier := value[:nameChars.skip(value, 0)]
	rest := value[len(identifier):]
	switch {
	case digits.some(identifier):
		return false
	case strings.HasPrefix(value, "await "), strings.HasPrefix(value, "new "):
		return true
	case strings.HasPrefix(rest, "("), strings.HasPrefix(rest, "["), rest == ";" && LooksSecret(identifier):
		return true
	}
	return strings.Trim(rest, ",;") == "" && (identifier == name && !isOneOf(name, "password secret") ||
		strings.Contains(identifier, ".") && LooksSecret(identifier))
}
