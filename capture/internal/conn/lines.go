package conn

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/probetape/probetape/evidence"
)

// What is kept of one process's stderr: its beginning, and its last lines.
const (
	stderrHeadLines = 2000
	stderrHeadBytes = 1 << 20
	stderrTailLines = 20
	stderrLineBytes = 256 << 10
)

// ReadLine returns the next line with its line end. Of a line past the limit
// it returns nothing, since half a secret could not be redacted.
func ReadLine(r *bufio.Reader, limit int) (string, error) {
	var line strings.Builder
	for {
		part, err := r.ReadSlice('\n')
		if line.Len()+len(part) > limit {
			if len(part) > 0 && err == nil {
				_ = r.UnreadByte() // The caller may want to skip to the line's end.
			}
			return "", bufio.ErrTooLong
		}
		line.Write(part)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line.String(), err
		}
	}
}

// LogStderr reads stderr to its end and logs a bounded part of it.
func LogStderr(stderr io.Reader, record func(kind evidence.Kind, data string)) {
	r := bufio.NewReaderSize(stderr, 64<<10)
	var tail []string
	lines, bytes, dropped := 0, 0, 0
	for err := error(nil); err == nil; {
		var line string
		if line, err = ReadLine(r, stderrLineBytes); errors.Is(err, bufio.ErrTooLong) {
			dropped++
			for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
				_, err = r.ReadSlice('\n')
			}
		}
		switch lines, bytes = lines+1, bytes+len(line); {
		case line == "":
		case lines <= stderrHeadLines && bytes <= stderrHeadBytes:
			record(evidence.Stderr, line)
		case len(tail) < stderrTailLines:
			tail = append(tail, line)
		default:
			tail, dropped = append(tail[1:], line), dropped+1
		}
	}
	if dropped > 0 {
		record(evidence.Limit, fmt.Sprintf("%d lines of stderr were not kept: the limit is the first %d lines or %d "+
			"MiB, and the last %d lines, of %d KiB each",
			dropped, stderrHeadLines, stderrHeadBytes>>20, stderrTailLines, stderrLineBytes>>10))
	}
	for _, line := range tail {
		record(evidence.Stderr, line)
	}
}
