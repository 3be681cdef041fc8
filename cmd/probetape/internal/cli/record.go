package cli

import (
	"errors"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
)

type recordCmd struct {
	Server   recordedServerFlags `embed:""`
	Cassette string              `required:"" placeholder:"FILE" help:"Where to save the session. A cassette that is there is kept under a numbered name."`
	Listen   string              `placeholder:"[HOST:]PORT" help:"Where the client finds the proxy for a URL. The host defaults to 127.0.0.1."`
}

// recordedServerFlags name the server that a client's requests are passed on to.
type recordedServerFlags struct {
	Target    targetFlags `embed:""`
	Cwd       string      `group:"Reach" placeholder:"DIR" help:"The server's working folder."`
	Env       []string    `group:"Reach" sep:"none" placeholder:"NAME=VALUE" help:"Add a variable to the client's environment, which the server gets."`
	Header    []string    `group:"Reach" sep:"none" placeholder:"'NAME: VALUE'" help:"Add a header to the client's requests."`
	BearerEnv string      `group:"Reach" placeholder:"VAR" help:"Add the variable's value as a bearer token."`
	HeaderEnv []string    `group:"Reach" sep:"none" placeholder:"NAME=VAR" help:"Add the variable's value in a header, as a credential."`

	Certificates certificateFlags `embed:""`
}

func (f recordedServerFlags) target(a *app) (capture.Target, error) {
	target, err := f.Target.target(a)
	if err != nil {
		return target, err
	}
	reach := reachFlags{Cwd: f.Cwd, Env: f.Env, Header: f.Header, BearerEnv: f.BearerEnv, HeaderEnv: f.HeaderEnv,
		Certificates: f.Certificates}
	err = reach.apply(a, &target, &capture.Options{})
	return target, err
}

func (c *recordCmd) target(a *app) (capture.Target, error) {
	target, err := c.Server.target(a)
	switch {
	case err != nil:
	case target.URL != "" && c.Listen == "":
		err = errors.New("a URL needs --listen PORT, for the client to connect to")
	case target.URL == "" && c.Listen != "":
		err = errors.New("--listen is for a URL; a command is recorded on stdio, in its place in the client's config")
	}
	return target, err
}

// Run exits as the server did, since the client takes this process for it.
func (c *recordCmd) Run(a *app) error {
	target, err := c.target(a)
	if err != nil {
		return err
	}
	if err := checkCassettePath(c.Cassette); err != nil {
		return err
	}
	journal, err := cassettes.CreateJournal(c.Cassette)
	if err != nil {
		return err
	}
	ev, code, runErr := c.record(a, target, journal)
	path, saveErr := journal.Close(ev)
	if ev != nil && saveErr == nil {
		if a.notice("saved %s (%d events)", path, len(ev.Events)); journal.Earlier != "" {
			a.notice("the file that was there is now %s", journal.Earlier)
		}
	}
	if err := multierror.Append(runErr, saveErr).ErrorOrNil(); err != nil {
		return err
	}
	return exit(code)
}

func (c *recordCmd) record(a *app, target capture.Target, journal *cassettes.Journal) (ev *evidence.ProbeEvidence,
	code int, err error) {
	opts := capture.RecordOptions{
		Stdin: a.stdin, Stdout: a.rawStdout, Stderr: a.stderr, Journal: journal.Append,
		OnLimit: func(why error) { a.notice("the recording has stopped, and the session goes on: %v", why) },
	}
	if c.Listen != "" {
		if opts.Listener, err = a.listen(c.Listen); err != nil {
			return nil, 0, err
		}
		a.announce("http://" + opts.Listener.Addr().String() + "/")
	}
	return capture.Record(a.ctx, target, opts)
}
