package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/cassettes/testserver"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
)

// shownInSummary is how many misses, and how many unused recordings, are listed at the end.
const shownInSummary = 20

type replayCmd struct {
	Cassette string `arg:"" help:"The cassette file."`
	Listen   string `placeholder:"[HOST:]PORT" help:"Serve on HTTP, not on stdio. The host defaults to 127.0.0.1, and port 0 picks a free one."`
	Timing   bool   `help:"Keep the delays that were recorded."`

	IgnoreArg  []string `group:"Matching" sep:"none" placeholder:"JSONPATH" help:"Match without this argument, such as $.id or $..timestamp. Repeatable."`
	Match      string   `group:"Matching" enum:"arguments,name" default:"arguments" placeholder:"arguments|name" help:"With name, a call matches on its tool, prompt or resource alone."`
	Ordered    bool     `group:"Matching" help:"Answer calls only in their recorded order, and each once."`
	FailOnMiss bool     `group:"Matching" help:"Exit 1 at the end if a request had no recording."`

	Fault         []string `group:"Other answers" sep:"none" placeholder:"TOOL=KIND" help:"Inject error, hang, disconnect, 429 or delay:2s into a tool, a method, or * for every tool. Add ,times=N to end it after N requests. Repeatable."`
	Stubs         string   `group:"Other answers" placeholder:"FILE" help:"Answers that take the place of the cassette's."`
	RecordMissing bool     `group:"Other answers" help:"Send requests that have no recording to the live server TARGET, and add them to the cassette. Its tools are really called."`

	Server recordedServerFlags `embed:""`
}

func (c *replayCmd) Run(a *app) error {
	opts, err := c.options(a)
	if err != nil {
		return err
	}
	if c.Listen != "" {
		if opts.Listener, err = a.listen(c.Listen); err != nil {
			return err
		}
	}
	server, err := testserver.Start(a.ctx, c.Cassette, opts)
	if err != nil {
		return err
	}
	if server.URL != "" {
		a.announce(server.URL)
	}
	summary, err := server.Wait()
	listInSummary(a, "requests with no recording", summary.Misses)
	listInSummary(a, "never asked for", summary.Unused)
	if summary.Recorded > 0 {
		a.notice("requests added to %s: %d", c.Cassette, summary.Recorded)
	}
	switch {
	case err != nil:
		return err
	case c.FailOnMiss && len(summary.Misses) > 0:
		return exit(exitFindings)
	}
	return exit(summary.ExitCode)
}

func listInSummary(a *app, title string, lines []string) {
	if len(lines) == 0 {
		return
	}
	shown := strings.Join(lines[:min(len(lines), shownInSummary)], "\n  ")
	if more := len(lines) - shownInSummary; more > 0 {
		shown += fmt.Sprintf("\n  and %d more", more)
	}
	a.notice("%s (%d):\n  %s", title, len(lines), shown)
}

func (c *replayCmd) options(a *app) (testserver.Options, error) {
	opts := testserver.Options{
		IgnoreArgs: c.IgnoreArg, MatchName: c.Match == "name", Ordered: c.Ordered, Timing: c.Timing,
		Stdin: a.stdin, Stdout: a.stdout, Stderr: printable{a.stderr},
		OnMiss: func(reason string) { a.notice("%s", reason) },
	}
	var errs *multierror.Error
	for _, text := range c.Fault {
		fault, err := parseFault(text)
		opts.Faults, errs = append(opts.Faults, fault), multierror.Append(errs, err)
	}
	if c.Stubs != "" {
		stubs, err := config.LoadStubs(c.Stubs)
		opts.Stubs, errs = stubs, multierror.Append(errs, err)
	}
	switch {
	case c.RecordMissing:
		target, err := c.Server.target(a)
		opts.RecordMissing, errs = &target, multierror.Append(errs, err, checkCassettePath(c.Cassette))
	case c.Server.Target.named(a):
		errs = multierror.Append(errs, errors.New("replay uses a server only with --record-missing"))
	}
	return opts, errs.ErrorOrNil()
}

// parseFault reads TOOL=KIND, where KIND may be delay:TIME, and may be followed by ",times=N".
func parseFault(text string) (f testserver.Fault, err error) {
	rest, times, limited := strings.Cut(text, ",times=")
	if limited {
		f.Times, err = strconv.Atoi(times)
	}
	target, kind, _ := strings.Cut(rest, "=")
	kind, delay, timed := strings.Cut(kind, ":")
	if f.Target, f.Kind = target, testserver.FaultKind(kind); timed && err == nil {
		f.Delay, err = time.ParseDuration(delay)
	}
	if err != nil || target == "" || kind == "" || limited && f.Times < 1 || timed != (f.Kind == testserver.Delay) {
		return f, fmt.Errorf("--fault %s: write TOOL=KIND, such as search=error, search=delay:2s or search=429,times=1",
			text)
	}
	return f, nil
}
