package compat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var discoverFallback = &rule.Rule{
	ID:      "compat/discover-fallback",
	Title:   "A legacy server refuses server/discover, and then takes initialize",
	Problem: "server/discover keeps a client from going on to initialize",
	Why: "Clients that know both eras send it first. When the server exits, fails or stays silent, they connect " +
		"late or never.",
	Fix: "Answer an unknown method with error -32601, also before initialize, and go on reading. Over HTTP, " +
		"use a status of 400.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/github/copilot-cli/issues/4809",
		"https://github.com/google-antigravity/antigravity-cli/issues/657",
		"https://github.com/MayDay-wpf/snow-app/pull/56",
		"https://github.com/modelcontextprotocol/go-sdk/issues/1177",
	},
	Needs: rule.Method("server/discover"),
	Check: func(p *rule.Pass) {
		if p.Traffic.Modern() || !p.Traffic.Legacy() {
			p.NotApplicable("the server is not one that speaks only the legacy era")
			return
		}
		// The first process may only have been slow to start, so one good try settles it.
		var failed *view.Exchange
		for _, x := range openings(p, "server/discover") {
			if fault, _ := fallbackFailure(x); fault == "" {
				p.OK(x)
				return
			}
			failed = cmp.Or(failed, x)
		}
		if failed != nil {
			fault, observed := fallbackFailure(failed)
			p.Fail(failed, rule.Finding{Subject: failed.Method, Fault: fault,
				Observed: "on server/discover, " + observed, Expected: "an error, and then a normal handshake"})
		}
	},
}

// openings returns the requests with a method that began a conversation.
func openings(p *rule.Pass, method string) []*view.Exchange {
	return slices.DeleteFunc(p.Exchanges(), func(x *view.Exchange) bool {
		return x.Method != method || x.Probe != spec.ProbeHandshake && x.Probe != ""
	})
}

// fallbackFailure says how a server/discover kept a client from falling back, if it did.
func fallbackFailure(x *view.Exchange) (fault, observed string) {
	c := x.Conn
	switch {
	case x.HTTP.Status >= 500:
		return "fails-on-discover", "the server answered " + x.Outcome()
	case c.Revision == "" && c.Ending.Died:
		return "dies-on-discover", "the server " + c.Ending.How()
	case x.Answered() || x.Garbled != nil || x.HTTP.Status >= 400:
		return "", ""
	}
	return "silent-on-discover", "the client got " + x.Outcome()
}

var clientCapabilities = &rule.Rule{
	ID:      "compat/client-capabilities",
	Title:   "initialize is served whatever capabilities the client declares",
	Problem: "initialize is refused over the client's capabilities",
	Why: "Clients declare capabilities that are newer than the server, or their own. A server that refuses what " +
		"it does not know cannot be used from them at all.",
	Fix: "Ignore unknown members of capabilities. On the Java SDK, upgrade, or turn " +
		"FAIL_ON_UNKNOWN_PROPERTIES off.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/modelcontextprotocol/java-sdk/issues/724",
		"https://github.com/scalameta/metals/issues/8851",
		"https://github.com/repoprompt/repoprompt-ce/issues/995",
	},
	Needs: rule.Method("initialize"),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server serves no legacy revision")
		// That request declares no capability. If it is served, no version is the cause of a refusal.
		takesAnyVersion := slices.ContainsFunc(p.Traffic.Exchanges, func(x *view.Exchange) bool {
			return x.Method == "initialize" && x.Step == spec.StepUnknownVersion && x.Succeeded()
		})
		served := slices.ContainsFunc(openings(p, "initialize"), func(x *view.Exchange) bool {
			return x.Succeeded() && x.Request.Params.Get("capabilities").Len() > 0
		})
		for _, x := range openings(p, "initialize") {
			said := strings.ToLower(x.Reply.Error.Raw())
			blames := func(word string) bool { return strings.Contains(said, word) }
			blamed := x.Reply.Failed() && takesAnyVersion ||
				slices.ContainsFunc([]string{"capabilit", "elicitation", "unrecognized", "unknown field"}, blames)
			switch {
			case x.Request.Params.Get("capabilities").Len() == 0:
				p.NotMeasured("the client declared no capability")
			case x.Succeeded():
				p.OK(x)
			case p.Traffic.Legacy() && blamed && !served:
				f := rule.Finding{Subject: x.Method, Observed: fmt.Sprintf("initialize with the capabilities %s got %s",
					x.Request.Params.Get("capabilities"), x.Outcome()), Expected: "a result"}
				if !blames("elicitation") && !blames("form") {
					f.Fault = "experimental-capability"
				}
				p.Fail(x, f)
			}
		}
	},
}

var earlyNotification = &rule.Rule{
	ID:      "compat/early-notification",
	Title:   "No notification comes before the answer to initialize",
	Problem: "A notification comes before the answer to initialize",
	Why:     "Older clients take the first message for that answer, and never connect.",
	Fix: "Register tools and resources before the transport is connected, and hold notifications back until " +
		"notifications/initialized has come.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/modelcontextprotocol/rust-sdk/issues/412",
		"https://github.com/tim-smart/effect-mcp/issues/18",
	},
	Needs: rule.Method("initialize"),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server serves no legacy revision")
		for _, x := range openings(p, "initialize") {
			if !x.Succeeded() {
				continue
			}
			p.OK(x)
			for _, m := range x.Conn.Messages[:max(0, slices.Index(x.Conn.Messages, x.Answers[0]))] {
				if m.IsNotification() {
					p.Fail(view.Together(x, m), rule.Finding{Subject: wire.Brief(m.Method),
						Observed: wire.Brief(m.Method) + " came before the answer to initialize",
						Expected: "that answer first"})
				}
			}
		}
	},
}

var olderClients = &rule.Rule{
	ID:      "compat/older-clients",
	Title:   "A client of an older revision is not answered with a newer one",
	Problem: "A client of an older revision is answered with a newer one",
	Why:     "A client cannot know a revision that is newer than its own, so it disconnects.",
	Fix: "Serve the older revisions too, and answer initialize with the one that was asked for. They differ " +
		"little for a server.",
	Owner:    rule.SDK,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/jonnyzzz/mcp-steroid/issues/482",
		"https://github.com/punkpeye/mcp-remote/issues/66",
		"https://github.com/OpenDigitalProductFactory/opendigitalproductfactory/pull/705",
	},
	Needs: rule.Method("initialize"),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server serves no legacy revision")
		// protocol/version-echo judges a revision that the server claims.
		claimed := slices.Clone(p.Traffic.Revisions)
		for _, x := range p.Traffic.Exchanges {
			for _, version := range x.Reply.Result.Get("supportedVersions").Strings() {
				claimed = append(claimed, spec.Revision(version))
			}
		}
		for _, x := range p.Traffic.Exchanges {
			asked, got := spec.Revision(x.Request.Params.Get("protocolVersion").Str()),
				spec.Revision(x.Reply.Result.Get("protocolVersion").Str())
			// A second initialize on one connection shows what is granted, and not what would be refused.
			if x.Irregular && (x.Step != spec.StepSecondTry || got != asked) {
				continue
			}
			// Streamable HTTP is younger than 2024-11-05.
			if asked.IsLegacy() && got.IsLegacy() && (asked > spec.Rev20241105 || x.Conn.Transport != evidence.HTTP) {
				if asked == spec.Rev20251125 {
					p.NotMeasured("no client asked for an older revision")
					continue
				}
				p.Expect(got <= asked || slices.Contains(claimed, asked), x, rule.Finding{
					Subject: x.Method, Observed: fmt.Sprintf("initialize for %s was answered with %s", asked, got),
					Expected: string(asked) + " or older",
				})
			}
		}
	},
}
