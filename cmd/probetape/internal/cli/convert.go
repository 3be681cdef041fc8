package cli

import (
	"errors"
	"fmt"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/cassettes"
)

type convertCmd struct {
	Cassettes []string `arg:"" optional:"" name:"cassette" help:"Cassette files, or folders of them. The default is those of the config's servers."`
	Config    string   `placeholder:"FILE" help:"The config. The default is probetape.yaml, if it is there."`
}

func (c *convertCmd) Run(a *app) error {
	p, err := configFlags{Config: c.Config}.load(a)
	if err != nil {
		return err
	}
	sources, err := (&analyzeCmd{Cassettes: c.Cassettes}).sources(p)
	errs := multierror.Append(err)
	for _, s := range sources {
		if a.ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if !s.found || !p.isOwnFile(s.path) {
			errs = multierror.Append(errs, convert(a, s.path))
		}
	}
	return errs.ErrorOrNil()
}

func convert(a *app, path string) error {
	ev, err := cassettes.Load(path)
	if err != nil {
		return err
	}
	if ev.Seal == "" {
		return fmt.Errorf("%s is a recording that may still be written to: probetape trim saves a copy of it", path)
	}
	if err := cassettes.Save(path, ev); err != nil {
		return err
	}
	a.notice("%s is in format 2 (%d events)", path, len(ev.Events))
	return nil
}
