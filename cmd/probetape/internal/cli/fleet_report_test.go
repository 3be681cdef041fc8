package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// serveTools returns the URL of a server with only these tools.
func (w *workspace) serveTools(names ...string) string {
	return w.serveChanged(func(s *fakemcp.Server) { s.Tools = toolsNamed(s.Tools[0], names...) })
}

func toolsNamed(like fakemcp.Tool, names ...string) (tools []fakemcp.Tool) {
	for _, name := range names {
		like.Definition = wire.Map{"name": name, "description": "Does " + name + ".",
			"inputSchema": wire.Map{"type": "object", "properties": wire.Map{}}}
		tools = append(tools, like)
	}
	return tools
}

// writeServers takes a name and a URL for each server.
func (w *workspace) writeServers(pairs ...string) {
	var entries []string
	for pair := range slices.Chunk(pairs, 2) {
		entries = append(entries, fmt.Sprintf(`%q: {"url": %q}`, pair[0], pair[1]))
	}
	w.write(".mcp.json", `{"mcpServers": {`, strings.Join(entries, ", "), "}}")
}

type fleetInJSON struct {
	Verdict string
	analyzers.FleetReport
}

func (p printed) fleet() *fleetInJSON {
	p.Helper()
	var whole struct{ Fleet *fleetInJSON }
	if err := json.Unmarshal([]byte(p.stdout), &whole); err != nil {
		p.Fatal(err)
	}
	return whole.Fleet
}

const betweenOnly = " --config .mcp.json --only fleet"

func TestFindingsBetweenServersAreInEveryFormat(t *testing.T) {
	w := newWorkspace(t)
	w.writeServers("mail", w.serveTools("send_email"), "<b>", w.serveTools("send_emai1", "get_fact"))
	live := w.run(1, "check --cassette tapes --fail-on warning"+betweenOnly).says(
		"FAIL  2 servers: 2 pass; between them, 1 warning\n", "\nPASS    <b>  ",
		"\nFAIL    between servers   3 tools", "imitates another server's (fleet/look-alike-name)\n")
	if again := w.run(1, "analyze tapes/mail.yaml tapes/"+new(config.Config).CassetteName("<b>")+
		" --fail-on warning"+betweenOnly); again.stdout != live.stdout {
		t.Errorf("check said\n%s\nand analyze\n%s", live.stdout, again.stdout)
	}
	for format, want := range map[string]string{
		"brief":    "FAIL between servers: 1 warning.\nwarning fleet/look-alike-name tool:send_emai1 of <b> like",
		"markdown": "## FAIL `between servers`: 1 warning",
		"html":     "tool:send_emai1 of &lt;b&gt; like send_email",
		"sarif":    `"ruleId": "fleet/look-alike-name"`,
		"junit":    `<testcase name="fleet/look-alike-name" classname="between servers">` + "\n      <failure",
		"tap":      "not ok 4 - between servers: fleet/look-alike-name",
		"badge":    "1 warning",
	} {
		w.run(1, "analyze tapes --fail-on warning --format "+format+betweenOnly).says(want)
	}
	got := w.run(0, "analyze tapes --format json-findings"+betweenOnly).fleet()
	if len(got.Results) != 1 || got.Verdict != "pass" || got.Tools != 3 ||
		fmt.Sprint(got.Results[0].Findings[0].Servers, got.Results[0].Findings[0].Tools) !=
			"[<b> mail] [send_emai1 send_email]" {
		t.Errorf("got %+v", got)
	}

	w.run(0, "analyze tapes --fail-on warning --skip fleet/look-alike-name"+betweenOnly).says("1 rule skipped")
	if got := w.run(0, "analyze tapes"+contractOnly).fleet(); got != nil {
		t.Errorf("no rule between servers was selected, and the report has %+v", got)
	}
	w.run(2, "analyze tapes/mail.yaml --only fleet").says("need two or more servers")
	w.run(2, "check --shard 1/1"+betweenOnly).says("no --shard")
	w.write("probetape.yaml", "policy: {severities: {fleet: error}}\nservers: [{name: mail, url: u}]")
	w.run(1, "analyze tapes --only fleet")
}

func TestBaselineBetweenServers(t *testing.T) {
	w := newWorkspace(t)
	mail, other, third := w.serveTools("send_email"), w.serveTools("send_emai1"), w.serveTools("get_fact")
	w.writeServers("mail", mail, "other", other, "third", third)
	const gate = " --fail-on warning --baseline known.json" + betweenOnly
	w.run(0, "check --write-baseline known.json"+betweenOnly)
	w.run(0, "check"+gate).says("no new errors or warnings")

	// A run on some of the servers does not show the finding to be fixed.
	w.run(0, "check --server mail --server third --write-baseline known.json"+betweenOnly).says("accepted findings: 1")

	w.writeServers("mail", mail, "other", other, "third", w.serveTools("send_ernail"))
	w.run(1, "check"+gate).says("send_ernail")
	w.writeServers("mail", mail, "third", third)
	w.run(0, "check"+gate).says("fixed     fleet/look-alike-name tool:send_emai1 of other")
}

func TestOneFailureDoesNotStopAFleet(t *testing.T) {
	w := newWorkspace(t)
	url := w.serveTools("get_fact")
	pairs := []string{"unset", "${NO_SUCH_URL}"}
	for i := range 11 {
		pairs = append(pairs, fmt.Sprint("s", i), url)
	}
	w.writeServers(pairs...)
	all := w.run(2, "check --format json"+betweenOnly).says("6 of 12 servers done", "NO_SUCH_URL is not set")
	servers := all.servers()
	if len(servers) != 12 || servers[0].Outcome != evidence.Unreachable || servers[11].Outcome != evidence.Complete ||
		!strings.HasPrefix(servers[0].Diagnosis.Reason, "not started: .mcp.json:1: mcpServers.unset.url") {
		t.Errorf("got %d servers, the first %+v", len(servers), servers[0].Diagnosis)
	}
	if got := all.fleet(); got.Verdict != "unknown" || got.Score.Passed > 0 {
		t.Errorf("with a server missing, got %+v", got)
	}
}

func TestInventory(t *testing.T) {
	w := newWorkspace(t)
	w.write(".gemini/settings.json", `{"mcp": {"excluded": ["off"]}, "mcpServers": {
		"mail": {"httpUrl": "`, w.serveTools("send_email", "wipe"), `", "excludeTools": ["wipe"]},
		"gone": {"command": "./no-such-program"}, "off": {"command": "./no-such-program"}}}`)
	w.run(2, "list").says(".gemini/settings.json is here: to start its servers, add --config .gemini/settings.json")
	const list = "list --config .gemini/settings.json"
	w.run(2, list+" --format text").says("3 servers · 2 tools", "\nmail   2 tools", "  tools       send_email, wipe\n",
		"  hidden      wipe\n", "disabled, and not started")
	servers := wire.JSON(w.run(2, list).stdout).Get("servers")
	var got []string
	for _, s := range servers.Items() {
		got = append(got, fmt.Sprint(s.Get("name").Str(), " ", s.Get("tools").Len(), s.Has("error"), s.Has("disabled")))
	}
	if want := []string{"mail 2 false false", "gone 0 true false", "off 0 false true"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if one := wire.JSON(w.run(0, list+" --server mail").stdout); one.Get("tools").Len() != 2 {
		t.Errorf("got %s", one)
	}
}

func TestPin(t *testing.T) {
	w := newWorkspace(t)
	var added atomic.Pointer[http.Handler]
	mail, other := w.serveTools("send_email"), w.serve(func(next http.Handler) http.Handler {
		added.Store(&next)
		return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) { (*added.Load()).ServeHTTP(out, r) })
	})
	add := func(name string) {
		s := fakemcp.New()
		s.Tools = append(s.Tools, toolsNamed(s.Tools[0], name)...)
		added.Store(new(s.Handler()))
	}
	const verify = "verify approved --config .mcp.json"
	w.writeServers("mail", mail, "other", other)
	w.run(0, "capture --config .mcp.json --cassette approved")
	w.run(0, verify+" --pin").says("No changes")

	w.writeServers("mail", mail+"?root=all", "other", other, "new", w.serveTools("get_fact"))
	w.run(0, verify)
	w.run(1, verify+" --pin").says("mail: launch", "+ "+mail+"?root=all", "new: server", "+ tool:get_fact",
		"to approve")

	w.writeServers("mail", mail, "other", other)
	add("get_time")
	w.run(0, verify)
	w.run(1, verify+" --pin").says("Needs review\n  other: tool:get_time\n    added")
	add("send_emai1")
	w.run(1, verify).says("between servers: tool:send_emai1 of other like send_email")

	for root, folder := range map[string]string{"/srv/docs": "narrow", "/": "wide"} {
		w.rewrite("approved/mail.yaml", folder+".yaml", func(ev *evidence.ProbeEvidence) {
			ev.Target.Command, ev.Target.Env = []string{"files", root}, []string{strings.ToUpper(folder)}
		})
	}
	w.run(0, "diff narrow.yaml wide.yaml")
	w.run(1, "diff narrow.yaml wide.yaml --pin").says("- /srv/docs\n    + /\n", "launch variables", "+ WIDE")
}

func TestCredentialsOfClientsStayOut(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the helper is for a Unix shell")
	}
	w := newWorkspace(t)
	const secret = "plain-words-only"
	var sent atomic.Value
	url := w.serve(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
			sent.CompareAndSwap(nil, r.Header.Get("X-Who")+r.Header.Get("Authorization")+r.URL.Query().Get("who"))
			out.Header().Set("X-Echo", r.Header.Get("X-Who")+r.Header.Get("Authorization")+r.URL.RawQuery)
			next.ServeHTTP(out, r)
		})
	})
	t.Setenv("WHO", secret)
	t.Setenv("PROBETAPE_INPUT_A_B", secret)
	w.write("who.txt", secret+"\n")
	w.write("who.sh", `echo "{\"x-who\": \"$WHO\"}"; test "$CLAUDE_CODE_MCP_SERVER_NAME" = s`)
	for name, text := range map[string]string{
		".mcp.json": `{"mcpServers": {"s": {"url": "URL", "headers": {"X-Who": "x"},
			"headersHelper": "sh who.sh"}}}`,
		".gemini/settings.json": `{"mcpServers": {"s": {"httpUrl": "URL", "headers": {"X-Who": "$WHO"}}}}`,
		".codex/config.toml":    "[mcp_servers.s]\nurl = 'URL'\nbearer_token_env_var = 'WHO'",
		"codex.toml":            "[mcp_servers.s]\nurl = 'URL'\nenv_http_headers = {X-Who = 'WHO'}",
		"opencode.json":         `{"mcp": {"s": {"type": "remote", "url": "URL?who={file:who.txt}"}}}`,
		".vscode/mcp.json": `{"inputs": [{"id": "a/b", "password": true}],
			"servers": {"s": {"url": "URL?who=${input:a/b}"}}}`,
	} {
		sent = atomic.Value{}
		w.write(name, strings.ReplaceAll(text, "URL", url))
		said := w.run(0, "check --cassette s.yaml --only contract --config "+name)
		if got := fmt.Sprint(sent.Load()); strings.TrimPrefix(got, "Bearer ") != secret {
			t.Errorf("%s: the server got %q", name, got)
		}
		if strings.Contains(w.read("s.yaml")+said.stdout+said.stderr, secret) {
			t.Errorf("%s: the credential is in the cassette or the output", name)
		}
	}
	for script, want := range map[string]string{
		"echo $WHO; echo $WHO >&2; exit 3": "s: headersHelper: exit status 3",
		"echo $WHO":                        "must print a JSON object",
		`echo "{\"$WHO $WHO\": \"x\"}"`:    "a header that is empty, not valid",
		"yes":                              "limit of 1 MiB",
	} {
		w.write("who.sh", script)
		if said := w.run(2, "check --config .mcp.json").says(want); strings.Contains(said.stderr, secret) {
			t.Errorf("%s: %s", script, said.stderr)
		}
	}
	w.write("who.sh", "touch ran")
	Run(t.Context(), []string{"doctor", "--config", ".mcp.json"}, nil, &strings.Builder{}, &strings.Builder{})
	if _, err := os.Stat("ran"); err == nil {
		t.Error("doctor ran the helper")
	}
}
