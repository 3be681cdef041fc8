package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/internal/system/atomicfile"
	"github.com/probetape/probetape/internal/system/gitfile"
)

const (
	maxBytes = 32 << 20
	// maxBrackets bounds the recursion of the JSON parser, which has no limit of its own.
	maxBrackets = 500_000
)

// ErrEmpty is the error for a file with nothing in it.
var ErrEmpty = errors.New("it is empty: fill it with --write-baseline")

// Load reads a baseline file, which may have comments.
func Load(path string) (*Baseline, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("read the baseline: %w", err)
	}
	defer f.Close()
	b, err := read(f)
	if err != nil {
		return nil, fmt.Errorf("the baseline %s: %w", path, err)
	}
	return b, nil
}

func read(r io.Reader) (*Baseline, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	switch leftByGit := gitfile.Check(bytes.NewReader(text)); {
	case err != nil:
		return nil, err
	case len(text) > maxBytes || bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) > maxBrackets:
		return nil, fmt.Errorf("it is past the limit of %d MiB or %d entries", maxBytes>>20, maxBrackets)
	case len(bytes.TrimSpace(text)) == 0:
		return nil, ErrEmpty
	case errors.Is(leftByGit, gitfile.ErrConflict):
		return nil, fmt.Errorf("%w: keep the entries of both sides, and write it again", leftByGit)
	case leftByGit != nil:
		return nil, leftByGit
	case !utf8.Valid(text):
		return nil, errors.New("it is not UTF-8: save it in that encoding")
	}
	if text, err = hujson.Standardize(append(text, '\n')); err != nil {
		return nil, fmt.Errorf("it is not valid JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	b, decoder := &Baseline{}, json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(b)
	switch wrong, mistyped := errors.AsType[*json.UnmarshalTypeError](err); {
	case b.Schema > schema:
		return nil, fmt.Errorf("it has schema %d, and this release reads up to %d: upgrade probetape", b.Schema, schema)
	case mistyped:
		return nil, fmt.Errorf("line %d: %s cannot be a JSON %s", 1+bytes.Count(text[:wrong.Offset], []byte("\n")),
			cmp.Or(wrong.Field, "the whole"), wrong.Value)
	case err != nil:
		return nil, err
	case b.Schema != schema || len(b.Rules) == 0:
		return nil, errors.New(`it lacks "schema" or "rules": make one with --write-baseline`)
	}
	for i, e := range b.Accepted {
		if e.Server == "" || e.Rule == "" {
			return nil, fmt.Errorf(`entry %d of "accepted" lacks its server or its rule`, i+1)
		}
	}
	return b, nil
}

// Save writes the baseline with what was admitted, whole or not at all.
func (b *Baseline) Save(path string) error {
	if err := b.update(); err != nil {
		return err
	}
	if err := atomicfile.Write(path, 0o644, func(w io.Writer) error { return report.WriteJSON(w, b) }); err != nil {
		return fmt.Errorf("write the baseline %s: %w", path, err)
	}
	return nil
}
