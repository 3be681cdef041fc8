// Package browser recognizes requests that a web page makes to a local listener.
package browser

import (
	"net"
	"net/http"

	"github.com/probetape/probetape/internal/protocol/origin"
)

// Rebound reports whether a request reached a loopback address under another
// name, as one does from a web page that has pointed its own name there.
func Rebound(r *http.Request) bool {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	return local != nil && origin.Loopback("//"+local.String()) && !origin.Loopback("//"+r.Host)
}

// Foreign reports whether a request may be a foreign site's, made through
// the user's browser.
func Foreign(r *http.Request) bool {
	from := r.Header.Get("Origin")
	return Rebound(r) || (from != "" && !origin.Loopback(from))
}
