package spec

import "time"

// ExitGrace is how long a process is given to exit once its stdin is closed.
const ExitGrace = 2 * time.Second

// MaxPages is how far one listing is followed.
const MaxPages = 2000

// MaxItems is how many definitions of one list are read and examined.
const MaxItems = 25_000

// Probe is the id of a stimulus. Cassettes store it and rules ask for it, so
// an id keeps its meaning for good: a changed stimulus gets a new one.
type Probe string

// The probes that open and close connections and read the catalog.
const (
	// ProbeHandshake opens a connection, by server/discover or by initialize.
	ProbeHandshake Probe = "handshake"
	// ProbeShutdown ends an HTTP session with DELETE.
	ProbeShutdown Probe = "shutdown"
	// ProbeCatalog follows each declared listing to its end.
	ProbeCatalog Probe = "catalog"
	// ProbeUndeclared does the same for the listings that were not declared.
	ProbeUndeclared Probe = "undeclared"
	// ProbeRead reads a sample of the listed resources and prompts.
	ProbeRead Probe = "read"
	// ProbeRelist lists again, on the same connection.
	ProbeRelist Probe = "relist"
	// ProbeFreshCatalog lists on a new connection, with no request before.
	ProbeFreshCatalog Probe = "fresh-catalog"
	// ProbeBareListing lists in the modern era, as a client that declares no capability.
	ProbeBareListing Probe = "bare-listing"
	// ProbeUndiscovered sends a modern request to a server that refused server/discover.
	ProbeUndiscovered Probe = "undiscovered"
	// ProbeVersions asks initialize for an unknown revision and for older ones.
	ProbeVersions Probe = "versions"
	// ProbeRenegotiate repeats the handshake on a running process, to learn whether ProbeVersions needs a new one.
	ProbeRenegotiate Probe = "renegotiate"
	// ProbeOlderRevision lists and reads in an older revision.
	ProbeOlderRevision Probe = "older-revision"
)

// The probes of JSON-RPC and of the features that need no tool call.
const (
	ProbePing          Probe = "ping"
	ProbeIDs           Probe = "ids"
	ProbeConcurrent    Probe = "concurrent"
	ProbeLargeRequest  Probe = "large-request"
	ProbeTolerance     Probe = "tolerance"
	ProbeNotification  Probe = "notification"
	ProbeCancellation  Probe = "cancellation"
	ProbeBatch         Probe = "batch"
	ProbeCompletion    Probe = "completion"
	ProbeLogging       Probe = "logging"
	ProbeSubscribe     Probe = "subscribe"
	ProbeClientInfo    Probe = "client-info"
	ProbeUnknownMethod Probe = "unknown-method"
	ProbeUnknownItem   Probe = "unknown-item"
	ProbeBadCursor     Probe = "bad-cursor"
	ProbeBadParams     Probe = "bad-params"
	ProbeBadEnvelope   Probe = "bad-envelope"
	ProbeBadVersion    Probe = "bad-version"
	ProbeBadRequest    Probe = "bad-request"
	ProbeNotJSON       Probe = "not-json"
)

// Steps with one meaning in every probe.
const (
	// StepBarrier is a request sent only to show that the server has got that far.
	StepBarrier = "barrier"
	// StepControl is the correct twin of a request that should be refused.
	StepControl = "control"
	// StepInput is the retry that carries the input a server asked for.
	StepInput = "input"
)

// Steps of the probes above that rules tell apart.
const (
	StepFirstRequest   = "first-request"   // an unknown version, before anything else
	StepUnknownVersion = "unknown-version" // a revision that does not exist
	StepOlder          = "older"           // initialize for an older revision
	StepSecondTry      = "second-try"      // the same, on a process that has answered one initialize
	StepBeyondDouble   = "beyond-double"   // an integer id that a double cannot hold
	StepNegative       = "negative"        // an id below zero
	StepEmptyParams    = "empty-params"    // params of {}, where none are needed
	StepNoArguments    = "no-arguments"    // no arguments member, where none is needed
	StepLate           = "late"            // a cancellation after the answer
	StepUndeclared     = "undeclared"      // a feature that the server did not declare
	StepTool           = "tool"
	StepResource       = "resource"
	StepPrompt         = "prompt"
	StepMissing        = "missing"  // something required is left out
	StepMistyped       = "mistyped" // something has the wrong type or syntax
	StepUnknown        = "unknown"  // something names what does not exist
	StepOther          = "other"
	StepNoVersion      = "no-version"
	StepNoCapabilities = "no-capabilities"
)

// UnknownRevision is what a client from the future would ask for.
const UnknownRevision Revision = "2099-01-01"
