package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/watch"
)

// watchFlags run a command again when files change.
type watchFlags struct {
	Watch bool `short:"w" help:"Run again whenever a file changes in the working folder, or in the server's. Ctrl-C ends it."`
}

// shownFiles is how many changed files are named.
const shownFiles = 3

// repeat calls run once, or until an interrupt. It then gives the exit code of the last run that was finished.
func (f watchFlags) repeat(a *app, c *checkCmd, run func() error) error {
	if !f.Watch {
		return run()
	}
	opts := watchedPaths(a, c)
	opts.Waiting = func() { a.notice("waiting for a change (Ctrl-C ends this)") }
	code := exitTrouble
	err := watch.Loop(a.ctx, opts, func(changed []string) {
		if len(changed) > 0 {
			if terminalWidth(a.rawStdout) > 0 {
				fmt.Fprint(a.stdout, "\x1b[H\x1b[2J")
			}
			a.notice("%s changed", nameFiles(changed))
		}
		if ended := a.conclude(run()); a.ctx.Err() == nil {
			code = ended
		}
	})
	if err != nil {
		return err
	}
	return exit(code)
}

func nameFiles(paths []string) string {
	// An editor's temporary file is gone again.
	if kept := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !isFile(path) }); len(kept) > 0 {
		paths = kept
	}
	var names []string
	for _, path := range paths[:min(len(paths), shownFiles)] {
		names = append(names, relativeTo(".", path))
	}
	if more := len(paths) - shownFiles; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), more)
	}
	return strings.Join(names, ", ")
}

// watchedPaths returns the folders of the config and of the servers' code, and what a
// run writes. It passes over what is wrong with them, which each run reports.
func watchedPaths(a *app, c *checkCmd) watch.Options {
	quiet := *a
	quiet.stderr = io.Discard
	folders := []string{".", filepath.Dir(c.Server.Files.Config)}
	outputs := []string{c.Cassette, c.Output.Output, c.Output.Verdict.WriteBaseline}
	for _, d := range c.Output.destinations() {
		outputs = append(outputs, d.path)
	}
	if p, err := c.Server.Files.load(&quiet); err == nil {
		outputs = append(outputs, p.Cassettes)
		for _, path := range p.ownFiles() {
			if isFile(path) {
				folders = append(folders, filepath.Dir(path))
			}
		}
		servers, _ := c.Server.servers(&quiet, p)
		for _, s := range servers {
			j, _ := c.Server.jobFor(&quiet, s)
			folders, outputs = append(folders, codeFolders(j.target)...), append(outputs, j.cachePath())
		}
	}
	return watch.Options{Folders: absolute(folders), Outputs: absolute(outputs)}
}

// codeFolders returns the folder that a command runs in, and that of the script or program which it runs.
func codeFolders(t capture.Target) []string {
	command := slices.Concat(t.Command, t.Start) // A target has one of them at most.
	for _, word := range slices.Concat(command[min(1, len(command)):], command[:min(1, len(command))]) {
		if !filepath.IsAbs(word) {
			word = filepath.Join(t.Dir, word)
		}
		if isFile(word) {
			return []string{t.Dir, filepath.Dir(word)}
		}
	}
	return []string{t.Dir}
}

func absolute(paths []string) (all []string) {
	for _, path := range paths {
		if whole, err := filepath.Abs(path); err == nil && path != "" {
			all = append(all, whole)
		}
	}
	return all
}
