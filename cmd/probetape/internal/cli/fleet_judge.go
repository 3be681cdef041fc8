package cli

import (
	"errors"
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

// fleetJudge gathers a summary of each server of a run, and judges what lies between them.
type fleetJudge struct {
	project *project
	policy  analyzers.Policy

	summaries []*analyzers.Summary
	names     []string
	fleet     report.Fleet
}

func newFleetJudge(p *project, flags policyFlags) *fleetJudge {
	return &fleetJudge{project: p, policy: flags.forFleet(p)}
}

// forFleet returns the policy between servers: the flags on top of the config's top level.
func (f policyFlags) forFleet(p *project) analyzers.Policy {
	return f.over(&config.Server{Policy: p.Policy})
}

// checkAlone refuses a policy by which a run on one server would pass with no rule.
func (j *fleetJudge) checkAlone() error {
	alone, err := analyzers.Analyze(&evidence.ProbeEvidence{}, j.policy)
	if err == nil && len(alone.Results) == 0 {
		return errors.New("the policy leaves no rule to run: those of the family fleet need two or more servers, " +
			"and no --shard")
	}
	return nil
}

func (j *fleetJudge) add(s report.Server, summary *analyzers.Summary) {
	j.summaries, j.names = append(j.summaries, summary), append(j.names, s.Name)
	j.fleet.Incomplete = j.fleet.Incomplete || s.Outcome != evidence.Complete && !s.AsksForCredential()
	j.fleet.Subset = j.fleet.Subset || s.Outcome != evidence.Complete || s.Cassette.Trimmed
	if at := s.Cassette.CapturedAt; at.After(j.fleet.CapturedAt) {
		j.fleet.CapturedAt = at
	}
}

// publish adds the findings between the servers to the reports. lost says that a server is missing from them.
func (j *fleetJudge) publish(to *publication, lost bool) error {
	if len(j.summaries) < 2 {
		return j.checkAlone()
	}
	var err error
	if j.fleet.FleetReport, err = analyzers.AnalyzeFleet(j.summaries, j.policy); err != nil ||
		len(j.fleet.Results)+len(j.fleet.Skipped) == 0 {
		return err
	}
	j.fleet.Servers, j.fleet.Incomplete = len(j.summaries), j.fleet.Incomplete || lost
	j.fleet.Subset = j.fleet.Subset || len(j.project.flags.Server) > 0 ||
		slices.ContainsFunc(j.project.Servers, func(s *config.Server) bool {
			return !s.Disabled && !slices.Contains(j.names, s.Name)
		})
	to.add(j.fleet.Entry())
	return nil
}
