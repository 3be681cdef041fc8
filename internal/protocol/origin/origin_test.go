package origin

import "testing"

func TestOrigins(t *testing.T) {
	for _, c := range []struct {
		url, origin      string
		loopback, secure bool
	}{
		{"HTTPS://Mcp.Example:443/a?b#c", "https://mcp.example", false, true},
		{"https://mcp.example:8443", "https://mcp.example:8443", false, true},
		{"http://mcp.example:443", "http://mcp.example:443", false, false},
		{"http://LOCALHOST:80/mcp", "http://localhost", true, true},
		{"http://127.8.0.1:3000", "http://127.8.0.1:3000", true, true},
		{"http://[::1]:3000", "http://[::1]:3000", true, true},
		{"http://localhost.example", "http://localhost.example", false, false},
		{"http://127.0.0.1@mcp.example", "http://mcp.example", false, false},
		{"javascript://localhost/x", "", true, false},
		{"https:///path", "", false, false},
		{"::", "", false, false},
	} {
		if o, l, s := Of(c.url), Loopback(c.url), Secure(c.url); o != c.origin || l != c.loopback || s != c.secure {
			t.Errorf("%s: origin %q, loopback %v, secure %v", c.url, o, l, s)
		}
	}
}
