package report

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
)

// briefData is how much of a message a transcript shows unless asked for all.
const briefData = 280

// Transcript writes some of a cassette's events for a person to read.
func Transcript(w io.Writer, ev *evidence.ProbeEvidence, events []evidence.Event, full bool, style Style) error {
	p := newPage(w, style)
	p.text(0, bold, ev.Target.URL+strings.Join(ev.Target.Command, " "))
	p.text(0, dim, fmt.Sprintf("%s · %s · captured %s · %s", ev.Target.Transport, ev.Outcome,
		ev.CapturedAt.Format(time.DateTime+" MST"), count(len(ev.Events), "event")))
	revisions := map[int]string{}
	for _, c := range ev.Connections {
		revisions[c.ID] = c.Revision
	}
	conn := 0
	for _, e := range events {
		if e.Conn != conn && e.Conn != 0 {
			conn = e.Conn
			p.line()
			p.text(0, bold, strings.TrimSpace(fmt.Sprintf("connection %d %s", conn, revisions[conn])))
		}
		p.event(0, e, full)
	}
	return p.out.Flush()
}

func (p page) event(indent int, e evidence.Event, full bool) {
	label, color := "· "+string(e.Kind), dim
	switch e.Kind {
	case evidence.Send:
		label, color = "→ send", blue
	case evidence.Receive, evidence.Response:
		label, color = "← "+string(e.Kind), green
	}
	p.line(strings.Repeat(" ", indent), fmt.Sprintf("%5d ", e.Seq), p.paint(color, label), " ",
		p.paint(dim, eventFacts(e)))

	indent += 8
	for _, line := range headLines(e.HTTP, full) {
		p.text(indent, dim, line)
	}
	data := strings.TrimRight(e.Data, "\n")
	if !full {
		data = shorten(data, briefData)
	}
	// A message is never wrapped, so that it can be copied and searched.
	for line := range strings.Lines(data) {
		p.line(strings.Repeat(" ", indent), Printable(strings.TrimSuffix(line, "\n")))
	}
}

// eventFacts says when an event happened, and what it is part of.
func eventFacts(e evidence.Event) string {
	facts := []string{e.At.String(), e.Probe, e.Step}
	if e.Irregular {
		facts = append(facts, "(irregular on purpose)")
	}
	if e.Ref != 0 {
		facts = append(facts, fmt.Sprintf("for %d", e.Ref))
	}
	return strings.Join(strings.Fields(strings.Join(facts, " ")), " ")
}

func headLines(h *evidence.HTTPHead, headers bool) []string {
	if h == nil {
		return nil
	}
	lines := []string{h.Method + " " + h.URL}
	if h.Status != 0 {
		lines[0] = fmt.Sprint("HTTP ", h.Status)
	}
	if h.Host != "" {
		lines = append(lines, "Host: "+h.Host)
	}
	for _, name := range slices.Sorted(maps.Keys(h.Header)) {
		if headers {
			lines = append(lines, name+": "+strings.Join(h.Header[name], ", "))
		}
	}
	return lines
}
