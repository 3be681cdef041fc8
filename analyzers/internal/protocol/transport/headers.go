package transport

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var headerSpelling = &rule.Rule{
	ID:      "protocol/header-spelling",
	Title:   "Headers are accepted in every legal spelling",
	Problem: "A request is refused for a legal spelling of its headers",
	Why: "HTTP libraries and proxies change the case of names, add a charset and reorder lists, and a client " +
		"cannot prevent that.",
	Fix: "Look headers up without regard to case, and parse Content-Type and Accept instead of comparing their " +
		"text.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-header-names-any-case"},
	Aliases:      []string{"MCP014"},
	Scope:        anyStreamable,
	Needs:        rule.Probe(spec.ProbeHeaderSpelling),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if !answers.Decisive(p, x) {
				continue
			}
			f := rule.Finding{Requirement: rule.NoRequirement, Subject: x.Step,
				Expected: "the result that the usual spelling got"}
			switch x.Step {
			case spec.StepCharset:
				f.Severity, f.Observed = rule.Warning, `a request with "; charset=utf-8" in its Content-Type`
			case spec.StepAcceptOrder:
				f.Observed = "a request that accepts text/event-stream,application/json"
			default:
				if f.Observed = "a request with " + x.Step + " header names"; x.Revision.IsModern() {
					f.Requirement = ""
				}
			}
			f.Observed += " got " + x.Outcome()
			p.Expect(x.Succeeded(), x, f)
		}
	},
}

var versionHeader = &rule.Rule{
	ID:      "protocol/version-header",
	Title:   "An unsupported MCP-Protocol-Version gets status 400, and a legacy request may lack the header",
	Problem: "The MCP-Protocol-Version header is handled wrongly",
	Why: "A client learns from that status that it has to use an older revision. Revision 2025-03-26 does not have " +
		"the header, so its clients send none.",
	Fix: "Refuse a version that you do not serve with status 400. Without the header, use the session's " +
		"revision, or 2025-03-26.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"http-version-unsupported-400", "http-version-header-default"},
	Needs: rule.Need{Probes: []spec.Probe{spec.ProbeVersionHeader, spec.ProbeBadVersion},
		Enough: []spec.Probe{spec.ProbeVersionHeader, spec.ProbeBadVersion, spec.ProbeVersions}},
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepUnknownVersion) {
			if x.Revision.IsModern() && !x.Refused() {
				p.Undecided("the unknown revision was not refused, which protocol/unsupported-version reports")
				continue
			}
			want := answers.Refusal{
				Of: "the version " + x.HTTP.RequestHeader.Get(spec.HeaderVersion), Subject: "unsupported",
				Statuses: []int{httpspec.StatusBadRequest},
			}
			// In a session, only a broken client names another revision than the agreed one.
			if !x.Revision.IsModern() {
				want.Served, want.Otherwise = rule.Info, rule.Info
			}
			answers.ExpectRefusal(p, x, want)
		}
		for _, x := range p.Exchanges(spec.StepVersionMissing) {
			if servesHeaderless(p) && answers.Decisive(p, x) && answers.Controlled(p, x) {
				p.Expect(x.Succeeded(), x, rule.Finding{
					Requirement: "http-version-header-default", Subject: "missing",
					Observed: "a request without MCP-Protocol-Version got " + x.Outcome(), Expected: "a result",
				})
			}
		}
	},
}

// servesHeaderless reports whether the server agreed to a revision that has no version header.
func servesHeaderless(p *rule.Pass) bool {
	return slices.ContainsFunc(p.Traffic.Revisions, func(r spec.Revision) bool { return r < spec.Rev20250618 })
}

// servedAsModern reports whether a result has the mark of the modern era, which
// the server's legacy results lack. A request without the version header may be
// served, but only as one of 2025-03-26.
func servedAsModern(p *rule.Pass, x *view.Exchange) bool {
	return x.Reply.Result.Has("resultType") && !typesLegacyResults(p)
}

var typesLegacyResults = rule.Shared(func(t *view.Traffic) bool {
	return slices.ContainsFunc(t.Exchanges, func(x *view.Exchange) bool {
		return x.Revision.IsLegacy() && x.Reply.Result.Has("resultType")
	})
})

// wrongHeaders describes each step of the routing probe that has to be refused.
var wrongHeaders = map[string]answers.Refusal{
	spec.StepVersionMissing: {Requirement: "http-version-header-missing", Of: "without MCP-Protocol-Version"},
	spec.StepVersionMismatch: {Requirement: "http-version-header-mismatch",
		Of: "with another MCP-Protocol-Version than in _meta"},
	spec.StepMethodMissing:  {Requirement: "http-method-header-missing", Of: "without Mcp-Method"},
	spec.StepMethodMismatch: {Requirement: "http-method-header-mismatch", Of: "with another method in Mcp-Method"},
	spec.StepMethodCase: {Requirement: "http-method-header-mismatch",
		Of: "with its method in capitals in Mcp-Method"},
	spec.StepNameMissing:  {Requirement: "http-name-header-missing", Of: "without Mcp-Name"},
	spec.StepNameMismatch: {Requirement: "http-name-header-mismatch", Of: "with another name in Mcp-Name"},
	spec.StepNameIllegal:  {Requirement: "http-header-invalid-chars", Of: "with bytes beyond ASCII in Mcp-Name"},
}

var routingHeaders = &rule.Rule{
	ID:      "protocol/routing-headers",
	Title:   "A request whose headers and body disagree gets status 400 and error -32020",
	Problem: "A request whose headers and body disagree does not get status 400 and error -32020",
	Why: "A gateway routes and authorizes by the headers, and the server acts on the body. If they can differ, a " +
		"caller can get one request approved and another run.",
	Fix: "Before you dispatch, compare MCP-Protocol-Version, Mcp-Method and Mcp-Name with the body. Refuse one " +
		"that is missing, different or not ASCII.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Requirements: []spec.Requirement{
		"http-version-header-missing", "http-version-header-mismatch", "http-method-header-missing",
		"http-method-header-mismatch",
		"http-name-header-missing", "http-name-header-mismatch", "http-header-invalid-chars",
	},
	Needs: rule.Probe(spec.ProbeRoutingHeaders),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			want, wrong := wrongHeaders[x.Step]
			if !wrong || (x.Step == spec.StepVersionMissing && servesHeaderless(p) && !servedAsModern(p, x)) {
				continue
			}
			want.Of, want.Subject, want.Statuses = x.Method+" "+want.Of, "header", []int{httpspec.StatusBadRequest}
			// The request was stopped, or its header and body say the same.
			if x.HTTP.Status >= httpspec.StatusBadRequest || x.Step == spec.StepNameIllegal {
				want.Served, want.Otherwise = rule.Info, rule.Info
			}
			if !mayBeBare(p, x) {
				want.Codes = []int{spec.CodeHeaderMismatch}
			}
			if want.Codes != nil && x.Step == spec.StepVersionMismatch &&
				!slices.Contains(p.Traffic.Revisions, spec.LastLegacy) {
				want.Codes = append(want.Codes, spec.CodeUnsupportedVersion) // The header's version is unsupported too.
			}
			answers.ExpectRefusal(p, x, want)
		}
	},
}

// mayBeBare reports whether a refusal without a JSON-RPC error may be that of
// a gateway or of the HTTP parser, which owe none.
func mayBeBare(p *rule.Pass, x *view.Exchange) bool {
	return !x.Answered() && (x.Step == spec.StepNameIllegal || !isLocal(p))
}

var encodedName = &rule.Rule{
	ID:      "protocol/encoded-name",
	Title:   "An Mcp-Name in Base64 is decoded before it is compared",
	Problem: "An Mcp-Name in Base64 is refused",
	Why: "A client has to encode every name or URI that is not plain ASCII, so those items " +
		"cannot be used at all.",
	Fix:          "Decode a header of the form =?base64?...?= before you compare it with the body.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-name-header-base64"},
	Aliases:      []string{"MCP014"},
	Needs:        rule.Probe(spec.ProbeRoutingHeaders),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server offers no method that takes a name")
		for _, x := range p.Exchanges(spec.StepNameEncoded) {
			if answers.Decisive(p, x) && answers.Controlled(p, x) {
				// A server may refuse in words of its own, and a made-up name is refused in any spelling.
				otherwise := find(p, spec.ProbeRoutingHeaders, spec.StepControl, func(plain *view.Exchange) bool {
					return plain.Method == x.Method && plain.Answered() && !inTheWay(plain.HTTP.Status) &&
						x.Refused() && (plain.Succeeded() || plain.Reply.Code() != x.Reply.Code())
				})
				p.Expect(x.Reply.Code() != spec.CodeHeaderMismatch && otherwise == nil, x, rule.Finding{
					Subject: spec.HeaderName, Observed: x.Method + " with its name in Base64 got " + x.Outcome(),
					Expected: "the answer to the plain name",
				})
			}
		}
	},
}

var legacyHTTP = &rule.Rule{
	ID:      "protocol/no-legacy-http",
	Title:   "A modern-only server has no GET, DELETE, sessions or resumption",
	Problem: "A modern-only server still has GET, DELETE, sessions or resumption",
	Why:     "The modern era removed them. A clear refusal tells a legacy client that it cannot use this server.",
	Fix: "Answer GET and DELETE with status 405. Ignore Mcp-Session-Id and Last-Event-ID, and " +
		"send no session id.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"http-modern-get-delete-405", "http-modern-no-session", "http-modern-no-resume"},
	Aliases:      []string{"MCP003", "MCP010"},
	Needs:        rule.Probe(spec.ProbeLegacyHTTP),
	Check: func(p *rule.Pass) {
		switch {
		case p.Traffic.Legacy():
			p.NotApplicable("the server serves the legacy era too")
			return
		case !slices.ContainsFunc(p.Traffic.Exchanges, func(x *view.Exchange) bool {
			return x.Method == "initialize" && x.Refused()
		}):
			p.Undecided("the capture does not show that the server is modern only")
			return
		}
		for _, x := range p.Exchanges() {
			switch {
			case !responded(p, x):
			case x.Step == spec.StepInSession:
				answers.ExpectResult(p, x, "http-modern-no-session", "a request with an Mcp-Session-Id")
			case x.Step == spec.StepResumption:
				answers.ExpectResult(p, x, "http-modern-no-resume", "a request with a Last-Event-ID")
			default:
				p.Expect(x.HTTP.Status == httpspec.StatusMethodNotAllowed, x,
					rule.Finding{Subject: sent(x), Observed: sent(x) + " got " + got(x), Expected: "HTTP 405"})
			}
		}
		for _, x := range p.Traffic.Exchanges {
			if x.HTTP.Header.Get(spec.HeaderSession) != "" {
				p.Fail(x, rule.Finding{Requirement: "http-modern-no-session", Subject: spec.HeaderSession,
					Observed: "the response to " + sent(x) + " has an Mcp-Session-Id", Expected: "no session id"})
			}
		}
	},
}
