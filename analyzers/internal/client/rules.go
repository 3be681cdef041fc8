// Package client holds the rules that judge the client in recorded traffic.
//
// A violation that the server let pass is a warning at most, since it broke nothing
// in the session at hand.
package client

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

const (
	legacySpec = "https://modelcontextprotocol.io/specification/2025-11-25/"
	modernSpec = "https://modelcontextprotocol.io/specification/2026-07-28/"
)

var clientRules = []clientRule{
	validMessages, handshake, requestMeta, requestIDs, requestParams, declaredCapabilities, toolArguments, requestState,
	answersServer, validAnswers, contentHeaders, sessionHeader, versionHeader, routingHeaders,
}

// Rules lists them.
func Rules() []*rule.Rule {
	all := make([]*rule.Rule, len(clientRules))
	for i, d := range clientRules {
		all[i] = d.asRule()
	}
	return all
}

// Read indexes evidence as view.New does. In a recording, each send of the client
// that was wrong and was not served is irregular, so that no rule holds the
// outcome against the server.
func Read(ev *evidence.ProbeEvidence) *view.Traffic {
	traffic := view.New(ev)
	if !ev.Recorded {
		return traffic
	}
	excused := map[*view.Exchange]bool{}
	for _, d := range clientRules {
		if d.serverStillBound {
			continue
		}
		for _, l := range d.review(traffic).violations {
			for _, x := range l.excused {
				excused[x] = true
			}
		}
	}
	return traffic.WithIrregular(excused)
}
