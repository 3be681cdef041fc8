package faults

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/testing/golden"
)

func TestFaults(t *testing.T) {
	for i, f := range allFaults() {
		t.Run(f.rule+"/"+f.name, func(t *testing.T) {
			t.Parallel()
			control, faulty := f.control(t, i), f.examineCached(t, i, true)
			f.checkControl(t, control)
			f.checkFault(t, control, faulty)
			f.checkWithoutEvidence(t, control)
			f.checkNarrowed(t, i, control, faulty)
			golden.Section(t, findingsFile(f.rule), f.name, faulty.said(f.rule))
			// KEEP=DIR saves the cassette, to be read with probetape show.
			if dir := os.Getenv("KEEP"); dir != "" {
				if err := cassettes.Save(filepath.Join(dir, strings.ReplaceAll(f.rule+"/"+f.name, "/", "_")+".yaml"),
					faulty.evidence); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func (f fault) checkControl(t *testing.T, control examined) {
	if r := control.results[f.rule]; r.Status == analyzers.Failed || (r.Status != analyzers.Passed && !f.unseen) {
		t.Errorf("on the control, %s is %q: %s%+v", f.rule, r.Status, r.Reason, r.Findings)
	}
}

func (f fault) checkFault(t *testing.T, control, faulty examined) {
	if ev := faulty.evidence; ev.Outcome != cmp.Or(f.outcome, evidence.Complete) {
		t.Errorf("the capture is %s: %s", ev.Outcome, ev.Reason)
	}
	r := faulty.results[f.rule]
	if !slices.ContainsFunc(r.Findings, func(found analyzers.Finding) bool {
		return found.Requirement == string(f.breaks) && found.Severity == cmp.Or(f.severity, found.Severity) &&
			found.Observed != "" && found.Expected != ""
	}) {
		t.Errorf("%s is %q with no %s finding for %q: %s%+v", f.rule, r.Status, f.severity, f.breaks, r.Reason,
			r.Findings)
	}
	for id, other := range faulty.results {
		serious := slices.ContainsFunc(other.Findings, func(found analyzers.Finding) bool {
			return found.Severity != analyzers.Info
		})
		if serious && id != f.rule && !slices.Contains(f.also, id) && control.results[id].Status != analyzers.Failed {
			t.Errorf("the fault also set off %s: %+v", id, other.Findings[0])
		}
	}
}

// checkNarrowed captures with only the probes that the rule needs, which must not change what it says.
func (f fault) checkNarrowed(t *testing.T, index int, control, faulty examined) {
	probes := analyzers.Policy{Only: []string{f.rule}}.Probes()
	if probes == nil || os.Getenv("FIXTURE_CACHE") != "" {
		return
	}
	narrowed := f
	narrowed.tune = func(t *testing.T, r *run) {
		if r.opts.Probes = probes; f.tune != nil {
			f.tune(t, r)
		}
	}
	for injected, full := range map[bool]examined{false: control, true: faulty} {
		got := narrowed.examine(t, index, injected).results[f.rule]
		if want := full.results[f.rule].Status; got.Status != want {
			t.Errorf("with the probes %s alone, %s is %s (%s), not %s", probes, f.rule, got.Status, got.Reason, want)
		}
	}
}

// checkWithoutEvidence takes away what the rule needs, in each way that it can go missing.
func (f fault) checkWithoutEvidence(t *testing.T, control examined) {
	described, err := analyzers.Rules(f.rule)
	if err != nil {
		t.Fatal(err)
	}
	needed := func(probe string) bool { return slices.Contains(described[0].Probes, probe) }
	silent, removed, aborted := *control.evidence, *control.evidence, *control.evidence
	silent.Events = slices.DeleteFunc(slices.Clone(silent.Events), func(e evidence.Event) bool {
		return e.Kind != evidence.Send
	})
	cases := map[string]*evidence.ProbeEvidence{"without the server's side": &silent}
	if slices.ContainsFunc(control.evidence.Probes, func(run evidence.ProbeRun) bool { return needed(run.Probe) }) {
		removed.Events = slices.DeleteFunc(slices.Clone(removed.Events), func(e evidence.Event) bool {
			return needed(e.Probe)
		})
		removed.Probes = slices.DeleteFunc(slices.Clone(removed.Probes), func(run evidence.ProbeRun) bool {
			return needed(run.Probe)
		})
		aborted.Probes = slices.Clone(aborted.Probes)
		for i, run := range aborted.Probes {
			if needed(run.Probe) {
				aborted.Probes[i].Status = evidence.ProbeAborted
			}
		}
		cases["without its probes"], cases["with its probes aborted"] = &removed, &aborted
	}
	policy := control.policy
	policy.Only = []string{f.rule}
	for name, ev := range cases {
		if analyze(t, ev, policy)[f.rule].Status == analyzers.Passed {
			t.Errorf("%s passes %s", f.rule, name)
		}
	}
}

// TestHealthyServer holds every rule to a server that meets every requirement.
func TestHealthyServer(t *testing.T) {
	calls := []evidence.Effect{evidence.EffectCall}
	for _, f := range []fault{{}, {consent: calls}, {over: evidence.HTTP}, {over: evidence.HTTP, consent: calls}} {
		control := f.control(t, -1)
		if control.evidence.Outcome != evidence.Complete {
			t.Errorf("%s %s: the capture is %s: %s", f.over, f.consent, control.evidence.Outcome,
				control.evidence.Reason)
		}
		for id, r := range control.results {
			if r.Status == analyzers.Inconclusive {
				t.Errorf("%s %s: %s is inconclusive: %s", f.over, f.consent, id, r.Reason)
			}
			for _, found := range r.Findings {
				if found.Severity != analyzers.Info {
					t.Errorf("%s %s: %s: %+v", f.over, f.consent, id, found)
				}
			}
		}
	}
}

// TestEveryClaimHasAFixture is what lets a rule name a requirement.
func TestEveryClaimHasAFixture(t *testing.T) {
	rules, err := analyzers.Rules()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range rules {
		if len(r.Probes) == 0 && r.Owner == analyzers.OwnerClient {
			continue // These need a real client's traffic, and are tested with it.
		}
		if strings.HasPrefix(r.ID, "fleet/") {
			continue // These need several servers, and have their cases in analyzers/testdata/fleets.
		}
		if !slices.ContainsFunc(allFaults(), func(f fault) bool { return f.rule == r.ID }) {
			t.Errorf("no fixture fails %s", r.ID)
		}
		for _, requirement := range r.Requirements {
			if !slices.ContainsFunc(allFaults(), func(f fault) bool {
				return f.rule == r.ID && string(f.breaks) == requirement
			}) {
				t.Errorf("%s names %s, and no fixture breaks it", r.ID, requirement)
			}
		}
	}
}
