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
		wrongScheme, wrongPath, stdout, errorText, silence, unexplainedBody,
	}
	ofIncomplete = []explanation{lostSessions, expiredCredential, rateLimit, gateway, cutStream, slowAnswer}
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
	for _, c := range slices.Backward(t.Conns) {
		var own []string
		for _, e := range c.Events {
			if e.Kind == evidence.Stderr {
				own = append(own, strings.TrimRight(e.Data, "\r\n"))
			}
		}
		own = own[max(0, len(own)-stderrLines):]
		if len(own) > 0 && c.Ending.Close == nil {
			return own
		}
		if lines == nil {
			lines = own
		}
	}
	return lines
}

// mentions reports whether a text has one of the phrases, which are in lower case.
func mentions(text string, phrases ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}
