package cli

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// forbid writes a config by which some of the server's tools are findings.
func (w *workspace) forbid(url, tools string) {
	w.write("probetape.yaml", "cassettes: tapes\nservers: [{name: a, forbiddenTools: [", tools, "], url: '", url, "'}]")
}

func TestRealReportsFitTheSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	published, err := compiler.Compile("../../../../docs/report.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	w := newWorkspace(t)
	refusing := w.serve(func(http.Handler) http.Handler { return http.NotFoundHandler() })
	w.write("probetape.yaml", `cassettes: tapes
policy: {skip: {contract/stderr: not wanted}}
servers:
- {name: gone, command: ./no-such-program}
- {name: lost, url: '`, refusing, `'}
- name: notes
  url: `, w.serve(nil, fakemcp.NewTool("bad name", nil, nil)), `
  tools:
    echo: {review: true}
    count_words:
    - input: {text: a b}
      expect: {status: pass, not_error_code: [1], errorCode: 2, contains: [x], notContains: [y],
        requiredFields: [z], maxRows: 1, jsonSchema: {}}
    - {input: {}, retry: {attempts: 2}}
`)
	w.write("known.json", `{"schema": 1, "rules": ["contract/forbidden-tools"], "accepted": [{"server": "notes", `+
		`"rule": "contract/forbidden-tools", "subject": "x"}]}`)
	all := ""
	for line, code := range map[string]int{"check --baseline known.json --max-age 1ns": 2, "check --shard 4/4": 0} {
		text := w.run(code, line+" --format json").stdout
		if err := published.Validate(wire.JSON(text).Decode()); err != nil {
			t.Errorf("%s: %v", line, err)
		}
		all += text
	}
	printed{t, all, ""}.says(`"diagnosis"`, `"skipped"`, `"stale"`, `"subject": "x"`, `"accepted": true`, `"link"`,
		`"jsonSchema"`, `"servers": [`+"\n  ]")
}

func TestEveryFormatFromOneAnalysis(t *testing.T) {
	w := newWorkspace(t)
	const name = "<b>\x1b[2J\u202e\n::error::##[x]"
	w.forbid(w.serve(nil, fakemcp.NewTool(name, nil, nil)), wire.Encode(name))
	line := "check"
	for _, format := range report.Formats() {
		line += " --emit " + format + ":out." + format
	}
	w.run(1, line)
	for _, format := range report.Formats() {
		text := w.read("out." + format)
		if text != w.run(1, "analyze --format "+format).stdout {
			t.Errorf("check and analyze differ in %s", format)
		}
		if strings.ContainsAny(text, "\x1b\u202e") || strings.Contains(text, "\n::") || strings.Contains(text, "##[") {
			t.Errorf("%s has the tool's name as it is", format)
		}
		if format != "badge" && !strings.Contains(text, "contract/forbidden-tools") {
			t.Errorf("%s lacks the finding", format)
		}
	}
	if seal := w.run(1, "analyze --format json").servers()[0].Cassette.Seal; seal == "" ||
		!strings.Contains(w.read("tapes/a.yaml"), seal) {
		t.Errorf("the seal %q is not the cassette's", seal)
	}
}

func TestUnwritableFileCostsNoOtherReport(t *testing.T) {
	w := newWorkspace(t)
	w.forbid(w.serve(nil), "echo")
	whole := w.run(1, "check"+contractOnly).stdout
	cassette, config := w.read("tapes/a.yaml"), w.read("probetape.yaml")
	for flags, want := range map[string]string{
		"--emit sarif:absent/a.sarif":             "write the sarif report",
		"--emit tap:tapes --fail-on never":        "write the tap report",
		"--output absent/a.json":                  "write the json report",
		"--emit html:tapes/../tapes/a.yaml":       "is a file that this run reads",
		"--output probetape.yaml --fail-on never": "is a file that this run reads",
	} {
		w.write("other.json")
		whole := whole
		if strings.Contains(flags, "--fail-on never") {
			whole = strings.Replace(whole, `"verdict": "fail"`, `"verdict": "pass"`, 1)
		}
		if got := w.run(2, "analyze "+flags+" --emit json:other.json"+contractOnly).says(want); got.stdout != whole ||
			w.read("other.json") != whole {
			t.Errorf("%s: a report was lost", flags)
		}
	}
	if w.read("tapes/a.yaml") != cassette || w.read("probetape.yaml") != config {
		t.Error("a report replaced the cassette or the config")
	}
	if w.run(1, "analyze --output main.json"+contractOnly).stdout != "" || w.read("main.json") != whole {
		t.Error("--output does not take the place of stdout")
	}
}

func TestBadOutputFlagsStartNothing(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(func(http.Handler) http.Handler {
		return http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the server was contacted") })
	})
	got := w.run(2, "check --emit pdf:a --emit tap --output b --emit junit:./b --sarif-anchor c "+
		"--max-age 30 --baseline d "+url).says(
		"--emit pdf: write FORMAT:FILE", "--emit tap: write", "./b is named twice", "c is no file",
		`"30" is not an age`,
		"read the baseline")
	if strings.Count("\n"+got.stderr, "\nprobetape: ") != 6 || strings.Count(got.stderr, "\n") != 6 {
		t.Errorf("want one line for each mistake, got:\n%s", got.stderr)
	}
}

func TestJobSummaryIsAppended(t *testing.T) {
	w := newWorkspace(t)
	w.forbid(w.serve(nil), "echo")
	t.Setenv("GITHUB_STEP_SUMMARY", "")
	w.run(1, "check --github-summary").says("GITHUB_STEP_SUMMARY is not set")
	t.Setenv("GITHUB_STEP_SUMMARY", "summary")
	w.write("summary", "an earlier step\n")
	markdown := w.run(1, "analyze --format markdown").stdout
	if w.run(1, "analyze --github-summary"); w.read("summary") != "an earlier step\n"+markdown {
		t.Errorf("the summary is:\n%s", w.read("summary"))
	}
}

func TestSARIFAnchors(t *testing.T) {
	w := newWorkspace(t)
	for _, name := range []string{".env", "src/server.js", "chosen.js", "../outside.js", "README.md",
		"node_modules/a/index.js"} {
		w.write(name)
	}
	absolute, _ := filepath.Abs("src/server.js")
	for _, c := range []struct {
		flags   outputFlags
		command []string
		want    string
	}{
		{outputFlags{SarifAnchor: "./chosen.js"}, []string{"node", "src/server.js"}, "chosen.js"},
		{outputFlags{configPath: "chosen.js"}, []string{"node", "--env-file", ".env", "src", "./src/server.js"},
			"src/server.js"},
		{outputFlags{}, []string{"node", "--env-file=.env", absolute}, "src/server.js"},
		{outputFlags{}, []string{"node", "../outside.js"}, "README.md"},
		{outputFlags{configPath: "chosen.js"}, []string{"node", "node_modules/a/index.js"}, "chosen.js"},
		{outputFlags{}, nil, "README.md"},
	} {
		if got := c.flags.anchor(report.Server{Command: c.command}); got != c.want {
			t.Errorf("%q: got %q, want %q", c.command, got, c.want)
		}
	}

	url := w.serve(nil)
	w.forbid(url, "echo")
	if err := os.Rename("probetape.yaml", "src/gate.yaml"); err != nil {
		t.Fatal(err)
	}
	const sarif = "check --config src/gate.yaml --only contract --format sarif"
	first := w.run(1, sarif).says(`"uri": "src/gate.yaml"`).stdout
	results := func(text string) string {
		return text[strings.Index(text, `"partialFingerprints"`):strings.Index(text, `"servers"`)]
	}
	if again := w.run(1, sarif).stdout; results(first) != results(again) || strings.Contains(first, url) {
		t.Errorf("the fingerprints changed, or the target is named:\n%s\n%s", first, again)
	}
}
