package transport

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// issuedID is what redaction kept of a session id, where the server issued it.
type issuedID struct {
	evidence.SessionFacts
	view.Citation
}

func issuedIDs(p *rule.Pass) (all []issuedID) {
	add := func(x *view.Exchange, e *evidence.Event) {
		for _, mark := range e.Marks {
			if mark.Session != nil {
				at := view.Citation{Events: []int{x.Seq, e.Seq}, Revision: min(streamable(x).Revision, spec.LastLegacy)}
				all = append(all, issuedID{*mark.Session, at})
				return
			}
		}
	}
	for _, x := range p.Traffic.Exchanges {
		switch h := x.HTTP; {
		case x.Conn.Transport == evidence.SSE:
			for _, block := range h.Stream {
				add(x, block.Event)
			}
		case x.Method == "initialize" && h.Status == httpspec.StatusOK:
			add(x, h.Response)
		}
	}
	if len(all) == 0 {
		p.NotApplicable("the server issues no session id")
	}
	return all
}

var sessionIDText = &rule.Rule{
	ID:      "protocol/session-id-text",
	Title:   "A session id is visible ASCII",
	Problem: "A session id has a character that is not visible ASCII",
	Why: "A client has to send it back in a header, where HTTP libraries refuse or change " +
		"spaces and other bytes.",
	Fix:          "Use only the characters from ! to ~, as in a UUID.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-session-id-ascii"},
	Scope:        legacyStreamable,
	Check: func(p *rule.Pass) {
		for _, id := range issuedIDs(p) {
			p.Expect(id.Alphabet != "other", id, rule.Finding{Subject: spec.HeaderSession,
				Observed: "the session id holds a space or a byte beyond ASCII",
				Expected: "only the bytes 0x21 to 0x7E"})
		}
	},
}

var sessionIDSteady = &rule.Rule{
	ID:       "protocol/session-id-steady",
	Title:    "A session keeps the id that initialize gave it",
	Problem:  "The session id changes during a session",
	Why:      "The specification has a client keep the first id, so it is undefined which one the next request has.",
	Fix:      "Make an id only for initialize. On other responses, repeat it or leave the header out.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management"},
	Scope:    legacyStreamable,
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server issues no session id")
		for _, x := range p.Exchanges() {
			sentID, gotID := x.HTTP.RequestHeader.Get(spec.HeaderSession), x.HTTP.Header.Get(spec.HeaderSession)
			if sentID != "" && !x.Irregular && x.Method != "initialize" && x.HTTP.Status/100 == 2 {
				p.Expect(gotID == "" || gotID == sentID, streamable(x), rule.Finding{
					Subject: spec.HeaderSession, Observed: "the response to " + sent(x) +
						" names another session than the request", Expected: "the same id, or none",
				})
			}
		}
	},
}

// Below these, an id cannot hold 64 random bits.
const (
	fewestCharacters = 11
	fewestHex        = 16
	fewestDigits     = 19
	// fewestDistinct is far below what any random id of those lengths has.
	fewestDistinct = 4
)

var sessionIDStrength = &rule.Rule{
	ID:           "security/session-id-strength",
	Title:        "Session ids are unique, and cannot be guessed",
	Problem:      "Session ids can be guessed",
	Why:          "Whoever knows a session's id can act in it, and read what the server sends to it.",
	Fix:          "Make each id from at least 128 bits of a secure random source, such as a version 4 UUID.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-session-id-unguessable"},
	Aliases:      []string{"SEC-030"},
	Scope:        rule.Scope{Since: spec.Rev20241105, Until: spec.LastLegacy, Transports: rule.OnAnyHTTP},
	Check: func(p *rule.Pass) {
		counted := 0
		for _, id := range issuedIDs(p) {
			f := rule.Finding{Severity: rule.Warning, Subject: "session id",
				Expected: "a new random id for each session"}
			if p.Traffic.Evidence.Target.Transport == evidence.SSE {
				f.Requirement = rule.NoRequirement
			}
			switch {
			case id.CountsUp:
				// One small step may be chance.
				if counted++; counted > 1 {
					f.Severity = rule.Error
				}
				f.Observed = "each session id is the one before it, with a number raised a little"
			case id.Repeated:
				f.Observed = "two sessions got the same id"
			case id.Length < max(fewestCharacters,
				map[string]int{"hex": fewestHex, "digits": fewestDigits}[id.Alphabet]):
				f.Observed = fmt.Sprintf("the session id has only %d characters (%s)", id.Length, id.Alphabet)
			case id.Distinct < fewestDistinct:
				f.Observed = fmt.Sprintf("the session id is made of only %d different characters", id.Distinct)
			}
			p.Expect(f.Observed == "", id, f)
		}
	},
}
