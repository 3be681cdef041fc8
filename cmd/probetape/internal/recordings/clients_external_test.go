//go:build external

package recordings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/spec"
)

// installTypeScript returns a folder with the scripts of testdata and the official SDK.
func installTypeScript(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	if got := pipe(t, "", "npm", "install", "--prefix", dir, "--prefer-offline", "--ignore-scripts", "--no-audit",
		"--no-fund"); got.code != 0 {
		t.Fatal(got.stderr)
	}
	return dir
}

func TestExternalTypeScriptGetsTheSameFromAReplay(t *testing.T) {
	dir := installTypeScript(t)
	visit := func(t *testing.T, revision spec.Revision, target ...string) string {
		t.Helper()
		got := pipe(t, "", append([]string{"node", filepath.Join(dir, "client.mjs"), string(revision)}, target...)...)
		if got.code != 0 {
			t.Fatalf("%v: %s%s", target, got.stdout, got.stderr)
		}
		return got.stdout
	}
	script := filepath.Join(dir, "server.mjs")
	typeScript := helpServer{[]string{"node", script}, func(t *testing.T) string {
		return strings.TrimSpace(start(t, "node", script, "http").say("", 1))
	}}
	for name, d := range map[string]helpServer{"mcp-go": mcpGoServer(), "typescript": typeScript} {
		t.Run(name, func(t *testing.T) { compareWithReplays(t, d, visit) })
	}
}
