package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// client says how one program reads its config, where that differs from probetape's own reading.
// Each function may be nil.
type client struct {
	// top and entry change the keys that are read at the top of a file, and in a server's entry.
	top   func(t *topLevel, known fields)
	entry func(s *Server, n node, known fields)
	// servers gathers and adjusts the servers, in place of topLevel.readServers.
	servers func(t *topLevel, root node)
	// expand fills in variables, in place of our own syntax.
	expand func(x *expander, t template, credential bool) string
	// launch has the last word on how a server is started.
	launch func(x *expander, l *Launch)
}

// anyClient stands for our own format, and for a client that is not told apart, such as Claude Desktop or Cursor.
var anyClient = &client{}

// ClientFiles are where clients keep the servers of a project.
var ClientFiles = []string{".mcp.json", ".vscode/mcp.json", ".cursor/mcp.json", ".gemini/settings.json",
	".codex/config.toml", "opencode.json", "opencode.jsonc", ".zed/settings.json"}

// clientOf tells a client's file by its keys, and by its path where clients share those. It returns nil for our own.
func clientOf(path string, root wire.Value) *client {
	name, folder := filepath.Base(path), filepath.Base(filepath.Dir(path))
	serverMap := root.Get("servers").Is(wire.Object) || root.Has("mcp", "servers")
	switch {
	case root.Get("servers").Is(wire.Array) && !root.Has("mcpServers"):
		return nil
	case root.Has("mcp_servers"), strings.EqualFold(filepath.Ext(name), ".toml"):
		return codex
	case root.Has("context_servers"), folder == ".zed":
		return zed
	case name == claudeUserFile, root.Get("projects").Is(wire.Object):
		return claudeUser
	case name == ".mcp.json":
		return claudeProject
	case folder == ".vscode", serverMap && !root.Has("mcpServers") && name != "probetape.json" && !isYAML(name):
		return vsCode
	case folder == ".gemini", name == "settings.json" && root.Has("mcpServers"):
		return gemini
	case root.Has("mcpServers"), serverMap:
		return anyClient
	case root.Has("mcp"), strings.HasPrefix(name, "opencode.json"):
		return openCode
	}
	return nil
}

// workspaceOf returns the project that the file in a folder is for. A file with
// the user's own settings serves the folder in which the client is started.
func workspaceOf(dir string, c *client) (string, error) {
	parent, name := filepath.Dir(dir), filepath.Base(dir)
	home, _ := os.UserHomeDir() // Without one, no file is in it.
	switch {
	case c == claudeUser, c == vsCode && name == "User", c == zed && strings.EqualFold(name, "zed"),
		c == openCode && name == "opencode" && filepath.Base(parent) == ".config",
		(name == ".gemini" || name == ".codex") && sameFolder(parent, home):
		return os.Getwd()
	case slices.Contains([]string{".vscode", ".cursor", ".gemini", ".codex", ".opencode", ".zed"}, name):
		return parent, nil
	}
	return dir, nil
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// harmlessKeys say nothing about how a server is reached: they label it, or set the client's
// approvals and its patience with tool calls.
var harmlessKeys = strings.Fields(`$schema alwaysAllow alwaysLoad autoApprove autoApproveTools comment
	default_tools_approval_mode description dev disabledTools displayName gallery icon id required source
	supports_parallel_tool_calls timeout title tool_timeout_sec tools trust version`)

// loginKeys set up a client's own login.
var loginKeys = strings.Fields("auth authProviderType oauth oauth_resource scopes targetAudience targetServiceAccount")

// borrow adds the clients' names for our keys, and drops the keys that a client uses for something else.
func (s *Server) borrow(known fields, n node) {
	known["serverUrl"], known["httpUrl"] = known["url"], known["url"]
	known["enabled"] = func(n node) { s.Disabled = !n.flag() || s.Disabled }
	known["headersHelper"] = func(n node) { s.reach.headersHelper = n.filledTemplate() }
	delete(known, "start") // No client runs it.
	if !n.Get("tools").Is(wire.Object) {
		delete(known, "tools")
	}
	if !n.Get("transport").Is(wire.String) {
		delete(known, "transport")
	}
	if c := s.reach.client; c.entry != nil {
		c.entry(s, n, known)
	}
	for name, value := range n.Members() {
		switch {
		case known[name] != nil:
		case slices.Contains(harmlessKeys, name), strings.HasPrefix(name, "_"), strings.HasPrefix(name, "//"),
			value.Raw() == "false", n.Get("disabled").True(), n.Get("enabled").Raw() == "false":
			known[name] = ignored
		case slices.Contains(loginKeys, name):
			known[name] = notApplied(name, "if the server asks for a login, run probetape login URL")
		case misspelt(name, known) == "":
			known[name] = notApplied(name, "the client may reach the server in another way")
		}
	}
}

func ignored(node) {}

// notApplied names a key that may matter to the client, once for a file.
func notApplied(name, consequence string) func(node) {
	return func(n node) {
		if !n.in.named[name] {
			n.in.named[name] = true
			n.notice("probetape does not apply this key: %s", consequence)
		}
	}
}

// startedAnyway tells of a key that keeps a server from being checked, and not from being used.
func startedAnyway(program, key string, s *Server, known fields) {
	read := known[key]
	known[key] = func(n node) {
		if read(n); s.Disabled {
			n.notice("the server is left out, but %s ignores this key and starts it: check it with --server", program)
		}
	}
}

// Offers reports whether the client passes a tool on to the model.
func (s *Server) Offers(tool string) bool {
	return !slices.Contains(s.hiddenTools, tool) && (s.shownTools == nil || slices.Contains(s.shownTools, tool))
}

// inHome replaces a leading ~.
func (x *expander) inHome(path string) string {
	if path != "~" && !strings.HasPrefix(path, "~/") && !strings.HasPrefix(path, `~\`) {
		return path
	}
	if home, known := x.builtIn("userHome"); known {
		return home + path[1:]
	}
	return path
}
