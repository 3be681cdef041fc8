package cli

import (
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/scaffold"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func TestFromInitToOfflineAnalysis(t *testing.T) {
	w := newWorkspace(t)
	erase := fakemcp.NewTool("no: #erase", nil, nil)
	erase.Definition["annotations"] = wire.Map{"readOnlyHint": false}
	lookup := fakemcp.NewTool("lookup", wire.Map{"zip": wire.Map{"type": "string", "default": "01234"}},
		func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
			return fakemcp.Text(arguments.Raw())
		})
	url := w.serve(nil, erase, lookup)
	t.Setenv("NOTES_TOKEN", "q8Zr41Lk0vNw77Xc")
	w.run(0, "init --discover --lock-tools --github-actions --bearer-env NOTES_TOKEN "+url).says("secrets to the " +
		"repository: NOTES_TOKEN")
	w.run(0, "check"+contractOnly).wantStatus("contract/allowed-tools", analyzers.Passed)
	w.run(0, "doctor").says("remove `review`: count_words, echo, lookup", "is complete", "runs probetape")
	w.wantCalled()

	w.write("probetape.yaml", strings.ReplaceAll(w.read("probetape.yaml"), "review: true", "review: false"))
	w.run(0, "doctor").says("the cassette has no call of echo")
	w.run(0, "capture")
	w.wantCalled("count_words", "echo", "lookup")
	w.run(0, "analyze --strict"+contractOnly).says(`01234`).wantStatus("contract/sample-call", analyzers.Passed)

	w.write("probetape.yaml", strings.ReplaceAll(w.read("probetape.yaml"), `"01234"`, "1234"))
	w.write("probetape.yaml",
		strings.ReplaceAll(w.read("probetape.yaml"), "  expectedTools:\n", "  expectedTools:\n  - added\n"))
	w.run(1, "doctor").says("the input of lookup does not fit the tool's schema: at /zip",
		"have no sample call (an empty list leaves one out): added")
	w.write("cassettes/fake.yaml", w.read("cassettes/fake.yaml")[:900])
	w.run(1, "doctor").says("FAIL", "fake.yaml")
}

func TestInitOverwritesOnlyWhenForced(t *testing.T) {
	w := newWorkspace(t)
	w.write("probetape.yaml", "mine")
	w.run(2, "init npm:a").says("probetape.yaml exists: --force")
	w.run(2, "init --force --discover -- ./no-such-program").says("UNREACHABLE", "nothing was written")
	if w.read("probetape.yaml") != "mine" {
		t.Error("the config was replaced")
	}
	w.run(0, "init --force --name a npm:a -- --port 80")
	printed{t, w.read("probetape.yaml"), ""}.says("target: npm:a", `args: [--port, '80']`)
}

func TestInitWritesNoSecret(t *testing.T) {
	w := newWorkspace(t)
	w.write("server.js")
	const secret = "q8Zr41Lk0vNw77Xc"
	said := w.run(0, "init --config sub/a.yaml server.js --env API_KEY="+secret+" --env DB=postgres://u:"+secret+
		"@h/d --env LEVEL=debug").stderr
	said += w.run(0, "init --config b.yaml http://127.0.0.1:1/mcp --header X-Api-Key:"+secret).stderr
	all := printed{t, w.read("sub/a.yaml") + w.read("b.yaml"), said}
	if all.says("API_KEY: ${API_KEY}", "DB: ${DB}", "LEVEL: debug", "../server.js", "cwd: ..",
		"X-Api-Key: ${MCP_X_API_KEY}"); strings.Contains(all.stdout+said, secret) {
		t.Errorf("the secret is in:\n%s%s", all.stdout, said)
	}
}

func TestInitAndDoctorKnowStart(t *testing.T) {
	w := newWorkspace(t)
	w.run(2, "init --start ./serve npm:a").says("the target must be its URL")
	w.run(0, "init --config sub/a.yaml --start ./no-such-program --env PORT=1 --root data http://127.0.0.1:1/mcp").
		says("next: probetape check --config sub/a.yaml")
	printed{t, w.read("sub/a.yaml"), ""}.says("start: ./no-such-program", "PORT: '1'", "cwd: ..", "roots: [../data]")
	w.run(0, "doctor --config sub/a.yaml").says("no-such-program was not found",
		"`probetape capture --config sub/a.yaml`", "`probetape doctor --fix --config sub/a.yaml`")

	w.writeServers("a", "http://127.0.0.1:1/mcp", "b", "http://127.0.0.1:2/mcp")
	w.run(2, "check --config .mcp.json --start ./serve").says("--start, ", "are for one server")
}

func TestWatchKnowsTheScriptOfStart(t *testing.T) {
	newWorkspace(t).write("web/server.js")
	if got := codeFolders(capture.Target{Start: []string{"node", "web/server.js"}}); got[len(got)-1] != "web" {
		t.Errorf("got %q", got)
	}
}

func TestInitTrustsNoCassette(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	w.run(0, "capture --cassette c.yaml "+url)
	w.run(0, "init c.yaml").says("remove `disabled`")
	w.run(2, "check").says("is disabled")
	w.run(0, "init --force --cassette c.yaml "+url)
	w.run(0, "check"+contractOnly).wantStatus("contract/expected-tools", analyzers.Passed)
}

func TestDoctorFixes(t *testing.T) {
	w := newWorkspace(t)
	w.run(1, "doctor --fix").says("probetape.yaml is missing")
	w.run(0, "doctor --fix -- ./no-such-program").says("wrote probetape.yaml", "no-such-program was not found",
		"runs probetape")

	w.write("probetape.yaml",
		"servers: [{name: a, url: 'http://127.0.0.1:1', expectedTools: [search], toolsFile: calls/a.json}]")
	weak := "jobs: {gate: {steps: [{run: probetape check --github-summary || true}]}}"
	w.write(scaffold.WorkflowPath, weak)
	w.run(1, "doctor").says("servers[0].toolsFile", "doctor --fix")
	w.run(0, "doctor --fix").says("remove `review`: search", "findings cannot fail the job", "--force overwrites it")
	if w.read(scaffold.WorkflowPath) != weak {
		t.Error("the workflow was replaced")
	}
	w.write("calls/a.json", `{"tools": {"search": []}}`)
	w.run(0, "doctor --fix --force").says("runs probetape")
	if w.read("calls/a.json") != `{"tools": {"search": []}}` {
		t.Error("the sidecar was replaced")
	}
}
