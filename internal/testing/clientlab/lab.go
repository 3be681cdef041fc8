//go:build linux

// Package clientlab runs real MCP clients against test servers, with a mock model
// in place of a provider. A client runs only in a network namespace that has
// nothing but loopback, with an empty environment, a fresh home folder and a dummy key.
//
// Starting a client costs far more than connecting it to a server, so one run
// connects it to many.
package clientlab

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// patience is how long a client waits for a server to connect or to answer.
const patience = 15 * time.Second

// maxRun ends a client that does not end by itself.
const maxRun = 5 * time.Minute

// Server is one entry of a client's configuration: a command, or a URL.
type Server struct {
	// Name has to come from ServerName.
	Name    string   `json:"name"`
	Command []string `json:"command,omitempty"`
	URL     string   `json:"url,omitempty"`
	// SSE says that the URL is for the HTTP+SSE transport.
	SSE bool `json:"sse,omitempty"`
}

// ServerName returns a name that can be recognised in whatever a client makes of a tool's name. i is below 100.
func ServerName(i int) string { return fmt.Sprintf("q%02d", i) }

// Seen is what got through a client: to the model, or to the program that uses an SDK.
type Seen struct {
	// Tools has the names under which each server's tools were offered.
	Tools map[string][]string
	// Text is everything that got through.
	Text string
	// Log is what the client printed.
	Log string
}

// Lab is a folder of installed clients.
type Lab struct{ Dir string }

// Open returns the lab in the user's cache folder.
func Open() (Lab, error) {
	cache, err := os.UserCacheDir()
	return Lab{filepath.Join(cache, "probetape-clients")}, err
}

// Isolate returns a command that runs a program in a new network namespace, with only the given environment.
func Isolate(ctx context.Context, env []string, command ...string) *exec.Cmd {
	flags := []string{"--net"}
	if os.Getuid() != 0 {
		flags = append(flags, "--map-root-user")
	}
	script := []string{"sh", "-c", `ip link set lo up && exec env -i "$@"`, "sh"}
	return exec.CommandContext(ctx, "unshare", slices.Concat(flags, script, env, command)...)
}

// ErrNotIsolated is the refusal to start a client that could reach a network.
var ErrNotIsolated = errors.New("refusing to run a client outside a network namespace that has only loopback")

func checkIsolation(interfaces []net.Interface, err error) error {
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotIsolated, err)
	}
	for _, i := range interfaces {
		if i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0 {
			return fmt.Errorf("%w: the interface %s is up", ErrNotIsolated, i.Name)
		}
	}
	return nil
}

// Run connects a client to servers, and has it call each tool that it offers. The
// first server has to be a sound one. The caller must have been started by Isolate.
func (l Lab) Run(ctx context.Context, client string, servers []Server) (Seen, error) {
	if err := checkIsolation(net.Interfaces()); err != nil {
		return Seen{}, err
	}
	// Codex refuses a home inside the system's temporary folder.
	home, err := os.MkdirTemp(l.Dir, "home-")
	if err != nil {
		return Seen{}, err
	}
	defer os.RemoveAll(home)
	mock := newModel(len(servers))
	api := httptest.NewServer(mock)
	defer api.Close()

	start := programs[client].start(setting{l, home, api.URL, servers})
	if err := start.writeFiles(home); err != nil {
		return Seen{}, err
	}
	ctx, stop := context.WithTimeout(ctx, maxRun)
	defer stop()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, start.command[0], start.command[1:]...)
	cmd.Env = append([]string{"HOME=" + home, "TMPDIR=" + home, "PATH=" + l.path(), "NO_COLOR=1"}, start.env...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = filepath.Join(home, workFolder), &stdout, &stderr, time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		return Seen{}, err
	}
	// A client that crashes or hangs is a measurement like any other.
	_ = cmd.Wait()
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)

	seen := mock.seen()
	if programs[client].sdk {
		seen = readDriver(stdout.String())
	}
	seen.Log = stderr.String()
	return seen, nil
}

func (l Lab) path() string { return filepath.Join(l.Dir, "conda", "bin") + ":/usr/bin:/bin" }
