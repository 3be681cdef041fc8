// Package message holds the protocol rules about the form of what a server sends.
package message

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		stdoutNoise, oneLine, readableJSON, utf8Messages, uniqueKeys,
		jsonrpcVersion, unaskedBatch, responseShape, errorShape, outboundEnvelope, ownMethods, serverRequestID,
		noServerRequests,
		initializeResult, discoverResult, toolsList, resourcesList, templatesList, promptsList, cursorString,
		callResult, readResult, promptResult, completionResult, outboundParams,
		binaryContent, contentAnnotations, resourceURIs, iconShape, metaKeys,
		resultType, cacheHints, serverInfo, errorCodes,
		negotiatedRevision, clientCapabilities, ownCapabilities, embeddedResources, deprecatedFeatures,
		logsAsAsked, progress, ownTokens, ownCancellations,
		inputRequiredShape, elicitationShape, elicitationLinks, elicitationIDs, samplingShape,
	}
}
