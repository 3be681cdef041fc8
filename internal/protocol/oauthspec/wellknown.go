package oauthspec

import (
	"net/url"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/origin"
)

// MaxIssuers is how many of a resource's authorization servers are looked up.
const MaxIssuers = 3

// The well-known paths.
const (
	ResourcePath = "/.well-known/oauth-protected-resource"
	IssuerPath   = "/.well-known/oauth-authorization-server"
	OpenIDPath   = "/.well-known/openid-configuration"
)

// Split returns a URL's origin, and its path without a trailing slash.
func Split(rawURL string) (base, path string) {
	u, err := url.Parse(rawURL)
	if err != nil {
		return "", ""
	}
	return origin.Of(rawURL), strings.TrimSuffix(u.EscapedPath(), "/")
}

// ResourceMetadataURLs lists where a client looks for an endpoint's metadata
// when no challenge names a place, in order.
func ResourceMetadataURLs(endpoint string) []string {
	base, path := Split(endpoint)
	return slices.Compact([]string{base + ResourcePath + path, base + ResourcePath})
}

// IssuerMetadataURLs lists where a client looks for an authorization server's
// metadata, in order.
func IssuerMetadataURLs(issuer string) []string {
	base, path := Split(issuer)
	return slices.Compact([]string{base + IssuerPath + path, base + OpenIDPath + path, base + path + OpenIDPath})
}

// Covers reports whether a resource identifier is the endpoint or a path above
// it, which is as much as the official clients ask.
func Covers(resource, endpoint string) bool {
	resourceBase, resourcePath := Split(resource)
	base, path := Split(endpoint)
	return resourceBase == base && strings.HasPrefix(path+"/", resourcePath+"/")
}

// Redirect returns the URL to which a response sends its request on, or "".
func Redirect(from string, status int, location string) string {
	base, err := url.Parse(from)
	if err != nil || status/100 != 3 || location == "" {
		return ""
	}
	to, err := base.Parse(location)
	if err != nil || to.User != nil || origin.Of(to.String()) == "" {
		return ""
	}
	return to.String()
}
