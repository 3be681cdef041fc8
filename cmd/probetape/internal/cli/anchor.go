package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
)

// projectFiles are the anchors of last resort: a repository has one of them in its root.
var projectFiles = []string{"package.json", "pyproject.toml", "go.mod", "Cargo.toml", "README.md"}

// anchor returns the file that a server's SARIF results point at: the user's choice, the first file
// of its command that is no option's value and no dependency, the config, or a file of the project.
func (f *outputFlags) anchor(s report.Server) string {
	if f.SarifAnchor != "" {
		return anchorPath(f.SarifAnchor)
	}
	var candidates []string
	previous := ""
	for _, word := range s.Command {
		isValue := strings.HasPrefix(previous, "-") && previous != "--" && !strings.Contains(previous, "=")
		previous = word
		if _, below, found := strings.Cut(word, evidence.Redacted+redact.LabelHome); found {
			home, _ := os.UserHomeDir()
			word = filepath.Join(home, below)
		}
		if !isValue {
			candidates = append(candidates, word)
		}
	}
	for _, file := range slices.Concat(candidates, []string{f.configPath}, projectFiles) {
		if path := anchorPath(file); path != "" && !slices.Contains(strings.Split(path, "/"), "node_modules") {
			return path
		}
	}
	return ""
}

// anchorPath returns a file's path from the current folder, with slashes, or "" if there is no such
// file inside that folder. It follows symbolic links, since GitHub shows no result on one.
func anchorPath(file string) string {
	resolve := func(path string) string {
		absolute, _ := filepath.Abs(path)
		resolved, _ := filepath.EvalSymlinks(absolute)
		return resolved
	}
	relative, err := filepath.Rel(resolve("."), resolve(file))
	if err != nil || !filepath.IsLocal(relative) {
		return ""
	}
	if info, err := os.Stat(relative); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return filepath.ToSlash(relative)
}
