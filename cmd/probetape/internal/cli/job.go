package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/evidence"
)

// serverFlags are shared by the commands that capture.
type serverFlags struct {
	Target  targetFlags  `embed:""`
	Files   configFlags  `embed:""`
	Reach   reachFlags   `embed:""`
	Consent consentFlags `embed:""`
}

// job is one server to capture.
type job struct {
	target capture.Target
	opts   capture.Options
	helper *headersHelper
	// inFleet is set for one of several servers, whose progress is shown together.
	inFleet bool
	// drive is capture.Run unless it is set.
	drive func(context.Context, capture.Target, capture.Options) (*evidence.ProbeEvidence, error)
}

// job returns the one server that the flags name, or all that is wrong with them.
func (f serverFlags) job(a *app, p *project) (job, error) {
	servers, err := f.servers(a, p)
	switch {
	case err != nil:
		return job{}, err
	case len(servers) > 1:
		return job{}, fmt.Errorf("this command takes one server, and %s has more: name it with --server", p.Path)
	}
	j, err := f.jobFor(a, servers[0])
	if own, ok := errors.AsType[entryError](err); ok {
		err = own.error
	}
	return j, err
}

// servers returns the target of the command line, or else the config's servers.
func (f serverFlags) servers(a *app, p *project) ([]*config.Server, error) {
	switch {
	case f.Target.named(a) && len(f.Files.Server) > 1:
		return nil, errors.New("a target on the command line stands for one --server at most")
	case f.Target.named(a):
		s, _ := p.entry("")
		return []*config.Server{s}, nil
	case p.Path == "":
		return nil, errors.New("name a server: a URL, a script, npm:NAME, or a command after --; or write a config " +
			"with `probetape init`" + offerClientFiles())
	}
	servers, err := p.chosen()
	if r := f.Reach; len(servers) > 1 && (len(r.Env)+len(r.Header)+len(r.HeaderEnv) > 0 ||
		r.BearerEnv+r.Start+r.Cwd+r.Transport+f.Consent.ForeignTokenEnv != "") {
		return nil, errors.New("--start, --env, --cwd, --transport and the flags for headers and tokens are for one " +
			"server: name it with --server, or put them in the config")
	}
	for i, s := range servers {
		servers[i], _ = p.entry(s.Name)
	}
	return servers, err
}

// jobFor puts the flags on top of a server's entry. A target on the command
// line takes the entry's place, and gets none of its headers or variables.
func (f serverFlags) jobFor(a *app, s *config.Server) (job, error) {
	j := job{opts: capture.Options{Timeout: s.Timeouts.Request, ConnectTimeout: s.Timeouts.Connect,
		MaxTime: s.Timeouts.Run, Rate: s.Rate}}
	j.opts.Samples = slices.DeleteFunc(slices.Clone(s.Samples.Calls), func(c capture.Sample) bool {
		return c.Unreviewed
	})
	j.opts.Scenarios = s.Scenarios
	var err error
	if f.Target.named(a) {
		j.target, err = f.Target.target(a)
	} else {
		var l config.Launch
		if j.target, l, err = configuredTarget(a, s); err != nil {
			return job{target: capture.Target{Name: s.Name, URL: l.URL}}, entryError{err}
		}
		if f.Reach.login = l.Login; l.HeadersHelper != "" && !f.Reach.anonymous {
			j.helper = &headersHelper{l.HeadersHelper, l.Dir, f.Reach.flagHeaders()}
		}
	}
	if err != nil {
		return job{}, err
	}
	j.target.Name = s.Name
	configured := j.target
	err = f.Reach.apply(a, &j.target, &j.opts)
	if inheritHeaders(&j.target, configured); f.Reach.anonymous {
		j.target.Credential = nil
	}
	return j, multierror.Append(err, f.Consent.apply(a, &j.target, &j.opts)).ErrorOrNil()
}

// entryError is what keeps one entry of a config from being started, such as a variable that is not set.
type entryError struct{ error }

func (e entryError) Unwrap() error { return e.error }

func (j job) name() string { return j.target.Name }

// run captures the server. It may return evidence together with an error.
func (j job) run(a *app) (*evidence.ProbeEvidence, error) {
	if j.helper != nil {
		if err := j.helper.apply(a, &j.target); err != nil {
			return nil, err
		}
	}
	if !j.inFleet {
		show, done := a.progress()
		defer done()
		label := strings.TrimSpace("probing " + j.target.Name)
		j.opts.Progress = func(activity string) { show(label + ": " + activity) }
	}
	if j.drive == nil {
		j.drive = capture.Run
	}
	ev, err := j.drive(a.ctx, j.target, j.opts)
	return ev, captureError(err)
}

// conclude prints the job's errors under its name, and returns the highest exit code.
func (j job) conclude(a *app, errs ...error) int {
	code := exitOK
	for _, err := range errs {
		coded, ok := errors.AsType[exitError](err)
		if !ok && err != nil {
			coded = exitError{exitTrouble, err}
		}
		if coded.cause != nil && j.target.Name != "" {
			coded.cause = multierror.Prefix(coded.cause, j.target.Name+":")
		}
		code = max(code, a.conclude(coded))
	}
	return code
}
