// Package origin says where a URL leads, from its text alone. It resolves no name.
package origin

import (
	"net/url"
	"strings"

	"github.com/probetape/probetape/internal/system/launch"
)

// Of returns a URL's scheme, host and port in lower case, without a default
// port. It is empty for anything but an http or https URL with a host.
func Of(rawURL string) string {
	u, err := url.Parse(rawURL)
	if err != nil || u.Hostname() == "" {
		return ""
	}
	defaultPort, web := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	if !web {
		return ""
	}
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), defaultPort)
}

// Loopback reports whether a URL's host is localhost or a loopback address.
func Loopback(rawURL string) bool {
	u, err := url.Parse(rawURL)
	return err == nil && launch.Loopback(u.Hostname())
}

// Secure reports whether a URL is fit to carry a secret: https, or http that
// does not leave the machine.
func Secure(rawURL string) bool {
	o := Of(rawURL)
	return strings.HasPrefix(o, "https:") || Loopback(o)
}
