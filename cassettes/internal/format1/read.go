package format1

import (
	"errors"
	"fmt"
	"io"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/evidence"
)

// ErrNotCassette is in the error for a file that is something else.
var ErrNotCassette = errors.New("not a probetape cassette")

// ErrEdited is the error for a cassette whose content does not match its seal.
var ErrEdited = errors.New("the cassette was edited or damaged: its content does not match its seal")

// Read reads a sealed cassette. It refuses one that was cut short or edited.
func Read(r io.Reader) (*evidence.ProbeEvidence, error) {
	s := &scanner{}
	d, err := s.scan(r)
	switch {
	case s.schema > schema:
		return nil, fmt.Errorf("the cassette has schema %d, and this release reads up to %d: upgrade probetape",
			s.schema, schema)
	case errors.Is(err, errLimit), errors.Is(err, errRead):
		return nil, err
	case s.lines == 0:
		return nil, errors.New("the file is empty")
	case !s.ours && s.interactions:
		return nil, fmt.Errorf("%w: it is a plain go-vcr file, with no evidence", ErrNotCassette)
	case !s.ours:
		return nil, ErrNotCassette
	case !s.sealed:
		return nil, errors.New("the cassette is truncated: it has no seal at its end")
	case err != nil:
		return nil, fmt.Errorf("the cassette is damaged: %w", err)
	case d.Evidence == nil || d.Version != cassette.CassetteFormatVersion || d.Evidence.Schema != schema:
		return nil, errors.New("the cassette is damaged: its version or schema number is missing or wrong")
	case d.seal() != d.Evidence.Seal:
		return nil, ErrEdited
	}
	ev, err := unpack(d)
	if err != nil {
		return nil, fmt.Errorf("the cassette is damaged: %w", err)
	}
	return ev, nil
}
