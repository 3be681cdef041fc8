// Package golden compares generated text with a stored copy. With UPDATE=1 in
// the environment it stores the text instead.
package golden

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"
)

// Updating reports whether stored copies are being rewritten.
func Updating() bool { return os.Getenv("UPDATE") != "" }

// File compares a whole file.
func File(t testing.TB, path, generated string) {
	t.Helper()
	if Updating() {
		write(t, path, []byte(generated))
		return
	}
	compare(t, path, string(read(path)), generated)
}

var archives sync.Mutex

// Section compares one section of a txtar archive. Parallel tests may share the archive.
func Section(t testing.TB, path, name, generated string) {
	t.Helper()
	archives.Lock()
	defer archives.Unlock()
	archive := txtar.Parse(read(path))
	at, found := slices.BinarySearchFunc(archive.Files, name, func(f txtar.File, name string) int {
		return strings.Compare(f.Name, name)
	})
	if !found {
		archive.Files = slices.Insert(archive.Files, at, txtar.File{Name: name})
	}
	if Updating() {
		archive.Files[at].Data = []byte(generated)
		write(t, path, txtar.Format(archive))
		return
	}
	compare(t, path+": "+name, string(archive.Files[at].Data), generated)
}

// read takes a missing file for an empty one, which then shows as a difference.
func read(path string) []byte {
	stored, _ := os.ReadFile(path)
	return []byte(strings.ReplaceAll(string(stored), "\r\n", "\n"))
}

func write(t testing.TB, path string, text []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, text, 0o644); err != nil {
		t.Fatal(err)
	}
}

func compare(t testing.TB, name, stored, generated string) {
	t.Helper()
	if changes := diff.Diff("stored", []byte(stored), "generated", []byte(generated)); changes != nil {
		t.Errorf("%s differs. If that is intended, run the test with UPDATE=1.\n%.4000s", name, changes)
	}
}
