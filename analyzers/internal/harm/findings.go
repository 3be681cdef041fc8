package harm

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// Most compat rules are about what any client would meet, so each of their findings is a fault
// as it stands: the one that Finding.Fault names, or else the one that is named after the rule.
// Of the protocol rules only these are read, each with the fault of a finding that names none.
var protocolFaults = map[string]string{
	"protocol/header-annotations": "tools-header-name-token",
	"protocol/session-id-steady":  "session-id-steady",
	"protocol/tools-run":          "tools-failure-in-result",
}

// Reads reports whether Assess needs a rule's findings, whichever rules the user selects.
func Reads(r *rule.Rule) bool { return r.Family() == "compat" || protocolFaults[r.ID] != "" }

// faultOf returns the fault that a finding stands for. It may be one that the client data does not list.
func faultOf(ruleID string, f rule.Finding) clients.Fault {
	return clients.Fault{Rule: ruleID, Name: cmp.Or(f.Fault, protocolFaults[ruleID], path.Base(ruleID))}
}

// ownWalk lists the compat rules whose faults the session finds by itself, because they
// matter only in the messages that a client meets.
var ownWalk = []string{"compat/paged-tools", "compat/pattern-syntax", "compat/boolean-schema",
	"compat/untyped-nullable"}

// readFindings notes the faults that a rule has found.
func (s *session) readFindings(ruleID string, findings []rule.Finding) {
	if s.modern && ruleID == "compat/client-capabilities" { // It is about initialize.
		return
	}
	for _, f := range findings {
		fault := faultOf(ruleID, f)
		if fault.Description() == "" || slices.Contains(ownWalk, ruleID) || fault.Name == "shared-in-output" {
			continue
		}
		tools := s.toolsOf(f)
		if tools == nil {
			s.at(view.Citation{Events: f.Events}, nil).see(fault)
		}
		for _, name := range tools {
			if tool := s.byName[name]; tool != nil {
				s.at(view.Citation{Events: f.Events}, tool).see(fault)
			}
		}
	}
}

// toolsOf returns the tools that a finding is about.
func (s *session) toolsOf(f rule.Finding) []string {
	rest, aboutTool := strings.CutPrefix(f.Subject, spec.Tools.Noun+":")
	if !aboutTool {
		return f.Tools
	}
	// A name may have spaces, and so may what follows it.
	const mostWords = 16
	words := strings.SplitN(rest, " ", mostWords)
	for len(words) > 1 && s.byName[strings.Join(words, " ")] == nil {
		words = words[:len(words)-1]
	}
	return []string{strings.Join(words, " ")}
}
