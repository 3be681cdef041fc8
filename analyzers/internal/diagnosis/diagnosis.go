// Package diagnosis names the likely cause of a capture that is not complete, and its remedy.
package diagnosis

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

// stderrLines is how many of a server's last lines a diagnosis quotes.
const stderrLines = 20

// explanation returns the hint for one kind of cause, or "" if the traffic does not show it.
type explanation func(*view.Traffic) string

// The more that a sign proves, the earlier it stands.
var (
	ofUnreachable = []explanation{
		lostSessions, rateLimit, clientCertificate, serverCertificate, gateway, eventStream, redirect, refusal,
		wrongScheme, wrongPath, stdout, errorText, wrongPort, silence, unexplainedBody,
	}
	ofIncomplete = []explanation{
		lostSessions, lockedCatalog, expiredCredential, rateLimit, blocked, gateway, cutStream, slowAnswer,
	}
)

// Hint returns the likely remedy, or "" where the evidence suggests none.
func Hint(t *view.Traffic) string {
	explanations := ofIncomplete
	if t.Evidence.Outcome == evidence.Unreachable {
		explanations = ofUnreachable
	}
	for _, explain := range explanations {
		if hint := explain(t); hint != "" {
			return hint
		}
	}
	return ""
}

// FinalStderr returns the stderr of the latest process that ended unasked, or
// else of the latest that wrote any.
func FinalStderr(t *view.Traffic) (lines []string) {
	if t.Evidence.Target.Transport != evidence.Stdio {
		return lastStderr(t.Events(evidence.Stderr)) // That of an HTTP server which the run started.
	}
	for _, c := range slices.Backward(t.Conns) {
		own := lastStderr(c.Events)
		if len(own) > 0 && c.Ending.Close == nil {
			return own
		}
		if lines == nil {
			lines = own
		}
	}
	return lines
}

func lastStderr(events []*evidence.Event) (lines []string) {
	for _, e := range events {
		if e.Kind == evidence.Stderr {
			lines = append(lines, strings.TrimRight(e.Data, "\r\n"))
		}
	}
	return lines[max(0, len(lines)-stderrLines):]
}

// mentions reports whether a text has one of the phrases, which are in lower case.
func mentions(text string, phrases ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}
