package transport

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var streamReopened = &rule.Rule{
	ID:      "protocol/stream-reopened",
	Title:   "A client that closes its GET stream can open it again",
	Problem: "A closed GET stream cannot be opened again",
	Why: "A client may close the stream at any time, and proxies cut an idle one after some minutes. Some " +
		"clients mark the server as failed when they cannot reopen the stream.",
	Fix: "When the stream's connection closes, forget the stream and keep the session. Or let a new GET replace " +
		"the old one.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/render-oss/render-mcp-server/issues/26",
		"https://github.com/modelcontextprotocol/kotlin-sdk/issues/715",
	},
	Scope: legacyStreamable,
	Needs: rule.Probe(spec.ProbeReopenStream),
	Check: func(p *rule.Pass) {
		// Only the last try counts: the server needs a moment to see the old stream end.
		var get, beside *view.Exchange
		for _, x := range p.Exchanges(spec.StepReopened, spec.StepBeside) {
			if x.Step == spec.StepReopened {
				get, beside = x, nil
			} else {
				beside = x
			}
		}
		if get == nil {
			p.NotApplicable("the server keeps no stream open for GET")
			return
		}
		f := rule.Finding{Subject: "GET", Expected: "a new stream in the same session"}
		const after = "after the client had closed its GET stream, "
		switch {
		case beside != nil && inTheWay(beside.HTTP.Status), !responded(p, get):
		case beside != nil && beside.Refused() && beside.Reply.Code() != spec.CodeMethodNotFound:
			f.Subject, f.Observed = "session", after+"the session was gone: "+sent(beside)+" got "+got(beside)
			p.Fail(view.Together(get, beside), f)
		case !admitted(get):
			f.Observed = after + "a new GET got " + got(get)
			p.Fail(get, f)
		default:
			f.Observed = after + "the stream of a new GET ended at once"
			p.Expect(!endedByServer(get.HTTP), get, f)
		}
	},
}
