// Package security holds the rules about what a server exposes and what it tells the model.
package security

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		inventory, poisonedDefinition, poisonedContent, forgedTurn, samplingAbuse, samplingOrigin, elicitedSecret,
		environmentLeak, logLeak, credentialEcho, errorLeak, exposedSecret,
		misleadingHint, changedDefinition, iconSource,
		fileEscape, forgedRequest, shellInjection, sqlInjection, hiddenTool, unconfirmedChange, badInput, rateLimit,
		plaintext, dangerousLaunch, unpinnedSource, attestation, responseSize,
	}
}
