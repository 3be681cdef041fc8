package capture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/process"
	"github.com/probetape/probetape/capture/internal/proxy"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/release"
)

// RecordOptions say where the client is: on Listener for a target with a URL,
// and on Stdin and Stdout for one with a command.
type RecordOptions struct {
	// Listener takes HTTP clients. Its path "/" leads to the target's URL, and
	// any other to that path on the same origin. Record closes it.
	Listener net.Listener
	Stdin    io.Reader
	Stdout   io.Writer
	// Stderr, if set, gets the server's own, unchanged.
	Stderr io.Writer

	// Journal, if set, is given the redacted recording in parts, each before the
	// other side sees its bytes. A part has the Events and Connections that are
	// new, and the Target where that is. (*cassettes.Journal).Append fits.
	Journal func(part *evidence.ProbeEvidence)
	// OnLimit, if set, is told when a limit stops the recording. The session goes on.
	OnLimit func(why error)
}

// Record is a transparent proxy between a real client and a server. It sends
// nothing of its own, and returns redacted evidence when the server has exited
// or the context has ended. A server's process gets this one's whole
// environment, and exitCode is its own unless it had to be ended.
//
// A server that cannot be started gives both evidence and an error.
func Record(ctx context.Context, target Target, opts RecordOptions) (ev *evidence.ProbeEvidence, exitCode int,
	err error) {
	if opts.Listener != nil {
		defer opts.Listener.Close()
	}
	if err := cmp.Or(target.validate(), opts.validate(target)); err != nil {
		return nil, 0, withSettings(err)
	}
	run := &probe.Run{}
	if slices.ContainsFunc(slices.Concat(target.Command, target.Env), func(word string) bool {
		return strings.Contains(word, "{sandbox}")
	}) {
		if run.Sandbox, err = os.MkdirTemp("", "probetape-"); err != nil {
			return nil, 0, fmt.Errorf("make the sandbox: %w", err)
		}
		defer os.RemoveAll(run.Sandbox)
	}
	target.Variables = slices.Concat(target.Variables, os.Environ())
	log := eventlog.New(target.redactor())
	recorder := &proxy.Recorder{Log: log, OnStop: opts.limitReached}
	log.OnFull = func() { recorder.Stop(eventlog.ErrFull) }

	head := log.Evidence()
	head.Version, head.Recorded, head.Target = release.Version, true, log.Redactor.Target(target.describe(run))
	head.Target.Transport = evidence.Stdio
	if target.URL != "" {
		head.Target.Transport = evidence.HTTP
	}
	recording := newRecording(head, recorder, opts.Journal)
	commit := gitCommit(context.WithoutCancel(ctx), target.Dir)

	if target.URL != "" {
		u, _ := target.parseURL()
		err = proxy.HTTP(ctx, recorder, proxy.Upstream{URL: u, Header: target.Header, Credential: target.Credential,
			RootCAs: target.RootCAs, ClientCertificate: target.ClientCertificate}, opts.Listener)
	} else {
		client := proxy.Streams{Stdin: opts.Stdin, Stdout: opts.Stdout, Stderr: cmp.Or(opts.Stderr, io.Discard)}
		exitCode, err = proxy.Stdio(ctx, recorder, target.inheriting(run.Sandbox), client)
	}
	ev = recording.finish(err)
	ev.Commit = <-commit
	return ev, exitCode, err
}

func (o RecordOptions) validate(target Target) error {
	switch {
	case target.URL != "" && o.Listener == nil:
		return errors.New("recording a URL needs a listener for the client")
	case target.URL == "" && (o.Listener != nil || o.Stdin == nil || o.Stdout == nil):
		return errors.New("recording a command needs the client's stdin and stdout, and no listener")
	}
	return nil
}

func (o RecordOptions) limitReached(why error) {
	if o.OnLimit != nil {
		o.OnLimit(why)
	}
}

// inheriting starts the server as the client would have, with the environment that it gave.
func (t Target) inheriting(sandbox string) process.Spec {
	words := slices.Concat(t.Command, t.Env)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "{sandbox}", sandbox)
	}
	return process.Spec{Command: words[:len(t.Command)], Dir: t.Dir,
		Env: append(os.Environ(), words[len(t.Command):]...)}
}
