package format2

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// opening matches the lines up to the schema, with any comments and blank lines among them.
var opening = sync.OnceValue(func() *regexp.Regexp {
	const blank = `(?:[ \t]*(?:#.*|---|version:.*)?\r?\n)*`
	return regexp.MustCompile(`\A\x{feff}?` + blank + `evidence:` + blank + ` +schema: +2\b`)
})

// Is reports whether a file begins as one of this format does. It consumes nothing.
func Is(r *bufio.Reader) bool {
	start, _ := r.Peek(r.Size()) // A file may be shorter.
	return opening().Match(start)
}

// Read reads a sealed cassette. It refuses one that was cut short or edited.
func Read(r io.Reader) (*evidence.ProbeEvidence, error) {
	d, size, err := scan(r)
	switch {
	case err != nil:
		return nil, err
	case d.Version != cassette.CassetteFormatVersion || d.Evidence.Schema != schema:
		return nil, storage.ErrNumbers
	}
	seal := make(chan string, 1)
	go func() { seal <- d.seal() }()
	ev, err := unpack(d, size)
	if <-seal != d.Seal {
		return nil, storage.ErrEdited
	}
	if err != nil && !errors.Is(err, storage.ErrLimit) {
		err = fmt.Errorf("the cassette is damaged: %w", err)
	}
	return ev, err
}

func scan(r io.Reader) (d *document, size int64, err error) {
	d, listed := &document{}, &document{}
	b := &listed.Evidence
	size, err = storage.Read(r, map[string]storage.List{
		"interactions": storage.Into(&listed.Interactions), "texts": storage.Into(&b.Texts),
		"heads": storage.Into(&b.Heads), "events": storage.Into(&b.Events), "varying": storage.Into(&b.Varying),
	}, d)
	// A formatter may have put a list on one line, which is then read with the rest.
	e := &d.Evidence
	d.Interactions = append(listed.Interactions, d.Interactions...)
	e.Texts, e.Heads = append(b.Texts, e.Texts...), append(b.Heads, e.Heads...)
	e.Events, e.Varying = append(b.Events, e.Events...), append(b.Varying, e.Varying...)
	return d, size, err
}

// unpack is the reverse of pack. Anyone can compute a seal, so it checks every reference.
func unpack(d *document, fileBytes int64) (*evidence.ProbeEvidence, error) {
	b := &d.Evidence
	x := &expander{texts: map[string]string{}, interactions: d.Interactions, left: expansionLimit(fileBytes)}
	commit := x.string(b.Commit)
	x.values = x.varying(b.Varying)
	ev := unpackAbout(mapStrings(b.About, x.string))
	ev.CapturedAt, ev.Commit, ev.Seal = b.CapturedAt, commit, d.Seal
	x.define(b.Texts)
	seqs, err := unpackOrder(b.Order, len(b.Events))
	if err != nil {
		return nil, err
	}
	if ev.Events = x.events(b, seqs); x.err != nil {
		return nil, x.err
	}
	slices.SortFunc(ev.Events, func(a, b evidence.Event) int { return cmp.Compare(a.Seq, b.Seq) })
	check, err := storage.NewChecker(ev)
	if err := cmp.Or(err, unpackTimes(b.Times, ev.Events)); err != nil {
		return nil, err
	}
	for _, e := range ev.Events {
		if err := cmp.Or(check.Next(e), storage.CheckMarks(e)); err != nil {
			return nil, fmt.Errorf("event %d %w", e.Seq, err)
		}
	}
	return ev, nil
}

func (x *expander) varying(entries []varying) varyingValues {
	values := varyingValues{}
	for _, entry := range entries {
		for _, kind := range slices.Sorted(maps.Keys(entry)) {
			for _, item := range entry[kind] {
				count, value, _ := cutCount(item)
				values[kind] = append(values[kind], repeatedValue{count, x.string(value)})
			}
		}
	}
	return values
}

// define expands the texts in order, so that none can refer to itself or a later one.
func (x *expander) define(entries []text) {
	var pieces []string
	for i, entry := range entries {
		pieces = append(pieces, x.string(entry.Text))
		if i+1 < len(entries) && entries[i+1].Name == "" {
			continue
		}
		name := entries[i+1-len(pieces)].Name
		if _, taken := x.texts[name]; taken || name == "" {
			x.fail("the name %s of a text is empty or is used twice", wire.Quote(name))
		}
		x.texts[name], pieces = strings.Join(pieces, ""), nil
	}
}

func (x *expander) events(b *body, seqs []int) []evidence.Event {
	heads := x.heads(b.Heads)
	events, send := slices.Grow([]evidence.Event(nil), len(b.Events)), evidence.Event{}
	for i, s := range b.Events {
		e := evidence.Event{Seq: seqs[i], Kind: evidence.Kind(x.string(string(cmp.Or(s.Then, s.Kind)))), Conn: s.Conn,
			Ref: s.Ref, Probe: x.string(s.Probe), Step: x.string(s.Step), Irregular: s.Irregular}
		if s.Then != "" {
			e.Ref, e.Conn = send.Seq, send.Conn
		}
		if h, found := heads[s.Head]; found && s.Head != "" {
			e.HTTP, e.Marks = x.head(h), x.marks(h.Marks)
		} else if s.Head != "" {
			x.fail("event %d refers to the head %s, which is not there", e.Seq, wire.Quote(s.Head))
		}
		if e.Marks = append(e.Marks, x.marks(s.Marks)...); s.Line != "" {
			e.Data = x.string(s.Line) + "\n"
		} else {
			e.Data = x.string(s.Data)
		}
		if e.Kind == evidence.Send {
			send = e
		}
		if events = append(events, e); x.err != nil {
			break
		}
	}
	return events
}

func (x *expander) marks(stored []mark) []evidence.Mark {
	if len(stored) == 0 || !x.spend(int64(len(stored))*markCost) {
		return nil
	}
	return lists.Map(mapStrings(stored, x.string), unpackMark)
}
