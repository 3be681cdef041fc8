package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

type verifyCmd struct {
	Cassette string          `arg:"" optional:"" help:"The cassette to compare with, or a folder with one for each server. The default is the config's folder. A cassette's own target and consent are never used."`
	Against  string          `placeholder:"GIT-REF" help:"Take the cassettes from this commit, not from the working tree."`
	Resend   bool            `group:"Consent" help:"Send a recording's calls, reads and prompts again, and compare the results. The calls are really made."`
	Server   serverFlags     `embed:""`
	Fleet    fleetFlags      `embed:""`
	Policy   policyFlags     `embed:""`
	Output   comparisonFlags `embed:""`
}

// verification is one server to capture, and the cassette that it is compared with.
type verification struct {
	member
	// label names the server in a report on a folder. It is empty for a single cassette.
	label  string
	policy analyzers.Policy
	// offered says which tools the client passes on to the model.
	offered func(tool string) bool
	// old is nil for a server that has no cassette yet. In a fleet it is dropped until its turn, and loaded again.
	old    *evidence.ProbeEvidence
	reload func() (*evidence.ProbeEvidence, error)
}

// verified is what came of a verification.
type verified struct {
	comparedServer
	// partial is the analysis of the new capture, if that is not complete.
	partial *report.Server
	runErr  error
}

func (c *verifyCmd) Run(a *app) error {
	if c.Server.Target.Target == "" && (isURL(c.Cassette) || isPackage(c.Cassette) || interpreter(c.Cassette) != nil) {
		c.Cassette, c.Server.Target.Target = "", c.Cassette
	}
	p, err := c.Server.Files.load(a)
	if err != nil {
		return err
	}
	if c.Cassette+p.Cassettes == "" {
		return errors.New("name a cassette or a folder of them, or set `cassettes` in the config")
	}
	stored, err := openCassettes(a, p, cmp.Or(c.Cassette, p.Cassettes), c.Against)
	if err != nil {
		return err
	}
	planned, err := c.plan(a, p, stored)
	if err != nil {
		return err
	}
	inputs := append(p.ownFiles(), stored.onDisk...)
	if path := c.Output.Output; path != "" {
		if err := (destination{c.Output.Format, path, os.O_TRUNC}).check(inputs); err != nil {
			return err
		}
	}
	code, results := exitOK, []comparedServer{}
	for i, done := range eachServer(a, c.Fleet.Jobs, planned, func(v verification) verified { return v.verify(a) }) {
		if done.partial != nil {
			done.partial.WriteDiagnosis(a.stderr, styleFor(a.stderr, c.Output.NoColor))
		}
		code, results = max(code, planned[i].conclude(a, done.runErr)), append(results, done.comparedServer)
	}
	if stored.folder && !c.Server.Target.named(a) && len(c.Server.Files.Server) == 0 && c.Fleet.Shard == "" {
		results = append(results, removedServers(p, stored)...)
	}
	code = max(code, a.conclude(c.Output.publish(a, compareFleet(results, c.Policy.forFleet(p)), inputs)))
	if c.Output.Pin && code == exitFindings {
		a.notice("to approve these changes, run probetape capture with the same servers and --cassette %s; "+
			"delete the cassette of a server that is gone", stored.path)
	}
	return exit(code)
}

// plan finds all that is wrong with the flags and the cassettes before any server starts.
func (c *verifyCmd) plan(a *app, p *project, stored *cassetteSet) ([]verification, error) {
	members, err := c.members(a, p, stored)
	errs := multierror.Append(err)
	var planned []verification
	found := false
	for _, m := range members {
		entry, _ := p.entry(m.target.Name)
		v, name := verification{member: m, policy: c.Output.policy(c.Policy, entry), offered: entry.Offers}, ""
		if stored.folder {
			name, v.label = p.CassetteName(m.target.Name), cmp.Or(m.target.Name, "server")
		}
		v.old, err = stored.load(name)
		if err == nil {
			err = v.planResend(a, c.Resend)
		}
		if found = found || v.old != nil; m.inFleet {
			v.old, v.reload = nil, func() (*evidence.ProbeEvidence, error) { return stored.load(name) }
		}
		errs, planned = multierror.Append(errs, err, v.policy.Validate()), append(planned, v)
	}
	// A commit may be older than all of the cassettes. On disk, that is the wrong folder or the wrong name.
	if errs.ErrorOrNil() == nil && stored.ref == "" && len(planned) > 0 && c.Fleet.Shard == "" && !found {
		return nil, fmt.Errorf("%s has no cassette %s: capture the server first, or name another with --server",
			stored, p.CassetteName(planned[0].target.Name))
	}
	return planned, distinct(errs)
}

func (c *verifyCmd) members(a *app, p *project, stored *cassetteSet) ([]member, error) {
	switch {
	case !stored.folder:
		j, err := c.Server.job(a, p)
		if err != nil {
			return nil, err
		}
		c.Fleet.Jobs = 1
		return []member{{job: j}}, nil
	case c.Server.Target.named(a) && len(p.flags.Server) == 0 && len(p.Servers) == 1:
		p.flags.Server = []string{p.Servers[0].Name} // The target stands for the config's only server.
	}
	return c.Fleet.members(a, c.Server, p, stored.path+string(filepath.Separator), false)
}

func (v verification) verify(a *app) verified {
	now, err := v.run(a)
	done := verified{runErr: err}
	if now != nil && v.reload != nil {
		v.old, done.err = v.reload()
	}
	if now == nil || done.err != nil {
		done.comparedServer, done.runErr = notCaptured(v.label), cmp.Or(done.err, err)
		return done
	}
	done.comparedServer = compareServer(v.label, v.old, now, v.policy, v.offered)
	if now.Outcome != evidence.Complete {
		if server, err := judge(now, v.policy, false); err == nil {
			done.partial = &server
		}
	}
	return done
}

// removedServers reports each cassette that capture wrote for a server which the config no longer lists.
func removedServers(p *project, stored *cassetteSet) (removed []comparedServer) {
	listed := map[string]bool{}
	for _, s := range p.Servers {
		listed[p.CassetteName(s.Name)] = true
	}
	for _, name := range stored.names() {
		if listed[name] {
			continue
		}
		switch old, err := stored.load(name); {
		case err != nil:
			removed = append(removed, comparedServer{err: err})
		case !old.Recorded && old.Target.Name != "" && p.CassetteName(old.Target.Name) == name:
			removed = append(removed, compareServer(old.Target.Name, old, nil, analyzers.Policy{}, nil))
		}
	}
	return removed
}

// cassettePath returns where the config keeps a server's cassette.
func (p *project) cassettePath(server string) string {
	return filepath.Join(p.Cassettes, p.CassetteName(server))
}
