package diff

import (
	"slices"
	"strings"

	linediff "github.com/rogpeppe/go-internal/diff"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// text tells of a change in something that a model or a user reads and trusts.
func (c *Comparison) text(subject string, old, now wire.Value) {
	if before, after := prose(old), prose(now); before != after {
		c.Changes = append(c.Changes, textChange(subject, before, after))
	}
}

func textChange(subject, before, after string) Change {
	summary := "changed"
	if before == "" {
		summary = "added"
	} else if after == "" {
		summary = "removed"
	}
	return Change{Impact: Review, Subject: subject, Summary: summary, Old: before, New: after}
}

// prose gives a string as it is, and an object with one member to a line.
func prose(v wire.Value) string {
	switch v.Kind() {
	case wire.Missing, wire.Null:
		return ""
	case wire.String:
		return v.Str()
	case wire.Object:
		var lines []string
		for _, m := range differing(v, wire.Value{}) {
			lines = append(lines, wire.Encode(m.key)+": "+canonical(m.old, slices.Contains(sets, m.key)))
		}
		return strings.Join(lines, "\n")
	default:
		return unordered(v)
	}
}

// longLine is the length past which a line is compared sentence by sentence.
const longLine = 200

// Lines returns the lines that differ between two texts, with a few around
// them. Each begins with "-", "+" or a space; "@@" stands for what is left out.
func Lines(old, now string) []string {
	unified := strings.Split(string(linediff.Diff("old", byLine(old), "new", byLine(now))), "\n")
	// The header has three lines, and one more opens the first hunk.
	const header = 4
	if len(unified) <= header {
		return nil
	}
	lines := unified[header : len(unified)-1]
	for i, line := range lines {
		if strings.HasPrefix(line, "@@") {
			lines[i] = "@@"
		}
	}
	return lines
}

func byLine(text string) []byte {
	if text == "" {
		return nil
	}
	var out []byte
	for line := range strings.SplitSeq(text, "\n") {
		if len(line) > longLine {
			line = strings.ReplaceAll(line, ". ", ". \n")
		}
		out = append(append(out, line...), '\n')
	}
	return out
}
