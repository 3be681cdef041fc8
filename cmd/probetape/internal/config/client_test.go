package config

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/golden"
)

const clientSamples = "../../../../testdata/compat/clients-1"

var clientEnvironment = environment("TOKEN", "t0k", "HOME", "/h", "PATH", "/bin", "PROBETAPE_INPUT_TEAM_PAT", "p4t")

// describe says all that comes of a config, with PROJECT for a folder.
func describe(t *testing.T, path, project string) string {
	t.Helper()
	c := mustLoad(t, path)
	lines := c.Notices
	for _, s := range c.Servers {
		if s.Disabled {
			lines = append(lines, s.Name+": disabled")
			continue
		}
		l, err := s.Launch(clientEnvironment)
		if err != nil {
			lines = append(lines, s.Name+": "+err.Error())
			continue
		}
		lines = append(lines, fmt.Sprintf("%s: %s%s %q in %s, transport %q", s.Name, l.Command, l.URL, l.Args, l.Dir,
			l.Transport),
			fmt.Sprintf("  env %q, headers %q, helper %q, redacted %q", l.Env, l.Headers, l.HeadersHelper, l.Variables),
			fmt.Sprintf("  connects within %v, calls %d; offers read %t, write %t, other %t", s.Timeouts.Connect,
				len(s.Samples.Calls), s.Offers("read"), s.Offers("write"), s.Offers("other")))
		lines = append(lines, l.Notices...)
	}
	return strings.ReplaceAll(strings.Join(lines, "\n")+"\n", project, "PROJECT")
}

// The expected launches are those that the clients were seen to make; for VS Code and Zed, what their source says.
func TestFilesOfClients(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the expected text has Unix paths")
	}
	project, _ := filepath.Abs(clientSamples)
	expected, _ := filepath.Abs("testdata/clients.txtar")
	t.Chdir(project)
	for _, name := range []string{".claude.json", ".codex/config.toml", ".gemini/settings.json", ".mcp.json",
		".vscode/mcp.json", ".zed/settings.json", "opencode.json"} {
		got := describe(t, name, project)
		golden.Section(t, expected, name, got)

		// As an editor on Windows saves it.
		dir := t.TempDir()
		write(t, dir, "key.txt", "from-a-file\r\n")
		saved := writeBelow(t, dir, name, "\ufeff"+strings.ReplaceAll(read(t, name), "\n", "\r\n"))
		if name != claudeUserFile {
			same(t, strings.ReplaceAll(describe(t, saved, dir), "PROJECT/"+name, name), describe(t, name, project))
		}
	}
}

func writeBelow(t *testing.T, dir, name, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700); err != nil {
		t.Fatal(err)
	}
	return write(t, dir, name, text)
}

func launches(t *testing.T, path string) (all []string) {
	t.Helper()
	servers, _ := mustLoad(t, path).Select(nil)
	for _, s := range servers {
		l, err := s.Launch(clientEnvironment)
		same(t, err, nil)
		all = append(all, strings.Join(append([]string{filepath.Base(l.Dir), l.Command}, l.Args...), " "))
	}
	return all
}

func TestClaudeCodeTakesTheWorkingFoldersProject(t *testing.T) {
	home := t.TempDir()
	shop := filepath.Join(home, "shop")
	writeBelow(t, shop, "web/.mcp.json", "{}")
	path := write(t, home, claudeUserFile, wire.Encode(wire.Map{
		"history": strings.Repeat("x", maxBytes),
		"mcpServers": wire.Map{"both": wire.Map{"command": "of-user"}, "off": wire.Map{"command": "off"},
			"user": wire.Map{"command": "user"}},
		"projects": wire.Map{filepath.ToSlash(shop): wire.Map{"disabledMcpServers": []string{"off"},
			"mcpServers": wire.Map{"both": wire.Map{"command": "of-project"}}}},
	}))
	t.Chdir(shop)
	same(t, launches(t, path), []string{"shop user", "shop of-project"})
	same(t, mustLoad(t, path).Notices, nil)

	t.Chdir("web")
	same(t, launches(t, path), []string{"web of-user", "web off", "web user"})
	if notices := fmt.Sprint(mustLoad(t, path).Notices); !strings.Contains(notices, filepath.ToSlash(shop)) ||
		!strings.Contains(notices, "--config .mcp.json") {
		t.Errorf("notices: %s", notices)
	}
	writeBelow(t, shop, ".git/HEAD", "")
	same(t, launches(t, path), []string{"web user", "web of-project"})

	path = write(t, home, "copy.json", `{"projects": {"/a": {"mcpServers": {"s": {"command": "x"}}}}}`)
	_, err := Load(path, Options{})
	if !strings.HasSuffix(fmt.Sprint(err), "run this in a project that has some (/a)") {
		t.Errorf("got %v", err)
	}
}

func TestUserSettingsServeTheWorkingFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(filepath.Dir(writeBelow(t, home, "shop/README", "")))
	for name, text := range map[string]string{
		".gemini/settings.json":          `{"mcpServers": {"s": {"command": "x"}}}`,
		".codex/config.toml":             `mcp_servers.s.command = "x"`,
		".config/opencode/opencode.json": `{"mcp": {"s": {"type": "local", "command": ["x"]}}}`,
		".config/zed/settings.json":      `{"context_servers": {"s": {"command": "x"}}}`,
		".config/Code/User/mcp.json":     `{"servers": {"s": {"command": "x"}}}`,
	} {
		same(t, launches(t, writeBelow(t, home, name, text)), []string{"shop x"})
	}
}

func TestGeminiReadsTheProjectsEnvFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "shop")
	path := writeBelow(t, dir, ".gemini/settings.json", `{"mcp": {"allowed": ["s"]},
		"mcpServers": {"s": {"command": "x", "args": ["$LEVEL", "$TOKEN"]}, "other": {"command": "y"}}}`)
	write(t, dir, ".env", "LEVEL=loud\nTOKEN=loses\n")
	same(t, launches(t, path), []string{"shop x loud t0k"})
	write(t, dir, ".gemini/.env", "LEVEL=quiet\n")
	same(t, launches(t, path), []string{"shop x quiet t0k"})
}

func TestBadFilesOfClients(t *testing.T) {
	var wide strings.Builder
	for i := range maxTOMLKeys + 1 {
		fmt.Fprintf(&wide, "k%d = 1\n", i)
	}
	for _, c := range []struct{ name, text, want string }{
		{"a.toml", "model = 'm'\n", "no servers"},
		{"a.toml", "[mcp_servers.a]\ncommand = 'x'\nargs = 'y'\n", ":3: mcp_servers.a.args: must be a list, not text"},
		{"a.toml", "[mcp_servers.a]\n\n[mcp_servers.a]\n", ":3: not valid TOML"},
		{"a.toml", "a = 1\ntoken = hunter2\n", ":2: not valid TOML"},
		{"a.toml", "token = 99999999999999999999hunter2\n", ":1: not valid TOML"},
		{"a.toml", "[[mcp_servers]]\ncommand = 'x'\n", `needs a "name"`},
		{"a.toml", "[mcp_servers.a]\nstartup_timeout_sec = -1\n", ":2: mcp_servers.a.startup_timeout_sec: must be"},
		{"a.toml", "a = " + strings.Repeat("[", 300) + strings.Repeat("]", 300), "limit of 200 levels"},
		{"a.toml", "a = " + strings.Repeat("[", maxBytes/2), "not valid TOML"},
		{"a.toml", strings.Repeat("a.", 300) + "a = 1", "limit of 200 levels"},
		{"a.toml", wide.String(), "limit of 20000 keys"},
		{"opencode.json", `{"mcp": {"a": {"type": "local", "command": "x y"}}}`, "mcp.a.command: must be a list"},
		{"opencode.json", `{"mcp": {"a": {"type": "local", "command": []}}}`, "mcp.a.command: must not be empty"},
		{"opencode.json", `{"mcp": {"a": {"command": ["x"], "enabled": "no"}}}`, "must be true or false"},
	} {
		_, err := Load(write(t, t.TempDir(), c.name, c.text), Options{})
		if got := fmt.Sprint(err); !strings.Contains(got, c.want) || strings.Contains(got, "hunter2") {
			t.Errorf("%.40q: got %.300s, want %s", c.text, got, c.want)
		}
	}
}

func TestTokenInPlaceOfItsVariableIsNotQuoted(t *testing.T) {
	c := mustLoad(t, write(t, t.TempDir(), "a.toml", "[mcp_servers.a]\nurl = 'u'\nbearer_token_env_var = 'hunter2'"))
	_, err := c.Servers[0].Launch(environment())
	if want := ":3: mcp_servers.a.bearer_token_env_var: the environment variable named there is not set"; !strings.
		HasSuffix(fmt.Sprint(err), want) {
		t.Errorf("got %v", err)
	}
}

func FuzzTOML(f *testing.F) {
	f.Add(read(f, clientSamples+"/.codex/config.toml"))
	f.Add("[[a.b]]\nc = [{d.e = 1979-05-27}, [{f = nan}]]\n[[a.b]]\n[a.b.g]\n")
	f.Fuzz(func(t *testing.T, text string) {
		if doc, bad := parseTOML([]byte(text)); bad == nil && !doc.root.Is(wire.Object) {
			t.Errorf("the top is %s", doc.root)
		}
	})
}
