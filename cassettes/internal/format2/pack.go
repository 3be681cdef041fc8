package format2

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

const (
	// maxEntryBytes keeps an entry within what the reader takes, whatever its characters.
	maxEntryBytes = storage.MaxPunctuation / 3
	// eventWidth is the longest data that stays on its event's line.
	eventWidth = 200
)

// packer turns evidence into a document. It encodes strings in the order in which the
// reader expands them, since both take varying values in turn: about, texts, events.
type packer struct {
	sharer
	// compact is false when nothing may be stored as a repetition of something else.
	compact bool
	// finder is nil for a recording, which is not made twice.
	finder *varyingFinder
	values varyingValues
	// heads are as they are stored, wholeHeads without Like, and headsBy their names by content.
	heads, wholeHeads []head
	headsBy           map[string]string
	varyingHeaders    varyingHeaders
	// stored is less than the size of the file, and expanded at least what the reader will count.
	stored, expanded int64
}

// pack returns the document that stores evidence, without the seal.
func pack(ev *evidence.ProbeEvidence) *document {
	d, p := packAs(ev, true)
	// Half of the bound leaves room for a formatter that makes the file smaller.
	if p.expanded > expansionLimit(p.stored)/2 {
		d, _ = packAs(ev, false)
	}
	return d
}

func packAs(ev *evidence.ProbeEvidence, compact bool) (*document, *packer) {
	p := &packer{sharer: sharer{parts: map[string]*part{}, names: map[string]int{}}, compact: compact,
		values: varyingValues{}, headsBy: map[string]string{}, varyingHeaders: varyingHeaders{}}
	if !ev.Recorded {
		p.finder = newVaryingFinder(ev)
	}
	interactions, places := packInteractions(ev, p.varyingHeaders)
	for _, x := range interactions {
		p.stored += int64(len(x.Request.Body) + len(x.Response.Body))
	}
	events, follows := storedOrder(ev)
	drafts := p.drafts(events, places)

	b := body{Schema: schema, CapturedAt: ev.CapturedAt.UTC(), Commit: escape(ev.Commit), Order: packOrder(events),
		Times: packTimes(ev.Events)}
	b.About = mapStrings(packAbout(ev), p.string)
	for _, d := range p.texts {
		b.Texts = append(b.Texts, splitText(d.name, p.text(d, lineWidth))...)
	}
	for i, e := range events {
		b.Events = append(b.Events, p.event(e, drafts[i], follows[e.Seq]))
	}
	b.Heads, b.Varying = p.heads, p.values.pack(slices.Sorted(maps.Keys(p.values)))
	return &document{Version: cassette.CassetteFormatVersion, Evidence: b, Interactions: interactions}, p
}

// content returns an event's data, without its line feed if it is one line.
func content(e *evidence.Event) string {
	if at := strings.IndexByte(e.Data, '\n'); at > 0 && at == len(e.Data)-1 {
		return e.Data[:at]
	}
	return e.Data
}

// drafts decides which parts of each event's data are stored elsewhere.
func (p *packer) drafts(events []*evidence.Event, places map[int]*place) []draft {
	// The interactions come first, since what they hold need not be stored again.
	for _, inInteractions := range []bool{true, false} {
		for _, e := range events {
			if at := places[e.Seq]; p.compact && (at != nil) == inInteractions {
				p.count(e.Seq, content(e), at)
			}
		}
	}
	probe := ""
	return lists.Map(events, func(e *evidence.Event) draft {
		probe = cmp.Or(e.Probe, probe, "session")
		d := p.draft(content(e), probe, string(e.Kind))
		if at := places[e.Seq]; !p.compact && at != nil && d.raw != "" {
			d.spans = []span{{0, len(d.raw), at.placeholder(0, len(d.raw))}}
		}
		// Only an entry of texts can be continued in another.
		if d.ownBytes() > maxEntryBytes/4 {
			d.spans = []span{{0, len(d.raw), p.define(&part{}, probe+"."+string(e.Kind), d)}}
		}
		return d
	})
}

func (d draft) ownBytes() int {
	size := len(d.raw)
	for _, sp := range d.spans {
		size += len(sp.as) - (sp.end - sp.start)
	}
	return size
}

// splitText cuts a long text between lines into entries that the reader takes one by one.
func splitText(name, laidOut string) (entries []text) {
	for storage.Punctuation(laidOut) > maxEntryBytes {
		size, marks := 0, 0
		for l := range strings.Lines(laidOut) {
			if marks += storage.Punctuation(l); marks > maxEntryBytes && size > 0 {
				break
			}
			size += len(l)
		}
		entries = append(entries, text{name, strings.TrimSuffix(laidOut[:size], "\n")})
		name, laidOut = "", strings.TrimLeft(laidOut[size:], " ")
	}
	return append(entries, text{name, laidOut})
}

func (p *packer) event(e *evidence.Event, d draft, follows bool) event {
	kind := evidence.Kind(p.string(string(e.Kind)))
	stored := event{Probe: p.string(e.Probe), Step: p.string(e.Step), Irregular: e.Irregular}
	if follows {
		stored.Then = kind
	} else {
		stored.Kind, stored.Conn, stored.Ref = kind, e.Conn, e.Ref
	}
	switch {
	case e.HTTP == nil:
		stored.Marks = p.marks(e.Marks)
	case slices.ContainsFunc(e.Marks, func(m evidence.Mark) bool { return m.Place == "" }):
		stored.Head, stored.Marks = p.head(e.HTTP, nil), p.marks(e.Marks)
	default:
		stored.Head = p.head(e.HTTP, e.Marks)
	}
	if len(d.raw) < len(e.Data) {
		stored.Line = p.text(d, eventWidth)
	} else {
		stored.Data = p.text(d, eventWidth)
	}
	return stored
}

func (p *packer) marks(all []evidence.Mark) []mark {
	return lists.Map(all, func(m evidence.Mark) mark {
		p.expanded += markCost
		stored := mapStrings(packMark(m), p.string)
		if m.Session != nil && p.compact {
			stored.Session.Distinct = p.values.add("distinct", strconv.Itoa(m.Session.Distinct))
		}
		return stored
	})
}

func (p *packer) string(raw string) string { return p.account(raw, p.literal(raw)) }

func (p *packer) text(d draft, width int) string {
	return p.account(d.raw, layOut(replaceSpans(d.raw, d.spans, p.literal, written), width))
}

func (p *packer) account(raw, encoded string) string {
	p.stored += int64(len(encoded))
	p.expanded += int64(len(raw) + len(encoded) + stringCost)
	return encoded
}

// literal encodes bytes that are stored nowhere else.
func (p *packer) literal(raw string) string {
	if !p.compact {
		return escape(raw)
	}
	return replaceSpans(raw, paddingIn(raw), func(rest string) string {
		if p.finder == nil {
			return escape(rest)
		}
		return replaceSpans(rest, p.finder.find(rest), escape, func(sp span) string {
			return p.values.add(sp.as, rest[sp.start:sp.end])
		})
	}, written)
}
