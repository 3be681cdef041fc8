package config

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var gemini = &client{entry: geminiEntry, servers: readGeminiServers, expand: expandForGemini}

func geminiEntry(s *Server, n node, known fields) {
	startedAnyway("Gemini CLI", "enabled", s, known)
	startedAnyway("Gemini CLI", "disabled", s, known)
	if n.Has("httpUrl") {
		known["url"], known["type"] = ignored, ignored
		s.reach.transport.text = "http"
	}
	if n.Has("httpUrl") || n.Has("url") {
		known["command"] = ignored
	}
	known["excludeTools"] = func(n node) { s.hiddenTools = n.toolNames() }
	known["includeTools"] = func(n node) {
		s.shownTools = n.toolNames()
		for i, tool := range s.shownTools {
			s.shownTools[i], _, _ = strings.Cut(tool, "(")
		}
	}
}

func readGeminiServers(t *topLevel, root node) {
	t.readServers(root)
	settings := root.child("mcp", root.Get("mcp"))
	allowed, excluded := settings.Get("allowed").Strings(), settings.Get("excluded").Strings()
	for _, s := range t.Servers {
		s.Disabled = s.Disabled || slices.Contains(excluded, s.Name) ||
			len(allowed) > 0 && !slices.Contains(allowed, s.Name)
	}
	if command := settings.Get("serverCommand"); command.Exists() {
		settings.child("serverCommand", command).notice("this server is left out: check it with --stdio")
	}
}

// geminiVariable matches $NAME, ${NAME} and ${NAME:-DEFAULT}.
var geminiVariable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$(?:(\w+)|\{([^}]+?)(:-[^}]*)?\})`)
})

func expandForGemini(x *expander, t template, _ bool) string {
	return geminiVariable().ReplaceAllStringFunc(t.text, func(form string) string {
		m := geminiVariable().FindStringSubmatch(form)
		name := m[1] + m[2]
		value, set := x.lookup(name)
		if !set {
			value, set = x.fromGeminiEnvFile(t, name)
		}
		switch fallback, hasFallback := strings.CutPrefix(m[3], ":-"); {
		case value != "":
			x.used[name] = value
		case hasFallback:
			return fallback
		case !set && t.isSetting:
			x.notice(t, "%s is not set, so it is empty, as in Gemini CLI", describeVariable(name))
		case !set:
			x.notice(t, "%s is not set, so it stays as written, as in Gemini CLI", describeVariable(name))
			return form
		}
		return value
	})
}

// fromGeminiEnvFile looks in the first of the project's two .env files that exists.
func (x *expander) fromGeminiEnvFile(t template, name string) (value string, set bool) {
	for _, file := range []string{".gemini/.env", ".env"} {
		env, err := readEnvFile(filepath.Join(x.workspace, file))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			x.notice(t, "no variable is taken from %s: %v", file, cmp.Or(errors.Unwrap(err), err))
		}
		for _, entry := range env {
			if own, found := strings.CutPrefix(entry, name+"="); found {
				value, set = own, true
			}
		}
		break
	}
	return value, set
}
