package cli

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// workspace is an empty working folder, and servers on loopback to point it at.
type workspace struct {
	*testing.T
	mu sync.Mutex
	// called holds the name of each listed tool that was called, in order.
	called []string
}

func newWorkspace(t *testing.T) *workspace {
	t.Chdir(t.TempDir())
	for _, cache := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(cache, t.TempDir())
	}
	return &workspace{T: t}
}

// serve returns the URL of a correct server, with more tools if any are given.
func (w *workspace) serve(wrap func(http.Handler) http.Handler, more ...fakemcp.Tool) string {
	s := fakemcp.New()
	s.Tools = append(s.Tools, more...)
	for i, tool := range s.Tools {
		s.Tools[i].Run = func(r *fakemcp.Request, arguments wire.Value) wire.Map {
			w.mu.Lock()
			defer w.mu.Unlock()
			w.called = append(w.called, r.Params.Get("name").Str())
			return tool.Run(r, arguments)
		}
	}
	handler := s.Handler()
	if wrap != nil {
		handler = wrap(handler)
	}
	listening := httptest.NewServer(handler)
	w.Cleanup(listening.Close)
	return listening.URL + "/mcp"
}

func (w *workspace) wantCalled(want ...string) {
	w.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	if !slices.Equal(w.called, want) {
		w.Errorf("the tools called are %v, want %v", w.called, want)
	}
	w.called = nil
}

func (w *workspace) write(path string, parts ...string) {
	w.Helper()
	if err := create(filepath.FromSlash(path), []byte(strings.Join(parts, "")), true); err != nil {
		w.Fatal(err)
	}
}

func (w *workspace) read(path string) string {
	w.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		w.Fatal(err)
	}
	return string(text)
}

// printed is what a command wrote.
type printed struct {
	*testing.T
	stdout, stderr string
}

// run executes a command line, whose words are split at spaces.
func (w *workspace) run(wantCode int, line string) printed {
	w.Helper()
	var stdout, stderr strings.Builder
	if code := Run(w.Context(), strings.Fields(line), strings.NewReader(""), &stdout, &stderr); code != wantCode {
		w.Fatalf("%s: exit %d, want %d\n%s\n%.3000s", line, code, wantCode, &stderr, &stdout)
	}
	return printed{w.T, stdout.String(), stderr.String()}
}

func (p printed) says(texts ...string) printed {
	p.Helper()
	for _, text := range texts {
		if !strings.Contains(p.stdout+p.stderr, text) {
			p.Errorf("%q is not in:\n%s\n%.3000s", text, p.stderr, p.stdout)
		}
	}
	return p
}

func (p printed) servers() []analyzers.ServerReport {
	p.Helper()
	var whole struct{ Servers []analyzers.ServerReport }
	if err := json.Unmarshal([]byte(p.stdout), &whole); err != nil {
		p.Fatal(err)
	}
	return whole.Servers
}

func (p printed) wantServers(want ...string) {
	p.Helper()
	var got []string
	for _, s := range p.servers() {
		got = append(got, s.Name)
	}
	if !slices.Equal(got, want) {
		p.Errorf("the report is of %v, want %v", got, want)
	}
}

func (p printed) wantStatus(rule string, want analyzers.Status) {
	p.Helper()
	results := p.servers()[0].Results
	if got := results[slices.IndexFunc(results, func(r analyzers.Result) bool {
		return r.Rule == rule
	})]; got.Status != want {
		p.Errorf("%s is %s, want %s: %+v", rule, got.Status, want, got)
	}
}

// contractOnly keeps a test apart from what other rules think of the server.
const contractOnly = " --only contract --format json"

func TestNoContractIsNotPartial(t *testing.T) {
	w := newWorkspace(t)
	got := w.run(0, "check --strict "+w.serve(nil)+contractOnly)
	got.wantStatus("contract/sample-call", analyzers.NotApplicable)
	w.wantCalled()
}

func TestAssertionsAreJudgedOffline(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	describe := func(call string) {
		w.write("probetape.yaml", "cassettes: tapes\nservers:\n- name: notes\n  url: ", url,
			"\n  headers: {X-Tenant: '${NOTES_TENANT}'}\n  tools:\n    count_words: ", call, "\n")
	}
	describe("{input: {text: a b c}, expect: {contains: ['3']}}")
	t.Setenv("NOTES_TENANT", "tenant-7f3a9c21")
	live := w.run(0, "check"+contractOnly)
	live.wantStatus("contract/assertions", analyzers.Passed)
	w.wantCalled("count_words")
	if strings.Contains(w.read("tapes/notes.yaml"), "7f3a9c21") {
		t.Error("a header's variable is in the cassette")
	}

	os.Unsetenv("NOTES_TENANT")
	w.run(2, "check").says("probetape.yaml:5: servers[0].headers.X-Tenant: the environment variable " +
		"NOTES_TENANT is not set")
	for _, line := range []string{"analyze", "analyze tapes", "analyze .", "analyze tapes/notes.yaml"} {
		if offline := w.run(0, line+contractOnly); offline.stdout != live.stdout {
			t.Errorf("%s differs from check:\n%s", line, offline.stdout)
		}
	}
	describe("{input: {text: a b c}, expect: {contains: ['4']}}")
	w.run(1, "analyze"+contractOnly).wantStatus("contract/assertions", analyzers.Failed)
	describe("[{input: {text: a b c}, expect: {contains: ['3']}}, {input: {text: a b}, expect: {contains: ['4']}}]")
	w.run(0, "analyze"+contractOnly).wantStatus("contract/assertions", analyzers.NotMeasured)
	w.wantCalled()
}

func TestEachAttemptIsShown(t *testing.T) {
	w := newWorkspace(t)
	answers := []wire.Map{fakemcp.Failure("upstream: 503"), fakemcp.Failure("Timed out"), fakemcp.Text("fine"),
		fakemcp.Failure("no row 15030")}
	url := w.serve(nil, fakemcp.NewTool("flaky", nil, func(*fakemcp.Request, wire.Value) (answer wire.Map) {
		answer, answers = answers[0], answers[1:]
		return answer
	}))
	w.write("calls.json",
		`{"tools": {"flaky": [{"retry": {"attempts": 5}}, {"name": "lasting", "retry": {"attempts": 5}}]}}`)
	var got []string
	for _, call := range w.run(1, "check --tools-file calls.json "+url+contractOnly).servers()[0].Calls {
		got = append(got, call.Name, call.Status)
		for _, attempt := range call.Attempts {
			got = append(got, attempt.Status)
		}
	}
	if want := "#1 pass fail fail pass lasting fail fail"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
	w.wantCalled("flaky", "flaky", "flaky", "flaky")
}

func TestNoAnswerMeetsNoAssertion(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil, fakemcp.NewTool("mute", nil, func(*fakemcp.Request, wire.Value) wire.Map { return nil }))
	for _, tool := range []string{"mute", "unlisted"} {
		w.write("calls.yaml", "tools: {", tool, ": {expect: {notContains: [password]}}}")
		got := w.run(1, "check --tools-file calls.yaml "+url+contractOnly)
		got.wantStatus("contract/sample-call", analyzers.Failed)
		got.wantStatus("contract/assertions", analyzers.Inconclusive)
	}
}

func TestLeakCheckSurvivesRedaction(t *testing.T) {
	w := newWorkspace(t)
	const secret = "q8Zr41Lk0vNw77Xc"
	t.Setenv("NOTES_TOKEN", secret)
	url := w.serve(nil, fakemcp.NewTool("whoami", nil, func(r *fakemcp.Request, _ wire.Value) wire.Map {
		return fakemcp.Text("you sent " + r.Header.Get("Authorization"))
	}))
	forbid := func(text string) { w.write("calls.yaml", "tools: {whoami: {expect: {notContains: [", text, "]}}}") }
	forbid(secret + ", redacted")
	live := w.run(1, "check --tools-file calls.yaml --cassette c.yaml --bearer-env NOTES_TOKEN "+url+contractOnly)
	if all := live.servers()[0].Calls[0].Assertions; all[0].Status != analyzers.Failed ||
		all[1].Status != analyzers.Passed {
		t.Errorf("got %+v", all)
	}
	if strings.Contains(live.stdout+w.read("c.yaml"), secret) {
		t.Error("the credential is in the report or the cassette")
	}
	forbid("q8Zr")
	w.run(0, "analyze c.yaml --tools-file calls.yaml"+contractOnly).wantStatus("contract/assertions",
		analyzers.Inconclusive)
}

func TestBadConfigStartsNothing(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(func(http.Handler) http.Handler {
		return http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the server was contacted") })
	})
	w.write("probetape.yaml", "policy: {skip: {no/such: why}}\nservers:\n- {name: a, url: '", url,
		"'}\n- {name: b, comand: x}\n")
	w.run(2, "check --only nothing").says(
		`probetape.yaml:1: policy.skip.no/such: unknown rule`,
		`probetape.yaml:4: servers[1].comand: unknown key; did you mean "command"?`, `unknown rule "nothing"`)

	w.write("probetape.yaml", "servers:\n- {name: a, url: '", url,
		"'}\n- {name: b, target: typo}\n- {name: c, command: '${NO_SUCH_PROGRAM}'}\n")
	w.run(2, "check").says("probetape.yaml:3: servers[1]: the target is neither a URL nor a file",
		"NO_SUCH_PROGRAM is not set")
	for line, want := range map[string]string{
		"check --server aa":             `has no server "aa"; it has "a, b, c"`,
		"check --shard 3/2":             "--shard takes I/N",
		"check --jobs 0":                "--jobs must be",
		"check --bearer-env HOME":       "are for one server",
		"check --cassette one.yaml":     "must be a folder",
		"capture --server a":            "no place to save",
		"analyze":                       "name a cassette",
		"analyze .":                     "no cassette to analyze",
		"check --config elsewhere.yaml": "elsewhere.yaml",
	} {
		w.run(2, line).says(want)
	}
}

func TestPolicyOfAConfig(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	describe := func(policy string) {
		w.write("probetape.yaml", "cassettes: .\npolicy: ", policy,
			"\nservers: [{name: a, forbiddenTools: [echo], url: '", url, "'}]")
	}
	describe("{}")
	w.run(1, "check"+contractOnly)
	describe("{severities: {contract: warning}}")
	w.run(0, "analyze"+contractOnly)
	describe("{severities: {contract: warning}, failOn: warning}")
	w.run(1, "analyze"+contractOnly)
	w.run(0, "analyze --fail-on error"+contractOnly)

	w.run(0, "analyze --only security/attestation --format json").says("policy.attestationKey").wantStatus(
		"security/attestation", analyzers.NotApplicable)
	describe("{attestationKey: com.example/attestation}")
	w.run(0, "analyze --only security/attestation --format json --fail-on never").wantStatus("security/attestation",
		analyzers.Failed)

	describe("{}")
	w.run(0, "analyze --write-baseline known.json --fail-on never"+contractOnly)
	describe("{baseline: known.json}")
	w.run(0, "analyze"+contractOnly)
	describe("{skip: {contract/forbidden-tools: echo is on its way out}}")
	w.run(0, "analyze"+contractOnly).says("echo is on its way out")
	w.run(2, "analyze --only contract/forbidden-tools").says("a, with the skips of probetape.yaml: the " +
		"policy leaves no rule")
}

func TestContractForAnotherTarget(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	w.write("probetape.yaml", "servers: [{name: a, forbiddenTools: [echo], command: '${NEVER_READ}'}]")
	w.run(0, "check --cassette c.yaml "+url+contractOnly)
	w.run(0, "analyze c.yaml"+contractOnly).says("c.yaml matches no server in probetape.yaml")
	w.run(1, "analyze c.yaml --server a"+contractOnly)
	w.run(1, "analyze c.yaml --config probetape.yaml"+contractOnly)
	w.run(1, "check --server a "+url+contractOnly)
}
