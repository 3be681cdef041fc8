//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

const callsFile = "calls"

// desk makes a server with tickets and with tools that misbehave, which writes down its starts and calls.
func desk(s *fakemcp.Server, dir string) {
	calls, err := os.OpenFile(filepath.Join(dir, callsFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		os.Exit(1)
	}
	fmt.Fprint(calls, "start")
	fakemcp.Tickets(s)
	s.Before("tools/call", func(r *fakemcp.Request) { fmt.Fprint(calls, " ", r.Params.Get("name").Str()) })
	s.Tools = append(s.Tools,
		fakemcp.NewTool("hang", nil, func(r *fakemcp.Request, _ wire.Value) wire.Map { return fakemcp.Hang(r) }),
		fakemcp.NewTool("crash", nil, func(*fakemcp.Request, wire.Value) wire.Map {
			fmt.Fprintln(os.Stderr, "out of memory")
			os.Exit(3)
			return nil
		}),
		fakemcp.NewTool("last_words", nil, func(r *fakemcp.Request, _ wire.Value) wire.Map {
			r.Send(r.Result(fakemcp.Failure("fatal")))
			os.Exit(3)
			return nil
		}))
}

// scenario returns a command line that runs one scenario on the desk server.
func (b *bench) scenario(command, middle string) []string {
	b.Helper()
	text := `steps:
  - {call: create_ticket, input: {title: a}, save: {id: $.id}}
  - {` + middle + `}
  - {call: get_ticket, input: {id: "{{id}}"}}
cleanup:
  - {call: delete_ticket, input: {id: "{{id}}"}}
`
	if err := os.WriteFile(b.path("s.yaml"), []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	return append([]string{command, "--scenario-file", "s.yaml", "--timeout", "1h"}, b.stdio("desk")...)
}

func TestTestAndCallStartTheServerOnce(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	run := b.run(b.scenario("test", "call: echo, input: {text: a}")...)
	if got := b.read(callsFile); run.code() != 0 || got != "start create_ticket echo get_ticket delete_ticket" {
		t.Errorf("exit %d after %s: %s", run.code(), got, &run.stdout)
	}
	b = newBench(t)
	run = b.run(append([]string{"call", "echo", "--arg", "text=a"}, b.stdio("desk")...)...)
	if got := b.read(callsFile); run.code() != 0 || got != "start echo" {
		t.Errorf("exit %d after %s: %s", run.code(), got, &run.stderr)
	}
}

func TestCleanupRunsAfterCtrlC(t *testing.T) {
	for _, command := range []string{"test", "check"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			run := b.command(b.scenario(command, "call: hang")...)
			run.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			run.start()
			b.eventually("the step began", func() bool {
				calls, _ := os.ReadFile(b.path(callsFile))
				return strings.HasSuffix(string(calls), "hang")
			})
			_ = syscall.Kill(-run.Process.Pid, syscall.SIGINT) // A terminal signals the whole group.
			if run.finish().code() != 2 || !strings.Contains(run.stdout.String(), "the run ended before the answer") {
				t.Errorf("exit %d: %s", run.code(), &run.stdout)
			}
			if got := b.read(callsFile); !strings.HasSuffix(got, " create_ticket hang delete_ticket") {
				t.Errorf("the server saw: %s", got)
			}
		})
	}
}

func TestACrashIsNotTheExpectedFailure(t *testing.T) {
	for tool, want := range map[string]string{
		"crash":      "no answer: the server exited (exit status 3)",
		"last_words": `the error result "fatal", and then the server exited (exit status 3)`,
	} {
		t.Run(tool, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			run := b.run(b.scenario("test", "call: "+tool+", expect: {status: fail}")...)
			if said := strings.Join(strings.Fields(run.stdout.String()), " "); run.code() != 1 ||
				!strings.Contains(said, want) {
				t.Errorf("exit %d: %s", run.code(), &run.stdout)
			}
			// Another process has not the state for the next step, and may still be able to clean up.
			if got := b.read(callsFile); got != "start create_ticket "+tool+"start delete_ticket" {
				t.Errorf("the server saw: %s", got)
			}
		})
	}
}

func TestACallThatCrashesShowsStderr(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	run := b.run(append([]string{"call", "crash"}, b.stdio("desk")...)...)
	if run.code() != 2 || !strings.Contains(run.stderr.String(), "out of memory") || run.stdout.Len() > 0 {
		t.Errorf("exit %d: %s", run.code(), &run.stderr)
	}
}
