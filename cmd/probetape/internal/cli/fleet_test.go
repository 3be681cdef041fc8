package cli

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/cmd/probetape/internal/config"
)

func TestFleet(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	w.write(".mcp.json", `// of a client
{"mcpServers": {"z": {"url": "`, url, `"}, "gone": {"command": "./no-such-program"}, "../a": {"type": "http", "url": "`,
		url, `"},}}`)
	const fleet = " --config .mcp.json" + contractOnly

	all := w.run(2, "check --cassette tapes"+fleet).says("the cassettes are in tapes")
	all.wantServers("z", "gone", "../a")
	if got := all.servers(); got[0].Outcome != "complete" || got[1].Outcome != "unreachable" ||
		got[2].Outcome != "complete" {
		t.Errorf("the outcomes are %s, %s and %s", got[0].Outcome, got[1].Outcome, got[2].Outcome)
	}
	w.run(0, "check --server z"+fleet).wantServers("z")
	w.run(0, "analyze tapes --server z"+fleet).wantServers("z")

	w.run(0, "capture --config .mcp.json --shard 1/2 --cassette shards/1")
	w.run(2, "capture --config .mcp.json --shard 2/2 --cassette shards/2").says("UNREACHABLE")
	w.run(2, "analyze shards"+fleet).wantServers("../a", "z", "gone")
	w.run(0, "check --shard 4/4"+fleet).says("has no server").wantServers()
}

func TestInterruptKeepsLaterCassettes(t *testing.T) {
	w := newWorkspace(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	url := w.serve(func(http.Handler) http.Handler {
		return http.HandlerFunc(func(http.ResponseWriter, *http.Request) { interrupt() })
	})
	w.write("probetape.yaml", "cassettes: .\nservers: [{name: a, url: '", url, "'}, {name: b, url: '", url, "'}]")
	w.write("b.yaml", "as it was")
	var said strings.Builder
	if code := Run(ctx, []string{"capture", "--force", "--jobs", "1"}, nil, &said, &said); code != exitTrouble ||
		w.read("b.yaml") != "as it was" {
		t.Errorf("exit %d, and b.yaml is %.40q", code, w.read("b.yaml"))
	}
	printed{t, said.String(), ""}.says("saved a.yaml", "b: not captured")
}

func TestDamagedCassetteAmongOthers(t *testing.T) {
	w := newWorkspace(t)
	w.run(0, "capture --cassette tapes/a.yaml "+w.serve(nil))
	whole := w.read("tapes/a.yaml")
	w.write("tapes/b.yaml", whole[:len(whole)/2])
	w.write("tapes/c.yml", whole)
	w.write("tapes/emptied.yaml")
	w.write("tapes/README.md", "These are cassettes.")
	w.run(2, "analyze tapes absent.yaml --fail-on never"+contractOnly).says("b.yaml", "emptied.yaml",
		"absent.yaml").wantServers("fake", "fake")
}

func TestFlagsWinOverConfiguredHeaders(t *testing.T) {
	w := newWorkspace(t)
	var sent atomic.Value
	url := w.serve(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
			sent.CompareAndSwap(nil, r.Header.Get("X-Region")+" "+r.Header.Get("X-Team"))
			next.ServeHTTP(out, r)
		})
	})
	w.write("probetape.yaml", "servers: [{name: a, headers: {X-Region: north, x-team: red}, url: '", url, "'}]")
	w.run(0, "check --header X-Team:blue"+contractOnly)
	if sent.Load() != "north blue" {
		t.Errorf("the server got %q", sent.Load())
	}
	t.Setenv("REGION", "north\r")
	w.write("probetape.yaml", "servers: [{name: a, headers: {X-Region: '${REGION}'}, url: '", url, "'}]")
	w.run(2, "check").says("probetape.yaml:1: servers[0]: the header X-Region has a line break")
}

func TestConfiguredCommands(t *testing.T) {
	w := newWorkspace(t)
	w.write("my server.py")
	base, _ := os.Getwd()
	for target, want := range map[string][]string{
		"my server.py":    {python(), filepath.Join(base, "my server.py"), "x"},
		"./unbuilt.js":    {"node", filepath.Join(base, "unbuilt.js"), "x"},
		"@scope/name@1.2": {"npx", "--yes", "@scope/name@1.2", "x"},
		"bare-name":       {"npx", "--yes", "bare-name", "x"},
		"uv run 'a b.py'": {"uv", "run", "a b.py", "x"},
	} {
		got, err := configuredCommand(config.Launch{Target: target, Args: []string{"x"}, Base: base,
			BareIsPackage: true})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", target, got, err)
		}
	}
}

func TestInParallelKeepsOrderAndBound(t *testing.T) {
	var running atomic.Int32
	words := strings.Fields("a b c d e f g h")
	pair := make(chan struct{})
	got := inParallel(2, words, func(word string) string {
		defer running.Add(-1)
		if running.Add(1) > 2 {
			t.Error("more than two run at once")
		}
		select { // Each ends only together with another.
		case pair <- struct{}{}:
		case <-pair:
		}
		return word
	})
	if !slices.Equal(got, words) {
		t.Errorf("got %v", got)
	}
}

func TestInOrderHoldsFewResults(t *testing.T) {
	const limit = 2
	items := make([]int, 100)
	for i := range items {
		items[i] = i
	}
	var begun atomic.Int32
	var got []int
	ahead := make(chan struct{})
	inOrder(limit, items, func(i int) int {
		begun.Add(1)
		switch i {
		case 0: // Later items go on while the first is slow.
			<-ahead
		case limit*lookAhead - 1:
			close(ahead)
		}
		return i
	}, func(i int) {
		if got = append(got, i); int(begun.Load())-len(got) > limit*lookAhead {
			t.Errorf("%d have begun when %d are used", begun.Load(), len(got))
		}
	})
	if !slices.Equal(got, items) {
		t.Errorf("got %v", got)
	}
}
