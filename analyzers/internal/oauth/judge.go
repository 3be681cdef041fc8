package oauth

import (
	"cmp"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// overHTTP is the scope of most rules here: much can be learned of a server
// without access to it.
var overHTTP = rule.Scope{Transports: rule.OnAnyHTTP, Locked: true}

// needsAccess is for a rule about refusals, whose weight depends on whether the server uses OAuth.
var needsAccess = rule.Need{Probes: []spec.Probe{spec.ProbeAccess},
	Enough: []spec.Probe{spec.ProbeAccess, spec.ProbeOAuthMetadata}}

const (
	noAuthorization = "the server asks for no credential"
	noOAuth         = "the server shows no sign of OAuth"
	needsCredential = "needs a credential that the server accepts: " + string(evidence.SettingCredential)

	securityPage = "https://modelcontextprotocol.io/specification/2026-07-28/basic/authorization/" +
		"security-considerations"
	overviewPage = "https://modelcontextprotocol.io/specification/2026-07-28/basic/authorization"
)

// revision is the one that authorization is judged by: the newest that the
// server serves. Authorization comes before negotiation, so a server cannot
// vary it by revision. It is empty when the server refused every handshake.
func revision(p *rule.Pass) spec.Revision {
	if len(p.Traffic.Revisions) == 0 {
		return ""
	}
	return p.Traffic.Revisions[0]
}

func binds(p *rule.Pass, r spec.Requirement) bool { return r.Binds(cmp.Or(revision(p), spec.Modern)) }

// ifBinding is for a defect that is one in every revision, and that only some name.
func ifBinding(p *rule.Pass, r spec.Requirement) spec.Requirement {
	if binds(p, r) {
		return r
	}
	return rule.NoRequirement
}

// expect is Pass.Expect under the revision above.
func expect(p *rule.Pass, holds bool, at view.Witness, f rule.Finding) {
	if f.Requirement = cmp.Or(f.Requirement, rule.NoRequirement); f.Requirement != rule.NoRequirement &&
		!binds(p, f.Requirement) {
		p.NotApplicable("not required in revision " + string(cmp.Or(revision(p), spec.Modern)))
		return
	}
	p.Expect(holds, view.Citation{Events: at.Cite().Events, Revision: revision(p)}, f)
}

func fail(p *rule.Pass, at view.Witness, f rule.Finding) { expect(p, false, at, f) }

// warningIf gives the severity of a fault that harms clients only sometimes.
func warningIf(harmful bool) rule.Severity {
	if harmful {
		return rule.Warning
	}
	return rule.Info
}

// errorIf gives the severity of a fault that is certain to break clients only sometimes.
func errorIf(certain bool) rule.Severity {
	if certain {
		return rule.Error
	}
	return rule.Warning
}
