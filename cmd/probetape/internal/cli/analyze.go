package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

type analyzeCmd struct {
	Cassettes []string        `arg:"" optional:"" name:"cassette" help:"Cassette files, or folders of them. The default is those of the config's servers."`
	Files     configFlags     `embed:""`
	Policy    policyFlags     `embed:""`
	Gate      beforeLoginFlag `embed:""`
	Output    outputFlags     `embed:""`
}

// source is a file to analyze.
type source struct {
	path string
	// found is set for a file in a folder, which may be YAML of another kind.
	found bool
}

// analyzed is one file's analysis, or else a notice or an error.
type analyzed struct {
	server report.Server
	// summary is set when the run has other files.
	summary *analyzers.Summary
	notice  string
	err     error
}

func (c *analyzeCmd) Run(a *app) error {
	var sources []source
	var errs *multierror.Error
	c.Output.Verdict.beforeLogin = c.Gate.BeforeLogin
	p, err := c.Files.load(a)
	if err == nil {
		sources, err = c.sources(p)
	}
	if invalid := prepare(p, c.Policy, &c.Output); invalid != nil || len(sources) == 0 {
		return multierror.Append(err, invalid)
	}
	errs = multierror.Append(errs, err)

	var paths []string
	for _, s := range sources {
		paths = append(paths, s.path)
	}
	var reports *publication
	fleet := newFleetJudge(p, c.Policy)
	if len(sources) == 1 {
		if err := fleet.checkAlone(); err != nil {
			return err
		}
	}
	analyze := func(s source) analyzed { return c.analyze(a, p, s, len(sources) > 1) }
	inOrder(runtime.GOMAXPROCS(0), sources, analyze, func(done analyzed) {
		if done.notice != "" {
			a.notice("%s", done.notice)
		}
		if errs = multierror.Append(errs, done.err); done.server.ServerReport != nil {
			if reports == nil {
				reports = c.Output.publish(a, paths)
			}
			reports.add(done.server)
			fleet.add(done.server, done.summary)
		}
	})
	switch {
	case a.ctx.Err() != nil:
		if reports != nil {
			reports.abandon()
		}
		return errors.New("interrupted")
	case reports != nil:
		errs = multierror.Append(errs, fleet.publish(reports, errs.ErrorOrNil() != nil))
		code := a.conclude(reports.end(a))
		return exit(max(code, a.conclude(errs.ErrorOrNil())))
	case errs.ErrorOrNil() == nil:
		return fmt.Errorf("there is no cassette to analyze in %s", strings.Join(c.Cassettes, ", "))
	}
	return errs
}

// sources lists the files in the order of the report. It may return some
// together with an error, and returns none only with one.
func (c *analyzeCmd) sources(p *project) ([]source, error) {
	var all []source
	if len(c.Cassettes) == 0 {
		if p.Cassettes == "" {
			return nil, errors.New("name a cassette or a folder of them, or set `cassettes` in the config")
		}
		servers, err := p.chosen()
		for _, s := range servers {
			all = append(all, source{path: filepath.Join(p.Cassettes, p.CassetteName(s.Name))})
		}
		return all, err
	}
	var errs *multierror.Error
	for _, path := range c.Cassettes {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			all = append(all, source{path: path})
			continue
		}
		found, err := cassettesIn(path)
		all, errs = append(all, found...), multierror.Append(errs, err)
	}
	return all, errs.ErrorOrNil()
}

// cassettesIn finds the YAML files at any depth, apart from hidden ones.
func cassettesIn(folder string) ([]source, error) {
	var found []source
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		hidden := path != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules")
		switch {
		case err != nil:
			return fmt.Errorf("read the folder %s: %w", folder, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && hasCassetteName(path):
			found = append(found, source{filepath.Join(folder, path), true})
		}
		return nil
	})
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("the folder %s holds no cassette (*.yaml or *.yml)", folder)
	}
	return found, err
}

func (c *analyzeCmd) analyze(a *app, p *project, s source, summarize bool) analyzed {
	if a.ctx.Err() != nil {
		return analyzed{}
	}
	ev, err := cassettes.Load(s.path)
	switch {
	case s.found && errors.Is(err, cassettes.ErrNotCassette) && p.isOwnFile(s.path):
		return analyzed{}
	case err != nil:
		return analyzed{err: err}
	}
	name := ev.Target.Name
	if s.found && len(c.Files.Server) > 0 && !slices.Contains(c.Files.Server, name) {
		return analyzed{}
	}
	entry, listed := p.entry(name)
	done := analyzed{}
	if summarize {
		done.summary = analyzers.Summarize(ev, entry.Offers)
	}
	done.server, done.err = judge(ev, c.Policy.over(entry), c.Output.needsEvidence())
	done.server.Path = s.path
	target := ev.Target
	if !listed {
		target.Name = "" // --server would not find it.
	}
	done.server.Commands.Target = serverFlags{Files: c.Files}.suggestedTarget(a, target)
	if !listed && slices.ContainsFunc(p.Servers, (*config.Server).HasContract) {
		done.notice = fmt.Sprintf("%s matches no server in %s, so no contract applies: choose one with --server",
			s.path,
			p.Path)
	}
	return done
}

func analyzeFile(path string, policy analyzers.Policy, keepEvidence bool) (report.Server, error) {
	ev, err := cassettes.Load(path)
	if err != nil {
		return report.Server{}, err
	}
	server, err := judge(ev, policy, keepEvidence)
	server.Path = path
	return server, err
}

func judge(ev *evidence.ProbeEvidence, policy analyzers.Policy, keepEvidence bool) (report.Server, error) {
	verdict, err := analyze(ev, policy)
	server := report.Server{ServerReport: verdict, Command: ev.Target.Command}
	if err == nil {
		server.Commands = suggestCommands(ev, verdict)
		if ev.Target.Name == "" && verdict.Outcome == evidence.Unreachable {
			server.Label = targetLabel(ev.Target)
		}
	}
	if keepEvidence {
		server.Evidence = ev
	}
	return server, err
}
