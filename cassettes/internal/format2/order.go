package format2

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// storedOrder arranges the log so that races do not show: each send is followed by the events that
// belong to it and by its answer, and a capture's stderr comes last. follows holds the Seq of the events
// that belong to the send above them.
func storedOrder(ev *evidence.ProbeEvidence) (events []*evidence.Event, follows map[int]bool) {
	follows = map[int]bool{}
	var groups [][]*evidence.Event
	var stderr []*evidence.Event
	sends, asked := map[int]int{}, map[requestID]int{}
	for i := range ev.Events {
		e := &ev.Events[i]
		id := idOf(ev, e)
		switch at, sent := sends[e.Ref]; {
		case e.Kind == evidence.Send:
			if id != (requestID{}) {
				asked[id] = len(groups) + 1
			}
			sends[e.Seq], groups = len(groups), append(groups, []*evidence.Event{e})
		case sent && e.Kind != "" && e.Conn == groups[at][0].Conn:
			groups[at], follows[e.Seq] = append(groups[at], e), true
		case asked[id] > 0:
			groups[asked[id]-1] = append(groups[asked[id]-1], e)
		case e.Kind == evidence.Stderr && !ev.Recorded:
			stderr = append(stderr, e)
		default:
			groups = append(groups, []*evidence.Event{e})
		}
	}
	slices.SortStableFunc(stderr, func(a, b *evidence.Event) int { return cmp.Compare(a.Conn, b.Conn) })
	return append(slices.Concat(groups...), stderr...), follows
}

// requestID is the id of a request on one connection.
type requestID struct {
	conn int
	id   string
}

// maxRacing is the size of the longest line that is looked into for its id. Probes race only with short ones.
const maxRacing = 4 << 10

// idOf returns the id of a capture's request on stdio, or of the answer to one.
func idOf(ev *evidence.ProbeEvidence, e *evidence.Event) requestID {
	if ev.Recorded || ev.Target.Transport == evidence.HTTP || len(e.Data) > maxRacing {
		return requestID{}
	}
	m := wire.ReadMessage(wire.JSON(e.Data))
	if e.Kind == evidence.Send && m.IsRequest() || e.Kind == evidence.Receive && m.IsResponse() {
		return requestID{e.Conn, m.ID.Raw()}
	}
	return requestID{}
}

// packOrder writes the numbers of some events, with FIRST..LAST for those in a row.
func packOrder(events []*evidence.Event) string {
	var words []string
	for first, last := 0, 0; last < len(events); last++ {
		if last+1 < len(events) && events[last+1].Seq == events[last].Seq+1 {
			continue
		}
		word := strconv.Itoa(events[first].Seq)
		if last > first {
			word += ".." + strconv.Itoa(events[last].Seq)
		}
		words, first = append(words, word), last+1
	}
	return strings.Join(words, " ")
}

func unpackOrder(order string, events int) ([]int, error) {
	errOrder := errors.New("its order does not give each event one number")
	seqs := make([]int, 0, events)
	for word := range strings.FieldsSeq(order) {
		from, to, _ := strings.Cut(word, "..")
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(cmp.Or(to, from))
		if firstErr != nil || lastErr != nil || first < 1 || last < first || last-first >= events-len(seqs) {
			return nil, errOrder
		}
		for i := range last - first + 1 {
			seqs = append(seqs, first+i)
		}
	}
	if len(seqs) != events {
		return nil, errOrder
	}
	return seqs, nil
}

// packTimes writes the exact milliseconds from each event to the next.
func packTimes(events []evidence.Event) string {
	words, before := make([]string, len(events)), time.Duration(0)
	for i, e := range events {
		sign, size := "", uint64(e.At-before)
		if e.At-before < 0 {
			sign, size = "-", -size
		}
		word := fmt.Sprintf("%s%d.%06d", sign, size/1e6, size%1e6)
		words[i], before = strings.TrimSuffix(strings.TrimRight(word, "0"), "."), e.At
	}
	return strings.Join(words, " ")
}

func unpackTimes(times string, events []evidence.Event) error {
	errTimes := errors.New("its times do not give each event one time")
	done, at := 0, time.Duration(0)
	for word := range strings.FieldsSeq(times) {
		// In nanoseconds the parser is exact, which it is not for fractions.
		whole, fraction, _ := strings.Cut(word, ".")
		step, err := strconv.ParseInt(whole+fraction+"000000"[min(len(fraction), 6):], 10, 64)
		if err != nil || len(fraction) > 6 || done == len(events) {
			return errTimes
		}
		at += time.Duration(step)
		events[done].At, done = at, done+1
	}
	if done != len(events) {
		return errTimes
	}
	return nil
}
