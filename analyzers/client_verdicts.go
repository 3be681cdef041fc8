package analyzers

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/harm"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/view"
)

var effects = map[clients.Effect]Effect{
	clients.LosesDetail: LosesDetail, clients.LosesResult: LosesResult, clients.LosesTool: LosesTool,
	clients.LosesServer: LosesServer,
}

// clientJudge runs rules, and joins what they find with what each client loses.
type clientJudge struct {
	runner *rule.Runner
	// verdicts are those of the rules that had to run first.
	verdicts map[string]rule.Verdict
	outcomes []harm.Outcome
}

func newClientJudge(traffic *view.Traffic, runner *rule.Runner) *clientJudge {
	j, findings := &clientJudge{runner: runner, verdicts: map[string]rule.Verdict{}},
		map[string][]rule.Finding{}
	for _, r := range allRules() {
		if harm.Reads(r) {
			j.verdicts[r.ID] = runner.Run(r)
			findings[r.ID] = j.verdicts[r.ID].Findings
		}
	}
	j.outcomes = harm.Assess(traffic, findings)
	return j
}

// result runs a rule. Each finding lists the clients that it harms, and is an
// error if it costs a required one a tool or a result.
func (j *clientJudge) result(r *rule.Rule, c choice) Result {
	v, ran := j.verdicts[r.ID]
	if !ran {
		v = j.runner.Run(r)
	}
	harms := map[string]map[string]clients.Effect{} // by subject and client
	for _, o := range j.outcomes {
		for _, loss := range o.Losses {
			if loss.Fault.Rule != r.ID {
				continue
			}
			fails := c.clients[o.Client.ID] && loss.Effect >= clients.LosesResult
			reported := loss.Reported(v.Findings)
			// A client may be stricter than the rule, and the run has to fail all the same.
			if reported == nil && fails && v.Status != rule.Crashed {
				reported = []int{len(v.Findings)}
				v = rule.Verdict{Status: rule.Failed, Findings: append(v.Findings, lossFinding(r, o.Client, loss))}
			}
			for _, i := range reported {
				f := &v.Findings[i]
				if harms[f.Subject] == nil {
					harms[f.Subject] = map[string]clients.Effect{}
				}
				if harms[f.Subject][o.Client.ID] = max(harms[f.Subject][o.Client.ID], loss.Effect); fails {
					f.Severity = rule.Error
				}
			}
		}
	}
	result := newResult(r, v, c.severities[r.ID])
	for i, f := range result.Findings {
		result.Findings[i].Harms = j.harmsOf(harms, append([]string{f.Subject}, f.Repeats...))
	}
	return result
}

func lossFinding(r *rule.Rule, c clients.Client, loss harm.Loss) rule.Finding {
	return rule.Finding{Owner: r.Owner, Subject: loss.Fault.Name, Fault: loss.Fault.Name, Tools: loss.Tools,
		Events: loss.Events, Observed: "the server has " + loss.Fault.Description(),
		Expected: "nothing that costs " + c.Name + " " + loss.Effect.Phrase()}
}

func (j *clientJudge) harmsOf(bySubject map[string]map[string]clients.Effect, subjects []string) (harms []Harm) {
	for e := clients.LosesServer; e > clients.Unharmed; e-- {
		for _, o := range j.outcomes {
			worst := clients.Unharmed
			for _, subject := range subjects {
				worst = max(worst, bySubject[subject][o.Client.ID])
			}
			if worst == e {
				harms = append(harms, Harm{Client: o.Client.ID, Effect: effects[e], Basis: basisOf(o.Client)})
			}
		}
	}
	return harms
}

func basisOf(c clients.Client) Basis {
	if c.IsMeasured() {
		return Measured
	}
	return Reported
}

// describe adds each client's verdict to a report, and what those rest on.
func (j *clientJudge) describe(report *ServerReport, chosen choice) {
	called := 0
	for _, o := range j.outcomes {
		c := o.Client
		v := ClientVerdict{Client: Client{c.ID, c.Name, c.Version(), basisOf(c), c.Provider},
			Required: chosen.clients[c.ID]}
		v.Verdict, v.Summary = support(o)
		for _, loss := range o.Losses {
			shown := Loss{effects[loss.Effect], loss.Fault.Rule, loss.Fault.Description(), loss.Tools, loss.Source}
			if loss.Effect == clients.LosesServer {
				shown.Tools = nil
			}
			v.Losses = append(v.Losses, shown)
		}
		report.Clients, called = append(report.Clients, v), max(called, o.Called)
	}
	switch tools := report.Catalog.Tools; {
	case !slices.ContainsFunc(report.Clients, func(v ClientVerdict) bool { return v.Verdict != Unknown }):
	case tools == 0:
		report.ClientsCover = "connecting only: no tool was listed"
	case called == 0:
		report.ClientsCover = "connecting and listing only: no tool was called"
	default:
		report.ClientsCover = fmt.Sprintf("connecting, listing and the results of %s", share(called, tools))
	}
}

func support(o harm.Outcome) (verdict Support, summary string) {
	worst := map[string]clients.Effect{} // by tool
	for _, loss := range o.Losses {
		if loss.Effect == clients.LosesServer {
			return Broken, "loses the server"
		}
		if loss.Effect > clients.LosesDetail && loss.Tools == nil {
			return Degraded, "loses " + loss.Effect.Phrase()
		}
		for _, name := range loss.Tools {
			worst[name] = max(worst[name], loss.Effect)
		}
	}
	count := map[clients.Effect]int{}
	for _, e := range worst {
		count[e]++
	}
	tools, results := count[clients.LosesTool], count[clients.LosesResult]
	switch {
	case tools+results == 0 && o.Unknown != "":
		return Unknown, "is not judged: " + o.Unknown
	case tools+results == 0:
		return Works, "works"
	case tools == 0:
		summary = "loses the results of " + share(results, o.Tools)
	case results == 0:
		summary = "loses " + share(tools, o.Tools)
	default:
		summary = fmt.Sprintf("loses %s, and the results of %d more", share(tools, o.Tools), results)
	}
	if tools+results == o.Tools {
		verdict = Broken
	}
	return cmp.Or(verdict, Degraded), summary
}

func share(some, all int) string {
	if all == 1 {
		return "the only tool"
	}
	return fmt.Sprintf("%d of %d tools", some, all)
}
