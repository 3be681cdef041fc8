package redact

import "strings"

// shape is a kind of token that its issuer marks with a prefix.
type shape struct {
	name     string
	prefixes string
	body     *charset
	// least and most bound the length after the prefix. A most of 0 is no bound.
	least, most int
}

var upperAlphanumerics = newCharset(upperList + digitList)

// A value keeps the label of the first shape that finds it.
var shapes = []shape{
	{"github", "ghp_ gho_ ghu_ ghs_ ghr_", alphanumerics, 30, 0},
	{"github", "github_pat_", tokenChars, 40, 0},
	{"gitlab", "glpat-", tokenChars, 20, 0},
	{"anthropic", "sk-ant-", tokenChars, 20, 0},
	{"openai", "sk-", tokenChars, 20, 0},
	{"stripe", "sk_live_ sk_test_ rk_live_ rk_test_ whsec_", alphanumerics, 16, 0},
	{"slack", "xoxb- xoxp- xoxa- xoxr- xoxs- xapp-", tokenChars, 20, 0},
	{"aws", "AKIA ASIA", upperAlphanumerics, 16, 16},
	{"google", "AIza", tokenChars, 35, 35},
	{"google", "ya29. GOCSPX-", dottedChars, 24, 0},
	{"npm", "npm_", alphanumerics, 36, 36},
	{"pypi", "pypi-AgE", tokenChars, 50, 0},
	{"huggingface", "hf_", alphanumerics, 34, 40},
	{"sendgrid", "SG.", dottedChars, 66, 66},
	{"notion", "ntn_", alphanumerics, 40, 0},
	{"linear", "lin_api_", alphanumerics, 40, 0},
}

func (r *Redactor) addShapes() {
	for _, s := range shapes {
		for prefix := range strings.FieldsSeq(s.prefixes) {
			r.index.add(prefix, func(text string, at int) (edit, int) {
				if !beginsToken(text, at) {
					return edit{}, at
				}
				end := s.body.skip(text, at+len(prefix))
				if !s.fits(text[at+len(prefix):end]) || s.most > 0 && insideBase64(text, at, end) {
					return edit{}, end
				}
				return r.shaped(s.name, text, span{at, end}), end
			})
		}
	}
	r.index.add("eyJ", r.matchJWT)
	r.index.add("PRIVATE KEY-----", r.matchPrivateKey)
	r.index.add("://", r.matchUserInfo)
	r.index.add("@tcp(", r.matchDriverPassword)
	r.index.add("@unix(", r.matchDriverPassword)
	for _, lead := range []string{"hooks.slack.com/", "/api/webhooks/", "/webhookb2/", "api.telegram.org/"} {
		r.index.add(lead, r.matchWebhook)
	}
	r.index.add("Bearer ", r.matchBearer)
	r.index.add("bearer ", r.matchBearer)
}

func (r *Redactor) shaped(name, text string, s span) edit {
	return edit{span: s, secret: r.secret(LabelToken+name, s.of(text), shaped)}
}

func beginsToken(text string, at int) bool { return !tokenChars.at(text, at-1) }

// insideBase64 reports whether a span is a chance stretch of encoded data.
func insideBase64(text string, start, end int) bool {
	const reach = 24
	return start >= reach && base64Chars.all(text[start-reach:start]) && base64Chars.at(text, end)
}

func (s shape) fits(body string) bool {
	const fewestBytes, longestWord = 6, 16
	if len(body) < s.least || s.most > 0 && len(body) > s.most || distinctBytes(body) < fewestBytes ||
		isPlaceholder(body) {
		return false
	}
	// Names such as sk-learn-model-selection-v2 are short words with hyphens.
	for part := range strings.FieldsFuncSeq(body, func(c rune) bool { return c == '-' || c == '_' }) {
		if len(part) >= longestWord && !lowers.all(part) {
			return true
		}
	}
	return digits.some(body) && uppers.some(body) && lowers.some(body)
}

// sampleClaims is {"sub":"1234567890", with which the JWT of most tutorials begins.
const sampleClaims = "eyJzdWIiOiIxMjM0NTY3ODkw"

func (r *Redactor) matchJWT(text string, at int) (edit, int) {
	const shortestSignature = 16
	if !beginsToken(text, at) {
		return edit{}, at
	}
	header := tokenChars.skip(text, at)
	if !strings.HasPrefix(text[header:], ".eyJ") {
		return edit{}, header
	}
	claims := tokenChars.skip(text, header+1)
	if !strings.HasPrefix(text[claims:], ".") || strings.HasPrefix(text[header+1:], sampleClaims) {
		return edit{}, claims
	}
	end := tokenChars.skip(text, claims+1)
	if end-claims <= shortestSignature {
		return edit{}, end
	}
	return r.shaped("jwt", text, span{at, end}), end
}

var (
	pemChars = newCharset(letterList + digitList + "+/=\r\n")
	spaces   = newCharset(" \t\r\n")
)

// matchPrivateKey removes the body of a PEM block, and leaves its armour.
func (r *Redactor) matchPrivateKey(text string, at int) (edit, int) {
	const shortestKey = 40
	line := text[max(0, at-len("-----BEGIN ENCRYPTED ")):at]
	start := spaces.skip(text, at+len("PRIVATE KEY-----"))
	end := pemChars.skip(text, start)
	body := strings.TrimSpace(text[start:end])
	if !strings.Contains(line, "-----BEGIN ") || len(body) < shortestKey || isPlaceholder(body) {
		return edit{}, at
	}
	return r.shaped("private-key", text, span{start, start + len(body)}), end
}

func (r *Redactor) matchUserInfo(text string, at int) (edit, int) {
	_, password := userInfo(text, at+len("://"))
	value := password.of(text)
	if s := r.secrets[value]; s != nil && s.rank == given {
		return edit{span: password, secret: s}, password.end
	}
	if isPlaceholder(value) ||
		isOneOf(strings.ToLower(value), exampleWords) {
		return edit{}, at
	}
	return r.shaped("url-password", text, password), password.end
}

// matchDriverPassword reads user:password@tcp(host), as Go's MySQL driver writes it.
func (r *Redactor) matchDriverPassword(text string, at int) (edit, int) {
	password := passwordBefore(text, at, ":")
	if value := password.of(text); isPlaceholder(value) || isOneOf(value, exampleWords) {
		return edit{}, at
	}
	return r.shaped("url-password", text, password), at
}

// matchWebhook removes the last part of a URL that lets anyone post to a chat.
func (r *Redactor) matchWebhook(text string, at int) (edit, int) {
	end := pathChars.skip(text, at)
	var last span
	for _, segment := range pathSegments(text[at:end]) {
		if value := segment.of(text[at:]); hasRandomRun(value) && !isPlaceholder(value) {
			last = span{at + segment.start, at + segment.end}
		}
	}
	if last.length() == 0 {
		return edit{}, end
	}
	return r.shaped("webhook", text, last), end
}

const exampleWords = "password pass passwd pwd pw secret token mypassword mypass"

var pathChars = newCharset(letterList + digitList + "-._~:@/")

var bearerChars = newCharset(letterList + digitList + "-._~+/")

func (r *Redactor) matchBearer(text string, at int) (edit, int) {
	const shortestToken = 16
	start := at + len("Bearer ")
	end := bearerChars.skip(text, start)
	value := strings.TrimRight(text[start:end], ".")
	if len(value) < shortestToken || !looksRandom(value) || isPlaceholder(value) ||
		strings.Contains(value, sampleClaims) || strings.HasPrefix(value, "eyJ") && strings.Count(value, ".") < 2 {
		return edit{}, end
	}
	return edit{span: span{start, start + len(value)}, secret: r.secret(LabelToken+"bearer", value, guessed)}, end
}
