//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

const stalledFile = "stalled"

// stalling makes a server with a child that says when it has stopped answering.
func stalling(s *fakemcp.Server, dir string) {
	descend(nil)
	s.Before("tools/list", func(*fakemcp.Request) {
		_ = os.WriteFile(filepath.Join(dir, stalledFile), nil, 0o600)
		select {}
	})
}

// bulky makes a server whose cassette takes a while to save.
func bulky(s *fakemcp.Server) {
	fakemcp.Modern(s)
	s.EditResult("resources/read", func(_ *fakemcp.Request, result wire.Map) {
		fakemcp.At(result, "contents", 0)["text"] = strings.Repeat("some text that is no padding ", 200_000)
	})
}

func (b *bench) matches(pattern string) []string {
	found, _ := filepath.Glob(b.path(pattern))
	return found
}

// saving reports whether a save has begun and not ended. The file that tests the folder before a run stays empty.
func (b *bench) saving() bool {
	return slices.ContainsFunc(b.matches(".probetape-*.tmp"), func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
}

// capture saves tape.yaml, and returns its text.
func (b *bench) capture(args ...string) string {
	b.Helper()
	if run := b.run(append([]string{"capture", "--cassette", "tape.yaml"}, args...)...); run.code() != 0 {
		b.Fatalf("capture: %s", &run.stderr)
	}
	return b.read("tape.yaml")
}

func TestASignalSavesWhatThereIsAndEndsTheServer(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			run := b.command(append([]string{"capture", "--cassette", "tape.yaml", "--timeout", "1h"},
				b.stdio("stalling")...)...).start()
			b.eventually("the server stalled", func() bool { return len(b.matches(stalledFile)) > 0 })
			_ = run.Process.Signal(signal)
			if run.finish().code() != 2 {
				t.Errorf("exit %d: %s", run.code(), &run.stderr)
			}
			report := b.run("analyze", "--format", "json", "tape.yaml").report()
			if report.Outcome != evidence.Incomplete || !strings.Contains(reasonOf(report), signal.String()) ||
				len(report.Revisions) == 0 {
				t.Errorf("the cassette is %s (%s), with the revisions %v", report.Outcome, reasonOf(report),
					report.Revisions)
			}
			if left := b.matches("probetape-*"); len(left) > 0 {
				t.Errorf("the sandbox is still there: %v", left)
			}
		})
	}
}

func TestASignalDuringASaveLeavesAWholeCassette(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			previous, target := b.capture(b.stdio("sound")...), b.stdio("bulky")
			for caught := false; !caught; {
				if err := os.WriteFile(b.path("tape.yaml"), []byte(previous), 0o600); err != nil {
					t.Fatal(err)
				}
				run := b.command(append([]string{"capture", "--force", "--cassette", "tape.yaml"},
					target...)...).start()
				b.eventually("a save began", func() bool { return b.saving() || b.read("tape.yaml") != previous })
				// Held still, it is known to be in the save when the signal comes.
				_ = run.Process.Signal(syscall.SIGSTOP)
				_, _ = syscall.Wait4(run.Process.Pid, nil, syscall.WUNTRACED, nil)
				caught = b.saving()
				_ = run.Process.Signal(signal)
				_ = run.Process.Signal(syscall.SIGCONT)
				_ = run.Wait()
			}
			if kept := b.read("tape.yaml") == previous; kept != (signal == syscall.SIGKILL) {
				t.Errorf("the previous cassette was kept: %t", kept)
			}
			// What a kill leaves in the folder is not taken for a cassette.
			if run := b.run("analyze", "--format", "json", "."); run.report().Outcome != evidence.Complete ||
				run.code() != 0 {
				t.Errorf("exit %d: %s", run.code(), &run.stderr)
			}
		})
	}
}

func TestAFullDiskCostsNeitherTheOldCassetteNorTheReport(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	target := b.stdio("sound")
	previous := b.capture(target...)
	run := b.command(append([]string{"check", "--format", "json", "--cassette", "tape.yaml"}, target...)...)
	run.Path, run.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 16 && exec "$@"`, "sh"}, run.Args...)
	report := run.start().finish().report()
	if run.code() != 2 || !strings.Contains(run.stderr.String(), "save the cassette tape.yaml") ||
		report.Score.Passed == 0 {
		t.Errorf("exit %d with the score %v: %s", run.code(), report.Score, &run.stderr)
	}
	if b.read("tape.yaml") != previous || b.saving() {
		t.Errorf("the cassette changed, or the folder holds more: %v", b.matches(".*"))
	}
}

func TestRunsAtOnceEachReportTheirOwnServer(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	var runs []*invocation
	var names []string
	for i := range 6 {
		names = append(names, fmt.Sprint("server-", i))
		runs = append(runs, b.command(append([]string{"check", "--format", "json", "--cassette", "tape.yaml"},
			b.stdio("named", names[i])...)...))
	}
	for _, run := range runs {
		run.start()
	}
	for i, run := range runs {
		if report := run.finish().report(); report.Name != names[i] || run.code() != 0 {
			t.Errorf("the run of %s gave exit %d, and a report of %s: %s", names[i], run.code(), report.Name,
				&run.stderr)
		}
	}
	if last := b.run("analyze", "--format", "json", "tape.yaml").report(); !slices.Contains(names, last.Name) ||
		b.saving() {
		t.Errorf("the cassette is of %s, and the folder holds %v", last.Name, b.matches(".*"))
	}
}
