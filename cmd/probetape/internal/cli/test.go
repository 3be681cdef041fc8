package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/spelling"
)

type testCmd struct {
	Target          targetFlags `embed:""`
	Files           configFlags `embed:""`
	Scenario        []string    `sep:"none" placeholder:"NAME" help:"Run only this scenario, or this tool's sample calls. Repeatable."`
	UpdateSnapshots bool        `short:"u" help:"Write each snapshot that is missing or differs, if its step ended as expected."`
	Cassette        string      `placeholder:"PATH" help:"Where to save: a file, or a folder for many servers. The default is the user's cache folder."`
	Watch           watchFlags  `embed:""`
	Reach           reachFlags  `embed:""`
	Fleet           fleetFlags  `embed:""`
	Output          outputFlags `embed:""`
}

func (c *testCmd) Run(a *app) error {
	return c.Watch.repeat(a, c.asCheck(), func() error { return c.runOnce(a, c.asCheck()) })
}

// asCheck returns the check that judges the contract alone.
func (c *testCmd) asCheck() *checkCmd {
	check := &checkCmd{Server: serverFlags{Target: c.Target, Files: c.Files, Reach: c.Reach}, Fleet: c.Fleet,
		Cassette: c.Cassette, Policy: policyFlags{Only: []string{"contract"}}, Output: c.Output}
	// A test that was not run to its end must not pass.
	check.Output.tests, check.Output.Verdict.Strict = true, true
	return check
}

func (c *testCmd) runOnce(a *app, check *checkCmd) error {
	var members []member
	p, err := c.Files.load(a)
	if err == nil {
		members, err = c.members(a, p, check.Server)
	}
	if err := multierror.Append(err, prepare(p, check.Policy, &check.Output)).ErrorOrNil(); err != nil {
		return err
	}
	return check.checkAll(a, p, members, func(ev *evidence.ProbeEvidence, entry *config.Server) (report.Server, error) {
		server, err := check.judge(ev, entry)
		if err != nil || !c.UpdateSnapshots {
			return server, err
		}
		writeErr := updateSnapshots(a, server.ServerReport, entry)
		server, err = check.judge(ev, entry)
		return server, errors.Join(writeErr, err)
	})
}

// members returns the servers that have something to test, and leaves only that in the project.
func (c *testCmd) members(a *app, p *project, flags serverFlags) ([]member, error) {
	if c.Target.named(a) && len(p.flags.Server) == 0 && len(p.Servers) == 1 {
		p.flags.Server = []string{p.Servers[0].Name} // The target stands for the config's only server.
	}
	p.Cassettes = "" // Those are the cassettes of full checks.
	if err := c.choose(a, p); err != nil {
		return nil, err
	}
	if !c.Target.named(a) && len(p.flags.Server) == 0 {
		for _, s := range p.Servers {
			if entry, _ := p.entry(s.Name); !s.Disabled && len(entry.Scenarios)+len(entry.Samples.Calls) > 0 {
				p.flags.Server = append(p.flags.Server, s.Name)
			}
		}
	}
	members, err := c.Fleet.members(a, flags, p, c.Cassette, true)
	errs := multierror.Append(err)
	for i := range members {
		m := &members[i]
		m.drive = capture.Test
		switch {
		case len(m.opts.Scenarios)+len(m.opts.Samples) == 0 && c.Target.named(a) && len(p.Servers) > 1:
			return nil, errors.New("there is nothing to test: name the server whose scenarios to run with --server")
		case len(m.opts.Scenarios)+len(m.opts.Samples) == 0:
			return nil, fmt.Errorf("there is nothing to test: write `scenarios` or `tools` in %s, or "+
				"give --scenario-file or --tools-file", cmp.Or(p.Path, defaultConfigs[0]))
		case !m.cached:
			errs = multierror.Append(errs, checkNotOfCheck(m.path))
		case m.path != "":
			m.path = strings.TrimSuffix(m.path, ".yaml") + ".test.yaml"
		}
	}
	return members, errs.ErrorOrNil()
}

// choose removes the tests that are not to run: drafts, and those that --scenario
// leaves out. Their tools still count as covered.
func (c *testCmd) choose(a *app, p *project) error {
	var names []string
	unwanted := func(own ...string) bool {
		names = append(names, own...)
		return len(c.Scenario) > 0 && !slices.ContainsFunc(own, func(name string) bool {
			return slices.Contains(c.Scenario, name)
		})
	}
	drafts := 0
	narrow := func(samples *config.Samples, scenarios *[]evidence.Scenario) {
		samples.Calls = slices.DeleteFunc(slices.Clone(samples.Calls), func(call evidence.Sample) bool {
			left := unwanted(call.Tool, strings.TrimSpace(call.Tool+" "+call.Name))
			if call.Unreviewed && !left {
				drafts++
			}
			if left = left || call.Unreviewed; left {
				samples.Exempt = append(slices.Clip(samples.Exempt), call.Tool)
			}
			return left
		})
		*scenarios = slices.DeleteFunc(slices.Clone(*scenarios), func(s evidence.Scenario) bool {
			left := unwanted(s.Name)
			for _, step := range slices.Concat(s.Steps, s.Cleanup) {
				if left && step.Action == evidence.ActionCall {
					samples.Exempt = append(slices.Clip(samples.Exempt), step.Target)
				}
			}
			return left
		})
	}
	narrow(&p.samples, &p.scenarios)
	for _, s := range p.Servers {
		if len(p.flags.Server) == 0 || slices.Contains(p.flags.Server, s.Name) {
			narrow(&s.Samples, &s.Scenarios)
		}
	}
	if drafts > 0 {
		a.notice("sample calls that are marked `review` (%d) are left out", drafts)
	}
	for _, name := range c.Scenario {
		if slices.Contains(names, name) {
			continue
		}
		if meant := spelling.Nearest(name, names); meant != "" {
			return fmt.Errorf("there is no scenario %q; did you mean %q?", name, meant)
		}
		return fmt.Errorf("there is no scenario %q; there are %q", name, slices.Compact(names))
	}
	return nil
}

// checkNotOfCheck keeps a run of a few requests from replacing a cassette that holds more.
func checkNotOfCheck(path string) error {
	ev, err := cassettes.Load(path)
	if err != nil {
		return checkCassettePath(path)
	}
	if ev.Recorded || len(ev.Probes) > 0 && !slices.ContainsFunc(ev.Probes, func(run evidence.ProbeRun) bool {
		return run.Status == evidence.ProbeLeftOut
	}) {
		return fmt.Errorf("%s is the cassette of a check or a recording: save under another name", path)
	}
	return checkCassettePath(path)
}

// updateSnapshots writes the snapshots that an analysis found missing or different, and puts them in the entry.
func updateSnapshots(a *app, analysis *analyzers.ServerReport, entry *config.Server) error {
	var errs *multierror.Error
	written := map[string]string{}
	eachAssertion(analysis, func(x *analyzers.Assertion) {
		if x.Snapshot == nil || x.Status == analyzers.Passed {
			return
		}
		if len(x.Snapshot.Text) > config.MaxSnapshotBytes {
			errs = multierror.Append(errs, fmt.Errorf("%s would be larger than the limit of %d MiB: ignore a part of "+
				"the answer", x.Snapshot.File, config.MaxSnapshotBytes>>20))
			return
		}
		err := create(filepath.FromSlash(x.Snapshot.File), []byte(x.Snapshot.Text), true)
		if errs = multierror.Append(errs, err); err == nil {
			a.notice("wrote %s", x.Snapshot.File)
			written[x.Snapshot.File] = x.Snapshot.Text
		}
	})
	for _, s := range entry.Snapshots() {
		if text, ok := written[s.File]; ok {
			s.Text = text
		}
	}
	return errs.ErrorOrNil()
}

func eachAssertion(analysis *analyzers.ServerReport, visit func(*analyzers.Assertion)) {
	var lists [][]analyzers.Assertion
	for _, call := range analysis.Calls {
		lists = append(lists, call.Assertions)
	}
	for _, s := range analysis.Scenarios {
		for _, step := range slices.Concat(s.Steps, s.Cleanup) {
			lists = append(lists, step.Assertions)
		}
	}
	for _, list := range lists {
		for i := range list {
			visit(&list[i])
		}
	}
}
