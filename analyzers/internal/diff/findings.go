package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

// Judged is one rule's verdicts on the two captures.
type Judged struct {
	Rule     *rule.Rule
	Old, New rule.Verdict
}

// Findings adds the findings that came and went. One counts only if the other
// capture looked in the same place.
func (c *Comparison) Findings(all []Judged) {
	old, now := c.old.reach(), c.now.reach()
	alike := c.old.Whole() && c.now.Whole() && c.sameConditions()
	sameTransport := c.old.Evidence.Target.Transport == c.now.Evidence.Target.Transport
	measured := func(v rule.Verdict) bool {
		return v.Status == rule.Passed || v.Status == rule.Failed || v.Status == rule.NotApplicable && sameTransport
	}
	var onlyOld, onlyNew []string
	for _, j := range all {
		if j.Old.Status == rule.Crashed || j.New.Status == rule.Crashed {
			c.add(Unknown, "finding:"+j.Rule.ID, "the rule crashed, which is a bug in probetape")
		}
		before, after := c.old.keyed(j.Old), c.now.keyed(j.New)
		for _, key := range keysOf(before, after) {
			was, wasFound := before[key]
			is, isFound := after[key]
			switch subject := "finding:" + j.Rule.ID + " " + strings.Split(key, "\x00")[0]; {
			case wasFound && isFound && (is.Severity != rule.Error || was.Severity == rule.Error):
			case isFound && measured(j.Old) && (alike || c.now.within(is, old)):
				c.add(impactOf(j.Rule, is), subject,
					fmt.Sprintf("new %s: %s", is.Severity, c.now.noise.Text(is.Observed)))
			case isFound:
				c.gap(subject, fmt.Sprintf("the old capture did not look for this %s: %s", is.Severity,
					c.now.noise.Text(is.Observed)))
			case measured(j.New) && (alike || c.old.within(was, now)):
				c.add(Compatible, subject, fmt.Sprintf("the %s is gone", was.Severity))
			default:
				c.gap(subject, fmt.Sprintf("the new capture did not look for this %s: %s", was.Severity,
					c.old.noise.Text(was.Observed)))
			}
		}
		// One gap stands for all that a recording lacks.
		if j.Old.Status == rule.Passed && !measured(j.New) && !c.now.Evidence.Recorded {
			onlyOld = append(onlyOld, j.Rule.ID)
		} else if j.New.Status == rule.Passed && !measured(j.Old) && !c.old.Evidence.Recorded {
			onlyNew = append(onlyNew, j.Rule.ID)
		}
	}
	for i, ids := range [][]string{onlyOld, onlyNew} {
		if ids != nil {
			c.gap("rules", fmt.Sprintf("%d passed in the %s capture and went unmeasured in the other, such as %s",
				len(ids), []string{"old", "new"}[i], ids[0]))
		}
	}
	if was, is := c.old.Evidence.Consent, c.now.Evidence.Consent; !sameSet(was, is) &&
		!c.old.Evidence.Recorded && !c.now.Evidence.Recorded {
		c.gap("consent", fmt.Sprintf("the old capture had consent for %v and the new one for %v", was, is))
	}
}

func impactOf(r *rule.Rule, f rule.Finding) Impact {
	switch {
	case f.Severity == rule.Error:
		return Breaking
	case f.Severity == rule.Warning && r.Family() == "security":
		return Review
	case f.Severity == rule.Warning:
		return Warning
	}
	return Compatible
}

func (s side) keyed(v rule.Verdict) map[string]rule.Finding {
	byKey := map[string]rule.Finding{}
	for _, f := range v.Findings {
		byKey[s.noise.Text(f.Subject)+"\x00"+string(f.Requirement)] = f
	}
	return byKey
}

// stimulus names a kind of request, well enough to find it in another capture.
func stimulus(x *view.Exchange) string {
	return strings.Join([]string{string(x.Probe), x.Method, x.Request.Params.Get("name").Str()}, "\x00")
}

// reach is the set of stimuli that a capture holds.
func (s side) reach() map[string]bool {
	sent := map[string]bool{}
	for _, x := range s.Exchanges {
		sent[stimulus(x)] = true
	}
	return sent
}

// within reports whether another capture sent all that a finding rests on.
func (s side) within(f rule.Finding, other map[string]bool) bool {
	cited := false
	for _, seq := range f.Events {
		at, found := slices.BinarySearchFunc(s.Exchanges, seq, func(x *view.Exchange, seq int) int {
			return x.Seq - seq
		})
		if !found {
			continue
		}
		if cited = other[stimulus(s.Exchanges[at])]; !cited {
			return false
		}
	}
	return cited
}

// sameConditions reports whether both captures tried the same things.
func (c *Comparison) sameConditions() bool {
	tried := func(s side) (probes []string) {
		for _, run := range s.Evidence.Probes {
			if run.Status != evidence.ProbeSkipped && run.Effect != evidence.EffectRead {
				probes = append(probes, run.Probe)
			}
		}
		return probes
	}
	old, now := c.old.Evidence, c.now.Evidence
	return old.Version == now.Version && old.Target.Transport == now.Target.Transport &&
		sameSet(old.Consent, now.Consent) && sameSet(tried(c.old), tried(c.now))
}

func sameSet[T ~string](a, b []T) bool {
	return slices.Equal(slices.Compact(slices.Sorted(slices.Values(a))),
		slices.Compact(slices.Sorted(slices.Values(b))))
}
