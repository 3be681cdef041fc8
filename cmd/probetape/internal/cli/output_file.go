package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/internal/system/atomicfile"
)

// destination is a file that gets a report.
type destination struct {
	format, path string
	// mode is os.O_TRUNC or os.O_APPEND.
	mode int
}

// reportFile is an open destination.
type reportFile interface {
	io.Writer
	// Commit ends a report that is whole.
	Commit() error
	// Discard gives it up, and keeps the earlier content where that is possible.
	Discard()
}

// directFile is a reportFile that is written in place.
type directFile struct{ *os.File }

func (f directFile) Commit() error { return f.Close() }

func (f directFile) Discard() { f.Close() }

// open begins the report. It never takes the place of a cassette, or of one of the inputs.
func (d destination) open(inputs []string) (reportFile, error) {
	if err := d.checkReplaceable(inputs); err != nil {
		return nil, err
	}
	if d.mode == os.O_TRUNC && !d.isStream() {
		mode := fs.FileMode(0o644)
		if info, err := os.Stat(d.path); err == nil {
			mode = info.Mode().Perm()
		}
		// A file may be writable in a folder that is not.
		if file, err := atomicfile.Create(d.path, mode); err == nil {
			return file, nil
		}
	}
	file, err := os.OpenFile(d.path, os.O_WRONLY|os.O_CREATE|d.mode, 0o644)
	if err != nil {
		return nil, err
	}
	return directFile{file}, nil
}

// check finds out what open would, and changes no file.
func (d destination) check(inputs []string) error {
	err := d.checkReplaceable(inputs)
	if _, absent := os.Stat(d.path); err == nil && absent != nil {
		var file *atomicfile.File
		if file, err = atomicfile.Create(d.path, 0o644); err == nil {
			file.Discard()
		}
	}
	if err != nil {
		return fmt.Errorf("write the %s report: %w", d.format, err)
	}
	return nil
}

func (d destination) checkReplaceable(inputs []string) error {
	if slices.ContainsFunc(inputs, d.is) {
		return fmt.Errorf("%s is a file that this run reads", d.path)
	}
	if d.isStream() {
		return nil
	}
	if err := checkNotReadOnly(d.path); err != nil {
		return fmt.Errorf("%s: %w", d.path, err)
	}
	if info, err := os.Stat(d.path); err != nil || info.Size() == 0 {
		return nil // There is nothing to lose, and writing names any other fault.
	}
	// One that is damaged, or of a later release, may still be repaired or read.
	if _, err := cassettes.Load(d.path); !errors.Is(err, cassettes.ErrNotCassette) {
		return fmt.Errorf("%s is a cassette", d.path)
	}
	return nil
}

// is also knows a file that does not exist yet.
func (d destination) is(path string) bool {
	return sameFile(d.path, path) || path != "" && filepath.Base(d.path) == filepath.Base(path) &&
		sameFile(filepath.Dir(d.path), filepath.Dir(path))
}

// isStream is true of a pipe or a device, and of /dev/stdout even where it leads to a file.
func (d destination) isStream() bool {
	info, err := os.Stat(d.path)
	return err == nil && (!info.Mode().IsRegular() && !info.IsDir() || strings.HasPrefix(d.path, "/dev/") ||
		strings.HasPrefix(d.path, "/proc/"))
}

// untilClosed drops what is written after the reader has left, as `head` does,
// so that the run still writes its files and ends with its own exit code.
type untilClosed struct{ io.Writer }

func (w untilClosed) Write(text []byte) (int, error) {
	n, err := w.Writer.Write(text)
	if errors.Is(err, syscall.EPIPE) {
		return len(text), nil
	}
	return n, err
}
