package contract

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var stderr = &rule.Rule{
	ID:       "contract/stderr",
	Title:    "The server writes no fatal line to stderr",
	Problem:  "The server wrote a fatal line to stderr",
	Why:      "A server may log that its database or key is missing, and then answer as if nothing were wrong.",
	Fix:      "Remove the cause of the line, or add a pattern for it to stderr.allow.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Needs:    ownCalls,
	Check: func(p *rule.Pass) {
		c, ev := p.Policy.Contract, p.Traffic.Evidence
		if len(c.StderrFatal) == 0 || ev.Target.Transport != evidence.Stdio {
			p.NotApplicable("needs stderr.fatal in the config, and a server on stdio")
			return
		}
		var patterns []*regexp.Regexp
		for _, source := range slices.Concat(c.StderrFatal, c.StderrAllow) {
			pattern, err := schema.CompilePattern(source)
			if err != nil {
				p.Undecided(fmt.Sprintf("the pattern %s cannot be used: %v", wire.Quote(source), err))
				return
			}
			patterns = append(patterns, pattern)
		}
		fatal, allow := patterns[:len(c.StderrFatal)], patterns[len(c.StderrFatal):]
		for _, e := range p.Traffic.Events(evidence.Stderr) {
			line := strings.TrimRight(e.Data, "\r\n")
			matches := func(pattern *regexp.Regexp) bool { return pattern.MatchString(line) }
			if at := slices.IndexFunc(fatal, matches); at >= 0 && !slices.ContainsFunc(allow, matches) {
				p.Fail(p.Traffic.At(e), rule.Finding{
					Subject: "stderr " + wire.Brief(c.StderrFatal[at]), Observed: "the line " + wire.Quote(line),
					Expected: "no line that matches stderr.fatal",
				})
			}
		}
		if ev.Outcome != evidence.Complete || len(p.Traffic.Events(evidence.Limit)) > 0 {
			p.NotMeasured("the cassette does not hold all of stderr")
		} else {
			p.OK(view.Citation{})
		}
	},
}
