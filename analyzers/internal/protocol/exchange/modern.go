package exchange

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var discover = &rule.Rule{
	ID:      "protocol/discover",
	Title:   "A modern server serves server/discover",
	Problem: "A modern server does not serve server/discover",
	Why: "Clients use it to find out which revisions a server has. Without it they assume a legacy server, and " +
		"send initialize.",
	Fix:          "Serve server/discover with supportedVersions and capabilities.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"discover-implemented"},
	Scope:        rule.Scope{Since: spec.Rev20241105},
	Needs:        rule.Method("server/discover"),
	Check: func(p *rule.Pass) {
		f := rule.Finding{Revision: spec.Modern, Subject: "server/discover",
			Expected: "a result with the revisions that it serves"}
		if !p.Traffic.Modern() {
			if !slices.ContainsFunc(p.Traffic.Exchanges, func(x *view.Exchange) bool {
				return x.Probe == spec.ProbeUndiscovered && x.Reply.Result.Has("resultType")
			}) {
				p.NotApplicable("the server serves no modern request")
				return
			}
			f.Severity = rule.Warning // Clients fall back to initialize.
		}
		for _, x := range p.Traffic.Exchanges {
			if x.Method == "server/discover" && !x.Irregular && (x.Probe == spec.ProbeHandshake || x.Probe == "") &&
				x.Answered() && answers.Decisive(p, x) {
				versions := x.Reply.Result.Get("supportedVersions")
				f.Observed = "modern requests are served, and server/discover got " + x.Outcome()
				if versions.Exists() {
					f.Observed = "modern requests are served, and supportedVersions is " + versions.String()
				}
				p.Expect(x.Succeeded() && (!versions.Is(wire.Array) || versions.Len() > 0), x, f)
			}
		}
	},
}

var unsupportedVersion = &rule.Rule{
	ID:      "protocol/unsupported-version",
	Title:   "A request in an unknown revision gets error -32022",
	Problem: "A request in an unknown revision does not get error -32022",
	Why:     "That error, with its list of revisions, is how a newer client learns what to fall back to.",
	Fix: "Check the version in _meta on every request. Refuse others with error -32022, data.supported " +
		"and data.requested.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"version-unsupported-error"},
	Needs:        rule.Probe(spec.ProbeBadVersion, spec.ProbeFreshCatalog),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepFirstRequest, spec.StepUnknownVersion) {
			want := answers.Refusal{Of: "a first request in revision " + string(spec.UnknownRevision),
				Subject: "first-request", Codes: []int{spec.CodeUnsupportedVersion}}
			if x.Step != spec.StepFirstRequest && x.Conn.Transport == evidence.Stdio {
				// Only a broken client changes its revision on a running process.
				want.Of = "a request in revision " + string(spec.UnknownRevision) + ", after valid ones,"
				want.Subject, want.Served, want.Otherwise = "later-request", rule.Info, rule.Info
			}
			answers.ExpectRefusal(p, x, want)
			if data := x.Reply.Error.Get("data"); x.Reply.Code() == spec.CodeUnsupportedVersion {
				p.Expect(slices.Contains(data.Get("supported").Strings(), string(spec.Modern)) &&
					data.Get("requested").Str() == string(spec.UnknownRevision), x, rule.Finding{
					Severity: rule.Warning, Subject: "data", Observed: "the error's data is " + data.String(),
					Expected: "supported, with the revisions that it serves, and requested",
				})
			}
		}
	},
}

var versionsNamed = &rule.Rule{
	ID:           "protocol/versions-named",
	Title:        "A modern-only server names its revisions when it refuses initialize",
	Problem:      "The refusal of initialize does not name the supported revisions",
	Why:          "A legacy client cannot switch to a newer revision, so this error is all that its user sees.",
	Fix:          "Put the supported revisions in the error's message or data.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"version-named-to-legacy-client"},
	Needs:        rule.Method("initialize"),
	Check: func(p *rule.Pass) {
		if p.Traffic.Legacy() {
			p.NotApplicable("the server serves the legacy era too")
			return
		}
		for _, x := range p.Traffic.Exchanges {
			if x.Method == "initialize" && !x.Irregular && x.Refused() && answers.Decisive(p, x) {
				p.Expect(strings.Contains(x.Reply.Error.Raw()+x.HTTP.Body, string(spec.Modern)), x, rule.Finding{
					Revision: spec.Modern, Subject: x.Method, Observed: "initialize got " + x.Outcome(),
					Expected: "an error that names " + string(spec.Modern),
				})
			}
		}
	},
}

var noPriorContext = &rule.Rule{
	ID:           "protocol/no-prior-context",
	Title:        "A modern request is served without any request before it",
	Problem:      "A modern request is refused unless another came before it",
	Why:          "server/discover is optional, and a load balancer may send any request to a fresh process.",
	Fix:          "Read the version and the capabilities from the _meta of each request.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"stateless-no-prior-context"},
	Aliases:      []string{"MCP002"},
	Needs:        rule.Probe(spec.ProbeFreshCatalog),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server serves no listing")
		for _, x := range p.Traffic.Exchanges {
			if x.Probe == spec.ProbeCatalog && wantsHandshake(x) {
				p.Fail(x, rule.Finding{Subject: "handshake", Observed: "after server/discover, " + x.Method + " got " +
					x.Outcome(), Expected: "a result, with no initialize"})
			}
		}
		for _, x := range p.Exchanges("") {
			if !x.Request.Params.Has("cursor") {
				answers.ExpectResult(p, x, "", x.Method+" on a new connection")
			}
		}
	},
}

// wantsHandshake reports whether a modern request was refused by what is left of the legacy lifecycle.
func wantsHandshake(x *view.Exchange) bool {
	said := strings.ToLower(x.Reply.Error.Get("message").Str())
	return x.Revision.IsModern() && (strings.Contains(said, "initializ") || strings.Contains(said, "session"))
}
