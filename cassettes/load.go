// Package cassettes stores evidence in a file, and does what can be done with
// one. A cassette is untrusted input: nothing here runs its command or contacts its URL.
package cassettes

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/probetape/probetape/cassettes/internal/format1"
	"github.com/probetape/probetape/cassettes/internal/format2"
	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

// ErrNotCassette is in Load's error for a file that is something else, as
// opposed to a cassette that is damaged.
var ErrNotCassette = storage.ErrNotCassette

// ErrEdited is in Load's error for a cassette that does not match its seal.
// Redact removes text from one without that.
var ErrEdited = storage.ErrEdited

// Load reads a cassette. It refuses one that was cut short or edited.
func Load(path string) (*evidence.ProbeEvidence, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("open the cassette: %w", err)
	}
	defer f.Close()
	ev, err := readAny(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, gitCause(f, err))
	}
	return ev, nil
}

// readAny reads a cassette or a journal.
func readAny(file io.Reader) (*evidence.ProbeEvidence, error) {
	r := bufio.NewReaderSize(file, 64<<10)
	switch {
	case format1.IsJournal(r):
		return format1.ReadJournal(r)
	case format2.Is(r):
		return format2.Read(r)
	}
	return format1.Read(r)
}
