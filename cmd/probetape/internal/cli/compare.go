package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

type compareCommands struct {
	Diff   diffCmd   `cmd:"" help:"Say what changed for clients between two cassettes."`
	Verify verifyCmd `cmd:"" help:"Capture a server again, and say what changed since a cassette."`
}

type diffCmd struct {
	Old    string          `arg:"" help:"The earlier cassette."`
	New    string          `arg:"" help:"The later cassette."`
	Files  configFlags     `embed:""`
	Policy policyFlags     `embed:""`
	Output comparisonFlags `embed:""`
}

func (c *diffCmd) Run(a *app) error {
	p, configErr := c.Files.load(a)
	policyErr := c.Policy.check()
	old, oldErr := cassettes.Load(c.Old)
	now, newErr := cassettes.Load(c.New)
	if err := distinct(multierror.Append(configErr, policyErr, oldErr, newErr)); err != nil {
		return err
	}
	entry, _ := p.entry(now.Target.Name)
	return c.Output.compare(a, old, now, c.Policy.over(entry), c.Old, c.New)
}

type verifyCmd struct {
	Cassette string          `arg:"" help:"The cassette to compare with. Its own target and consent are never used."`
	Server   serverFlags     `embed:""`
	Policy   policyFlags     `embed:""`
	Output   comparisonFlags `embed:""`
}

func (c *verifyCmd) Run(a *app) error {
	var j job
	p, err := c.Server.Files.load(a)
	if err == nil {
		j, err = c.Server.job(a, p)
	}
	old, loadErr := cassettes.Load(c.Cassette)
	if err := multierror.Append(err, loadErr).ErrorOrNil(); err != nil {
		return err
	}
	entry, _ := p.entry(j.target.Name)
	policy := c.Policy.over(entry)
	if err := policy.Validate(); err != nil {
		return err
	}
	now, runErr := j.run(a)
	if now == nil {
		return runErr
	}
	if now.Outcome != evidence.Complete {
		if server, err := judge(now, policy, false); err == nil {
			server.WriteDiagnosis(a.stderr, styleFor(a.stderr, c.Output.NoColor))
		}
	}
	return exit(j.conclude(a, c.Output.compare(a, old, now, policy, c.Cassette), runErr))
}

// comparisonFlags say where a comparison goes, and what in it fails the run.
type comparisonFlags struct {
	FailOn        string `group:"Policy" enum:"error,warning,never" default:"error" placeholder:"error|warning|never" help:"error fails on a change that breaks clients, needs review or cannot be judged; warning also on a new warning."`
	Strict        bool   `group:"Policy" help:"Also fail when something could not be compared."`
	Format        string `group:"Output" enum:"text,json,markdown" default:"text" help:"The report's format: ${enum}."`
	Output        string `group:"Output" placeholder:"FILE" help:"Write the report to a file, not to stdout."`
	GithubSummary bool   `group:"Output" help:"Add the report to the job summary of GitHub Actions."`
	NoColor       bool   `group:"Output" help:"Use no colour. NO_COLOR does the same."`
}

// compare reports the changes, and returns the command's result. No report
// takes the place of the cassettes at the paths.
func (f comparisonFlags) compare(a *app, old, now *evidence.ProbeEvidence, policy analyzers.Policy,
	paths ...string) error {
	c, err := analyzers.Diff(old, now, policy)
	if err != nil {
		return err
	}
	var errs *multierror.Error
	printed := f.Output == ""
	if !printed {
		err := destination{f.Format, f.Output, os.O_TRUNC}.writeComparison(c, paths)
		errs, printed = multierror.Append(errs, err), err != nil
	}
	if summary := os.Getenv("GITHUB_STEP_SUMMARY"); f.GithubSummary && summary != "" {
		errs = multierror.Append(errs, destination{"markdown", summary, os.O_APPEND}.writeComparison(c, paths))
	} else if f.GithubSummary {
		a.notice("no job summary was written: GITHUB_STEP_SUMMARY is not set")
	}
	if printed {
		if err := report.WriteComparison(a.stdout, f.Format, c, styleFor(a.stdout, f.NoColor)); err != nil {
			errs = multierror.Append(errs, fmt.Errorf("write the report: %w", err))
		}
	}
	switch {
	case errs.ErrorOrNil() != nil:
		return errs
	case old.Outcome != evidence.Complete || now.Outcome != evidence.Complete:
		return exit(exitTrouble)
	case f.Strict && len(c.NotCompared) > 0 || slices.ContainsFunc(c.Changes, f.fails):
		return exit(exitFindings)
	}
	return nil
}

func (f comparisonFlags) fails(c analyzers.Change) bool {
	if c.Impact == analyzers.ImpactWarning {
		return f.FailOn == "warning"
	}
	return f.FailOn != "never" && c.Impact != analyzers.ImpactCompatible
}

func (d destination) writeComparison(c *analyzers.Comparison, cassettePaths []string) error {
	file, err := d.open(cassettePaths)
	if err == nil {
		err = errors.Join(report.WriteComparison(file, d.format, c, report.Style{}), file.Close())
	}
	if err != nil {
		return fmt.Errorf("write the %s report: %w", d.format, err)
	}
	return nil
}
