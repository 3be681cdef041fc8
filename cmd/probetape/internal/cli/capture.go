package cli

import (
	"fmt"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

type captureCmd struct {
	Server   serverFlags `embed:""`
	Fleet    fleetFlags  `embed:""`
	Cassette string      `placeholder:"PATH" help:"Where to save: a file, or a folder for many servers. The default is the config's folder of cassettes."`
	Force    bool        `help:"Write the cassette even if only times, ports, ids and order changed, or if the existing file is not a cassette."`
}

// captured is what there is to say of one server, once all are done.
type captured struct {
	notice string
	// diagnosed is set when the capture is not complete.
	diagnosed *report.Server
	errs      []error
}

func (c *captureCmd) Run(a *app) error {
	p, err := c.Server.Files.load(a)
	if err != nil {
		return err
	}
	members, err := c.Fleet.members(a, c.Server, p, c.Cassette, false)
	if err != nil {
		return err
	}
	if err := checkCassettePaths(p, members, c.Force); err != nil {
		return err
	}
	code := exitOK
	for i, done := range eachServer(a, c.Fleet.Jobs, members, func(m member) captured { return c.capture(a, m) }) {
		if done.notice != "" {
			a.notice("%s", done.notice)
		}
		if done.diagnosed != nil {
			done.diagnosed.WriteDiagnosis(a.stderr, styleFor(a.stderr, false))
			code = max(code, exitTrouble)
		}
		code = max(code, members[i].conclude(a, done.errs...))
	}
	return exit(code)
}

func (c *captureCmd) capture(a *app, m member) captured {
	ev, err := m.run(a)
	done := captured{errs: []error{err}}
	if ev == nil {
		return done
	}
	if c.isUpToDate(m.path, ev) {
		removeFailedRun(m.path)
		done.notice = fmt.Sprintf("%s is up to date: only times, ports, ids or order changed (--force rewrites it)",
			m.path)
	} else if path, err := saveAndTell(a, m.path, ev); err != nil {
		done.errs = append(done.errs, err)
	} else if path == m.path {
		done.notice = fmt.Sprintf("saved %s (%d events)", m.path, len(ev.Events))
	}
	if ev.Outcome != evidence.Complete {
		if server, err := judge(ev, analyzers.Policy{}, false); err == nil {
			done.diagnosed = &server
		}
	}
	return done
}

func (c *captureCmd) isUpToDate(path string, ev *evidence.ProbeEvidence) bool {
	if c.Force {
		return false
	}
	earlier, err := cassettes.Load(path)
	return err == nil && analyzers.Equivalent(earlier, ev)
}
