package security

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var rateLimit = &rule.Rule{
	ID:      "security/rate-limit",
	Title:   "The server limits the rate of requests",
	Problem: "The server has no rate limit",
	Why: "A model in a loop, or any other caller, can use up the server and whatever it pays for. " +
		"On stdio, where the only caller is the user's own client, this is info.",
	Fix:      "Limit each caller's rate, and answer the rest with 429 and Retry-After, or with an error that says so.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"SEC-024"},
	Needs:    rule.Probe(spec.ProbeBurst),
	Check: func(p *rule.Pass) {
		var served []*view.Exchange
		anyWorked := false
		for _, x := range p.Traffic.Exchanges {
			worked := x.Succeeded() && !x.Reply.Result.Get("isError").True()
			switch {
			case x.Probe != spec.ProbeBurst:
			case worked && x.Step == "":
				served, anyWorked = append(served, x), true
			case worked:
				anyWorked = true
			// A quota that was used up before the burst shows no limit on it.
			case anyWorked && isLimited(x):
				p.OK(x)
				return
			}
		}
		if len(served) < spec.BurstSize {
			if anyWorked {
				p.Undecided(fmt.Sprintf("%d of %d requests were served in time, and no answer spoke of a limit",
					len(served), spec.BurstSize))
			}
			return
		}
		first, last := served[0], served[len(served)-1]
		f := rule.Finding{Subject: "burst", Expected: "some are refused",
			Observed: fmt.Sprintf("all %d requests for %s were served", len(served), subject(first))}
		if first.Conn.Transport == evidence.Stdio {
			f.Severity = rule.Info
		}
		p.Fail(view.Together(first, last), f)
	},
}

func isLimited(x *view.Exchange) bool {
	if x.Throttled() || x.HTTP.Status == httpspec.StatusServiceUnavailable && x.HTTP.Header.Get("Retry-After") != "" {
		return true
	}
	return mentions(answerText(x.Reply)+x.HTTP.Body, "rate limit", "rate-limit", "rate_limit", "ratelimit", "too many",
		"throttl", "slow down",
		"quota", "limit exceeded", "retry after", "again later")
}
