package cli

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/release"
)

type checkCmd struct {
	Server   serverFlags     `embed:""`
	Fleet    fleetFlags      `embed:""`
	Cassette string          `placeholder:"PATH" help:"Where to save: a file, or a folder for many servers. The default is the config's folder of cassettes, else the user's cache folder."`
	Watch    watchFlags      `embed:""`
	Policy   policyFlags     `embed:""`
	Gate     beforeLoginFlag `embed:""`
	Output   outputFlags     `embed:""`
}

// checked is one server's analysis, if it has one, and what went wrong on the way.
type checked struct {
	server report.Server
	// summary is set for one of several servers.
	summary *analyzers.Summary
	runErr  error
	errs    []error
}

func (c *checkCmd) Run(a *app) error {
	return c.Watch.repeat(a, c, func() error { return new(*c).runOnce(a) })
}

// runOnce fills the flags from the config, so each run needs a copy of the command.
func (c *checkCmd) runOnce(a *app) error {
	var members []member
	c.Server.Reach.anonymous, c.Output.Verdict.beforeLogin = c.Gate.BeforeLogin, c.Gate.BeforeLogin
	p, err := c.Server.Files.load(a)
	if err == nil {
		members, err = c.Fleet.members(a, c.Server, p, c.Cassette, true)
	}
	if err := multierror.Append(err, c.Gate.check(c.Server.Reach),
		prepare(p, c.Policy, &c.Output)).ErrorOrNil(); err != nil {
		return err
	}
	for i := range members {
		c.narrow(p, &members[i])
	}
	return c.checkAll(a, p, members, c.judge)
}

// narrow leaves out the probes that --only makes needless, unless the user keeps the cassette.
func (c *checkCmd) narrow(p *project, m *member) {
	if len(c.Policy.Only) == 0 || !m.cached {
		return
	}
	entry, _ := p.entry(m.target.Name)
	if m.opts.Probes = c.Policy.over(entry).Probes(); m.opts.Probes != nil && m.path != "" {
		m.path = strings.TrimSuffix(m.path, ".yaml") + ".only.yaml" // That of a full check stays.
	}
}

// namedCassettes is how many of the cache's cassettes get a line each.
const namedCassettes = 10

// judgeFunc analyzes a capture by what the project says of its server.
type judgeFunc func(*evidence.ProbeEvidence, *config.Server) (report.Server, error)

func (c *checkCmd) judge(ev *evidence.ProbeEvidence, entry *config.Server) (report.Server, error) {
	return judge(ev, c.Policy.over(entry), c.Output.needsEvidence())
}

// checkAll captures the members, reports on them, and returns the command's result.
func (c *checkCmd) checkAll(a *app, p *project, members []member, judge judgeFunc) error {
	var paths []string
	for _, m := range members {
		paths = append(paths, m.path)
	}
	// The cassettes come first, because a report may go into the folder that is made for them.
	if err := multierror.Append(checkCassettePaths(p, members, false),
		c.Output.checkFiles(paths)).ErrorOrNil(); err != nil {
		return err
	}
	fleet := newFleetJudge(p, c.Policy)
	together := len(members) > 1 && c.Fleet.Shard == ""
	if !together {
		if err := fleet.checkAlone(); err != nil {
			return err
		}
	}
	results := eachServer(a, c.Fleet.Jobs, members, func(m member) checked { return c.check(a, p, m, judge) })
	servers, saved := []report.Server{}, []string{}
	for _, done := range results {
		if done.server.ServerReport != nil {
			servers = append(servers, done.server)
		}
		if done.server.Path != "" {
			saved = append(saved, done.server.Path)
		}
	}
	code := exitOK
	if len(servers) > 0 || len(members) == 0 {
		reports := c.Output.publish(a, saved)
		for i, done := range results {
			if done.server.ServerReport == nil {
				continue
			}
			if reports.add(c.withEvidence(done.server)) != report.Unknown && done.server.AsksForCredential() {
				results[i].runErr = nil // The verdict did not need the credential.
			}
			fleet.add(done.server, done.summary)
		}
		if together {
			code = a.conclude(fleet.publish(reports, len(servers) < len(members)))
		} else if c.Fleet.Shard != "" && !c.Output.tests {
			a.notice("a shard is not judged for what lies between servers: analyze all shards' cassettes together")
		}
		code = max(code, a.conclude(reports.end(a)))
	}
	switch {
	case len(saved) == 1:
		a.notice("the cassette is %s", saved[0])
	case len(saved) > 1 && c.Cassette+p.Cassettes != "":
		a.notice("the cassettes are in %s", filepath.Dir(saved[0]))
	case len(saved) > namedCassettes:
		a.notice("the cassettes are in %s; --cassette FOLDER keeps them under their servers' names",
			filepath.Dir(saved[0]))
	default:
		for _, s := range servers {
			if s.Path != "" {
				a.notice("the cassette of %s is %s", s.Name, s.Path)
			}
		}
	}
	for i, done := range results {
		code = max(code, members[i].conclude(a, append([]error{done.runErr}, done.errs...)...))
	}
	return exit(code)
}

// check analyzes the saved file, not the capture in memory, so that its report
// is the one that analyze will give. The report is not lost with the file.
func (c *checkCmd) check(a *app, p *project, m member, judge judgeFunc) checked {
	ev, runErr := m.run(a)
	var path string
	var fileErr error
	started := ev != nil
	switch {
	case started:
		path, fileErr = c.save(a, m, ev)
	case m.inFleet && a.ctx.Err() == nil: // It still gets its line in the report.
		ev = &evidence.ProbeEvidence{Outcome: evidence.Unreachable, Reason: "not started: " + a.oneLine(runErr),
			CapturedAt: time.Now().UTC().Truncate(time.Second), Version: release.Version,
			Target: evidence.Target{Name: m.target.Name, Transport: transportOf(m.target)}}
	default:
		return checked{runErr: runErr}
	}
	if path != "" {
		stored, err := cassettes.Load(path)
		switch fileErr = err; {
		case err != nil:
			path = ""
		case sameCapture(stored, ev):
			ev = stored
		default:
			a.notice("another run has replaced %s: this report is of the capture that was there before", path)
			path = ""
		}
	}
	entry, _ := p.entry(m.target.Name)
	server, err := judge(ev, entry)
	server.Commands.Target = c.Server.suggestedTarget(a, ev.Target)
	if server.Path = path; !started && err == nil {
		server.Diagnosis.Hint = "" // Hints explain what a server did.
	}
	done := checked{server: server, runErr: runErr, errs: []error{fileErr, err}}
	if m.inFleet {
		if done.summary = analyzers.Summarize(ev, entry.Offers); path != "" {
			done.server.Evidence = nil // It would stay in memory until all servers are done.
		}
	}
	return done
}

// withEvidence reads a server's cassette again, for a report that quotes traffic.
func (c *checkCmd) withEvidence(s report.Server) report.Server {
	if s.Evidence == nil && s.Path != "" && c.Output.needsEvidence() {
		if ev, err := cassettes.Load(s.Path); err == nil && ev.Seal == s.Cassette.Seal {
			s.Evidence = ev
		}
	}
	return s
}

// save returns no path if the cassette was not saved. That is no error when
// the user did not ask for one.
func (c *checkCmd) save(a *app, m member, ev *evidence.ProbeEvidence) (path string, err error) {
	err = errors.New("there is no cache folder")
	if m.path != "" && m.cached {
		path, err = saveCapture(a, m.path, ev)
	} else if m.path != "" {
		path, err = saveAndTell(a, m.path, ev)
	}
	if err != nil && m.cached {
		a.notice("no cassette was kept (give --cassette to keep one): %v", err)
		return "", nil
	}
	return path, err
}

func sameCapture(a, b *evidence.ProbeEvidence) bool {
	return a.CapturedAt.Equal(b.CapturedAt) && a.Target.Sandbox == b.Target.Sandbox &&
		slices.EqualFunc(a.Events, b.Events, func(x, y evidence.Event) bool { return x.Data == y.Data })
}
