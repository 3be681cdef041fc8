package cli

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/hashicorp/go-multierror"
)

type diffCmd struct {
	Old     string          `arg:"" optional:"" help:"The earlier cassette, or a folder of them. The default is the config's folder in the last commit."`
	New     string          `arg:"" optional:"" help:"The later cassette, or a folder of them. The default is the config's folder."`
	Against string          `placeholder:"GIT-REF" help:"Take the earlier cassettes from this commit, and compare them with the working tree's."`
	Files   configFlags     `embed:""`
	Policy  policyFlags     `embed:""`
	Output  comparisonFlags `embed:""`
}

func (c *diffCmd) Run(a *app) error {
	p, err := c.Files.load(a)
	if err := distinct(multierror.Append(err, c.Policy.check())); err != nil {
		return err
	}
	old, now, err := c.sides(a, p)
	if err != nil {
		return err
	}
	names := slices.Compact(slices.Sorted(slices.Values(append(old.names(), now.names()...))))
	if now.folder && len(c.Files.Server) > 0 {
		names = nil
		for _, server := range c.Files.Server {
			names = append(names, p.CassetteName(server))
		}
	}
	results := inParallel(runtime.GOMAXPROCS(0), names, func(name string) comparedServer {
		before, oldErr := old.load(name)
		after, newErr := now.load(name)
		if before == nil && after == nil && oldErr == nil && newErr == nil {
			oldErr = fmt.Errorf("neither %s nor %s has the cassette %s", old, now, name)
		}
		if err := distinct(multierror.Append(oldErr, newErr)); err != nil {
			return comparedServer{err: err}
		}
		server := cmp.Or(after, before).Target.Name
		entry, _ := p.entry(server)
		label := ""
		if now.folder {
			label = cmp.Or(server, strings.TrimSuffix(name, ".yaml"))
		}
		return compareServer(label, before, after, c.Output.policy(c.Policy, entry), entry.Offers)
	})
	results = compareFleet(results, c.Policy.forFleet(p))
	return c.Output.publish(a, results, slices.Concat(p.ownFiles(), old.onDisk, now.onDisk))
}

// sides returns what is compared: two cassettes, or two folders.
func (c *diffCmd) sides(a *app, p *project) (old, now *cassetteSet, err error) {
	oldPath, newPath, ref := cmp.Or(c.Old, p.Cassettes), cmp.Or(c.New, p.Cassettes), c.Against
	if c.Old == "" {
		ref = cmp.Or(ref, "HEAD")
	}
	if ref != "" {
		newPath = cmp.Or(c.New, oldPath)
	}
	if newPath == "" {
		return nil, nil, errors.New("name two cassettes or two folders, or set `cassettes` in the config")
	}
	old, oldErr := openCassettes(a, p, oldPath, ref)
	now, newErr := openCassettes(a, p, newPath, "")
	if err := distinct(multierror.Append(oldErr, newErr)); err != nil {
		return nil, nil, err
	}
	if !old.folder && now.folder && c.New == "" {
		servers, err := p.chosen()
		if err == nil && len(servers) > 1 {
			err = fmt.Errorf("%s is one cassette, and %s has more servers: name one with --server", old, p.Path)
		}
		if err != nil {
			return nil, nil, err
		}
		now, err = openCassettes(a, p, p.cassettePath(servers[0].Name), "")
		return old, now, err
	}
	if old.folder != now.folder {
		return nil, nil,
			fmt.Errorf("compare two cassettes or two folders: of %s and %s, only one is a folder", old, now)
	}
	return old, now, nil
}
