//go:build external

package scaffold

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

const root = "../../../.."

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// actionlint reads an action's inputs and outputs through the workflows that use
// it. It does not read its steps, so those are linted as a workflow's.
func TestExternalActionlint(t *testing.T) {
	action := readFile(t, root, "action.yml")
	_, inputs, _ := strings.Cut(action, "\ninputs:\n")
	inputs, _, _ = strings.Cut(inputs, "\noutputs:\n")
	_, steps, _ := strings.Cut(action, "\n  steps:\n")
	files := map[string]string{
		"probetape/action.yml": action,
		".github/workflows/remote.yml": string(Workflow{Action: "probetape/probetape@main",
			Config: "probetape.yaml"}.Text()),
		".github/workflows/local.yml": string(Workflow{Action: "./probetape", Config: "a b.yaml",
			Secrets: []string{"TOKEN"}, NPM: true, Cassettes: true}.Text()),
		".github/workflows/steps.yml": "on:\n  workflow_dispatch:\n    inputs:\n" + indent(inputs) +
			"jobs:\n  action:\n    runs-on: ubuntu-latest\n    steps:\n" + steps,
		".git/HEAD": "",
	}
	for _, example := range regexp.MustCompile("(?s)```yaml\n(name: (\\w+).*?)```").FindAllStringSubmatch(readFile(t,
		root, "docs/ci.md"), -1) {
		files[".github/workflows/"+example[2]+".yml"] = strings.ReplaceAll(example[1], "probetape/probetape@main",
			"./probetape")
	}
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	lint := exec.Command("actionlint")
	lint.Dir = dir
	if out, err := lint.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// TestExternalActionScripts runs the action's scripts as a runner does, on a server with findings.
func TestExternalActionScripts(t *testing.T) {
	var action struct{ Runs struct{ Steps []step } }
	if err := yaml.Load([]byte(readFile(t, root, "action.yml")), &action); err != nil {
		t.Fatal(err)
	}
	checkout, _ := filepath.Abs(root)
	dir := t.TempDir()
	for _, s := range action.Runs.Steps {
		if s.Run == "" {
			continue
		}
		if strings.Contains(s.Run, "--against") {
			commitAll(t, dir, "c.yaml")
		}
		script := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", s.Run)
		script.Dir, script.Env = dir, append(os.Environ(),
			"GITHUB_ACTION_PATH="+checkout, "RUNNER_TEMP="+dir, "GITHUB_OUTPUT=output", "GITHUB_STEP_SUMMARY=summary",
			"PROBETAPE_COMMAND=check", "PROBETAPE_CONFIG=", "PROBETAPE_SARIF=a b.sarif",
			"PROBETAPE_AGAINST=HEAD", "PROBETAPE_AGAINST_ARGS=c.yaml -- probetape/probetape demo --serve",
			"PROBETAPE_ARGS=--cassette c.yaml\n-- probetape/probetape demo --serve")
		out, err := script.CombinedOutput()
		if failed := err != nil; failed != strings.Contains(s.Run, "--emit") {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	if got := readFile(t, dir, "output"); !regexp.MustCompile(
		`^version=1\.\d+\.\d+\nexit-code=1\nsarif=true\n$`).MatchString(got) {
		t.Errorf("the outputs are %q", got)
	}
	if !strings.Contains(readFile(t, dir, "summary"), "## No changes") {
		t.Error("the summary has no comparison")
	}
	for _, name := range []string{"a b.sarif", "summary"} {
		if !strings.Contains(readFile(t, dir, name), "protocol/") {
			t.Errorf("%s has no finding", name)
		}
	}
}

func commitAll(t *testing.T, dir string, files ...string) {
	t.Helper()
	for _, args := range [][]string{{"init"}, append([]string{"add"}, files...),
		{"-c", "user.name=test", "-c", "user.email=test@example.test", "commit", "-m", "cassettes"}} {
		if out, err := exec.Command("git", append([]string{"-C", dir}, args...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
}
