package cassettes

import (
	"fmt"
	"io"

	"github.com/probetape/probetape/cassettes/internal/format2"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/system/atomicfile"
)

// Save writes a sealed cassette that only its owner can read, and makes the
// folder if need be. A file that is already there is replaced whole or not at all.
func Save(path string, ev *evidence.ProbeEvidence) error {
	if err := atomicfile.Write(path, 0o600, func(w io.Writer) error { return format2.Write(w, ev) }); err != nil {
		return fmt.Errorf("save the cassette %s: %w", path, err)
	}
	return nil
}
