package cli

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/shell"

	"github.com/probetape/probetape/capture"
)

// targetFlags are the ways to name a server on the command line.
type targetFlags struct {
	Target string `arg:"" optional:"" help:"A URL, a script, npm:NAME or @scope/name. Or put a command after --."`
	Stdio  string `group:"Reach" placeholder:"LINE" help:"The server's command line, as one string."`
}

// named reports whether the command line names a server at all.
func (f targetFlags) named(a *app) bool { return f.Target != "" || f.Stdio != "" || a.command != nil }

// target returns the server's URL or command. After a script or a package,
// what follows "--" is its arguments.
func (f targetFlags) target(a *app) (capture.Target, error) {
	switch {
	case f.Stdio != "" && (f.Target != "" || a.command != nil), isURL(f.Target) && a.command != nil:
		return capture.Target{},
			errors.New("name one server: a URL, a script, a package, --stdio or a command after --")
	case f.Stdio != "":
		command, err := splitCommand("--stdio", f.Stdio)
		return capture.Target{Command: command}, err
	case f.Target != "":
		return parseTarget(f.Target, a.command)
	case len(a.command) == 0:
		return capture.Target{}, errors.New("name a server: a URL, a script, npm:NAME, or a command after --")
	}
	return capture.Target{Command: a.command}, nil
}

func isURL(word string) bool { return strings.Contains(word, "://") }

// interpreters start scripts, by extension.
var interpreters = map[string][]string{
	".js": {"node"}, ".mjs": {"node"}, ".cjs": {"node"},
	".ts": {"npx", "--yes", "tsx"}, ".mts": {"npx", "--yes", "tsx"},
	".py": {python()}, ".rb": {"ruby"}, ".sh": {"sh"}, ".jar": {"java", "-jar"},
}

func python() string {
	if runtime.GOOS == "windows" {
		return "python"
	}
	return "python3"
}

// parseTarget reads a URL, a package or a script path. A bare word is never
// taken for a package: a typing error would download and run a stranger's code.
func parseTarget(word string, args []string) (capture.Target, error) {
	if isURL(word) {
		return capture.Target{URL: word}, nil
	}
	if isPackage(word) {
		return capture.Target{Command: packageCommand(word, args)}, nil
	}
	path, err := filepath.Abs(word)
	if err != nil || !isFile(path) {
		if u, err := url.Parse("http://" + word); err == nil && u.Port() != "" {
			return capture.Target{},
				errors.New("the target looks like a URL without its scheme: begin it with http:// or https://")
		}
		return capture.Target{},
			fmt.Errorf("%s is neither a URL nor a file: write npm:NAME for a package, or put a command after --", word)
	}
	return capture.Target{Command: scriptCommand(path, args)}, nil
}

func interpreter(path string) []string { return interpreters[strings.ToLower(filepath.Ext(path))] }

func scriptCommand(path string, args []string) []string {
	return slices.Concat(interpreter(path), []string{path}, args)
}

func isPackage(word string) bool {
	return strings.HasPrefix(word, "npm:") || strings.HasPrefix(word, "@")
}

func packageCommand(word string, args []string) []string {
	return append([]string{"npx", "--yes", strings.TrimPrefix(word, "npm:")}, args...)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

var assignment = regexp.MustCompile(`^\w+=`)

// splitCommand splits a line into words as a shell would. It runs no shell.
func splitCommand(what, line string) ([]string, error) {
	if runtime.GOOS == "windows" {
		line = strings.ReplaceAll(line, `\`, `\\`) // There a backslash separates folders.
	}
	words, err := shell.Fields(line, os.Getenv)
	switch {
	case err != nil:
		return nil,
			fmt.Errorf("%s takes one command, with no pipes or redirections (use sh -c for those): %w", what, err)
	case len(words) == 0:
		return nil, fmt.Errorf("%s needs a command", what)
	case assignment.MatchString(words[0]):
		return nil, fmt.Errorf("%s begins with a variable, and no shell is run: pass it with --env, or with env "+
			"in the config", what)
	}
	return words, nil
}
