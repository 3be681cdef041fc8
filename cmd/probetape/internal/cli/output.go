package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/internal/system/atomicfile"
)

// outputFlags say where reports go and what fails a run.
type outputFlags struct {
	Verdict verdictFlags `embed:""`

	Format        string   `group:"Output" enum:"text,brief,json,json-findings,sarif,markdown,tap,junit,html,badge" default:"text" help:"The report's format: ${enum}."`
	Output        string   `group:"Output" short:"o" placeholder:"FILE" help:"Write the report to a file, not to stdout."`
	Emit          []string `group:"Output" sep:"none" placeholder:"FORMAT:FILE" help:"Also write the report in another format."`
	GithubSummary bool     `group:"Output" help:"Add the report to the job summary of GitHub Actions."`
	SarifAnchor   string   `group:"Output" placeholder:"FILE" help:"The file that SARIF results point at. The default is the first file in the server's command, else the config."`
	Verbose       bool     `group:"Output" short:"v" help:"Show every finding with its traffic, and every rule's status."`
	NoColor       bool     `group:"Output" help:"Use no colour. NO_COLOR does the same."`

	// tests is set for a run of scenarios and sample calls alone.
	tests bool
	// configPath is the config in use, if there is one.
	configPath string
	// inputs are the user's files, which no report may replace.
	inputs []string
}

func (f *outputFlags) destinations() (all []destination) {
	for _, emit := range f.Emit {
		format, path, _ := strings.Cut(emit, ":")
		all = append(all, destination{format, path, os.O_TRUNC})
	}
	if summary := os.Getenv("GITHUB_STEP_SUMMARY"); f.GithubSummary && summary != "" {
		all = append(all, destination{"markdown", summary, os.O_APPEND})
	}
	return all
}

// check finds mistakes in the flags before any server starts.
func (f *outputFlags) check() error {
	errs := multierror.Append(f.Verdict.check())
	taken := []string{filepath.Clean(f.Output), filepath.Clean(f.Verdict.Baseline),
		filepath.Clean(f.Verdict.WriteBaseline)}
	for _, d := range f.destinations() {
		switch {
		case d.path == "" || !slices.Contains(report.Formats(), d.format):
			errs = multierror.Append(errs, fmt.Errorf("--emit %s: write FORMAT:FILE, with one of %s", d.format,
				strings.Join(report.Formats(), ", ")))
		case slices.Contains(taken, filepath.Clean(d.path)):
			errs = multierror.Append(errs, fmt.Errorf("--emit: %s is named twice", d.path))
		}
		taken = append(taken, filepath.Clean(d.path))
	}
	if f.SarifAnchor != "" && anchorPath(f.SarifAnchor) == "" {
		errs = multierror.Append(errs,
			fmt.Errorf("--sarif-anchor: %s is no file inside the current folder", f.SarifAnchor))
	}
	return errs.ErrorOrNil()
}

// checkFiles finds the files that cannot be written, before a capture that would be in vain.
func (f *outputFlags) checkFiles(cassettePaths []string) error {
	var errs *multierror.Error
	all := f.destinations()
	if f.Output != "" {
		all = append(all, destination{f.Format, f.Output, os.O_TRUNC})
	}
	for _, d := range all {
		errs = multierror.Append(errs, d.check(slices.Concat(f.inputs, cassettePaths)))
	}
	if path := f.Verdict.WriteBaseline; path != "" {
		if err := atomicfile.Check(path); err != nil {
			errs = multierror.Append(errs, fmt.Errorf("write the baseline %s: %w", path, err))
		}
	}
	return errs.ErrorOrNil()
}

// needsEvidence reports whether a report will quote traffic, so that
// report.Server.Evidence has to be kept.
func (f *outputFlags) needsEvidence() bool {
	return f.Verbose && f.Format == "text" || f.Format == "html" ||
		slices.ContainsFunc(f.destinations(), func(d destination) bool {
			return d.format == "html" || d.format == "text" && f.Verbose
		})
}
