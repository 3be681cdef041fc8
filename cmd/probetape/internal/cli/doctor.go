package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/cmd/probetape/internal/baseline"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/cmd/probetape/internal/scaffold"
)

type doctorCmd struct {
	Target   targetFlags   `embed:""`
	Config   string        `placeholder:"FILE" help:"The config. The default is probetape.yaml."`
	Fix      bool          `help:"Create what is missing: files of sample calls, the workflow and, given a target, the config."`
	Force    bool          `help:"With --fix, also replace .github/workflows/probetape.yml if it has a problem."`
	Workflow workflowFlags `embed:""`
}

// checkup prints the doctor's findings, one to a line.
type checkup struct {
	*app
	failed bool
}

func (c *checkup) say(mark, format string, args ...any) {
	fmt.Fprintf(c.stdout, "%-5s %s\n", mark, report.Printable(fmt.Sprintf(format, args...)))
}

func (c *checkup) ok(format string, args ...any) { c.say("ok", format, args...) }

// warn is for what limits a run, or may be meant.
func (c *checkup) warn(format string, args ...any) { c.say("warn", format, args...) }

// fail is for what will stop or fail a run.
func (c *checkup) fail(format string, args ...any) {
	c.failed = true
	c.say("FAIL", format, args...)
}

func eachError(err error) []error { return multierror.Append(nil, err).WrappedErrors() }

func (c *doctorCmd) Run(a *app) error {
	if !c.Fix && (c.Force || c.Target.named(a)) {
		return errors.New("--force and a target need --fix")
	}
	up := &checkup{app: a}
	if loaded := c.config(up); loaded != nil {
		for _, s := range loaded.Servers {
			if !s.Disabled {
				up.server(loaded, s)
			}
		}
		if path := loaded.Gate.Baseline; path != "" {
			if _, err := baseline.Load(path); err != nil {
				up.fail("%v", err)
			}
		}
		c.workflows(up, loaded)
	}
	if up.failed {
		return exit(exitFindings)
	}
	return nil
}

// config returns nil when there is none to go on with.
func (c *doctorCmd) config(up *checkup) *config.Config {
	path := cmp.Or(findConfig(c.Config), defaultConfigs[0])
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if !c.Target.named(up.app) {
			up.fail("%s is missing: write it with `probetape init TARGET` or `probetape doctor --fix TARGET`", path)
			return nil
		}
		if err := (&initCmd{Target: c.Target, Config: path}).Run(up.app); err != nil {
			up.fail("%v", errors.Join(eachError(err)...))
			return nil
		}
	}
	loaded, err := config.Load(path, config.Options{CheckRule: checkRule, AllowMissingFiles: c.Fix})
	if err == nil && c.Fix {
		if err = createSidecars(up.app, loaded); err == nil {
			loaded, err = config.Load(path, config.Options{CheckRule: checkRule})
		}
	}
	for _, problem := range eachError(err) {
		up.fail("%v", problem)
	}
	if err != nil {
		return nil
	}
	up.ok("%s is valid", path)
	for _, notice := range loaded.Notices {
		up.warn("%s", notice)
	}
	return loaded
}

func createSidecars(a *app, c *config.Config) error {
	for _, s := range c.Servers {
		if s.ToolsFile == "" || isFile(s.ToolsFile) {
			continue
		}
		if err := create(s.ToolsFile, scaffold.Sidecar(s.UnsampledTools()), false); err != nil {
			return err
		}
		a.notice("wrote %s", s.ToolsFile)
	}
	return nil
}

func (c *doctorCmd) workflows(up *checkup, loaded *config.Config) {
	found, flaws := inspectWorkflows()
	own := filepath.FromSlash(scaffold.WorkflowPath)
	atFault := len(found) == 0 || flaws[own] != nil
	if c.Fix && atFault {
		if err := c.Workflow.write(up.app, loaded, c.Force); err != nil {
			up.warn("%v", err)
		}
		found, flaws = inspectWorkflows()
	}
	for _, path := range found {
		if flaws[path] == nil {
			up.ok("%s runs probetape", path)
		}
	}
	for _, path := range workflowFiles() {
		for _, flaw := range flaws[path] {
			up.warn("%s: %s", path, flaw)
		}
	}
	if len(found) == 0 {
		up.warn("no GitHub workflow runs probetape: `probetape doctor --fix%s` writes one", configFlag(loaded.Path))
	}
}

func workflowFiles() []string {
	paths, _ := filepath.Glob(filepath.Join(filepath.Dir(scaffold.WorkflowPath), "*.y*ml")) // The pattern is valid.
	return paths
}

// inspectWorkflows returns those that run probetape, and the flaws of any, by path.
func inspectWorkflows() (found []string, flaws map[string][]string) {
	flaws = map[string][]string{}
	for _, path := range workflowFiles() {
		text, err := os.ReadFile(path)
		runs := false
		if err == nil {
			runs, flaws[path], err = scaffold.Inspect(text)
		}
		if err != nil {
			flaws[path] = []string{"cannot be read: " + err.Error()}
		} else if runs {
			found = append(found, path)
		}
	}
	return found, flaws
}
