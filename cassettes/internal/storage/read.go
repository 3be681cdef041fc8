// Package storage holds what the formats of cassettes share: reading a large YAML file
// in bounded pieces, the seal, and the checks of what was read.
package storage

import (
	"errors"
	"fmt"
	"io"
)

// Preamble is the first line of a cassette.
const Preamble = "# A probetape cassette. It is sealed: after an edit it no longer opens.\n"

// NewestSchema is the latest format that this release reads.
const NewestSchema = 2

// ErrNotCassette is in the error for a file that is something else.
var ErrNotCassette = errors.New("not a probetape cassette")

// ErrEdited is the error for a cassette whose content does not match its seal.
var ErrEdited = errors.New("the cassette was edited or damaged: its content does not match its seal")

// ErrNumbers is the error for a cassette that is not of the format which it was read as.
var ErrNumbers = errors.New("the cassette is damaged: its version or schema number is missing or wrong")

// Read decodes a cassette, and returns its size in bytes. The items of "interactions", and of the
// other lists that are named and lie under "evidence", go to those lists. All else goes to rest.
func Read[D any](r io.Reader, lists map[string]List, rest *D) (size int64, err error) {
	s := &scanner{lists: lists}
	if err = s.scan(r); err == nil && s.ours {
		err = decode(s.rest, rest)
	}
	switch {
	case s.schema > NewestSchema:
		return 0, fmt.Errorf("the cassette has schema %d, and this release reads up to %d: upgrade probetape",
			s.schema, NewestSchema)
	case errors.Is(err, ErrLimit) && !s.ours:
		return 0, fmt.Errorf("%w, or %w", ErrNotCassette, err)
	case errors.Is(err, ErrLimit), errors.Is(err, errRead):
		return 0, err
	case s.lines == 0:
		return 0, errors.New("the file is empty")
	case !s.ours && s.interactions:
		return 0, fmt.Errorf("%w: it is a plain go-vcr file, with no evidence", ErrNotCassette)
	case !s.ours:
		return 0, ErrNotCassette
	case !s.sealed:
		return 0, errors.New("the cassette is truncated: it has no seal at its end")
	case err != nil:
		return 0, fmt.Errorf("the cassette is damaged: %w", err)
	}
	return s.size, nil
}
