// Package call holds the protocol rules about tool calls, their round trips and tasks.
package call

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		toolsRun, structuredObject, outputSchema, structuredCopy, inputChecked, inputDialect, optionalArguments,
		nameCase, failureFlagged, requiredDeclared,
		cancelledCall, listChanged, paramHeadersChecked, paramHeadersAccepted,
		missingCapability, extensionFallback, requestState, inputResponses, formAnswer, elicitationRefused,
		retryElsewhere,
		tasksDeclared, taskParamIgnored, taskSupport, taskCreated, taskFields, taskStatus, taskResult, taskCancel,
		taskLookup, taskListing, taskListingExposed, taskMetadata, taskPolling, clientTasks,
	}
}
