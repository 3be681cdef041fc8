package cli

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/scaffold"
	"github.com/probetape/probetape/internal/system/atomicfile"
)

type setupCommands struct {
	Init   initCmd   `cmd:"" help:"Write a config for a server, and a workflow for CI."`
	Doctor doctorCmd `cmd:"" help:"Check the config, sample calls, cassettes and workflow. No server is started."`
}

// workflowFlags shape a generated workflow.
type workflowFlags struct {
	Action string `default:"probetape/probetape@main" placeholder:"OWNER/REPO@REF" help:"Where the workflow finds the action: a repository that holds probetape, or ./FOLDER in yours (${default})."`
}

// write saves a workflow that runs a config, and hands it the variables that it reads.
func (f workflowFlags) write(a *app, c *config.Config, force bool) error {
	path := relativeTo(".", c.Path)
	if !filepath.IsLocal(path) {
		return fmt.Errorf("the workflow cannot reach %s: run this in the root of the repository that holds it", c.Path)
	}
	variables := map[string]bool{}
	for _, s := range c.Servers {
		_, _ = s.Launch(func(name string) (string, bool) { // Only the names that it asks for matter.
			if !s.Disabled && name != "HOME" && !strings.ContainsAny(name, ". -") {
				variables[name] = true
			}
			return name, true
		})
	}
	w := scaffold.Workflow{Action: f.Action, Config: path, Secrets: slices.Sorted(maps.Keys(variables)),
		NPM: isFile("package-lock.json"), Cassettes: c.Cassettes != ""}
	if err := create(scaffold.WorkflowPath, w.Text(), force); err != nil {
		return err
	}
	a.notice("wrote %s. It uses the action %s: check that this is your copy of probetape (--action)",
		scaffold.WorkflowPath, f.Action)
	if len(w.Secrets) > 0 {
		a.notice("add these secrets to the repository: %s", strings.Join(w.Secrets, ", "))
	}
	return nil
}

// relativeTo returns a path as a file in a folder would write it.
func relativeTo(folder, path string) string {
	from, _ := filepath.Abs(folder)
	to, _ := filepath.Abs(path)
	relative, err := filepath.Rel(from, to)
	if err != nil {
		return filepath.ToSlash(to) // It is on another drive.
	}
	return filepath.ToSlash(relative)
}

func errExists(path string) error { return fmt.Errorf("%s exists: --force overwrites it", path) }

// create writes a file and its folder. It replaces one only when forced to.
func create(path string, text []byte, force bool) error {
	if _, err := os.Lstat(path); err == nil && !force {
		return errExists(path)
	}
	err := atomicfile.Write(path, 0o644, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
	if err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}
