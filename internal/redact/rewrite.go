package redact

import (
	"cmp"
	"encoding/json"
	"slices"
	"sort"
	"strings"

	"github.com/probetape/probetape/evidence"
)

type span struct{ start, end int }

func (s span) of(text string) string { return text[s.start:s.end] }
func (s span) length() int           { return s.end - s.start }

// edit is a span to remove, or one to shield.
type edit struct {
	span
	secret   *secret
	encoding string
	// encoded is the stand-in, where it is not written plainly.
	encoded string
	// quote goes around the stand-in where the span is a whole JSON value but not a string.
	quote   string
	session *evidence.SessionFacts
}

// rewrite applies edits to the text of one place. It returns all marks: the
// earlier ones, moved where they belong to this place, and then the new ones.
func rewrite(text, place string, edits []edit, marks []evidence.Mark) (string, []evidence.Mark) {
	if len(edits) == 0 {
		return text, marks
	}
	edits = merge(fitToJSON(text, unshielded(edits, place, marks)))
	var b strings.Builder
	b.Grow(len(text))
	added := make([]evidence.Mark, len(edits))
	done := 0
	for i, e := range edits {
		standIn, quote := cmp.Or(e.encoded, e.secret.standIn), e.quote
		b.WriteString(text[done:e.start])
		added[i] = evidence.Mark{
			Label: e.secret.label, Encoding: e.encoding, Place: place,
			Offset: b.Len() + len(quote), Length: len(standIn), Session: e.session,
		}
		b.WriteString(quote + standIn + quote)
		done = e.end
	}
	b.WriteString(text[done:])
	marks = slices.Clone(marks)
	for i, m := range marks {
		if m.Place == place {
			marks[i] = moved(m, edits, added)
		}
	}
	return b.String(), thinned(append(marks, added...))
}

// maxMarks keeps an event within what a cassette can hold.
const maxMarks = 10_000

// thinned keeps, past the limit, only the first mark of each label in each
// place, so that no kind of leak goes unseen.
func thinned(marks []evidence.Mark) []evidence.Mark {
	if len(marks) <= maxMarks {
		return marks
	}
	var kept []evidence.Mark
	seen := map[[2]string]bool{}
	for i, m := range marks {
		if kind := [2]string{m.Label, m.Place}; i < maxMarks || !seen[kind] {
			seen[kind], kept = true, append(kept, m)
		}
	}
	return kept
}

// moved follows an earlier mark through the edits. One whose stand-in was
// itself replaced points at the new stand-in.
func moved(m evidence.Mark, edits []edit, added []evidence.Mark) evidence.Mark {
	i := sort.Search(len(edits), func(i int) bool { return edits[i].start >= m.Offset+m.Length }) - 1
	switch {
	case i < 0:
	case edits[i].end > m.Offset:
		m.Offset, m.Length = added[i].Offset, added[i].Length
	default:
		m.Offset += added[i].Offset + added[i].Length - edits[i].end + len(edits[i].quote)
	}
	return m
}

func byPosition(a, b edit) int { return cmp.Or(a.start-b.start, b.end-a.end) }

// unshielded sorts the edits, and drops those that touch a canary or lie
// within an earlier stand-in.
func unshielded(edits []edit, place string, marks []evidence.Mark) []edit {
	var canaries, standIns []edit
	for _, e := range edits {
		if e.secret.rank == kept {
			canaries = append(canaries, e)
		}
	}
	for _, m := range marks {
		if m.Place == place {
			standIns = append(standIns, edit{span: span{m.Offset, m.Offset + m.Length}, secret: &secret{}})
		}
	}
	canaries, standIns = merge(canaries), merge(standIns)
	slices.SortStableFunc(edits, byPosition)
	return slices.DeleteFunc(edits, func(e edit) bool {
		_, onCanary := overlap(canaries, e.span)
		standIn, onStandIn := overlap(standIns, e.span)
		return e.length() == 0 || onCanary && e.secret.rank <= kept ||
			onStandIn && standIn.start <= e.start && e.end <= standIn.end
	})
}

func overlap(merged []edit, s span) (span, bool) {
	i := sort.Search(len(merged), func(i int) bool { return merged[i].end > s.start })
	if i == len(merged) || merged[i].start >= s.end {
		return span{}, false
	}
	return merged[i].span, true
}

// merge joins overlapping edits, so that no part of either value is left.
func merge(edits []edit) []edit {
	slices.SortStableFunc(edits, byPosition)
	var merged []edit
	for _, e := range edits {
		if len(merged) == 0 || merged[len(merged)-1].end <= e.start {
			merged = append(merged, e)
			continue
		}
		last := &merged[len(merged)-1]
		last.end = max(last.end, e.end)
		last.quote = cmp.Or(last.quote, e.quote)
		last.session = cmp.Or(last.session, e.session)
		if e.secret.rank > last.secret.rank {
			last.secret, last.encoding = e.secret, e.encoding
		}
	}
	return merged
}

// fitToJSON adjusts sorted edits so that none cuts an escape in two, and none
// leaves a bare word where a JSON value stood.
func fitToJSON(text string, edits []edit) []edit {
	body := strings.TrimLeft(text, " \t\r\n\ufeff")
	if !strings.HasPrefix(body, "{") && !strings.HasPrefix(body, "[") && !strings.Contains(text, "data:") {
		return edits
	}
	fitted := edits[:0]
	var at int
	var inString bool
	for _, e := range edits {
		for at < e.start {
			width := stepWidth(text, at)
			if at+width > e.start {
				e.start = at
				break
			}
			inString = inString != (text[at] == '"')
			at += width
		}
		end := e.start
		for end < e.end {
			end += stepWidth(text, end)
		}
		e.end = end
		if !inString && e.quote == "" {
			var bare bool
			if e.span, bare = bareValue(text, e.span); bare && e.secret.rank != given {
				continue // A number that equals a session id or a cookie is most likely a clock's.
			} else if bare {
				e.quote = `"`
			}
		}
		fitted = append(fitted, e)
	}
	return fitted
}

func stepWidth(text string, at int) int {
	if text[at] != '\\' {
		return 1
	}
	_, width := readBackslash(text, at)
	return max(width, 1)
}

var numberChars = newCharset(digitList + "+-.eE")

// maxNumber bounds the search for the ends of a number.
const maxNumber = 64

// bareValue widens a span outside any string to the JSON value that it is part of.
func bareValue(text string, s span) (span, bool) {
	wide := s
	if numberChars.all(s.of(text)) {
		for numberChars.at(text, wide.start-1) && wide.length() < maxNumber {
			wide.start--
		}
		for numberChars.at(text, wide.end) && wide.length() < maxNumber {
			wide.end++
		}
	}
	before := strings.TrimRight(text[:wide.start], " \t\r\n")
	if before == "" || !strings.ContainsAny(before[len(before)-1:], ":,[") || !json.Valid([]byte(wide.of(text))) {
		return s, false
	}
	return wide, true
}
