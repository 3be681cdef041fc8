//go:build external

package recordings

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/spec"
)

// replayMode is a way to run replay, the client's calls, and a part of what it gets for each.
type replayMode struct {
	flags []string
	calls string
	want  []string
}

func replayModes(t *testing.T) map[string]replayMode {
	const a, b = `["ticket",{"queue":"A"}]`, `["ticket",{"queue":"B"}]`
	stubs := fileWith(t, "stubs.yaml", "stubs:\n- {call: ticket, input: {queue: Z}, text: stubbed}\n"+
		"- {call: greet, error: {code: -32000, message: closed today}}\n")
	flags := strings.Fields
	return map[string]replayMode{
		"strict": {nil, b + `,["ticket",{"queue":"C"}],["greet",{}]`,
			[]string{"result: B2", `$.queue is "A" and not "C"`, "result: Hello, tester"}},
		"ignore-arg": {flags("--ignore-arg $.trace"), `["ticket",{"queue":"B","trace":"x"}]`, []string{"result: B2"}},
		"match-name": {flags("--match name"), `["ticket",{"queue":"C"}],["ticket",{"queue":"D"}],["greet",{"x":1}]`,
			[]string{"result: A1", "result: B2", "result: Hello, tester"}},
		"ordered": {flags("--ordered"), b + "," + a + "," + b + `,["greet",{}]`,
			[]string{"is not the next recorded call", "result: A1", "result: B2", "result: Hello, tester"}},
		"error": {flags("--fault ticket=error,times=1"), a + "," + a, []string{"tool error:", "result: A1"}},
		"hang": {flags("--fault ticket=hang,times=1"), `["ticket",{"queue":"A"},300],` + a,
			[]string{"timed out", "result: A1"}},
		"delay":      {flags("--fault ticket=delay:50ms"), a, []string{"result: A1"}},
		"429":        {flags("--fault ticket=429,times=1"), a + "," + a, []string{"429", "result: A1"}},
		"disconnect": {flags("--fault ticket=disconnect"), a, []string{"thrown:"}},
		"stubs": {[]string{"--stubs", stubs}, `["ticket",{"queue":"Z"}],["greet",{}],` + a,
			[]string{"result: stubbed", "closed today", "result: A1"}},
	}
}

// agent is the TypeScript client, in one revision and on one transport.
type agent struct {
	dir      string
	revision spec.Revision
	overHTTP bool
}

func (a agent) call(t *testing.T, calls string, want []string, target ...string) {
	t.Helper()
	got := pipe(t, "", slices.Concat(
		[]string{"node", filepath.Join(a.dir, "calls.mjs"), string(a.revision), "[" + calls + "]"}, target)...)
	lines := strings.Split(strings.TrimSpace(got.stdout), "\n")
	if got.code != 0 || len(lines) != len(want) {
		t.Fatalf("exit %d:\n%s%s", got.code, got.stdout, got.stderr)
	}
	for i, line := range lines {
		wantIn(t, line, want[i])
	}
}

// callReplay returns the replay's exit code over HTTP. On stdio only the client could see it.
func (a agent) callReplay(t *testing.T, path string, mode replayMode, live ...string) int {
	t.Helper()
	args := slices.Concat([]string{"replay", path, "--fail-on-miss"}, mode.flags)
	if !a.overHTTP {
		a.call(t, mode.calls, mode.want, slices.Concat([]string{binary}, args, live)...)
		return 0
	}
	replay := start(t, slices.Concat([]string{binary}, args, []string{"--listen", "0"}, live)...)
	_, url, _ := strings.Cut(strings.TrimSpace(must(replay.stderr.ReadString('\n'))), "listening on ")
	a.call(t, mode.calls, mode.want, url)
	return replay.end(os.Interrupt)
}

func TestExternalTypeScriptWorksWithEachReplayMode(t *testing.T) {
	dir := installTypeScript(t)
	script := filepath.Join(dir, "server.mjs")
	for _, a := range []agent{{dir, spec.LastLegacy, false}, {dir, spec.LastLegacy, true}, {dir, spec.Modern, false},
		{dir, spec.Modern, true}} {
		t.Run(string(a.revision)+map[bool]string{false: " stdio", true: " http"}[a.overHTTP], func(t *testing.T) {
			t.Parallel()
			live := []string{"--", "node", script}
			if a.overHTTP {
				live = []string{strings.TrimSpace(start(t, "node", script, "http").say("", 1))}
			}
			// The cassette is made by the replay itself, from nothing.
			path := newCassette(t)
			if code := a.callReplay(t, path, replayMode{[]string{"--record-missing"},
				`["ticket",{"queue":"A"}],["ticket",{"queue":"B"}],["greet",{}]`,
				[]string{"result: A1", "result: B2", "result: Hello, tester"}}, live...); code != 0 {
				t.Fatalf("recording gives exit %d", code)
			}
			for name, mode := range replayModes(t) {
				t.Run(name, func(t *testing.T) {
					missed := name == "strict" || name == "ordered"
					if code := a.callReplay(t, path, mode); a.overHTTP && (code == 1) != missed {
						t.Errorf("the exit code is %d", code)
					}
				})
			}
			if a.overHTTP {
				live = []string{strings.TrimSpace(start(t, "node", script, "http").say("", 1))}
			}
			more := replayMode{[]string{"--record-missing"}, `["ticket",{"queue":"B"}],["ticket",{"queue":"N"}]`,
				[]string{"result: B2", "result: N1"}}
			a.callReplay(t, path, more, live...)
			more.flags = nil
			a.callReplay(t, path, more)
			for id, f := range failing(t, path) {
				t.Errorf("the recorded sessions fail %s: %+v", id, f)
			}
		})
	}
}
