package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// Status is what came of one rule on one capture.
type Status string

// The statuses. A rule that says nothing is Inconclusive.
const (
	Passed        Status = "passed"         // an observation is right, and none is wrong
	Failed        Status = "failed"         // there is a finding
	Inconclusive  Status = "inconclusive"   // tried, and undecided
	NotMeasured   Status = "not-measured"   // there is no evidence
	NotApplicable Status = "not-applicable" // the evidence shows that it is out of scope
	Crashed       Status = "crashed"        // a bug in the rule
)

// Verdict is a status, with its reason or its findings.
type Verdict struct {
	Status   Status
	Reason   string
	Findings []Finding
	// Events are some of those that a pass rests on.
	Events []int
}

// Runner runs rules on one capture, one at a time.
type Runner struct {
	traffic *view.Traffic
	policy  Policy
	shared  map[*byte]any
}

// NewRunner prepares to judge a capture.
func NewRunner(traffic *view.Traffic, policy Policy) *Runner {
	return &Runner{traffic, policy, map[*byte]any{}}
}

// Run applies one rule.
func (r *Runner) Run(rule *Rule) (v Verdict) {
	defer func() {
		if cause := recover(); cause != nil {
			v = Verdict{Status: Crashed, Reason: fmt.Sprint(cause)}
		}
	}()
	p := &Pass{
		Traffic: r.traffic, Policy: r.policy, runner: r, rule: rule, scope: rule.scope(),
		index: map[[2]string]int{}, reasons: map[Status]string{},
	}
	if status, reason := p.admit(); status != "" {
		return Verdict{Status: status, Reason: reason}
	}
	rule.Check(p)
	return p.verdict()
}

func (p *Pass) verdict() Verdict {
	aborted := p.runs(evidence.ProbeAborted)
	switch {
	case len(p.findings) > 0:
		return Verdict{Status: Failed, Findings: p.findings}
	case p.Traffic.Evidence.Trimmed:
		return Verdict{Status: NotMeasured, Reason: "the cassette was trimmed"}
	case len(aborted) > 0:
		return Verdict{Status: Inconclusive, Reason: aborted[0].Reason}
	case p.right > 0:
		return Verdict{Status: Passed, Events: p.basis}
	}
	for _, x := range p.Traffic.Disturbed {
		if x.Repeat == nil && slices.Contains(p.rule.Needs.Probes, x.Probe) {
			p.Undecided("the request may not have reached the server, and got " + x.Outcome())
		}
	}
	for _, status := range []Status{Inconclusive, NotMeasured, NotApplicable} {
		if reason := p.reasons[status]; reason != "" {
			return Verdict{Status: status, Reason: reason}
		}
	}
	if skipped := p.runs(evidence.ProbeSkipped); len(skipped) > 0 {
		return Verdict{Status: NotMeasured, Reason: skipped[0].Reason}
	}
	return Verdict{Status: Inconclusive, Reason: "the traffic does not show whether the rule holds"}
}

// runs returns the runs of the needed probes that ended with a status.
func (p *Pass) runs(status evidence.ProbeStatus) []evidence.ProbeRun {
	return keep(p.Traffic.Evidence.Probes, func(run evidence.ProbeRun) bool {
		return run.Status == status && slices.Contains(p.rule.Needs.Probes, spec.Probe(run.Probe))
	})
}

// admit returns the status of a rule that has no business running.
func (p *Pass) admit() (Status, string) {
	ev, scope := p.Traffic.Evidence, p.scope
	// Only a whole probing run shows that a server lacks something.
	absent := NotMeasured
	if p.whole() {
		absent = NotApplicable
	}
	locked := ev.Outcome == evidence.Unreachable && scope.Locked &&
		slices.ContainsFunc(p.Traffic.Exchanges, deniesAccess)
	// The client may be the reason that the server never answered.
	ofClient := p.rule.Owner == Client && ev.Recorded
	switch {
	case !locked && !ofClient && (ev.Outcome == evidence.Unreachable || len(p.Traffic.Frames) == 0):
		return NotMeasured, "the server never answered"
	case p.rule.Owner == Client && !ev.Recorded:
		return NotApplicable, "only for a client's session, from probetape record"
	case scope.Extension != "" && !p.Traffic.Uses(scope.Extension):
		// A listing of the tools shows that, however little else the traffic holds.
		if absent == NotMeasured && len(p.Traffic.Listings(spec.Tools)) == 0 {
			return absent, "the traffic does not show whether the server uses the extension " + scope.Extension.Title()
		}
		return NotApplicable, "the server does not use the extension " + scope.Extension.Title()
	case scope.Transports != nil && !slices.Contains(scope.Transports, ev.Target.Transport):
		return NotApplicable, "not for the transport " + string(ev.Target.Transport)
	case !locked && !p.InScope("") && !slices.ContainsFunc(p.Traffic.Revisions, p.InScope):
		return absent, "only for " + scope.revisions()
	case scope.Capability != "" && !p.offers(scope.Capability):
		return absent, "the server does not offer " + scope.Capability
	}
	return p.needs(absent)
}

// whole reports whether the capture asked all that the rule judges.
func (p *Pass) whole() bool { return p.Traffic.Whole(p.rule.Needs.Narrowest()...) }

func deniesAccess(x *view.Exchange) bool { return x.HTTP.Status == 401 || x.HTTP.Status == 403 }

func (s Scope) revisions() string {
	switch until := cmp.Or(s.Until, spec.Modern); {
	case s.Since == until:
		return "revision " + string(until)
	case s.Until == "":
		return "revisions from " + string(s.Since)
	default:
		return fmt.Sprintf("revisions %s to %s", cmp.Or(s.Since, spec.Rev20241105), until)
	}
}

func (p *Pass) offers(capability string) bool {
	return slices.ContainsFunc(p.Conns(), func(c *view.Conn) bool { return c.Declares(capability) }) ||
		slices.ContainsFunc(spec.Lists, func(l spec.List) bool {
			return l.Capability == capability && len(p.Traffic.Items(l)) > 0
		})
}

func (p *Pass) needs(absent Status) (Status, string) {
	need := p.rule.Needs
	sent := func(x *view.Exchange) bool {
		return slices.Contains(need.Probes, x.Probe) || (!x.Irregular && slices.Contains(need.Methods, x.Method))
	}
	skipped, inapplicable := p.runs(evidence.ProbeSkipped), p.runs(evidence.ProbeInapplicable)
	switch {
	case len(need.Probes)+len(need.Methods) == 0, slices.ContainsFunc(p.Traffic.Exchanges, sent),
		len(p.runs(evidence.ProbeDone))+len(p.runs(evidence.ProbeAborted)) > 0:
		return "", ""
	// No flag brings a server that is elsewhere within reach.
	case len(skipped) > 0 && (len(inapplicable) == 0 || p.Traffic.Evidence.Target.Elsewhere == ""):
		return NotMeasured, skipped[0].Reason
	case len(inapplicable) > 0:
		return NotApplicable, inapplicable[0].Reason
	case len(need.Probes) == 0:
		return absent, "the traffic holds no " + strings.Join(need.Methods, " or ")
	case p.Traffic.Evidence.Recorded || p.Traffic.LeftOut(need.Probes...):
		return NotMeasured, "needs probes: run probetape check"
	}
	return NotMeasured, "the cassette lacks the probe: capture again"
}
