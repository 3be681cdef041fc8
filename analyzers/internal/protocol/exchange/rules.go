// Package exchange holds the protocol rules about how a server answers what it is asked.
package exchange

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		serverSurvives, requestAnswered, responseID, requestIDs, notificationUnanswered, concurrentRequests,
		optionalParams, largeRequest, batches, inputEncoding, sameID, servesDuringCall, runningCancellation, bareClient,
		unknownMethod, invalidParams, invalidRequest, parseError, cancellationIgnored,
		versionOffer, versionEcho, noEarlyRequests, ping, exitOnEOF,
		discover, unsupportedVersion, versionsNamed, envelopeRequired, clientInfo, noPriorContext,
		capabilityDeclared, listsServed, templatesServed, sameCatalog, stableOrder, distinctItems, needlessNotices,
		cursors, invalidCursor,
		unknownTool, listedResources, unknownResource, malformedURI, subscriptions, promptRefusals,
		completionDeclared, completionRefusals, logLevel, invalidLogLevel,
	}
}
