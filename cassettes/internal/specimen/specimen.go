// Package specimen makes evidence for the tests of file formats.
package specimen

import (
	"time"

	"github.com/probetape/probetape/evidence"
)

// With returns evidence that has every part, with text wherever a server can put some.
func With(text func() string) *evidence.ProbeEvidence {
	post := func() *evidence.HTTPHead {
		return &evidence.HTTPHead{Method: "POST", URL: "http://127.0.0.1:9/mcp",
			Header: map[string][]string{"Accept": {text(), text()}}}
	}
	rebound := post()
	rebound.Host = "rebound.example"
	return &evidence.ProbeEvidence{
		Version: "1.0.0", CapturedAt: time.Date(2026, 8, 1, 12, 0, 0, 0, time.UTC), Commit: "0123abc", Recorded: true,
		Trimmed: true,
		Outcome: evidence.Incomplete, Reason: text(), Consent: []evidence.Effect{evidence.EffectCall},
		Target: evidence.Target{
			Name: text(), Transport: evidence.HTTP, URL: text(), Command: []string{text(), text()},
			Env: []string{text()}, Credentials: []string{"Authorization"},
			Elsewhere: text(), Sandbox: text(), Listener: text(),
			Marks: []evidence.Mark{{Label: "target", Place: "arg:1", Length: 2}},
		},
		Connections: []evidence.Connection{{ID: 1, Transport: evidence.HTTP, Revision: text(),
			ClientCapabilities: text()}},
		Probes: []evidence.ProbeRun{{Probe: "ping", Effect: evidence.EffectRead, Conn: 1,
			Status: evidence.ProbeAborted, Reason: text()}},
		Canaries: []evidence.Canary{{Label: "env", Place: text(), Value: text()}},
		Events: []evidence.Event{
			{Seq: 1, At: time.Millisecond, Conn: 1, Kind: evidence.Send, Probe: "ping", Step: text(), Irregular: true,
				Data: text(), HTTP: post()},
			{Seq: 2, Conn: 1, Kind: evidence.Send, Data: text(), HTTP: rebound},
			{Seq: 3, Conn: 1, Kind: evidence.Response, Ref: 1, HTTP: &evidence.HTTPHead{Status: 200,
				Header: map[string][]string{"X" + text(): {text()}}}, Marks: []evidence.Mark{
				{Label: "session", Encoding: "base64", Place: "header:X", Offset: 1, Length: 3,
					Session: &evidence.SessionFacts{Length: 4, Distinct: 2, Alphabet: "hex", CountsUp: true,
						Repeated: true}},
			}},
			{Seq: 4, Conn: 1, Kind: evidence.Receive, Ref: 1, Data: text()},
			{Seq: 5, Conn: 1, Kind: evidence.Stderr, Data: text()},
			{Seq: 7, Conn: 1, Kind: evidence.Receive, Ref: 1, Data: text()},
			{Seq: 8, Conn: 1, Kind: evidence.Failure, Ref: 2, Data: text()},
			{Seq: 9, Kind: evidence.Hit, HTTP: post(), Data: text()},
		},
	}
}

// Plain is With the same short text everywhere.
func Plain() *evidence.ProbeEvidence { return With(func() string { return "some text" }) }
