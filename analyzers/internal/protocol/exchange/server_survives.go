package exchange

import (
	"cmp"
	"fmt"
	"regexp"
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
	ID:      "protocol/server-survives",
	Title:   "No message ends or hangs the server",
	Problem: "The server exits or stops answering",
	Why:     "Every open request is lost with it, and most clients do not start a server again.",
	Fix: "Catch errors around each message, answer with a JSON-RPC error, and go on reading. The server's " +
		"stderr in the cassette may show the cause.",
	Owner:    rule.SDK,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-request-answered", "jsonrpc-parse-error", "jsonrpc-invalid-request",
		"jsonrpc-method-not-found"},
	Aliases: []string{"errors-002", "lifecycle-002"},
	Check: func(p *rule.Pass) {
		if keepsDying(p) {
			reportRestarts(p)
			return
		}
		for _, l := range losses(p) {
			switch x := l.after; {
			case judgedElsewhere(p, x):
			case l.at.Kind == evidence.Timeout && mayTakeLong(x):
				p.Undecided("the server was busy with " + sent(x) + " for longer than the timeout")
			default:
				p.Fail(l, deathFinding(l))
			}
		}
		for _, l := range allLosses(p.Traffic) {
			if l.after.Step == spec.StepBarrier {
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

func judgedElsewhere(p *rule.Pass, x *view.Exchange) bool {
	t := p.Traffic
	fuzzed := slices.ContainsFunc(t.Evidence.Probes, func(run evidence.ProbeRun) bool {
		return run.Probe == string(x.Probe) && run.Effect == evidence.EffectFuzz
	})
	// A server may leave a handshake that it does not speak.
	opening := x.Probe == spec.ProbeRenegotiate || x.Conn.Revision == "" &&
		(x.Probe == spec.ProbeHandshake || x.Step == spec.StepSecondTry || x.Answered() || t.Evidence.Recorded)
	cancelled := x.Probe == spec.ProbeCancellation && x.Step != spec.StepControl || x.Probe == spec.ProbeCancelRunning
	bare := x.Probe == spec.ProbeBareCalls && !x.Answered() ||
		x.Method == "initialize" && isBare(x) && failedBareOpening(p) != nil
	return fuzzed || opening || cancelled || bare
}

// goSDKStops holds what the official Go SDK says when it ends a session over input that it cannot decode.
var goSDKStops = regexp.MustCompile(`invalid character|invalid message version tag|unmarshaling jsonrpc message`)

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
	if x.Malformed {
		f.Fold = "malformed input"
		if goSDKStops.MatchString(lastStderr(x.Conn)) {
			f.Severity = rule.Info // No client sends it, and the author cannot change it.
		}
	}
	return f
}
