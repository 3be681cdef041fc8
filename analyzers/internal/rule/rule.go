// Package rule defines what a rule is, and runs one. A rule says what it saw;
// the runner alone turns that into a status, so that saying nothing is never a pass.
package rule

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Rule is one judgment. Its text feeds the rules command, the reports and docs/rules.md.
type Rule struct {
	// ID is family/slug, and never changes.
	ID string
	// Title states what holds when the rule passes.
	Title string
	// Problem states what is wrong when it fails, such as "An array has no items".
	Problem string
	// Why says what goes wrong for users otherwise, and Fix what to change.
	Why, Fix string
	// Owner is that of findings which name none.
	Owner Owner
	// Severity is that of findings which name none, and is the rule's worst under the default policy.
	Severity Severity
	// Cause names a root cause shared with other rules. Reports show it once,
	// with those rules under it.
	Cause string

	// Requirements are those that the rule's findings may name.
	Requirements []spec.Requirement
	// Aliases are other tools' ids for the same check.
	Aliases []string
	// Sources are URLs that back a rule which rests on no requirement.
	Sources []string

	Scope Scope
	Needs Need
	Check func(*Pass)
}

// Family returns the part of the id before the slash.
func (r *Rule) Family() string {
	family, _, _ := strings.Cut(r.ID, "/")
	return family
}

// Owner says whose code a finding is most likely in.
type Owner string

// The owners.
const (
	SDK    Owner = "sdk"
	Author Owner = "author"
	// Client is for recorded traffic in which the client was at fault.
	Client Owner = "client"
)

// Severity says how much a finding matters.
type Severity string

// The severities.
const (
	// Error is a broken MUST that can break a well-behaved client, a confirmed
	// security defect, or a broken contract.
	Error Severity = "error"
	// Warning is behaviour that harms a current client or its user and that the
	// author can change, or a precise security heuristic.
	Warning Severity = "warning"
	// Info is what only a broken client provokes, an official SDK's stock behaviour
	// that harms no current client, a provider's limit that is only reported, or advice.
	Info Severity = "info"
)

// Above reports whether s matters more than other.
func (s Severity) Above(other Severity) bool { return s != other && (s == Error || other == Info) }

// AtMost returns the lesser of two severities.
func (s Severity) AtMost(limit Severity) Severity {
	if s.Above(limit) {
		return limit
	}
	return s
}

// Scope says which traffic a rule is about. A Pass shows it nothing else.
type Scope struct {
	// Since and Until bound the revisions. When both are empty, they are the
	// widest of the rule's requirements.
	Since, Until spec.Revision
	// Transports, when empty, follows the requirements too; there "http" means
	// Streamable HTTP alone.
	Transports []evidence.Transport
	// Capability, if set, is one that the server must declare or list items of.
	Capability string
	// Extension, if set, is one that the server must use. It follows the requirements, if all are of one.
	Extension spec.Extension
	// Locked lets the rule judge a server that refused the handshake with 401
	// or 403. No other rule runs on an unreachable server.
	Locked bool
}

// Values for Scope.Transports.
var (
	OnStdio   = []evidence.Transport{evidence.Stdio}
	OnHTTP    = []evidence.Transport{evidence.HTTP}
	OnSSE     = []evidence.Transport{evidence.SSE}
	OnAnyHTTP = []evidence.Transport{evidence.HTTP, evidence.SSE}
)

// scope fills in what the rule left to its requirements.
func (r *Rule) scope() Scope {
	s := r.Scope
	var since, until []spec.Revision
	var transports []string
	var extensions []spec.Extension
	for _, id := range r.Requirements {
		// It would bind no revision, and each finding that names it would be dropped.
		if !id.Known() {
			panic("the rule lists the unknown requirement " + id)
		}
		c := id.Clause()
		since, until, transports = append(since, c.Since), append(until, c.Until), append(transports, c.Transport)
		extensions = append(extensions, c.Extension)
	}
	if extensions = slices.Compact(extensions); s.Extension == "" && len(extensions) == 1 {
		s.Extension = extensions[0]
	}
	if s.Since == "" && s.Until == "" && since != nil {
		if s.Since = slices.Min(since); !slices.Contains(until, "") {
			s.Until = slices.Max(until)
		}
	}
	if transports = slices.Compact(transports); s.Transports == nil && len(transports) == 1 {
		s.Transports = map[string][]evidence.Transport{"stdio": OnStdio, "http": OnHTTP}[transports[0]]
	}
	return s
}

// Need is the evidence without which a rule is not measured. Any one of the
// probes, or any request with one of the methods, is enough. The zero Need is
// met by any message from the server.
type Need struct {
	Probes  []spec.Probe
	Methods []string
	// Enough lists the probes that show all that the rule judges, where Probes does
	// not. With neither, the rule judges whatever any probe brings.
	Enough []spec.Probe
}

// Narrowest returns the probes that a capture for this need alone has to run, or nil for all.
func (n Need) Narrowest() []spec.Probe {
	if n.Enough != nil || len(n.Methods) > 0 {
		return n.Enough
	}
	return n.Probes
}

// Probe needs a run of one of these probes.
func Probe(ids ...spec.Probe) Need { return Need{Probes: ids} }

// Method needs a regular request with one of these methods, whoever sent it,
// so the rule can judge a recorded session too.
func Method(methods ...string) Need { return Need{Methods: methods} }
