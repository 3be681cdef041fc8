package exchange

import (
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var responseID = &rule.Rule{
	ID:      "protocol/response-id",
	Title:   "A response repeats its request's id, in value and type",
	Problem: "A response does not have its request's id",
	Why: "A client finds the waiting request by its id. With another id it drops the answer, and the request times " +
		"out.",
	Fix: "Copy the id unchanged: a string stays a string, and a number keeps all its digits. Where it cannot be " +
		"read, send null or none.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-response-id", "jsonrpc-unreadable-id"},
	Aliases:      []string{"jsonrpc-001"},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			if m.IsResponse() {
				judgeID(p, m)
			}
		}
	},
}

func judgeID(p *rule.Pass, m *view.Message) {
	x, idless := m.To, !m.ID.Exists() || m.ID.Is(wire.Null)
	switch {
	case x == nil:
		// A GET that resumes a stream may belong to a connection that was cut from the cassette.
		if !idless && !p.Traffic.Evidence.Trimmed && m.Frame.Via == nil {
			p.Fail(m, rule.Finding{Subject: "stray", Observed: "a response has the id " + m.ID.String() +
				", which no request had", Expected: "responses only to requests"})
		}
	case x.Malformed && !x.Request.ID.Exists():
		p.Expect(idless, m, rule.Finding{
			Severity: rule.Info, Requirement: "jsonrpc-unreadable-id", Subject: "unreadable",
			Observed: fmt.Sprintf("the error for %s has the id %s", sent(x), m.ID), Expected: "an id of null, or none",
		})
	case !x.Request.ID.Exists() || x.Request.IsResponse(), misdecoded(x):
	case idless && (x.Irregular || m.Code() == spec.CodeParse || x.Probe == spec.ProbeIDs && m.Failed() ||
		x.HTTP.Status >= httpspec.StatusBadRequest):
		// The request was refused before its id was read.
	case x.HTTP.Status >= httpspec.StatusBadRequest && (x.Irregular || x.Revision == "") && !m.ID.Equal(x.Request.ID):
		p.Fail(m, rule.Finding{
			Severity: rule.Info, Requirement: "jsonrpc-unreadable-id", Subject: "refused",
			Observed: fmt.Sprintf("the HTTP %d for the id %s has the id %s", x.HTTP.Status, x.Request.ID, m.ID),
			Expected: "that id, null, or none",
		})
	default:
		f := rule.Finding{Subject: "id", Observed: fmt.Sprintf("%s with the id %s was answered with the id %s", sent(x),
			x.Request.ID, m.ID), Expected: "the id " + x.Request.ID.String()}
		if x.Probe == spec.ProbeIDs {
			f.Subject += " " + x.Step
		}
		if x.Irregular {
			f.Severity = rule.Info
		}
		p.Expect(m.ID.Equal(x.Request.ID), m, f)
	}
}
