// Package gitfile names what Git and its extensions leave in a file in place of its content.
package gitfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// ErrConflict is in the error for a file with the markers of a merge conflict.
var ErrConflict = errors.New("a marker of a merge conflict")

// placeholders holds how each kind of file begins, and what to do about it.
var placeholders = map[string]string{
	"version https://git-lfs.github.com/spec/": "it is a Git LFS pointer: run `git lfs pull` (in GitHub Actions, " +
		"check out with `lfs: true`)",
	"/annex/objects/":  "it is a git-annex pointer: run `git annex get`",
	"\x00GITCRYPT\x00": "it is encrypted by git-crypt: run `git-crypt unlock`",
}

// markers leaves out "=======", which is also a heading's underline.
var markers = []string{"<<<<<<<", "|||||||", ">>>>>>>"}

// Check returns an error if the file is a placeholder or has a merge conflict.
// A file that cannot be read is left to the caller's own reading.
func Check(file io.Reader) error {
	r := bufio.NewReader(file)
	for number, continued := 0, false; ; {
		part, more, err := r.ReadLine()
		if err != nil {
			return nil //nolint:nilerr // See the comment on the function.
		}
		if !continued {
			number++
			if err := checkLine(bytes.TrimPrefix(part, []byte("\ufeff")), number); err != nil {
				return err
			}
		}
		continued = more
	}
}

func checkLine(line []byte, number int) error {
	if number == 1 {
		for start, advice := range placeholders {
			if bytes.HasPrefix(line, []byte(start)) {
				return errors.New(advice)
			}
		}
	}
	word, _, _ := bytes.Cut(line, []byte(" "))
	for _, marker := range markers {
		if string(word) == marker {
			return fmt.Errorf("line %d is %w", number, ErrConflict)
		}
	}
	return nil
}
