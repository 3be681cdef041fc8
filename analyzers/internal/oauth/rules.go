// Package oauth holds the rules about authorization.
package oauth

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		unauthorizedStatus, authChallenge, insufficientScope,
		resourceMetadata, resourceIdentifier, offlineAccess, issuerMetadata, pkce, ownIssuer,
		issParameter, clientIDMetadata,
		authTier, tokenValidation, tokenAudience, tokenPassthrough, taskIsolation, resourceIndicators,
		scopeMinimization,
		oauthURLs, privateAddresses, redirectURIs, clientConsent,
	}
}
