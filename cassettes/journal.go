package cassettes

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/probetape/probetape/cassettes/internal/format1"
	"github.com/probetape/probetape/evidence"
)

// maxEarlier bounds how many earlier recordings are kept beside a cassette.
const maxEarlier = 1000

// Journal is a cassette in the making. It outlasts a process that is killed:
// Load reads it as an incomplete recording. It is not safe for concurrent use.
type Journal struct {
	// Earlier is where the file that was at the path is now, if there was one.
	Earlier string

	path string
	file *os.File
	err  error
}

// CreateJournal begins a journal at the cassette's own path. A file that is
// there already is kept as NAME.1.EXT or the next free number, since a client
// that starts its server again must not wipe out the session that failed.
func CreateJournal(path string) (*Journal, error) {
	j := &Journal{path: path}
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		j.path = linked
	}
	err := cmp.Or(os.MkdirAll(filepath.Dir(j.path), 0o755), j.makeRoom())
	if err == nil {
		j.file, err = os.OpenFile(j.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	}
	if err != nil {
		return nil, fmt.Errorf("create the cassette %s: %w", path, err)
	}
	_, j.err = j.file.WriteString(format1.JournalPreamble)
	return j, nil
}

func (j *Journal) numbered(n int) string {
	ext := filepath.Ext(j.path)
	return fmt.Sprintf("%s.%d%s", strings.TrimSuffix(j.path, ext), n, ext)
}

func (j *Journal) makeRoom() error {
	info, err := os.Stat(j.path)
	switch {
	case err != nil:
		return nil // Creating it will say what is wrong, if anything is.
	case !info.Mode().IsRegular():
		return errors.New("that is no regular file")
	case info.Size() == 0:
		return os.Remove(j.path)
	}
	for n := 1; n <= maxEarlier; n++ {
		if _, err := os.Lstat(j.numbered(n)); err != nil {
			j.Earlier = j.numbered(n)
			return os.Rename(j.path, j.Earlier)
		}
	}
	return fmt.Errorf("it has the limit of %d earlier recordings beside it: remove some", maxEarlier)
}

// Append adds a part's Events and Connections. The first part describes the
// recording, and a later one with a Target replaces that. After a failed write
// it does nothing, and Close still saves the whole.
func (j *Journal) Append(part *evidence.ProbeEvidence) {
	if j.err != nil {
		return
	}
	j.err = format1.AppendToJournal(j.file, part)
}

// Close puts the sealed cassette in the journal's place and returns its path,
// which is a numbered one if a later recording has begun meanwhile. With nil
// it removes the journal, and puts an earlier file back.
//
// Some clients start a stdio server twice, first to ask server/discover alone.
// An earlier file that holds just that is added to ev, and is then removed.
func (j *Journal) Close(ev *evidence.ProbeEvidence) (path string, err error) {
	path = j.path
	if own, err := j.file.Stat(); err == nil {
		for n := 1; n <= maxEarlier; n++ {
			if other, err := os.Stat(j.numbered(n)); err == nil && os.SameFile(own, other) {
				path = j.numbered(n)
			}
		}
	}
	j.file.Close()
	switch {
	case ev != nil:
		return path, j.save(path, ev)
	case j.Earlier != "":
		return path, os.Rename(j.Earlier, path)
	}
	return path, os.Remove(path)
}

func (j *Journal) save(path string, ev *evidence.ProbeEvidence) error {
	discoveryRun := discoveryRunOf(ev, j.Earlier)
	if discoveryRun == nil {
		return Save(path, ev)
	}
	prepend(discoveryRun, ev)
	if err := Save(path, ev); err != nil {
		return err
	}
	// One without a seal may still be written to.
	if discoveryRun.Seal != "" && os.Remove(j.Earlier) == nil {
		j.Earlier = ""
	}
	return nil
}
