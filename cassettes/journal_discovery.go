package cassettes

import (
	"os"
	"slices"
	"time"

	"github.com/probetape/probetape/cassettes/internal/join"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// maxDiscoveryAge is how long before its session a discovery run may have begun.
	maxDiscoveryAge = 3 * time.Minute
	// maxDiscoveryBytes avoids loading earlier recordings that are whole sessions.
	maxDiscoveryBytes = 1 << 20
)

// discoveryRunOf returns the recording at a path if it is a session's discovery run: a process
// that the client started only to ask server/discover, as the TypeScript SDK
// does. Without it, a replay could not tell that client which era to speak.
func discoveryRunOf(ev *evidence.ProbeEvidence, path string) *evidence.ProbeEvidence {
	if info, err := os.Stat(path); err != nil || info.Size() > maxDiscoveryBytes ||
		ev.Target.Transport != evidence.Stdio {
		return nil
	}
	discoveryRun, err := Load(path)
	if err != nil || !discoveryRun.Recorded || len(discoveryRun.Connections) != 1 ||
		!slices.Equal(discoveryRun.Target.Command, ev.Target.Command) {
		return nil
	}
	age := ev.CapturedAt.Sub(discoveryRun.CapturedAt)
	if age < 0 || age > maxDiscoveryAge || !slices.Equal(slices.Compact(methodsSent(discoveryRun)),
		[]string{"server/discover"}) || slices.Contains(methodsSent(ev), "server/discover") {
		return nil
	}
	return discoveryRun
}

func methodsSent(ev *evidence.ProbeEvidence) (methods []string) {
	for _, e := range ev.Events {
		if e.Kind == evidence.Send {
			methods = append(methods, wire.JSON(e.Data).Get("method").Str())
		}
	}
	return methods
}

// prepend makes a discovery run the first connection of its session.
func prepend(discoveryRun, ev *evidence.ProbeEvidence) {
	ev.Connections, ev.Events = join.Logs(discoveryRun, ev)
	ev.CapturedAt = discoveryRun.CapturedAt
}
