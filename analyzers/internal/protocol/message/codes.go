package message

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// The bounds of the ranges of error codes.
const (
	reservedLowest  = -32768
	protocolLowest  = -32099
	protocolHighest = -32020
	reservedHighest = -32000
)

// draftCodes maps what drafts of the modern revision used to what it settled on.
var draftCodes = map[int]int{-32001: spec.CodeHeaderMismatch, -32003: spec.CodeMissingCapability,
	-32004: spec.CodeUnsupportedVersion}

var errorCodes = &rule.Rule{
	ID:      "protocol/error-codes",
	Title:   "Modern errors use only the codes that the specification allows",
	Problem: "An error has a retired or reserved code",
	Why: "A client acts on these codes: it retries with another revision, other headers or more capabilities. A " +
		"retired, draft or misused code makes it take the wrong action.",
	Fix: "Use -32020, -32021 and -32022 for their own purposes only, the five codes of JSON-RPC where they fit, " +
		"and codes outside -32768 to -32000 for your own errors.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Requirements: []spec.Requirement{
		"error-retired-codes", "error-reserved-range-undefined", "error-reserved-code-meaning",
		"error-legacy-range-avoided", "error-app-codes-outside-reserved",
	},
	Aliases: []string{"MCP012"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("error for a modern request")
		for _, m := range p.Messages() {
			// Without the envelope, a dual-era server rightly answers as a legacy one.
			if m.To == nil || !m.To.Enveloped() || m.To.Malformed || !m.Error.Get("code").IsInteger() {
				continue
			}
			requirement, expected := misuse(m)
			f := rule.Finding{
				Requirement: requirement, Subject: strconv.Itoa(m.Code()), Expected: expected,
				Observed: fmt.Sprintf("%s is error %d %s", describe(m), m.Code(), m.Error.Get("message")),
			}
			// These codes mean nothing to a client, so none acts wrongly on them.
			if requirement.Clause().Level == "SHOULD" && draftCodes[m.Code()] == 0 {
				f.Severity = rule.Info
			}
			p.Expect(requirement == "", m, f)
		}
	},
}

// misuse returns the requirement that an error's code breaks, if any, and what would be right.
func misuse(m *view.Message) (spec.Requirement, string) {
	x, code := m.To, m.Code()
	switch {
	case code == spec.CodeResourceNotFound && x.Probe == spec.ProbeUnknownItem && x.Method == "resources/read":
		return "", "" // The rule about unknown resources reports it.
	case code == spec.CodeResourceNotFound:
		return "error-retired-codes", "error -32602"
	case code == spec.CodeURLElicitation:
		return "error-retired-codes", "an input_required result"
	case code == spec.CodeHeaderMismatch && x.Conn.Transport == evidence.Stdio:
		return "error-reserved-code-meaning", "that code only for HTTP headers that do not match the request"
	case code == spec.CodeMissingCapability && claimsDeclared(m):
		return "error-reserved-code-meaning", "that code only for a capability that the request did not declare"
	case code == spec.CodeUnsupportedVersion && !x.Irregular && x.Method != "initialize" &&
		x.Request.Params.Get("_meta", spec.MetaVersion).Str() == string(m.Revision):
		return "error-reserved-code-meaning", "that code only for a revision that the server does not serve"
	case slices.Contains([]int{spec.CodeHeaderMismatch, spec.CodeMissingCapability, spec.CodeUnsupportedVersion}, code):
	case code >= protocolLowest && code <= protocolHighest:
		return "error-reserved-range-undefined", "no code from -32020 to -32099 that the specification does not define"
	case draftCodes[code] != 0:
		return "error-legacy-range-avoided", fmt.Sprintf("error %d if it has the meaning that a draft gave it, else "+
			"a code outside -32768 to -32000", draftCodes[code])
	case code > protocolHighest && code <= reservedHighest:
		return "error-legacy-range-avoided", "a code of JSON-RPC, or one outside -32768 to -32000"
	case code >= reservedLowest && code < protocolLowest && code != spec.CodeParse &&
		(code < spec.CodeInternal || code > spec.CodeInvalidRequest):
		return "error-app-codes-outside-reserved", "a code outside -32768 to -32000"
	}
	return "", ""
}

// claimsDeclared reports whether an error asks only for capabilities that the request had.
func claimsDeclared(m *view.Message) bool {
	required, client := m.Error.Get("data", "requiredCapabilities"), m.To.Client()
	for name, parts := range required.Members() {
		if !client.Has(name) {
			return false
		}
		for part, settings := range parts.Members() {
			if !client.Has(name, part) || settings.Len() > 0 {
				return false
			}
		}
	}
	return required.Is(wire.Object) && required.Len() > 0
}
