package message

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const byteOrderMark = "\ufeff"

// frames leaves out a last line that the client cut short by ending the process.
var frames = rule.Shared(func(t *view.Traffic) []*view.Frame {
	return slices.DeleteFunc(slices.Clone(t.Frames), func(f *view.Frame) bool {
		unfinished := f.Via == nil &&
			(!strings.HasSuffix(f.Event.Data, "\n") || f.Flaw == wire.Garbled && !strings.HasSuffix(f.Text, "}"))
		return unfinished && f.Conn.Ending.Kill != nil
	})
})

var stdoutNoise = &rule.Rule{
	ID:      "protocol/stdout-noise",
	Title:   "stdout carries MCP messages and nothing else",
	Problem: "stdout has text that is not an MCP message",
	Why: "A client parses every line of stdout as JSON-RPC. Some skip a line that is not, and others report an " +
		"error. Text without a newline also corrupts the next message.",
	Fix: "Write logs to stderr: use console.error instead of console.log, or print(..., file=sys.stderr). Check " +
		"libraries and wrapper scripts too.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"stdio-stdout-only-mcp"},
	Check: func(p *rule.Pass) {
		for _, f := range frames(p) {
			if f.Flaw != wire.Noise {
				p.OK(f)
				continue
			}
			found := rule.Finding{Subject: "stdout", Observed: "stdout has the text " + wire.Quote(f.Text),
				Expected: "JSON-RPC messages only"}
			switch closed := f.Conn.Ending.Close; {
			case f.Text == byteOrderMark:
				found.Observed = "a message on stdout begins with a byte order mark"
			case strings.TrimSpace(f.Text) == "":
				found.Severity, found.Observed = rule.Warning, "stdout has an empty line" // Nothing is lost with it.
			case closed != nil && f.Event.Seq > closed.Seq && !amidAnswers(f):
				found.Severity, found.Observed = rule.Info, "after stdin closed, "+found.Observed
			case provoked(f):
				found.Severity, found.Observed = rule.Info, "after an invalid message, "+found.Observed
			}
			p.Fail(f, found)
		}
	},
}

// amidAnswers reports whether the last answer was still to come, as it is for a
// client that pipes its requests in and closes stdin at once.
func amidAnswers(f *view.Frame) bool {
	all := f.Conn.Messages
	return len(all) > 0 && all[len(all)-1].To != nil && all[len(all)-1].Seq >= f.Event.Seq
}

var oneLine = &rule.Rule{
	ID:      "protocol/one-line-per-message",
	Title:   "Each message on stdout is one line",
	Problem: "A message on stdout is not exactly one line",
	Why: "A client splits stdout at each newline and parses the pieces, so it loses a message that is spread over " +
		"lines or shares one.",
	Fix:          "Serialize without indentation, and write each message and its newline in one call.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"stdio-one-line-per-message"},
	Check: func(p *rule.Pass) {
		var noisy *evidence.Event
		for _, f := range frames(p) {
			var observed string
			switch {
			case f.Flaw == wire.Noise:
				noisy = f.Event
				continue
			case f.Event == noisy:
				continue // The text before it is the cause.
			case f.Flaw == wire.Multiline:
				observed = "a message is spread over several lines: "
			case brokenByNewline(f):
				observed = "a message has a raw newline inside a string: "
			case f.Flaw == wire.SharedLine:
				observed = "a message shares its line with another: "
			case f.Flaw == wire.Sound && !strings.HasSuffix(f.Event.Data, "\n"):
				observed = "a message has no newline after it: "
			}
			if observed == "" {
				p.OK(f)
			} else {
				p.Fail(f, rule.Finding{Subject: "stdout", Observed: observed + wire.Quote(f.Text),
					Expected: "one message, then one newline"})
			}
		}
	},
}

// brokenByNewline reports whether a garbled frame on stdout would be JSON without its line ends.
func brokenByNewline(f *view.Frame) bool {
	return f.Flaw == wire.Garbled && f.Via == nil && strings.Contains(f.Text, "\n") &&
		wire.JSON(strings.NewReplacer("\r", "", "\n", "").Replace(f.Text)).Exists()
}
