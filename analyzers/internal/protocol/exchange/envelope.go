package exchange

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
)

var envelopeRequired = &rule.Rule{
	ID:      "protocol/envelope-required",
	Title:   "A modern request without its required _meta fields gets error -32602",
	Problem: "A request without its required _meta fields does not get error -32602",
	Why:     "A server that serves it has guessed the version or the capabilities, which hides a broken client's bug.",
	Fix: "Refuse a request that lacks protocolVersion or clientCapabilities in _meta with error -32602, " +
		"over HTTP with status 400.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"meta-required-fields", "meta-required-fields-400"},
	Needs:        rule.Probe(spec.ProbeBadEnvelope),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			want := answers.Refusal{Of: "a request without clientCapabilities", Subject: x.Step,
				Codes: []int{spec.CodeInvalidParams}}
			overHTTP := x.Conn.Transport == evidence.HTTP
			if x.Step == spec.StepNoVersion {
				if !overHTTP && p.Traffic.Legacy() {
					continue // It may pass for a legacy request.
				}
				if want.Of = "a request without protocolVersion"; overHTTP {
					want.Codes = append(want.Codes, spec.CodeHeaderMismatch) // The header then matches nothing.
				}
			}
			if answers.ExpectRefusal(p, x, want); overHTTP && x.Reply.Code() == spec.CodeInvalidParams {
				want.Requirement, want.Codes, want.Statuses = "meta-required-fields-400", nil,
					[]int{httpspec.StatusBadRequest}
				answers.ExpectRefusal(p, x, want)
			}
		}
	},
}

var clientInfo = &rule.Rule{
	ID:           "protocol/client-info",
	Title:        "clientInfo is optional, and changes nothing",
	Problem:      "The answer depends on clientInfo",
	Why:          "A client may leave it out, and any client can claim any name.",
	Fix:          "Use clientInfo for logs only.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"meta-client-info-optional", "meta-client-info-inert"},
	Needs:        rule.Probe(spec.ProbeClientInfo),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepMissing) {
			if servedAlone(p, x) {
				answers.ExpectResult(p, x, "meta-client-info-optional", "a request without clientInfo")
			}
		}
		for _, x := range p.Exchanges(spec.StepOther) {
			if !servedAlone(p, x) || !answers.Decisive(p, x) {
				continue
			}
			f := rule.Finding{
				Severity: rule.Warning, Requirement: "meta-client-info-inert", Subject: x.Method,
				Observed: "under another client's name, " + x.Method + " got " + x.Outcome(),
				Expected: "the same answer",
			}
			first, again := listingBy(p, spec.Tools, spec.ProbeCatalog), listingBy(p, spec.Tools, spec.ProbeRelist)
			other := listingBy(p, spec.Tools, spec.ProbeClientInfo)
			steady := first != nil && again != nil && other != nil && slices.Equal(names(first), names(again))
			p.Expect(x.Succeeded() && (!steady ||
				difference(other, first) == "" && (!other.Complete || difference(first, other) == "")), x, f)
		}
	},
}
