package report

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxBehindOverview bounds the part of a report that waits in memory for the overview.
const maxBehindOverview = 32 << 20

// heldBack is the body of a report, which waits until its opening can be written. Once it is past
// its limit it waits no longer, and the opening comes last.
type heldBack struct {
	out   io.Writer
	limit int
	held  bytes.Buffer
}

func (h *heldBack) Write(text []byte) (int, error) {
	if h.held.Len()+len(text) <= h.limit {
		return h.held.Write(text)
	}
	if err := h.release(); err != nil {
		return 0, err
	}
	return h.out.Write(text)
}

func (h *heldBack) release() error {
	h.limit = 0
	_, err := h.held.WriteTo(h.out)
	return err
}

// overviewRow is what a report on several servers says of one at its top.
type overviewRow struct {
	Verdict Verdict
	Name    string
	// Tools and Size are empty for a server that never answered.
	Tools, Size string
	// Detail is the worst finding, or why there is no verdict.
	Headline, Detail string
	// Position counts from 0, in the order of the report.
	Position int
	harm     harm
	// isFleet is set for the row about what lies between the servers.
	isFleet bool
}

func (r overviewRow) worst() string { return strings.TrimSuffix(r.Headline+": "+r.Detail, ": ") }

// overview is a row for each server.
type overview []overviewRow

func (o *overview) add(s Server) {
	row := overviewRow{Verdict: s.Verdict, Name: s.name(), Headline: s.headline(), Position: len(*o), harm: noHarm,
		isFleet: s.Fleet != nil}
	if s.knowsCatalog() {
		row.Tools, row.Size = count(s.Catalog.Tools, "tool"), size(s.Catalog.ToolBytes)
	}
	if failures := failuresOf(s, false); s.Diagnosis != nil {
		row.Detail = shorten(s.Diagnosis.Reason, briefData)
	} else if len(failures) > 0 && (s.trouble() == "" || row.isFleet) {
		row.Detail = failures[0].heading()
		row.harm = failures[0].harm
	}
	*o = append(*o, row)
}

// worstFirst orders the servers by verdict, and then by their worst finding. The row for all of them is last.
func (o overview) worstFirst() overview {
	order := []Verdict{Fail, Unknown, Pass}
	return slices.SortedStableFunc(slices.Values(o), func(a, b overviewRow) int {
		switch {
		case a.isFleet:
			return 1
		case b.isFleet:
			return -1
		}
		return cmp.Or(slices.Index(order, a.Verdict)-slices.Index(order, b.Verdict), a.harm.compare(b.harm))
	})
}

// summary returns the verdict of the whole run, and a count of the servers by theirs.
func (o overview) summary() (Verdict, string) {
	counts, whole, servers, between := map[Verdict]int{}, Pass, 0, ""
	for _, row := range o {
		if row.Verdict != Pass && whole != Unknown {
			whole = row.Verdict
		}
		if !row.isFleet {
			counts[row.Verdict]++
			servers++
		} else if found, _, _ := strings.Cut(row.Headline, ";"); row.Detail != "" {
			between = "; between them, " + found
		}
	}
	var parts []string
	for _, v := range []Verdict{Fail, Unknown, Pass} {
		if counts[v] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[v], v))
		}
	}
	return whole, count(servers, "server") + ": " + strings.Join(parts, ", ") + between
}

// columnWidth is the room that a name gets in a column of names.
func columnWidth(name string) int { return min(nameWidth, utf8.RuneCountInString(Printable(name))) }
