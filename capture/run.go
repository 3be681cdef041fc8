// Package capture drives a live MCP server and writes down what it does. It
// judges nothing: that is left to package analyzers.
package capture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/probe/attack"
	"github.com/probetape/probetape/capture/internal/probe/basic"
	"github.com/probetape/probetape/capture/internal/probe/call"
	"github.com/probetape/probetape/capture/internal/probe/extension"
	"github.com/probetape/probetape/capture/internal/probe/transport"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/release"
)

// Run probes a server and returns redacted evidence. A server that is
// unreachable or stops answering is no error, and neither is a cancelled
// context: the evidence's Outcome says so. No process outlives the call.
func Run(ctx context.Context, target Target, opts Options) (*evidence.ProbeEvidence, error) {
	ev, err := drive(ctx, target, opts, func(run *probe.Run) (evidence.Outcome, error) {
		probes := slices.Concat(
			basic.Probes(), transport.Probes(), authProbes(opts), sampleProbes(run, opts), call.Probes(),
			extension.Probes(), attack.Probes(),
		)
		if opts.Probes != nil {
			probes = run.Narrow(probes, opts.Probes)
		}
		return run.Schedule(probes...)
	})
	return ev, withSettings(err)
}

// plan is what to do with a server. The error says why the outcome is not complete.
type plan func(*probe.Run) (evidence.Outcome, error)

// drive sets up all that a connection needs, follows the plan, and cleans up.
func drive(ctx context.Context, target Target, opts Options, follow plan) (*evidence.ProbeEvidence, error) {
	maxTime := cmp.Or(opts.MaxTime, defaultMaxTime)
	ctx, stopClock := context.WithTimeoutCause(ctx, maxTime,
		fmt.Errorf("the run took longer than the limit of %s ("+string(evidence.SettingMaxTime)+")", maxTime))
	defer stopClock()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	if err := target.validate(); err != nil {
		return nil, err
	}
	log := eventlog.New(target.redactor())
	log.OnFull = func() { cancel(eventlog.ErrFull) }
	run := &probe.Run{
		Ctx: ctx, Log: log, Version: release.Version, Progress: opts.Progress,
		Timeout:        cmp.Or(opts.Timeout, defaultTimeout),
		ConnectTimeout: cmp.Or(opts.ConnectTimeout, defaultConnectTimeout),
		Consent:        slices.Clone(opts.Consent),
	}
	run.Pacer = &conn.Pacer{Patience: limiterTimeouts * run.Timeout, OnWait: opts.OnWait, Stop: cancel}
	if opts.Rate > 0 {
		run.Pacer.Interval = time.Duration(min(float64(time.Second)/opts.Rate, float64(maxTime)))
	}
	if len(opts.Samples)+len(opts.Scenarios) > 0 {
		run.Consent = append(run.Consent, evidence.EffectSample)
	}

	around, err := surround(run, target)
	if err != nil {
		return nil, err
	}
	defer around.close()
	defer target.reach(run, around.env)()
	if err := authorize(run, target, opts); err != nil {
		return nil, err
	}
	described := log.Redactor.Target(target.describe(run))
	commit := gitCommit(ctx, target.Dir)

	if len(target.Start) > 0 {
		log.Redactor.Target(evidence.Target{Command: target.Start}) // Its output may repeat a secret argument.
		follow = withStartedServer(run.Endpoint.URL, follow)
	}
	outcome, why := follow(run)

	ev := log.Evidence()
	if why == nil && catalogLocked(ev) {
		outcome, why = evidence.Incomplete, errCatalogLocked
	}
	ev.Version, ev.Commit, ev.Consent, ev.Outcome = release.Version, <-commit, run.Consent, outcome
	ev.Target = described
	ev.Target.Transport = cmp.Or(run.Transport, evidence.HTTP)
	if why != nil {
		ev.Reason = log.Redactor.Text(why.Error())
	}
	if err = denial(run, why); errors.Is(err, errUnproven) {
		return nil, err
	}
	return ev, err
}

func (t Target) validate() error {
	if (t.URL == "") == (len(t.Command) == 0) {
		return errors.New("a target needs either a URL or a command")
	}
	if t.URL != "" {
		if _, err := t.parseURL(); err != nil || len(t.Start) == 0 {
			return err
		}
	} else if len(t.Start) > 0 {
		return errors.New(string(evidence.SettingStart) + " is for a URL")
	}
	if t.Dir != "" {
		if info, err := os.Stat(t.Dir); err != nil || !info.IsDir() {
			return fmt.Errorf("the server's working folder %s is no folder", t.Dir)
		}
	}
	return nil
}

// redactor knows every secret that the target holds.
func (t Target) redactor() *redact.Redactor {
	r := redact.New()
	if home, err := os.UserHomeDir(); err == nil {
		r.Home(home)
	}
	for name, values := range t.Credential {
		for _, value := range values {
			r.Credential(name, value)
		}
	}
	for _, entry := range slices.Concat(t.Env, t.Variables) {
		name, value, _ := strings.Cut(entry, "=")
		r.Variable(name, value)
	}
	return r
}

// gitCommit looks the commit up while the server is being probed.
func gitCommit(ctx context.Context, dir string) <-chan string {
	commit := make(chan string, 1)
	go func() {
		git := exec.CommandContext(ctx, "git", "rev-parse", "--verify", "--quiet", "HEAD")
		git.Dir = dir
		out, _ := git.Output() // No git, or no repository, is no commit.
		commit <- strings.TrimSpace(string(out))
	}()
	return commit
}
