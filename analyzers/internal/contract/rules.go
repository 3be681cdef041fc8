// Package contract holds the rules that judge a server by the user's own
// expectations. Each is not applicable until the user states one.
package contract

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// The needs of these rules, which also judge a recording.
var (
	listing  = rule.Need{Enough: []spec.Probe{spec.ProbeCatalog}}
	ownCalls = rule.Need{Enough: []spec.Probe{spec.ProbeCatalog, spec.ProbeSample, spec.ProbeScenario}}
)

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{expectedTools, allowedTools, forbiddenTools, sampleCoverage, sampleCall, sampleAssertions,
		scenarios, stderr}
}
