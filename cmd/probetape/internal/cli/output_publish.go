package cli

import (
	"fmt"
	"os"
	"slices"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
)

// publication is the reports of one run, which take its servers one by one. A
// file that cannot be written costs none of the others.
type publication struct {
	flags   *outputFlags
	outlets []outlet
	code    int
	errs    *multierror.Error
}

// outlet is one report that is being written. With no file it goes to stdout.
type outlet struct {
	*report.Writer
	format string
	file   reportFile
}

// publish begins the reports. None overwrites one of the cassettes, or the config.
func (f *outputFlags) publish(a *app, cassettes []string) *publication {
	p := &publication{flags: f}
	opts := report.Options{Tests: f.tests, Verbose: f.Verbose, FailWarnings: f.Verdict.FailOn == "warning",
		Anchor: f.anchor}
	inputs := slices.Concat(f.inputs, cassettes)
	begin := func(d destination) bool {
		file, err := d.open(inputs)
		if p.failed(d.format, err); err == nil {
			p.outlets = append(p.outlets, outlet{report.NewWriter(file, d.format, opts), d.format, file})
		}
		return err == nil
	}
	printed := f.Output == "" || !begin(destination{f.Format, f.Output, os.O_TRUNC})
	for _, d := range f.destinations() {
		begin(d)
	}
	if opts.Style = styleFor(a.stdout, f.NoColor); printed {
		p.outlets = append(p.outlets, outlet{report.NewWriter(a.stdout, f.Format, opts), f.Format, nil})
	}
	return p
}

func (p *publication) failed(format string, err error) {
	if err != nil {
		p.errs = multierror.Append(p.errs, fmt.Errorf("write the %s report: %w", format, err))
	}
}

// add returns the server's verdict.
func (p *publication) add(s report.Server) report.Verdict {
	p.flags.Verdict.settle(&s)
	p.code = max(p.code, p.flags.Verdict.code(s))
	for _, o := range p.outlets {
		o.Add(s)
	}
	return s.Verdict
}

// end finishes the reports, and returns the command's result.
func (p *publication) end(a *app) error {
	for _, o := range p.outlets {
		p.failed(o.format, o.end())
	}
	if p.flags.GithubSummary && os.Getenv("GITHUB_STEP_SUMMARY") == "" {
		a.notice("no job summary was written: GITHUB_STEP_SUMMARY is not set")
	}
	if err := multierror.Append(p.errs, p.flags.Verdict.saveBaseline(a)).ErrorOrNil(); err != nil {
		return err
	}
	return exit(p.code)
}

// abandon gives the reports up, so that none passes for whole.
func (p *publication) abandon() {
	for _, o := range p.outlets {
		if o.file != nil {
			o.file.Discard()
		}
	}
}

func (o outlet) end() error {
	err := o.Close()
	if o.file == nil {
		return err
	}
	defer o.file.Discard()
	if err != nil {
		return err
	}
	return o.file.Commit()
}
