package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

const (
	// Limits of a timeline, past which only the exchanges that findings cite are added.
	timelineRows, timelineBytes = 3000, 8 << 20
	// eventBytes is how much a timeline shows of an event's beginning. What findings mark is shown too.
	eventBytes = 32 << 10
)

var arrows = map[evidence.Kind]string{
	evidence.Send: "→", evidence.Close: "→", evidence.Kill: "→",
	evidence.Receive: "←", evidence.Response: "←", evidence.Stderr: "←", evidence.End: "←", evidence.Exit: "←",
	evidence.Hit: "←",
}

type htmlTimeline struct {
	Rows []*htmlRow
	// Methods are those that a reader can filter by.
	Methods []string
	// LeftOut counts the events that there is no room for.
	LeftOut int
}

// htmlRow is one exchange, or one event that belongs to none.
type htmlRow struct {
	Seq, Conn int
	// Arrow shows which side began it, if one did.
	Arrow string
	// Method is that of JSON-RPC, else that of HTTP, else the kind of event. Name is what it asks for.
	Method, Name             string
	Probe, Outcome, Duration string
	// Findings are those that cite it.
	Findings []*htmlFinding
	Events   []htmlEvent

	members []*evidence.Event
}

type htmlEvent struct {
	Seq                int
	Arrow, Kind, Facts string
	// Pointer leads to the marked part of a proof, and MarkAt is its offset.
	Pointer    string
	MarkAt     int
	Head, Body []piece
	// Folded is set on a long message that would stand between a reader and the marked one.
	Folded bool
}

// show prepares some parts of a message for the page.
func (m message) show(parts, marks []span, findings []*htmlFinding) htmlEvent {
	var head excerptWriter
	for i, line := range m.head {
		kind := ordinary
		if slices.ContainsFunc(findings, func(f *htmlFinding) bool { return m.namesHeadLine(f.Finding, line) }) {
			kind = marked
		}
		head.write(ordinary, strings.Repeat("\n", min(i, 1)))
		head.write(kind, shorten(line, eventBytes))
	}
	e := m.event
	return htmlEvent{Seq: e.Seq, Arrow: arrows[e.Kind], Kind: string(e.Kind), Facts: eventFacts(*e),
		Head: head.flush(), Body: excerpt(m.text, m.json.Exists(), parts, marks)}
}

func piecesSize(pieces []piece) (bytes int) {
	for _, p := range pieces {
		bytes += len(p.Text)
	}
	return bytes
}

func (h *htmlServer) addTimeline(traffic *view.Traffic) {
	t, bytes := &h.Timeline, 0
	for _, row := range rowsOf(traffic) {
		seen := map[*htmlFinding]bool{}
		for _, e := range row.members {
			for _, f := range h.cited[e.Seq] {
				if !seen[f] {
					seen[f], row.Findings = true, append(row.Findings, f)
				}
			}
		}
		for _, e := range row.members {
			needed := h.cited[e.Seq] != nil || e.Seq == row.Seq && row.Findings != nil
			if !needed && (len(t.Rows) >= timelineRows || bytes >= timelineBytes) {
				t.LeftOut++
				continue
			}
			shown := h.timelineEvent(e)
			row.Events, bytes = append(row.Events, shown), bytes+piecesSize(shown.Head)+piecesSize(shown.Body)+100
		}
		if len(row.Events) > 0 {
			t.Rows, t.Methods = append(t.Rows, row), append(t.Methods, row.Method)
		}
	}
	t.Methods = slices.Compact(slices.Sorted(slices.Values(t.Methods)))
}

func (h *htmlServer) timelineEvent(e *evidence.Event) htmlEvent {
	parts, marks := []span{{0, eventBytes}}, []span{}
	for _, f := range h.cited[e.Seq] {
		if mark, found := f.marks[e.Seq]; found {
			parts, marks = append(parts, mark.surroundings()), append(marks, mark)
		}
	}
	return h.message(e).show(parts, marks, h.cited[e.Seq])
}

// rowsOf puts each event with the send that it answers or belongs to.
func rowsOf(traffic *view.Traffic) (rows []*htmlRow) {
	bySeq := map[int]*htmlRow{}
	for _, x := range traffic.Exchanges {
		if bySeq[x.Seq] == nil {
			bySeq[x.Seq] = exchangeRow(x)
		}
		for _, answer := range x.Answers {
			bySeq[answer.Seq] = bySeq[x.Seq]
		}
	}
	methods := map[int]string{}
	for _, m := range traffic.Messages {
		methods[m.Seq] = m.Method
	}
	for i := range traffic.Evidence.Events {
		e := &traffic.Evidence.Events[i]
		row := cmp.Or(bySeq[e.Seq], bySeq[e.Ref])
		if row == nil {
			row = &htmlRow{Seq: e.Seq, Conn: e.Conn, Arrow: cmp.Or(arrows[e.Kind], "·"), Probe: e.Probe,
				Method:  shorten(cmp.Or(methods[e.Seq], string(e.Kind)), briefData),
				Outcome: shorten(strings.TrimSpace(e.Data), briefData)}
			bySeq[e.Seq] = row
		}
		if row.members = append(row.members, e); len(row.members) == 1 {
			rows = append(rows, row)
		}
	}
	return rows
}

func exchangeRow(x *view.Exchange) *htmlRow {
	params := x.Request.Params
	row := &htmlRow{
		Seq: x.Seq, Conn: x.Conn.ID, Arrow: arrows[evidence.Send],
		Method:  shorten(cmp.Or(x.Method, x.HTTP.Method, "send"), briefData),
		Name:    shorten(params.Get("name").Str()+params.Get("uri").Str(), briefData),
		Probe:   strings.TrimSpace(string(x.Probe) + " " + x.Step),
		Outcome: shorten(strings.TrimSpace(x.Send.Data), briefData),
	}
	if x.Request.IsRequest() || x.Answered() || x.HTTP.Status != 0 {
		row.Outcome = x.Outcome()
	}
	end := cmp.Or(x.HTTP.Response, x.Timeout)
	if x.Answered() {
		end = x.Answers[0].Frame.Event
	}
	if end != nil {
		row.Duration = duration(end.At - x.Send.At)
	}
	return row
}

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", float64(d)/float64(time.Millisecond))
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}
