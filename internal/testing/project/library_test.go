package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// TestTheLibraryPageRuns runs each program of the page on the demo's server, and expects the block after it.
func TestTheLibraryPageRuns(t *testing.T) {
	page := must(os.ReadFile(filepath.Join(root, "docs/library.md")))
	examples := regexp.MustCompile("(?s)```go\n(.*?)```\n\n```\n(.*?)```").FindAllSubmatch(page, -1)
	if len(examples) == 0 {
		t.Fatal("the page has no program")
	}
	for i, example := range examples {
		dir := t.TempDir()
		source, program := filepath.Join(dir, "main.go"), filepath.Join(dir, "example.exe")
		if err := os.WriteFile(source, example[1], 0o600); err != nil {
			t.Fatal(err)
		}
		if out, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
			t.Fatalf("program %d: %v\n%s", i+1, err, out)
		}
		run := exec.Command(program, "probetape", "demo", "--serve")
		run.Dir = dir
		if out, err := run.CombinedOutput(); err != nil || string(out) != string(example[2]) {
			t.Errorf("program %d gave %v and printed\n%s\nwant\n%s", i+1, err, out, example[2])
		}
	}
}
