//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
)

// Caps on one run of the binary. They catch a hang or a blow-up, and leave room
// for a loaded machine.
const (
	timeCap      = 2 * time.Minute
	memoryCapMiB = 768
)

var exhaustive = flag.Bool("exhaustive", false, "try every point of death, and many more seeds and repetitions")

// rounds returns how often to try something.
func rounds(quick, thorough int) int {
	if *exhaustive {
		return thorough
	}
	return quick
}

// binary is the product, built as a user builds it, so that the race detector
// is not what the caps measure.
var binary string

// TestMain lets the test binary be a stdio server too.
func TestMain(m *testing.M) {
	if len(os.Args) > 3 && os.Args[1] == "serve" {
		serve(os.Args[2], os.Args[3], os.Args[4:])
		return
	}
	dir, err := os.MkdirTemp("", "probetape-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "probetape")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	m.Run()
}

// bench is a folder to run the binary in, which is also its home.
type bench struct {
	*testing.T
	dir string
	// env holds NAME=VALUE entries to add to the binary's environment.
	env       []string
	memoryMiB int
}

func newBench(t *testing.T) *bench { return &bench{T: t, dir: t.TempDir(), memoryMiB: memoryCapMiB} }

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func (b *bench) read(name string) string {
	b.Helper()
	data, err := os.ReadFile(b.path(name))
	if err != nil {
		b.Fatal(err)
	}
	return string(data)
}

// invocation is one run of the binary.
type invocation struct {
	*exec.Cmd
	b              *bench
	stdout, stderr bytes.Buffer
}

func (b *bench) command(args ...string) *invocation {
	ctx, cancel := context.WithTimeout(b.Context(), timeCap)
	b.Cleanup(cancel)
	c := &invocation{Cmd: exec.CommandContext(ctx, binary, args...), b: b}
	c.Dir, c.Stdout, c.Stderr = b.dir, &c.stdout, &c.stderr
	c.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + b.dir, "TMPDIR=" + b.dir}, b.env...)
	c.Cancel = func() error { return c.Process.Signal(syscall.SIGQUIT) } // The stacks show where it hung.
	return c
}

func (c *invocation) start() *invocation {
	c.b.Helper()
	if err := c.Start(); err != nil {
		c.b.Fatal(err)
	}
	return c
}

// finish waits for the end, and fails the test on a panic, a hang or a blow-up.
func (c *invocation) finish() *invocation {
	c.b.Helper()
	_ = c.Wait() // The caller judges the exit code.
	if strings.Contains(c.stderr.String(), "\ngoroutine ") {
		c.b.Fatalf("%s panicked or hung:\n%.8000s", c.Args[1], &c.stderr)
	}
	peak := int(c.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10)
	if runtime.GOOS == "darwin" {
		peak >>= 10
	}
	c.b.Logf("%s: exit %d, %s of CPU, %d MiB", c.Args[1], c.code(),
		c.ProcessState.UserTime()+c.ProcessState.SystemTime(), peak)
	if peak > c.b.memoryMiB {
		c.b.Errorf("%s took %d MiB", c.Args[1], peak)
	}
	return c
}

func (b *bench) run(args ...string) *invocation {
	b.Helper()
	return b.command(args...).start().finish()
}

func (c *invocation) code() int { return c.ProcessState.ExitCode() }

// report reads the JSON report of one server, in which no rule may have crashed.
func (c *invocation) report() *analyzers.ServerReport {
	c.b.Helper()
	var all struct{ Servers []*analyzers.ServerReport }
	if err := json.Unmarshal(c.stdout.Bytes(), &all); err != nil || len(all.Servers) != 1 {
		c.b.Fatalf("%s gave exit %d and no report: %v\n%.2000s", c.Args[1], c.code(), err, &c.stderr)
	}
	for _, r := range all.Servers[0].Results {
		if r.Status == analyzers.Crashed {
			c.b.Errorf("%s crashed: %s", r.Rule, r.Reason)
		}
	}
	return all.Servers[0]
}

// eventually polls until a condition holds, and fails the test if it never does.
func (b *bench) eventually(what string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(timeCap / 4); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("it never happened that %s", what)
		}
	}
}
