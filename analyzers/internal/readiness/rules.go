// Package readiness holds the rules about the move to the modern era.
package readiness

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		requiredRevision, handshake, sessions, getStream, resultFields, replacedMethods, changeStream, errorCodes,
		toolOrder,
		removedMethods, coreTasks, olderTransport,
	}
}

// upgrade is the one remedy of a server that lacks the required revision.
const upgrade = "The server does not speak the required revision: upgrade its SDK"

var changelog = []string{"https://modelcontextprotocol.io/specification/2026-07-28/changelog"}
