package format1

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

// JournalPreamble begins a file in which each further line is one part of a recording.
const JournalPreamble = "# A probetape recording that is not finished. probetape reads it as it is.\n"

// journalEntry is one line of a journal.
type journalEntry struct {
	Schema      int          `json:"Schema"`
	CapturedBy  string       `json:"CapturedBy,omitempty"`
	CapturedAt  time.Time    `json:"CapturedAt,omitzero"`
	Target      target       `json:"Target,omitzero"`
	Connections []connection `json:"Connections,omitempty"`
	// Events have their Data as a quoted Go string, since JSON would not keep invalid UTF-8.
	Events []event `json:"Events,omitempty"`
}

// AppendToJournal writes one part of a recording as one line.
func AppendToJournal(w io.Writer, part *evidence.ProbeEvidence) error {
	return json.NewEncoder(w).Encode(journalEntry{
		Schema: schema, CapturedBy: part.Version, CapturedAt: part.CapturedAt,
		Target: packTarget(part.Target), Connections: lists.Map(part.Connections, packConnection),
		Events: lists.Map(part.Events, func(e evidence.Event) event {
			e.Data = strconv.Quote(e.Data)
			return packEvent(e)
		}),
	})
}

// IsJournal reports whether a file begins as a journal does. It consumes nothing.
func IsJournal(r *bufio.Reader) bool {
	first := []byte(strings.TrimSpace(JournalPreamble))
	start, _ := r.Peek(len("\ufeff") + len(first)) // A shorter file is no journal.
	return bytes.HasPrefix(bytes.TrimPrefix(start, []byte("\ufeff")), first)
}

// ReadJournal reads a journal as an incomplete recording.
func ReadJournal(r *bufio.Reader) (*evidence.ProbeEvidence, error) {
	_, _ = r.ReadString('\n') // The next read meets any error again.
	whole, err := joinEntries(r)
	if err != nil {
		return nil, err
	}
	whole.Recorded, whole.Outcome, whole.Reason = true, evidence.Incomplete,
		"the recorder was killed, or is still running"
	ev, err := unpack(&document{Evidence: whole})
	if err != nil {
		return nil, fmt.Errorf("the recording is damaged: %w", err)
	}
	return ev, nil
}

func joinEntries(r io.Reader) (*body, error) {
	limited := &io.LimitedReader{R: r, N: storage.MaxFileBytes}
	entries, whole := json.NewDecoder(limited), &body{}
	for {
		var entry journalEntry
		switch err := entries.Decode(&entry); {
		case limited.N == 0 || len(whole.Events) > storage.MaxItems:
			return nil, fmt.Errorf("%w: it is larger than %d GiB or %d events", storage.ErrLimit,
				storage.MaxFileBytes>>30, storage.MaxItems)
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF): // The last entry may have been cut.
			return whole, nil
		case err != nil:
			return nil, fmt.Errorf("the recording is damaged: %w", err)
		case entry.Schema != schema:
			return nil, fmt.Errorf("the recording has schema %d, and this release reads %d", entry.Schema, schema)
		case whole.Schema == 0:
			whole.Schema, whole.CapturedBy, whole.CapturedAt = schema, entry.CapturedBy, entry.CapturedAt
		}
		if entry.Target.Transport != "" {
			whole.Target = entry.Target
		}
		whole.Connections = append(whole.Connections, entry.Connections...)
		for _, e := range entry.Events {
			var err error
			if e.Data, err = strconv.Unquote(e.Data); err != nil {
				return nil, fmt.Errorf("the recording is damaged: the data of event %d is not quoted", e.Seq)
			}
			whole.Events = append(whole.Events, e)
		}
	}
}
