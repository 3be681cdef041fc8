package exchange

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var bareClient = &rule.Rule{
	ID:      "protocol/no-client-capabilities",
	Title:   "A client that declares no capabilities is served",
	Problem: "The server fails for a client that declares no capabilities",
	Why: "Roots, sampling and elicitation are optional, and the official SDKs' clients declare none of them by " +
		"default.",
	Fix: "Check that a capability is there before you read or use it. A tool that cannot do without one should " +
		"say so in a result with isError.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources: []string{"https://modelcontextprotocol.io/specification/2025-11-25/basic/" +
		"lifecycle#capability-negotiation"},
	Needs: rule.Probe(spec.ProbeVersions, spec.ProbeOlderRevision, spec.ProbeBareListing, spec.ProbeBareCalls),
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server refuses clients that declare capabilities, so there is nothing to compare")
		if keepsDying(p) {
			p.Undecided("the server is lost again and again, whichever client it has")
			return
		}
		if x := failedBareOpening(p); x != nil {
			p.Fail(x, bareFinding(p, x))
		}
		for _, x := range p.Exchanges("") {
			if !isBare(x) || !servedWithCapabilities(p)[requestOf(x)] || x.Irregular {
				continue
			}
			f := bareFinding(p, x)
			switch {
			case askedDuring(x), x.Reply.Code() == spec.CodeMissingCapability,
				x.HTTP.Status > httpspec.StatusNotImplemented:
				// Each of these has a rule of its own.
			case x.Method == "tools/call" && x.Answered():
				f.Severity, f.Fold = rule.Warning, answers.FailureText(x.Reply)
				p.Expect(!answers.IsProgrammingError(x.Reply), x, f)
			case x.Method == "tools/call":
				f.Severity = rule.Warning
				if x.Conn.Ending.Died {
					f.Severity = rule.Error
				}
				p.Fail(x, f)
			case x.Probe != spec.ProbeVersions && !answers.WantsUnissuedSession(x):
				if mayTakeLong(x) {
					f.Severity = rule.Warning // What it reads may have failed just then.
				}
				p.Expect(x.Succeeded(), x, f)
			}
		}
	},
}

func bareFinding(p *rule.Pass, x *view.Exchange) rule.Finding {
	client, outcome := "a client with no capabilities", "got "+x.Outcome()
	if x.Revision != "" && !slices.ContainsFunc(p.Traffic.Conns, func(c *view.Conn) bool {
		return c.Revision == x.Revision && c.Client.Len() > 0
	}) {
		client = "a client of " + string(x.Revision) + " with no capabilities"
	}
	if x.Conn.Ending.Died && !x.Answered() {
		outcome = "got no answer, and the server " + x.Conn.Ending.How()
	}
	subject := x.Method
	if x.Method == "tools/call" {
		subject = requestOf(x).subject()
	}
	return rule.Finding{Subject: subject, Expected: "it is served, as it was for a client with capabilities",
		Observed: fmt.Sprintf("from %s, %s %s", client, sent(x), outcome)}
}

func isBare(x *view.Exchange) bool {
	if x.Method == "initialize" {
		return x.Request.Params.Get("capabilities").Raw() == "{}"
	}
	return x.Client().Raw() == "{}"
}

// request is what a client asks for, whoever the client is.
type request struct {
	modern       bool
	method, item string
}

func (r request) subject() string { return "tool:" + r.item }

func requestOf(x *view.Exchange) request {
	params := x.Request.Params
	return request{x.Revision.IsModern(), x.Method,
		params.Get("name").Str() + params.Get("uri").Str() + params.Get("protocolVersion").Str()}
}

var servedWithCapabilities = rule.Shared(func(t *view.Traffic) map[request]bool {
	served := map[request]bool{}
	for _, x := range t.Exchanges {
		if x.Succeeded() && !isBare(x) && !x.Irregular {
			served[requestOf(x)] = true
		}
	}
	return served
})

// failedBareOpening returns an initialize that failed for no other reason than its empty capabilities, or nil.
func failedBareOpening(p *rule.Pass) *view.Exchange {
	var failed *view.Exchange
	for _, x := range p.Traffic.Exchanges {
		switch {
		case x.Method != "initialize" || !isBare(x) || x.Irregular:
		case x.Succeeded():
			return nil
		case servedWithCapabilities(p)[requestOf(x)] && (x.Conn.Ending.Died || x.Reply.Failed() && x.HTTP.Status < 300):
			failed = x
		}
	}
	return failed
}

// askedDuring reports whether the server asked the client for something while a request was open.
func askedDuring(x *view.Exchange) bool {
	return x.AsksForInput() || slices.ContainsFunc(x.Conn.Messages, func(m *view.Message) bool {
		return m.IsRequest() && m.Method != "ping" && m.Seq > x.Seq && (!x.Answered() || m.Seq < x.Answers[0].Seq)
	})
}
