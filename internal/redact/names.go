package redact

import (
	"path"
	"slices"
	"strings"
)

// LooksSecret reports whether a variable, header, flag or query parameter of
// this name is likely to hold a secret. TOKEN_FILE, max_tokens and --no-auth do not.
func LooksSecret(name string) bool {
	all := words(name)
	for len(all) > 1 && digits.all(all[len(all)-1]) {
		all = all[:len(all)-1]
	}
	if len(all) == 0 || len(all) > 1 &&
		isOneOf(all[0], "no use require requires enable disable skip allow with without is has") {
		return false
	}
	last, joined := all[len(all)-1], strings.Join(all, "")
	switch {
	case endsWithAny(joined, "webhook", "webhookurl", "webhookuri"):
		return true
	case isOneOf(last, attributeWords):
		return false
	case endsWithAny(joined, secretEndings...), isOneOf(joined, "token pass pw auth jwt bearer cookie"):
		return true // in any mix of cases
	}
	for i, word := range all {
		before := ""
		if i > 0 {
			before = all[i-1]
		}
		if lead, found := strings.CutSuffix(word, "token"); found && lead != "" {
			before, word = lead, "token"
		}
		switch {
		case word == "token" || word == "key":
			if !isOneOf(before, harmlessQualifiers) && !endsWithAny(before, "page", "progress") {
				return true
			}
		case isOneOf(word, "pass pat jwt bearer cookie cookies credential credentials creds secrets keys "+
			"authorization dsn"), endsWithAny(word, secretEndings...),
			word == last && (isOneOf(word, "auth sig signature") || isOneOf(word, "pwd pw") && before != ""):
			return true
		}
	}
	return false
}

const (
	// attributeWords end the name of something about a secret.
	attributeWords = "file path dir url uri endpoint host port name id type mode method methods scheme header env " +
		"var enabled disabled required supported limit count length size ttl expiry timeout issuer audience scope " +
		"scopes provider user username stdin"
	// harmlessQualifiers stand before a token or key that is no secret.
	harmlessQualifiers = "progress page next prev previous continuation pagination paging cursor sync resume delta " +
		"scroll cancellation max public publishable primary foreign sort partition cache idempotency project issue " +
		"object websocket unexpected design"
)

var secretEndings = []string{"secret", "password", "passwd", "passphrase", "apikey", "accesskey", "privatekey",
	"privkey", "secretkey", "accountkey", "masterkey", "signingkey", "encryptionkey", "licensekey", "subscriptionkey",
	"authtoken", "accesstoken", "apitoken", "mnemonic", "seedphrase", "recoveryphrase"}

// words splits a name at punctuation and at the humps of camelCase.
func words(name string) []string {
	var all []string
	for i := 0; i < len(name); i++ {
		start := i
		for alphanumerics.at(name, i) && (i == start || !uppers.at(name, i) || !lowers.at(name, i-1)) {
			i++
		}
		if i > start {
			all = append(all, strings.ToLower(name[start:i]))
			i--
		}
	}
	return all
}

func isOneOf(word, list string) bool {
	for item := range strings.FieldsSeq(list) {
		if item == word {
			return true
		}
	}
	return false
}

// minDistinctive is the length from which any value is sought everywhere.
const minDistinctive = 8

// distinctive reports whether a value is unlikely to be in the traffic for
// another reason than that it is the secret.
func distinctive(value string) bool {
	if len(value) < minDistinctive {
		return len(value) >= minEncoded && letters.some(value) && !letters.all(value)
	}
	return !isOneOf(strings.ToLower(value), "password postgres postgresql database disabled required optional "+
		"localhost anonymous undefined production development placeholder username internal external "+
		"rabbitmq clickhouse")
}

// looksRandom is the stricter test, for values that the user did not call secret.
func looksRandom(value string) bool {
	const longerThanWords = 20
	if len(value) < minDistinctive || strings.Contains(value, "://") || looksLikeDate(value) {
		return false
	}
	return digits.some(value) || len(value) >= longerThanWords && uppers.some(value) && lowers.some(value)
}

func looksLikeDate(value string) bool {
	return len(value) == len("2006-01-02") && value[4] == '-' && value[7] == '-'
}

func looksLikeFile(value string) bool {
	extensions := []string{".json", ".pem", ".key", ".p12", ".txt", ".yaml", ".yml", ".toml", ".env", ".js", ".mjs",
		".cjs", ".ts", ".py"}
	return !strings.ContainsAny(value, "\n=") && slices.Contains(extensions, path.Ext(value))
}

// isPlaceholder reports whether a value is what documentation writes in the
// place of a secret.
func isPlaceholder(value string) bool {
	if value == "" || strings.ContainsAny(value[:1], "$<{[%*") || isStandIn(value) {
		return true
	}
	const longest = 128 // In a longer random text these words turn up by chance.
	lower := strings.ToLower(value)
	return len(value) <= longest && slices.ContainsFunc([]string{
		"example", "xxxxx", "placeholder", "your_", "your-", "yourapi", "yourtoken", "_here", "-here", "changeme",
		"redacted", "...", "***",
	}, func(word string) bool { return strings.Contains(lower, word) })
}

func isScheme(word string) bool {
	return isOneOf(strings.ToLower(word), "bearer basic token dpop digest negotiate ntlm apikey api-key key bot oauth "+
		"aws4-hmac-sha256")
}

// cutScheme splits "Bearer abc". The scheme is empty if there is no known one.
func cutScheme(value string) (scheme, rest string) {
	scheme, rest, found := strings.Cut(value, " ")
	if !found || !isScheme(scheme) {
		return "", value
	}
	return scheme, strings.TrimLeft(rest, " ")
}
