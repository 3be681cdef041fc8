//go:build unix

package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// serveHTTP is a server process that comes to listen on an address, or fails to, in the named way.
func serveHTTP(s *fakemcp.Server, address, way string) {
	fmt.Println("starting with", os.Getenv("API_KEY"))
	switch way {
	case "exits":
		fmt.Fprintln(os.Stderr, "no database")
		os.Exit(3)
	case "elsewhere":
		address = "127.0.0.1:0"
	case "dies":
		s.Before("tools/list", func(*fakemcp.Request) {
			fmt.Fprintln(os.Stderr, "out of memory")
			os.Exit(4)
		})
	}
	descend(nil)
	socket, err := net.Listen("tcp", address)
	if err != nil {
		panic(err)
	}
	if way == "published" { // As a container's port, it accepts connections before the server is up.
		for range 3 {
			early, _ := socket.Accept()
			early.Close()
		}
	}
	panic((&http.Server{Handler: s.Handler(), ReadHeaderTimeout: time.Minute}).Serve(socket))
}

// started returns the command line of such a server, and its URL.
func (b *bench) started(way string) (line, url string) {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	defer socket.Close()
	address := socket.Addr().String()
	words := b.stdio("http", address, way)
	return "'" + strings.Join(words[slices.Index(words, "--")+1:], "' '") + "'", "http://" + address + "/mcp"
}

func TestStartRunsTheServerAndEndsItsTree(t *testing.T) {
	for _, way := range []string{"sound", "published"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			line, url := b.started(way)
			run := b.run("check", "--format", "json", "--start", line, "--cassette", "tape.yaml", url)
			if report := run.report(); run.code() != 0 || report.Catalog.Tools == 0 {
				t.Errorf("exit %d with %d tools: %+v", run.code(), report.Catalog.Tools, report.Diagnosis)
			}
			if strings.Contains(b.read("tape.yaml"), "starting with") {
				t.Error("the cassette of a good run holds the server's log")
			}
		})
	}
}

func TestStartInTheConfig(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	line, url := b.started("sound")
	config := fmt.Sprintf("servers:\n  - name: web\n    url: %s\n    start: %q\n", url, line)
	if err := os.WriteFile(b.path("probetape.yaml"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	if run := b.run("list"); run.code() != 0 || !strings.Contains(run.stdout.String(), `"tools"`) {
		t.Errorf("exit %d: %s%s", run.code(), &run.stdout, &run.stderr)
	}
}

func TestStartSaysWhyTheServerIsNotThere(t *testing.T) {
	const key = "k3y-0f-the-st4rted-server"
	for _, c := range []struct {
		way, reason, hint, lastLine, wait string
		outcome                           evidence.Outcome
	}{
		{"exits", "the server exited before it listened on", "", "no database", "1m", evidence.Unreachable},
		{"elsewhere", "within 3s (--connect-timeout)", "Check that the URL has the port", "starting with", "3s",
			evidence.Unreachable},
		{"dies", "the server exited during the run (exit status 4)", "", "out of memory", "1m", evidence.Incomplete},
	} {
		t.Run(c.way, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			line, url := b.started(c.way)
			run := b.run("check", "--format", "json", "--start", line, "--env", "API_KEY="+key, "--connect-timeout",
				c.wait, url)
			report := run.report()
			d := report.Diagnosis
			if run.code() != 2 || report.Outcome != c.outcome || !strings.Contains(d.Reason, c.reason) ||
				!strings.HasPrefix(d.Hint, c.hint) || len(d.Stderr) == 0 ||
				!strings.HasPrefix(d.Stderr[len(d.Stderr)-1], c.lastLine) {
				t.Errorf("exit %d, %s: %+v", run.code(), report.Outcome, d)
			}
			if strings.Contains(run.stdout.String(), key) {
				t.Error("the report holds the server's key")
			}
		})
	}
}

func TestStartTestsNoOtherServer(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	other := b.listen(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it got a request") }))
	run := b.run("check", "--format", "json", "--start", "touch started", other.URL)
	if d := run.report().Diagnosis; run.code() != 2 || !strings.Contains(d.Reason, "something already listens on") ||
		d.Hint != "Stop that process, choose another port, or leave out --start." {
		t.Errorf("exit %d: %+v", run.code(), d)
	}
	if _, err := os.Stat(b.path("started")); err == nil {
		t.Error("the command was run")
	}
}

func TestStartIsRefusedWhereItCannotWork(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	const url = "http://127.0.0.1:1/mcp"
	for want, args := range map[string][]string{
		"the target must be its URL":       {"--start", "true", "--", "true"},
		"begins with a variable":           {"--start", "PORT=1 true", url},
		"use sh -c":                        {"--start", "true && true", url},
		"are for a command or for --start": {"--env", "A=1", url},
	} {
		if run := b.run(append([]string{"check"}, args...)...); run.code() != 2 ||
			!strings.Contains(run.stderr.String(), want) {
			t.Errorf("%s: exit %d: %s", args, run.code(), &run.stderr)
		}
	}
}
