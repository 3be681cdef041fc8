package spec

// The probes of the HTTP transports, of subscriptions and of readiness.
const (
	// ProbeGetStream opens two GET streams, and leaves them open.
	ProbeGetStream Probe = "get-stream"
	// ProbeResume asks for the rest of one of two finished streams.
	ProbeResume Probe = "resume"
	// ProbeHeaderSpelling writes the usual headers in other legal ways.
	ProbeHeaderSpelling Probe = "header-spelling"
	// ProbeVersionHeader sends a legacy request with no or an unknown version header.
	ProbeVersionHeader Probe = "version-header"
	// ProbeRoutingHeaders sends modern requests whose headers and body disagree.
	ProbeRoutingHeaders Probe = "routing-headers"
	// ProbeLegacyHTTP uses sessions, GET, DELETE and resumption in the modern era.
	ProbeLegacyHTTP Probe = "legacy-http"
	// ProbeSecondClient connects again while the first session is open.
	ProbeSecondClient Probe = "second-client"
	// ProbeSessions sends requests with no session, an unknown one and an ended one.
	ProbeSessions Probe = "sessions"
	// ProbeOrigin sends what pages on other sites would.
	ProbeOrigin Probe = "origin"
	// ProbeHost sends a loopback server what a page would after DNS rebinding.
	ProbeHost Probe = "host"
	// ProbeSlash posts, with no credential, to the path with its final slash added or removed.
	ProbeSlash Probe = "slash"
	// ProbePreflight sends a browser's OPTIONS request for a page on this machine, and then the page's POST.
	ProbePreflight Probe = "preflight"
	// ProbeOpenMetadata asks a server that takes no credential for OAuth metadata.
	ProbeOpenMetadata Probe = "open-metadata"
	// ProbeReopenStream closes a GET stream and opens it again.
	ProbeReopenStream Probe = "reopen-stream"
	// ProbeSecondSocket sends a request on a new socket while another is idle.
	ProbeSecondSocket Probe = "second-socket"
	// ProbeListen opens a wide and a narrow subscription, and cancels.
	ProbeListen Probe = "listen"
	// ProbeRemovedMethods asks in the modern era for methods that it removed.
	ProbeRemovedMethods Probe = "removed-methods"
	// ProbeEachRevision asks a running process for the legacy revisions that ProbeVersions leaves out.
	ProbeEachRevision Probe = "each-revision"
)

// Steps of those probes.
const (
	StepOpening      = "opening"       // what begins a session: initialize, or the GET of HTTP+SSE
	StepInSession    = "in-session"    // a request of an open session
	StepPreflight    = "preflight"     // a browser's OPTIONS request
	StepOtherWay     = "other-way"     // a foreign Origin that a loose or partial check lets pass
	StepLocalPage    = "local-page"    // an opening from a page on this machine
	StepRebound      = "rebound"       // an opening whose Host and Origin name the same foreign site
	StepBeside       = "beside"        // a request while another stream or session is open
	StepSecondStream = "second-stream" // a GET while one is open
	StepReopened     = "reopened"      // a GET after the client has closed the one before
	StepEnd          = "end"           // DELETE
	StepEnded        = "ended"         // a request of a session that DELETE has ended
	StepResumption   = "resumption"    // a request with Last-Event-ID
	StepNarrow       = "narrow"        // a subscription to one kind of change

	StepLowerCase   = "lower-case"
	StepUpperCase   = "upper-case"
	StepCharset     = "charset"
	StepAcceptOrder = "accept-order"

	StepVersionMissing  = "version-missing"
	StepVersionMismatch = "version-mismatch"
	StepMethodMissing   = "method-missing"
	StepMethodMismatch  = "method-mismatch"
	StepMethodCase      = "method-case"
	StepNameMissing     = "name-missing"
	StepNameMismatch    = "name-mismatch"
	StepNameEncoded     = "name-encoded"
	StepNameIllegal     = "name-illegal"
)

// NoteSocketsClosed says that the client closed its idle sockets, and kept none from then on.
const NoteSocketsClosed = "sockets-closed"

// ForeignHost is the site that the probes of Origin and Host claim to come
// from. The name cannot exist, and nothing is sent to it.
const ForeignHost = "foreign.probetape.invalid"
