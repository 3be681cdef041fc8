package config

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/probetape/probetape/evidence"
)

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustLoad(t *testing.T, path string) *Config {
	t.Helper()
	c, err := Load(path, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestOwnFormat(t *testing.T) {
	c := mustLoad(t, "testdata/probetape.yaml")
	same(t, c.Cassettes, filepath.Join("testdata", "tapes"))
	same(t, c.Gate, Gate{"warning", true, filepath.Join("testdata", "known.json")})
	notes := c.Servers[0]
	same(t, notes.Timeouts, Timeouts{250 * time.Millisecond, 20 * time.Second, 90 * time.Second})
	same(t, notes.Policy, Policy{
		Severities:      map[string]string{"compat": "info"},
		Skip:            map[string]string{"SEC-017": "the café's network ends TLS at the proxy", "PP-02": "reviewed"},
		RequireRevision: "2025-11-25", MaxResponseBytes: 10, MaxCatalogBytes: 50000, Profile: "spec",
		Clients: []string{"codex", "gemini-cli"},
	})
	same(t, len(c.Servers[1].Policy.Skip), 1)
	for i := range notes.Samples.Calls { // TestPlaces is about these.
		notes.Samples.Calls[i].Place, notes.Samples.Calls[i].Expect.Places = "", nil
	}
	same(t, notes.Samples, Samples{Given: true, Exempt: []string{"erase"}, Calls: []evidence.Sample{
		{
			Tool: "search", Name: "found", Input: `{"query":"crème","limit":3}`,
			Retry: evidence.Retry{Attempts: 2, Delay: 5 * time.Millisecond, On: []string{"503", "timeout"}},
			Expect: evidence.Expect{
				Status: evidence.SamplePass, RequiredFields: []string{"rows"}, MaxRows: new(3),
				Contains:    []string{"crème"},
				NotContains: []string{"password"}, WarnCodes: []string{"429"}, Schema: `{"type":"object"}`,
			},
		},
		{Tool: "search", Name: "refused", Input: "{}", Unreviewed: true,
			Expect: evidence.Expect{Status: evidence.SampleFail, ErrorCode: "-32602"}},
	}})
}

func TestMCPProbeFiles(t *testing.T) {
	c := mustLoad(t, "testdata/mcp-probe.config.json")
	s := c.Servers[0]
	same(t, s.Timeouts.Request, 7*time.Second)
	same(t, s.Samples.Calls[0].Input, `{"city":"Zürich","id":12345678901234567890}`)
	same(t, s.Samples.Calls[0].Expect.MaxRows, new(0))
	if len(c.Notices) != 1 ||
		!strings.Contains(c.Notices[0], ":9: servers[0].probeTools: a config cannot give consent") {
		t.Errorf("notices: %q", c.Notices)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for form, save := range map[string]func(string) string{
		"crlf and bom": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"no last line": strings.TrimSpace,
		"utf-16":       func(s string) string { s, _ = utf16.String(s); return s },
	} {
		for _, name := range []string{"probetape.yaml", "mcp-probe.config.json", ".vscode/mcp.json"} {
			t.Run(form+" "+name, func(t *testing.T) {
				dir := t.TempDir()
				load := func(save func(string) string) *Config {
					write(t, dir, "hosted.tools.json", save(read(t, "testdata/hosted.tools.json")))
					return mustLoad(t, write(t, dir, filepath.Base(name), save(read(t, "testdata/"+name))))
				}
				same(t, load(save), load(strings.Clone))
			})
		}
	}
}

func TestAllProblemsAtOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "calls.json",
		"{\n\"tools\": {\"a\": {\n  \"expect\": {\"notContain\": [\"x\"]},\n  \"retry\": {\"attempts\": 101}}}}")
	write(t, ".", "p.yaml", `version: 2
timeout_ms: 5
policy:
  skip: {nonesuch: why, known: }
servers:
  - name: a
    command: x
    url: y
    allowMutating: true
    toolsFile: calls.json
  - name: a
    target: x
    expectedTools: one
    stderr: {fatal: ["("]}
    tools:
      t: {input: {zip: 01234}, expect: {status: ok, jsonSchema: {type: 7}}}
  - target: x
    target: y
    toolsFile: absent.json
`)
	_, err := Load("p.yaml", Options{CheckRule: func(id string) error {
		if id != "known" {
			return fmt.Errorf("no rule %s", id)
		}
		return nil
	}})
	want := []string{
		`calls.json:3: tools.a.expect.notContain: unknown key; did you mean "notContains"?`,
		"calls.json:4: tools.a.retry.attempts: must be a whole number from 1 to 100, not 101",
		"p.yaml:1: version: format 2 needs a newer probetape",
		`p.yaml:2: timeout_ms: unknown key; did you mean "timeoutMs"?`,
		"p.yaml:4: policy.skip.nonesuch: no rule nonesuch",
		"p.yaml:4: policy.skip.known: needs the reason",
		`p.yaml:6: servers[0]: has both "command" and "url"`,
		"p.yaml:9: servers[0].allowMutating: a config cannot give this consent",
		`p.yaml:11: servers[1]: the name "a" is taken by the server on line 6`,
		"p.yaml:13: servers[1].expectedTools: must be a list, not text",
		"p.yaml:14: servers[1].stderr.fatal[0]: not a regular expression",
		"p.yaml:16: servers[1].tools.t.input: 01234 could be text or a number",
		`p.yaml:16: servers[1].tools.t.expect.status: must be one of pass, warn, fail, not "ok"`,
		"p.yaml:16: servers[1].tools.t.expect.jsonSchema: not a usable JSON Schema",
		`p.yaml:17: servers[2]: needs a "name"`,
		"p.yaml:18: servers[2].target: is set twice, first on line 17",
		"p.yaml:19: servers[2].toolsFile: open absent.json",
	}
	got := strings.Split(fmt.Sprint(err), "\n")
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got:\n%v", err)
	}
}

func TestUnreadableFiles(t *testing.T) {
	bomb, merges := "a0: &a0 [x, x, x, x]\n", "a0: &a0 {k: v}\n"
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i, i-1)
		merges += fmt.Sprintf("a%d: &a%[1]d {<<: [*a%d, *a%[2]d, *a%[2]d]}\n", i, i-1)
	}
	for _, c := range []struct{ name, text, want string }{
		{"empty.yaml", "# nothing\n", "the file is empty"},
		{"empty.json", " \n", "the file is empty"},
		{"list.yaml", "- a\n", ":1: must be a map, not a list"},
		{"none.json", `{"mcpServers": {}}`, "no servers"},
		{"syntax.yaml", "servers:\n  - target: @scope/name\n",
			`:2: not valid YAML: found character that cannot start any token`},
		{"syntax.json", "{\n\"a\": 1\n\"b\": 2}", ":3: not valid JSON"},
		{"secret.json", "{\n\"token\": hunter2}",
			":2: not valid JSON: the value is no number, and text needs straight double quotes"},
		{"fence.json", "```json\n{}\n```", "line 1 is a Markdown fence"},
		{"pasted.yaml", "version:\u00a01\ncassettes: x\n", "line 1 has a no-break space"},
		{"header.yaml", "servers: [{name: a, url: b, headers: {A: \"Bearer\u00a0hunter2\"}}]",
			"servers[0].headers.A: has a no-break space"},
		{"two.yaml", "a: 1\n---\nb: 2\n", ":3: a second YAML document"},
		{"latin1.yaml", "servers:\n  - name: caf\xe9\n", ":2: not UTF-8"},
		{"tag.yaml", "a: !env X\n", `:1: the YAML tag "!env" is not supported`},
		{"bomb.yaml", bomb, "limit of 4 MiB"},
		{"merges.yaml", merges, "limit of 4 MiB"},
		{"loop.yaml", "a: &a [*a]\n", "limit of 200 levels"},
		{"deep.json", strings.Repeat("[", 300) + strings.Repeat("]", 300), "limit of 200 levels"},
		{"deeper.json", strings.Repeat("[", maxBytes/2), "limit of 100000 objects"},
		{"huge.yaml", strings.Repeat("#", maxBytes+1), "limit of 4 MiB"},
		{"many.json", `{"servers": [` + strings.Repeat("1,", 300) + `]}`, "and 100 more"},
	} {
		_, err := Load(write(t, t.TempDir(), c.name, c.text), Options{})
		if got := fmt.Sprint(err); !strings.Contains(got, c.want) || !strings.Contains(got, c.name) ||
			strings.Contains(got, "hunter2") {
			t.Errorf("%s: got %.300s, want %s", c.name, got, c.want)
		}
	}
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	c := mustLoad(t, write(t, t.TempDir(), "p.yaml", `
policy: {failOn: " Warning"}
servers: [{name: a, command: x, timeoutMs: "70", forbiddenTools: ["shell\u200b"]}]`))
	same(t, []any{c.Gate.FailOn, c.Servers[0].Timeouts.Request}, []any{"warning", 70 * time.Millisecond})
	if len(c.Notices) != 1 || !strings.Contains(c.Notices[0],
		`forbiddenTools[0]: "shell\u200b" has a space or a character that does not show`) {
		t.Errorf("notices: %q", c.Notices)
	}
}

func TestAnchorsAndMerges(t *testing.T) {
	c := mustLoad(t, write(t, t.TempDir(), "p.yaml", `
servers:
  - &first {name: a, command: x, timeoutMs: 5, expectedTools: &tools [t]}
  - name: b
    <<: *first
    allowedTools: *tools
`))
	b := c.Servers[1]
	same(t, []any{b.Name, b.Timeouts.Request, b.AllowedTools}, []any{"b", 5 * time.Millisecond, []string{"t"}})
}

func TestClientFileKeepsItsOwnKeys(t *testing.T) {
	c := mustLoad(t, write(t, t.TempDir(), "claude_desktop_config.json", `{
"version": "3.1", "preferences": {"a": 1},
"mcpServers": {
  "a": {"command": "x", "autoApprove": ["t"], "forbidenTools": ["t"], "expectedTools": ["u"]},
  "b": {"serverUrl": "http://127.0.0.1:1", "disabled": true}}}`))
	same(t, c.Servers[0].ExpectedTools, []string{"u"})
	if len(c.Notices) != 1 || !strings.HasSuffix(c.Notices[0],
		`:4: mcpServers.a.forbidenTools: is ignored; did you mean "forbiddenTools"?`) {
		t.Errorf("notices: %q", c.Notices)
	}
	settings := mustLoad(t,
		write(t, t.TempDir(), "settings.json", `{"editor.tabSize": 2, "mcp": {"servers": {"a": {"command": "x"}}}}`))
	same(t, settings.Servers[0].Name, "a")
}

func TestSelect(t *testing.T) {
	c := mustLoad(t, "testdata/probetape.yaml")
	enabled, _ := c.Select(nil)
	same(t, enabled, c.Servers[:1])
	named, _ := c.Select([]string{"hosted"})
	same(t, named, c.Servers[1:])
	if _, err := c.Select([]string{"ntoes"}); !strings.Contains(fmt.Sprint(err), `did you mean "notes"?`) {
		t.Errorf("got %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	for _, name := range []string{"probetape.yaml", "mcp-probe.config.json", ".vscode/mcp.json"} {
		f.Add(read(f, "testdata/"+name))
	}
	f.Add("a: &a {<<: *a, b: [*a]}\n")
	f.Add("servers: {a: {command: '${x:y} $${z} ${A:-b}', ? [k] : v}}")
	dir := f.TempDir()
	write(f, dir, "hosted.tools.json", read(f, "testdata/hosted.tools.json"))
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Load(write(t, dir, "config", text), Options{})
		if err != nil {
			if !strings.Contains(err.Error(), dir) {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		for _, s := range c.Servers {
			if l, err := s.Launch(environment("TOKEN", "t")); err == nil && l.URL+l.Command+l.Target == "" &&
				!strings.Contains(text, ":-") {
				t.Errorf("server %q launches nothing", s.Name)
			}
		}
	})
}
