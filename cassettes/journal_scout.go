package cassettes

import (
	"os"
	"slices"
	"time"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// scoutLead is how long before its session a scout may have begun.
	scoutLead = 3 * time.Minute
	// maxScoutBytes spares the loading of earlier recordings that are whole sessions.
	maxScoutBytes = 1 << 20
)

// scoutOf returns the recording at a path if it is a session's scout: a process
// that the client started only to ask server/discover, as the TypeScript SDK
// does. Without it, a replay could not tell that client which era to speak.
func scoutOf(ev *evidence.ProbeEvidence, path string) *evidence.ProbeEvidence {
	if info, err := os.Stat(path); err != nil || info.Size() > maxScoutBytes || ev.Target.Transport != evidence.Stdio {
		return nil
	}
	scout, err := Load(path)
	if err != nil || !scout.Recorded || len(scout.Connections) != 1 || !slices.Equal(scout.Target.Command, ev.Target.Command) {
		return nil
	}
	lead := ev.CapturedAt.Sub(scout.CapturedAt)
	if lead < 0 || lead > scoutLead || !slices.Equal(slices.Compact(methodsSent(scout)), []string{"server/discover"}) || slices.Contains(methodsSent(ev), "server/discover") {
		return nil
	}
	return scout
}

func methodsSent(ev *evidence.ProbeEvidence) (methods []string) {
	for _, e := range ev.Events {
		if e.Kind == evidence.Send {
			methods = append(methods, wire.JSON(e.Data).Get("method").Str())
		}
	}
	return methods
}

// prepend makes a scout the first connection of its session.
func prepend(scout, ev *evidence.ProbeEvidence) {
	last, conn := scout.Events[len(scout.Events)-1], scout.Connections[0].ID
	lead := max(ev.CapturedAt.Sub(scout.CapturedAt), last.At)
	ev.CapturedAt = scout.CapturedAt
	ev.Connections = slices.Concat(scout.Connections, lists.Map(ev.Connections, func(c evidence.Connection) evidence.Connection {
		c.ID += conn
		return c
	}))
	ev.Events = slices.Concat(scout.Events, lists.Map(ev.Events, func(e evidence.Event) evidence.Event {
		e.Seq, e.Conn, e.At = e.Seq+last.Seq, e.Conn+conn, e.At+lead
		return e
	}))
}
