package recordings

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/cli"
	"github.com/probetape/probetape/evidence"
)

// patience ends a test that hangs. Nothing waits for it when all is well.
const patience = 2 * time.Minute

// binary is the built command, and self this test binary.
var binary, self string

// TestMain lets the test binary be a stdio server, when run as "serve NAME".
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "serve" {
		serveStdio(os.Args[2])
		return
	}
	dir, err := os.MkdirTemp("", "tapes")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "probetape.exe")
	if out, err := exec.CommandContext(context.Background(), "go", "build", "-buildvcs=false", "-o", binary,
		"../..").CombinedOutput(); err != nil {
		panic(string(out))
	}
	// The race detector would otherwise hold each exit for a second.
	if self, err = os.Executable(); err != nil || os.Setenv("GORACE", "atexit_sleep_ms=0") != nil {
		panic(err)
	}
	slog.SetDefault(slog.New(slog.DiscardHandler)) // mcp-go tells of each round trip there.
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func bounded(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

func newCassette(t *testing.T) string { return filepath.Join(t.TempDir(), "session.yaml") }

func serving(name string) []string { return []string{self, "serve", name} }

func recording(path string, server ...string) []string {
	return append([]string{binary, "record", "--cassette", path, "--"}, server...)
}

type outcome struct {
	stdout, stderr string
	code           int
}

// pipe runs a command to its end.
func pipe(t *testing.T, stdin string, argv ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(bounded(t), argv[0], argv[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// probetape runs a command line in this process.
func probetape(t *testing.T, stdin string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	code := cli.Run(bounded(t), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{stdout.String(), stderr.String(), code}
}

// process is a command that a test talks to line by line.
type process struct {
	*testing.T
	cmd            *exec.Cmd
	stdin          io.WriteCloser
	output         io.Closer
	stdout, stderr *bufio.Reader
}

func start(t *testing.T, argv ...string) *process {
	t.Helper()
	cmd := exec.CommandContext(bounded(t), argv[0], argv[1:]...)
	output := must(cmd.StdoutPipe())
	p := &process{t, cmd, must(cmd.StdinPipe()), output, bufio.NewReader(output),
		bufio.NewReader(must(cmd.StderrPipe()))}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // The end of the test's context kills it.
	return p
}

// say sends lines, and returns the next n that come back.
func (p *process) say(lines string, n int) (got string) {
	p.Helper()
	must(io.WriteString(p.stdin, lines))
	for range n {
		line, err := p.stdout.ReadString('\n')
		if got += line; err != nil {
			p.Fatalf("the output ends after %q: %v", got, err)
		}
	}
	return got
}

// end sends a signal, or for nil closes stdin, and returns the exit code.
func (p *process) end(signal os.Signal) int {
	p.Helper()
	if signal == nil {
		p.stdin.Close()
	} else if err := p.cmd.Process.Signal(signal); err != nil {
		p.Skipf("this system cannot send %v: %v", signal, err)
	}
	_ = p.cmd.Wait() // Its exit code says it all.
	return p.cmd.ProcessState.ExitCode()
}

// listen starts record or replay on a free port, and returns its URL.
func listen(t *testing.T, args ...string) (*process, string) {
	t.Helper()
	p := start(t, slices.Concat([]string{binary}, args, []string{"--listen", "0"})...)
	line, _ := p.stderr.ReadString('\n')
	url, listening := strings.CutPrefix(strings.TrimSpace(line), "probetape: listening on ")
	if !listening || !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("%s began with %q", args[0], line)
	}
	return p, url
}

func host(t *testing.T, handler http.Handler) string {
	live := httptest.NewServer(handler)
	t.Cleanup(live.Close)
	return live.URL + "/mcp"
}

// post sends a body as a correct client does. more holds header names and values in turn.
func post(t *testing.T, url, body string, more ...string) *http.Response {
	t.Helper()
	req := must(http.NewRequestWithContext(bounded(t), http.MethodPost, url, strings.NewReader(body)))
	req.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	for pair := range slices.Chunk(more, 2) {
		req.Header.Set(pair[0], pair[1])
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	return resp
}

// fetch is post, read to its end.
func fetch(t *testing.T, url, body string, more ...string) (string, error) {
	t.Helper()
	resp := post(t, url, body, more...)
	defer resp.Body.Close()
	answer, err := io.ReadAll(resp.Body)
	return string(answer), err
}

func load(t *testing.T, path string) *evidence.ProbeEvidence {
	t.Helper()
	ev, err := cassettes.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return ev
}

// failing returns the rules that have more than advice for a cassette, with a finding of each.
func failing(t *testing.T, path string) map[string]analyzers.Finding {
	t.Helper()
	failed := map[string]analyzers.Finding{}
	for _, r := range must(analyzers.Analyze(load(t, path), analyzers.Policy{})).Results {
		if r.Status == analyzers.Crashed {
			t.Errorf("%s crashed: %s", r.Rule, r.Reason)
		}
		for _, f := range r.Findings {
			if f.Severity != analyzers.Info {
				failed[r.Rule] = f
			}
		}
	}
	return failed
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func wantNotIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in:\n%s", part, text)
		}
	}
}

func contents(path string) string { return string(must(os.ReadFile(path))) }
