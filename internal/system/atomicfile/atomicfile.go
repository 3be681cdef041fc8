// Package atomicfile replaces a file whole or not at all.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// File is a temporary file that takes the place of another on Commit.
type File struct {
	*bufio.Writer
	temporary *os.File
	path      string
	mode      fs.FileMode
}

// Create begins a file beside path, or beside the target of a symbolic link.
func Create(path string, mode fs.FileMode) (*File, error) {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("that is no regular file")
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".probetape-*.tmp")
	if err != nil {
		// The temporary name would mean nothing to the user.
		return nil, fmt.Errorf("no file can be made in the folder %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	return &File{bufio.NewWriterSize(temporary, 64<<10), temporary, path, mode}, nil
}

// Commit puts the file in its place.
func (f *File) Commit() error {
	defer f.Discard()
	chmod := func() error { return f.temporary.Chmod(f.mode) }
	for _, step := range []func() error{f.Flush, chmod, f.temporary.Sync, f.temporary.Close} {
		if err := step(); err != nil {
			return err
		}
	}
	err := os.Rename(f.temporary.Name(), f.path)
	if !errors.Is(err, syscall.EBUSY) {
		return err
	}
	// A file that is mounted into a container can be written, and not replaced.
	content, err := os.ReadFile(f.temporary.Name())
	if err != nil {
		return err
	}
	return os.WriteFile(f.path, content, f.mode)
}

// Discard removes the temporary file, and leaves what is at the path alone.
func (f *File) Discard() {
	f.temporary.Close()
	os.Remove(f.temporary.Name())
}

// Write replaces the file at path with what fill writes. It makes the folder if need be.
func Write(path string, mode fs.FileMode, fill func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	f, err := Create(path, mode)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := fill(f); err != nil {
		return err
	}
	return f.Commit()
}

// Check returns the error that Write would meet at its start. It makes the folder, and changes no file.
func Check(path string) error {
	stop := errors.New("only a check")
	if err := Write(path, 0o600, func(io.Writer) error { return stop }); !errors.Is(err, stop) {
		return err
	}
	return nil
}
