package exchange

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// brokenByDeath is the requirement that a server breaks by dying in a probe.
var brokenByDeath = map[spec.Probe]spec.Requirement{
	spec.ProbeNotJSON:       "jsonrpc-parse-error",
	spec.ProbeBadRequest:    "jsonrpc-invalid-request",
	spec.ProbeUnknownMethod: "jsonrpc-method-not-found",
}

var serverSurvives = &rule.Rule{
	ID:    "protocol/server-survives",
	Title: "No message ends or hangs the server",
	Why:   "Every open request is lost with it, and most clients do not start a server again.",
	Fix: "Catch errors around each message, answer with a JSON-RPC error, and go on reading. The server's " +
		"stderr in the cassette may show the cause.",
	Owner:    rule.SDK,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-request-answered", "jsonrpc-parse-error", "jsonrpc-invalid-request",
		"jsonrpc-method-not-found"},
	Aliases: []string{"errors-002", "lifecycle-002"},
	Check: func(p *rule.Pass) {
		for _, l := range losses(p) {
			switch x := l.after; {
			case judgedElsewhere(p.Traffic, x):
			case l.at.Kind == evidence.Timeout && mayTakeLong(x):
				p.Undecided("the server was busy with " + sent(x) + " for longer than the timeout")
			default:
				p.Fail(l, deathFinding(l))
			}
		}
		for _, c := range p.Conns() {
			if l, _ := lossOn(c); l.at != nil && l.after != nil && l.after.Step == spec.StepBarrier {
				p.Undecided("the server " + l.how + ", and the traffic does not show which message caused it")
				return
			}
		}
		for _, c := range p.Conns() {
			if len(c.Messages) > 0 && p.Traffic.Evidence.Outcome == evidence.Complete {
				p.OK(c.Messages[0])
			}
		}
	},
}

func judgedElsewhere(t *view.Traffic, x *view.Exchange) bool {
	fuzzed := slices.ContainsFunc(t.Evidence.Probes, func(run evidence.ProbeRun) bool {
		return run.Probe == string(x.Probe) && run.Effect == evidence.EffectFuzz
	})
	// A server may leave a handshake that it does not speak.
	opening := x.Conn.Revision == "" &&
		(x.Probe == spec.ProbeHandshake || x.Step == spec.StepSecondTry || x.Answered() || t.Evidence.Recorded)
	return fuzzed || opening || x.Probe == spec.ProbeCancellation && x.Step != spec.StepControl
}

func deathFinding(l loss) rule.Finding {
	x := l.after
	f := rule.Finding{
		Subject: subject(x), Requirement: cmp.Or(brokenByDeath[x.Probe], rule.NoRequirement),
		Observed: fmt.Sprintf("after %s, the server %s", sent(x), l.how), Expected: "it goes on serving",
	}
	if f.Requirement == rule.NoRequirement && x.Request.IsRequest() && !x.Answered() && !x.Irregular {
		f.Requirement = "jsonrpc-request-answered"
	}
	// Few clients send these, and over a network the path may be what failed.
	rare := slices.Contains([]spec.Probe{spec.ProbeUndeclared, spec.ProbeLargeRequest, spec.ProbeVersions}, x.Probe)
	if x.Irregular || rare || x.Conn.Transport != evidence.Stdio {
		f.Severity = rule.Warning
	}
	return f
}
