package config

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func environment(pairs ...string) func(string) (string, bool) {
	return func(name string) (string, bool) {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				return pairs[i+1], true
			}
		}
		return "", false
	}
}

func TestLaunch(t *testing.T) {
	base, _ := filepath.Abs("testdata")
	got, err := mustLoad(t, "testdata/probetape.yaml").Servers[0].Launch(environment("TOKEN", "${LEVEL}"))
	same(t, err, nil)
	same(t, got, Launch{
		Command: "node", Args: []string{"server.js", "--port", "8080"}, Base: base, Dir: filepath.Join(base, "app"),
		Env: []string{"NOTES_TOKEN=${LEVEL}", "LEVEL=quiet"}, Headers: map[string]string{},
		Variables: map[string]string{"TOKEN": "${LEVEL}"},
	})
}

func TestLaunchFromVSCode(t *testing.T) {
	workspace, _ := filepath.Abs("testdata")
	servers := mustLoad(t, "testdata/.vscode/mcp.json").Servers
	got, err := servers[0].Launch(environment("TOKEN", "t", "PROBETAPE_INPUT_API_KEY", "k", "HOME", "/h"))
	same(t, err, nil)
	same(t, got.Args, []string{filepath.Join(workspace, "main.js"), "north", "/h"})
	same(t, got.Env, []string{"KEY=k", "TOKEN=t"})
	same(t, got.Dir, workspace)

	_, err = servers[0].Launch(environment("HOME", "/h"))
	if want := ":12: servers.local.env.KEY: the environment variable PROBETAPE_INPUT_API_KEY is not set"; !strings.
		HasSuffix(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %s", err, want)
	}
	if _, err = servers[1].Launch(environment()); !strings.Contains(fmt.Sprint(err), `the transport "ws"`) {
		t.Errorf("got %v", err)
	}
}

func TestVariables(t *testing.T) {
	for text, want := range map[string]string{
		"a${A}b${env:A}":         "a1b1",
		"${EMPTY:-d}${A:-d}":     "d1",
		"${env:UNSET:-a b}":      "a b",
		"${UNSET:-}":             "",
		"$${A} $A ${1} ${x%y} $": "${A} $A ${1} ${x%y} $",
		"${EMPTY}":               ": the environment variable EMPTY is empty",
		"${config:a.b}":          ": ${config:a.b} has a value only inside the editor: use ${env:NAME}",
	} {
		x := &expander{lookup: environment("A", "1", "EMPTY", ""), used: map[string]string{}}
		x.client = anyClient
		got := x.expand(template{text: text}, true)
		if err := x.errors.err(); err != nil {
			got = err.Error()
		}
		same(t, got, want)
	}
}

func TestEnvFile(t *testing.T) {
	dir := t.TempDir()
	got, err := readEnvFile(write(t, dir, ".env",
		"\ufeff# note\r\nexport A = 1 # why\r\n\r\nB='x # \\n'\nC=\"two\nlines\\\"\" # c\nD=\nE=a=b#c"))
	same(t, err, nil)
	same(t, got, []string{"A=1", `B=x # \n`, "C=two\nlines\"", "D=", "E=a=b#c"})
	for text, want := range map[string]string{"A='1\n2'\nhunter2\n": ":3: must be NAME=VALUE",
		`A="1`: `:1: the quote " is never closed`} {
		if _, err := readEnvFile(write(t, dir, ".env", text)); !strings.HasSuffix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
