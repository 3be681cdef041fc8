package message

import (
	"fmt"
	"math"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const logMessage = "notifications/message"

var logsAsAsked = &rule.Rule{
	ID:      "protocol/logs-as-asked",
	Title:   "Log messages come only as the client asked for them",
	Problem: "The server sends log messages that were not asked for",
	Why:     "Unwanted logs hide the ones that matter. A modern client has no request to attach such a message to.",
	Fix: "Drop messages below the level that was set. From 2026-07-28, log only while serving a " +
		"request whose _meta has " + spec.MetaLogLevel + ".",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"logging-level-threshold", "logging-only-on-request", "logging-own-stream-only"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("log message after a level was asked for")
		levels := map[*view.Conn]*wantedLevels{}
		for _, m := range p.Messages(logMessage) {
			if levels[m.Conn] == nil {
				levels[m.Conn] = &wantedLevels{unread: m.Conn.Exchanges, until: make([]int, len(spec.LogLevels)),
					set: -1}
			}
			floor, level := levels[m.Conn].floor(m), rank(m.Params.Get("level"))
			f := rule.Finding{Subject: logMessage, Expected: "logs only with a request that has " + spec.MetaLogLevel}
			if provoked(m.Frame) {
				f.Severity = rule.Info
			}
			switch via := m.Frame.Via; {
			case m.Revision.IsModern() &&
				(m.Params.Has("_meta", spec.MetaSubscription) || via != nil && via.Method == "subscriptions/listen"):
				f.Requirement, f.Observed = "logging-own-stream-only", "a log message came as part of a subscription"
				p.Fail(m, f)
			case m.Revision.IsModern() && floor < 0:
				f.Requirement, f.Observed = "logging-only-on-request",
					"a log message came, and no request that it could belong to has a log level"
				p.Fail(m, f)
			case floor >= 0 && level >= 0:
				f.Observed = fmt.Sprintf("a message of the level %s came after the client asked for %s",
					spec.LogLevels[level], spec.LogLevels[floor])
				f.Expected = spec.LogLevels[floor] + " or above"
				p.Expect(level >= floor, m, f)
			}
		}
	},
}

// rank returns the place of a level among spec.LogLevels, or -1.
func rank(level wire.Value) int { return slices.Index(spec.LogLevels, level.Str()) }

// wantedLevels follows what the client of one connection has asked for.
type wantedLevels struct {
	unread []*view.Exchange
	// until holds, for each level, the Seq up to which some request asks for it.
	until []int
	// set is the level of the latest logging/setLevel or -1, which holds from the Seq since.
	set, since int
}

// floor returns the lowest level that a log message may have, or -1 if none
// was asked for. Messages have to come in order.
func (w *wantedLevels) floor(m *view.Message) int {
	for ; len(w.unread) > 0 && w.unread[0].Seq < m.Seq; w.unread = w.unread[1:] {
		x := w.unread[0]
		if level, asked := levelOf(x); asked {
			w.until[level] = max(w.until[level], answeredAt(x))
		}
		if x.Method == "logging/setLevel" && !x.Refused() {
			w.set, w.since = rank(x.Request.Params.Get("level")), answeredAt(x)
		}
	}
	via := m.Frame.Via
	switch {
	case m.Revision.IsModern() && via != nil:
		if level, asked := levelOf(via); asked {
			return level
		}
	case m.Revision.IsModern():
		return slices.IndexFunc(w.until, func(seq int) bool { return seq >= m.Seq })
	// Over HTTP, a message on an older stream may have left before the level was set.
	case m.Seq > w.since && (via == nil || via.Seq > w.since) && !sessionless(m):
		return w.set
	}
	return -1
}

// levelOf takes a level that does not exist for the lowest.
func levelOf(x *view.Exchange) (level int, asked bool) {
	v := x.Request.Params.Get("_meta", spec.MetaLogLevel)
	return max(0, rank(v)), v.Exists()
}

// answeredAt returns the Seq of an exchange's answer, which for none is later than any.
func answeredAt(x *view.Exchange) int {
	if !x.Answered() {
		return math.MaxInt
	}
	return x.Answers[0].Seq
}
