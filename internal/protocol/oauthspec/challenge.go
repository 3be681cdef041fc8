// Package oauthspec holds what capture, analysis and login all need to know of
// OAuth: how a challenge is written, and where metadata is published.
package oauthspec

import "strings"

// Challenge holds the parameters of a Bearer challenge, by lower-case name.
type Challenge map[string]string

// Bearer finds the Bearer challenge among WWW-Authenticate values (RFC 9110,
// section 11.6.1), or returns nil. Like clients, it forgives missing commas and quotes.
func Bearer(values []string) Challenge {
	var found Challenge
	for _, rest := range values {
		for inBearer := false; ; {
			if rest = strings.TrimLeft(rest, ", \t"); rest == "" {
				break
			}
			var word, value string
			word, rest = cutBefore(rest, "=, \t")
			after, isParameter := strings.CutPrefix(strings.TrimLeft(rest, " \t"), "=")
			if !isParameter {
				if inBearer = found == nil && strings.EqualFold(word, "Bearer"); inBearer {
					found = Challenge{}
				}
				continue
			}
			if value, rest = cutValue(strings.TrimLeft(after, " \t")); inBearer {
				found[strings.ToLower(word)] = value
			}
		}
	}
	return found
}

func cutBefore(text, stops string) (before, rest string) {
	if at := strings.IndexAny(text, stops); at >= 0 {
		return text[:at], text[at:]
	}
	return text, ""
}

func cutValue(text string) (value, rest string) {
	if !strings.HasPrefix(text, `"`) {
		return cutBefore(text, ", \t")
	}
	var b strings.Builder
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			return b.String(), text[i+1:]
		}
		if text[i] == '\\' && i+1 < len(text) {
			i++
		}
		b.WriteByte(text[i])
	}
	return b.String(), ""
}

// Metadata returns the URL of the resource's metadata, if the challenge names one.
func (c Challenge) Metadata() string { return c["resource_metadata"] }

// Scopes returns those that the challenge asks for.
func (c Challenge) Scopes() []string { return strings.Fields(c["scope"]) }
