package spec

// The probes of authorization.
const (
	// ProbeAccess shakes hands with no credential, an invented one and a
	// malformed one, each on a connection of its own.
	ProbeAccess Probe = "access"
	// ProbeSessionAccess uses an open session without the credential that opened it.
	ProbeSessionAccess Probe = "session-access"
	// ProbeForeignToken shakes hands with a token that was issued for another resource.
	ProbeForeignToken Probe = "foreign-token"
	// ProbeForgedToken shakes hands with the user's own JWT, once with a wrong signature and once with none.
	ProbeForgedToken Probe = "forged-token"
	// ProbeOtherUser asks, as a second user, for a task that the run has created.
	ProbeOtherUser Probe = "other-user"
	// ProbeOAuthMetadata fetches the metadata of the resource and of its authorization servers.
	ProbeOAuthMetadata Probe = "oauth-metadata"
	// ProbeOAuthClient registers a client and begins authorization requests for it.
	ProbeOAuthClient Probe = "oauth-client"
)

// Steps of the probes that vary the credential.
const (
	StepNoCredential        = "no-credential"
	StepInventedCredential  = "invented-credential"
	StepMalformedCredential = "malformed-credential"
	StepForeignToken        = "foreign-token"
	StepWrongSignature      = "wrong-signature"
	StepUnsigned            = "alg-none"
	// StepTidy undoes what a probe set up, and is not judged.
	StepTidy = "tidy"
)

// Steps of ProbeOAuthMetadata.
const (
	StepNamedMetadata     = "named-metadata"     // where the challenge points
	StepResourceMetadata  = "resource-metadata"  // a well-known place of RFC 9728
	StepIssuerMetadata    = "issuer-metadata"    // a well-known place of a listed issuer
	StepRootMetadata      = "root-metadata"      // RFC 8414 on the server's own origin, as in 2025-03-26
	StepMisplacedMetadata = "misplaced-metadata" // the same, with the endpoint's path
	StepDefaultEndpoint   = "default-endpoint"   // /authorize and /token
	StepFollowedRedirect  = "followed-redirect"  // where the request before it was sent on to
)

// Steps of ProbeOAuthClient. Its control is a correct authorization request.
const (
	StepRegister        = "register"
	StepRegisterPlain   = "register-plain"   // a redirect URI of plain http, off the machine
	StepOtherRedirect   = "other-redirect"   // a redirect URI that is not the registered one
	StepRedirectedError = "redirected-error" // the same, with an unknown response type
	StepUpperResource   = "upper-case-resource"
)
