package process

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestProgramIsFoundInTheServersPath(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "only-here")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	if err := os.WriteFile(path, nil, 0o700); err != nil {
		t.Fatal(err)
	}
	env := []string{"PATH=" + t.TempDir(), "PATH=" + t.TempDir() + string(filepath.ListSeparator) + dir}
	for name, want := range map[string]string{"only-here": path, "nowhere": "nowhere", "./only-here": "./only-here"} {
		if got := (Spec{Command: []string{name}, Env: env}).program(); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
