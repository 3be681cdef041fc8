package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// TestMain puts the program on PATH, as go install does.
func TestMain(m *testing.M) {
	dir := must(os.MkdirTemp("", "probetape-project-"))
	defer os.RemoveAll(dir)
	if out, err := exec.Command("go", "build", "-o", dir, module+"/cmd/probetape").CombinedOutput(); err != nil {
		panic(string(out))
	}
	os.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	m.Run()
}

// probetape returns what a command prints that exits 0.
func probetape(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("probetape", args...).Output()
	if err != nil {
		t.Fatalf("probetape %v: %v", args, err)
	}
	return string(out)
}
