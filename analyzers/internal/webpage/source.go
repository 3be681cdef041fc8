package webpage

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"
	"sync"
)

// Source is one entry of a Content Security Policy's list of origins.
type Source struct {
	// An empty part was left out. host and port may be "*", and host may begin with "*.".
	scheme, host, port, path string
}

var sourceSyntax = sync.OnceValue(func() *regexp.Regexp {
	const scheme = `([a-z][a-z0-9+.-]*)`
	return regexp.MustCompile(`(?i)^(?:` + scheme + `:|(?:` + scheme + `://)?(\*|(?:\*\.)?[\w-]+(?:\.[\w-]+)*\.?)` +
		`(?::(\d+|\*))?(/[^\s;,?#]*)?)$`)
})

// ParseSource reads a scheme such as "https:", or a host with an optional scheme, port and path. A
// keyword such as 'self' is a source too, and allows no other origin.
func ParseSource(text string) (Source, bool) {
	if len(text) > 2 && text[0] == '\'' && unquote(text) != text && !strings.ContainsAny(text, " ;,") {
		return Source{host: text}, true
	}
	m := sourceSyntax().FindStringSubmatch(text)
	if m == nil {
		return Source{}, false
	}
	return Source{strings.ToLower(m[1] + m[2]), strings.ToLower(m[3]), m[4], m[5]}, true
}

// upgrades has the other schemes that a source's scheme stands for. Without
// one, a source has that of the page, which hosts serve over HTTPS.
var upgrades = map[string]string{"http": "https", "ws": "wss", "": "https"}

var defaultPorts = map[string]string{"http": "80", "https": "443", "ws": "80", "wss": "443"}

// Allows reports whether a browser would load an address. With partial, its path may go on.
func (s Source) Allows(u *url.URL, partial bool) bool {
	if s == (Source{host: "*"}) {
		return true
	}
	if u.Scheme != s.scheme && u.Scheme != upgrades[s.scheme] {
		return false
	}
	host, port := strings.ToLower(u.Hostname()), cmp.Or(u.Port(), defaultPorts[u.Scheme])
	suffix, wildcard := strings.CutPrefix(s.host, "*")
	return s.host == "" ||
		(host == s.host || wildcard && strings.HasSuffix(host, suffix)) &&
			(s.port == "*" || port == cmp.Or(s.port, defaultPorts[u.Scheme])) &&
			s.allowsPath(cmp.Or(u.Path, "/"), partial)
}

func (s Source) allowsPath(path string, partial bool) bool {
	own, err := url.PathUnescape(s.path)
	return s.path == "" || err == nil && (path == own || strings.HasSuffix(own, "/") && strings.HasPrefix(path, own) ||
		partial && strings.HasPrefix(own, path))
}
