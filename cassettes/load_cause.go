package cassettes

import (
	"errors"
	"fmt"
	"io"

	"github.com/probetape/probetape/internal/system/gitfile"
)

// gitCause replaces the error of a file that does not load, if Git is the cause.
func gitCause(file io.ReaderAt, err error) error {
	const limit = 1 << 30
	switch cause := gitfile.Check(io.NewSectionReader(file, 0, limit)); {
	case cause == nil:
		return err
	case errors.Is(err, ErrNotCassette):
		return fmt.Errorf("%w: %w", ErrNotCassette, cause)
	default:
		return fmt.Errorf("the cassette is damaged: %w: take one side whole, or capture again", cause)
	}
}
