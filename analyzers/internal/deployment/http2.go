package deployment

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var http2Only = &rule.Rule{
	ID:       "compat/http2-only",
	Title:    "The server can be reached over HTTP/1.1",
	Problem:  "The server speaks only HTTP/2",
	Why:      "The fetch of Node 20, which the TypeScript SDK's client uses, speaks HTTP/1.1 and cannot connect.",
	Fix:      "Serve HTTP/1.1 too. In Node's http2 module, set allowHTTP1.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://nodejs.org/api/http2.html#alpn-negotiation"},
	Scope:    rule.Scope{Transports: rule.OnAnyHTTP, Locked: true},
	Check: func(p *rule.Pass) {
		at := slices.IndexFunc(p.Traffic.Exchanges, func(x *view.Exchange) bool { return x.HTTP.Status != 0 })
		switch note := p.Traffic.Note(spec.NoteHTTP2Only); {
		case note != nil:
			p.Fail(p.Traffic.At(note), rule.Finding{Subject: "HTTP version", Expected: "HTTP/1.1 is served too",
				Observed: "HTTP/1.1 got " + wire.Brief(note.Data) + ", and HTTP/2 was served"})
		case p.Traffic.Evidence.Recorded || at < 0:
			p.NotMeasured("only a capture tries HTTP/1.1 first")
		default:
			p.OK(p.Traffic.Exchanges[at])
		}
	},
}
