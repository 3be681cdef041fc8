package exchange

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// offer is one initialize and the revision that came back.
type offer struct {
	*view.Exchange
	asked, got spec.Revision
}

// offers leaves out a second initialize on one process, where the first may still hold.
func offers(p *rule.Pass) (all []offer) {
	for _, x := range p.Exchanges() {
		if x.Method == "initialize" &&
			(x.Probe == "" || x.Probe == spec.ProbeHandshake || x.Probe == spec.ProbeVersions) {
			all = append(all, offer{x, spec.Revision(x.Request.Params.Get("protocolVersion").Str()),
				spec.Revision(x.Reply.Result.Get("protocolVersion").Str())})
		}
	}
	if p.Traffic.Modern() && !p.Traffic.Legacy() {
		p.NotApplicable("the server serves no legacy revision")
	}
	return all
}

// admitsOneClient reports whether the server refused a second client that did nothing wrong.
var admitsOneClient = rule.Shared(func(t *view.Traffic) bool {
	return slices.ContainsFunc(t.Exchanges, func(x *view.Exchange) bool {
		return x.Probe == spec.ProbeSecondClient && x.Step == spec.StepOpening && x.Refused()
	})
})

var versionOffer = &rule.Rule{
	ID:      "protocol/version-offer",
	Title:   "initialize is answered with a revision that the server has",
	Problem: "initialize is answered with the wrong revision",
	Why: "A client believes the answer. If its own revision is echoed, it uses features that the server lacks. If " +
		"it does not know the revision, it has to disconnect.",
	Fix: "Keep a list of the revisions you implement. Answer with the one asked for if it is listed, " +
		"else with your newest.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"init-version-counteroffer", "init-version-latest"},
	Aliases:      []string{"version-001"},
	Scope:        rule.Scope{Since: spec.Rev20241105},
	Needs:        rule.Method("initialize"),
	Check: func(p *rule.Pass) {
		newest := spec.Revision("")
		if at := slices.IndexFunc(p.Traffic.Revisions, spec.Revision.IsLegacy); at >= 0 {
			newest = p.Traffic.Revisions[at]
		}
		for _, o := range offers(p) {
			f := rule.Finding{Revision: spec.LastLegacy, Subject: "initialize",
				Observed: fmt.Sprintf("initialize for %s was answered with %q", o.asked, wire.Brief(string(o.got)))}
			switch {
			case o.Refused() && admitsOneClient(p):
			case o.Step == spec.StepUnknownVersion && o.Refused() && answers.Decisive(p, o.Exchange):
				f.Severity, f.Observed, f.Expected = rule.Warning,
					fmt.Sprintf("initialize for %s got %s", o.asked, o.Outcome()),
					"a revision that it has, or error -32602"
				p.Expect(o.Reply.Code() == spec.CodeInvalidParams || o.Reply.Code() == spec.CodeUnsupportedVersion, o,
					f)
			case o.got == "":
			case !o.got.IsLegacy():
				f.Expected = "a published revision that has initialize, such as " +
					string(cmp.Or(newest, spec.LastLegacy))
				p.Fail(o, f)
			case o.Step == spec.StepUnknownVersion:
				f.Severity, f.Requirement, f.Expected = rule.Warning, "init-version-latest",
					"the newest that it serves, "+string(newest)
				p.Expect(o.got == newest, o, f)
			case o.got != o.asked:
				p.OK(o)
			default:
				p.NotMeasured("no answer was seen to an initialize for a revision that the server lacks")
			}
		}
	},
}

var versionEcho = &rule.Rule{
	ID:           "protocol/version-echo",
	Title:        "A supported revision is granted when it is asked for",
	Problem:      "A supported revision is not granted",
	Why:          "A client that knows only the revision that it asked for has to disconnect when it is given another.",
	Fix:          "Answer initialize with the requested revision whenever you implement it.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"init-version-echo"},
	Scope:        rule.Scope{Since: spec.Rev20241105},
	Needs:        rule.Method("initialize"),
	Check: func(p *rule.Pass) {
		supported := slices.Clone(p.Traffic.Revisions)
		for _, x := range p.Traffic.Exchanges {
			if x.Method == "server/discover" {
				for _, version := range x.Reply.Result.Get("supportedVersions").Strings() {
					supported = append(supported, spec.Revision(version))
				}
			}
		}
		if len(p.Traffic.Revisions) == 1 && p.Traffic.Legacy() {
			p.NotApplicable("the server serves one revision, and offers that to every client")
		}
		for _, o := range offers(p) {
			if o.asked.IsLegacy() && o.got.IsLegacy() && slices.Contains(supported, o.asked) {
				p.Expect(o.got == o.asked, o, rule.Finding{
					Subject: "initialize " + string(o.asked), Expected: string(o.asked),
					Observed: fmt.Sprintf("initialize for %s was answered with %s, although the server "+
						"names %[1]s elsewhere", o.asked, o.got),
				})
			}
		}
		// A refused initialize has no revision, so it is in no scope.
		for _, x := range p.Traffic.Exchanges {
			asked := spec.Revision(x.Request.Params.Get("protocolVersion").Str())
			// A second initialize on one process may be denied its revision, but a grant counts.
			if asked.IsLegacy() && x.Reply.Result.Get("protocolVersion").Str() == string(asked) {
				p.OK(x)
			}
			if x.Method == "initialize" && x.Probe == spec.ProbeHandshake && !p.Traffic.Legacy() &&
				slices.Contains(supported, asked) && x.Refused() && answers.Decisive(p, x) {
				p.Fail(x, rule.Finding{
					Severity: rule.Warning, Revision: asked, Subject: "initialize",
					Expected: "a session in that revision",
					Observed: fmt.Sprintf("server/discover lists %s, and initialize for it got %s", asked, x.Outcome()),
				})
			}
		}
	},
}
