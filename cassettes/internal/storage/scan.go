package storage

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
)

// Limits of a cassette. Escapes can make the largest capture four times as long.
const (
	MaxFileBytes = 1 << 30
	MaxItems     = 500_000
)

// BatchBytes is about how much YAML is encoded or decoded at a time. The
// library needs many times a text's size.
const BatchBytes = 32 << 10

// ErrLimit is in the error for a cassette that is too large in some way.
var ErrLimit = errors.New("the cassette is past a limit")

var errRead = errors.New("read the cassette")

// scanner cuts the long lists out of a cassette by their indentation, and
// decodes them a few items at a time. It reads on after an error, so that the
// first cause can be named.
type scanner struct {
	// What the lines show, whether or not they decode.
	lines, schema              int
	ours, interactions, sealed bool

	lists map[string]List
	size  int64
	work  Pipeline
	err   error

	rest        piece // all but the items of the lists
	batch       piece
	list        string // the key of the list being read, or empty
	itemIndent  int    // -1 before the list's first item
	inEvidence  bool
	childIndent int // of the keys under evidence, and 0 before the first
}

// piece is some of the file's text, and the number of its first line.
type piece struct {
	text []byte
	line int
}

func (s *scanner) scan(r io.Reader) error {
	limited := &io.LimitedReader{R: r, N: MaxFileBytes + 1}
	lines := bufio.NewScanner(limited)
	lines.Buffer(make([]byte, 64<<10), MaxFileBytes+2)
	for s.rest.line = 1; lines.Scan() && !errors.Is(s.err, ErrLimit); {
		line := lines.Bytes()
		if s.lines++; s.lines == 1 {
			line = bytes.TrimPrefix(line, []byte("\ufeff"))
			s.ours = string(line)+"\n" == Preamble
		}
		s.take(line)
	}
	switch {
	case limited.N == 0:
		return fmt.Errorf("%w: it is larger than %d GiB", ErrLimit, MaxFileBytes>>30)
	case lines.Err() != nil:
		return fmt.Errorf("%w: %w", errRead, lines.Err())
	}
	s.flush()
	s.size = MaxFileBytes + 1 - limited.N
	return cmp.Or(s.work.Wait(), s.err)
}

func (s *scanner) take(line []byte) {
	content := bytes.TrimLeft(line, " ")
	indent := len(line) - len(content)
	blank := len(content) == 0 || content[0] == '#'
	if s.list != "" {
		isItem := bytes.HasPrefix(content, []byte("- ")) || string(content) == "-"
		if isItem && s.itemIndent < 0 {
			s.itemIndent = indent
		}
		if isItem && indent == s.itemIndent && len(s.batch.text) >= BatchBytes {
			s.flush()
		}
		if blank || s.itemIndent >= 0 && (indent > s.itemIndent || isItem && indent == s.itemIndent) {
			if s.batch.text == nil {
				s.batch.text = make([]byte, 0, BatchBytes+BatchBytes/4)
			}
			s.batch.text, s.batch.line = append(append(s.batch.text, line...), '\n'), cmp.Or(s.batch.line, s.lines)
			return
		}
		s.flush()
		s.list = ""
	}
	if !blank {
		s.key(indent, content)
	}
	if s.list == "" {
		s.rest.text = append(append(s.rest.text, line...), '\n')
	}
}

// key notes a line outside the lists, which may begin one.
func (s *scanner) key(indent int, content []byte) {
	name, value, _ := bytes.Cut(content, []byte(":"))
	value, _, _ = bytes.Cut(value, []byte(" #"))
	value = bytes.TrimSpace(value)
	if indent == 0 {
		s.inEvidence = string(name) == "evidence"
	} else if s.inEvidence {
		s.childIndent = cmp.Or(s.childIndent, indent)
	}
	child := s.inEvidence && indent > 0 && indent == s.childIndent
	switch key := string(name); {
	case indent == 0 && key == "interactions", child && s.lists[key] != nil:
		if s.interactions = s.interactions || indent == 0; len(value) == 0 {
			s.list, s.itemIndent = key, -1
		}
	case child && key == "schema":
		s.schema, _ = strconv.Atoi(string(value))
		s.ours = true
	case bytes.HasPrefix(content, []byte("<<<<<<< ")):
		s.err = cmp.Or(s.err,
			fmt.Errorf("line %d begins a merge conflict: take one side whole, or capture again", s.lines))
	case key == "seal":
		s.sealed = len(value) >= len("sha256:")+64
	}
}

func (s *scanner) flush() {
	batch := s.batch
	s.batch = piece{}
	if s.err != nil || s.itemIndent < 0 || len(batch.text) == 0 {
		return
	}
	s.err = s.work.Add(len(batch.text), s.lists[s.list](batch))
}

// List takes the items of one long list.
type List func(batch piece) Task

// Into returns the List that appends to a slice.
func Into[T any](all *[]T) List { return func(batch piece) Task { return decodeOnto(batch, all) } }

func decodeOnto[T any](batch piece, all *[]T) Task {
	return func() func() error {
		var items []T
		err := decode(batch, &items)
		return func() error {
			if *all = append(*all, items...); len(*all) > MaxItems {
				return fmt.Errorf("%w: it has more than %d events", ErrLimit, MaxItems)
			}
			return err
		}
	}
}
