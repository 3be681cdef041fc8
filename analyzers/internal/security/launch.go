package security

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/system/launch"
	"github.com/probetape/probetape/internal/view"
)

var dangerousLaunch = &rule.Rule{
	ID:       "security/dangerous-launch",
	Title:    "The launch command does nothing but start the server",
	Problem:  "The launch command does more than start the server",
	Why:      "Users paste it into their client, which runs it with their rights at every start.",
	Fix:      "Install beforehand, and start the server directly and without privileges.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"SEC-023"},
	Scope:    rule.Scope{Transports: rule.OnStdio},
	Check: func(p *rule.Pass) {
		for _, c := range commands(p) {
			hazard := c.Hazard()
			p.Expect(hazard == "", view.Citation{}, rule.Finding{
				Subject: "command " + c.Program, Observed: fmt.Sprintf("the command %s: %s", hazard,
					wire.Quote(c.String())), Expected: "only the server's start",
			})
		}
	},
}

var unpinnedSource = &rule.Rule{
	ID:       "security/unpinned-source",
	Title:    "What the launch command downloads is pinned to a version",
	Problem:  "The launch command downloads whatever version is newest",
	Why:      "Otherwise each start may run code that nobody has tested, from whoever controls the package by then.",
	Fix:      "Name an exact version, a commit or a digest.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Aliases:  []string{"SEC-032"},
	Scope:    rule.Scope{Transports: rule.OnStdio},
	Check: func(p *rule.Pass) {
		p.NotApplicable("the command names nothing to download")
		for _, c := range commands(p) {
			if source, pinned := c.Source(); source != "" {
				p.Expect(pinned, view.Citation{}, rule.Finding{
					Subject: "command " + c.Program, Observed: fmt.Sprintf("%s runs %s, which is not pinned", c.Program,
						wire.Quote(source)), Expected: "an exact version",
				})
			}
		}
	},
}

func commands(p *rule.Pass) launch.Line {
	line := launchLine(p)
	if len(line) == 0 {
		p.NotMeasured("the cassette holds no command")
	}
	return line
}

var launchLine = rule.Shared(func(t *view.Traffic) launch.Line { return launch.Read(t.Evidence.Target.Command) })
