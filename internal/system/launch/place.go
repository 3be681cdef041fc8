package launch

import (
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"
)

var (
	// proxies pass stdio on to a server at a URL.
	proxies = []string{"mcp-remote", "supergateway", "mcp-proxy", "mcp_proxy", "mcp-stdio-to-streamable-http-adapter"}
	// containers run a program with files, a network and an environment of its own.
	containers = []string{"docker", "docker-compose", "podman", "nerdctl", "finch", "container", "kubectl", "apptainer",
		"singularity", "lxc", "incus", "wsl"}
)

// Proxy returns the name of the known stdio proxy that the line starts, or "".
func (l Line) Proxy() string {
	for _, c := range l {
		for _, word := range append([]string{c.Program}, c.Args...) {
			if strings.Contains(word, "://") && !strings.HasPrefix(word, "git+") {
				continue
			}
			if name := proxyIn(word); name != "" {
				return name
			}
		}
	}
	return ""
}

// proxyIn looks at a word's last segment, and at the packages on its path. Any
// other folder may have a proxy's name by chance.
func proxyIn(word string) string {
	segments := strings.Split(strings.ReplaceAll(word, `\`, "/"), "/")
	for i, segment := range segments {
		if i < len(segments)-1 && !slices.Contains(segments[max(0, i-2):i], "node_modules") {
			continue
		}
		if end := strings.IndexAny(segment, "@=:"); end > 0 {
			segment = segment[:end]
		}
		if name := strings.TrimSuffix(segment, path.Ext(segment)); slices.Contains(proxies, name) {
			return name
		}
	}
	return ""
}

// Elsewhere says why the server does not share this machine's environment,
// files and loopback, or returns "".
func (l Line) Elsewhere() string {
	if proxy := l.Proxy(); proxy != "" {
		return "the server is behind the proxy " + proxy
	}
	for _, c := range l {
		switch {
		case slices.Contains(containers, c.Program):
			return "the server runs in a container of " + c.Program
		case c.Program == "ssh":
			return "the server runs on another host, through ssh"
		}
	}
	return ""
}

// RemoteHost returns the host of the first URL in the words that does not lead
// to this machine, or "".
func RemoteHost(words []string) string {
	for _, word := range words {
		for field := range strings.FieldsFuncSeq(word, func(r rune) bool {
			return strings.ContainsRune(" \t\n\"'=;|", r)
		}) {
			u, err := url.Parse(field)
			if err == nil && slices.Contains([]string{"http", "https", "ws", "wss"}, u.Scheme) && u.Host != "" &&
				!Loopback(u.Hostname()) {
				return u.Hostname()
			}
		}
	}
	return ""
}

// Loopback reports whether a URL's host is this machine, without resolving it.
func Loopback(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.Unmap().IsLoopback()
	}
	return strings.EqualFold(host, "localhost")
}
