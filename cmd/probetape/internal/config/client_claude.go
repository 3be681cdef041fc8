package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// claudeUserFile holds the user's servers and those of each project, beside all else that Claude Code remembers.
const claudeUserFile = ".claude.json"

var (
	claudeProject = &client{entry: claudeEntry, launch: claudeLaunch}
	claudeUser    = &client{entry: claudeEntry, launch: claudeLaunch, servers: readClaudeServers}
)

func claudeEntry(s *Server, n node, known fields) {
	if n.Has("url") && !n.Has("type") && !n.Has("command") {
		n.notice(`Claude Code skips a server that has a url and no type: add "type": "http"`)
	}
	startedAnyway("Claude Code", "enabled", s, known)
	startedAnyway("Claude Code", "disabled", s, known)
	cwd := known["cwd"]
	known["cwd"] = func(n node) {
		cwd(n)
		n.notice("probetape applies this key, but Claude Code starts the server in the project's folder")
	}
}

func claudeLaunch(x *expander, l *Launch) {
	if l.URL == "" {
		l.Env = slices.Insert(l.Env, 0, "CLAUDE_PROJECT_DIR="+x.workspace)
	}
}

// readClaudeServers takes the user's servers and those of the working folder's project, which win.
func readClaudeServers(t *topLevel, root node) {
	folder := repositoryOf(t.scope.workspace)
	var project node
	var others []string
	for dir, entry := range root.Get("projects").Members() {
		if sameFolder(dir, folder) && (!project.Exists() || entry.Get("mcpServers").Len() > 0) {
			project = root.child("projects", wire.Value{}).child(dir, entry)
		} else if entry.Get("mcpServers").Len() > 0 {
			others = append(others, dir)
		}
	}
	t.Servers = t.readGroups(t.groups...)
	if own := project.Get("mcpServers"); own.Kind() > wire.Null {
		t.Servers = slices.DeleteFunc(t.Servers, func(s *Server) bool { return own.Has(s.Name) })
		t.Servers = append(t.Servers, t.readGroups(project.child("mcpServers", own))...)
	}
	for _, s := range t.Servers {
		s.Disabled = s.Disabled || slices.Contains(project.Get("disabledMcpServers").Strings(), s.Name)
	}
	const named = 3
	elsewhere := strings.Join(others[:min(len(others), named)], ", ")
	if len(others) > named {
		elsewhere += " and others"
	}
	switch {
	case len(t.Servers) == 0 && others != nil:
		root.fail("no servers for %s: run this in a project that has some (%s)", folder, elsewhere)
	case len(t.Servers) == 0:
		root.fail("no servers, for the user or for any project")
	case others != nil:
		root.notice("the servers of other projects are left out: to check them, run this in their folders (%s)",
			elsewhere)
	}
	if _, err := os.Stat(filepath.Join(t.scope.workspace, ".mcp.json")); err == nil {
		root.notice("Claude Code also uses the servers of .mcp.json, which are left out: check them with " +
			"--config .mcp.json")
	}
}

// repositoryOf returns the root of the git repository that holds a folder, or else the folder.
func repositoryOf(folder string) string {
	for dir := folder; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return folder
		}
	}
}
