package exchange

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var concurrentRequests = &rule.Rule{
	ID:           "protocol/concurrent-requests",
	Title:        "Requests sent together are all served",
	Problem:      "Requests that are sent together are not all served",
	Why:          "A client may ask for all its listings at once, and several conversations may share one connection.",
	Fix:          "Handle every line of each chunk of input, and keep each request's state with that request.",
	Owner:        rule.SDK,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"stateless-interleaving"},
	Aliases:      []string{"jsonrpc-002"},
	Scope:        rule.Scope{Since: spec.Rev20241105},
	Needs:        rule.Probe(spec.ProbeConcurrent),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if answers.Misread(x) {
				p.Fail(x, rule.Finding{Requirement: whereBinding("stateless-interleaving", x), Subject: "stdin",
					Observed: "four requests sent together got " + x.Outcome(), Expected: "a result for each"})
			} else if servedAlone(p, x) {
				answers.ExpectResult(p, x, whereBinding("stateless-interleaving", x),
					"one of four requests sent together")
			}
		}
	},
}

var optionalParams = &rule.Rule{
	ID:      "protocol/optional-params",
	Title:   "Optional params may be left out or empty, and any request may have _meta",
	Problem: "A request is refused for optional params or for its _meta",
	Why: "Clients differ in what they leave out, and add progress tokens and their own keys to " +
		"_meta without asking.",
	Fix: "Treat absent params, and a prompt's absent arguments, as {}. Allow _meta in every method, and ignore the " +
		"keys that you do not know.",
	Owner:    rule.SDK,
	Severity: rule.Error,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/basic#meta"},
	Needs:    rule.Probe(spec.ProbeTolerance),
	Check: func(p *rule.Pass) {
		if x := answers.NeedsParams(p); x != nil {
			p.Fail(x, rule.Finding{Subject: "no params", Observed: fmt.Sprintf("%s without params got %s", x.Method,
				x.Outcome()), Expected: "the same answer as with {}"})
		}
		for _, x := range p.Exchanges() {
			if !servedAlone(p, x) || !answers.Decisive(p, x) {
				continue
			}
			f := rule.Finding{Subject: rule.Subject(x), Observed: fmt.Sprintf("%s with the params %s got %s", x.Method,
				x.Request.Params, x.Outcome()), Expected: "a result"}
			if x.Step == spec.StepNoArguments {
				f.Severity = rule.Warning // The schema allows it, and no MUST says so.
			}
			p.Expect(x.Succeeded(), x, f)
		}
	},
}

var requestIDs = &rule.Rule{
	ID:      "protocol/request-ids",
	Title:   "A request may have any string or integer for its id",
	Problem: "A request is refused for its id",
	Why: "A client may count from 0, use timestamps or send UUIDs. It cannot use a server that refuses its kind of " +
		"id.",
	Fix:          "Keep the id as the JSON value that arrived, and do not convert it to an integer.",
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-response-id"},
	Needs:        rule.Probe(spec.ProbeIDs),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if x.Step == spec.StepBeyondDouble || !servedAlone(p, x) || !answers.Decisive(p, x) {
				continue
			}
			f := rule.Finding{Subject: "id " + x.Step, Observed: fmt.Sprintf("%s with the id %s got %s", x.Method,
				x.Request.ID, x.Outcome()), Expected: "the same answer as with another id"}
			if x.Step == spec.StepNegative {
				f.Severity = rule.Info // Clients count up.
			}
			p.Expect(x.Succeeded(), x, f)
		}
	},
}

var largeRequest = &rule.Rule{
	ID:      "protocol/large-request",
	Title:   "A request longer than 64 KiB is read whole",
	Problem: "A long request is not read whole",
	Why: "A long line arrives in several chunks. A reader that treats each chunk as a message fails on any call " +
		"with a file's content in it.",
	Fix:      "Buffer stdin up to the newline, and raise the reader's line limit.",
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/stdio"},
	Scope:    rule.Scope{Transports: rule.OnStdio},
	Needs:    rule.Probe(spec.ProbeLargeRequest),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			if answers.Decisive(p, x) {
				unread := x.Reply.Code() == spec.CodeParse || x.Reply.Code() == spec.CodeInvalidRequest
				p.Expect(!unread, x, rule.Finding{Observed: fmt.Sprintf("a request of %d bytes got %s",
					len(x.Send.Data), x.Outcome()), Expected: "the same answer as a short one"})
			}
		}
	},
}

var batches = &rule.Rule{
	ID:           "protocol/batch",
	Title:        "In revision 2025-03-26, a batch is answered",
	Problem:      "A batch is not answered in revision 2025-03-26",
	Why:          "Only that revision requires batches. A client that sends one there gets no answers.",
	Fix:          "Accept an array of messages in 2025-03-26, or stop agreeing to that revision.",
	Owner:        rule.SDK,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"jsonrpc-batch-receive"},
	Scope:        rule.Scope{Transports: []evidence.Transport{evidence.Stdio, evidence.HTTP}},
	Needs:        rule.Probe(spec.ProbeBatch),
	Check: func(p *rule.Pass) {
		// A refusal of the whole batch is paired with one of its members, and says more than the other's silence.
		answered := slices.DeleteFunc(p.Exchanges(), func(x *view.Exchange) bool { return !x.Answered() })
		for _, x := range append(answered, p.Exchanges()...) {
			if answers.Decisive(p, x) {
				p.Expect(x.Answered() && wire.LooseIDKey(x.Reply.ID) == wire.LooseIDKey(x.Request.ID), x,
					rule.Finding{Subject: "batch", Observed: "a batch of two pings got " + x.Outcome(),
						Expected: "an answer to each"})
			}
		}
	},
}

// servedAlone reports whether the same method, for the same item, succeeded in another
// probe, and otherwise says that the rule is undecided.
func servedAlone(p *rule.Pass, x *view.Exchange) bool {
	served := slices.ContainsFunc(x.Conn.Exchanges, func(other *view.Exchange) bool {
		return other.Method == x.Method && other.Probe != x.Probe && other.Succeeded() &&
			other.Request.Params.Get("name").Str() == x.Request.Params.Get("name").Str()
	})
	if !served {
		p.Undecided("no ordinary " + x.Method + " succeeded either, so a failure shows nothing")
	}
	return served
}

// whereBinding is for a fault that matters in every revision, though only some spell it out.
func whereBinding(r spec.Requirement, x *view.Exchange) spec.Requirement {
	if r.Binds(x.Revision) {
		return r
	}
	return rule.NoRequirement
}
