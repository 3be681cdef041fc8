package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

func TestTheOldFileStandsUntilTheNewIsWhole(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	if err := Write(path, 0o600, text("old")); err != nil {
		t.Fatal(err)
	}
	holdsOld := func(when string) {
		if got, _ := os.ReadFile(path); string(got) != "old" {
			t.Errorf("%s the file holds %.20q", when, got)
		}
	}
	err := Write(path, 0o600, func(w io.Writer) error {
		_ = text(strings.Repeat("new", 1<<20))(w)
		holdsOld("halfway, where a kill would leave it,")
		return syscall.ENOSPC
	})
	holdsOld("after a full disk")
	if left, _ := os.ReadDir(dir); !errors.Is(err, syscall.ENOSPC) || len(left) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, left)
	}
}

func TestALinkStaysALink(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := errors.Join(Write(file, 0o600, text("old")), os.Symlink(file, link)); err != nil {
		t.Skip(err)
	}
	if err := Write(link, 0o600, text("new")); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(file); string(got) != "new" {
		t.Errorf("the linked file holds %q", got)
	}
	if Write(dir, 0o600, text("new")) == nil {
		t.Error("a folder was replaced")
	}
}
