package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/system/atomicfile"
)

// failedSuffix is added to a cassette's path for a run that got less far than
// the one in it. Commands that search a folder for cassettes pass over it.
const failedSuffix = ".failed"

// checkCassettePath finds out, before any server starts, whether a cassette may
// be saved at a path. A damaged cassette is there to be replaced, but a file of
// another kind is the user's: the error for that one has cassettes.ErrNotCassette.
func checkCassettePath(path string) error {
	err := atomicfile.Check(path)
	if err == nil {
		err = checkNotReadOnly(path)
	}
	if err != nil {
		return fmt.Errorf("the cassette %s cannot be saved: %w", path, err)
	}
	if _, err := cassettes.Load(path); errors.Is(err, cassettes.ErrNotCassette) {
		return fmt.Errorf("%w; it is left as it is: save under another name (only `capture --force` "+
			"replaces such a file)", err)
	}
	return nil
}

// checkNotReadOnly is needed because a rename would replace a read-only file too.
func checkNotReadOnly(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return errors.Unwrap(err)
	}
	return file.Close()
}

// saveCapture saves a capture and returns where. One that failed does not
// replace a cassette that got further: it goes beside that, with a notice.
func saveCapture(a *app, path string, ev *evidence.ProbeEvidence) (savedAt string, err error) {
	aside := path + failedSuffix
	if !gotFurther(path, ev) {
		if err := cassettes.Save(path, ev); err != nil {
			return "", err
		}
		removeFailedRun(path)
		return path, nil
	}
	if err := checkCassettePath(aside); err != nil {
		return "", err
	}
	if err := cassettes.Save(aside, ev); err != nil {
		return "", err
	}
	a.notice("%s is kept as it was, because this run did not get as far: it is saved as %s", path, aside)
	return aside, nil
}

// gotFurther reports whether the cassette at a path has a better outcome than a capture.
func gotFurther(path string, than *evidence.ProbeEvidence) bool {
	if than.Outcome == evidence.Complete {
		return false
	}
	earlier, err := cassettes.Load(path)
	if err != nil {
		// One that is damaged, or of a later release, may still be repaired or read.
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	}
	worstFirst := []evidence.Outcome{evidence.Unreachable, evidence.Incomplete, evidence.Complete}
	return slices.Index(worstFirst, earlier.Outcome) > slices.Index(worstFirst, than.Outcome)
}

// removeFailedRun removes what an earlier failure left beside a cassette.
func removeFailedRun(path string) {
	if failed, err := cassettes.Load(path + failedSuffix); err == nil && failed.Outcome != evidence.Complete {
		_ = os.Remove(path + failedSuffix) // It does no harm if it stays.
	}
}

// sameFile reports whether two paths name one file that exists.
func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
